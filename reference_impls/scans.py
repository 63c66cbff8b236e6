"""cummax and cummin. The last index of a tie wins, and from a NaN on, the latest NaN does."""

import math

import numpy as np
from numpy.typing import DTypeLike

from .arguments import FLOATS, INDICES, Array, axis_of, tensor, upstream_gradient
from .kernels import launch


def cummax(
    x: Array, axis: int | None = None, dtype: DTypeLike = "int64", name: str | None = None
) -> tuple[Array, Array]:
    """The running maximum along `axis` (of the flattened `x` if None), and its indices."""
    return _forward(x, axis, dtype, is_max=True)


def cummin(
    x: Array, axis: int | None = None, dtype: DTypeLike = "int64", name: str | None = None
) -> tuple[Array, Array]:
    """The running minimum along `axis` (of the flattened `x` if None), and its indices."""
    return _forward(x, axis, dtype, is_max=False)


def cummax_grad(
    grad_out: Array,
    x: Array,
    axis: int | None = None,
    dtype: DTypeLike = "int64",
    name: str | None = None,
) -> Array:
    return _backward(grad_out, x, axis, dtype, is_max=True)


def cummin_grad(
    grad_out: Array,
    x: Array,
    axis: int | None = None,
    dtype: DTypeLike = "int64",
    name: str | None = None,
) -> Array:
    return _backward(grad_out, x, axis, dtype, is_max=False)


def _forward(x: Array, axis: int | None, dtype: DTypeLike, is_max: bool) -> tuple[Array, Array]:
    x = tensor("x", x, FLOATS + INDICES)
    lines = _lines(x, axis)
    index_dtype = _index_dtype(dtype, length=lines[1])
    shape = (x.size,) if axis is None else x.shape
    values, indices = np.empty(shape, x.dtype), np.empty(shape, np.int64)
    if x.size:
        launch("cumulative", f"scan_{x.dtype.name}", x, values, indices, *lines, is_max)
    return values, indices.astype(index_dtype, copy=False)


def _backward(grad_out: Array, x: Array, axis: int | None, dtype: DTypeLike, is_max: bool) -> Array:
    x = tensor("x", x, FLOATS)
    lines = _lines(x, axis)
    _index_dtype(dtype, length=lines[1])
    values, indices = _forward(x, axis, "int64", is_max)
    grad_out = upstream_gradient(grad_out, values)
    grad = np.zeros_like(x)
    if x.size:
        launch("cumulative", f"scan_grad_{x.dtype.name}", grad_out, indices, grad, *lines)
    return grad


def _lines(x: Array, axis: int | None) -> tuple[int, int, int]:
    """The sizes before, along and after the axis."""
    if axis is None:
        return 1, x.size, 1
    shape, axis = x.shape or (1,), axis_of(x, axis)
    return math.prod(shape[:axis]), shape[axis], math.prod(shape[axis + 1 :])


def _index_dtype(dtype: DTypeLike | None, length: int) -> str:
    try:
        name = np.dtype(dtype).name
    except TypeError:
        name = "not a dtype"
    if name not in INDICES:
        raise ValueError(f"dtype must be int32 or int64, not {dtype!r}")
    if length - 1 > np.iinfo(name).max:
        raise ValueError(f"an axis of length {length} needs dtype='int64'")
    return name
