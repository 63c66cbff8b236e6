"""Sparse operators, on the dense tensors that they stand for. Only entries have a gradient."""

import cmath
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..arrays import lines
from ..core.tensor import Axes, Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula
from ..numbers import Numbers


def _is_stored(x: Array, layout: str) -> Array:
    if layout.endswith(("zeros", "dense")):
        return np.ones(x.shape, bool)
    if layout.endswith("hybrid") and x.ndim > 1:
        return np.broadcast_to((x != 0).any(-1, keepdims=True), x.shape)
    return np.asarray(x != 0)


def _at(m: Numbers, places: Array, function: Callable[..., Any], *tensors: Array) -> Any:
    """The function of the tensors' elements in these places, and 0 in the others."""
    if any(one.shape != places.shape for one in tensors):
        raise ValueError("needs tensors of one shape")
    is_complex = m.dtype in dtypes.COMPLEX_PARTS
    result = np.full(places.shape, 0.0, object)
    answers = map(function, *(one[places].tolist() for one in tensors))
    if is_complex:
        answers = (m.complex(z.real, z.imag) if z is not m.FREE else z for z in answers)  # type: ignore[assignment]
    result[places] = np.fromiter(answers, object)
    return m.conditioned(result, np.ones(result.shape)) if is_complex else result


def _lifted(m: Numbers, value: Any) -> Any:
    return m.complex_number(value.real, value.imag) if isinstance(value, complex) else m.real(value)


def _computed(m: Numbers, operation: Callable[[Any, Any], Any], x: Any, y: Any) -> Any:
    if m.dtype in dtypes.INTEGERS:
        limits = np.iinfo(m.dtype)
        return whole if limits.min <= (whole := operation(x, y)) <= limits.max else m.FREE
    if cmath.isfinite(x) and cmath.isfinite(y) and (y or operation is not operator.truediv):
        return operation(_lifted(m, x), _lifted(m, y))
    if isinstance(x, complex):
        return m.FREE
    with np.errstate(all="ignore"):
        return float(operation(np.float64(x), np.float64(y)))


def add(m: Numbers, x: Array, y: Array, layout: str) -> Any:
    return _at(m, _either(x, y), lambda a, b: _computed(m, operator.add, a, b), x, y)


def _either(x: Array, y: Array) -> Array:
    return np.asarray((x != 0) | (y != 0))


def add_grad(m: Numbers, grad_out: Array, x: Array, y: Array, layout: str) -> dict[str, Array]:
    return {"x": grad_out * _is_stored(x, layout), "y": grad_out * _is_stored(y, layout)}


def subtract(m: Numbers, x: Array, y: Array, layout: str) -> Any:
    return _at(m, _either(x, y), lambda a, b: _computed(m, operator.sub, a, b), x, y)


def subtract_grad(m: Numbers, grad_out: Array, x: Array, y: Array, layout: str) -> dict[str, Array]:
    return {"x": grad_out * _is_stored(x, layout), "y": -grad_out * _is_stored(y, layout)}


def multiply(m: Numbers, x: Array, y: Array, layout: str) -> Any:
    def product(a: Any, b: Any, are_both_stored: bool) -> Any:
        value = _computed(m, operator.mul, a, b)
        is_skippable = isinstance(value, float) and not are_both_stored
        return m.one_of(0.0, math.nan) if is_skippable else value

    x, y, are_stored = np.broadcast_arrays(x, y, _is_stored(x, layout) & _is_stored(y, layout))
    return _at(m, _either(x, y), product, x, y, are_stored)


def multiply_grad(m: Numbers, grad_out: Array, x: Array, y: Array, layout: str) -> dict[str, Any]:
    def slope(weight: float, other: Any) -> Any:
        return _lifted(m, other.conjugate()) * weight if cmath.isfinite(other) else m.FREE

    return {
        "x": _at(m, _is_stored(x, layout), slope, grad_out, y),
        "y": _at(m, _is_stored(y, layout), slope, grad_out, x),
    }


def divide(m: Numbers, x: Array, y: Array, layout: str) -> Any:
    y = np.where(_is_stored(y, layout), y, 0)  # what is not stored has no sign
    return _at(m, np.ones(x.shape, bool), lambda a, b: _computed(m, operator.truediv, a, b), x, y)


def divide_grad(m: Numbers, grad_out: Array, x: Array, y: Array, layout: str) -> dict[str, Any]:
    def by_x(weight: float, b: Any) -> Any:
        return weight / _lifted(m, b) if b and cmath.isfinite(b) else m.FREE

    def by_y(weight: float, a: Any, b: Any) -> Any:
        if not (b and cmath.isfinite(a) and cmath.isfinite(b)):
            return m.FREE
        return -by_x(weight, b) * _lifted(m, a) / _lifted(m, b)

    return {
        "x": _at(m, _is_stored(x, layout), by_x, grad_out, y.conj()),
        "y": _at(m, _is_stored(y, layout), by_y, grad_out, x.conj(), y.conj()),
    }


def sqrt(m: Numbers, x: Array, layout: str) -> Any:
    def root(value: float) -> Any:
        return m.sqrt(m.real(value)) if 0 < value < math.inf else value if value > 0 else math.nan

    return _at(m, x != 0, root, x)


def sqrt_grad(m: Numbers, grad_out: Array, x: Array, layout: str) -> Any:
    def slope(weight: float, value: float) -> Any:
        return weight / m.sqrt(m.real(value)) / 2 if 0 < value < math.inf else m.FREE

    return _at(m, _is_stored(x, layout), slope, grad_out, x)


def isnan(m: Numbers, x: Array, layout: str) -> Array:
    return np.asarray(x != x)


