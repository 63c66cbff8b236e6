"""Operators that rank, count or tell apart the elements of a tensor, as array code."""

import itertools
import math
from typing import Any

import numpy as np

from ...dtypes import Array
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


def _plain(x: Any) -> Array:
    return np.asarray(getattr(x, "rough", x))


@formula
def topk(m: Toolbox, x: Any, k: Any, axis: Any, largest: Any, sorted: Any) -> Any:
    axis, scores = -1 if axis is None else axis, m.tensor(x)
    scores = scores if largest else m.where(np.isnan(scores.rough), -math.inf, -scores)
    picks = m.top_k(scores, k, output="indices", ordered=sorted, axis=axis)
    return m.moved(lambda a: np.take_along_axis(a, picks, axis), x), picks


def _any_place_of(m: Toolbox, x: Any, usual: Array, axis: int, keepdim: bool) -> tuple[Any, Array]:
    """The values at these places, and these or any other places that hold them."""

    def held(picks: Array) -> Array:
        return np.take_along_axis(_plain(x), picks.reshape(usual.shape) % x.shape[axis], axis)

    def is_right(picks: Array) -> Array:
        is_same = (held(picks) == held(usual)) | np.isnan(held(picks)) & np.isnan(held(usual))
        return np.asarray(is_same.reshape(picks.shape) & (picks >= 0) & (picks < x.shape[axis]))

    picks = m.given("indices", usual if keepdim else usual.squeeze(axis), is_right)
    values = m.moved(lambda a: np.take_along_axis(a, picks.reshape(usual.shape), axis), x)
    return values.reshape(picks.shape), picks


@formula
def kthvalue(m: Toolbox, x: Any, k: Any, axis: Any, keepdim: Any) -> Any:
    axis = -1 if axis is None else axis
    return _any_place_of(m, x, np.argsort(_plain(x), axis).take([k - 1], axis), axis, keepdim)


@formula
def mode(m: Toolbox, x: Any, axis: Any, keepdim: Any) -> Any:
    """Any of the commonest values will do."""
    lines = np.moveaxis(_plain(x), axis, -1)
    counts = np.moveaxis((lines[..., None] == lines[..., None, :]).sum(-1), -1, axis)
    _, picks = _any_place_of(m, counts, counts.argmax(axis, keepdims=True), axis, keepdim)
    kept = picks if keepdim else np.expand_dims(picks, axis)
    return m.moved(lambda a: np.take_along_axis(a, kept, axis), x).reshape(picks.shape), picks


def _with_ties_open(x: Tensor, axis: int) -> Tensor:
    """Equal elements may be ranked in any order, and so get one another's gradients."""
    order = np.argsort(x.rough, axis)
    ranked = np.take_along_axis(x.rough, order, axis)
    is_tied = np.zeros(x.shape, bool)
    below, above = np.diff(ranked, 1, axis, np.nan), np.diff(ranked, 1, axis, append=np.nan)
    np.put_along_axis(is_tied, order, (below == 0) | (above == 0), axis)
    return x.with_kinks(is_tied)


