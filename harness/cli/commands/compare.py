"""`opgate compare`."""

from typing import Annotated

import typer

from .. import options


def command(
    kernel: Annotated[
        str, typer.Argument(metavar="KERNEL", help="FILE.py:NAME, a function or an nn.Module.")
    ],
    reference: Annotated[
        str, typer.Argument(metavar="REFERENCE", help="The same, written in plain torch.")
    ],
    inputs: Annotated[
        str | None,
        typer.Option(
            "--inputs",
            metavar="FILE.py:NAME",
            help="Gives the example inputs. Default: get_inputs, in the reference's file.",
        ),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option("--keep", metavar="TENSOR", help="Try this only with its example's values."),
    ] = None,
    python: options.Python = None,
    device: options.Device = "cpu",
    dtypes: options.Dtypes = None,
    seed: options.Seed = 0,
    strict: options.Strict = False,
    effort: options.Effort = "normal",
    required: options.Required = None,
    out: options.Out = options.DEFAULT_OUT,
    exit_zero: options.ExitZero = False,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    dims: options.Dims = None,
    tf32: options.Tf32 = False,
    fail_on: options.FailOn = None,
    with_findings: options.WithFindings = False,
) -> None:
    """Check a kernel against its PyTorch reference, with no spec and no tolerance."""
    from ...comparing.comparison import compared, kernel_beside
    from ...engine.gate import Gate
    from ...engine.selection import Selection, parse_dims
    from ...impls.process import Worker
    from ...report.folder import OutputFolder
    from ..finishing import conclude

    folder = OutputFolder(out)
    folder.retire_earlier_run()
    selection = Selection(
        device=device,
        dtypes=dtypes or (),
        seed=seed,
        strict=strict,
        effort=effort,
        required=required or (),
        dims=parse_dims(dims),
        tf32=tf32,
    )
    worker = Worker(kernel_beside(kernel, reference, inputs, python), device, tf32)
    gate = Gate(baseline, update_baseline, fail_on)
    folder.require_writable()
    results = compared(worker, selection, gate, keep or ())
    [operator] = results.operators.values()
    lines = [*operator.readings, f"Report: {folder.finish(results)}"]
    conclude(results, lines, with_findings=with_findings, exit_zero=exit_zero)
