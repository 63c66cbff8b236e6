"""Convolution and pooling over windows of an image, as array code."""

import itertools
import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from ..tensors.tensor import Tensor
from ..tensors.toolbox import Toolbox, formula

Pair: TypeAlias = int | Sequence[int]
"""For the height and the width; one number stands for both."""


@formula
def conv2d(
    m: Toolbox,
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    stride: Pair,
    padding: Pair,
    dilation: Pair,
    groups: int,
    data_format: str,
) -> Tensor:
    padded = m.pad(_channels_first(x, data_format), [(p, p) for p in _both(padding)])
    windows = _windows(m, padded, weight.shape[2:], stride, dilation)
    batch, channels, height, width, _ = windows.shape
    if channels != groups * weight.shape[1]:
        raise ValueError(f"{channels} channels do not fit {groups} groups of {weight.shape[1]}")
    filters, terms = weight.shape[0] // groups, weight.count((1, 2, 3))
    patches = windows.moveaxis(1, 3).reshape(batch * height * width, groups, terms)
    sums = patches.moveaxis(1, 0) @ weight.reshape(groups, filters, terms).mT
    image = sums.moveaxis(0, 1).reshape(batch, height, width, weight.shape[0])
    image = image if bias is None else image.commonly_stored() + bias.joining(terms)
    return image.moveaxis(-1, data_format.index("C"))


@formula
def avg_pool2d(
    m: Toolbox,
    x: Tensor,
    kernel_size: Pair,
    stride: Pair | None,
    padding: Pair,
    ceil_mode: bool,
    exclusive: bool,
    divisor_override: float | None,
    data_format: str,
) -> Tensor:
    def sums(image: Tensor, border: float) -> Tensor:
        return _pooled(m, image, kernel_size, stride, padding, ceil_mode, border, 0).sum(-1)

    x = _channels_first(x, data_format)
    counts = sums(m.tensor(np.ones(x.shape[2:])), 0 if exclusive else 1).constant()
    return (sums(x, 0) / (divisor_override or counts)).moveaxis(1, data_format.index("C"))


@formula
def max_pool2d(
    m: Toolbox,
    x: Tensor,
    kernel_size: Pair,
    stride: Pair | None,
    padding: Pair,
    return_mask: bool,
    ceil_mode: bool,
    data_format: str,
) -> Tensor:
    if return_mask:
        raise ValueError("the mask of indices is not known here")
    x = _channels_first(x, data_format)
    windows = _pooled(m, x, kernel_size, stride, padding, ceil_mode, -math.inf, -math.inf)
    return windows.max(-1).moveaxis(1, data_format.index("C"))


def _pooled(
    m: Toolbox,
    x: Tensor,
    kernel: Pair,
    stride: Pair | None,
    padding: Pair,
    ceil_mode: bool,
    border: float,
    beyond: float,
) -> Tensor:
    """With `ceil_mode` a last window may hang over the border, if it starts within the image."""
    stride, overhangs = stride or kernel, []
    for length, size, step, pad in zip(
        x.shape[-2:], *map(_both, (kernel, stride, padding)), strict=True
    ):
        short = -(length + 2 * pad - size) % step
        overhangs.append((0, short if ceil_mode and pad + short < size else 0))
    padded = m.pad(m.pad(x, [(p, p) for p in _both(padding)], border), overhangs, beyond)
    return _windows(m, padded, kernel, stride, 1)


def _windows(m: Toolbox, x: Tensor, kernel: Pair, stride: Pair, dilation: Pair) -> Tensor:
    """For each place of the output, what its window holds, on one more axis."""
    taps = []
    for length, size, step, gap in zip(
        x.shape[-2:], *map(_both, (kernel, stride, dilation)), strict=True
    ):
        starts = length - gap * (size - 1)
        if starts < 1:
            raise ValueError("the window is larger than the padded image")
        taps.append([slice(at * gap, at * gap + starts, step) for at in range(size)])
    return m.stack([x[..., rows, columns] for rows, columns in itertools.product(*taps)], -1)


def _channels_first(x: Tensor, data_format: str) -> Tensor:
    return x.moveaxis(data_format.index("C"), 1)


def _both(value: Pair) -> tuple[int, int]:
    height, width = (value, value) if isinstance(value, int) else value
    return height, width
