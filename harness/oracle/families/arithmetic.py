"""Sums, products, quotients and powers of real, complex and whole numbers."""

import cmath
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

from ... import dtypes
from ..complex_plane import as_a_whole, beside_a_cut
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula
from ..numbers import Allowed, Numbers


def _if_it_fits(m: Numbers, whole: int) -> Any:
    """The standard leaves the overflow of an integer to the implementation."""
    limits = np.iinfo(m.dtype)
    return whole if limits.min <= whole <= limits.max else m.FREE


def _are_whole(m: Numbers) -> bool:
    return m.dtype in dtypes.INTEGERS


def _by_ieee(operation: Callable[[Any, Any], Any], x: float, y: float) -> float:
    """For zeros, infinities and NaN, where the processor's result is the definition."""
    if operation is operator.truediv and y == 0:
        return x * math.copysign(math.inf, y)
    return float(operation(float(x), float(y)))


def _computed(m: Numbers, operation: Callable[[Any, Any], Any], x: Any, y: Any) -> Any:
    if _are_whole(m):
        return _if_it_fits(m, operation(x, y))
    is_regular = cmath.isfinite(x) and cmath.isfinite(y) and (y or operation != operator.truediv)
    if isinstance(x, complex) or isinstance(y, complex):
        if not is_regular:
            return m.FREE
        return as_a_whole(operation(*(m.complex_number(z.real, z.imag) for z in (x, y))))
    value = operation(m.real(x), m.real(y)) if is_regular else 0
    return _by_ieee(operation, x, y) if value == 0 else value


def _part_by_part(m: Numbers, operation: Callable[[Any, Any], Any], x: Any, y: Any) -> Any:
    if not (isinstance(x, complex) or isinstance(y, complex)):
        return _computed(m, operation, x, y)
    pairs = (x.real, y.real), (x.imag, y.imag)
    return m.complex(*(_computed(m, operation, *pair) for pair in pairs))


def add(m: Numbers, x: Any, y: Any) -> Any:
    return _part_by_part(m, operator.add, x, y)


def subtract(m: Numbers, x: Any, y: Any) -> Any:
    return _part_by_part(m, operator.sub, x, y)


@formula
def add_multiple(m: Toolbox, x: Tensor, y: Tensor, alpha: float) -> Tensor:
    return m.tensor(x) + (m.tensor(y) * alpha).commonly_stored()


@formula
def subtract_multiple(m: Toolbox, x: Tensor, y: Tensor, alpha: float) -> Tensor:
    return add_multiple(m, x, y, -alpha)


def multiply(m: Numbers, x: Any, y: Any) -> Any:
    return _computed(m, operator.mul, x, y)


def divide(m: Numbers, x: Any, y: Any) -> Any:
    return _computed(m, operator.truediv, x, y)


def square(m: Numbers, x: Any) -> Any:
    return multiply(m, x, x)


def reciprocal(m: Numbers, x: Any) -> Any:
    return divide(m, 1.0, x)


def negative(m: Numbers, x: Any) -> Any:
    return _if_it_fits(m, -x) if _are_whole(m) else -x


def positive(m: Numbers, x: Any) -> Any:
    return x


def conj(m: Numbers, x: Any) -> Any:
    return x.conjugate()


def real(m: Numbers, x: complex) -> float:
    return x.real


def imag(m: Numbers, x: complex) -> float:
    return x.imag


def absolute(m: Numbers, x: Any) -> Any:
    if isinstance(x, complex):
        return abs(m.complex_number(x.real, x.imag)) if cmath.isfinite(x) else _length(x)
    return _if_it_fits(m, abs(x)) if _are_whole(m) else abs(x)


def _length(z: complex) -> float:
    return math.inf if cmath.isinf(z) else math.nan


def sign(m: Numbers, x: Any) -> Any:
    if not isinstance(x, complex):
        return x if x != x else type(x)((x > 0) - (x < 0))
    if not cmath.isfinite(x):
        return m.FREE if cmath.isinf(x) else m.complex(math.nan, math.nan)
    return as_a_whole(m.complex_number(x.real, x.imag) / absolute(m, x)) if x else x


