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
def every_value(draw: Draw) -> Array:
    """Each value of a dtype of at most 16 bits, as far as there is room."""
    if dtypes.numpy_dtype(draw.dtype).itemsize > 2:
        raise ValueError(f"every_value() is for dtypes of up to 16 bits, and not {draw.dtype}")
    return draw.cover(dtypes.all_values(draw.dtype))


@generator
def finite(draw: Draw, source: Source) -> Array:
    """Another generator's values, with 0 in place of NaN and the infinities."""
    return np.asarray(np.nan_to_num(dtypes.widen(source(draw)), posinf=0, neginf=0))


@generator
def ties(draw: Draw, dtype: str) -> Array:
    """Halfway between neighbours of another dtype, subnormals too, and just past its largest."""
    if dtype not in dtypes.NARROW_FLOATS:
        steps = np.floor(draw.spread(-300, 300)) + 0.5
        return np.asarray(1 + steps * dtypes.finfo(dtype).eps if dtype in dtypes.FLOATS else steps)
    sizes = np.unique(np.abs(dtypes.all_values(dtype)))
    sizes = sizes[np.isfinite(sizes)]
    halfway = sizes + dtypes.ulp(sizes, dtype) / 2
    ends = draw.cover(np.concatenate([halfway[:3], halfway[-3:]]))
    return np.where(draw.spread(0, 1) < 0.1, ends, draw.cover(halfway)) * draw.signs()


@generator
def by_block(draw: Draw, length: int, source: Source) -> Array:
    """One value of another generator for each run of `length` along the last axis."""
    *lines, width = draw.shape
    values = source(draw.reshaped(*lines, -(-width // length)))
    return np.repeat(values, length, -1)[..., :width]


@generator
def by_scale(draw: Draw, scales: Array, source: Source) -> Array:
    """Another generator's values, each block of a line times its entry of another argument."""
    lines = np.atleast_1d(scales)
    blocks = np.arange(draw.shape[-1]) * lines.shape[-1] // max(draw.shape[-1], 1)
    return np.asarray(dtypes.widen(source(draw)) * lines[..., blocks])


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
