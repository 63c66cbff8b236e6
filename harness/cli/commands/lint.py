"""`opgate lint`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    targets: options.Targets = None,
    rfc_dir: Annotated[
        Path | None,
        typer.Option("--rfc-dir", metavar="DIR", help="Also compare each spec with its RFC here."),
    ] = None,
) -> None:
    """Validate specs, running none of their code. Exits 2 if one is invalid, 1 if one drifted."""
    from ...engine.lint import lint_specs
    from ...errors import printable
    from ...spec.loader import find_spec_files

    lints = lint_specs(find_spec_files(targets or []), rfc_dir)
    for lint in lints:
        for message in lint.errors:
            typer.echo(printable(message), err=True)
        for message in lint.drift:
            typer.echo(printable(f"{message} [drift]"))
        for message in lint.explained:
            typer.echo(printable(f"{message} [explained in readings]"))
    invalid = sum(bool(lint.errors) for lint in lints)
    drifted = sum(bool(lint.drift) for lint in lints)
    drift = f", {drifted} drifted from the RFC" if rfc_dir else ""
    typer.echo(f"{len(lints)} spec{'s' * (len(lints) != 1)}: {invalid} invalid{drift}")
    raise typer.Exit(2 if invalid else 1 if drifted else 0)
