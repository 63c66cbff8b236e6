"""Medians and quantiles: linear interpolation between the sorted values."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ...dtypes import Array
from ..arrays import Axes, conditioned, lines
from ..numbers import Conditioned, Number, Numbers

# How far, as a share of itself, a rank computed in float32 can be off.
_RANK_ERROR = Fraction(1, 2**20)


def quantile(m: Numbers, x: Array, q: Any, axis: Axes, keepdim: bool) -> Conditioned:
    items = lines(x, axis, keepdim)
    spoilt = np.isnan(items).any(axis=-1, keepdims=True)
    return _quantiles(m, np.where(spoilt, math.nan, items), q, rounded_rank=True)


def nanquantile(m: Numbers, x: Array, q: Any, axis: Axes, keepdim: bool) -> Conditioned:
    return _quantiles(m, lines(x, axis, keepdim), q, rounded_rank=True)


def nanmedian(m: Numbers, x: Array, axis: Axes, keepdim: bool) -> Conditioned:
    return _quantiles(m, lines(x, axis, keepdim), 0.5, rounded_rank=False)


def nanmedian_grad(m: Numbers, grad_out: Array, x: Array, axis: Axes, keepdim: bool) -> Array:
    items, places = x.reshape(-1), lines(np.arange(x.size).reshape(x.shape), axis, keepdim)
    gradient = np.zeros(x.size, object)
    for line in np.ndindex(grad_out.shape):
        ranked = sorted((at for at in places[line] if not np.isnan(items[at])), key=items.item)
        middle = ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1]
        tied = [at for at in ranked if items[middle[0]] <= items[at] <= items[middle[-1]]]
        if not middle:
            gradient[places[line]] = m.FREE
        elif len(tied) > len(middle):
            gradient[tied] = m.share_of(grad_out[line], len(tied))
        else:
            gradient[middle] = float(grad_out[line]) / len(middle)
    return gradient.reshape(x.shape)


def _quantiles(m: Numbers, items: Array, q: Any, rounded_rank: bool) -> Conditioned:
    shares = np.asarray(q, float)
    if shares.ndim > 1 or not ((shares >= 0) & (shares <= 1)).all():
        raise ValueError("needs q from 0 to 1, with at most one axis")
    shape = shares.shape + items.shape[:-1]
    values, sizes = np.empty(shape, object), np.empty(shape, object)
    for line in np.ndindex(items.shape[:-1]):
        ranked = sorted(item for item in items[line].tolist() if item == item)
        for at in np.ndindex(shares.shape):
            rank = Fraction(shares.item(at)) * (len(ranked) - 1)
            pair = _at_rank(m, ranked, rank, rounded_rank) if ranked else (math.nan, 0)
            values[at + line], sizes[at + line] = pair
    return conditioned(m, values, sizes)


def _at_rank(m: Numbers, ranked: list[float], rank: Fraction, rounded: bool) -> tuple[Any, Number]:
    low, high = ranked[math.floor(rank)], ranked[math.ceil(rank)]
    doubt = rank * _RANK_ERROR
    around = ranked[max(0, math.ceil(rank - doubt) - 1) : math.floor(rank + doubt) + 2]
    finite = [item for item in around if math.isfinite(item)]
    if finite != around and 0 < abs(rank - round(rank)) < doubt:
        return m.FREE, 0  # a rounding decides whether the infinity takes part
    if math.isinf(low) or math.isinf(high):
        return low + high, 0
    share = m.real(rank % 1)
    size = (1 - share) * abs(low) + share * abs(high)
    if rounded:
        size += m.real(rank) * (m.real(finite[-1]) - finite[0])
    return (1 - share) * low + share * high, size
