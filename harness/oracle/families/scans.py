"""Running extremes, by plain loops."""

import operator
from collections.abc import Callable

import numpy as np

from ...dtypes import Array
from ..numbers import Numbers


def cummax(m: Numbers, x: Array, axis: int | None, dtype: str) -> tuple[Array, Array]:
    return _running_best(x, axis, operator.ge)


def cummin(m: Numbers, x: Array, axis: int | None, dtype: str) -> tuple[Array, Array]:
    return _running_best(x, axis, operator.le)


def cummax_grad(m: Numbers, grad_out: Array, x: Array, axis: int | None, dtype: str) -> Array:
    return _send_to_index(grad_out, x, axis, cummax(m, x, axis, dtype)[1])


def cummin_grad(m: Numbers, grad_out: Array, x: Array, axis: int | None, dtype: str) -> Array:
    return _send_to_index(grad_out, x, axis, cummin(m, x, axis, dtype)[1])


def _lines(array: Array, axis: int | None) -> Array:
    """The array with the scanned axis last."""
    return array.reshape(-1) if axis is None or array.ndim == 0 else np.moveaxis(array, axis, -1)


def _running_best(
    x: Array, axis: int | None, beats: Callable[[float, float], bool]
) -> tuple[Array, Array]:
    shape = (x.size,) if axis is None else x.shape
    values, indices = np.empty(shape, x.dtype), np.empty(shape, np.int64)
    source, value_lines, index_lines = (_lines(array, axis) for array in (x, values, indices))
    for line in np.ndindex(source.shape[:-1]):
        items, best = source[line].tolist(), 0
        for index, item in enumerate(items):
            # A NaN beats everything, and the later of two equals wins.
            if item != item or beats(item, items[best]):
                best = index
            value_lines[line][index], index_lines[line][index] = items[best], best
    return values, indices


def _send_to_index(grad_out: Array, x: Array, axis: int | None, indices: Array) -> Array:
    """Exact, since under the exact contract `grad_out` has few enough bits for any sum."""
    gradient = np.zeros(x.shape)
    totals, weights, targets = (_lines(array, axis) for array in (gradient, grad_out, indices))
    for line in np.ndindex(totals.shape[:-1]):
        for weight, target in zip(weights[line].tolist(), targets[line].tolist(), strict=True):
            totals[line][target] += weight
    return gradient
