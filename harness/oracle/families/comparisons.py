"""Operators that compare, test or round, and so are exact."""

import cmath
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ... import dtypes
from ..numbers import Numbers


def _of_two(test: Callable[[Any, Any], Any]) -> Callable[..., bool]:
    return lambda m, x, y: bool(test(x, y))


equal, not_equal = _of_two(operator.eq), _of_two(operator.ne)
less, less_equal = _of_two(operator.lt), _of_two(operator.le)
greater, greater_equal = _of_two(operator.gt), _of_two(operator.ge)
logical_and = _of_two(lambda x, y: x and y)
logical_or = _of_two(lambda x, y: x or y)
logical_xor = _of_two(lambda x, y: bool(x) != bool(y))


def logical_not(m: Numbers, x: Any) -> bool:
    return not x


def isfinite(m: Numbers, x: Any) -> bool:
    return cmath.isfinite(x)


def isinf(m: Numbers, x: Any) -> bool:
    return cmath.isinf(x)


def isnan(m: Numbers, x: Any) -> bool:
    return cmath.isnan(x)


def maximum(m: Numbers, x: Any, y: Any) -> Any:
    return x if x != x or x > y else y


def minimum(m: Numbers, x: Any, y: Any) -> Any:
    return x if x != x or x < y else y


def fmax(m: Numbers, x: Any, y: Any) -> Any:
    return x if y != y or x > y else y


def fmin(m: Numbers, x: Any, y: Any) -> Any:
    return x if y != y or x < y else y


def clip(m: Numbers, x: Any, min: Any, max: Any) -> Any:
    x = x if min is None else maximum(m, x, min)
    return x if max is None else minimum(m, x, max)


def where(m: Numbers, condition: bool, x: Any, y: Any) -> Any:
    return x if condition else y


def where_grad(m: Numbers, grad_out: float, condition: bool, x: Any, y: Any) -> Any:
    """Also where the value that is not chosen is NaN."""
    return {"x": grad_out * condition, "y": grad_out * (not condition)}


def _rounding(to_whole: Callable[[float], int]) -> Callable[..., Any]:
    def oracle(m: Numbers, x: Any) -> Any:
        if isinstance(x, complex):
            return complex(oracle(m, x.real), oracle(m, x.imag))
        return x if isinstance(x, int) or not math.isfinite(x) else math.copysign(to_whole(x), x)

    return oracle


ceil, floor = _rounding(math.ceil), _rounding(math.floor)
trunc, round_to_even = _rounding(math.trunc), _rounding(round)


def round_to_decimals(m: Numbers, x: Any, decimals: int) -> Any:
    """Kernels round x 10^decimals first, which may land on a tie or cross it."""
    if not math.isfinite(x):
        return x
    unit = Fraction(10) ** -decimals
    scaled = Fraction(x) / unit
    if isinstance(x, int):
        return int(round(scaled) * unit)
    is_held = float(dtypes.cast(float(scaled), m.dtype)) == scaled if abs(scaled) < 2**53 else False
    doubt = 0 if is_held else 2 * Fraction(dtypes.unit_roundoff(m.dtype)) * abs(scaled)
    low, high = round(scaled - doubt), round(scaled + doubt)
    if high - low == 1:
        return m.one_of(float(low * unit), float(high * unit))
    return m.real(round(scaled) * unit)
