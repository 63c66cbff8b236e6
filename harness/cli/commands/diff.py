"""`opgate diff`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    old_file: Annotated[Path, typer.Argument(metavar="OLD.json")],
    new_file: Annotated[Path, typer.Argument(metavar="NEW.json")],
) -> None:
    """Say what an upgrade has fixed and broken. Exits 1 if a fault is new, worse or changed."""
    from ...errors import OpgateError, printable
    from ...faults.grouping import grouped, with_faults
    from ...report.versions import developments
    from ...results.storage import read_results

    old, new = (with_faults(read_results(file)) for file in (old_file, new_file))
    before, after = old.environment.implementations, new.environment.implementations
    if not (shared := [name for name in after if name in before]):
        raise OpgateError(f"{old_file} and {new_file} have no implementation in common")
    found = [one for one in developments(old, new) if one.fault.impl in shared]
    for impl in shared:
        by_fate = grouped((one for one in found if one.fault.impl == impl), lambda one: one.fate)
        counts = ", ".join(f"{len(some)} {fate}" for fate, some in by_fate.items()) or "no change"
        lines = [f"{impl}, from {before[impl].version} to {after[impl].version}: {counts}"]
        for one in (one for some in by_fate.values() for one in some):
            lines.append(f"  {one.fate}: {one.fault.title} ({one.fault.id})")
            if one.before and one.before.title != one.fault.title:
                lines.append(f"    was: {one.before.title}")
        typer.echo("\n".join(map(printable, lines)))
    raise typer.Exit(any(one.fate in ("new", "worse", "changed") for one in found))
