"""sum. The half types are added in float32, and rounded once."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import DTypeLike

from .arguments import Array, accumulator, axis_of, flag, floats_as, name_of, upstream_gradient
from .kernels import launch

Axes = int | Sequence[int] | None

# How many terms one task adds, along a row and down columns. The pieces are then added in turn.
_ROW_PIECE, _COLUMN_PIECE = 1 << 16, 128


def sum(
    x: Array,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    keepdim: bool = False,
    name: str | None = None,
) -> Array:
    """The sum along the axes; along all of them for None."""
    x = floats_as(x, dtype)
    axes, sums = _axes(x, axis), x
    shape = _reduced_shape(x, axes, flag("keepdim", keepdim))
    while axes:  # each run of neighbouring axes is one length
        last = first = axes.pop()
        while first - 1 in axes:
            first = axes.pop()
        before, after = sums.shape[:first], sums.shape[last + 1 :]
        lengths = (math.prod(part) for part in (before, sums.shape[first : last + 1], after))
        sums = wide_sums(sums.reshape(*lengths)).reshape(before + after)
    with np.errstate(over="ignore"):
        return sums.astype(x.dtype).reshape(shape)


def sum_grad(
    grad_out: Array,
    x: Array,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    keepdim: bool = False,
    name: str | None = None,
) -> Array:
    """A read-only view that repeats a copy of `grad_out`: there is nothing to compute."""
    cast = floats_as(x, dtype)
    axes = _axes(cast, axis)
    grad_out = upstream_gradient(grad_out, cast, _reduced_shape(cast, axes, keepdim))
    return np.broadcast_to(grad_out.astype(x.dtype).reshape(_reduced_shape(x, axes, True)), x.shape)


def wide_sums(terms: Array) -> Array:
    """Along the middle one of three axes, in the accumulator's type."""
    outer, length, width = terms.shape
    if not terms.size:
        return np.zeros((outer, width), accumulator(terms))
    piece = _ROW_PIECE if width == 1 else _COLUMN_PIECE
    sums = np.empty((outer, -(-length // piece), width), accumulator(terms))
    launch("rows", f"sum_{name_of(terms.dtype)}", terms, sums, outer, length, width, piece)
    return sums[:, 0] if length <= piece else wide_sums(sums)


def _axes(x: Array, axis: Axes) -> list[int]:
    listed = range(x.ndim) if axis is None else axis if isinstance(axis, list | tuple) else [axis]
    axes = sorted(axis_of(x, one) for one in listed)
    if len(set(axes)) < len(axes):
        raise ValueError(f"axis names one axis twice: {axis}")
    return axes if x.ndim else []


def _reduced_shape(x: Array, axes: list[int], keepdim: bool) -> list[int]:
    return [1 if at in axes else n for at, n in enumerate(x.shape) if keepdim or at not in axes]
