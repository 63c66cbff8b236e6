"""Activations that are made of a few pieces, as array code."""

import math
from typing import Any

import numpy as np

from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


def _held(m: Toolbox, x: Tensor, low: float, high: float) -> Tensor:
    return m.minimum(m.maximum(x, low), high)


@formula
def relu6(m: Toolbox, x: Any) -> Any:
    return _held(m, x, 0, 6)


@formula
def hardtanh(m: Toolbox, x: Any, min: Any, max: Any) -> Any:
    return _held(m, x, min, max)


@formula
def hardsigmoid(m: Toolbox, x: Any, slope: Any, offset: Any) -> Any:
    """The default slope stands for 1/6, which it has to 7 digits."""
    return _held(
        m,
        x * m.tensor(slope).give_or_take(abs(slope - 1 / 6) * (slope == 0.1666667)) + offset,
        0,
        1,
    )


@formula
def hardshrink(m: Toolbox, x: Any, threshold: Any) -> Any:
    return m.where(abs(x) <= threshold, 0, x)


@formula
def softshrink(m: Toolbox, x: Any, threshold: Any) -> Any:
    return m.maximum(x - threshold, 0) + m.minimum(x + threshold, 0)


@formula
def thresholded_relu(m: Toolbox, x: Any, threshold: Any, value: Any) -> Any:
    return m.unless(np.isnan(x.rough), m.where(x > threshold, x, value))


@formula
def celu(m: Toolbox, x: Any, alpha: Any) -> Any:
    return m.where(x > 0, x, m.expm1(m.where(x > 0, 0, x) / alpha) * alpha)


@formula
def stanh(m: Toolbox, x: Any, scale_a: Any, scale_b: Any) -> Any:
    return m.tanh(x * scale_a) * scale_b


@formula
def prelu(m: Toolbox, x: Any, weight: Any, data_format: Any) -> Any:
    trailing = max(x.ndim - 2, 0) * data_format.startswith("NC")
    slopes = (
        weight.reshape(()) if weight.size == 1 else weight.reshape(weight.size, *[1] * trailing)
    )
    x = x.with_kinks(x.rough == 0)
    return m.where(x > 0, x, x * slopes)


@formula
def glu(m: Toolbox, x: Any, axis: Any) -> Any:
    lines, half = x.moveaxis(axis, 0), x.shape[axis] // 2
    return (lines[:half] * m.sigmoid(lines[half:]).commonly_stored()).moveaxis(0, axis)


@formula
def maxout(m: Toolbox, x: Any, groups: Any, axis: Any) -> Any:
    lines = x.moveaxis(axis, -1)
    return (
        lines.reshape(*lines.shape[:-1], x.shape[axis] // groups, groups).max(-1).moveaxis(-1, axis)
    )


@formula
def deg2rad(m: Toolbox, x: Any) -> Any:
    return x * m.tensor(math.pi / 180).computed()


@formula
def rad2deg(m: Toolbox, x: Any) -> Any:
    return x * m.tensor(180 / math.pi).computed()


@formula
def angle(m: Toolbox, x: Any) -> Any:
    is_zero = x.rough == 0
    return m.unless(is_zero, m.angle(x.with_kinks(is_zero) if isinstance(x, Tensor) else x))
