"""Sorts a cell's failures into findings that gate, findings that do not, and differences."""

from collections.abc import Sequence

import numpy as np

from ..cases.json_args import args_to_json
from ..judge.judgement import Failure, Judgement
from ..results.model import ClauseStatus, Difference, Finding
from ..spec.model import Clause
from .evaluator import Evaluator
from .witness import build_finding, shown_values, simplest


class FindingLog:
    def __init__(self, evaluator: Evaluator, dtype: str, named: bool) -> None:
        self._evaluator, self._dtype = evaluator, dtype
        self.can_gate = named or not evaluator.impl.is_competitor
        self.findings: list[Finding] = []
        self.differences: dict[str, Difference] = {}
        self.failed = False
        """Whether a clause that binds the implementation was broken."""

    def record(
        self, clause_id: str, clause: Clause, region: str, judgements: Sequence[Judgement]
    ) -> None:
        faults: dict[str, list[tuple[Judgement, Failure]]] = {}
        departures = []
        for judgement in judgements:
            for failure in judgement.failures:
                if self._binds(clause, judgement, failure):
                    faults.setdefault(failure.kind, []).append((judgement, failure))
                else:
                    departures.append((judgement, failure))
        for failures in faults.values():
            self.add(build_finding(self._evaluator, clause_id, clause, region, failures), clause)
        if departures:
            judgement, failure = simplest(self._evaluator, departures)
            difference = self.differ(clause_id, failure.message)
            if judgement.call.size <= 32 and not difference.args:
                difference.args = args_to_json(self._evaluator.spec, judgement.call)
                difference.got, difference.want, _ = shown_values(failure, clause)

    def add(self, finding: Finding, clause: Clause) -> None:
        evaluator = self._evaluator
        if waiver := evaluator.spec.waiver_for(
            finding.clause, self._dtype, evaluator.worker.device
        ):
            finding.excuse = f"waived: {waiver.reason}"
        elif clause.strict and not evaluator.strict:
            finding.excuse = "gates only under --strict"
        else:
            self.failed = True
            if not self.can_gate:
                finding.excuse = "a competitor's findings gate only when --impl names it"
        finding.gating = finding.excuse is None
        self.findings.append(finding)

    def differ(self, clause_id: str, message: str) -> Difference:
        evaluator = self._evaluator
        difference = Difference(
            op=evaluator.spec.op,
            impl=evaluator.impl.name,
            clause=clause_id,
            message=message,
            dtypes=[self._dtype],
        )
        return self.differences.setdefault(clause_id, difference)

    def status(self, clause_id: str, judgements: Sequence[Judgement]) -> ClauseStatus:
        """Of a clause whose judgements have all been recorded."""
        findings = [finding for finding in self.findings if finding.clause == clause_id]
        if findings:
            return ClauseStatus(status="fail", reason=findings[0].excuse)
        if clause_id in self.differences:
            reason = f"differs: {self.differences[clause_id].message}"
            return ClauseStatus(status="unsupported", reason=reason)
        skipped = [one.skipped for one in judgements if one.skipped]
        if any(_says_something(one) for one in judgements):
            gaps = f"{len(skipped)} cases not run: {skipped[0].message}" if skipped else None
            return ClauseStatus(status="pass", reason=gaps)
        if not skipped:
            return ClauseStatus(status="not-run", reason="no point could be judged")
        if skipped[0].status == "unsupported":
            evaluator, gap = self._evaluator, skipped[0].message
            is_news = all(difference.message != gap for difference in self.differences.values())
            if (
                evaluator.impl.is_competitor
                and is_news
                and not evaluator.spec.clauses[clause_id].via
            ):
                self.differ(clause_id, gap)
            return ClauseStatus(status="unsupported", reason=skipped[0].message)
        return ClauseStatus(status="not-run", reason=skipped[0].message)

    def _binds(self, clause: Clause, judgement: Judgement, failure: Failure) -> bool:
        """Mathematics names no dtype, and does not forbid refusing a NaN."""
        if not self._evaluator.impl.is_competitor:
            return True
        tensors = judgement.call.tensors.values()
        refusal = failure.kind == "raises" and not all(np.isfinite(t).all() for t in tensors)
        return clause.source == "math" and failure.kind != "dtype" and not refusal


def _says_something(judgement: Judgement) -> bool:
    if judgement.skipped:
        return False
    points = judgement.points.values()
    return not points or any(one.judged.any() or not one.judged.size for one in points)
