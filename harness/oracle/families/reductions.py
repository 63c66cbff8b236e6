"""Reductions and scans along axes, as array code."""

import math
from fractions import Fraction

from ..tensors.tensor import Axes, Tensor
from ..tensors.toolbox import Toolbox, formula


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
