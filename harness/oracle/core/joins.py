"""Ways to choose between tensors and to join them, whether they are real or complex."""

from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np

from .complex_tensor import ComplexTensor
from .primitives.moves import CONCATENATE, SELECT
from .tensor import Tensor


def by_parts(move: Callable[..., Tensor], *tensors: Tensor) -> Tensor:
    """For a step that does the same to real and to imaginary parts."""
    real = move(*(one.real for one in tensors))
    if all(isinstance(one, Tensor) for one in tensors):
        return real
    return cast(Tensor, ComplexTensor(real, move(*(one.imag for one in tensors))))


def where(condition: Any, one: Tensor, other: Tensor) -> Tensor:
    return by_parts(lambda *sides: SELECT(*sides, condition=condition), one, other)


def concatenate(tensors: Sequence[Tensor], axis: int) -> Tensor:
    return by_parts(lambda *parts: CONCATENATE(*parts, axis=axis), *tensors)


def stack(tensors: Sequence[Tensor], axis: int) -> Tensor:
    index = (slice(None),) * (axis % (tensors[0].ndim + 1)) + (None,)
    return concatenate([one[index] for one in tensors], axis)


def pad(x: Tensor, widths: Sequence[tuple[int, int]], value: float) -> Tensor:
    """`widths` are those before and after each of the last axes."""
    if not np.any(widths):
        return x
    pairs = list(zip([(0, 0)] * (x.ndim - len(widths)) + list(widths), x.shape, strict=True))
    shape = [before + length + after for (before, after), length in pairs]
    inside = tuple(slice(before, before + length) for (before, _), length in pairs)
    is_inside = np.zeros(shape, bool)
    is_inside[inside] = True
    return where(is_inside, x.scattered(shape, inside), x.real.lift(value))
