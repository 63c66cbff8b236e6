"""Elementary functions of tensors, and ways to choose between and join them."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...dtypes import Array
from .masks import doubt_of
from .tensor import Tensor, finite_or_zero, plus

_ROUNDINGS = 4
"""Of one call of exp or log: 2 ULP, as vector libraries and GPUs promise."""
_SMALL = 2.0**-10


def exp(x: Tensor) -> Tensor:
    def pull(g: Tensor) -> Tensor:
        # The slope may be made again from the stored argument, whose rounding exp magnifies.
        magnified = 1 if x.error is None else np.maximum(1, finite_or_zero(x.magnitude))
        return g * result.saved(magnified)

    kernel = x.kernel
    result = Tensor(kernel, kernel.system.function("exp", x.value), None, [(x, pull)])
    result.magnitude = result.rough
    # A kernel may first multiply by log2(e), which rounds the argument once more.
    shift = np.asarray(x.magnitude + _ROUNDINGS)
    shift *= kernel.u
    if x.error is not None:
        shift += x.error
    if shift.max(initial=0) < _SMALL:
        shift *= 1 + _SMALL
        error = np.multiply(shift, result.rough, out=shift)
    else:
        large = np.nan_to_num(np.exp(x.rough + shift), nan=0, posinf=np.inf)
        error = np.where(shift < 1, result.rough * np.expm1(shift), large)
    error += kernel.tiny  # it may give zero for a subnormal result
    result.error = error
    return result


def log(x: Tensor) -> Tensor:
    def pull(g: Tensor) -> Tensor:
        # The slope may be made again as exp(-result), from the stored result.
        return g / x.saved(np.maximum(1, finite_or_zero(result.magnitude)))

    result = x.rounded(x.kernel.system.function("log", x.value), _ROUNDINGS, (x, pull))
    return result.worsened(_error_of_a_logarithm(x.error, x.magnitude))


def log1p(x: Tensor) -> Tensor:
    value = x.kernel.system.function("log1p", x.value)
    result = x.rounded(value, _ROUNDINGS, (x, lambda g: g / (1 + x.saved())))
    return result.worsened(_error_of_a_logarithm(x.error, np.abs(1 + x.rough)))


def _error_of_a_logarithm(error: Array | None, size: Array) -> Array | None:
    return None if error is None else np.asarray(-np.log1p(-np.minimum(error / size, 1)))


def where(condition: Any, one: Tensor, other: Tensor) -> Tensor:
    error, in_doubt = None, doubt_of(condition)
    if one.error is not None or other.error is not None or in_doubt is not None:
        errors = [plus(np.zeros(side.shape), side.error) for side in (one, other)]
        error = np.where(condition, *errors)
        if in_doubt is not None:  # then either side will do
            of_the_other = np.abs(one.rough - other.rough) + np.where(condition, *errors[::-1])
            error = np.where(in_doubt, np.maximum(error, of_the_other), error)
    zero = one.lift(0)
    sources = [
        (one, lambda g: one.gathered(where(condition, g, zero))),
        (other, lambda g: other.gathered(where(condition, zero, g))),
    ]
    return Tensor(one.kernel, np.where(condition, one.value, other.value), error, sources)


def stack(tensors: Sequence[Tensor], axis: int) -> Tensor:
    def pull(position: int, g: Tensor) -> Tensor:
        return g.moveaxis(axis, 0)[position]

    error = None
    if any(one.error is not None for one in tensors):
        error = np.stack([plus(np.zeros(one.shape), one.error) for one in tensors], axis)
    sources = [(one, functools.partial(pull, at)) for at, one in enumerate(tensors)]
    return Tensor(tensors[0].kernel, np.stack([one.value for one in tensors], axis), error, sources)


def pad(x: Tensor, widths: Sequence[tuple[int, int]], value: float) -> Tensor:
    """`widths` are those before and after each of the last axes."""
    pairs = list(zip([(0, 0)] * (x.ndim - len(widths)) + list(widths), x.shape, strict=True))
    shape = [before + length + after for (before, after), length in pairs]
    inside = tuple(slice(before, before + length) for (before, _), length in pairs)
    is_inside = np.zeros(shape, bool)
    is_inside[inside] = True
    return where(is_inside, x.scattered(shape, inside), x.lift(value))
