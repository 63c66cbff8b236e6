"""Reductions and scans along axes, as array code."""

import math

import numpy as np

from ..core.complex_tensor import is_complex
from ..core.norms import p_norm
from ..core.tensor import Axes, Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula


@formula
def sum(m: Toolbox, x: Tensor, axis: Axes, dtype: str | None, keepdim: bool) -> Tensor:
    return m.cast(x, dtype).sum(axis, keepdim)


@formula
def mean(m: Toolbox, x: Tensor, axis: Axes, keepdim: bool) -> Tensor:
    return x.mean(axis, keepdim)


@formula
def mean_as(m: Toolbox, x: Tensor, axis: Axes, keepdim: bool, dtype: str | None) -> Tensor:
    return m.cast(x, dtype).mean(axis, keepdim)


@formula
def var(m: Toolbox, x: Tensor, axis: Axes, unbiased: bool, keepdim: bool) -> Tensor:
    return corrected_var(m, x, axis, int(unbiased), keepdim)


@formula
def corrected_var(m: Toolbox, x: Tensor, axis: Axes, correction: float, keepdim: bool) -> Tensor:
    centred = x - x.mean(axis, keepdims=True)
    return (centred**2).sum(axis, keepdim) / (x.count(axis) - correction)


@formula
def std(m: Toolbox, x: Tensor, axis: Axes, unbiased: bool, keepdim: bool) -> Tensor:
    return m.sqrt(var(m, x, axis, unbiased, keepdim))


@formula
def prod(m: Toolbox, x: Tensor, axis: Axes, keepdim: bool, dtype: str | None) -> Tensor:
    x = m.cast(x, dtype)
    if not is_complex(x):
        return x.prod(axis, keepdim)
    axes = x.axes(axis)
    shape = [1 if at in axes else n for at, n in enumerate(x.shape) if keepdim or at not in axes]
    moved = _divided_out_again(m, x).moveaxis(axes, range(-len(axes), 0))
    line = moved.reshape((math.prod(shape), x.count(axes)))
    while (length := line.shape[-1]) != 1:
        even = m.pad(line, [(0, length % 2 if length else 2)], 1)
        line = even[:, ::2] * even[:, 1::2]
    return _in_any_order(line).reshape(shape)


def _divided_out_again(m: Toolbox, factors: Tensor) -> Tensor:
    """Most backward passes divide a product by each factor, which rounds."""
    one = m.tensor(1.0).computed()
    for _ in range(2 * m.is_backward):
        factors = factors * (m.complex(one, one - 1) if is_complex(factors) else one)
    return factors


def _in_any_order(product: Tensor) -> Tensor:
    """The order of complex factors decides which part takes the error. A quotient allows both."""
    return product / (1 + 0j) if is_complex(product) else product


@formula
def cumsum(m: Toolbox, x: Tensor, axis: int | None, dtype: str | None) -> Tensor:
    x = m.cast(x, dtype)
    return x.reshape(-1).cumsum() if axis is None else x.cumsum(axis)


@formula
def cumprod(m: Toolbox, x: Tensor, dim: int | None) -> Tensor:
    """By doubling, so that a long line takes few steps; each factor still rounds once."""
    is_flat = dim is None or x.ndim == 0
    line, step = x.reshape(-1) if is_flat else x.moveaxis(dim or 0, -1), 1
    line = _divided_out_again(m, line)
    while step < line.shape[-1]:
        line = line * m.pad(line[..., :-step], [(0, 0)] * (line.ndim - 1) + [(step, 0)], 1)
        step *= 2
    return _in_any_order(line if is_flat else line.moveaxis(-1, dim or 0))


@formula
def cumprod_as(m: Toolbox, x: Tensor, dim: int | None, dtype: str | None) -> Tensor:
    return cumprod(m, m.cast(x, dtype), dim)


@formula
def cosine_similarity(m: Toolbox, x1: Tensor, x2: Tensor, axis: int, eps: float) -> PartlyPromised:
    """Frameworks differ in whether eps bounds each norm or their product."""
    one, other = (m.sqrt((x**2).sum(axis)) for x in (x1, x2))
    is_clamped = np.min([one.rough, other.rough, one.rough * other.rough], axis=0) < 2 * eps
    is_zero = (one.rough * other.rough == 0) & (not m.is_backward)
    # Beside a norm of 1 the two ways are one.
    is_eps = (other.rough == 1) & (one.rough < eps / 2) & (eps < 1) & (not m.is_backward)
    cosine = (x1 * x2).sum(axis) / m.where(is_clamped, m.where(is_eps, eps, 1), one * other)
    return m.unless(is_clamped & ~is_zero & ~is_eps, cosine)


@formula
def norm(m: Toolbox, x: Tensor, p: float | str | None, axis: Axes, keepdim: bool) -> Tensor:
    if isinstance(axis, list | tuple) and len(axis) > 1 and p not in (None, "fro"):
        raise ValueError("of the norms of a matrix, only Frobenius's is known here")
    order = 2 if p in (None, "fro") else float(str(p))
    if order < 1:
        raise ValueError(f"a norm needs p >= 1, not {p}")
    return p_norm(m, x, order, axis, keepdim)


@formula
def norm_as(
    m: Toolbox, x: Tensor, dtype: str | None, p: float | str | None, axis: Axes, keepdim: bool
) -> Tensor:
    return norm(m, m.cast(x, dtype), p, axis, keepdim)
