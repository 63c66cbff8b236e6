"""A run in a few lines of Markdown, for a pull-request comment."""

from ..results.model import Results
from . import changes, wording
from .fault_view import fault_views
from .pages import render_markdown

MOST_ROWS = 12
MOST_FAULTS = 8
MOST_LINES = 8


def summary_markdown(results: Results) -> str:
    """Its length has a bound that does not depend on the size of the run."""
    rows = _rows(results)
    gating = [view for view in fault_views(results) if view.fault.gating]
    comparison = results.baseline
    return render_markdown(
        "summary.md.jinja",
        results=results,
        wording=wording,
        changes=changes,
        impls=list(results.environment.implementations),
        rows=rows[:MOST_ROWS],
        more_rows=len(rows[MOST_ROWS:]),
        views=gating[:MOST_FAULTS],
        more_faults=len(gating[MOST_FAULTS:]),
        lines=_cut([line for _, line in changes.lines(comparison)] if comparison else []),
        notices=_cut(changes.notices(comparison) if comparison else []),
        unjudged=_cut(wording.incomplete(results)),
        declined=_cut(wording.declined(results)),
        gaps=_cut(_gaps(results)),
    )


def _rows(results: Results) -> list[tuple[str, list[str]]]:
    """The operators that fail come first."""
    return sorted(
        wording.matrix(results).items(),
        key=lambda row: not any(entry[:4].isupper() for entry in row[1]),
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
