"""`opgate fuzz`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    op: options.Op,
    impl: Annotated[str, typer.Option("--impl", metavar="IMPL", help="What to search for faults.")],
    seconds: Annotated[
        float,
        typer.Option("--seconds", metavar="N", min=0.001, max=1e7, help="How long to search."),
    ] = 60,
    corpus: Annotated[
        Path, typer.Option("--corpus", metavar="DIR", help="Where failing and hard calls are kept.")
    ] = Path("opgate-corpus"),
    dtypes: options.Dtypes = None,
    framework: options.FrameworkName = None,
    python: options.Python = None,
    device: options.Device = "cpu",
    mode: Annotated[str, typer.Option("--mode", metavar="M", help="The mode to run in.")] = "eager",
    seed: options.Seed = 0,
    oracles: options.Oracles = None,
    out: options.Out = options.DEFAULT_OUT,
    like: options.Like = None,
) -> None:
    """Search an operator's domain for faults, and keep a corpus that `check --corpus` replays."""
    from rich.console import Console

    from ...engine.selection import Selection
    from ...errors import OpgateError
    from ...fuzz.search import fuzz
    from ...report.folder import OutputFolder
    from ...report.terminal import print_results, say
    from ...report.wording import plural
    from ...spec.loader import find_steady_spec

    if seconds != seconds:
        raise OpgateError("--seconds: nan is no length of time")
    folder = OutputFolder(out)
    folder.retire_earlier_run()
    selection = Selection(
        [impl],
        framework,
        python,
        device,
        dtypes or (),
        [mode],
        seed,
        oracles=oracles or (),
        like=like,
    )
    spec = find_steady_spec(op)
    folder.require_writable()
    haul = fuzz(spec, selection, seconds, corpus)
    folder.finish(haul.results)
    console = Console()
    print_results(console, haul.results)
    say(
        console,
        f"{plural(haul.calls, 'call')} made; {haul.kept:,} added to {corpus / spec.full_name}",
    )
    raise typer.Exit(0 if haul.results.passed else 1 if haul.results.gating else 2)
