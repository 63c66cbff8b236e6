"""Histograms of points in several dimensions."""

import itertools
from collections.abc import Sequence

import numpy as np

from ...dtypes import Array
from ..core.graph import error_of
from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula

_Edges = tuple[Tensor, Array]
"""Along one dimension, and how far from its true place a right kernel may have put each."""


@formula
def histogramdd(
    m: Toolbox,
    x: Tensor,
    bins: int | Sequence[int],
    ranges: Sequence[float] | None,
    density: bool,
    weights: Tensor | None,
) -> tuple[PartlyPromised, PartlyPromised]:
    width = x.shape[-1]
    counts = [bins] * width if isinstance(bins, int) else list(bins)
    if x.ndim < 2 or len(counts) != width or min(counts) < 1:
        raise ValueError(f"needs points in rows, and {width} counts of bins from 1 on")
    points = x.rough.reshape(-1, width)
    ends = np.reshape(ranges, (width, 2)).tolist() if ranges else list(map(_extent, points.T))
    is_void = not np.isfinite(ends).all()
    edges = [_even_edges(m, end, count) for end, count in zip(ends, counts, strict=True)]
    histogram = _histogram(m, points, edges, density, weights)
    joined = m.stack([one[at] for one, _ in edges for at in range(one.size)])
    return m.unless(histogram.is_free | is_void, histogram.tensor), m.unless(is_void, joined)


@formula
def histogramdd_by_edges(
    m: Toolbox, x: Tensor, first: Tensor, second: Tensor, density: bool, weights: Tensor | None
) -> PartlyPromised:
    edges = [(one, np.zeros(one.shape)) for one in (first, second)]
    histogram = _histogram(m, x.rough.reshape(-1, 2), edges, density, weights)
    is_void = not all((np.diff(one.rough) > 0).all() for one in (first, second))
    return m.unless(histogram.is_free | is_void, histogram.tensor)


def _extent(values: Array) -> tuple[float, float]:
    return (float(values.min()), float(values.max())) if values.size else (0.0, 1.0)


def _even_edges(m: Toolbox, ends: Sequence[float], count: int) -> _Edges:
    """A range of no width is widened to 1."""
    low, high = ends
    first, last = m.tensor(low), m.tensor(high)
    if low == high:
        first, last = first - 0.5, last + 0.5
    places = np.arange(count + 1)
    edges = m.where(places == count, last, first + (last - first) / count * places)
    # A kernel may count from either end.
    edges = edges.give_or_take(error_of(last - (last - first) / count * places[::-1]))
    is_short = edges.rough.astype(np.float16) == edges.rough
    is_certain = is_short.all() | ((places % count == 0) & (low != high))
    return edges, np.where(is_certain, 0, error_of(edges))


def _histogram(
    m: Toolbox, points: Array, edges: list[_Edges], density: bool, weights: Tensor | None
) -> PartlyPromised:
    shape = [one.size + 1 for one, _ in edges]  # with a bin for what lies beyond each end
    inside = (slice(1, -1),) * len(edges)
    choices = [
        [_bins_of(values, one.rough + side * slack) for side in (0, -1, 1)]
        for values, (one, slack) in zip(points.T, edges, strict=True)
    ]
    places = tuple(one[0] for one in choices)
    is_unsure = np.any([one[1] != one[2] for one in choices], axis=0)
    is_free = np.zeros(shape, bool)
    for corner in itertools.product(*(one[1:] for one in choices)):
        is_free[tuple(one[is_unsure] for one in corner)] = True
    if weights is None:
        counts = np.zeros(shape)
        np.add.at(counts, places, 1)
        totals = m.tensor(counts[inside])
    else:
        totals = weights.reshape(-1).scattered(shape, places)[inside]
    if density:
        is_free |= not totals.rough.any()
        totals = totals / totals.sum()
        for axis, (one, _) in enumerate(edges):
            totals = totals / (one[1:] - one[:-1]).reshape(-1, *[1] * (len(edges) - axis - 1))
    return m.unless(is_free[inside], totals)


def _bins_of(values: Array, edges: Array) -> Array:
    """A bin holds its left edge, and the last its right one too. NaN lies beyond them all."""
    return np.asarray(np.searchsorted(edges, values, "right") - (values == edges[-1]))
