"""Reductions and scans along axes, as array code."""

import math
from fractions import Fraction

import numpy as np

from ..core.tensor import Axes, Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula


@formula
def sum(m: Toolbox, x: Tensor, axis: Axes, dtype: str | None, keepdim: bool) -> Tensor:
    return m.cast(x, dtype).sum(axis, keepdim)


@formula
def mean(m: Toolbox, x: Tensor, axis: Axes, keepdim: bool) -> Tensor:
    return x.mean(axis, keepdim)


@formula
def var(m: Toolbox, x: Tensor, axis: Axes, unbiased: bool, keepdim: bool) -> Tensor:
    centred = x - x.mean(axis, keepdims=True)
    return (centred**2).sum(axis, keepdim) / (x.count(axis) - unbiased)


@formula
def std(m: Toolbox, x: Tensor, axis: Axes, unbiased: bool, keepdim: bool) -> Tensor:
    return m.sqrt(var(m, x, axis, unbiased, keepdim))


@formula
def prod(m: Toolbox, x: Tensor, axis: Axes, keepdim: bool, dtype: str | None) -> Tensor:
    return m.cast(x, dtype).prod(axis, keepdim)


@formula
def cumsum(m: Toolbox, x: Tensor, axis: int | None, dtype: str | None) -> Tensor:
    x = m.cast(x, dtype)
    return x.reshape(-1).cumsum() if axis is None else x.cumsum(axis)


@formula
def cumprod(m: Toolbox, x: Tensor, dim: int | None) -> Tensor:
    """By doubling, so that a long line takes few steps; each factor still rounds once."""
    is_flat = dim is None or x.ndim == 0
    line, step = x.reshape(-1) if is_flat else x.moveaxis(dim or 0, -1), 1
    for _ in range(2 * m.is_backward):  # most divide the products by a factor again
        line = line * m.tensor(1.0).computed()
    while step < line.shape[-1]:
        line = line * m.pad(line[..., :-step], [(0, 0)] * (line.ndim - 1) + [(step, 0)], 1)
        step *= 2
    return line if is_flat else line.moveaxis(-1, dim or 0)


@formula
def cosine_similarity(m: Toolbox, x1: Tensor, x2: Tensor, axis: int, eps: float) -> PartlyPromised:
    """Frameworks differ in whether eps bounds each norm or their product."""
    one, other = (m.sqrt((x**2).sum(axis)) for x in (x1, x2))
    is_clamped = np.min([one.rough, other.rough, one.rough * other.rough], axis=0) < 2 * eps
    is_zero = (one.rough * other.rough == 0) & (not m.is_backward)
    cosine = (x1 * x2).sum(axis) / m.where(is_clamped, 1, one * other)
    return m.unless(is_clamped & ~is_zero, cosine)


@formula
def norm(m: Toolbox, x: Tensor, p: float | str | None, axis: Axes, keepdim: bool) -> Tensor:
    if isinstance(axis, list | tuple) and len(axis) > 1 and p != "fro":
        raise ValueError("of the norms of a matrix, only p='fro' is known here")
    order = 2 if p in (None, "fro") else float(str(p))
    if order == math.inf:
        return abs(x).max(axis, keepdim)
    if order < 1:
        raise ValueError(f"a norm needs p >= 1, not {p}")
    powers = x**2 if order == 2 else abs(x) ** order
    return powers.sum(axis, keepdim) ** (1 / Fraction(order))
