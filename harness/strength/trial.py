"""Puts a twin, right or spoiled, through the same checks as any contribution."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..baseline.model import Known, Place
from ..cases.call import Call
from ..cases.derivatives import passes_of
from ..cases.plan import Plan
from ..engine.cell import CellCheck
from ..engine.evaluator import Evaluator
from ..engine.finding_log import Cluster, FindingLog
from ..impls.outcome import Outcome
from ..impls.process import Worker
from ..judge.judgement import Judgement
from ..judge.policy import Policy
from ..oracle.array_oracle import ArrayOracle
from ..oracle.oracle import Oracle
from ..report.wording import describe_gap
from ..spec.model import Clause, Spec
from .catalogue import mistakes_for
from .mistake import Mistake
from .twin import KernelTwin, LocalWorker, Twin

TARGET = 0.95
_POLICY = Policy(is_competitor=False)

Fate = Literal["caught", "unseen", "unmet", "harmless"]


@dataclass(frozen=True)
class Strength:
    op: str
    twin_faults: list[str]
    """Why the right twin does not pass, if it does not."""
    fates: dict[str, Fate]
    """`unseen`: a result changed, and passed. `unmet`: no case met the mistake. `harmless`: cases
    met it and nothing promised changed, so it is no mistake in this operator and is not counted."""

    def named(self, *fates: Fate) -> list[str]:
        return [name for name, fate in self.fates.items() if fate in fates]

    @property
    def counted(self) -> int:
        return len(self.named("caught", "unseen", "unmet"))

    @property
    def share(self) -> float:
        return len(self.named("caught")) / max(self.counted, 1)

    @property
    def is_enough(self) -> bool:
        return not self.twin_faults and self.share >= TARGET


def joined_strength(op: str, of_parts: dict[str, Strength]) -> Strength:
    """Each mistake is counted once for each part, under that part's name."""
    named = [(f"{part}: " * bool(part), one) for part, one in of_parts.items()]
    fates = {prefix + name: fate for prefix, one in named for name, fate in one.fates.items()}
    return Strength(op, [fault for _, one in named for fault in one.twin_faults], fates)


def measure_strength(oracle: Oracle, seed: int = 0, effort: str = "normal") -> Strength:
    fates: dict[str, Fate] = {}
    mistakes, twin_faults = mistakes_for(Twin(oracle)), []
    for plan in plans_for(oracle.spec, seed, effort):
        twin = Twin(oracle)
        passed: dict[tuple[object, ...], Judgement] = {}
        twin_faults += faults_of(_Remembering(twin, LocalWorker(twin), passed), plan)
        twin_faults += faults_in_own_arithmetic(oracle, plan)
        in_passing = _calls_in_passing(plan)
        for mistake in mistakes:
            so_far = fates.setdefault(mistake.name, "unmet")
            if so_far != "caught" and plan.dtype in mistake.dtypes:
                fate = _fate_of(mistake, twin, plan, passed, in_passing)
                fates[mistake.name] = min(
                    so_far, fate, key=("caught", "unseen", "harmless", "unmet").index
                )
    return Strength(oracle.spec.full_name, twin_faults, fates)


def faults_in_own_arithmetic(oracle: Oracle, plan: Plan) -> list[str]:
    """Number code has no such twin, since it is not written to be stable in few digits."""
    if not isinstance(oracle, ArrayOracle):
        return []
    evaluator = Evaluator(oracle, LocalWorker(KernelTwin(oracle)), "eager", strict=False)
    return [f"in the dtype's own arithmetic, {fault}" for fault in faults_of(evaluator, plan)]


def plans_for(spec: Spec, seed: int, effort: str) -> Iterator[Plan]:
    """An oracle says neither how the function is declared nor what it must refuse."""
    beyond = ("signature", "rejects", "survives")
    clauses = {name: one for name, one in spec.clauses.items() if one.check not in beyond}
    for dtype in spec.dtypes_on_first_device:
        yield Plan(spec.model_copy(update={"clauses": clauses}), dtype, seed, effort)


def faults_of(evaluator: Evaluator, plan: Plan) -> list[str]:
    """All that would keep this implementation from passing."""
    check = CellCheck(evaluator, plan, _POLICY, Known())
    check.run()
    check.finish()
    findings = [one for one in check.log.findings if one.gating]
    return [f"{one.clause}/{one.region} ({one.dtype}): {one.message}" for one in findings] + [
        describe_gap(check.cell, gap) for gap in check.cell.gaps if gap.gating
    ]


def first_catch(evaluator: Evaluator, plan: Plan) -> tuple[Place, Judgement] | None:
    """Stops at the first failure that would gate, and spares the search for a witness."""
    check = CellCheck(evaluator, plan, _POLICY, Known(), _Tripwire)
    check.state.statistics = None
    try:
        check.run()
    except _Caught as caught:
        return caught.cluster.place, caught.cluster.sightings[0][0]
    return None


def _calls_in_passing(plan: Plan) -> set[object]:
    """No budget could make these catch a wrong value, so they have not met a mistake."""
    return {
        case.call.key
        for name, clause in plan.clauses.items()
        if clause.derived in ("range-ends", "equal-elements")
        for cases in plan.cases(name, graph=False).values()
        for case in cases
    }


def _fate_of(
    mistake: Mistake,
    twin: Twin,
    plan: Plan,
    passed: dict[tuple[object, ...], Judgement],
    in_passing: set[object],
) -> Fate:
    fate: Fate = "unmet"

    def answer(call: Call) -> Outcome:
        nonlocal fate
        right = twin(call)
        is_its_pass = mistake.passes == (None if call.derivative == "none" else passes_of(call))
        wrong = mistake.spoil(twin, call) if is_its_pass and right.status == "ok" else None
        if wrong is None:
            return right
        if call.key in in_passing:
            return right if twin.allows(call, wrong) else wrong
        if twin.allows(call, wrong):
            fate = "harmless" if fate == "unmet" else fate
            return right
        fate = "unseen"
        return wrong

    return "caught" if first_catch(_Remembering(twin, LocalWorker(answer), passed), plan) else fate


class _Remembering(Evaluator):
    """Judges each of the twin's own answers once, for all the mistakes that leave it alone."""

    def __init__(
        self, twin: Twin, worker: Worker, passed: dict[tuple[object, ...], Judgement]
    ) -> None:
        super().__init__(twin.oracle, worker, "eager", strict=False)
        self._twin, self._passed = twin, passed

    def judge_outcome(self, call: Call, outcome: Outcome, clause: Clause) -> Judgement:
        if outcome is not self._twin(call):
            return super().judge_outcome(call, outcome, clause)
        key = call.key, id(clause)  # the judgement keeps the clause alive
        if key in self._passed:
            return self._passed[key]
        judgement = super().judge_outcome(call, outcome, clause)
        self._passed[key] = judgement.lightened()
        return judgement


@dataclass
class _Caught(Exception):
    cluster: Cluster


class _Tripwire(FindingLog):
    def report(self, cluster: Cluster) -> None:
        if not self.excuse_for(cluster.place.clause):
            raise _Caught(cluster)
