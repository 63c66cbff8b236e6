"""`opgate coverage`."""

from typing import Annotated

import typer

from .. import options


def command(
    impl: Annotated[str, typer.Option("--impl", metavar="IMPL", help="A framework.")] = "paddle",
    python: options.Python = None,
    as_json: options.AsJson = False,
) -> None:
    """List a framework's public functions, with and without a spec."""
    import json

    from ...engine.api_coverage import api_coverage
    from ...engine.selection import Selection
    from ...errors import OpgateError
    from ...impls.implementation import parse_implementation
    from ...spec.loader import find_specs

    framework = parse_implementation(impl, python=python)
    if framework.kind != "framework":
        raise OpgateError(f"--impl {impl}: name a framework, such as paddle or torch")
    with Selection(python=python).runner() as runner:
        found = api_coverage(worker := runner.worker(framework), find_specs([]))
    if as_json:
        return print(json.dumps(vars(found) | {"share": found.share}))
    lines = [f"{name}: {op}" for name, op in found.specified.items()]
    lines += [f"{name}: excluded: {reason}" for name, reason in found.excluded.items()]
    lines += [f"{name}: has no spec" for name in found.missing]
    total = len(found.specified) + len(found.missing)
    lines.append(
        f"{worker.version}: {len(found.specified)} of {total} functions that compute have a spec "
        f"({found.share:.1%}); {len(found.excluded)} compute nothing"
    )
    typer.echo("\n".join(lines))
