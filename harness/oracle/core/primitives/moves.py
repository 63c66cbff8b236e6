"""Steps that put the same numbers in other places."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ....dtypes import Array
from ..graph import Node, Primitive, Rule, each, error_of, passed_on, plus
from ..masks import doubt_of


def moving(move: Callable[..., Any], gradient: Rule) -> Primitive:
    """Errors move as the values do."""
    return Primitive(
        lambda x, **options: move(x.value, **options),
        lambda out, x, **options: None if x.error is None else move(error_of(x), **options),
        each(gradient),
        is_exact=True,
    )


def _view(line: Array, shape: Sequence[int], strides: Sequence[int], offset: int) -> Array:
    start = np.ascontiguousarray(line)[offset:]
    return np.lib.stride_tricks.as_strided(start, shape, [one * line.itemsize for one in strides])


def places_of(size: int, shape: Sequence[int], strides: Sequence[int], offset: int) -> Array:
    """Where the elements of a view lie in its line."""
    return _view(np.arange(size), shape, strides, offset)


def dense_order(size: int, shape: Sequence[int], strides: Sequence[int]) -> list[int] | None:
    """The axes from the slowest on, if a view has each element of its line just once."""
    order, step = sorted(range(len(shape)), key=lambda at: -strides[at]), 1
    for at in (at for at in order[::-1] if shape[at] != 1):
        step = step * shape[at] if strides[at] == step else -1
    return order if step == size else None


def _into_a_line(
    g: Any, size: int, shape: Sequence[int], strides: Sequence[int], offset: int
) -> Any:
    if (order := dense_order(size, shape, strides)) is not None:
        return g.transpose(*order).reshape(-1)
    repeats = tuple(at for at, stride in enumerate(strides) if not stride and shape[at] > 1)
    g = g.sum(repeats, keepdims=True) if repeats else g
    return g.scattered([size], places_of(size, g.shape, strides, offset))


def _scatter(array: Any, whole: Array, index: Any) -> Array:
    if _may_repeat(index):
        np.add.at(whole, index, array)
    else:
        whole[index] = array if np.ndim(array) else array[()]
    return whole


def _may_repeat(index: Any) -> bool:
    items = index if isinstance(index, tuple) else (index,)
    return any(isinstance(item, np.ndarray | list) for item in items)


def _error_of_scattering(out: Node, x: Node, *, shape: Sequence[int], index: Any) -> Array | None:
    error = None if x.error is None else _scatter(x.error, np.zeros(shape), index)
    if _may_repeat(index) and (counts := _scatter(1, np.zeros(shape), index)).max(initial=0) > 1:
        mass = _scatter(x.magnitude, np.zeros(shape), index)
        return plus(x.model.of_sum(counts, counts) * mass, error)
    return error


def _error_of_selecting(out: Node, x: Node, y: Node, *, condition: Any) -> Array | None:
    in_doubt = doubt_of(condition)
    if x.error is None and y.error is None and in_doubt is None:
        return None
    error = np.where(condition, error_of(x), error_of(y))
    if in_doubt is None:
        return error
    of_the_other_side = np.abs(x.rough - y.rough) + np.where(condition, error_of(y), error_of(x))
    return np.where(in_doubt, np.maximum(error, of_the_other_side), error)


def _error_of_joining(out: Node, *parts: Node, axis: int) -> Array | None:
    is_exact = all(part.error is None for part in parts)
    return None if is_exact else np.concatenate(list(map(error_of, parts)), axis)


def _gradient_of_a_part(position: int) -> Rule:
    def rule(g: Any, out: Node, *parts: Node, axis: int) -> Any:
        start = sum(part.value.shape[axis] for part in itertools.islice(parts, position))
        own = slice(start, start + parts[position].shape[axis])
        return g[(slice(None),) * (axis % g.ndim) + (own,)]

    return rule


RESHAPE = moving(
    lambda array, shape: array.reshape(*shape), lambda g, out, x, shape: g.reshape(x.shape)
)
MOVE_AXES = moving(
    np.moveaxis, lambda g, out, x, source, destination: g.moveaxis(destination, source)
)
BROADCAST = moving(np.broadcast_to, passed_on)
VIEW = moving(_view, lambda g, out, x, **place: _into_a_line(g, x.shape[0], **place))
"""Of a line, by a shape, strides in elements and an offset."""
GATHER = moving(
    lambda array, index: array[index], lambda g, out, x, index: g.scattered(x.shape, index)
)
SCATTER = Primitive(
    lambda x, shape, index: _scatter(x.value, x.graph.system.array(np.zeros(shape)), index),
    _error_of_scattering,
    each(lambda g, out, x, shape, index: g[index]),
)
CONCATENATE = Primitive(
    lambda *parts, axis: np.concatenate([part.value for part in parts], axis),
    _error_of_joining,
    _gradient_of_a_part,
    is_exact=True,
)
SELECT: Primitive = Primitive(
    lambda x, y, condition: np.where(condition, x.value, y.value),
    _error_of_selecting,
    each(
        lambda g, out, x, y, condition: SELECT(g, g.lift(0), condition=condition),
        lambda g, out, x, y, condition: SELECT(g.lift(0), g, condition=condition),
    ),
    is_exact=True,
)
