"""Generators that follow the make-up of floats, and one that pairs two arguments."""

from dataclasses import replace

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .draw import Draw, Source, generator, power
from .numbers import nudged, pairs


@generator
def binades(draw: Draw) -> Array:
    """Powers of two, of both signs, evenly over the dtype's normal range."""
    info = dtypes.finfo(draw.dtype)
    return np.asarray(power(2, np.floor(draw.spread(info.minexp, info.maxexp))) * draw.signs())


@generator
def crossed(draw: Draw, other: Array, source: Source) -> Array:
    """Each value of a generator beside each value of another argument, as far as there is room."""
    drawn = source(draw).reshape(-1)
    # By their bits, so that the two zeros and the two signs of NaN stay apart.
    pool = drawn[np.unique(_bits(drawn), return_index=True)[1]]
    bits = _bits(np.broadcast_to(other, draw.shape).reshape(-1))
    order = np.argsort(bits, kind="stable")
    values = np.empty_like(drawn)
    values[order] = np.resize(pool, drawn.size)
    return values.reshape(draw.shape)


def _bits(values: Array) -> Array:
    return np.ascontiguousarray(values).view(f"V{values.itemsize}")


@generator
def beside(draw: Draw, other: Array) -> Array:
    """Another argument's values, and the representable numbers next to them."""
    if draw.dtype == "bool":
        return draw.signs()
    own = dtypes.cast(np.resize(other, draw.shape), draw.dtype)
    return pairs(draw, _neighbours(own.real), _neighbours(own.imag))


def _neighbours(values: Array) -> Source:
    return lambda draw: nudged(draw, lambda _: values)


@generator
def nonzero(draw: Draw, source: Source) -> Array:
    """Another generator's values, with 1 in place of 0: for divisors."""
    values = source(draw)
    return np.where(values == 0, np.ones_like(values), values)


@generator
def narrower(draw: Draw, source: Source) -> Array:
    """Another generator's values in the next narrower dtype, which has to be promoted."""
    return source(replace(draw, dtype=dtypes.NARROWER.get(draw.dtype, draw.dtype)))
