"""Distributions on the positive numbers: one function for each method of a class."""

import math
from collections.abc import Sequence
from typing import Any

from ...dtypes import Array
from ..incomplete import gamma_share
from ..numbers import Law, Number, Numbers
from ..running_error import Rounded, exp_of, is_positive, is_share, tracked

_method = tracked(
    scale=is_positive, rate=is_positive, concentration=is_positive, df=is_positive, share=is_share
)


@_method
def log_normal_mean(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return (loc + scale.square() / 2).exp()


@_method
def log_normal_variance(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    if scale.rough > 99:  # past this, expm1 gives only a stand-in for an overflow
        return m.FREE if 2 * loc.rough < -scale.rough * scale.rough else math.inf
    return scale.square().expm1() * (2 * loc + scale.square()).exp()


@_method
def log_normal_log_prob(m: Numbers, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    if value.rough <= 0:
        return -math.inf
    falling = (value.log() - loc).square() / (2 * scale.square())
    return -falling - scale.log() - value.log() - m.log(2 * m.pi) / 2


log_normal_prob = exp_of(log_normal_log_prob)


@_method
def log_normal_entropy(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return loc + scale.log() + (1 + m.log(2 * m.pi)) / 2


@_method
def log_normal_kl_divergence(
    m: Numbers, loc: Rounded, scale: Rounded, other_loc: Rounded, other_scale: Rounded
) -> Any:
    squares = (scale / other_scale).square() + ((loc - other_loc) / other_scale).square()
    return (squares - 1) / 2 + other_scale.log() - scale.log()


def log_normal_sample(m: Numbers, loc: Array, scale: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, loc: float, scale: float) -> Number:
        return m.erfc((loc - m.log(at)) / scale / m.sqrt(2)) / 2 if at else 0

    return m.law(cdf, loc, scale, draws=shape, low=0)


@_method
def exponential_mean(m: Numbers, rate: Rounded) -> Any:
    return 1 / rate


@_method
def exponential_variance(m: Numbers, rate: Rounded) -> Any:
    return (1 / rate).square()


@_method
def exponential_log_prob(m: Numbers, rate: Rounded, value: Rounded) -> Any:
    return -math.inf if value.rough < 0 else rate.log() - rate * value


exponential_prob = exp_of(exponential_log_prob)


@_method
def exponential_cdf(m: Numbers, rate: Rounded, value: Rounded) -> Any:
    return 0.0 if value.rough <= 0 else -(-rate * value).expm1()


@_method
def exponential_icdf(m: Numbers, rate: Rounded, share: Rounded) -> Any:
    return math.inf if share.rough == 1 else -(-share).log1p() / rate


@_method
def exponential_entropy(m: Numbers, rate: Rounded) -> Any:
    return 1 - rate.log()


@_method
def exponential_kl_divergence(m: Numbers, rate: Rounded, other_rate: Rounded) -> Any:
    return rate.log() - other_rate.log() + other_rate / rate - 1


def exponential_sample(m: Numbers, rate: Array, shape: Sequence[int]) -> Law:
    return m.law(lambda at, rate: -m.expm1(-m.real(rate) * at), rate, draws=shape, low=0)


def _gamma_log_prob(shape: Rounded, rate: Rounded, value: Rounded) -> Rounded | float:
    if value.rough == 0 and shape.rough <= 1:
        return rate.log() if shape.rough == 1 else math.inf
    if value.rough <= 0:
        return -math.inf
    return shape * rate.log() + (shape - 1) * value.log() - rate * value - shape.lgamma()


def _gamma_entropy(shape: Rounded, rate: Rounded) -> Rounded:
    return shape - rate.log() + shape.lgamma() + (1 - shape) * shape.digamma()


@_method
def gamma_mean(m: Numbers, concentration: Rounded, rate: Rounded) -> Any:
    return concentration / rate


@_method
def gamma_variance(m: Numbers, concentration: Rounded, rate: Rounded) -> Any:
    return concentration / rate.square()


@_method
def gamma_log_prob(m: Numbers, concentration: Rounded, rate: Rounded, value: Rounded) -> Any:
    return _gamma_log_prob(concentration, rate, value)


gamma_prob = exp_of(gamma_log_prob)


@_method
def gamma_entropy(m: Numbers, concentration: Rounded, rate: Rounded) -> Any:
    return _gamma_entropy(concentration, rate)


@_method
def gamma_kl_divergence(
    m: Numbers,
    concentration: Rounded,
    rate: Rounded,
    other_concentration: Rounded,
    other_rate: Rounded,
) -> Any:
    shape, other = concentration, other_concentration
    of_shapes = (shape - other) * shape.digamma() + other.lgamma() - shape.lgamma()
    return (
        of_shapes + other * (rate.log() - other_rate.log()) + (other_rate - rate) * (shape / rate)
    )


def gamma_sample(m: Numbers, concentration: Array, rate: Any, shape: Sequence[int]) -> Law:
    def cdf(at: float, concentration: float, rate: float) -> float:
        return gamma_share(m, concentration, m.real(rate) * at)

    return m.law(cdf, concentration, rate, draws=shape, low=0)


@_method
def chi2_mean(m: Numbers, df: Rounded) -> Any:
    return df


@_method
def chi2_variance(m: Numbers, df: Rounded) -> Any:
    return 2 * df


@_method
def chi2_log_prob(m: Numbers, df: Rounded, value: Rounded) -> Any:
    return _gamma_log_prob(df / 2, Rounded.exact(m, 0.5), value)


chi2_prob = exp_of(chi2_log_prob)


@_method
def chi2_entropy(m: Numbers, df: Rounded) -> Any:
    return _gamma_entropy(df / 2, Rounded.exact(m, 0.5))


def chi2_sample(m: Numbers, df: Array, shape: Sequence[int]) -> Law:
    return gamma_sample(m, df / 2, 0.5, shape)


log_normal_rsample, exponential_rsample = log_normal_sample, exponential_sample
gamma_rsample = gamma_sample
