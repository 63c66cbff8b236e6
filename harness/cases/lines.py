"""Generators of data to be reduced: each shapes the lines along the last axis."""

import math

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .draw import Draw, Source, generator
from .numbers import log


def _one_per_line(draw: Draw, low: float, high: float) -> Array:
    return log(draw.reshaped(*draw.shape[:-1], 1), low, high)


@generator
def line_scaled(draw: Draw, source: Source, low: float, high: float) -> Array:
    """Another generator's lines, each times its own factor from low to high."""
    return np.asarray(dtypes.widen(source(draw)) * _one_per_line(draw, low, high))


@generator
def line_shifted(draw: Draw, source: Source, low: float, high: float) -> Array:
    """Another generator's lines, each plus its own offset from low to high."""
    return np.asarray(dtypes.widen(source(draw)) + _one_per_line(draw, low, high))


@generator
def zero_sum(draw: Draw, source: Source, low: float, high: float) -> Array:
    """Another generator's lines, shifted until their means are as small as low to high."""
    values = dtypes.widen(source(draw))
    return np.asarray(values - values.mean(axis=-1, keepdims=True) + _one_per_line(draw, low, high))


@generator
def every_count(draw: Draw, source: Source, rare: Source) -> Array:
    """Line i has i values of the second generator, in random places: from none to all."""
    lines, length = math.prod(draw.shape[:-1]), draw.shape[-1]
    chosen = np.arange(length) < np.arange(lines)[:, None] % (length + 1)
    return np.where(draw.rng.permuted(chosen, axis=1).reshape(draw.shape), rare(draw), source(draw))


@generator
def clustered(draw: Draw, centre: Source, low: float, high: float) -> Array:
    """Lines that differ from one common line by a share of low to high."""
    common = dtypes.widen(centre(draw.reshaped(draw.shape[-1])))
    return np.asarray(common * (1 + draw.spread(-1, 1) * _one_per_line(draw, low, high)))


@generator
def lines_near(draw: Draw, other: Array, low: float, high: float) -> Array:
    """The lines of another argument, off by a share of low to high."""
    lines = np.resize(other, draw.shape)
    return np.asarray(lines * (1 + draw.spread(-1, 1) * _one_per_line(draw, low, high)))
