"""Derivatives of a graph, from its primitives' rules. They are graphs too, and so compose."""

import heapq
from collections.abc import Sequence

import numpy as np

from ...dtypes import Array
from .graph import plus
from .primitives.arithmetic import ADD
from .tensor import Tensor


def gradients(result: Tensor, grad_out: Tensor, arguments: Sequence[Tensor]) -> list[Tensor]:
    """The reverse mode. The latest node goes first, since nothing else can still add to it."""
    result.graph.is_recording = result.graph.differentiates_twice
    totals, pending = {result.serial: _Total(grad_out)}, [(-result.serial, result)]
    while pending:
        _, node = heapq.heappop(pending)
        if node.origin is None:
            continue
        (primitive, operands, options), gradient = node.origin, totals.pop(node.serial).tensor()
        assert primitive.gradient_by
        for position, operand in enumerate(operands):
            if not operand.is_tracked:
                continue
            term = primitive.gradient_by(position)(gradient, node, *operands, **options)
            if operand.serial in totals:
                totals[operand.serial].add(operand.gathered(term))
            else:
                totals[operand.serial] = _Total(operand.gathered(term))
                heapq.heappush(pending, (-operand.serial, operand))
    return [
        totals[one.serial].tensor() if one.serial in totals else one.lift(np.zeros(one.shape))
        for one in arguments
    ]


def slope_along(result: Tensor, argument: Tensor, direction: Tensor) -> Tensor:
    """The forward mode. A gradient is linear in grad_out, so this is its transpose."""
    weights = result.lift(np.ones(result.shape))
    weights.is_tracked = True
    return gradients(gradients(result, weights, [argument])[0], direction, [weights])[0]


class _Total:
    """The gradients that reach one node along several ways. They are added as they come, since a
    step of an optimiser's history sends one of the whole history's size."""

    def __init__(self, first: Tensor) -> None:
        self._first, self._count = first, 1
        self._value, self._error = first.value, first.error
        self._mass: Array | None = None
        self._tracked = [first] * first.is_tracked

    def add(self, term: Tensor) -> None:
        self._mass = term.magnitude + (self._first.magnitude if self._mass is None else self._mass)
        self._tracked += [term] * term.is_tracked
        self._value, self._count = self._value + term.value, self._count + 1
        self._error = self._error if term.error is None else plus(term.error, self._error)

    def tensor(self) -> Tensor:
        if self._mass is None:
            return self._first
        own = self._first.model.of_sum(self._count, self._count) * self._mass
        total = Tensor(self._first.graph, self._value, plus(own, self._error))
        ADD.record(total, tuple(self._tracked), {})
        return total
