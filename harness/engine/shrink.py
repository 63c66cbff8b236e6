"""Makes a failing call small and round, while it still fails in the same way."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ..cases.call import Call
from ..cases.dimensions import read_call
from ..cases.simpler import rounder_calls, smaller_legal_calls
from ..judge.judgement import Failure, Judgement
from ..oracle.pool import OracleError
from ..spec.model import Clause
from .evaluator import Evaluator

# Counted in calls and not in seconds, so that every run arrives at the same witness.
MOST_TRIES = 80
MOST_NEW_SHAPES_WHEN_COMPILING = 1


def shrink(
    evaluator: Evaluator,
    clause: Clause,
    judgement: Judgement,
    failure: Failure,
    *,
    keep_values: bool = False,
) -> tuple[Judgement, Failure]:
    """With `keep_values` only the failing point itself is taken, lest it slide to a known one."""
    is_illegal = clause.check in ("rejects", "survives")
    if failure.kind in ("crash", "hang") or is_illegal or judgement.unsteady:
        return judgement, failure
    if keep_values:
        search = _Search(evaluator, clause, judgement, failure)
        search.accept_first(_suspects(evaluator, judgement.call, failure) if failure.at else [])
        return search.judgement, search.failure
    if evaluator.is_graph and not judgement.call.unknown_dims:
        # Each new shape costs a graph mode a compilation: search eagerly, and try the result.
        eager = evaluator.eager.judge(judgement.call, clause)
        if alike := eager.failure_like(failure):
            search = _Search(evaluator, clause, judgement, failure)
            if search.accept_first([shrink(evaluator.eager, clause, eager, alike)[0].call]):
                return search.judgement, search.failure
    search = _Search(evaluator, clause, judgement, failure)
    if clause.derived and judgement.call.plainly().key != judgement.call.key:
        search.accept_first([judgement.call.plainly()])
    search.accept_first(_suspects(evaluator, search.judgement.call, search.failure))
    while search.accept_first(smaller_legal_calls(evaluator.spec, search.judgement.call)):
        pass
    if search.judgement.call.grad_out:  # so that the witness shows the derivative itself
        search.accept_first([replace(search.judgement.call, grad_out=(1.0,))], is_needed=True)
    if search.judgement.call.tangent and evaluator.spec.kind == "elementwise":
        search.accept_first([replace(search.judgement.call, tangent=(1.0,))], is_needed=True)
    search.accept_first(rounder_calls(evaluator.spec, search.judgement.call))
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
        self._tries, self._is_legal = 0, bool(read_call(evaluator.spec, judgement.call))
        self._shapes = {_shapes_of(judgement.call)}

    def accept_first(self, candidates: Iterable[Call], *, is_needed: bool = False) -> bool:
        """What is needed is tried even when the search has run out of tries."""
        for call in candidates:
            shapes = _shapes_of(call)
            out_of_shapes = (
                self.evaluator.compiles and len(self._shapes) > MOST_NEW_SHAPES_WHEN_COMPILING
            )
            is_spent = self._tries >= MOST_TRIES and not is_needed
            if is_spent or (out_of_shapes and shapes not in self._shapes):
                return False
            if self._is_legal and not read_call(self.evaluator.spec, call):
                continue
            self._tries += 1
            self._shapes.add(shapes)
            try:
                self.evaluator.oracle.truths(call)
            except OracleError:  # with no domain, only the oracle knows that a cut is illegal
                continue
            judgement = self.evaluator.judge(call, self.clause)
            if judgement.outcome.is_fatal:
                self._tries = MOST_TRIES
            alike = judgement.failure_like(self.failure)
            if alike and alike.excess >= self._least_excess:
                self.judgement, self.failure = judgement, alike
                return True
        return False
