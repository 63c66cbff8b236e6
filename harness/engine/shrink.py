"""Makes a failing call small and round, while it still fails in the same way."""

import math
from collections.abc import Iterable

import numpy as np

from ..cases.call import Call
from ..cases.simpler import rounder_calls, smaller_calls
from ..judge.judgement import Failure, Judgement
from ..oracle.pool import OracleError
from ..spec.model import Clause
from .evaluator import Evaluator

# Counted in calls and not in seconds, so that every run arrives at the same witness.
MOST_TRIES = 80
MOST_NEW_SHAPES_WHEN_COMPILING = 1


def shrink(
    evaluator: Evaluator, clause: Clause, judgement: Judgement, failure: Failure
) -> tuple[Judgement, Failure]:
    if failure.kind in ("crash", "hang") or clause.calls:
        return judgement, failure
    if evaluator.is_graph and not judgement.call.unknown_dims:
        # Each new shape costs a graph mode a compilation: search eagerly, and try the result.
        eager = evaluator.eager.judge(judgement.call, clause)
        if alike := eager.failure_like(failure):
            search = _Search(evaluator, clause, judgement, failure)
            if search.accept_first([shrink(evaluator.eager, clause, eager, alike)[0].call]):
                return search.judgement, search.failure
    search = _Search(evaluator, clause, judgement, failure)
    search.accept_first(_suspects(evaluator, judgement.call, failure))
    while search.accept_first(smaller_calls(search.judgement.call, evaluator.spec.core_dims)):
        pass
    search.accept_first(rounder_calls(search.judgement.call))
    return search.judgement, search.failure


def _suspects(evaluator: Evaluator, call: Call, failure: Failure) -> Iterable[Call]:
    """The member of the batch that failed; every member, if the failure names none."""
    core_dims = evaluator.spec.core_dims
    if core_dims is None or call.layout != "contiguous" or call.unknown_dims:
        return []
    batch = call.batch_shape(core_dims)
    if math.prod(batch) < 2:
        return []
    if len(failure.at) == len(batch):
        return [call.member(int(np.ravel_multi_index(failure.at, batch)), core_dims)]
    # Halving finds the culprit among elements; a matrix alone is worth a scan.
    count = min(math.prod(batch), MOST_TRIES - 16) if core_dims else 1
    return (call.member(index, core_dims) for index in range(count))


def _shapes_of(call: Call) -> tuple[tuple[int, ...], ...]:
    return tuple(tensor.shape for tensor in call.tensors.values())


class _Search:
    def __init__(
        self, evaluator: Evaluator, clause: Clause, judgement: Judgement, failure: Failure
    ) -> None:
        self.evaluator, self.clause, self.judgement, self.failure = (
            evaluator,
            clause,
            judgement,
            failure,
        )
        # A rounder witness must not make a gross fault look marginal.
        self._least_excess = min(failure.excess, max(2, failure.excess / 10))
        self._tries = 0
        self._shapes = {_shapes_of(judgement.call)}

    def accept_first(self, candidates: Iterable[Call]) -> bool:
        for call in candidates:
            shapes = _shapes_of(call)
            out_of_shapes = (
                self.evaluator.compiles and len(self._shapes) > MOST_NEW_SHAPES_WHEN_COMPILING
            )
            if self._tries >= MOST_TRIES or (out_of_shapes and shapes not in self._shapes):
                return False
            self._tries += 1
            self._shapes.add(shapes)
            try:
                self.evaluator.oracle.truths(call)
            except OracleError:  # cutting made the call illegal
                continue
            judgement = self.evaluator.judge(call, self.clause)
            if judgement.outcome.is_fatal:
                self._tries = MOST_TRIES
            alike = judgement.failure_like(self.failure)
            if alike and alike.excess >= self._least_excess:
                self.judgement, self.failure = judgement, alike
                return True
        return False
