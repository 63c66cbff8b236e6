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


def quantile_by(m: Numbers, x: Array, q: Any, axis: Axes, interpolation: str) -> Array:
    items = lines(x, axis)
    spoilt = np.isnan(items).any(axis=-1, keepdims=True)
    return nanquantile_by(m, np.where(spoilt, math.nan, items), q, -1, interpolation)


def nanquantile_by(m: Numbers, x: Array, q: Any, axis: Axes, interpolation: str) -> Array:
    """For one q. Frameworks differ in which of two values is the nearer at a tie."""
    items = lines(x, axis)
    values = np.full(items.shape[:-1], math.nan, object)
    for line in np.ndindex(values.shape):
        if ranked := sorted(item for item in items[line].tolist() if item == item):
            rank = Fraction(float(q)) * (len(ranked) - 1)
            low, high, share = ranked[math.floor(rank)], ranked[math.ceil(rank)], 2 * (rank % 1)
            ways = {
                "lower": low,
                "higher": high,
                "nearest": m.one_of(low, high) if share == 1 else high if share > 1 else low,
                "midpoint": (m.real(low) + high) / 2 if math.isfinite(low + high) else m.FREE,
            }
            is_in_doubt = 0 < abs(share - round(share)) < 2 * rank * _RANK_ERROR
            values[line] = m.FREE if is_in_doubt else ways[interpolation]
    return values


def nanmedian(m: Numbers, x: Array, axis: Axes, keepdim: bool) -> Conditioned:
    return _quantiles(m, lines(x, axis, keepdim), 0.5, rounded_rank=False)


def lower_nanmedian(m: Numbers, x: Array, axis: int, keepdim: bool) -> tuple[Array, Array]:
    items = lines(x, axis, keepdim)
    values, places = np.full(items.shape[:-1], math.nan), np.full(items.shape[:-1], m.FREE, object)
    for line in np.ndindex(values.shape):
        if ranked := sorted(item for item in items[line].tolist() if item == item):
            values[line] = ranked[(len(ranked) - 1) // 2]
            places[line] = m.one_of(*np.flatnonzero(items[line] == values[line]).tolist())
    return values, places


def nanmedian_grad(m: Numbers, grad_out: Array, x: Array, axis: Axes, keepdim: bool) -> Array:
    return _to_the_middle(m, grad_out, x, axis, keepdim, most=2)


def lower_nanmedian_grad(m: Numbers, grad_out: Array, x: Array, axis: int, keepdim: bool) -> Array:
    return _to_the_middle(m, grad_out, x, axis, keepdim, most=1)


def _to_the_middle(
    m: Numbers, grad_out: Array, x: Array, axis: Axes, keepdim: bool, most: int
) -> Array:
    items, places = x.reshape(-1), lines(np.arange(x.size).reshape(x.shape), axis, keepdim)
    gradient = np.zeros(x.size, object)
    for line in np.ndindex(grad_out.shape):
        ranked = sorted((at for at in places[line] if not np.isnan(items[at])), key=items.item)
        middle = ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1][:most]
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
