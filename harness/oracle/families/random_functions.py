"""Dropout, and the random functions that make a tensor."""

import math
from typing import Any

import numpy as np

from ...dtypes import Array
from ..incomplete import gamma_share
from ..numbers import Law, Numbers
from ..two_points import two_points


def dropout(m: Numbers, x: Array, count: int, p: float, mode: str = "upscale_in_train") -> Law:
    kept = x / (1 - p) if p < 1 and mode == "upscale_in_train" else x
    return two_points(m, 0.0, kept, p, [count])


def channel_dropout(m: Numbers, x: Array, count: int, p: float) -> Law:
    """The sum of a channel has two values only if it is kept or dropped whole."""
    return dropout(m, x.sum(tuple(range(1, x.ndim))), count, p)


def bernoulli(m: Numbers, x: Array, count: int) -> Law:
    ends = {"low": 1.0 * (x == 1), "high": 1.0 * (x > 0)}
    return m.law(lambda at, p: 1 - m.real(p), x, draws=[count], whole=True, **ends)


def poisson(m: Numbers, x: Array, count: int) -> Law:
    def cdf(at: float, rate: float) -> float:
        return 1 - gamma_share(m, math.floor(at) + 1, m.real(rate))

    return m.law(cdf, x, draws=[count], low=0, high=np.where(x > 0, math.inf, 0), whole=True)


def standard_gamma(m: Numbers, x: Array, count: int) -> Law:
    return m.law(lambda at, a: gamma_share(m, a, m.real(at)), x, draws=[count], low=0)


def multinomial(m: Numbers, x: Array, count: int) -> Law:
    shares = np.cumsum(x) / x.sum()
    possible = np.flatnonzero(x)
    ends = {"low": float(possible[0]), "high": float(possible[-1])}
    return m.law(lambda at: shares[math.floor(at)], draws=[count], whole=True, **ends)


def _between(m: Numbers, low: float, high: float, draws: Any) -> Law:
    return m.law(
        lambda at: (m.real(at) - low) / (m.real(high) - low), draws=draws, low=low, high=high
    )


def uniform(m: Numbers, count: int, dtype: str, min: float = 0, max: float = 1) -> Law:
    return _between(m, min, max, [count])


def rand_like(m: Numbers, x: Array) -> Law:
    return _between(m, 0, 1, x.shape)


def _normal(m: Numbers, draws: Any) -> Law:
    return m.law(lambda at: m.erfc(-m.real(at) / m.sqrt(2)) / 2, draws=draws)


def standard_normal(m: Numbers, count: int, dtype: str) -> Law:
    return _normal(m, [count])


def randn_like(m: Numbers, x: Array) -> Law:
    return _normal(m, x.shape)


def _whole_between(m: Numbers, low: int, high: int, draws: Any) -> Law:
    def cdf(at: float) -> Any:
        return m.real(math.floor(at) - low + 1) / (high - low)

    return m.law(cdf, draws=draws, low=float(low), high=float(high - 1), whole=True)


def randint(m: Numbers, low: int, high: int, count: int, dtype: str) -> Law:
    return _whole_between(m, low, high, [count])


def randint_like(m: Numbers, x: Array, low: int, high: int) -> Law:
    return _whole_between(m, low, high, x.shape)
