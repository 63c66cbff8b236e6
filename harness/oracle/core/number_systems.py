"""The number systems in which a formula can be evaluated. Each is a kind of NumPy array."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..numbers import Number, Numbers

WIDEST_FLOAT: type[np.floating[Any]] = np.longdouble
"""For float64 subjects. Where it is only a double, more is left in doubt, and goes to Arb."""
_PLAIN_PRODUCTS = 1 << 18
_POLES = {"log": 0, "log1p": -1}
_NUMPY_NAMES = {"atan": "arctan"}


class Approximate(NamedTuple):
    """Values that are further off than the system's own rounding explains."""

    values: Array
    error: Array


class Floats:
    """The processor's own: float64 or long double."""

    def __init__(self, kind: type[np.floating[Any]]) -> None:
        self.kind: Any = kind
        self.roundoff = float(np.finfo(kind).eps) / 2

    def array(self, values: Any) -> Array:
        return np.asarray(values, self.kind)

    def keep(self, values: Array, dtype: str) -> Array:
        """At a step that a kernel may round to the dtype."""
        return values

    def keep_exact(self, values: Array, dtype: str) -> Array:
        """The same, for numbers of which it is known how they would round."""
        return self.keep(values, dtype)

    def keep_saved(self, values: Array, dtype: str, magnified: Array | float) -> Array:
        """The same, for what a backward pass reads."""
        return values

    def function(self, name: str, values: Array) -> Array | Approximate:
        if name in ("erf", "erfc"):
            return _error_function(name, values)
        return np.asarray(_of_floats(name)(values))

    def power(self, values: Array, exponent: Fraction) -> Array:
        if exponent == Fraction(1, 2):
            return np.asarray(np.sqrt(values))
        return np.asarray(values ** (self.kind(exponent.numerator) / exponent.denominator))

    def running_log_sum(self, values: Array) -> Array:
        return np.logaddexp.accumulate(values, -1)

    def product(self, left: Array, right: Array) -> Array | Approximate:
        is_small = left.size * right.shape[-1] <= _PLAIN_PRODUCTS
        if is_small or self.roundoff >= 2.0**-53:
            return np.asarray(left @ right)
        return _product_by_splitting(left, right)

    def stored(self, values: Array) -> tuple[Array, Array, Array | None]:
        """The nearest float64, the rest in its ULPs, and which are unsure, if any."""
        if self.kind is not np.longdouble:
            return np.asarray(values, float), np.broadcast_to(0.0, values.shape), None
        largest = np.finfo(np.float64).max
        nearest = np.where(np.isinf(values), values, values.clip(-largest, largest)).astype(float)
        rest = ((values - nearest) / dtypes.ulp(nearest, "float64")).clip(-1e300, 1e300)
        return nearest, np.nan_to_num(np.asarray(rest, float)), None


class KernelFloats(Floats):
    """A plain kernel's arithmetic: the accumulator's, rounded wherever the formula allows it."""

    def keep(self, values: Array, dtype: str) -> Array:
        return self.array(dtypes.cast(values, dtype))

    def running_log_sum(self, values: Array) -> Array:
        """By doubling, since a long line must be added in parts."""
        sums = values.copy()
        for step in 2 ** np.arange((values.shape[-1] - 1).bit_length()):
            sums[..., step:] = np.logaddexp(sums[..., step:], sums[..., :-step])
        return sums


def _of_floats(name: str) -> Callable[[Any], Any]:
    if name == "sigmoid":
        return lambda x: np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))
    if name in ("erf", "erfc"):
        return np.vectorize(getattr(math, name), [float])
    return getattr(np, _NUMPY_NAMES.get(name, name))  # type: ignore[no-any-return]


def _error_function(name: str, x: Array) -> Approximate:
    """NumPy has none, and Python's takes doubles. The slope makes up for a longer argument."""
    near = x.astype(float)
    value, slope = _of_floats(name)(near), 2 / math.sqrt(math.pi) * np.exp(-near * near)
    rest = np.where(np.isfinite(near), x - near, 0) * (slope if name == "erf" else -slope)
    return Approximate(value + rest, np.abs(value) * 2.0**-50)


def _product_by_splitting(left: Array, right: Array) -> Array | Approximate:
    """BLAS has no long doubles. But it multiplies the leading bits of each line exactly, and what
    remains is so small that its roundings hardly count."""
    length = left.shape[-1]
    bits = (53 - length.bit_length()) // 2
    parts = []
    for matrix, axis in ((left, -1), (right, -2)):
        rough = matrix.astype(float)
        largest = np.abs(rough).max(axis, keepdims=True)
        if not ((largest == 0) | ((largest > 1e-100) & (largest < 1e100))).all():
            return np.asarray(left @ right)
        step = np.ldexp(1.0, np.frexp(largest)[1] - bits)
        head = np.rint(rough / step) * step
        parts.append((head, (matrix - head).astype(float), rough))
    (left_head, left_tail, _), (right_head, right_tail, right_whole) = parts
    rest = left_head @ right_tail + left_tail @ right_whole
    reach = np.abs(left_head) @ np.abs(right_tail) + np.abs(left_tail) @ np.abs(right_whole)
    whole = (left_head @ right_head).astype(left.dtype) + rest
    return Approximate(whole, (length + 4) * 2.0**-53 * reach)