def _moved_back(grad_out: Array, x: Array, layout: str, move: Callable[[Array], Array]) -> Array:
    """The gradient of an operator that moves each element to at most one place."""
    gradient = np.zeros(x.size)
    gradient[move(np.arange(x.size).reshape(x.shape))] = grad_out
    return np.where(_is_stored(x, layout), gradient.reshape(x.shape), 0)


def reshape(m: Numbers, x: Array, layout: str, shape: Sequence[int]) -> Array:
    if any(length < -1 for length in shape) or 0 in shape[x.ndim :]:
        raise ValueError("a length is -1, positive, or a 0 that copies one of x")
    return x.reshape([length or x.shape[axis] for axis, length in enumerate(shape)])


def reshape_grad(m: Numbers, grad_out: Array, x: Array, layout: str, shape: Sequence[int]) -> Array:
    return _moved_back(grad_out, x, layout, lambda one: reshape(m, one, layout, shape))


def transpose(m: Numbers, x: Array, layout: str, perm: Sequence[int]) -> Array:
    return x.transpose(perm)


def transpose_grad(
    m: Numbers, grad_out: Array, x: Array, layout: str, perm: Sequence[int]
) -> Array:
    return _moved_back(grad_out, x, layout, lambda one: one.transpose(perm))


def sliced(
    m: Numbers, x: Array, layout: str, axes: list[int], starts: list[int], ends: list[int]
) -> Array:
    index = [slice(None)] * x.ndim
    named = np.lib.array_utils.normalize_axis_tuple(axes, x.ndim)
    for axis, start, end in zip(named, starts, ends, strict=True):
        index[axis] = slice(start, end)
    return x[tuple(index)]


def sliced_grad(
    m: Numbers,
    grad_out: Array,
    x: Array,
    layout: str,
    axes: list[int],
    starts: list[int],
    ends: list[int],
) -> Array:
    return _moved_back(grad_out, x, layout, lambda one: sliced(m, one, layout, axes, starts, ends))


def concat(m: Numbers, x: Array, y: Array, z: Array, layout: str, axis: int) -> Array:
    return np.concatenate([x, y, z], axis)


def concat_grad(
    m: Numbers, grad_out: Array, x: Array, y: Array, z: Array, layout: str, axis: int
) -> dict[str, Array]:
    pieces = np.split(grad_out, np.cumsum([x.shape[axis], y.shape[axis]]), axis)
    return {
        name: piece * _is_stored(tensor, layout)
        for name, piece, tensor in zip("xyz", pieces, (x, y, z), strict=True)
    }


def mask_as(m: Numbers, x: Array, mask: Array, layout: str) -> Array:
    if x.shape != mask.shape:
        raise ValueError("needs tensors of one shape")
    return np.where(_is_stored(mask, layout), x, np.zeros_like(x))


def mask_as_grad(m: Numbers, grad_out: Array, x: Array, mask: Array, layout: str) -> Array:
    return mask_as(m, grad_out, mask, layout)


def _reduced_shape(shape: tuple[int, ...], layout: str) -> tuple[int, ...]:
    """COO has at least one axis, and CSR two."""
    return shape + (1,) * (1 + layout.startswith("csr") - len(shape))


def any_of(m: Numbers, x: Array, layout: str, axis: Axes, keepdim: bool) -> Array:
    found = (lines(x, axis, keepdim) != 0).sum(-1) > 0
    return np.reshape(found, _reduced_shape(found.shape, layout))


def _of_stored(m: Toolbox, x: Tensor | Array, layout: str) -> Tensor:
    """The same values, whose gradient reaches only the entries that are stored."""
    x = m.tensor(x)
    return m.where(_is_stored(x.rough, layout), x, 0)


@formula
def summed(
    m: Toolbox, x: Tensor | Array, layout: str, axis: Axes, dtype: str | None, keepdim: bool
) -> Tensor:
    total = m.cast(_of_stored(m, x, layout), dtype).sum(axis, keepdim)
    return total.reshape(_reduced_shape(total.shape, layout))


@formula
def matmul(m: Toolbox, x: Tensor, y: Tensor, layout: str) -> Tensor:
    return _of_stored(m, x, layout) @ _of_stored(m, y, layout)


@formula
def softmax(m: Toolbox, x: Tensor, layout: str, axis: int) -> PartlyPromised:
    """What is not stored takes no share, as if it were -inf."""
    is_stored = _is_stored(x.rough, layout)
    is_empty = ~is_stored.any(axis, keepdims=True)
    logits = m.where(is_stored, x, np.where(is_empty, 0, -np.inf))
    top = logits.max(axis, keepdims=True).constant()
    powers = m.exp(logits - top)
    shares = m.where(is_stored, powers / powers.sum(axis, keepdims=True), 0)
    return m.unless(np.isinf(top.rough) & is_stored, shares)


def is_same_shape(m: Numbers, x: Array, y: Array, layout: str, y_layout: str) -> bool:
    return x.shape == y.shape


def is_coalesced(m: Numbers, x: Array, layout: str) -> Any:
    """Nobody need notice that the entries of a new tensor happen to be in order."""
    if layout.endswith("coalesced") or not layout.startswith("coo"):
        return layout.endswith("coalesced")
    least = {"coo-repeated": 1, "coo-unsorted": 2}.get(layout, math.inf)
    return False if np.count_nonzero(x) >= least else m.FREE


def sparse_dim(m: Numbers, x: Array, layout: str) -> int:
    if layout.startswith("coo"):
        return x.ndim - dense_dim(m, x, layout)
    return 0 if layout == "dense" else 2


def dense_dim(m: Numbers, x: Array, layout: str) -> int:
    return x.ndim if layout == "dense" else int(layout.endswith("hybrid") and x.ndim > 1)
