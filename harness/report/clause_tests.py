"""A run as tests, one for each operator, implementation and clause: for JUnit and for pytest."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from ..baseline.model import EntryKey, by_subject
from ..errors import printable
from ..faults.grouping import grouped
from ..results.model import Cell, Change, Finding, Results
from . import changes, wording
from .fault_view import FaultView, fault_views, finding_line

Outcome: TypeAlias = Literal["passed", "failed", "incomplete", "excused", "skipped"]

BASELINE_TEST = "@baseline"
"""Fails if a whole cell, or a clause that has left the spec, no longer runs."""


@dataclass(frozen=True)
class ClauseTest:
    op: str
    impl: str
    name: str
    outcome: Outcome
    message: str = ""
    details: str = ""


def clause_tests(results: Results) -> list[ClauseTest]:
    shares, environment = by_subject(results), results.environment
    all_stopped = results.stopped
    views = grouped(fault_views(results), lambda view: (view.fault.op, view.fault.impl))
    tests = []
    for op, operator in results.operators.items():
        for impl in [*environment.implementations, *environment.unavailable]:
            cells, _ = shares.get(EntryKey(op, impl, environment.device), ([], []))
            stopped = [one for one in all_stopped if (one.op, one.impl) == (op, impl)]
            if impl in environment.implementations:
                tests += [
                    _of_clause(results, op, impl, name, cells, views.get((op, impl), []), stopped)
                    for name in operator.clauses
                ]
                stopped = [one for one in stopped if one.clause not in operator.clauses]
            if lines := [changes.describe([one]) for one in stopped]:
                tests.append(_test(op, impl, BASELINE_TEST, "failed", lines, lines))
            elif results.baseline and any(cell.has_run for cell in cells):
                tests.append(ClauseTest(op, impl, BASELINE_TEST, "passed"))
    return tests


def _describe(views: list[FaultView], findings: list[Finding]) -> list[str]:
    """Each fault, as the clause's own findings show it."""
    lines = []
    for view in views:
        own = [one for one in findings if one.id in view.fault.findings]
        example = next(one for one in view.findings if one in own).plainest
        lines.append(f"{view.fault.id}: {_title(view)}")
        lines += [f"  {line}" for line in replace(view, example=example).lines(400)]
        lines += [f"  {finding_line(one)}" for one in own]
        lines += dict.fromkeys(f"  {one.excuse}" for one in own if one.excuse)
    return lines


def _holding(views: list[FaultView], findings: list[Finding]) -> list[FaultView]:
    ids = {finding.id for finding in findings}
    return [view for view in views if not ids.isdisjoint(view.fault.findings)]


def _of_clause(
    results: Results,
    op: str,
    impl: str,
    name: str,
    cells: list[Cell],
    views: list[FaultView],
    all_stopped: list[Change],
) -> ClauseTest:
    findings = [one for view in views for one in view.findings if one.clause == name]
    gating = [finding for finding in findings if finding.gating]
    stopped = [changes.describe([one]) for one in all_stopped if one.clause == name]
    says = results.operators[op].clauses[name].says
    if gating or stopped:
        faults = _holding(views, gating)
        details = [says, *_describe(faults, gating), *stopped]
        return _test(op, impl, name, "failed", [*map(_title, faults), *stopped], details)
    gaps = [
        (cell, gap)
        for cell in cells
        for gap in cell.gaps
        if gap.clause == name or (gap.clause is None and (name in cell.clauses or cell.is_lost))
    ]
    if unjudged := [
        f"incomplete: {wording.describe_gap(*pair)}" for pair in gaps if pair[1].gating
    ]:
        return _test(op, impl, name, "incomplete", unjudged, [says, *unjudged])
    if findings or gaps:
        excuses = [str(one.excuse) for one in findings] + [str(gap.excuse) for _, gap in gaps]
        details = [says, *_describe(_holding(views, findings), findings)]
        details += [wording.describe_gap(*pair) for pair in gaps]
        return _test(op, impl, name, "excused", list(dict.fromkeys(excuses)), details)
    statuses = [cell.clauses[name] for cell in cells if name in cell.clauses]
    reasons = list(dict.fromkeys(status.reason for status in statuses if status.reason))
    if any(status.status == "pass" for status in statuses):
        return _test(op, impl, name, "passed", [], reasons)
    absent = "it applies to none of these dtypes and modes"
    return _test(op, impl, name, "skipped", reasons or [absent], [])


def _test(
    op: str,
    impl: str,
    name: str,
    outcome: Outcome,
    causes: list[str],
    details: list[str],
) -> ClauseTest:
    message = "".join(causes[:1]) + (f" (and {len(causes) - 1} more)" if causes[1:] else "")
    return ClauseTest(op, impl, name, outcome, printable(message), printable("\n".join(details)))


def _title(view: FaultView) -> str:
    return f"{view.fault.severity}: {view.fault.title}"
