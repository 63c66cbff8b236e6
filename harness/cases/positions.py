"""Generators of indices and masks, which fit a tensor that was drawn before them."""

import numpy as np

from ..dtypes import Array
from .draw import Draw, generator

_FEW = 3


def _length(other: Array, axis: int | None) -> int:
    return max(other.size if axis is None else other.shape[axis], 1)


def _from_either_end(draw: Draw, places: Array, length: int, negative: float) -> Array:
    is_negative = draw.cover(np.arange(max(draw.size, 1)) < negative * draw.size)
    return np.asarray(places - length * is_negative)


@generator
def positions(draw: Draw, other: Array, axis: int | None = None, negative: float = 0) -> Array:
    """Indices along an axis of another argument, or into all its elements, with both ends among
    them. The share `negative` counts from the end."""
    length = _length(other, axis)
    places = draw.rng.integers(length, size=draw.size)
    places[: draw.size // 2][:2] = [length - 1, 0][: draw.size // 2]
    return _from_either_end(draw, draw.cover(places), length, negative)


@generator
def coordinates(draw: Draw, other: Array) -> Array:
    """Along the last axis, one index for each of the first axes of another argument."""
    lengths = np.maximum(other.shape[: draw.shape[-1]], 1)
    return np.asarray(draw.rng.integers(lengths, size=draw.shape))


@generator
def pooled_places(draw: Draw) -> Array:
    """For each image of a batch, different places in one that is twice as long along each axis."""
    space = draw.shape[2:]
    within = draw.rng.integers(2, size=(len(space), *draw.shape))
    places = 2 * np.indices(space)[:, None, None] + within
    return np.asarray(np.ravel_multi_index(tuple(places), [2 * length for length in space]))


@generator
def steps_past(draw: Draw, start: Array, step: Array) -> Array:
    """A few whole steps past one integer argument, give or take 1, however large they are."""
    counts, beside = draw.rng.integers(1, 4, draw.shape), draw.rng.integers(-1, 2, draw.shape)
    return np.asarray(start + counts * step + beside)


@generator
def distinct_positions(draw: Draw, other: Array, axis: int, negative: float = 0) -> Array:
    """As `positions`, with none twice along that axis, as far as there is room."""
    length, shape = _length(other, axis), draw.shape or (1,)
    along = axis if len(shape) == other.ndim else 0
    lines = (*np.delete(shape, along), length)
    orders = draw.rng.permuted(np.broadcast_to(np.arange(length), lines), axis=-1)
    places = np.moveaxis(orders[..., np.arange(shape[along]) % length], -1, along)
    return _from_either_end(draw, places.reshape(draw.shape), length, negative)


@generator
def repeated_positions(
    draw: Draw, other: Array, axis: int | None = None, negative: float = 0
) -> Array:
    """As `positions`, but only three different ones, so that each comes many times."""
    length = _length(other, axis)
    few = draw.rng.permutation(length)[:_FEW]
    return _from_either_end(draw, np.asarray(draw.rng.choice(few, draw.shape)), length, negative)


@generator
def stray_positions(draw: Draw, other: Array, axis: int | None = None) -> Array:
    """Indices in and out of range: beside each end, and up to three lengths away."""
    length = _length(other, axis)
    edges = [turn * length + step for turn in range(-2, 3) for step in (-1, 0)]
    near = draw.rng.integers(-3 * length, 3 * length, max(draw.size - len(edges), 0))
    return draw.cover(np.concatenate([edges, near]))


@generator
def mask_taking(draw: Draw, source: Array, target: Array) -> Array:
    """A mask that is true once for each element of `source`, as far as there is room, when it is
    broadcast to `target`."""
    copies = max(target.size // max(draw.size, 1), 1)
    return draw.cover(np.arange(max(draw.size, 1)) < source.size // copies)


@generator
def factors_along(draw: Draw, other: Array, axis: int) -> Array:
    """Lengths whose product is that of an axis of another argument. Half the time one is -1."""
    rest, factors = other.shape[axis], []
    for _ in range(draw.size - 1):
        factors.append(int(draw.rng.choice([one for one in range(1, 18) if rest % one == 0])))
        rest //= factors[-1]
    return draw.cover(np.array([*factors, draw.rng.choice([rest, -1])]))
