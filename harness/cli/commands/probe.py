"""`opgate probe`."""

from typing import Annotated

import typer

from .. import options


def command(
    op: options.Op,
    dtype: options.Dtype,
    args: Annotated[
        str, typer.Option("--args", metavar="JSON", help='By name, as in {"x": 1.5, "n": 2}.')
    ],
    impls: options.Impls = None,
    grad: Annotated[
        bool, typer.Option("--grad", help="The gradient of the sum of the first output.")
    ] = False,
    framework: options.FrameworkName = None,
    python: options.Python = None,
    device: options.Device = "cpu",
    mode: Annotated[str, typer.Option("--mode", metavar="M", help="The mode to run in.")] = "eager",
    strict: options.Strict = False,
    oracles: options.Oracles = None,
    as_json: options.AsJson = False,
    like: options.Like = None,
    derivative: options.Derivative = None,
    along: Annotated[
        str | None, typer.Option("--along", metavar="TENSOR", help="The one to differentiate by.")
    ] = None,
    of: Annotated[
        str | None, typer.Option("--of", metavar="OUTPUT", help="The one to differentiate.")
    ] = None,
) -> None:
    """Show one input's results beside the truth."""
    import json
    from dataclasses import asdict

    from ...engine.probe import probe
    from ...engine.selection import Selection
    from ...errors import printable
    from ...report.wording import brief
    from ...spec.loader import find_steady_spec

    selection = Selection(
        impls=impls or (),
        framework=framework,
        like=like,
        python=python,
        device=device,
        dtypes=[dtype],
        modes=[mode],
        strict=strict,
        oracles=oracles or (),
    )
    want, answers = probe(
        find_steady_spec(op),
        selection,
        options.parse_args_option(args),
        grad or bool(derivative or along or of),
        passes=derivative or "reverse",
        along=along,
        of=of,
    )
    if as_json:
        print(json.dumps({"want": want, "results": [asdict(answer) for answer in answers]}))
    else:
        width = max(len("truth"), *(len(answer.impl) for answer in answers))
        print(f"{'truth':{width}}         {brief(want, 2000)}")
        for answer in answers:
            mark = {True: "ok", False: "WRONG", None: "-"}[answer.ok]
            note = f"  ({answer.note})" if answer.note and answer.note != answer.got else ""
            print(printable(f"{answer.impl:{width}}  {mark:5}  {brief(answer.got, 2000)}{note}"))
    verdicts = {answer.ok for answer in answers}
    raise typer.Exit(1 if False in verdicts else 0 if True in verdicts else 2)
