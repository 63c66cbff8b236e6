"""Generators of what neural networks hand to their kernels."""

import math
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .call import repeated
from .draw import Draw, Source, generator


@generator
def normal(draw: Draw, mean: float = 0, deviation: float = 1) -> Array:
    """A bell curve."""
    return np.asarray(mean + deviation * draw.rng.standard_normal(draw.shape))


@generator
def heavy_tailed(draw: Draw) -> Array:
    """Student's t with 3 degrees of freedom, cut off at 100."""
    return np.asarray(draw.rng.standard_t(3, draw.shape)).clip(-100, 100)


@generator
def by_line(draw: Draw, source: Source) -> Array:
    """One value of another generator for each line along the last axis."""
    return source(draw.reshaped(*draw.shape[:-1], *[1] * bool(draw.shape)))


@generator
def by_axis(draw: Draw, axis: int, source: Source) -> Array:
    """One value of another generator for each position along an axis, such as each channel."""
    along = axis % max(len(draw.shape), 1)
    return source(draw.reshaped(*(n if at == along else 1 for at, n in enumerate(draw.shape))))


@generator
def plus(draw: Draw, one: Source, other: Source) -> Array:
    """The sum of two generators' values."""
    return np.asarray(dtypes.widen(one(draw)) + dtypes.widen(other(draw)))


@generator
def masked(draw: Draw, source: Source, value: float) -> Array:
    """Another generator's lines with `value` at the start, at the end or here and there, in none
    to all but one of the places. A shape of one line masks its start."""
    length, lines = (draw.shape or (1,))[-1], math.prod(draw.shape[:-1])
    hidden = np.arange(length) < draw.reshaped(lines, 1).spread(0, length).astype(int)
    hidden[1::3] = hidden[1::3, ::-1]
    hidden[2::3] = draw.rng.permuted(hidden[2::3], axis=1)
    return np.where(hidden.reshape(draw.shape), value, dtypes.widen(source(draw)))


@generator
def some_lines(draw: Draw, source: Source, rare: Source) -> Array:
    """The first generator's lines, with every third replaced by one of the second's."""
    lines = np.arange(math.prod(draw.shape[:-1])).reshape(*draw.shape[:-1], 1)
    return np.where(lines % 3 == 1, rare(draw), source(draw)).reshape(draw.shape)


@generator
def boolean(draw: Draw, source: Source) -> Array:
    """True where another generator's value is above 0: a mask of dtype bool, in any cell."""
    return np.asarray(dtypes.widen(source(draw)) > 0)


@generator
def classes(draw: Draw, scores: Array) -> Array:
    """Labels for the last axis of another argument, the first and last class among them. None
    names a class whose score is -inf."""
    count = scores.shape[-1]
    labels = draw.cover(np.linspace(0, count - 1, max(draw.size, 2)).round().astype(int))
    is_hidden = np.take_along_axis(scores, labels[..., None], -1)[..., 0] == -np.inf
    return np.where(is_hidden, scores.argmax(-1), labels)


@generator
def tiled(draw: Draw, source: Source, period: int = 4093) -> Array:
    """Another generator's values, repeated: millions of them then make a short witness."""
    return repeated(source(replace(draw, shape=(min(period, draw.size),))), draw.shape)
