"""`opgate tolerance`."""

import math
from pathlib import Path
from typing import Annotated

import typer

from ...errors import OpgateError
from .. import options


def command(
    op: options.Op,
    impl: Annotated[str, typer.Option("--impl", metavar="IMPL", help="Whose test it is.")],
    dtype: options.Dtype,
    regions: Annotated[
        list[str] | None,
        typer.Option("--region", metavar="R", help="Only these regions of the spec."),
    ] = None,
    bounds: Annotated[
        tuple[float, float] | None,
        typer.Option(
            "--range", metavar="LO HI", help="Values of the first tensor; 1-norms for matrices."
        ),
    ] = None,
    args: Annotated[
        str, typer.Option("--args", metavar="JSON", help='Arguments to fix, as in {"n": 2}.')
    ] = "{}",
    rtol: Annotated[float | None, typer.Option(help="Judge this proposed rtol.")] = None,
    atol: Annotated[float | None, typer.Option(help="Judge this proposed atol.")] = None,
    peers: Annotated[
        list[str] | None,
        typer.Option(
            "--peer", metavar="IMPL", help="Compare only with these. Default: all installed."
        ),
    ] = None,
    results: Annotated[
        list[Path] | None,
        typer.Option(
            "--results",
            metavar="RESULTS.json",
            help="Run nothing, and recommend for the platform of each of these.",
        ),
    ] = None,
    framework: options.FrameworkName = None,
    python: options.Python = None,
    device: options.Device = "cpu",
    mode: Annotated[str, typer.Option("--mode", metavar="M", help="The mode to run in.")] = "eager",
    seed: options.Seed = 0,
    oracles: options.Oracles = None,
    as_json: options.AsJson = False,
    gradient: Annotated[bool, typer.Option("--grad", help="For the backward pass.")] = False,
    like: options.Like = None,
    dims: options.Dims = None,
    derivative: options.Derivative = None,
) -> None:
    """Say which rtol and atol a test should use, or judge a proposed pair."""
    from ...engine.selection import Selection, parse_dims
    from ...impls.implementation import default_implementations
    from ...results.storage import read_results
    from ...spec.loader import find_steady_spec
    from ...tolerance.advice import advise
    from ...tolerance.domain import Domain
    from ...tolerance.platforms import advise_platforms
    from ...tolerance.text import advice_text, platforms_text

    proposed = None if rtol is None and atol is None else (rtol or 0.0, atol or 0.0)
    if proposed and not all(0 <= value < math.inf for value in proposed):
        raise OpgateError("--rtol and --atol must be finite and not negative")
    selection = Selection(
        [impl],
        framework,
        python,
        device,
        [dtype],
        [mode],
        seed,
        oracles=oracles or (),
        like=like,
        dims=parse_dims(dims),
    )
    spec, dtype = selection.sized([find_steady_spec(op)])[0], selection.dtypes[0]
    if not any(dtype in spec.dtypes_on(each) for each in (spec.dtypes if results else [device])):
        raise OpgateError(f"{dtype} is not a dtype of {spec.op} on {device}")
    gradient, fixed = gradient or bool(derivative), options.parse_args_option(args)
    domain = Domain(spec, dtype, regions or (), bounds, fixed, gradient, derivative or "reverse")
    if results:
        if bounds or domain.args:
            raise OpgateError("results are kept by region: use --region, not --range or --args")
        if gradient or dims:
            raise OpgateError("results keep no tolerance for --grad or --dims; leave --results out")
        platforms = advise_platforms(domain, impl, list(map(read_results, results)), proposed)
        print(platforms.model_dump_json() if as_json else platforms_text(platforms))
        raise typer.Exit(int(platforms.faulty))
    advice = advise(domain, selection, peers or default_implementations(), proposed)
    print(advice.model_dump_json() if as_json else advice_text(advice))
    raise typer.Exit(int(advice.faulty))