def floor_divide(m: Numbers, x: Any, y: Any) -> Any:
    """The floor of the exact quotient, as in Python, or of the rounded one."""
    if _are_whole(m):
        return _if_it_fits(m, x // y) if y else m.FREE
    quotient = _by_ieee(operator.truediv, x, y)
    if x and y and math.isinf(x) != math.isinf(y) and not math.isnan(quotient):
        return m.one_of(quotient, float(x) // y)
    if not (x and y and math.isfinite(quotient) and math.isfinite(y)):
        return quotient
    exact, rounded = Fraction(x) // Fraction(y), float(dtypes.cast(quotient, m.dtype))
    return float(exact) if rounded // 1 == exact else m.one_of(float(exact), np.floor(rounded))


def divide_to_whole(m: Numbers, x: Any, y: Any, rounding_mode: str) -> Any:
    if rounding_mode not in ("trunc", "floor"):
        raise ValueError("needs the rounding_mode trunc or floor")
    if rounding_mode == "floor" or not y:
        return floor_divide(m, x, y)
    sign = -1 if (x < 0) != (y < 0) else 1
    if _are_whole(m):
        return _if_it_fits(m, sign * (abs(x) // abs(y)))
    size = floor_divide(m, abs(x), abs(y))
    if isinstance(size, Allowed):
        return m.one_of(*(sign * one for one, _ in size.ranges))
    return sign * size


def remainder(m: Numbers, x: Any, y: Any) -> Any:
    if _are_whole(m):
        return x % y if y else m.FREE
    if not (y and math.isfinite(x) and math.isfinite(y)):
        return float(x) % y if y else math.nan
    rest = Fraction(x) % Fraction(y)
    return m.real(rest) if rest else math.copysign(0, y)


def fmod(m: Numbers, x: Any, y: Any) -> Any:
    size = remainder(m, abs(x), abs(y))
    is_negative = x < 0 or (x == 0 and math.copysign(1, x) < 0)
    return -size if is_negative and size is not m.FREE else size


def power(m: Numbers, x: Any, y: Any) -> Any:
    if _are_whole(m):
        return m.FREE if y < 0 or (abs(x) > 1 and y > 64) else _if_it_fits(m, x**y)
    if isinstance(x, complex) or isinstance(y, complex):
        return _complex_power(m, complex(x), complex(y))
    if not (x and math.isfinite(x) and math.isfinite(y)):
        return _special_power(m, x, y)
    if x < 0 and y % 1:
        return math.nan
    return m.real(abs(x)) ** m.real(y) * (-1 if x < 0 and y % 2 else 1)


def _special_power(m: Numbers, x: float, y: float) -> Any:
    if x == 1 and math.isnan(y):
        return m.one_of(1.0, math.nan)
    if x == 0 and y < 0:
        return math.copysign(math.inf, x if y % 2 == 1 else 1)
    return math.pow(x, y)


def _complex_power(m: Numbers, x: complex, y: complex) -> Any:
    """The standard defines it as exp(y log x), which loses as many ULP as that product is large."""
    if not (x and cmath.isfinite(x) and cmath.isfinite(y)):
        return m.complex(0.0, 0.0) if x == 0 == y.imag and 0 < y.real < math.inf else m.FREE
    exponent = m.complex_number(y.real, y.imag) * m.of_complex("log", beside_a_cut(m, x))
    size = float(abs(exponent))
    return as_a_whole(m.of_complex("exp", exponent), size) if size < 2**12 else m.FREE


def bitwise_and(m: Numbers, x: int, y: int) -> int:
    return x & y


def bitwise_or(m: Numbers, x: int, y: int) -> int:
    return x | y


def bitwise_xor(m: Numbers, x: int, y: int) -> int:
    return x ^ y


def bitwise_invert(m: Numbers, x: int) -> int:
    return not x if m.dtype == "bool" else _wrapped(m, ~x)


def bitwise_left_shift(m: Numbers, x: int, y: int, is_arithmetic: bool) -> int:
    return _wrapped(m, x << _places(m, y))


def bitwise_right_shift(m: Numbers, x: int, y: int, is_arithmetic: bool) -> int:
    return _wrapped(m, (x if is_arithmetic else x % (1 << np.iinfo(m.dtype).bits)) >> _places(m, y))


def _places(m: Numbers, y: int) -> int:
    """A shift by less than 0 moves all the bits out."""
    bits = np.iinfo(m.dtype).bits
    return y if 0 <= y < bits else bits


def _wrapped(m: Numbers, whole: int) -> int:
    limits = np.iinfo(m.dtype)
    return (whole - limits.min) % (1 << limits.bits) + limits.min
