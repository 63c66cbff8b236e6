"""Layers that only move the elements of images, as array code."""

from collections.abc import Sequence

import numpy as np

from ...dtypes import Array
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


@formula
def pixel_unshuffle(m: Toolbox, x: Tensor, downscale_factor: int, data_format: str) -> Tensor:
    x, side = x.moveaxis(data_format.index("C"), 1), downscale_factor
    batch, channels, height, width = x.shape
    blocks = x.reshape(batch, channels, height // side, side, width // side, side)
    shape = batch, channels * side * side, height // side, width // side
    return blocks.transpose(0, 1, 3, 5, 2, 4).reshape(shape).moveaxis(1, data_format.index("C"))


@formula
def channel_shuffle(m: Toolbox, x: Tensor, groups: int, data_format: str) -> Tensor:
    x = x.moveaxis(data_format.index("C"), 1)
    grouped = x.reshape(x.shape[0], groups, x.shape[1] // groups, *x.shape[2:])
    return grouped.moveaxis(1, 2).reshape(x.shape).moveaxis(1, data_format.index("C"))


@formula
def zero_pad(
    m: Toolbox, x: Tensor, padding: int | Sequence[int] | Array, data_format: str
) -> Tensor:
    """`padding` starts at the last axis."""
    widths = np.broadcast_to(padding, 2 * (x.ndim - 2)).reshape(-1, 2)[::-1].tolist()
    return m.pad(x.moveaxis(data_format.index("C"), 1), widths).moveaxis(1, data_format.index("C"))
