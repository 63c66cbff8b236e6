"""A run in a few lines of Markdown, for a pull-request comment."""

from collections import Counter

from ..baseline.model import by_subject
from ..results.model import Results
from . import changes, wording
from .pages import render_markdown

MOST_ROWS = 12
MOST_FINDINGS = 8
MOST_LINES = 8


def summary_markdown(results: Results) -> str:
    """Its length has a bound that does not depend on the size of the run."""
    rows = _rows(results)
    groups = wording.across_cells(results.gating)
    comparison = results.baseline
    return render_markdown(
        "summary.md.jinja",
        results=results,
        wording=wording,
        changes=changes,
        impls=list(results.environment.implementations),
        rows=rows[:MOST_ROWS],
        more_rows=len(rows[MOST_ROWS:]),
        groups=groups[:MOST_FINDINGS],
        more_findings=sum(map(len, groups[MOST_FINDINGS:])),
        lines=_cut([line for _, line in changes.lines(comparison)] if comparison else []),
        notices=_cut(changes.notices(comparison) if comparison else []),
        unjudged=_cut(wording.incomplete(results)),
        declined=_cut(wording.declined(results)),
        gaps=_cut(_gaps(results)),
    )


def _rows(results: Results) -> list[tuple[str, list[str]]]:
    """The operators that fail come first."""
    stopped = Counter((change.op, change.impl) for change in results.stopped)
    entries = {}
    for (op, impl, _), (cells, findings) in by_subject(results).items():
        gating = sum(finding.gating for finding in findings)
        if gating or stopped[op, impl]:
            entries[op, impl] = f"FAIL {gating + stopped[op, impl]}"
        elif any(gap.gating for cell in cells for gap in cell.gaps):
            entries[op, impl] = "INCOMPLETE"
        elif findings:
            entries[op, impl] = f"{len(findings)} excused"
        else:
            entries[op, impl] = wording.summary(cells, findings)
    rows = [
        (op, [entries.get((op, impl), "-") for impl in results.environment.implementations])
        for op in results.operators
    ]
    return sorted(
        rows, key=lambda row: not any(entry.startswith(("FAIL", "INCOMPLETE")) for entry in row[1])
    )


def _gaps(results: Results) -> list[str]:
    gaps = [
        f"{impl}: {wording.brief(', '.join(names))} ({wording.brief(reason, 160)})"
        for (impl, reason), names in wording.not_run(results).items()
    ]
    unavailable = results.environment.unavailable.items()
    return [f"{impl}: {wording.brief(reason, 160)}" for impl, reason in unavailable] + gaps


def _cut(lines: list[str]) -> list[str]:
    return lines[:MOST_LINES] + [f"and {len(lines) - MOST_LINES} more"] * (len(lines) > MOST_LINES)
