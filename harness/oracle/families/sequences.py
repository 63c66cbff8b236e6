"""Operators that make a sequence from its two ends."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ... import dtypes
from ..numbers import Number, Numbers


def logspace(m: Numbers, start: Any, stop: Any, num: int, base: Any, dtype: str | None) -> Any:
    first, last, radix = (Fraction(np.asarray(value).item()) for value in (start, stop, base))
    exponents = [first + (last - first) * k / max(num - 1, 1) for k in range(num)]
    powers = [_power(m, radix, exponent) for exponent in exponents]
    if m.dtype in dtypes.INTEGERS:
        return [_truncated(m, power) for power in powers]
    # Each exponent is formed from the two ends, and so carries the rounding of the larger.
    by_ends = abs(math.log(abs(radix) or 1)) * max(abs(first), abs(last))
    return m.conditioned(powers, np.array([by_ends + abs(exponent) for exponent in exponents]))


def _power(m: Numbers, base: Fraction, exponent: Fraction) -> Number:
    if base == 0:
        return math.inf if exponent < 0 else float(exponent == 0)
    if exponent.denominator == 1 and abs(exponent) <= 64:
        return base**exponent.numerator
    if base < 0 and exponent.denominator > 1:
        return math.nan
    return m.exp(m.log(abs(base)) * m.real(exponent)) * (-1 if base < 0 and exponent % 2 else 1)


def _truncated(m: Numbers, power: Number) -> Any:
    """FREE where a float64 could not hold it. Its rounding may decide the whole part."""
    value = float(power)
    if not abs(value) < min(np.iinfo(m.dtype).max, 2**53):
        return m.FREE
    is_exact = isinstance(power, Fraction | float)
    low, high = sorted(int(value * (1 + doubt)) for doubt in (-1e-12, 1e-12))
    return int(value) if is_exact or low == high else m.between(low, high)
