"""Divisors and multiples."""

import math
from typing import Any

from ... import dtypes
from ..numbers import Numbers


def _if_it_fits(m: Numbers, x: int, y: int, whole: int) -> Any:
    """The size of the least integer does not."""
    return whole if max(abs(x), abs(y), whole) <= dtypes.iinfo(m.dtype).max else m.FREE


def gcd(m: Numbers, x: int, y: int) -> Any:
    return _if_it_fits(m, x, y, math.gcd(x, y))


def lcm(m: Numbers, x: int, y: int) -> Any:
    return _if_it_fits(m, x, y, math.lcm(x, y))
