"""`opgate lint`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    targets: options.Targets = None,
    rfc_dir: Annotated[
        Path | None,
        typer.Option(
            "--rfc-dir",
            metavar="DIR",
            help="Compare each spec with its RFC here, and list the RFCs that have none.",
        ),
    ] = None,
) -> None:
    """Validate specs, and compare them with Paddle. Exits 2 if one is invalid, 1 if one has
    drifted or has a gap."""
    from ...engine.lint import compare_with_paddle, lint_specs
    from ...engine.rfc_coverage import coverage_of
    from ...errors import printable
    from ...spec.loader import bundled_dir, find_spec_files

    lints = lint_specs(find_spec_files(targets or []), rfc_dir)
    if why_not := compare_with_paddle(lints):
        typer.echo(printable(f"not compared with Paddle: {why_not}"))
    for lint in lints:
        for message in lint.errors:
            typer.echo(printable(message), err=True)
        for message in lint.drift:
            typer.echo(printable(f"{message} [drift]"))
        for message in lint.gaps:
            typer.echo(printable(f"{message} [gap]"))
        for message in lint.explained:
            typer.echo(printable(f"{message} [explained in readings]"))
    # One spec is not expected to cover a folder of RFCs.
    folders = [Path(one) for one in targets if Path(one).is_dir()] if targets else [bundled_dir()]
    if rfc_dir and folders:
        found = coverage_of(rfc_dir, [lint.spec for lint in lints if lint.spec], folders)
        lines = [f"{op}: specified, but Paddle never shipped it" for op in found.never_shipped]
        lines += [f"{name}: out of scope: {why}" for name, why in found.out_of_scope.items()]
        lines += [f"{name}: has no spec" for name in found.missing]
        counts = len(found.specified), len(found.out_of_scope), len(found.missing)
        lines.append("RFCs: {} specified, {} out of scope, {} with no spec".format(*counts))
        typer.echo("\n".join(map(printable, lines)))
    invalid = sum(bool(lint.errors) for lint in lints)
    drifted = sum(bool(lint.drift) for lint in lints)
    drift = f", {drifted} drifted from the RFC" if rfc_dir else ""
    narrow = sum(bool(lint.gaps) for lint in lints)
    gaps = f", {narrow} narrower than Paddle's function" if narrow else ""
    typer.echo(f"{len(lints)} spec{'s' * (len(lints) != 1)}: {invalid} invalid{drift}{gaps}")
    raise typer.Exit(2 if invalid else 1 if drifted or narrow else 0)
