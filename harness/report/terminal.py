"""A run on about one screen: the verdict, the matrix, and the worst findings."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..errors import printable
from ..results.model import Finding, Results
from . import wording

MOST_FINDINGS = 6
MOST_GAPS = 4
_STYLES = {"FAIL": "bold red", "INCO": "bold red", "fail": "yellow", "pass": "green"}


def say(console: Console, text: str, style: str = "") -> None:
    """Prints text as it is: a message may hold markup or escape codes."""
    console.print(Text(printable(text), style), soft_wrap=True)


def print_results(console: Console, results: Results) -> None:
    say(console, wording.verdict(results), "bold green" if results.passed else "bold red")
    # At its natural width: a name folded in two cannot be searched for in a log.
    matrix = _matrix(results)
    matrix.width = console.measure(matrix, options=console.options.update_width(1000)).maximum
    console.print(matrix, crop=False)
    known = set(results.baseline.known if results.baseline else ())
    groups = wording.across_cells([one for one in results.findings if one.id not in known])
    shown = _varied(groups)
    for group in shown:
        _print_finding(console, group)
    if len(groups) > len(shown):
        hidden = sum(map(len, groups)) - sum(map(len, shown))
        say(console, f"... and {wording.plural(hidden, 'more finding')} in the report")
    unjudged = wording.incomplete(results)
    for line in unjudged[:MOST_FINDINGS]:
        say(console, f"incomplete: {line}", "bold red")
    if len(unjudged) > MOST_FINDINGS:
        say(console, f"incomplete: {len(unjudged) - MOST_FINDINGS} more, in the report", "bold red")
    declined = wording.declined(results)
    for line in declined[:MOST_FINDINGS]:
        say(console, f"not supported: {line}", "yellow")
    if len(declined) > MOST_FINDINGS:
        say(
            console,
            f"not supported: {len(declined) - MOST_FINDINGS} more, in the results",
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
    for op in results.operators:
        entries = [
            wording.summary(
                [cell for cell in results.cells if (cell.op, cell.impl) == (op, impl)],
                [one for one in results.findings if (one.op, one.impl) == (op, impl)],
            )
            for impl in impls
        ]
        table.add_row(Text(op), *(Text(entry, _STYLES.get(entry[:4], "dim")) for entry in entries))
    return table


def _varied(groups: list[list[Finding]]) -> list[list[Finding]]:
    """The worst few, but one of each operator and kind before a second of any."""
    seen: dict[tuple[str, str], int] = {}
    ranked = []
    for position, (first, *_) in enumerate(groups):
        seen[first.op, first.kind] = seen.get((first.op, first.kind), 0) + 1
        ranked.append((not first.gating, seen[first.op, first.kind], position))
    return [groups[at] for at in sorted(rank[2] for rank in sorted(ranked)[:MOST_FINDINGS])]


def _print_finding(console: Console, group: list[Finding]) -> None:
    first = group[0]
    also = f", +{len(group) - 1} like it" if group[1:] else ""
    say(
        console,
        f"{first.kind}: {first.op} on {first.impl}, {first.clause} "
        f"({first.dtype}, {first.mode}{also}) {first.id}",
        "bold red" if first.gating else "yellow",
    )
    if first.args:
        say(console, f"  input {wording.arguments(first)}")
    got, want = wording.brief(first.got, 110), wording.brief(first.want, 110)
    detail = "" if first.got == first.message else f"  ({first.message})"
    separator = "  " if len(got + want + detail) < 80 else "\n  "
    say(console, f"  got   {got}{separator}want  {want}{detail}")
    if first.excuse:
        say(console, f"  {first.excuse}", "dim")
