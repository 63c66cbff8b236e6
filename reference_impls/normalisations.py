"""layer_norm and rms_norm. A gradient comes for each tensor that is given, in their order."""

import math
from collections.abc import Sequence

import numpy as np

from .arguments import FLOATS, HALVES, Array, accumulator, integer, tensor, upstream_gradient
from .kernels import launch
from .sums import wide_sums

Shape = int | Sequence[int]

_ROWS_IN_A_BACKWARD_TASK = 64


def layer_norm(
    x: Array,
    normalized_shape: Shape,
    weight: Array | None = None,
    bias: Array | None = None,
    epsilon: float = 1e-5,
    name: str | None = None,
) -> Array:
    return _run(None, x, normalized_shape, weight, bias, epsilon, is_centred=True)[0]


def layer_norm_grad(
    grad_out: Array,
    x: Array,
    normalized_shape: Shape,
    weight: Array | None = None,
    bias: Array | None = None,
    epsilon: float = 1e-5,
    name: str | None = None,
) -> tuple[Array, ...]:
    return _run(grad_out, x, normalized_shape, weight, bias, epsilon, is_centred=True)


def rms_norm(
    input: Array,
    normalized_shape: Shape,
    weight: Array | None = None,
    eps: float = 1e-5,
    name: str | None = None,
) -> Array:
    return _run(None, input, normalized_shape, weight, None, eps, is_centred=False)[0]


def rms_norm_grad(
    grad_out: Array,
    input: Array,
    normalized_shape: Shape,
    weight: Array | None = None,
    eps: float = 1e-5,
    name: str | None = None,
) -> tuple[Array, ...]:
    return _run(grad_out, input, normalized_shape, weight, None, eps, is_centred=False)


def _run(
    grad_out: Array | None,
    x: Array,
    normalized_shape: Shape,
    weight: Array | None,
    bias: Array | None,
    epsilon: float,
    is_centred: bool,
) -> tuple[Array, ...]:
    x = tensor("x", x, FLOATS + HALVES)
    listed = normalized_shape if isinstance(normalized_shape, Sequence) else [normalized_shape]
    shape = tuple(integer("normalized_shape", length) for length in listed)
    if not shape or x.shape[-len(shape) :] != shape:
        raise ValueError(f"the shape {x.shape} does not end in normalized_shape {shape}")
    weight, bias = _parameter("weight", weight, x, shape), _parameter("bias", bias, x, shape)
    rows, length = math.prod(x.shape[: -len(shape)]), math.prod(shape)
    result, sums, rows_in_task = np.empty_like(x), None, 1
    if grad_out is not None:
        grad_out, rows_in_task = upstream_gradient(grad_out, x), _ROWS_IN_A_BACKWARD_TASK
        sums = np.zeros((1, -(-rows // rows_in_task), 2 * length), accumulator(x))
    if x.size:
        arrays = x, weight, bias, grad_out, result, sums
        options = rows, length, rows_in_task, np.array(epsilon, float), is_centred
        launch("rows", f"normalise_{x.dtype.name}", *arrays, *options)
    if sums is None:
        return (result,)
    with np.errstate(over="ignore"):
        totals = wide_sums(sums).astype(x.dtype).reshape(2, *shape)
    return result, *(one for one, of in zip(totals, (weight, bias), strict=True) if of is not None)


def _parameter(name: str, value: Array | None, x: Array, shape: tuple[int, ...]) -> Array | None:
    checked = None if value is None else tensor(name, value, [x.dtype.name])
    if checked is not None and checked.shape != shape:
        raise ValueError(f"{name} must have shape {shape}, not {checked.shape}")
    return checked
