"""`opgate check`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    targets: options.Targets = None,
    impls: options.Impls = None,
    without: Annotated[
        list[str] | None,
        typer.Option("--without", metavar="IMPL", help="Check all that is installed but this."),
    ] = None,
    framework: options.FrameworkName = None,
    python: options.Python = None,
    device: options.Device = "cpu",
    dtypes: options.Dtypes = None,
    modes: Annotated[
        list[str] | None,
        typer.Option(
            "--mode",
            metavar="M",
            help="Only these modes: eager (or dynamic), static, to_static, tf.function, jit, "
            "or compile, which runs only if it is named or with --effort deep.",
        ),
    ] = None,
    seed: options.Seed = 0,
    strict: options.Strict = False,
    effort: options.Effort = "normal",
    required: Annotated[
        list[str] | None,
        typer.Option("--require", metavar="CLAUSE", help="Fail if this clause cannot be run."),
    ] = None,
    corpus: Annotated[
        Path | None,
        typer.Option("--corpus", metavar="DIR", help="Also replay what `opgate fuzz` kept here."),
    ] = None,
    oracles: options.Oracles = None,
    out: options.Out = options.DEFAULT_OUT,
    exit_zero: Annotated[
        bool, typer.Option("--exit-zero", help="Exit with 0 even if faults gate.")
    ] = False,
    baseline: Annotated[
        Path | None,
        typer.Option(
            "--baseline", metavar="FILE", help="Fail only on what is worse than this file records."
        ),
    ] = None,
    update_baseline: Annotated[
        bool, typer.Option("--update-baseline", help="Record this run in the --baseline file.")
    ] = False,
    like: options.Like = None,
    dims: options.Dims = None,
    tf32: options.Tf32 = False,
    fail_on: Annotated[
        str | None,
        typer.Option(
            "--fail-on",
            metavar="SEVERITY",
            help="Gate only on faults at least this serious: wrong, edge, imprecise or api.",
        ),
    ] = None,
    with_findings: Annotated[
        bool, typer.Option("--findings", help="Print every fault, each with its findings.")
    ] = False,
    shard: Annotated[
        str | None,
        typer.Option("--shard", metavar="I/N", help="Check only part I of N even parts."),
    ] = None,
    scheduler: Annotated[
        str | None,
        typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster's workers."),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Do not resume a run that was interrupted.")
    ] = False,
) -> None:
    """Check operators against their specs."""
    from rich.console import Console

    from ...engine.check import Observer, check
    from ...engine.checkpoint import Checkpoint
    from ...engine.gate import Gate
    from ...engine.selection import Selection, parse_dims
    from ...engine.sharding import parse_shard
    from ...errors import printable
    from ...report.changes_terminal import print_comparison
    from ...report.folder import OutputFolder
    from ...report.terminal import print_results, say, verdict_of_one
    from ...spec.loader import find_specs
    from ..progress import show_progress

    folder = OutputFolder(out)
    folder.retire_earlier_run()
    selection = Selection(
        impls=impls or (),
        without=without or (),
        framework=framework,
        python=python,
        device=device,
        dtypes=dtypes or (),
        modes=modes or (),
        seed=seed,
        strict=strict,
        oracles=oracles or (),
        effort=effort,
        required=required or (),
        corpus=corpus,
        like=like,
        dims=parse_dims(dims),
        tf32=tf32,
        shard=parse_shard(shard),
    )
    specs = selection.sized(find_specs(targets or []))
    gate = Gate(baseline, update_baseline, fail_on)
    scope = gate.scope_for(specs, selection)
    folder.require_writable()
    checkpoint = Checkpoint(out, specs, selection, None if update_baseline else baseline)
    if fresh:
        checkpoint.discard()
    with show_progress(lasting=len(specs) > 1) as progress:
        observer = Observer(
            progress,
            verdict=lambda impl, one: verdict_of_one(gate.preview_of_one(impl, one, scope)),
            keep=lambda so_far: folder.keep(gate.preview(so_far, scope)),
        )
        results = check(
            specs, selection, observer, gate.known, checkpoint=checkpoint, scheduler=scheduler
        )
    results = gate.apply(results, scope)
    # Before anything is printed: `opgate check | head` ends at the first line that nobody reads.
    report = folder.finish(results)
    checkpoint.discard()
    console = Console()
    print_results(console, results, with_findings)
    print_comparison(console, results)
    say(console, f"Report: {report}")
    for error in results.errors:
        typer.echo(f"opgate: {printable(error)}", err=True)
    has_failed = bool(results.gating or results.stopped)
    if has_failed and not exit_zero:
        raise typer.Exit(1)
    is_usable = results.judged_anything and not results.errors
    raise typer.Exit(0 if results.passed or (exit_zero and is_usable) else 2)
