"""Distributions on the whole numbers: one function for each method of a class."""

import math
from collections.abc import Sequence
from typing import Any

from ...dtypes import Array
from ..numbers import Law, Number, Numbers


def _is_chance(*values: float) -> bool:
    return all(0 < value <= 1 for value in values)


def _log_of_failing(m: Numbers, probs: float, times: Any) -> Number:
    """log((1 - probs)^times), for a `probs` below 1."""
    return m.log1p(-m.real(probs)) * m.real(times)


def geometric_mean(m: Numbers, probs: float) -> Any:
    return (1 - m.real(probs)) / m.real(probs) if _is_chance(probs) else m.FREE


def geometric_mode(m: Numbers, probs: float) -> Any:
    return 0.0 if _is_chance(probs) else m.FREE


def geometric_variance(m: Numbers, probs: float) -> Any:
    return (1 - m.real(probs)) / m.real(probs) ** 2 if _is_chance(probs) else m.FREE


def geometric_stddev(m: Numbers, probs: float) -> Any:
    return m.sqrt(1 - m.real(probs)) / m.real(probs) if _is_chance(probs) else m.FREE


def geometric_log_pmf(m: Numbers, probs: float, value: float) -> Any:
    if not (_is_chance(probs) and 0 <= value < math.inf and value % 1 == 0):
        return m.FREE
    if probs == 1:
        return -math.inf if value else 0.0
    return m.log(probs) + _log_of_failing(m, probs, value)


def geometric_pmf(m: Numbers, probs: float, value: float) -> Any:
    logarithm = geometric_log_pmf(m, probs, value)
    if logarithm is m.FREE:
        return m.FREE
    return math.exp(logarithm) if isinstance(logarithm, float) else m.exp(logarithm)


def geometric_cdf(m: Numbers, probs: float, value: float) -> Any:
    if not (_is_chance(probs) and 0 <= value < math.inf and value % 1 == 0):
        return m.FREE
    return 1.0 if probs == 1 else -m.expm1(_log_of_failing(m, probs, m.real(value) + 1))


def geometric_entropy(m: Numbers, probs: float) -> Any:
    if not _is_chance(probs):
        return m.FREE
    return (
        0.0 if probs == 1 else -m.log(probs) - _log_of_failing(m, probs, geometric_mean(m, probs))
    )


def geometric_kl_divergence(m: Numbers, probs: float, other_probs: float) -> Any:
    if not _is_chance(probs, other_probs):
        return m.FREE
    if other_probs == 1:
        return 0.0 if probs == 1 else math.inf
    terms, failures = [m.log(probs), -m.log(other_probs)], geometric_mean(m, probs)
    if probs < 1:
        terms += [_log_of_failing(m, probs, failures), -_log_of_failing(m, other_probs, failures)]
    return m.sum_of(*terms)


def geometric_sample(m: Numbers, probs: Array, shape: Sequence[int]) -> Law:
    return m.law(lambda at, p: geometric_cdf(m, p, at), probs, draws=shape, low=0, whole=True)
