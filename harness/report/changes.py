"""A comparison with a baseline in words."""

from collections import Counter
from typing import get_args

from ..results.model import Change, Comparison, Results, What
from .wording import brief, plural

ORDER = get_args(What)
_COUNTED = {
    "stopped": "no longer running",
    "new": "new",
    "grown": "grown",
    "lost-precision": "less precise",
    "newly-checked": "newly checked",
    "fixed": "fixed",
    "improved": "improved",
}
_LEADS = _COUNTED | {"stopped": "no longer runs"}


def headline(results: Results) -> str:
    """A change that a finding shows is counted once for its fault."""
    comparison = results.baseline
    assert comparison is not None
    fault_of = {one: fault.id for fault in results.faults for one in fault.findings}
    distinct = {
        (c.what, fault_of.get(str(c.finding), at)) for at, c in enumerate(comparison.changes)
    }
    counts = Counter(what for what, _ in distinct)
    changes = ", ".join(f"{counts[what]:,} {_COUNTED[what]}" for what in ORDER if counts[what])
    known = plural(len({fault_of.get(one) for one in comparison.known}), "known fault")
    if comparison.updated:
        return f"Updated baseline {comparison.file}: {known}{changes and '; accepted ' + changes}"
    return f"Baseline {comparison.file}: {known}; {changes or 'no change'}"


def advice(comparison: Comparison) -> str | None:
    kinds = {change.what for change in comparison.changes}
    if comparison.updated:
        return None
    if any(change.gating for change in comparison.changes):
        return "If this is intended, run again with --update-baseline and commit the file."
    if "newly-checked" in kinds:
        return "Mend what is newly checked, or run again with --update-baseline to accept it."
    if kinds & {"fixed", "improved"}:
        return "Run again with --update-baseline, so that the gain cannot be lost."
    return None


def notices(comparison: Comparison) -> list[str]:
    """After an update they are about a file that is gone, and matter only if it had changes."""
    is_first = comparison.updated and all(change.what == "new" for change in comparison.changes)
    return [] if is_first else comparison.notices


def lines(comparison: Comparison) -> list[tuple[Change, str]]:
    """The changes that no finding shows, the worst first, each told once for all its cells."""
    groups: dict[tuple[object, ...], list[Change]] = {}
    for change in comparison.changes:
        if change.finding is None or (
            comparison.updated and change.what not in ("new", "newly-checked")
        ):
            # One cause stops many clauses at once.
            about = change.message if change.what == "stopped" else (change.clause, change.region)
            key = (not change.gating, ORDER.index(change.what), change.op, change.impl, str(about))
            groups.setdefault(key, []).append(change)
    return [(groups[key][0], describe(groups[key])) for key in sorted(groups)]


def describe(alike: list[Change]) -> str:
    first = alike[0]
    places = dict.fromkeys("/".join(filter(None, (one.clause, one.region))) for one in alike)
    cells = {(change.dtype, change.mode) for change in alike}
    also = f", +{len(cells) - 1} like it" if len(cells) > 1 else ""
    where = ", ".join(filter(None, [f"{first.op} on {first.impl}", *places]))
    return (
        f"{_LEADS[first.what]}: {brief(where, 120)} ({first.dtype}, {first.mode}{also}): "
        f"{brief(first.message, 200)}"
    )
