"""The regularised incomplete gamma and beta functions, to the 12 digits that a law's table needs.

Each is a leading factor times a series of positive terms (DLMF 8.7.1 and 8.17.8).
"""

import math
from collections.abc import Callable

import numpy as np

from ..dtypes import Array
from .numbers import Number, Numbers

_LOG_OF_NOTHING = -100


def gamma_share(m: Numbers, a: float, x: Number) -> float:
    """The share of the gamma distribution of shape a and rate 1 that lies below x."""
    if (rough := float(x)) == 0 and not x > 0:
        return 0.0
    leading = float(a * m.log(x) - x - m.lgamma(m.real(a) + 1))
    if leading < _LOG_OF_NOTHING:
        return float(rough > a)
    return _summed(leading, lambda n: rough / (a + 1 + n), max(rough, a))


def beta_share(m: Numbers, a: float, b: float, odds: Number) -> float:
    """The share of the beta distribution that lies below x, for odds = x / (1 - x) >= 0."""
    if odds > 1:
        return 1 - beta_share(m, b, a, 1 / odds)
    if not odds > 0:
        return 0.0
    both, x = m.real(a) + b, float(odds / (1 + odds))
    scale = m.lgamma(both) - m.lgamma(m.real(a) + 1) - m.lgamma(b)
    leading = float(a * m.log(odds) - both * m.log1p(odds) + scale)
    if leading < _LOG_OF_NOTHING:
        return float(x > a / (a + b))
    return _summed(leading, lambda n: (a + b + n) * x / (a + 1 + n), max(a, (a + b) * x))


def _summed(leading: float, ratio: Callable[[Array], Array], middle: float) -> float:
    """The terms rise and fall like a bell that is a few times sqrt(middle) wide."""
    steps = np.arange(200 + 50 * math.sqrt(middle))
    return min(1.0, math.exp(leading) * (1 + float(np.cumprod(ratio(steps)).sum())))
