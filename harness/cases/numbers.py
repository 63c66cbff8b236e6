"""Generators of numbers. Each docstring is the generator's entry in docs/generators.md."""

import itertools
import math
from dataclasses import replace
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .draw import Draw, Source, generator, power


@generator
def uniform(draw: Draw, low: float, high: float) -> Array:
    """Evenly spread between the two ends."""
    return draw.spread(low, high)


@generator
def log(draw: Draw, low: float, high: float) -> Array:
    """Evenly spread over the exponents between two ends of the same sign."""
    if not (min(low, high) > 0 or max(low, high) < 0):
        raise ValueError("the two ends must have the same sign, and neither can be zero")
    exponents = draw.spread(math.log2(abs(low)), math.log2(abs(high)))
    return np.clip(np.copysign(power(2, exponents), low), min(low, high), max(low, high))


@generator
def integers(draw: Draw, low: int, high: int) -> Array:
    """Whole numbers, both ends included. A short range gives ties."""
    return np.asarray(np.floor(draw.spread(low, high + 1)))


@generator
def choice(draw: Draw, *values: Any) -> Array:
    """These values."""
    return draw.cover(np.array(values))


@generator
def special(draw: Draw) -> Array:
    """Zeros, infinities, NaN, ones and the extremes; for complex, every pair of them."""
    if draw.dtype == "bool":
        return draw.cover(np.array([False, True]))
    if draw.dtype in dtypes.INTEGERS:
        limits = dtypes.iinfo(draw.dtype)
        pool = [0, 1, 2, limits.max, limits.max - 1, limits.min, limits.min + 1]
        return draw.cover(np.array([*pool, max(-1, limits.min)], draw.dtype))
    info = dtypes.finfo(draw.dtype)
    sizes = np.array([0, 1, np.inf, np.nan, float(info.max), float(info.smallest_normal)])
    reals = np.concatenate([sizes, -sizes])
    if draw.dtype in dtypes.FLOATS:
        return draw.cover(reals)
    return draw.cover(np.array([complex(*pair) for pair in itertools.product(reals, repeat=2)]))


@generator
def anywhere(draw: Draw) -> Array:
    """The dtype's whole range, both signs, evenly over the exponents; no subnormals."""
    if dtypes.is_inexact(draw.dtype):
        info = dtypes.finfo(draw.dtype)
        return np.asarray(log(draw, float(info.smallest_normal), float(info.max)) * draw.signs())
    if draw.dtype == "bool":
        return draw.signs()
    limits = dtypes.iinfo(draw.dtype)
    held = dtypes.widen(dtypes.cast(0, draw.dtype)).dtype
    bits = draw.rng.integers(limits.min, limits.max, draw.shape, held, endpoint=True)
    return np.asarray(bits >> draw.rng.integers(0, limits.bits - 1, draw.shape, held))


@generator
def near(draw: Draw, *points: float) -> Array:
    """Both sides of each point, at distances that shrink from 1/2 to one ULP."""
    centres = draw.cover(np.array(points, float))
    closest = dtypes.ulp(np.where(centres == 0, 1.0, centres), draw.dtype)
    distances = closest * power(0.5 / closest, draw.spread(0, 1))
    return np.asarray(centres + distances * draw.signs())


@generator
def landmarks(draw: Draw, low: float, high: float) -> Array:
    """Where code switches method: halves up to 64, powers of 2 and of 10."""
    sizes = np.concatenate(
        [np.arange(129) / 2, power(2, np.arange(-64, 65)), power(10, np.arange(-20, 21))]
    )
    marks = np.unique(np.concatenate([sizes, -sizes[1:]]))  # one zero: a sort may keep either
    return draw.cover(marks[(marks >= low) & (marks <= high)])


