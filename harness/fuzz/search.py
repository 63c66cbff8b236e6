"""Runs the trails in turn until the time is up, and keeps what they find."""

import itertools
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..baseline.model import Known, Place
from ..cases.call import Call
from ..cases.case import Case
from ..cases.corpus import Entry, keep, read_corpus
from ..cases.json_args import args_from_json
from ..cases.plan import Plan
from ..cases.regions import stream
from ..engine.control import run_control
from ..engine.diagnosis.diagnose import diagnose
from ..engine.environment import describe_environment, describe_operator
from ..engine.evaluator import Evaluator
from ..engine.finding_log import FindingLog
from ..engine.selection import Selection, start_workers
from ..errors import OpgateError
from ..faults.grouping import regroup
from ..files import require_writable
from ..impls.outcome import incomplete
from ..judge.judgement import Judgement
from ..judge.policy import Policy
from ..oracle.pool import OracleError
from ..results.model import SEVERITY, Cell, ClauseStatus, Results
from ..spec.model import Spec
from .trails import Trail, trails_of

# A case that uses this much of its budget may be the first to fail after a change.
_HARD = 0.5
_MOST_KEPT_ELEMENTS = 4096


@dataclass(frozen=True)
class Haul:
    results: Results
    calls: int
    kept: int
    """How many calls are new in the corpus."""


def fuzz(spec: Spec, selection: Selection, seconds: float, corpus: Path) -> Haul:
    promised = spec.dtypes_on(selection.device)
    for dtype in set(selection.dtypes) - set(promised):
        raise OpgateError(f"{dtype} is not a dtype of {spec.op} on {selection.device}")
    require_writable(corpus / spec.full_name / "entry.json")
    earlier = read_corpus(corpus, spec)
    with selection.runner() as runner:
        oracle = runner.oracle(spec)
        [worker], _ = start_workers(runner, selection)
        mode = worker.impl.modes_among(tuple(selection.modes))[0]
        # A later run goes on, and does not repeat the draws that filled the corpus.
        seed = selection.seed + (len(earlier) << 32)
        searches = [
            _Search(
                runner.evaluator(oracle, worker.impl, mode),
                dtype,
                selection.policy(worker.impl),
                seed,
                corpus,
            )
            for dtype in selection.dtypes or promised
        ]
        deadline = time.monotonic() + seconds
        for search in searches:
            search.start([entry for entry in earlier if entry.dtype == search.cell.dtype])
        for search in itertools.cycle(searches):
            if time.monotonic() > deadline or not any(one.trails for one in searches):
                break
            search.step()
        for search in searches:
            search.finish()
        controls = {one.cell.dtype: Plan(spec, one.cell.dtype, 0).control for one in searches}
        diagnose([search.log for search in searches], controls)
        environment = describe_environment([worker], {}, selection)
    findings = [finding for search in searches for finding in search.log.findings]
    results = Results(
        environment=environment,
        operators={spec.op: describe_operator(spec, {})},
        cells=[search.cell for search in searches],
        findings=sorted(findings, key=lambda one: (not one.gating, SEVERITY.index(one.kind))),
    )
    regroup(results)
    kept = len(read_corpus(corpus, spec)) - len(earlier)
    return Haul(results, sum(search.calls for search in searches), kept)


