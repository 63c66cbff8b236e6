"""`opgate explain`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    results_file: Annotated[Path, typer.Argument(metavar="RESULTS.json")],
    name: Annotated[str, typer.Argument(metavar="ID", help="A fault's id, or a finding's.")],
) -> None:
    """Print a fault as a bug report in Markdown, ready to be filed."""
    from ...report.explanation import explanation
    from ..lookup import looked_up

    with looked_up(results_file, name) as (results, fault, finding):
        print(explanation(results, fault, finding), end="")
