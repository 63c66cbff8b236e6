"""Layers that scale their input by its own statistics, as array code."""

from collections.abc import Sequence

import numpy as np

from ..core.tensor import Axes, Tensor
from ..core.toolbox import Toolbox, formula


@formula
def layer_norm(
    m: Toolbox,
    x: Tensor,
    normalized_shape: int | Sequence[int],
    weight: Tensor | None,
    bias: Tensor | None,
    epsilon: float,
) -> Tensor:
    return affine(standardised(m, x, _last_axes(x, normalized_shape), epsilon), weight, bias)


@formula
def rms_norm(
    m: Toolbox, input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None, eps: float
) -> Tensor:
    mean_square = (input**2).mean(_last_axes(input, normalized_shape), keepdims=True)
    scaled = input / m.sqrt(mean_square + eps)
    return scaled if weight is None else scaled.commonly_stored() * weight


@formula
def group_norm(
    m: Toolbox,
    x: Tensor,
    num_groups: int,
    epsilon: float,
    weight: Tensor | None,
    bias: Tensor | None,
    data_format: str,
) -> Tensor:
    channel = _channel_axis(data_format)
    x = x.moveaxis(channel, 1)
    if x.shape[1] % num_groups:
        raise ValueError(f"{x.shape[1]} channels do not make {num_groups} equal groups")
    groups = x.reshape(x.shape[0], num_groups, x.count(range(1, x.ndim)) // num_groups)
    scaled = standardised(m, groups, -1, epsilon).reshape(x.shape)
    return affine(scaled.moveaxis(1, -1), weight, bias).moveaxis(-1, channel)


@formula
def batch_norm(
    m: Toolbox,
    x: Tensor,
    running_mean: Tensor,
    running_var: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    training: bool,
    momentum: float,
    epsilon: float,
    data_format: str,
    use_global_stats: bool | None,
) -> Tensor:
    channel = _channel_axis(data_format)
    x = x.moveaxis(channel, -1)
    if training if use_global_stats is None else not use_global_stats:
        scaled = standardised(m, x, range(x.ndim - 1), epsilon)
    else:
        # Kernels fold the statistics into one factor and one addend, which may cancel.
        deviation = m.sqrt(running_var + epsilon)
        scaled = x / deviation - running_mean / deviation
    return affine(scaled, weight, bias).moveaxis(-1, channel)


@formula
def updated_mean(
    m: Toolbox,
    x: Tensor,
    running_mean: Tensor,
    running_var: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    training: bool,
    momentum: float,
) -> Tensor:
    """What batch_norm leaves in `running_mean`."""
    of_the_batch = x.mean([0, *range(2, x.ndim)])
    return running_mean * momentum + of_the_batch * (1 - momentum) if training else running_mean


def standardised(m: Toolbox, x: Tensor, axes: Axes, epsilon: float) -> Tensor:
    centred = x - x.mean(axes, keepdims=True)
    return centred / m.sqrt((centred**2).mean(axes, keepdims=True) + epsilon)


def affine(x: Tensor, weight: Tensor | None, bias: Tensor | None) -> Tensor:
    scaled = x if weight is None else x * weight
    return scaled if bias is None else scaled + bias


def _last_axes(x: Tensor, shape: int | Sequence[int]) -> range:
    lengths = (shape,) if isinstance(shape, int) else tuple(shape)
    if x.shape[-len(lengths) :] != lengths:
        raise ValueError(f"the shape {x.shape} does not end in {lengths}")
    return range(-len(lengths), 0)


def _channel_axis(data_format: str) -> int:
    return 1 if data_format.startswith("NC") else -1


@formula
def instance_norm(
    m: Toolbox, x: Tensor, weight: Tensor | None, bias: Tensor | None, eps: float
) -> Tensor:
    return group_norm(m, x, x.shape[1], eps, weight, bias, "NC")


@formula
def local_response_norm(
    m: Toolbox, x: Tensor, size: int, alpha: float, beta: float, k: float, data_format: str
) -> Tensor:
    lines = x.moveaxis(_channel_axis(data_format), -1)
    squares = m.pad(lines**2, [(size // 2, (size - 1) // 2)])
    near = squares[..., np.arange(lines.shape[-1])[:, None] + np.arange(size)].mean(-1)
    return (lines / m.exp(m.log(near * alpha + k) * beta)).moveaxis(-1, _channel_axis(data_format))
