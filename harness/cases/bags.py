"""The generator of offsets, which cut a vector into bags of unequal lengths."""

import numpy as np

from ..dtypes import Array
from .draw import Draw, generator


@generator
def bag_starts(draw: Draw, ids: Array, closed: bool = False) -> Array:
    """Rising offsets from 0 that cut another argument into bags, some of them empty. If closed,
    the last is its length."""
    starts = np.sort(draw.rng.integers(ids.size + 1, size=draw.size))
    starts[3::4] = starts[2:-1:4]
    if closed:
        starts[-1:] = ids.size
    starts[:1] = 0
    return starts.reshape(draw.shape)
