"""What the faults of a run have to do with each other, and their rank."""

from collections import defaultdict

from ..results.model import SEVERITIES, Cell, Fault, Finding, RegionStats, Results

# So particular that two operators are unlikely to come by them separately.
_TELLING = ("raises", "through-a-double")
_UNTELLING = ("signature", "illegal call", "dtype", "aliasing")


def relate(results: Results) -> None:
    """Fills in who shares each fault and what is linked to it, and sorts the faults."""
    members = results.findings_of(results.faults)
    by_op: dict[str, list[tuple[Fault, list[Finding]]]] = defaultdict(list)
    for fault, findings in zip(results.faults, members, strict=True):
        by_op[fault.op].append((fault, findings))
    cells: dict[str, list[Cell]] = defaultdict(list)
    for cell in results.cells:
        cells[cell.op].append(cell)
    for op, faults in by_op.items():
        for fault, findings in faults:
            _compare_with_others(fault, findings, faults, cells[op])
    _link(results, members)
    results.faults.sort(
        key=lambda fault: (
            max(SEVERITIES.index(fault.severity), SEVERITIES.index("edge")),
            not fault.gating,
            fault.order,
            SEVERITIES.index(fault.severity),
            # What needed an RFC came late, so fewer models use it.
            fault.op in results.operators and results.operators[fault.op].rfc is not None,
            len(fault.shared_with) - len(fault.right_in),
            -len(fault.findings),
            fault.id,
        )
    )


def _compare_with_others(
    fault: Fault,
    findings: list[Finding],
    faults: list[tuple[Fault, list[Finding]]],
    cells: list[Cell],
) -> None:
    """Every implementation has met the same cases, so their findings are the experiment."""
    lead, places = findings[0], {(one.clause, one.region) for one in findings}
    sharing: dict[str, None] = {}
    failing = {fault.impl}
    for other, theirs in faults:
        there = [one for one in theirs if (one.clause, one.region) in places]
        if there and other.key == fault.key and other.impl != fault.impl:
            sharing[other.impl] = None
        if any(one.dtype == lead.dtype for one in there):
            failing.add(other.impl)
    measured = next((_stats_in(cell, lead) for cell in cells if cell.key == lead.cell_key), None)
    fault.shared_with = list(sharing)
    fault.right_in = list(
        dict.fromkeys(
            cell.impl
            for cell in cells
            if cell.dtype == lead.dtype and cell.impl not in failing | sharing.keys()
            if _has_passed(cell, lead, measured)
        )
    )


def _has_passed(cell: Cell, finding: Finding, measured: RegionStats | None) -> bool:
    """On the very same calls, none of which it was spared."""
    status = cell.clauses.get(finding.clause)
    has_the_cases = finding.cases in cell.cases.split() if finding.cases else True
    if status is None or not has_the_cases:
        return False
    stats = _stats_in(cell, finding)
    if stats and measured and stats.inputs == measured.inputs:
        return bool(stats.points and not stats.failed)
    return status.status == "pass" and status.reason is None


def _stats_in(cell: Cell, finding: Finding) -> RegionStats | None:
    return next((one for one in cell.regions if (one.clause, one.region) == finding.place), None)


def _link(results: Results, members: list[list[Finding]]) -> None:
    marked: dict[tuple[str, ...], list[Fault]] = defaultdict(list)
    for fault, findings in zip(results.faults, members, strict=True):
        operator = results.operators.get(fault.op)
        for mark in _marks(fault, findings, operator.family if operator else ""):
            marked[fault.impl, *mark].append(fault)
        fault.linked = []
    for alike in marked.values():
        for fault in alike:
            fault.linked = sorted({*fault.linked, *(one.id for one in alike if one.op != fault.op)})


def _marks(fault: Fault, findings: list[Finding], family: str) -> set[tuple[str, ...]]:
    """Faults that share one are linked."""
    if fault.key.startswith(_UNTELLING):
        return set()
    if fault.key.startswith(_TELLING):
        return {(fault.key,)}
    if findings[0].kind in ("raises", "dtype"):
        return {(fault.key, finding.message) for finding in findings}
    # Without a cause, the same wrong thing on the same cases is no sign of the same code.
    is_explained = fault.cause or "inf" in fault.key or "NaN" in fault.key
    return {(fault.key, family, one.clause, one.region) for one in findings if is_explained}
