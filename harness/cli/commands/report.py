"""`opgate report`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="RESULTS.json...", help="Shown side by side. The shards of one run are joined."
        ),
    ],
    out: options.Out = options.DEFAULT_OUT,
    record: Annotated[
        Path | None,
        typer.Option("--record", metavar="BASELINE", help="Also record the runs in this baseline."),
    ] = None,
) -> None:
    """Write the precision report of earlier runs, from one machine or several."""
    from ...engine.gate import record_results
    from ...errors import OpgateError, printable
    from ...report import wording
    from ...report.folder import OutputFolder
    from ...report.merging import with_shards_joined
    from ...report.precision import write_precision_report
    from ...results.storage import read_results

    runs = with_shards_joined([read_results(file) for file in files])
    if record:
        for run in runs:
            record_results(run, record)
    if len(files) > len(runs) == 1:
        if (out / "results.json").resolve() in map(Path.resolve, files):
            raise OpgateError(f"--out {out}: it holds one of the shards; choose another folder")
        report = OutputFolder(out).finish(runs[0])
        print(printable(wording.verdict(runs[0])))
    else:
        report = write_precision_report(runs, out)
        for run in runs:
            if run.unfinished:
                print(printable(wording.verdict(run)))
    print(printable(f"Report: {report}"))
    if any(run.unfinished for run in runs):
        raise typer.Exit(2)
