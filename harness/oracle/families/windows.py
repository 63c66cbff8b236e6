"""Convolution and pooling over windows of an image, as array code."""

import math

import numpy as np

from ..core.images import Padding, Sizes, window_of
from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula


@formula
def conv2d(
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
        image = image.commonly_stored() + bias.joining(weight.count((1, 2, 3)))[:, None, None]
    return image.moveaxis(1, data_format.index("C"))


@formula
def avg_pool2d(
    m: Toolbox,
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding | str,
    ceil_mode: bool,
    exclusive: bool,
    divisor_override: float | None,
    data_format: str,
) -> Tensor:
    window = window_of(x, kernel_size, stride, padding, data_format)
    if divisor_override:
        pooled = m.windows(*window, ceil_mode=ceil_mode).sum(-1) / divisor_override
    else:
        pooled = m.avg_pool(*window, ceil_mode=ceil_mode, counts_padding=not exclusive)
    return pooled.moveaxis(1, data_format.index("C"))


@formula
def max_pool2d(
    m: Toolbox,
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding | str,
    return_mask: bool,
    ceil_mode: bool,
    data_format: str,
) -> Tensor:
    if return_mask:
        raise ValueError("the mask is known to the part 'mask'")
    window = window_of(x, kernel_size, stride, padding, data_format)
    return m.max_pool(*window, ceil_mode=ceil_mode).moveaxis(1, data_format.index("C"))


@formula
def max_pool2d_with_mask(
    m: Toolbox,
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Padding | str,
    ceil_mode: bool,
) -> tuple[Tensor, PartlyPromised]:
    """The mask counts along the rows of each image. Of equal maxima it may name any."""
    _, *sizes = window_of(x, kernel_size, stride, padding, "NCHW")
    numbered = m.tensor(np.arange(math.prod(x.shape[2:])).reshape(1, 1, *x.shape[2:]))
    places = m.windows(numbered, *sizes, ceil_mode=ceil_mode, border=-1).rough
    windows = m.windows(x, *sizes, ceil_mode=ceil_mode, border=-math.inf)
    largest = windows.max(-1)
    is_largest = (windows.rough == largest.rough[..., None]) & (places >= 0)
    mask = np.where(is_largest, places, 0).max(-1)
    return largest, m.unless(is_largest.sum(-1) != 1, m.tensor(mask))
