"""Sorts a cell's failures into findings that gate, findings that do not, and differences."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..baseline.model import Known, Place
from ..cases.call import Call
from ..cases.json_args import args_to_json
from ..cases.plan import Cases
from ..impls.outcome import Outcome, incomplete
from ..judge.judgement import Failure, Judgement
from ..judge.marks import Marks
from ..judge.policy import Policy
from ..judge.values import SYMPTOMS, at_worst
from ..oracle.pool import OracleError
from ..results.model import Cell, Difference, Finding, Gap, finding_id
from ..spec.model import Clause
from .evaluator import Evaluator
from .rivals import rivals_among
from .witness import Sighting, build_finding, shown_values, simplest

_DIGITS = 5


@dataclass
class Cluster:
    """The failures of one kind and symptom in one region."""

    place: Place
    clause: Clause
    sightings: list[Sighting] = field(default_factory=list)
    novel: list[Sighting] = field(default_factory=list)
    """Those that the baseline does not foresee, each cut down to its new points."""


@dataclass(frozen=True)
class Lead:
    """Where the diagnosis of a finding starts."""

    evaluator: Evaluator
    clause: Clause
    call: Call
    rivals: list[tuple[Call, Clause | None]]


class FindingLog:
    def __init__(self, evaluator: Evaluator, cell: Cell, policy: Policy, known: Known) -> None:
        self._evaluator, self._cell, self._known = evaluator, cell, known
        self.policy = policy
        self.findings: list[Finding] = []
        self.leads: dict[str, Lead] = {}
        self.differences: dict[str, Difference] = {}
        self.failed = False
        """Whether a clause that binds the implementation was broken."""
        self.is_erratic = known.record is not None and known.record.is_erratic
        """Whether the baseline knows that any call may fail now and then."""
        self._shared: list[Cluster] = []
        self._digests: dict[Place, str] = {}

    @property
    def is_graph(self) -> bool:
        return self._evaluator.is_graph

    def expect(self, name: str, regions: Cases) -> None:
        """Notes what is to be run, by which a later run can tell what this one never saw."""
        for region, cases in regions.items():
            content = name, region, [one.call.key for one in cases]
            digest = hashlib.sha256(repr(content).encode()).hexdigest()[:_DIGITS]
            self._digests[Place(name, region)] = digest
        self._cell.cases = " ".join(sorted(self._digests.values()))

    def record(
        self,
        place: Place,
        clause: Clause,
        judgements: Sequence[Judgement],
        inputs: str | None = None,
    ) -> None:
        """With `inputs`, a digest of the region's calls, a baseline can hold it to its points."""

        def is_forbidden(judgement: Judgement, failure: Failure) -> bool:
            return self.policy.forbids(clause, judgement, failure)

        binding = [one.keeping(is_forbidden) for one in judgements]
        before = self._known.marks_at(place, inputs, self._digests.get(place)) if inputs else None
        if inputs and self.policy.can_gate and (marks := Marks.of(inputs, binding)).cases:
            self._cell.failing["/".join(place)] = str(marks)
        for cluster in self._clusters(place, clause, binding, before, "failures"):
            self.report(cluster)
        self._shared += self._clusters(place, clause, binding, before, "shared")
        departures = [(j, f) for j in judgements for f in j.failures if not is_forbidden(j, f)]
        if departures:
            judgement, failure = simplest(self._evaluator, departures)
            difference = self.differ(place.clause, failure.message)
            if judgement.call.size <= 32 and not difference.args:
                difference.args = args_to_json(self._evaluator.spec, judgement.call)
                difference.got, difference.want, _ = shown_values(failure, clause)

    def report_the_unexplained(self) -> None:
        """Failures were set aside as another call's. That holds only if a finding bears it out,
        and for new points only if a finding is new."""
        spec = self._evaluator.spec
        for cluster in self._shared:
            others = [
                one
                for one in self.findings
                if one.kind not in ("signature", "error-handling")
                if not spec.clauses[one.clause].optional
                if cluster.clause.strict or not spec.clauses[one.clause].strict
            ]
            is_explained = any(
                spec.clauses[one.clause].check != "gradient" or cluster.clause.check == "gradient"
                for one in others
            )
            has_news = any(one.worsened or not self._known.holds(one) for one in others)
            if not is_explained or (cluster.novel and not has_news):
                self.report(cluster)
        self._shared = []

    def excuse_for(self, clause: str | None) -> str | None:
        return self.policy.excuse(self._evaluator.spec, clause, self._cell.dtype, self._cell.device)

    def add(self, finding: Finding) -> None:
        cell = self._cell
        where = (self._evaluator.spec, finding.clause, cell.dtype, cell.device)
        self.failed |= self.policy.pardon(*where) is None
        finding.excuse = self.excuse_for(finding.clause)
        finding.gating = finding.excuse is None
        finding.cases = self._digests.get(Place(*finding.place))
        self.findings.append(finding)

    def add_gap(self, clause: str | None, region: str | None, why: Outcome) -> None:
        cell = self._cell
        gap = Gap(clause=clause, region=region, cause=why.cause, message=why.message)
        if gap.can_be_accepted:
            gap.excuse = self.excuse_for(clause)
            gap.gating = gap.excuse is None
        cell.gaps.append(gap)

    def differ(self, clause_id: str, message: str) -> Difference:
        cell = self._cell
        difference = Difference(
            op=cell.op, impl=cell.impl, clause=clause_id, message=message, dtypes=[cell.dtype]
        )
        return self.differences.setdefault(clause_id, difference)

    def _clusters(
        self,
        place: Place,
        clause: Clause,
        judgements: Sequence[Judgement],
        before: Marks | None,
        which: str,
    ) -> list[Cluster]:
        clusters: dict[tuple[str, str], Cluster] = {}
        for index, judgement in enumerate(judgements):
            for part in judgement.parts:
                for failure in getattr(part, which):
                    # A wrong stride, like any stray read, has another symptom each time.
                    is_stray = judgement.unsteady or part.call.layout != "contiguous"
                    is_stray &= failure.kind != "aliasing"
                    key = failure.kind, "" if is_stray else failure.symptom
                    cluster = clusters.setdefault(key, Cluster(place, clause))
                    cluster.sightings.append((part, failure))
                    if before and (new := self._novel(before, index, part, failure, clause)):
                        cluster.novel.append((part, new))
        return [clusters[key] for key in sorted(clusters, key=lambda key: _order(key[1]))]

    def _novel(
        self, before: Marks, index: int, judgement: Judgement, failure: Failure, clause: Clause
    ) -> Failure | None:
        if self.is_erratic and judgement.unsteady:
            return None  # chance has picked another case this time
        where = before.beyond(index, judgement, failure, same_kernels=self._known.same_kernels)
        if not np.any(where):
            return None
        if not isinstance(where, np.ndarray):
            return failure
        accuracy = self._evaluator.spec.accuracy_of(
            judgement.clause or clause, judgement.call.dtype
        )
        return at_worst(judgement, failure, where, accuracy)

    def report(self, cluster: Cluster) -> None:
        name, region = cluster.place
        # What the baseline does not know of at all is new as a whole, and is shrunk as usual.
        kind = cluster.sightings[0][1].kind
        is_new = not self._known.has_marks(cluster.place)
        try:
            finding, call, clause = build_finding(
                self._evaluator,
                name,
                cluster.clause,
                region,
                cluster.sightings,
                [] if is_new else cluster.novel,
            )
        except OracleError as error:
            self.add_gap(name, region, incomplete("oracle-error", str(error)))
            return
        if any(other.id == finding.id for other in self.findings):
            symptom = cluster.sightings[0][1].symptom
            finding.id = finding_id(self._cell.key, name, f"{kind}: {symptom}", region)
        self.add(finding)
        evaluator = self._evaluator
        # Each rival is shrunk and examined, which a compilation for each shape makes too dear.
        is_cheap = self.policy.can_gate and not evaluator.compiles
        has_values = clause.check in ("values", "gradient") and kind not in ("crash", "hang")
        sightings = cluster.sightings if is_cheap and has_values else []
        self.leads[finding.id] = Lead(
            evaluator, clause, call, rivals_among(evaluator.spec, sightings, call)
        )


def _order(symptom: str) -> tuple[int, str]:
    """The first of a kind takes the plain id, so which is first must not depend on chance."""
    return SYMPTOMS.index(symptom) if symptom in SYMPTOMS else len(SYMPTOMS), symptom
