"""The gradient of a formula, in reverse mode. Its steps are tensors too, and so have errors."""

from collections.abc import Sequence

import numpy as np

from ...dtypes import Array
from .tensor import Tensor, plus


def gradients(result: Tensor, grad_out: Tensor, arguments: Sequence[Tensor]) -> list[Tensor]:
    totals = {id(result): _Total(grad_out)}
    for tensor in _last_first(result):
        if tensor.sources:
            gradient = totals.pop(id(tensor)).tensor()
            for source, pull in tensor.sources:
                if id(source) in totals:
                    totals[id(source)].add(pull(gradient))
                else:
                    totals[id(source)] = _Total(pull(gradient))
    return [
        totals[id(one)].tensor() if id(one) in totals else one.lift(np.zeros(one.shape))
        for one in arguments
    ]


def slope_along(result: Tensor, argument: Tensor, direction: Tensor) -> Tensor:
    """The forward mode's derivative. A gradient is linear in grad_out, so this is its transpose."""
    weights = result.lift(np.ones(result.shape))
    weights.is_tracked = True
    return gradients(gradients(result, weights, [argument])[0], direction, [weights])[0]


def _last_first(result: Tensor) -> list[Tensor]:
    """Each tensor before all that it was made from."""
    order, seen, pending = [], set(), [(result, False)]
    while pending:
        tensor, is_done = pending.pop()
        if is_done:
            order.append(tensor)
        elif id(tensor) not in seen:
            seen.add(id(tensor))
            pending += [(tensor, True), *((source, False) for source, _ in tensor.sources)]
    return order[::-1]


class _Total:
    """The gradients that reach one tensor along several ways, which add up in any order."""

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
        kernel = self._first.kernel
        error = plus(kernel.growth(self._count, self._count) * self._mass, self._error)
        return Tensor(kernel, self._value, error, [(one, lambda g: g) for one in self._tracked])
