"""Random functions, and the complex normal distribution."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...dtypes import Array
from ..numbers import Law, Number, Numbers
from ..two_points import two_points

_SELU_LIMIT = -1.7580993408473768599402175208123


def _normal_cdf(m: Numbers, z: Number) -> Number:
    return m.erfc(-z / m.sqrt(2)) / 2


def rrelu(m: Numbers, x: Array, count: int, lower: float, upper: float) -> Law:
    low, high = (np.where(x < 0, x * slope, x) for slope in (upper, lower))

    def cdf(at: float, start: float, stop: float) -> Number:
        return (m.real(at) - start) / (m.real(stop) - start)

    return m.law(cdf, low, high, draws=[count], low=low, high=high)


def rrelu_in_evaluation(m: Numbers, x: float, lower: float, upper: float) -> Any:
    if not x < 0:
        return x if isinstance(x, float) else m.real(x)
    if math.isinf(x):
        return x if upper else m.FREE
    return m.real(x) * (m.real(lower) + upper) / 2


def rrelu_in_evaluation_grad(
    m: Numbers, grad_out: float, x: float, lower: float, upper: float
) -> Any:
    slope = grad_out * (m.real(lower) + upper) / 2
    if x == 0 or math.isnan(x):
        return m.between(slope, grad_out) if x == 0 else m.FREE
    return slope if x < 0 else grad_out


def feature_alpha_dropout(m: Numbers, x: Array, count: int, p: float) -> Law:
    if p == 1:
        return two_points(m, 0.0, np.zeros(x.shape), p, [count])
    gain = ((1 - p) * (1 + p * _SELU_LIMIT**2)) ** -0.5
    shift = -gain * _SELU_LIMIT * p
    return two_points(m, gain * _SELU_LIMIT * (1 - p), gain * x + shift, p, [count])


def channel_means_after_dropout(m: Numbers, x: Array, count: int, p: float) -> Law:
    return feature_alpha_dropout(m, np.array(list(map(math.fsum, x))) / x.shape[-1], count, p)


def unchanged_by_dropout(m: Numbers, x: Array, p: float) -> Array:
    return x.reshape(-1)


def bernoulli_(m: Numbers, x: Array, p: float) -> Law:
    ends = {"low": float(p == 1), "high": float(p > 0)}
    return m.law(lambda at: 1 - m.real(p), draws=x.shape, whole=True, **ends)


def bernoulli_by_tensor(m: Numbers, x: Array, p: Array, count: int) -> Law:
    ends = {"low": (p == 1).astype(float), "high": (p > 0).astype(float)}
    return m.law(lambda at, chance: 1 - m.real(chance), p, draws=[count], whole=True, **ends)


def _log_normal_law(m: Numbers, mean: Any, std: Any, shape: Sequence[int]) -> Law:
    def cdf(at: float, centre: float, spread: float) -> Any:
        return _normal_cdf(m, (m.log(at) - centre) / spread) if at else 0.0

    return m.law(cdf, mean, std, draws=shape, low=0)


def log_normal(m: Numbers, mean: Array, std: Array, count: int) -> Law:
    return _log_normal_law(m, mean, std, [count])


def log_normal_(m: Numbers, x: Array, mean: float, std: float) -> Law:
    return _log_normal_law(m, mean, std, x.shape)


def complex_law_sample(m: Numbers, loc: Array, scale: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, centre: float, spread: float) -> Number:
        return _normal_cdf(m, (m.real(at) - centre) * m.sqrt(2) / spread)

    return m.law(cdf, np.stack([loc.real, loc.imag], -1), scale[..., None], draws=shape)


def complex_normal(m: Numbers, mean: Array, std: Array, count: int) -> Law:
    return complex_law_sample(m, mean, np.asarray(std), [count])


def complex_standard_normal(m: Numbers, mean: Array, count: int) -> Law:
    return complex_law_sample(m, np.array(0j), np.array(1.0), [count])


def _is_law(*parameters: complex) -> bool:
    """Locations and scales in turn."""
    return bool(np.isfinite(parameters).all()) and all(one.real > 0 for one in parameters[1::2])


def _squared_distance(m: Numbers, one: complex, other: complex, scale: float) -> Number:
    across, up = m.real(one.real) - other.real, m.real(one.imag) - other.imag
    return (across * across + up * up) / m.real(scale) ** 2


def complex_law_mean(m: Numbers, loc: complex, scale: float) -> Any:
    return loc if _is_law(loc, scale) else m.FREE


def complex_law_variance(m: Numbers, loc: complex, scale: float) -> Any:
    return m.real(scale) ** 2 if _is_law(loc, scale) else m.FREE


def complex_law_entropy(m: Numbers, loc: complex, scale: float) -> Any:
    return m.sum_of(1, m.log(m.pi), 2 * m.log(scale)) if _is_law(loc, scale) else m.FREE


def complex_law_log_density(m: Numbers, loc: complex, scale: float, value: complex) -> Any:
    if not _is_law(loc, scale, value):
        return m.FREE
    return m.sum_of(-_squared_distance(m, value, loc, scale), -m.log(m.pi), -2 * m.log(scale))


def complex_law_probs(m: Numbers, loc: complex, scale: float, value: complex) -> Any:
    if not _is_law(loc, scale, value):
        return m.FREE
    distance = _squared_distance(m, value, loc, scale)
    return m.conditioned(m.exp(-distance) / (m.pi * m.real(scale) ** 2), 1 + float(distance))


def complex_law_kl_divergence(
    m: Numbers, loc: complex, scale: float, other_loc: complex, other_scale: float
) -> Any:
    if not _is_law(loc, scale, other_loc, other_scale):
        return m.FREE
    ratio = (m.real(scale) / other_scale) ** 2
    return m.sum_of(ratio, _squared_distance(m, loc, other_loc, other_scale), -1, -m.log(ratio))