class _Search:
    """Of one dtype."""

    def __init__(
        self, evaluator: Evaluator, dtype: str, policy: Policy, seed: int, corpus: Path
    ) -> None:
        self.evaluator, self.spec, self._corpus = evaluator, evaluator.spec, corpus
        self.cell = Cell(
            op=self.spec.op,
            impl=evaluator.impl.name,
            device=evaluator.worker.device,
            dtype=dtype,
            mode=evaluator.mode,
            status="not-run",
        )
        self.log = FindingLog(evaluator, self.cell, policy, Known())
        self.calls = 0
        self._rng: np.random.Generator = stream(self.spec, "@fuzz", dtype, seed)
        self.trails = [
            one for one in trails_of(self.spec, dtype, self._rng) if policy.binds(one.clause.source)
        ]
        self._seen: set[tuple[object, ...]] = set()

    def start(self, entries: list[Entry]) -> None:
        control = run_control(self.evaluator, Plan(self.spec, self.cell.dtype, 0).control)
        if control.gap:
            self.log.add_gap(None, None, control.gap)
        if control.obstacle:
            self.cell.status, self.cell.reason = control.obstacle.status, control.obstacle.reason
        if control.gap or control.obstacle or control.fault:
            # One call is enough to show a function that never works.
            for trail in self.trails[:1] if control.fault else []:
                self._try(
                    trail,
                    Case(Plan(self.spec, self.cell.dtype, 0).control, values=trail.region),
                    True,
                )
            self.trails = []
        for entry in entries:
            own = [one for one in self.trails if one.name == entry.clause]
            for trail in sorted(own, key=lambda one: one.region != entry.region)[:1]:
                self._try(trail, entry.case(self.spec), is_fresh=True)

    def step(self) -> None:
        if not self.trails:
            return
        # Half of the time goes to the trails that are nearest to failing.
        weights = np.array([one.lead.judgement.excess if one.lead else 0 for one in self.trails])
        chances = weights**2 / max((weights**2).sum(), 1e-300) + 1 / len(weights)
        trail = self.trails[self._rng.choice(len(weights), p=chances / chances.sum())]
        near = trail.near_lead() if self._rng.random() < 0.6 else None
        if case := near or trail.fresh():
            self._try(trail, case, is_fresh=near is None)

    def finish(self) -> None:
        for trail in self.trails:
            lead = trail.lead
            if (
                lead
                and lead.judgement.excess > _HARD
                and lead.case.call.size <= _MOST_KEPT_ELEMENTS
            ):
                keep(self._corpus, self.spec, Entry.of(self.spec, trail.name, lead.case))
        cell = self.cell
        for finding in self.log.findings:
            cell.clauses[finding.clause] = ClauseStatus(status="fail", reason=finding.excuse)
        if self.log.failed or cell.gaps or cell.points:
            cell.status = "fail" if self.log.failed else "incomplete" if cell.gaps else "pass"
        elif cell.reason is None:
            cell.reason = "no value could be judged"

    def _try(self, trail: Trail, case: Case, is_fresh: bool) -> None:
        if case.clause and not self.log.policy.binds(case.clause.source):
            return
        try:
            judgement = self.evaluator.judge_case(case, trail.clause)
        except OracleError as error:
            # A call that the search has made up may lie outside what the oracle was written for.
            if is_fresh and trail.region in self.spec.regions:
                self.log.add_gap(trail.name, trail.region, incomplete("oracle-error", str(error)))
                self.trails.remove(trail)
            return
        self.calls += 1
        if judgement.says_something:
            self.cell.points += sum(
                int(one.judged.sum()) for one in list(judgement.points.values())[:1]
            )
            self.cell.clauses.setdefault(trail.name, ClauseStatus(status="pass"))
        trail.follow(case, judgement, is_fresh)
        self._record(trail, case, judgement)
        is_lacking = (
            judgement.outcome.is_skipped
            and case.call.layout == "contiguous"
            and case.call.form == "function"
            and case.call.derivative != "none"
        )
        if (judgement.outcome.is_fatal or is_lacking) and trail in self.trails:
            self.trails.remove(trail)

    def _record(self, trail: Trail, case: Case, judgement: Judgement) -> None:
        """Each way of failing is reported once in a region, and its witness goes to the corpus."""
        region = str(case.values)
        ways = {(trail.name, region, one.kind, one.symptom) for one in judgement.failures}
        news = judgement.keeping(
            lambda _, one: (trail.name, region, one.kind, one.symptom) not in self._seen
        )
        self._seen |= ways
        before = len(self.log.findings)
        self.log.record(Place(trail.name, region), trail.clause, [news])
        for finding in self.log.findings[before:]:
            assert finding.witness is not None
            manner = finding.witness.model_dump(include=set(case.call.manner))
            call = Call.made(
                finding.dtype, args_from_json(self.spec, finding.dtype, finding.args), manner
            )
            witness = Case(call, values=region, clause=case.clause)
            keep(self._corpus, self.spec, Entry.of(self.spec, trail.name, witness))