@generator
def nudged(draw: Draw, source: Source, steps: int = 1) -> Array:
    """Another generator's values, each moved by up to `steps` representable numbers."""
    values = source(draw)
    moves = draw.rng.integers(-steps, steps + 1, values.shape)
    if draw.dtype in dtypes.INTEGERS:
        return np.asarray(values + moves.astype(values.dtype))
    wide = dtypes.widen(values)
    movable = np.isfinite(wide) & (wide != 0)
    return np.where(movable, wide + moves * dtypes.ulp(wide, draw.dtype), wide)


@generator
def signed(draw: Draw, source: Source) -> Array:
    """Another generator's values, with random signs."""
    return np.asarray(dtypes.widen(source(draw)) * draw.signs())


@generator
def whole(draw: Draw, source: Source, offset: float = 0) -> Array:
    """Another generator's values, rounded down to whole numbers, plus `offset`."""
    return np.asarray(np.floor(dtypes.widen(source(draw))) + offset)


@generator
def mix(draw: Draw, *sources: Source) -> Array:
    """Equal shares of several generators, in random positions."""
    picks = draw.cover(np.arange(draw.size) % len(sources))
    return np.asarray(np.choose(picks, [source(draw) for source in sources]))


@generator
def sprinkle(draw: Draw, source: Source, rare: Source, share: float = 0.1) -> Array:
    """The first generator's values, with a share (at least one) replaced by the second's."""
    replaced = draw.cover(np.arange(draw.size) < max(1, share * draw.size))
    return np.where(replaced, rare(draw), source(draw))


@generator
def every_position(draw: Draw, source: Source, rare: Source) -> Array:
    """Row i of a matrix has one value of the second generator, in column i."""
    rows, columns = draw.shape
    chosen = np.arange(rows)[:, None] % columns == np.arange(columns)
    return np.where(chosen, rare(draw.reshaped(rows, 1)), source(draw))


@generator
def pairs(draw: Draw, real: Source, imaginary: Source) -> Array:
    """Complex numbers from two generators; for a real dtype, the first alone."""
    if draw.dtype not in dtypes.COMPLEX_PARTS:
        return real(draw)
    part = replace(draw, dtype=dtypes.COMPLEX_PARTS[draw.dtype])
    values = real(part).astype(draw.dtype)
    values.imag = imaginary(part)
    return values


@generator
def distinct(draw: Draw, source: Source) -> Array:
    """Another generator's values with none twice (and no NaN)."""
    pool = source(draw.reshaped(8 * draw.size))
    pool = np.unique(pool[pool == pool])
    if pool.size < draw.size:
        raise ValueError(f"found only {pool.size} distinct values for {draw.size} places")
    return draw.cover(pool)


@generator
def ordered(draw: Draw, source: Source, direction: int = 1) -> Array:
    """Another generator's values, rising along the last axis; falling for direction -1."""
    return np.sort(source(draw), axis=-1)[..., ::direction]


@generator
def drifting(draw: Draw, slope: float) -> Array:
    """Noise on a slope, so that new extremes keep coming along every axis."""
    trend = np.indices(draw.shape).sum(axis=0) * slope
    return np.asarray(trend + draw.spread(-8, 8))


@generator
def among(draw: Draw, other: Array) -> Array:
    """Values of another argument."""
    return draw.cover(other.reshape(-1)) if other.size else np.zeros(draw.shape)


@generator
def around(draw: Draw, source: Source) -> Array:
    """Both sides of another generator's values, at relative distances from one ULP to 1%."""
    distances = log(draw, float(dtypes.finfo(draw.dtype).eps), 0.01) * draw.signs()
    return np.asarray(dtypes.widen(source(draw)) * (1 + distances))


@generator
def float_bits(draw: Draw) -> Array:
    """Integers with the bits of the special floats of their width. Otherwise as `special`."""
    twin = {"int16": "float16", "int32": "float32", "int64": "float64"}.get(draw.dtype)
    if twin is None:
        return special(draw)
    return special(replace(draw, dtype=twin)).astype(twin).view(draw.dtype)
