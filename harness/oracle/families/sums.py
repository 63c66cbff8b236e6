"""Sums along axes: of exponentials, of trapezoids, of what is not NaN, and of what is not zero."""

import math

import numpy as np

from ...dtypes import Array
from ..arrays import lines
from ..core.tensor import Axes, Tensor
from ..core.toolbox import Toolbox, formula
from ..numbers import Numbers


@formula
def logcumsumexp(
    m: Toolbox, x: Tensor, axis: int | None, exclusive: bool, reverse: bool, dtype: str | None
) -> Tensor:
    x, order = m.cast(x, dtype), slice(None, None, -1 if reverse else 1)
    if axis is None or not x.ndim:
        flat = logcumsumexp(m, x.reshape(-1), 0, exclusive, reverse, None)
        return flat if axis is None else flat.reshape(())
    sums = m.logcumsumexp(x.moveaxis(axis, -1)[..., order])
    if exclusive:
        sums = m.pad(sums, [(1, 0)], -math.inf)[..., :-1]
    return sums[..., order].moveaxis(-1, axis)


@formula
def trapezoid(m: Toolbox, y: Tensor, x: Tensor | None, dx: float | None, axis: int) -> Tensor:
    return _strips(y, x, dx, axis).sum(-1)


@formula
def cumulative_trapezoid(
    m: Toolbox, y: Tensor, x: Tensor | None, dx: float | None, axis: int
) -> Tensor:
    return _strips(y, x, dx, axis).cumsum().moveaxis(-1, axis)


def _strips(y: Tensor, x: Tensor | None, dx: float | None, axis: int) -> Tensor:
    heights = y.moveaxis(axis, -1)
    widths: Tensor | float
    if x is None and (dx is None or math.isfinite(dx)):
        widths = 1.0 if dx is None else dx
    elif x is not None and dx is None and x.ndim in (1, y.ndim):
        if not np.isfinite(x.rough).all():
            raise ValueError("needs finite sample points")
        nodes = x if x.ndim == 1 else x.moveaxis(axis, -1)
        widths = nodes[..., 1:] - nodes[..., :-1]
        lengths = zip(widths.shape[::-1], heights[..., 1:].shape[::-1], strict=False)
        if any(own not in (1, due) for own, due in lengths):
            raise ValueError("needs an x whose steps fit y")
    else:
        raise ValueError("needs an x that fits y, or a finite dx, and not both")
    return (heights[..., 1:] + heights[..., :-1]) * widths * 0.5


@formula
def nanmean(m: Toolbox, x: Tensor, axis: Axes, keepdim: bool) -> Tensor:
    present = ~np.isnan(x.rough)
    is_all_nan = ~present.any(x.axes(axis), keepdims=True)
    total = m.where(present | is_all_nan, x, 0).sum(axis, keepdim)
    return total / m.tensor(present.sum(x.axes(axis), keepdims=keepdim))


def count_nonzero(m: Numbers, x: Array, axis: Axes, keepdim: bool) -> Array:
    items = lines(x, axis, keepdim)
    counts = [sum(v != 0 for v in items[line].tolist()) for line in np.ndindex(items.shape[:-1])]
    return np.reshape(counts, items.shape[:-1])
