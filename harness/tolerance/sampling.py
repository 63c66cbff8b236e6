"""One implementation's errors over a domain, seed by seed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from ..cases.case import Case
from ..engine.evaluator import Evaluator
from ..judge.closeness import Errors, errors_of
from ..judge.judgement import Failure, Judgement
from .domain import Domain


@dataclass
class Sample:
    errors: dict[tuple[int, str], Errors] = field(default_factory=dict)
    """By seed and call."""
    failures: list[tuple[Judgement, Failure]] = field(default_factory=list)
    points: int = 0
    set_aside: int = 0
    """Points that are too ill-conditioned to judge, or that the oracle could not settle."""
    skipped: str | None = None

    def joined(self, seeds: Iterable[int] | None = None) -> Errors:
        wanted = None if seeds is None else set(seeds)
        chosen = (e for (seed, _), e in self.errors.items() if wanted is None or seed in wanted)
        return Errors.joined(list(chosen))

    @staticmethod
    def union(samples: Iterable["Sample"]) -> "Sample":
        whole = Sample()
        for sample in samples:
            whole.errors |= sample.errors
            whole.failures += sample.failures
            whole.points += sample.points
            whole.set_aside += sample.set_aside
            whole.skipped = whole.skipped or sample.skipped
        return whole


class Sampler:
    def __init__(self, evaluator: Evaluator, domain: Domain) -> None:
        self.evaluator, self._domain = evaluator, domain
        self.regions = {name: Sample() for name in domain.regions}
        self._fatal: set[str] = set()

    @property
    def whole(self) -> Sample:
        return Sample.union(self.regions.values())

    def draw(self, seeds: Iterable[int]) -> None:
        for seed in seeds:
            for region in self.regions:
                if region not in self._fatal:
                    self._draw_region(region, seed)

    def _draw_region(self, region: str, seed: int) -> None:
        sample, oracle = self.regions[region], self.evaluator.oracle
        calls = self._domain.calls(region, seed)
        oracle.prepare(calls)
        clause = self._domain.clause_for(region)[1]
        for judgement in self.evaluator.evaluate([Case(call) for call in calls], clause):
            call = judgement.call
            if judgement.outcome.is_fatal:
                self._fatal.add(region)
            if judgement.skipped:
                sample.skipped = judgement.skipped.message
            sample.failures += [
                (judgement, failure) for failure in judgement.failures if self._counts(failure)
            ]
            for points in list(judgement.points.values())[:1]:
                sample.points += int(points.judged.sum())
                sample.set_aside += int(np.sum(points.undecided | points.uninformative))
                errors = errors_of(judgement, oracle.truths(call) or {}, oracle.output_dtypes(call))
                sample.errors[seed, call.values_digest] = errors

    def _counts(self, failure: Failure) -> bool:
        """A dtype is no matter of tolerance, and a competitor may break ties as it likes."""
        first_output = next(iter(self.evaluator.spec.outputs))
        is_own_choice = self.evaluator.impl.is_competitor and failure.output not in (
            None,
            first_output,
        )
        return failure.kind != "dtype" and (self._domain.is_backward or not is_own_choice)
