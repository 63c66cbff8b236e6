"""Convolution and pooling in any rank. An image has the axes (batch, channel, *space)."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from ...dtypes import Array
from .joins import by_parts, pad
from .primitives.windows import FOLD, UNFOLD, Slide
from .tensor import Tensor

Sizes: TypeAlias = int | Sequence[int]
"""For each axis of space; one number stands for all."""
Padding: TypeAlias = int | Sequence[int | Sequence[int]]
"""The same, and an axis may have a pair: before and after."""


def windows(
    x: Tensor,
    size: Sizes,
    stride: Sizes | None = None,
    padding: Padding = 0,
    dilation: Sizes = 1,
    *,
    ceil_mode: bool = False,
    border: float = 0,
    beyond: float | None = None,
) -> Tensor:
    """What each window holds, on one more axis. With `ceil_mode` a last one may hang `beyond`
    the border, if it starts within the image."""
    slides, widths = _slides(x, size, stride or size, dilation), _widths(x, padding)
    padded = pad(x, widths, border)
    if ceil_mode:
        overhangs = []
        for length, slide, (_, after) in zip(padded.shape[2:], slides, widths, strict=True):
            short = (slide.span - length) % slide.stride
            overhangs.append((0, short if after + short < slide.span else 0))
        padded = pad(padded, overhangs, border if beyond is None else beyond)
    return by_parts(lambda part: UNFOLD(part, slides=slides), padded)


def max_pool(x: Tensor, *sizes: Any, **options: Any) -> Tensor:
    return windows(x, *sizes, border=-math.inf, **options).max(-1)


def avg_pool(x: Tensor, *sizes: Any, counts_padding: bool = True, **options: Any) -> Tensor:
    ones = x.real.lift(np.ones((1, 1, *x.shape[2:])))
    counts = windows(ones, *sizes, border=int(counts_padding), beyond=0, **options).rough.sum(-1)
    return windows(x, *sizes, **options).sum(-1) / x.real.lift(counts)


def conv(
    x: Tensor,
    weight: Tensor,
    stride: Sizes = 1,
    padding: Padding = 0,
    dilation: Sizes = 1,
    groups: int = 1,
) -> Tensor:
    """`weight` has the axes (filter, channel within a group, *window)."""
    if x.shape[1] != groups * weight.shape[1]:
        raise ValueError(f"{x.shape[1]} channels do not fit {groups} groups of {weight.shape[1]}")
    patches = windows(x, weight.shape[2:], stride, padding, dilation).moveaxis(1, -2)
    places, terms = patches.shape[:-2], math.prod(weight.shape[1:])
    rows = patches.reshape(math.prod(places), groups, terms).moveaxis(1, 0)
    sums = rows @ weight.reshape(groups, weight.shape[0] // groups, terms).mT
    return sums.moveaxis(0, 1).reshape(*places, weight.shape[0]).moveaxis(-1, 1)


def conv_transpose(
    x: Tensor,
    weight: Tensor,
    stride: Sizes = 1,
    padding: Padding = 0,
    dilation: Sizes = 1,
    groups: int = 1,
    output_padding: Sizes = 0,
) -> Tensor:
    """`weight` has the axes (channel, filter within a group, *window)."""
    (batch, channels, *space), (_, filters, *window) = x.shape, weight.shape
    if channels != weight.shape[0] or channels % groups:
        raise ValueError(f"{channels} channels do not fit {groups} groups of {weight.shape}")
    slides, taps, within = (
        _slides(x, window, stride, dilation),
        math.prod(window),
        channels // groups,
    )
    rows = x.moveaxis(1, -1).reshape(batch * math.prod(space), groups, within).moveaxis(1, 0)
    # Kernels keep these in the operator's dtype, and then add them into the image.
    patches = (rows @ weight.reshape(groups, within, filters * taps)).commonly_stored()
    patches = patches.moveaxis(0, 1).reshape(batch, *space, groups * filters, taps).moveaxis(-2, 1)
    lengths = [(n - 1) * slide.stride + slide.span for n, slide in zip(space, slides, strict=True)]
    shape = (*patches.shape[:2], *lengths)
    image = by_parts(lambda part: FOLD(part, shape=shape, slides=slides), patches)
    image = pad(image, [(0, more) for more in for_each_axis(x, output_padding)], 0)
    kept = (slice(before, -after or None) for before, after in _widths(x, padding))
    return image[:, :, *kept]


def for_each_axis(x: Tensor | Array, sizes: Any) -> Sequence[Any]:
    if isinstance(sizes, int):
        return [sizes] * (x.ndim - 2)
    if len(sizes) != x.ndim - 2:
        raise ValueError(f"{list(sizes)} does not give one entry for each of {x.ndim - 2} axes")
    return list(sizes)


def _slides(x: Tensor, *sizes: Sizes) -> list[Slide]:
    return list(map(Slide, *(for_each_axis(x, one) for one in sizes)))


def _widths(x: Tensor, padding: Padding) -> list[tuple[int, int]]:
    return [(one, one) if isinstance(one, int) else tuple(one) for one in for_each_axis(x, padding)]


def window_of(
    x: Tensor,
    size: Sizes,
    stride: Sizes | None,
    padding: Any,
    data_format: str,
    dilation: Sizes = 1,
) -> tuple[Tensor, Any, Any, Any]:
    """The image with its channels first, the size, the stride, and the padding by axis."""
    channel = data_format.index("C")
    image, rank = x.moveaxis(channel, 1), x.ndim - 2
    if isinstance(padding, str):
        sizes = (for_each_axis(x, one) for one in (size, stride or size, dilation))
        padding = [_named(padding, *one) for one in zip(image.shape[2:], *sizes, strict=True)]
    elif np.shape(padding) == (x.ndim, 2):
        padding = [pair for axis, pair in enumerate(padding) if axis not in (0, channel)]
    elif np.shape(padding) == (2 * rank,):
        padding = np.reshape(padding, (rank, 2)).tolist()
    return image, size, stride, padding


def _named(padding: str, length: int, size: int, stride: int, dilation: int) -> Sequence[int]:
    """SAME is the least that gives ceil(length / stride) windows, with an odd one at the end."""
    if padding.upper() not in ("SAME", "VALID"):
        raise ValueError(f"the padding {padding!r} is neither SAME nor VALID")
    last_start = (length - 1) // stride * stride
    total = max(last_start + dilation * (size - 1) + 1 - length, 0) * (padding.upper() == "SAME")
    return total // 2, total - total // 2


def places_in(space: Sequence[int]) -> Array:
    """An image of one channel, each of whose elements holds its own place, counted row by row."""
    return np.arange(math.prod(space)).reshape(1, 1, *space)


def place_of_largest(windows: Array, places: Array) -> tuple[Array, Array]:
    """Along the last axis, and where no one place has it. A place of -1 is outside the image."""
    is_largest = (windows == windows.max(-1, keepdims=True)) & (places >= 0)
    return np.where(is_largest, places, 0).max(-1), is_largest.sum(-1) != 1
