"""The generator of offsets, which cut a packed tensor into sequences."""

import numpy as np

from ..dtypes import Array
from .draw import Draw, generator


@generator
def sequence_offsets(draw: Draw, packed: Array, multiple: int = 1) -> Array:
    """Rising offsets from 0 to the length of another argument's first axis, at multiples of
    `multiple` between. Every fourth sequence is empty."""
    length = packed.shape[0]
    offsets = np.sort(draw.rng.integers(length // multiple + 1, size=draw.size)) * multiple
    offsets[3::4] = offsets[2:-1:4]
    offsets[:1], offsets[-1:] = 0, length
    return offsets.reshape(draw.shape)
