"""`opgate strength`."""

from typing import Annotated

import typer

from .. import options

_SURVIVALS = {"unmet": "no case meets it", "unseen": "its results pass"}


def command(
    targets: options.Targets = None,
    seed: options.Seed = 0,
    effort: options.Effort = "normal",
    oracles: options.Oracles = None,
    as_json: options.AsJson = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", help="Also list the mistakes that do not count.")
    ] = False,
) -> None:
    """Say which generic mistakes a spec would miss. Exits 1 if it catches under 95%."""
    import json

    from ...engine.selection import Selection
    from ...errors import printable
    from ...spec.loader import find_specs
    from ...strength.trial import joined_strength, measure_strength

    selection = Selection(seed=seed, effort=effort, oracles=oracles or ())
    specs, strengths = find_specs(targets or []), []
    with selection.runner() as runner:
        for part in (part for spec in specs for part in spec.all_parts):
            runner.oracle(part)  # one that may not run is refused before any other has
        for spec in specs:
            parts = {
                part.part: measure_strength(runner.oracle(part), seed, effort)
                for part in spec.all_parts
            }
            strengths.append(one := joined_strength(spec.op, parts))
            caught = f"{len(one.named('caught'))} of {one.counted} mistakes ({one.share:.1%})"
            twin = "FAILS" if one.twin_faults else "passes"
            lines = [f"{one.op}: the twin {twin}; the spec catches {caught}"]
            lines += [f"  twin fails: {fault}" for fault in one.twin_faults[:6]]
            lines += [
                f"  survived: {name} ({_SURVIVALS[one.fates[name]]})"
                for name in one.named("unmet", "unseen")
            ]
            lines += [f"  changes no result: {name}" for name in one.named("harmless") if verbose]
            if not spec.domain and one.named("unmet"):
                lines.append("  a 'domain' in the spec adds sizes, ranks, axes and layouts")
            typer.echo(printable("\n".join(lines)), err=as_json)
    if as_json:
        print(json.dumps([vars(one) | {"share": one.share} for one in strengths]))
    raise typer.Exit(0 if all(one.is_enough for one in strengths) else 1)
