"""`opgate repro`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    results_file: Annotated[Path, typer.Argument(metavar="RESULTS.json")],
    name: Annotated[str, typer.Argument(metavar="ID", help="A fault's id, or a finding's.")],
) -> None:
    """Print a standalone script that shows a fault or a finding."""
    from ...report.repro import repro_script
    from ..lookup import looked_up

    with looked_up(results_file, name) as (results, _, finding):
        print(repro_script(results, finding), end="")
