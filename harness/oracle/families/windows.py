"""Convolution and pooling over windows of an image, as array code."""

from ..core.images import Sizes
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


@formula
def conv2d(
    m: Toolbox,
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    stride: Sizes,
    padding: Sizes,
    dilation: Sizes,
    groups: int,
    data_format: str,
) -> Tensor:
    image = m.conv(_channels_first(x, data_format), weight, stride, padding, dilation, groups)
    if bias is not None:
        image = image.commonly_stored() + bias.joining(weight.count((1, 2, 3)))[:, None, None]
    return image.moveaxis(1, data_format.index("C"))


@formula
def avg_pool2d(
    m: Toolbox,
    x: Tensor,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
    exclusive: bool,
    divisor_override: float | None,
    data_format: str,
) -> Tensor:
    window = _channels_first(x, data_format), kernel_size, stride, padding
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
    padding: Sizes,
    return_mask: bool,
    ceil_mode: bool,
    data_format: str,
) -> Tensor:
    if return_mask:
        raise ValueError("the mask of indices is not known here")
    window = _channels_first(x, data_format), kernel_size, stride, padding
    return m.max_pool(*window, ceil_mode=ceil_mode).moveaxis(1, data_format.index("C"))


def _channels_first(x: Tensor, data_format: str) -> Tensor:
    return x.moveaxis(data_format.index("C"), 1)
