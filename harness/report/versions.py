"""What an upgrade has fixed and broken: the faults of two runs, held against one another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from ..faults.grouping import grouped
from ..results.model import SEVERITIES, Fault, Finding, Results

Fate: TypeAlias = Literal[
    "new", "worse", "changed", "no longer checked", "newly checked", "better", "fixed"
]
FATES = get_args(Fate)
_BY_FAR = 2
_Spot: TypeAlias = tuple[object, ...]


@dataclass(frozen=True)
class Development:
    fate: Fate
    fault: Fault
    """As the newer run has it, if it does."""
    before: Fault | None = None


def _spot(finding: Finding) -> _Spot:
    """The same calls, whatever comes of them."""
    return finding.cell_key, finding.place


class _Run:
    def __init__(self, results: Results) -> None:
        self.faults = list(zip(results.faults, results.findings_of(results.faults), strict=True))
        pairs = ((fault, one) for fault, findings in self.faults for one in findings)
        self.at = grouped(pairs, lambda pair: _spot(pair[1]))
        self._cells = {cell.key: cell for cell in results.cells}

    def has_judged(self, finding: Finding) -> bool:
        cell = self._cells.get(finding.cell_key)
        status = cell and cell.clauses.get(finding.clause)
        if not cell or not status or not status.has_run:
            return False
        is_cut_short = any(gap.clause == finding.clause for gap in cell.gaps)
        return not is_cut_short and (not finding.cases or finding.cases in cell.cases.split())


def developments(old: Results, new: Results) -> list[Development]:
    """The worst first. A fault that is as it was is left out."""
    found = list(_developments(_Run(old), _Run(new)))
    return sorted(found, key=lambda one: FATES.index(one.fate))


def _developments(old: _Run, new: _Run) -> Iterator[Development]:
    for fault, findings in new.faults:
        earlier = [pair for one in findings for pair in old.at.get(_spot(one), [])]
        if not earlier:
            was_judged = any(map(old.has_judged, findings))
            yield Development("new" if was_judged else "newly checked", fault)
        elif fate := _fate_of(fault, findings, earlier, old, new):
            yield Development(fate, fault, earlier[0][0])
    for fault, findings in old.faults:
        if not any(_spot(one) in new.at for one in findings):
            is_gone = all(map(new.has_judged, findings))
            yield Development("fixed" if is_gone else "no longer checked", fault)


def _fate_of(
    fault: Fault,
    findings: list[Finding],
    earlier: list[tuple[Fault, Finding]],
    old: _Run,
    new: _Run,
) -> Fate | None:
    if not {one.kind for one in findings} & {one.kind for _, one in earlier}:
        return "changed"
    before = next((one for one, _ in earlier if one.id == fault.id), earlier[0][0])
    own = next(theirs for one, theirs in old.faults if one is before)
    now, then = (max(one.max_error or 0 for one in some) for some in (findings, own))
    step = SEVERITIES.index(before.severity) - SEVERITIES.index(fault.severity)
    has_spread = any(_spot(one) not in old.at and old.has_judged(one) for one in findings)
    has_shrunk = any(_spot(one) not in new.at and new.has_judged(one) for one in own)
    if step > 0 or has_spread or now > _BY_FAR * then > 0:
        return "worse"
    return "better" if step < 0 or has_shrunk or then > _BY_FAR * now > 0 else None