@formula
def median(m: Toolbox, x: Any, axis: Any, keepdim: Any) -> Any:
    lines, at = (x.reshape(x.size), 0) if axis is None else (x, axis)
    lines = _with_ties_open(lines, at)
    middle = [(lines.shape[at] - 1) // 2, lines.shape[at] // 2]
    picks = np.argsort(lines.rough, at).take(sorted(set(middle)), at)
    result = m.where(np.isnan(lines.rough).any(at), math.nan, m.gather(lines, picks, at).mean(at))
    return result.reshape(x.rough.sum(axis, keepdims=keepdim).shape)


@formula
def msort(m: Toolbox, x: Any) -> Any:
    return m.moved(
        lambda a: np.take_along_axis(a, np.argsort(_plain(x), 0, kind="stable"), 0),
        _with_ties_open(x, 0),
    )


def _grouped(
    m: Toolbox, x: Any, axis: int | None, is_consecutive: bool, to_front: Any = np.moveaxis
) -> tuple[Any, ...]:
    """The slices that differ, where each first stands, each slice's group, and their sizes."""
    x, axis = (x.reshape(x.size), 0) if axis is None else (x, axis)
    slices = to_front(_plain(x), axis, 0)
    keys = [tuple(one) for one in slices.reshape(len(slices), math.prod(slices.shape[1:])).tolist()]
    order = range(len(keys)) if is_consecutive else sorted(range(len(keys)), key=keys.__getitem__)
    groups = [list(members) for _, members in itertools.groupby(order, keys.__getitem__)]
    firsts, counts = (np.array(list(map(of, groups)), np.int64) for of in (min, len))
    inverse = np.empty(len(keys), np.int64)
    inverse[list(order)] = np.repeat(np.arange(len(groups)), counts)
    return m.moved(lambda a: a.take(firsts, axis), x), firsts, inverse, counts


@formula
def unique(m: Toolbox, x: Any, axis: Any) -> Any:
    """Any place of a value will do for its index. Slices are sorted by their elements, which are
    read with the axis either moved to the front or swapped with the first."""
    readings = [_grouped(m, x, axis, False, to_front) for to_front in (np.moveaxis, np.swapaxes)]

    def fits(places: Array, inverse: Array) -> Array:
        is_inside = (places >= 0) & (places < len(inverse))
        return np.asarray(is_inside & (inverse[places * is_inside] == np.arange(len(places))))

    def reading_of(places: Array) -> tuple[Any, ...]:
        return next((one for one in readings if fits(places, one[2]).all()), readings[0])

    index = m.given("index", readings[0][1], lambda places: fits(places, reading_of(places)[2]))
    values, _, inverse, counts = reading_of(index)
    return values, index, inverse, counts


@formula
def unique_consecutive(m: Toolbox, x: Any, axis: Any) -> Any:
    values, _, inverse, counts = _grouped(m, x, axis, is_consecutive=True)
    return values, inverse, counts


@formula
def amax(m: Toolbox, x: Any, axis: Any, keepdim: Any) -> Any:
    return m.tensor(x).max(axis, keepdim)


@formula
def amin(m: Toolbox, x: Any, axis: Any, keepdim: Any) -> Any:
    return m.tensor(x).min(axis, keepdim)


@formula
def all_true(m: Toolbox, x: Any, axis: Any, keepdim: Any) -> Any:
    return np.asarray((_plain(x) != 0).all(m.tensor(x).axes(axis), keepdims=keepdim))


@formula
def any_true(m: Toolbox, x: Any, axis: Any, keepdim: Any) -> Any:
    return np.asarray((_plain(x) != 0).any(m.tensor(x).axes(axis), keepdims=keepdim))


@formula
def argwhere(m: Toolbox, x: Any) -> Any:
    return np.indices(x.shape).reshape(x.ndim, x.size).T[_plain(x).ravel() != 0]


@formula
def equal_all(m: Toolbox, x: Any, y: Any) -> Any:
    return np.asarray((_plain(x) == _plain(y)).all())


@formula
def isclose(m: Toolbox, x: Any, y: Any, rtol: Any, atol: Any, equal_nan: Any) -> Any:
    is_same = (x.rough == y.rough) | equal_nan & np.isnan(x.rough) & np.isnan(y.rough)
    is_near = m.where(abs(x - y) <= atol + rtol * abs(y), 1, 0)
    is_finite = np.isfinite(x.rough) & np.isfinite(y.rough)
    in_doubt = is_near.error is not None and (is_near.error > 0) & is_finite & ~is_same
    return m.unless(in_doubt, m.tensor(is_same | is_finite & (is_near.rough > 0)))


@formula
def allclose(m: Toolbox, x: Any, y: Any, rtol: Any, atol: Any, equal_nan: Any) -> Any:
    each = isclose(m, x, y, rtol, atol, equal_nan)
    could_be = ((each.tensor.rough > 0) | each.is_free).all()
    return m.unless(could_be and each.is_free.any(), m.tensor(could_be))


@formula
def bucketize(m: Toolbox, x: Any, sorted_sequence: Any, right: Any) -> Any:
    edges, values = _plain(sorted_sequence), _plain(x)[..., None]
    return np.asarray((edges <= values if right else edges < values).sum(-1))


@formula
def bincount(m: Toolbox, x: Any, weights: Any, minlength: Any) -> Any:
    return m.tensor(weights).scattered([max(minlength, x.max(initial=-1) + 1)], x)


def _span(m: Toolbox, x: Tensor, low: float, high: float) -> tuple[Tensor, Tensor]:
    ends = (x.min(), x.max()) if low == high == 0 else (m.tensor(low), m.tensor(high))
    return ends[0], ends[1]


@formula
def histogram_bin_edges(m: Toolbox, x: Any, bins: Any, min: Any, max: Any) -> Any:
    low, high = _span(m, x, min, max)
    edges = low + (high - low) / bins * np.arange(bins + 1)
    slack = 4 * x.model.u * (low.magnitude + high.magnitude)
    return m.unless(not low.rough < high.rough, edges.give_or_take(slack))


@formula
def histogram(m: Toolbox, x: Any, bins: Any, min: Any, max: Any) -> Any:
    """The two bins beside an element that rounding could move are left open."""
    low, high = _span(m, x, min, max)
    inside = x.reshape(x.size)[((x.rough >= low.rough) & (x.rough <= high.rough)).ravel()]
    if not low.rough < high.rough:
        return m.unless(True, m.tensor(np.zeros(bins)))
    places = (inside - low) * bins / (high - low)
    slack = 8 * x.model.u * bins * (low.magnitude + high.magnitude) / (high.rough - low.rough)
    below, above = (
        np.floor(places.rough + way * slack).clip(0, bins - 1).astype(int) for way in (-1, 1)
    )
    is_open = np.isin(np.arange(bins), [below[below != above], above[below != above]])
    return m.unless(is_open, m.tensor(np.bincount(below, minlength=bins)))
