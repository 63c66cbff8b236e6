"""Convolution and pooling over windows of an image, as array code."""

import math
from typing import Any

import numpy as np

from ..core.images import Padding, Sizes, for_each_axis, place_of_largest, places_in, window_of
from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula


@formula
def conv(
    m: Toolbox,
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    stride: Sizes,
    padding: Padding | str,
    dilation: Sizes,
    groups: int,
    data_format: str,
) -> Tensor:
    image, _, _, widths = window_of(x, weight.shape[2:], stride, padding, data_format, dilation)
    image = m.conv(image, weight, stride, widths, dilation, groups)
    if bias is not None:
        image = image.commonly_stored() + _by_channel(bias, x).joining(math.prod(weight.shape[1:]))
    return image.moveaxis(1, data_format.index("C"))


@formula
def avg_pool(
    m: Toolbox,
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding | str,
    ceil_mode: bool,
    exclusive: bool,
    divisor_override: float | None = None,
    data_format: str = "NCL",
) -> Tensor:
    window = window_of(x, kernel_size, stride, padding, data_format)
    if divisor_override:
        pooled = m.windows(*window, ceil_mode=ceil_mode).sum(-1) / divisor_override
    else:
        pooled = m.avg_pool(*window, ceil_mode=ceil_mode, counts_padding=not exclusive)
    return pooled.moveaxis(1, data_format.index("C"))


@formula
def max_pool(
    m: Toolbox,
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding | str,
    return_mask: bool,
    ceil_mode: bool,
    data_format: str = "NCL",
) -> Tensor:
    if return_mask:
        raise ValueError("the mask is known to the part 'mask'")
    window = window_of(x, kernel_size, stride, padding, data_format)
    return m.max_pool(*window, ceil_mode=ceil_mode).moveaxis(1, data_format.index("C"))


@formula
def max_pool_with_mask(
    m: Toolbox,
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding | str,
    ceil_mode: bool,
) -> tuple[Tensor, PartlyPromised]:
    """The mask counts along the rows of each image. Of equal maxima it may name any."""
    _, *sizes = window_of(x, kernel_size, stride, padding, "NCHW")
    numbered = m.tensor(places_in(x.shape[2:]))
    places = m.windows(numbered, *sizes, ceil_mode=ceil_mode, border=-1).rough
    windows = m.windows(x, *sizes, ceil_mode=ceil_mode, border=-math.inf)
    mask, is_tied = place_of_largest(windows.rough, places)
    return windows.max(-1), m.unless(is_tied, m.tensor(mask))


def _by_channel(bias: Tensor, x: Tensor) -> Tensor:
    return bias.reshape(bias.size, *[1] * (x.ndim - 2))


@formula
def conv_transpose(
    m: Toolbox,
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    stride: Sizes,
    padding: Padding,
    output_padding: Sizes,
    groups: int,
    dilation: Sizes,
    output_size: Any,
    data_format: str,
) -> Tensor:
    image, _, _, widths = window_of(x, weight.shape[2:], stride, padding, data_format, dilation)
    if output_size is not None:
        least = m.conv_transpose(image, weight, stride, widths, dilation, groups).shape[2:]
        output_padding = np.subtract(output_size, least).tolist()
    image = m.conv_transpose(image, weight, stride, widths, dilation, groups, output_padding)
    if bias is not None:
        image = image.commonly_stored() + _by_channel(bias, x).joining(weight.size)
    return image.moveaxis(1, data_format.index("C"))


@formula
def unfold(
    m: Toolbox, x: Tensor, kernel_sizes: Sizes, strides: Sizes, paddings: Any, dilations: Sizes
) -> Tensor:
    """Four paddings are top, left, bottom and right."""
    widths = np.reshape(paddings, (2, 2)).T.tolist() if np.size(paddings) == 4 else paddings
    held = m.windows(x, kernel_sizes, strides, widths, dilations).moveaxis(-1, 2)
    return held.reshape(x.shape[0], held.count((1, 2)), held.count((3, 4)))


@formula
def fold(
    m: Toolbox,
    x: Tensor,
    output_sizes: Any,
    kernel_sizes: Sizes,
    strides: Sizes,
    paddings: Any,
    dilations: Sizes,
) -> Tensor:
    numbered = m.tensor(places_in(output_sizes) + 1)
    places = unfold(m, numbered, kernel_sizes, strides, paddings, dilations).rough[0].astype(int)
    planes = x.shape[0], x.shape[1] // len(places)
    sums = x.reshape(*planes, *places.shape).scattered((*planes, numbered.size + 1), (..., places))
    return sums[..., 1:].reshape(*planes, *output_sizes)


@formula
def max_unpool(
    m: Toolbox,
    x: Tensor,
    indices: Any,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    output_size: Any,
) -> PartlyPromised:
    """Nothing is promised if a place is written twice."""
    sizes = (for_each_axis(x, one) for one in (kernel_size, stride or kernel_size, padding))
    space = output_size or [
        (n - 1) * step + size - 2 * border
        for n, size, step, border in zip(x.shape[2:], *sizes, strict=True)
    ]
    planes, size = math.prod(x.shape[:2]), math.prod(space)
    places = indices + size * np.arange(planes).reshape(*x.shape[:2], *[1] * len(space))
    image = x.scattered([planes * size], places).reshape(*x.shape[:2], *space)
    return m.unless(len(np.unique(places)) < places.size, image)


conv1d = conv2d = conv3d = conv
avg_pool1d = avg_pool2d = avg_pool3d = avg_pool
max_pool1d = max_pool2d = max_pool3d = max_pool
max_pool1d_with_mask = max_pool2d_with_mask = max_pool3d_with_mask = max_pool_with_mask
