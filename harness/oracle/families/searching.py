"""Extremes, their places, and sorted orders. All of them only select, and so are exact."""

import builtins
from typing import Any

import numpy as np

from ...dtypes import Array
from ..arrays import Axes, lines
from ..numbers import Numbers

_MOST_TIES_LISTED = 8


def _place_of_best(line: list[Any], pick: Any) -> int:
    """The first of equals. A NaN beats everything."""
    places = (at for at, item in enumerate(line) if item != item)
    first_nan = next(places, None)
    return line.index(pick(line)) if first_nan is None else first_nan


def _places(x: Array, axis: Axes, keepdim: bool, pick: Any) -> Array:
    table = lines(x, axis, keepdim)
    rows = table.reshape(-1, table.shape[-1]).tolist()
    return np.array([_place_of_best(row, pick) for row in rows], int).reshape(table.shape[:-1])


def _best(x: Array, axis: Axes, keepdim: bool, pick: Any) -> Array:
    places = _places(x, axis, keepdim, pick)[..., None]
    return np.take_along_axis(lines(x, axis, keepdim), places, -1)[..., 0]


def _to_the_best(m: Numbers, grad_out: Array, x: Array, axis: Axes, pick: Any) -> Array:
    """Ties may share it in any way, or get all of it each, as Paddle documents."""
    numbers = lines(np.arange(x.size).reshape(x.shape), axis)
    gradient, values = np.full(x.size, 0.0, object), x.reshape(-1)
    best, rows = _best(x, axis, False, pick).reshape(-1), numbers.reshape(-1, numbers.shape[-1])
    for row, value, weight in zip(rows, best, np.ravel(grad_out).tolist(), strict=True):
        tied = row[values[row] == value]
        if len(tied) == 1:
            gradient[tied] = weight
        else:
            share = m.share_of(weight, len(tied), or_all=True) if len(tied) else m.FREE
            gradient[tied if len(tied) else row] = share
    return gradient.reshape(x.shape)


def max(m: Numbers, x: Array, axis: Axes, keepdim: bool) -> Array:
    return _best(x, axis, keepdim, builtins.max)


def min(m: Numbers, x: Array, axis: Axes, keepdim: bool) -> Array:
    return _best(x, axis, keepdim, builtins.min)


def max_grad(m: Numbers, grad_out: Array, x: Array, axis: Axes, keepdim: bool) -> Array:
    return _to_the_best(m, grad_out, x, axis, builtins.max)


def min_grad(m: Numbers, grad_out: Array, x: Array, axis: Axes, keepdim: bool) -> Array:
    return _to_the_best(m, grad_out, x, axis, builtins.min)


def argmax(m: Numbers, x: Array, axis: int | None, keepdim: bool, dtype: str) -> Array:
    return _places(x, axis, keepdim, builtins.max)


def argmin(m: Numbers, x: Array, axis: int | None, keepdim: bool, dtype: str) -> Array:
    return _places(x, axis, keepdim, builtins.min)


def nonzero(m: Numbers, x: Array) -> Array:
    items = zip(np.ndindex(x.shape), x.reshape(-1).tolist(), strict=True)
    places = [place for place, item in items if item]
    return np.array(places, int).reshape(len(places), x.ndim)


def searchsorted(
    m: Numbers, sorted_sequence: Array, values: Array, out_int32: bool, right: bool
) -> Any:
    if not (sorted_sequence[..., :-1] <= sorted_sequence[..., 1:]).all():
        return np.full(values.shape, m.FREE, object)
    line = sorted_sequence if sorted_sequence.ndim == 1 else sorted_sequence[..., None, :]
    is_after = line > values[..., None] if right else line >= values[..., None]
    return np.asarray((~is_after).sum(axis=-1))


def search_unsorted(m: Numbers, sorted_sequence: Array, values: Array, side: str) -> Any:
    return searchsorted(m, np.sort(sorted_sequence), values, True, side == "right")


def _runs(line: list[Any], descending: bool) -> list[list[int]]:
    """The places in sorted order, with those of equal values together. NaN is the largest."""
    places: dict[Any, list[int]] = {}
    for place, item in enumerate(line):
        places.setdefault((1, 0) if item != item else (0, item), []).append(place)
    return [places[key] for key in sorted(places, reverse=descending)]


def _is_settled(run: list[int], line: list[Any], stable: bool) -> bool:
    """The standard leaves the order of the two zeros open, even in a stable sort."""
    return len(run) == 1 or (stable and len({repr(line[place]) for place in run}) == 1)


def _along(axis: int, change: Any, *arrays: Array) -> Array:
    """A function from lists to a list, applied to each line."""
    moved = [np.moveaxis(np.atleast_1d(array), axis, -1) for array in arrays]
    result = np.empty(moved[0].shape, object)
    for at in np.ndindex(result.shape[:-1]):
        result[at] = change(*(array[at].tolist() for array in moved))
    return np.moveaxis(result, -1, axis).reshape(arrays[0].shape)


def sort(m: Numbers, x: Array, axis: int, descending: bool, stable: bool) -> Array:
    def in_order(line: list[Any]) -> list[Any]:
        return [line[place] for run in _runs(line, descending) for place in run]

    return _along(axis, in_order, x).astype(x.dtype)


def argsort(m: Numbers, x: Array, axis: int, descending: bool, stable: bool) -> Array:
    def order(line: list[Any]) -> list[Any]:
        places: list[Any] = []
        for run in _runs(line, descending):
            is_short = len(run) <= _MOST_TIES_LISTED
            any_of_them = m.one_of(*run) if is_short else m.between(run[0], run[-1])
            places += run if _is_settled(run, line, stable) else [any_of_them] * len(run)
        return places

    return _along(axis, order, x)


def sort_grad(
    m: Numbers, grad_out: Array, x: Array, axis: int, descending: bool, stable: bool
) -> Array:
    def sent_back(line: list[Any], weights: list[float]) -> list[Any]:
        gradient: list[Any] = [0.0] * len(line)
        remaining = iter(weights)
        for run in _runs(line, descending):
            own = [next(remaining) for _ in run]
            any_of_them = m.between(builtins.min(own), builtins.max(own))
            for place in run:
                gradient[place] = own[0] if len(run) == 1 else any_of_them
        return gradient

    return _along(axis, sent_back, x, np.asarray(grad_out))
