"""Generators of tensors in which many elements are 0, and so are not stored."""

import math

import numpy as np

from ..dtypes import Array
from .draw import Draw, Source, generator

_SHARES = (0.02, 0.1, 0.3, 0.5, 0.9, 1)


@generator
def thinned(draw: Draw, source: Source, share: float = 0.5) -> Array:
    """Another generator's values in a share of the places (at least one), and 0 in the rest."""
    is_kept = draw.cover(np.arange(max(draw.size, 1)) < max(1, math.ceil(share * draw.size)))
    values = source(draw)
    return np.where(is_kept, values, np.zeros_like(values))


@generator
def patchy(draw: Draw, source: Source) -> Array:
    """As `thinned`, with any share up to all, and often with rows, columns or matrices of 0."""
    values = np.array(thinned(draw, source, draw.rng.choice(_SHARES)))
    for axis, length in enumerate(draw.shape):
        if draw.rng.random() < 0.5:
            is_empty = draw.rng.permutation(length) < length // 2
            np.moveaxis(values, axis, 0)[is_empty] = 0
    if not values.any():  # that is a region of its own
        return thinned(draw, source, 0)
    return values
