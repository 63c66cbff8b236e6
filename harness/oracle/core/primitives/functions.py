"""Functions of one number."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ....dtypes import Array
from ..graph import Node, Primitive, Rule, each, finite_or_zero, plus, rounded

_TIGHT = 4
"""Roundings of exp or log: 2 ULP, as vector libraries and GPUs promise."""
_USUAL = 16
"""Of the others: 8 ULP, which is what the ulp contract allows any elementwise function."""
_SMALL = 2.0**-10
_PEAK = 2 / math.sqrt(math.pi)


def _function(name: str, error: Rule, gradient: Rule) -> Primitive:
    return Primitive(lambda x: x.graph.system.function(name, x.value), error, each(gradient))


def _within(steepest: Callable[[Array, Array], Any]) -> Rule:
    """`steepest` bounds the size of the slope within an error of the argument."""

    def error(out: Node, x: Node) -> Array:
        inherited = None
        if x.error is not None:
            inherited = np.where(np.isinf(x.rough), 0, x.error * steepest(x.rough, x.error))
        return rounded(out, _USUAL, inherited, np.asarray(out.model.tiny))

    return error


def _nearest_to_zero(x: Array, error: Array) -> Array:
    return np.asarray(np.maximum(np.abs(x) - error, 0))


def _steepest_of_erf(x: Array, error: Array) -> Any:
    return _PEAK * np.exp(-(_nearest_to_zero(x, error) ** 2))


def _slope_of_erf(x: Any) -> Any:
    kept = x.saved()
    return EXP(-(kept * kept)) * x.lift(math.pi) ** -0.5 * 2


def _error_of_exp(out: Node, x: Node) -> Array:
    out.magnitude = out.rough
    # A kernel may first multiply by log2(e), which rounds the argument once more.
    shift = np.asarray(x.magnitude + _TIGHT)
    shift *= out.model.u
    if x.error is not None:
        shift += x.error
    if shift.max(initial=0) < _SMALL:
        shift *= 1 + _SMALL
        error = np.multiply(shift, out.rough, out=shift)
    else:
        large = np.nan_to_num(np.exp(x.rough + shift), nan=0, posinf=np.inf)
        error = np.where(shift < 1, out.rough * np.expm1(shift), large)
    error += out.model.tiny  # it may give zero for a subnormal result
    return np.asarray(error)


def _gradient_of_exp(g: Any, out: Any, x: Node) -> Any:
    """The slope may be made again from the stored argument, whose rounding exp magnifies."""
    return g * out.saved(1 if x.error is None else np.maximum(1, finite_or_zero(x.magnitude)))


def _error_of_sigmoid(out: Node, x: Node) -> Array:
    """Of 1 / (1 + exp(-x)), whose exp may overflow just before the result would underflow."""
    shift = np.where(np.isinf(x.rough), 0, plus(out.model.u * x.magnitude, x.error))
    steepest = 0.25 / np.cosh(_nearest_to_zero(x.rough, shift) / 2) ** 2
    return rounded(out, _USUAL, shift * steepest, np.asarray(out.model.tiny))


def _error_of_a_logarithm(out: Node, x: Node, size: Array) -> Array:
    inherited = None if x.error is None else -np.log1p(-np.minimum(x.error / size, 1))
    return rounded(out, _TIGHT, inherited)


def _stairs(function: Callable[[Array], Any]) -> Primitive:
    """Within its error of a step, a kernel may land on either side."""

    def error(out: Node, x: Node) -> Array | None:
        if x.error is None:
            return None
        below, above = (function(x.rough + way * x.error) for way in (-1, 1))
        is_in_doubt = x.graph.doubting(np.isfinite(x.rough) & (above != below))
        return np.where(is_in_doubt, np.maximum(above - out.rough, out.rough - below), 0)

    return Primitive(lambda x: function(x.rough), error, None)


EXP = _function("exp", _error_of_exp, _gradient_of_exp)
EXPM1 = _function(
    "expm1", _within(lambda x, error: np.exp(x + error)), lambda g, out, x: g * (out.saved() + 1)
)
LOG = _function(
    "log",
    lambda out, x: _error_of_a_logarithm(out, x, x.magnitude),
    # The slope may be made again as exp(-result), from the stored result.
    lambda g, out, x: g / x.saved(np.maximum(1, finite_or_zero(out.magnitude))),
)
LOG1P = _function(
    "log1p",
    lambda out, x: _error_of_a_logarithm(out, x, np.abs(1 + x.rough)),
    lambda g, out, x: g / (1 + x.saved()),
)
SIGMOID = _function(
    "sigmoid", _error_of_sigmoid, lambda g, out, x: g * out.saved() * (1 - out.saved())
)
TANH = _function(
    "tanh",
    _within(lambda x, error: np.cosh(_nearest_to_zero(x, error)) ** -2),
    lambda g, out, x: g * (1 - out.saved() ** 2),
)
ERF = _function("erf", _within(_steepest_of_erf), lambda g, out, x: g * _slope_of_erf(x))
ERFC = _function("erfc", _within(_steepest_of_erf), lambda g, out, x: -g * _slope_of_erf(x))
SIN: Primitive = _function(
    "sin",
    _within(lambda x, error: np.minimum(np.abs(np.cos(x)) + error, 1)),
    lambda g, out, x: g * COS(x.saved()),
)
COS: Primitive = _function(
    "cos",
    _within(lambda x, error: np.minimum(np.abs(np.sin(x)) + error, 1)),
    lambda g, out, x: -g * SIN(x.saved()),
)
ATAN = _function(
    "atan",
    _within(lambda x, error: 1 / (1 + _nearest_to_zero(x, error) ** 2)),
    lambda g, out, x: g / (1 + x.saved() ** 2),
)
ROUND, FLOOR, CEIL, TRUNC = map(_stairs, (np.rint, np.floor, np.ceil, np.trunc))
