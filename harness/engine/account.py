"""What a cell was promised, what became of each case, and the verdict that follows from that."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from ..impls.outcome import Outcome, incomplete
from ..judge.behaviour import describe
from ..judge.judgement import Judgement
from ..judge.values import NOTHING_PROMISED, PLAIN_IS_WRONG, flushed_inputs
from ..results.model import Cell, ClauseStatus, Status
from ..spec.model import Clause, Spec
from .finding_log import FindingLog

_TOO_LARGE = "at these --dims it is past the limit on elements; check it at smaller ones"
_VACUOUS = (
    incomplete("ill-conditioned", "every point is too ill-conditioned for this dtype"),
    incomplete("undecided", "the oracle could settle no point"),
    incomplete("no-point", "the oracle promises nothing at any of its points"),
)


class Entry(NamedTuple):
    """What became of one case."""

    fate: Literal["judged", "vacuous", "cut-short", "declined", "after-a-fault", "inexpressible"]
    """A case is vacuous if it ran, and could not have failed."""
    why: Outcome = Outcome("ok")


JUDGED = Entry("judged")


def entry_of(judgement: Judgement, *, flushes: bool) -> Entry:
    skipped, points = judgement.skipped, judgement.points.values()
    if skipped and skipped.status == "incomplete":
        return Entry("cut-short", skipped)
    if skipped and skipped.message != NOTHING_PROMISED:
        if skipped.is_declined:
            return Entry("declined", skipped)
        return Entry("after-a-fault" if judgement.shared else "inexpressible", skipped)
    if judgement.says_something or judgement.failures or judgement.shared:
        return JUDGED
    if flushes and flushed_inputs(judgement.call):
        return Entry("inexpressible", Outcome("not-run", "it flushes subnormal inputs to zero"))
    if any(np.any(one.uninformative) for one in points):
        return Entry("vacuous", _VACUOUS[0])
    return Entry("vacuous", _VACUOUS[1 if any(one.undecided.any() for one in points) else 2])


def why_vacuous(entries: Sequence[Entry]) -> Outcome | None:
    """Why cases that did run could not have failed, if none could."""
    if any(one.fate in ("judged", "after-a-fault") for one in entries):
        return None
    return next((why for why in _VACUOUS if Entry("vacuous", why) in entries), None)


@dataclass
class Promise:
    """One clause of a cell."""

    clause: Clause
    is_sampled: bool
    regions: dict[str, list[Entry]] = field(default_factory=dict)

    @property
    def entries(self) -> list[Entry]:
        return [one for own in self.regions.values() for one in own]


@dataclass
class Account:
    """Checks only enter what happened. Whether that matters is for `settle` to say."""

    spec: Spec
    cell: Cell
    log: FindingLog
    promises: dict[str, Promise] = field(default_factory=dict)
    obstacle: ClauseStatus | None = None
    """What kept the clauses from running, if the control case showed something."""

    def enter(self, clause: str, region: str, judgements: Sequence[Judgement]) -> None:
        flushes = self.cell.flushes_subnormals
        self.note(clause, region, *(entry_of(one, flushes=flushes) for one in judgements))

    def note(self, clause: str, region: str, *entries: Entry) -> None:
        self.promises[clause].regions.setdefault(region, []).extend(entries)
        for declined in (one.why for one in entries if one.fate == "declined"):
            self.cell.declined.setdefault(describe(declined), []).append(f"{clause}/{region}")

    def settle(self, required: Collection[str]) -> None:
        """Gives the cell its gaps, the status of each clause, and its own."""
        cell, log, policy = self.cell, self.log, self.log.policy
        for name in self.promises:
            for region, why in self._gaps_of(name):
                log.add_gap(name, region, why)
            status = self.status_of(name)
            is_missing = not (status.has_run or status.reason == PLAIN_IS_WRONG)
            if name in required and is_missing and policy.can_gate:
                why = incomplete("required", f"it is required, but {status.reason}")
                log.add_gap(name, None, why)
                status = ClauseStatus(status="incomplete", reason=why.message)
            cell.clauses[name] = status
        for region, affected in self.spec.too_large.items() if cell.points else ():
            if cell.dtype in affected:
                log.add_gap(None, region, incomplete("too-large", _TOO_LARGE))
        is_idle = not (log.failed or self.obstacle or cell.points or cell.gaps or cell.declined)
        if is_idle and not (policy.is_competitor or log.is_graph):
            log.add_gap(None, None, incomplete("no-point", "no value could be judged"))
        cell.status, cell.reason = self._status_of_the_cell()

    def _gaps_of(self, name: str) -> Iterator[tuple[str | None, Outcome]]:
        """Each with its region. These are all the rules by which an unjudged case is no gap:

        - It is beyond what the implementation can express, or a finding already speaks for it.
        - It is vacuous or declined, and its clause is optional or does not bind.
        - It is declined, and its clause has a judged case.
        - It is vacuous, and its region has a judged case. Its clause will do if the region is of
          our own making, or only a sample of it ran.
        - It is vacuous, and only another way of making calls that another clause answers for.
        """
        promise, has_gap = self.promises[name], False
        is_due = self.log.policy.binds(promise.clause.source) and not promise.clause.optional
        for region, entries in promise.regions.items():
            gaps = {one.why.cause: one.why for one in entries if one.fate == "cut-short"}
            is_whole = region in self.spec.regions and not promise.is_sampled
            if is_due and is_whole and not (gaps or promise.clause.derived):
                gaps = {why.cause: why for why in [why_vacuous(entries)] if why}
            has_gap |= bool(gaps)
            yield from ((region, why) for why in gaps.values())
        entries = promise.entries
        if has_gap or not is_due or any(one.fate in ("judged", "after-a-fault") for one in entries):
            return
        if (why := why_vacuous(entries)) and promise.clause.derived != "ways":
            yield None, why
        if declined := next((one.why for one in entries if one.fate == "declined"), None):
            yield None, incomplete("declined", f"it declines every case: {describe(declined)}")

    def status_of(self, name: str) -> ClauseStatus:
        entries = self.promises[name].entries
        if finding := next((one for one in self.log.findings if one.clause == name), None):
            return ClauseStatus(status="fail", reason=finding.excuse)
        if difference := self.log.differences.get(name):
            return ClauseStatus(status="unsupported", reason=f"differs: {difference.message}")
        if self.obstacle and not entries:
            return self.obstacle
        gaps = [gap.message for gap in self.cell.gaps if gap.clause == name]
        if gaps := gaps or [why.message for _, why in self._gaps_of(name)]:
            return ClauseStatus(status="incomplete", reason=gaps[0], partly=JUDGED in entries)
        skipped = [one.why for one in entries if one.fate not in ("judged", "vacuous")]
        if JUDGED in entries:
            reason = f"{len(skipped)} cases not run: {skipped[0].message}" if skipped else None
            return ClauseStatus(status="pass", reason=reason)
        if not skipped:
            return ClauseStatus(status="not-run", reason="no point could be judged")
        is_lacking = skipped[0].status == "unsupported"
        return ClauseStatus(
            status="unsupported" if is_lacking else "not-run", reason=skipped[0].message
        )

    def _status_of_the_cell(self) -> tuple[Status, str | None]:
        cell, policy = self.cell, self.log.policy
        if self.log.failed:
            return "fail", None
        for gap in cell.gaps:
            is_pardoned = policy.pardon(self.spec, gap.clause, cell.dtype, cell.device)
            if gap.gating or not (cell.points and is_pardoned):
                return "incomplete", gap.message
        if self.obstacle:
            return self.obstacle.status, self.obstacle.reason
        if cell.points:
            return "pass", None
        if cell.declined:
            return "unsupported", next(iter(cell.declined))
        if not any(policy.binds(clause.source) for clause in self.spec.clauses.values()):
            return "unsupported", "none of the clauses binds a competitor"
        return "not-run", "no value could be judged"
