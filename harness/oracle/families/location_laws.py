"""Distributions with a location and a scale: one function for each method of a class."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from ...dtypes import Array
from ..incomplete import beta_share
from ..numbers import Law, Number, Numbers
from ..running_error import Rounded, exp_of, is_positive, is_share, tracked

_method = tracked(scale=is_positive, df=is_positive, share=is_share)
_up_to_infinity = tracked(scale=is_positive, value=lambda value: not math.isnan(value))

Standard = Callable[[Rounded], Rounded]
"""A distribution function at location 0 and scale 1."""


def _cdf(standard: Standard, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    return float(value.rough > 0) if math.isinf(value.rough) else standard((value - loc) / scale)


def _law(m: Numbers, standard: Standard, loc: Array, scale: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, loc: float, scale: float) -> Number:
        return standard(Rounded.exact(m, (m.real(at) - loc) / scale)).value

    return m.law(cdf, loc, scale, draws=shape)


def _euler(m: Numbers) -> Number:
    return -m.digamma(1)


def _laplace_standard(z: Rounded) -> Rounded:
    tail = (-abs(z)).exp() / 2
    return tail if z.rough < 0 else 1 - tail


@_method
def laplace_mean(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return loc


@_method
def laplace_variance(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return 2 * scale.square()


@_method
def laplace_stddev(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return scale * m.sqrt(2)


@_method
def laplace_log_prob(m: Numbers, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    return -(2 * scale).log() - abs(value - loc) / scale


laplace_prob = exp_of(laplace_log_prob)


@_up_to_infinity
def laplace_cdf(m: Numbers, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    return _cdf(_laplace_standard, loc, scale, value)


@_method
def laplace_icdf(m: Numbers, loc: Rounded, scale: Rounded, share: Rounded) -> Any:
    if share.rough in (0, 1):
        return math.inf if share.rough else -math.inf
    if share.rough < 0.5:
        return loc + scale * (2 * share).log()
    return loc - scale * (2 * (1 - share)).log()


@_method
def laplace_entropy(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return 1 + (2 * scale).log()


@_method
def laplace_kl_divergence(
    m: Numbers, loc: Rounded, scale: Rounded, other_loc: Rounded, other_scale: Rounded
) -> Any:
    apart = abs(loc - other_loc)
    distance = scale * (-apart / scale).exp() + apart
    return distance / other_scale + other_scale.log() - scale.log() - 1


def laplace_sample(m: Numbers, loc: Array, scale: Array, shape: Sequence[int]) -> Law:
    return _law(m, _laplace_standard, loc, scale, shape)


def _gumbel_standard(z: Rounded) -> Rounded:
    return (-(-z).exp()).exp()


@_method
def gumbel_mean(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return loc + scale * _euler(m)


@_method
def gumbel_variance(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return (scale * m.pi).square() / 6


@_method
def gumbel_stddev(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return ((scale * m.pi).square() / 6).sqrt()


@_method
def gumbel_log_prob(m: Numbers, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    below = (loc - value) / scale
    return below - below.exp() - scale.log()


gumbel_prob = exp_of(gumbel_log_prob)


@_up_to_infinity
def gumbel_cdf(m: Numbers, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    return _cdf(_gumbel_standard, loc, scale, value)


@_method
def gumbel_entropy(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return scale.log() + 1 + _euler(m)


def gumbel_sample(m: Numbers, loc: Array, scale: Array, shape: Sequence[int]) -> Law:
    return _law(m, _gumbel_standard, loc, scale, shape)


def _cauchy_standard(z: Rounded) -> Rounded:
    pi = Rounded(z.m, z.m.pi)
    return (-1 / z).atan() / pi if z.rough < -1 else z.atan() / pi + 0.5


@_method
def cauchy_log_prob(m: Numbers, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    return -((value - loc) / scale).square().log1p() - scale.log() - m.log(m.pi)


cauchy_prob = exp_of(cauchy_log_prob)


@_up_to_infinity
def cauchy_cdf(m: Numbers, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    return _cdf(_cauchy_standard, loc, scale, value)


@_method
def cauchy_entropy(m: Numbers, loc: Rounded, scale: Rounded) -> Any:
    return scale.log() + m.log(4 * m.pi)


@_method
def cauchy_kl_divergence(
    m: Numbers, loc: Rounded, scale: Rounded, other_loc: Rounded, other_scale: Rounded
) -> Any:
    spread = (scale + other_scale).square() + (loc - other_loc).square()
    return spread.log() - (4 * scale * other_scale).log()


def cauchy_sample(m: Numbers, loc: Array, scale: Array, shape: Sequence[int]) -> Law:
    return _law(m, _cauchy_standard, loc, scale, shape)


def _student_log_constant(df: Rounded, scale: Rounded) -> Rounded:
    pi = Rounded(df.m, df.m.pi)
    return scale.log() + (df * pi).log() / 2 + (df / 2).lgamma() - ((df + 1) / 2).lgamma()


@_method
def student_mean(m: Numbers, df: Rounded, loc: Rounded, scale: Rounded) -> Any:
    return loc if df.rough > 1 else math.nan


@_method
def student_variance(m: Numbers, df: Rounded, loc: Rounded, scale: Rounded) -> Any:
    if df.rough <= 2:
        return math.inf if df.rough > 1 else math.nan
    return scale.square() * df / (df - 2)


@_method
def student_log_prob(m: Numbers, df: Rounded, loc: Rounded, scale: Rounded, value: Rounded) -> Any:
    falling = (((value - loc) / scale).square() / df).log1p()
    return -(df + 1) / 2 * falling - _student_log_constant(df, scale)


student_prob = exp_of(student_log_prob)


@_method
def student_entropy(m: Numbers, df: Rounded, loc: Rounded, scale: Rounded) -> Any:
    above = (df + 1) / 2
    return above * (above.digamma() - (df / 2).digamma()) + _student_log_constant(df, scale)


def student_sample(m: Numbers, df: Array, loc: Array, scale: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, df: float, loc: float, scale: float) -> float:
        z = (m.real(at) - loc) / scale
        tail = 0.5 if at == loc else beta_share(m, df / 2, 0.5, df / (z * z)) / 2
        return tail if at < loc else 1 - tail

    return m.law(cdf, df, loc, scale, draws=shape)


laplace_rsample, gumbel_rsample, cauchy_rsample = laplace_sample, gumbel_sample, cauchy_sample
