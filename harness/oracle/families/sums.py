"""Sums along axes: of exponentials, of trapezoids, of what is not NaN, and of what is not zero."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..arrays import Axes, conditioned, exact, lines, mapped, signs_or_limits, with_limits
from ..numbers import Conditioned, Number, Numbers


def logcumsumexp(
    m: Numbers, x: Array, axis: int | None, exclusive: bool, reverse: bool, dtype: str | None
) -> Conditioned:
    items = dtypes.widen(dtypes.cast(x, dtype or "float64")).reshape(-1)
    values, sizes = np.empty(x.size, object), np.empty(x.size, object)
    for places in _scan_orders(x, axis, reverse):
        running = [(-math.inf, 0), *_log_sums(m, items[places].tolist())]
        for place, pair in zip(places, running[:-1] if exclusive else running[1:], strict=True):
            values[place], sizes[place] = pair
    shape = (x.size,) if axis is None else x.shape
    return conditioned(m, values.reshape(shape), sizes.reshape(shape))


def logcumsumexp_grad(m: Numbers, grad_out: Array, x: Array, **options: Any) -> Any:
    if not np.isfinite(x).all():
        return np.full(x.shape, m.FREE, object)
    items, weights = exact(m, x).reshape(-1), grad_out.reshape(-1).tolist()
    results = logcumsumexp(m, x, **options).values.reshape(-1)
    values, sizes = np.zeros(x.size, object), np.zeros(x.size, object)
    for places in _scan_orders(x, options["axis"], options["reverse"]):
        # Sums over the later outputs, of g exp(-result), its size, and that times |result|.
        total = mass = reach = m.real(0)
        pairs = zip(places, places[options["exclusive"] :], strict=False)
        for place, later in reversed(list(pairs)):
            term = weights[later] * m.exp(-results[later])
            total, mass, reach = total + term, mass + abs(term), reach + abs(term * results[later])
            values[place] = total * (growth := m.exp(items[place]))
            # A backward pass reads the rounded result, and exp magnifies that rounding.
            sizes[place] = growth * (mass * (1 + abs(items[place])) + reach)
    from_axis_on = len(x.shape[options["axis"] :])
    return conditioned(m, values.reshape(x.shape), sizes.reshape(x.shape), from_axis_on)


def _scan_orders(x: Array, axis: int | None, reverse: bool) -> list[Array]:
    """The flat indices of each line, in the order of the scan."""
    places = lines(np.arange(x.size).reshape(x.shape), axis)
    return [places[line][:: -1 if reverse else 1] for line in np.ndindex(places.shape[:-1])]


def _log_sums(m: Numbers, items: list[float]) -> Iterator[tuple[Number, Number]]:
    """Each prefix's value, and the mean of its |x| weighted by exp(x)."""
    top, rest, mass = -math.inf, m.real(0), m.real(0)  # the sum is exp(top) (1 + rest)
    for item in items:
        if not (math.isfinite(item) and math.isfinite(top)):
            if item != item or item > top:
                top, mass = item, abs(item)
        elif item > top:
            share = m.exp(m.real(top) - item)
            top, rest, mass = item, (1 + rest) * share, mass * share + abs(item)
        else:
            share = m.exp(m.real(item) - top)
            rest, mass = rest + share, mass + share * abs(item)
        yield (top + m.log1p(rest), mass / (1 + rest)) if math.isfinite(top) else (top, 0)


def trapezoid(m: Numbers, y: Array, x: Array | None, dx: float | None, axis: int) -> Conditioned:
    return _integral(m, y, x, dx, axis, lambda strips: strips.sum(axis=-1))


def cumulative_trapezoid(
    m: Numbers, y: Array, x: Array | None, dx: float | None, axis: int
) -> Conditioned:
    return _integral(m, y, x, dx, axis, lambda strips: np.moveaxis(strips.cumsum(-1), -1, axis))


def _integral(
    m: Numbers, y: Array, x: Array | None, dx: float | None, axis: int, add: Callable[[Array], Any]
) -> Conditioned:
    heights = np.moveaxis(y, axis, -1)
    if x is None and (dx is None or 0 <= dx < math.inf):
        rough = np.array([1.0 if dx is None else dx])
        widths = exact(m, rough)
    elif x is not None and dx is None and x.shape in (y.shape, heights.shape[-1:]):
        if not np.isfinite(x).all():
            raise ValueError("needs finite sample points")
        nodes = x if x.ndim == 1 else np.moveaxis(x, axis, -1)
        rough, widths = np.diff(nodes), np.diff(exact(m, nodes))
    else:
        raise ValueError("needs an x that fits y, or a dx that is not negative, and not both")

    def area(heights: Array, widths: Array) -> Any:
        return add((heights[..., 1:] + heights[..., :-1]) * widths / 2)

    limits = area(signs_or_limits(heights), np.sign(rough))
    values = with_limits(area(exact(m, heights), widths), limits)
    return conditioned(m, values, area(exact(m, np.abs(heights)), np.abs(widths)))


def nanmean(m: Numbers, x: Array, axis: Axes, keepdim: bool) -> Conditioned:
    items = lines(x, axis, keepdim)
    counts = (items == items).sum(axis=-1)

    def mean(terms: Array) -> Array:
        return mapped(lambda total, n: total / n if n else math.nan, terms.sum(axis=-1), counts)

    values = with_limits(mean(exact(m, items)), np.nansum(signs_or_limits(items), axis=-1))
    return conditioned(m, values, mean(exact(m, np.abs(items))))


def nanmean_grad(m: Numbers, grad_out: Array, x: Array, axis: Axes, keepdim: bool) -> Array:
    places = lines(np.arange(x.size).reshape(x.shape), axis, keepdim)
    gradient = np.zeros(x.size, object)
    for line in np.ndindex(grad_out.shape):
        kept = places[line][~np.isnan(x.flat[places[line]])]
        if kept.size:
            gradient[kept] = m.real(grad_out[line]) / kept.size
        else:
            gradient[places[line]] = m.FREE
    return gradient.reshape(x.shape)


def count_nonzero(m: Numbers, x: Array, axis: Axes, keepdim: bool) -> Array:
    items = lines(x, axis, keepdim)
    counts = [sum(v != 0 for v in items[line].tolist()) for line in np.ndindex(items.shape[:-1])]
    return np.reshape(counts, items.shape[:-1])
