"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from ..errors import OpgateError

DEFAULT_OUT = Path("opgate-out")

Op = Annotated[str, typer.Argument(metavar="OP", help="An operator's name, or a spec file.")]
Targets = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[OP|SPEC.yaml|DIR]...",
        help="OP may be a family, such as activations. Default: every bundled spec.",
    ),
]
Dtypes = Annotated[
    list[str] | None, typer.Option("--dtype", metavar="D", help="Only these dtypes.")
]
Impls = Annotated[
    list[str] | None,
    typer.Option(
        "--impl",
        metavar="IMPL",
        help="A back end from `opgate list`, such as paddle, torch or array-api:MODULE; or "
        "FILE.py:NAME, MODULE:NAME, FILE.cc:NAME or FILE.cu:NAME. May be repeated. "
        "Default: all that are installed.",
    ),
]
FrameworkName = Annotated[
    str | None,
    typer.Option(
        "--framework", metavar="F", help="Whose tensors a contribution takes. Default: NumPy's."
    ),
]
Like = Annotated[
    str | None,
    typer.Option(
        "--like",
        metavar="F",
        help="Call a contribution as this framework's own function, bound by mathematics alone.",
    ),
]
Dims = Annotated[
    str | None,
    typer.Option(
        "--dims", metavar="NAME=N,...", help="Only at these lengths, as in batch=64,length=4096."
    ),
]
Derivative = Annotated[
    Literal["forward", "reverse-twice", "forward-twice"] | None,
    typer.Option("--derivative", help="Like --grad, for the forward mode or the second order."),
]
Python = Annotated[
    str | None,
    typer.Option("--python", metavar="PATH", help="Run the implementations in this interpreter."),
]
Device = Annotated[
    str,
    typer.Option("--device", metavar="D", help="cpu, cuda, or a back end's own, such as xpu."),
]
Tf32 = Annotated[
    bool,
    typer.Option("--tf32", help="Let a GPU round float32 factors to TF32, as it may by default."),
]
Dtype = Annotated[str, typer.Option("--dtype", metavar="D", help="The dtype of the tensors.")]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="Same seed, same cases.")]
Strict = Annotated[
    bool, typer.Option("--strict", help="Also gate on errors near roots, and on strict clauses.")
]
Effort = Annotated[
    str, typer.Option("--effort", metavar="quick|normal|deep", help="How many cases to draw.")
]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where to write the results.")]
Oracles = Annotated[
    list[Path] | None,
    typer.Option(
        "--oracle", metavar="FILE.py", help="Let this oracle, which a spec of yours names, run."
    ),
]
Required = Annotated[
    list[str] | None,
    typer.Option("--require", metavar="CLAUSE", help="Fail if this clause cannot be run."),
]
ExitZero = Annotated[bool, typer.Option("--exit-zero", help="Exit with 0 even if faults gate.")]
Baseline = Annotated[
    Path | None,
    typer.Option(
        "--baseline", metavar="FILE", help="Fail only on what is worse than this file records."
    ),
]
UpdateBaseline = Annotated[
    bool, typer.Option("--update-baseline", help="Record this run in the --baseline file.")
]
FailOn = Annotated[
    str | None,
    typer.Option(
        "--fail-on",
        metavar="SEVERITY",
        help="Gate only on faults at least this serious: wrong, edge, imprecise or api.",
    ),
]
WithFindings = Annotated[
    bool, typer.Option("--findings", help="Print every fault, each with its findings.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def parse_args_option(text: str) -> dict[str, Any]:
    import json

    try:
        args = json.loads(text)
    except json.JSONDecodeError as error:
        raise OpgateError(f"--args: not JSON at column {error.colno}: {error.msg}") from None
    except (RecursionError, ValueError) as error:
        raise OpgateError(f"--args: {error}") from None
    if not isinstance(args, dict):
        raise OpgateError('--args: expected an object, such as {"x": 1.5, "n": 2}')
    return args
