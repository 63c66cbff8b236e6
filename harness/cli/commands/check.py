"""`opgate check`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    targets: options.Targets = None,
    impls: options.Impls = None,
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
) -> None:
    """Check operators against their specs."""
    from rich.console import Console

    from ...engine.check import check
    from ...engine.gate import Gate
    from ...engine.selection import Selection, parse_dims
    from ...errors import printable
    from ...report.changes_terminal import print_comparison
    from ...report.folder import OutputFolder
    from ...report.terminal import print_results, say
    from ...spec.loader import find_specs
    from ..progress import show_progress

    folder = OutputFolder(out)
    folder.retire_earlier_run()
    selection = Selection(
        impls=impls or (),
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
    )
    specs = selection.sized(find_specs(targets or []))
    gate = Gate(baseline, update_baseline, fail_on)
    scope = gate.scope_for(specs, selection)
    folder.require_writable()
    with show_progress() as progress:
        results = check(
            specs,
            selection,
            progress,
            gate.known,
            lambda so_far: folder.keep(gate.preview(so_far, scope)),
        )
    results = gate.apply(results, scope)
    # Before anything is printed: `opgate check | head` ends at the first line that nobody reads.
    report = folder.finish(results)
    console = Console()
    print_results(console, results, with_findings)
    print_comparison(console, results)
    say(console, f"Report: {report}")
    for error in results.oracle_errors:
        typer.echo(f"opgate: {printable(error)}", err=True)
    has_failed = bool(results.gating or results.stopped)
    if has_failed and not exit_zero:
        raise typer.Exit(1)
    is_usable = results.judged_anything and not results.oracle_errors
    raise typer.Exit(0 if results.passed or (exit_zero and is_usable) else 2)
