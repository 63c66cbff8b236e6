"""A float's sign, exponent, fraction and neighbours, by exact arithmetic."""

import cmath
import math
import struct
from fractions import Fraction
from typing import Any

import numpy as np

from ... import dtypes
from ..numbers import Number, Numbers

# Scaling by this many binades takes any float64 out of range.
_WIDEST_SHIFT = 2200


def signbit(m: Numbers, x: float) -> bool:
    return struct.pack(">d", x)[0] >= 0x80


def copysign(m: Numbers, x: float, y: float) -> Any:
    result = -abs(x) if signbit(m, y) else abs(x)
    if m.dtype in dtypes.INTEGERS and result > np.iinfo(m.dtype).max:
        return m.FREE  # the least integer has no positive twin
    return result


def frexp(m: Numbers, x: float) -> tuple[float, Any]:
    if x == 0 or not math.isfinite(x):
        return x, 0 if x == 0 else m.FREE
    numerator, denominator = x.as_integer_ratio()
    digits = numerator.bit_length()
    return numerator / 2**digits, digits - denominator.bit_length() + 1


def ldexp(m: Numbers, x: Any, y: float) -> Number:
    if isinstance(x, complex):
        return m.complex(ldexp(m, x.real, y), ldexp(m, x.imag, y))
    if x == 0 or not math.isfinite(x):
        return float(x)
    if y != math.floor(y):
        return m.real(x) * m.real(2) ** m.real(y)
    exact = Fraction(x) * Fraction(2) ** max(-_WIDEST_SHIFT, min(int(y), _WIDEST_SHIFT))
    # Python rounds a quotient of integers correctly, ties among the subnormals included.
    return float(exact) if abs(exact) < 2**1024 else math.inf * x


def ldexp_grad(m: Numbers, grad_out: float, x: complex, y: float) -> Any:
    return {"x": ldexp(m, grad_out, y)} if cmath.isfinite(x) else m.FREE


def nextafter(m: Numbers, x: float, y: float) -> float:
    if math.isnan(x) or math.isnan(y) or x == y:
        return y if x == y else math.nan
    # Floats of one sign are ordered as their bit patterns are.
    size = dtypes.cast([abs(x)], m.dtype)
    size.view(f"int{8 * size.itemsize}")[0] += 1 if x == 0 or (y > x) == (x > 0) else -1
    return math.copysign(float(size[0]), x or y)


def frac(m: Numbers, x: float) -> float:
    return x - math.trunc(x) if math.isfinite(x) else math.nan
