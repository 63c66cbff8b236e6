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
    required: options.Required = None,
    corpus: Annotated[
        Path | None,
        typer.Option("--corpus", metavar="DIR", help="Also replay what `opgate fuzz` kept here."),
    ] = None,
    oracles: options.Oracles = None,
    out: options.Out = options.DEFAULT_OUT,
    exit_zero: options.ExitZero = False,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    like: options.Like = None,
    dims: options.Dims = None,
    tf32: options.Tf32 = False,
    fail_on: options.FailOn = None,
    with_findings: options.WithFindings = False,
    shard: Annotated[
        str | None,
        typer.Option("--shard", metavar="I/N", help="Check only part I of N even parts."),
    ] = None,
    scheduler: Annotated[
        str | None,
        typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster's workers."),
    ] = None,
    changed: Annotated[
        str | None,
        typer.Option("--changed", metavar="REV", help="Only what the changes since REV touch."),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Do not resume a run that was interrupted.")
    ] = False,
) -> None:
    """Check operators against their specs."""

    from ...changes.touched import touched_by
    from ...engine.check import Observer, check
    from ...engine.checkpoint import Checkpoint
    from ...engine.gate import Gate
    from ...engine.selection import Selection, parse_dims
    from ...engine.sharding import parse_shard
    from ...errors import printable
    from ...files import write_atomically
    from ...report.folder import OutputFolder
    from ...report.terminal import verdict_of_one
    from ...spec.loader import find_specs
    from ..finishing import conclude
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
    touched = None if changed is None else touched_by(changed, specs, out, baseline)
    gate = Gate(baseline, update_baseline, fail_on, touched.specs if touched else specs)
    if touched:
        for reason in touched.reasons:
            typer.echo(printable(f"checking {reason}"), err=True)
        if not (specs := touched.specs):
            verdict = "PASSED: the changes touch no operator"
            write_atomically(out / "summary.md", f"### opgate: {verdict}\n")
            return print(verdict)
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
    conclude(results, [f"Report: {report}"], with_findings=with_findings, exit_zero=exit_zero)