class Precise:
    """An Arb or mpmath number that meets infinities and NaN as a float does."""

    __slots__ = ("library", "number")

    def __init__(self, library: Numbers, number: Number) -> None:
        self.library = library
        is_plain = isinstance(number, int | float) and math.isfinite(number)
        self.number = library.real(number) if is_plain else number

    def __float__(self) -> float:
        return float(self.number)

    def _with(self, other: Any, operation: Callable[[Any, Any], Any]) -> "Precise":
        a, b = self.number, other.number if isinstance(other, Precise) else other
        if (
            isinstance(a, float)
            or isinstance(b, float)
            or (operation is operator.truediv and b == 0)
        ):
            return Precise(self.library, float(operation(np.float64(float(a)), float(b))))
        return Precise(self.library, operation(a, b))

    def __add__(self, other: Any) -> "Precise":
        return self._with(other, operator.add)

    def __sub__(self, other: Any) -> "Precise":
        return self._with(other, operator.sub)

    def __mul__(self, other: Any) -> "Precise":
        return self._with(other, operator.mul)

    def __truediv__(self, other: Any) -> "Precise":
        return self._with(other, operator.truediv)

    def __neg__(self) -> "Precise":
        return Precise(self.library, -self.number)

    def function(self, name: str) -> "Precise":
        number = self.number
        if name == "atan" and isinstance(number, float) and math.isinf(number):
            return Precise(self.library, self.library.pi / math.copysign(2, number))
        if isinstance(number, float) or number <= _POLES.get(name, -math.inf):
            return Precise(self.library, float(_of_floats(name)(float(number))))
        if name == "sigmoid":
            return Precise(self.library, 1 / (1 + self.library.exp(-number)))
        return Precise(self.library, getattr(self.library, name)(number))

    def power(self, exponent: Fraction) -> "Precise":
        number, is_whole = self.number, exponent.denominator == 1
        if isinstance(number, float) or number == 0 or (number < 0 and not is_whole):
            return Precise(self.library, float(np.float64(float(number)) ** float(exponent)))
        return Precise(
            self.library, number ** (int(exponent) if is_whole else self.library.real(exponent))
        )

    def logaddexp(self, other: "Precise") -> "Precise":
        low, high = sorted((self, other), key=float)
        if isinstance(low.number, float) or isinstance(high.number, float):
            limit = float(np.logaddexp(float(low), float(high)))
            return high if math.isfinite(limit) else Precise(self.library, limit)
        return high + (low - high).function("exp").function("log1p")


class HighPrecision:
    """Arb or mpmath, element by element."""

    kind = object
    roundoff = 0.0

    def __init__(self, library: Numbers) -> None:
        self._library = library

    def array(self, values: Any) -> Array:
        def converted(item: Any) -> Precise:
            return item if isinstance(item, Precise) else Precise(self._library, float(item))

        return _mapped(converted, values)

    def keep(self, values: Array, dtype: str, magnified: Array | float = 1) -> Array:
        return values

    keep_exact = keep_saved = keep

    def function(self, name: str, values: Array) -> Array:
        return _mapped(lambda item: item.function(name), values)

    def power(self, values: Array, exponent: Fraction) -> Array:
        return _mapped(lambda item: item.power(exponent), values)

    def running_log_sum(self, values: Array) -> Array:
        return np.frompyfunc(Precise.logaddexp, 2, 1).accumulate(values, -1)

    def product(self, left: Array, right: Array) -> Array:
        return np.asarray(left @ right)

    def stored(self, values: Array) -> tuple[Array, Array, Array | None]:
        """The third is how far each may be off, in ULPs."""
        parts = [
            (item.number, 0, 0) if isinstance(item.number, float) else self._split(item.number)
            for item in values.flat
        ]
        table = np.array(parts, float).reshape(*values.shape, 3)
        return table[..., 0], table[..., 1], table[..., 2]

    def _split(self, number: Number) -> tuple[float, float, float]:
        return self._library.split(number)


def _mapped(function: Callable[[Any], Any], values: Any) -> Array:
    items = np.asarray(values)
    return np.fromiter(map(function, items.flat), object, items.size).reshape(items.shape)


System = Floats | HighPrecision
