"""Elementwise functions that are computed in pairs of doubles, whatever their dtype."""

import numpy as np

from .arguments import FLOATS, Array, rounded, tensor, upstream_gradient
from .kernels import launch

_WITH_FLOAT16 = ("float16", *FLOATS)


def i0(x: Array, name: str | None = None) -> Array:
    return _bessel(None, x, order=0, is_scaled=False)


def i0_grad(grad_out: Array, x: Array, name: str | None = None) -> Array:
    return _bessel(grad_out, x, order=0, is_scaled=False)


def i0e(x: Array, name: str | None = None) -> Array:
    return _bessel(None, x, order=0, is_scaled=True)


def i0e_grad(grad_out: Array, x: Array, name: str | None = None) -> Array:
    return _bessel(grad_out, x, order=0, is_scaled=True)


def i1(input: Array, name: str | None = None) -> Array:
    return _bessel(None, input, order=1, is_scaled=False)


def i1_grad(grad_out: Array, input: Array, name: str | None = None) -> Array:
    return _bessel(grad_out, input, order=1, is_scaled=False)


def i1e(input: Array, name: str | None = None) -> Array:
    return _bessel(None, input, order=1, is_scaled=True)


def i1e_grad(grad_out: Array, input: Array, name: str | None = None) -> Array:
    return _bessel(grad_out, input, order=1, is_scaled=True)


def sinc(x: Array, name: str | None = None) -> Array:
    x = tensor("x", x, _WITH_FLOAT16)
    return rounded(_each("sinc", x, None, None, False), x)


def sinc_grad(grad_out: Array, x: Array, name: str | None = None) -> Array:
    x = tensor("x", x, _WITH_FLOAT16)
    return rounded(_each("sinc", x, None, upstream_gradient(grad_out, x), True), x)


def sgn(x: Array, name: str | None = None) -> Array:
    x = tensor("x", x, (*_WITH_FLOAT16, "complex64", "complex128"))
    result = rounded(_each("direction", x.real, x.imag, None), x)
    if np.iscomplexobj(x):
        result.imag = _each("direction", x.imag, x.real, None)
    return result


def gammainc(x: Array, a: Array, name: str | None = None) -> Array:
    """P(a, x). The shape comes second, as in the RFC."""
    return _incomplete_gamma(None, x, a, is_upper=False)


def gammainc_grad(grad_out: Array, x: Array, a: Array, name: str | None = None) -> Array:
    """By `x`."""
    return _incomplete_gamma(grad_out, x, a, is_upper=False)


def gammaincc(x: Array, a: Array, name: str | None = None) -> Array:
    """Q(a, x)."""
    return _incomplete_gamma(None, x, a, is_upper=True)


def gammaincc_grad(grad_out: Array, x: Array, a: Array, name: str | None = None) -> Array:
    """By `x`."""
    return _incomplete_gamma(grad_out, x, a, is_upper=True)


def _bessel(grad_out: Array | None, x: Array, order: int, is_scaled: bool) -> Array:
    x = tensor("x", x, FLOATS)
    weights = None if grad_out is None else upstream_gradient(grad_out, x)
    return rounded(_each("bessel", x, None, weights, order, is_scaled, weights is not None), x)


def _incomplete_gamma(grad_out: Array | None, x: Array, a: Array, is_upper: bool) -> Array:
    x = tensor("x", x, FLOATS)
    a = tensor("a", a, [x.dtype.name])
    if (x < 0).any() or (a < 0).any():
        raise ValueError("neither x nor a may be negative")
    limits, shapes = np.broadcast_arrays(x, a)
    weights = None if grad_out is None else upstream_gradient(grad_out, limits)
    result = _each("incomplete_gamma", limits, shapes, weights, is_upper, weights is not None)
    if weights is not None:
        padded = (1,) * (result.ndim - x.ndim) + x.shape
        repeated = tuple(axis for axis, length in enumerate(padded) if length == 1)
        result = result.sum(repeated).reshape(x.shape)
    return rounded(result, x)


def _each(symbol: str, x: Array, y: Array | None, weights: Array | None, *options: int) -> Array:
    arrays = [None if one is None else np.ascontiguousarray(one, float) for one in (x, y, weights)]
    result = np.empty(x.shape)
    if x.size:
        launch("functions", symbol, *arrays, result, x.size, *options)
    return result
