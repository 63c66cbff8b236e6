"""A run on about one screen: the verdict, the matrix, and the worst faults."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..errors import printable
from ..results.model import SEVERITIES, Results
from . import wording
from .fault_view import FaultView, fault_views, finding_line

MOST_FAULTS = 6
MOST_LINES = 6
MOST_GAPS = 4
_STYLES = {
    "FAIL": "bold red",
    "INCO": "bold red",
    "STOP": "bold red",
    "fail": "yellow",
    "pass": "green",
}


def say(console: Console, text: str, style: str = "") -> None:
    """Prints text as it is: a message may hold markup or escape codes."""
    console.print(Text(printable(text), style), soft_wrap=True)


def verdict_of_one(results: Results) -> str:
    """For one operator on one implementation, while the run goes on: with its worst fault."""
    entry = wording.summary(results.cells, results.faults)
    if gating := [fault for fault in results.faults if fault.gating]:
        worst = min(gating, key=lambda fault: (SEVERITIES.index(fault.severity), fault.order))
        return f"{entry} ({worst.severity}: {worst.title})"
    return "STOPPED" if results.stopped else "not supported" if entry == "-" else entry


def print_results(console: Console, results: Results, with_findings: bool = False) -> None:
    say(console, wording.verdict(results), "bold green" if results.passed else "bold red")
    if shard := results.shard:
        part = f"{len(results.operators)} of {len(shard.operators)} operators"
        say(console, f"This is shard {shard.index}/{shard.count}, with {part}.")
    # At its natural width: a name folded in two cannot be searched for in a log.
    matrix = _matrix(results)
    matrix.width = console.measure(matrix, options=console.options.update_width(1000)).maximum
    console.print(matrix, crop=False)
    known = set(results.baseline.known if results.baseline else ())
    views = [v for v in fault_views(results) if with_findings or set(v.fault.findings) - known]
    shown = views if with_findings else views[:MOST_FAULTS]
    for view in shown:
        _print_fault(console, view, with_findings)
    if hidden := len(views) - len(shown):
        say(
            console,
            f"... and {wording.plural(hidden, 'more fault')}: see the report, or --findings",
        )
    unjudged = wording.incomplete(results)
    for line in unjudged[:MOST_LINES]:
        say(console, f"incomplete: {line}", "bold red")
    if len(unjudged) > MOST_LINES:
        say(console, f"incomplete: {len(unjudged) - MOST_LINES} more, in the report", "bold red")
    declined = wording.declined(results)
    for line in declined[:MOST_LINES]:
        say(console, f"not supported: {line}", "yellow")
    if len(declined) > MOST_LINES:
        say(
            console,
            f"not supported: {len(declined) - MOST_LINES} more, in the results",
            "yellow",
        )
    gaps = list(wording.not_run(results).items())
    for (impl, reason), names in gaps[:MOST_GAPS]:
        say(console, f"not run on {impl}: {wording.brief(', '.join(names), 50)} ({reason})", "dim")
    if len(gaps) > MOST_GAPS:
        say(console, f"not run: {len(gaps) - MOST_GAPS} more, in the report", "dim")
    for name, reason in results.environment.unavailable.items():
        say(console, f"{name}: {reason}", "dim")


def _matrix(results: Results) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    impls = list(results.environment.implementations)
    for heading in ["", *impls]:
        table.add_column(Text(printable(heading)), overflow="fold")
    for op, entries in wording.matrix(results).items():
        table.add_row(Text(op), *(Text(entry, _STYLES.get(entry[:4], "dim")) for entry in entries))
    return table


def _print_fault(console: Console, view: FaultView, with_findings: bool) -> None:
    fault = view.fault
    say(console, f"{fault.severity}: {fault.title}", "bold red" if fault.gating else "yellow")
    about = "; ".join(filter(None, [view.extent, view.others]))
    say(console, f"  {fault.id} on {fault.impl}, clause {view.example.clause} ({about})", "dim")
    for line in view.lines(110):
        say(console, f"  {line}")
    if fault.excuse:
        say(console, f"  {fault.excuse}", "dim")
    for finding in view.findings if with_findings else ():
        say(console, f"    {finding_line(finding)}")
