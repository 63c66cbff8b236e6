"""The density on [0, 1] that is proportional to probs^x (1 - probs)^(1 - x).

Its closed forms cancel near probs = 1/2. Outside the default `lims` that is allowed for; within
them, a method is to use a series.
"""

import math
from collections.abc import Sequence
from typing import Any

from ...dtypes import Array
from ..numbers import Allowed, Law, Number, Numbers
from ..running_error import Rounded, exp_of, is_share, tracked

# Just inside the default lims, so that it does not matter how a framework rounds those.
_SERIES_WITHIN = 0.000999

_method = tracked(exact=["probs"], probs=lambda probs: 0 < probs < 1, share=is_share)


def _steadied(result: Rounded, probs: Rounded) -> Rounded:
    return result.afresh() if abs(probs.rough - 0.5) < _SERIES_WITHIN else result


def _logit(probs: Rounded) -> Rounded:
    return _steadied(probs.log() - (-probs).log1p(), probs)


def _tilt(probs: Rounded) -> Rounded:
    return (2 * probs - 1).afresh()


def _mean(probs: Rounded) -> Rounded:
    if probs.rough == 0.5:
        return probs
    return _steadied(probs / _tilt(probs) - 1 / _logit(probs), probs)


def _log_density(probs: Rounded, at: Rounded) -> Rounded:
    if probs.rough == 0.5:
        constant = Rounded.exact(probs.m, 2).log()
    else:
        constant = _steadied(abs(_logit(probs)).log() - abs(_tilt(probs)).log(), probs)
    return constant + at * probs.log() + (1 - at) * (-probs).log1p()


@_method
def continuous_bernoulli_mean(m: Numbers, probs: Rounded) -> Any:
    return _mean(probs)


@_method
def continuous_bernoulli_variance(m: Numbers, probs: Rounded) -> Any:
    if probs.rough == 0.5:
        return probs / 6
    # The logit is 2 atanh(2 probs - 1), which keeps the digits that this difference needs.
    variance = 1 / _logit(probs).afresh().square() - probs * (1 - probs) / _tilt(probs).square()
    answer = _steadied(variance, probs).answer()
    if isinstance(answer, Allowed):  # the closed form cancels, but never so far as to lose its sign
        return Allowed(tuple((max(low, 0.0), high) for low, high in answer.ranges))
    return answer


@_method
def continuous_bernoulli_log_prob(m: Numbers, probs: Rounded, value: Rounded) -> Any:
    return _log_density(probs, value) if is_share(value.rough) else -math.inf


continuous_bernoulli_prob = exp_of(continuous_bernoulli_log_prob)


@_method
def continuous_bernoulli_cdf(m: Numbers, probs: Rounded, value: Rounded) -> Any:
    if probs.rough == 0.5 or not 0 < value.rough < 1:
        return min(max(value.rough, 0.0), 1.0)
    return (value * _logit(probs)).expm1() / _logit(probs).expm1()


@_method
def continuous_bernoulli_icdf(m: Numbers, probs: Rounded, share: Rounded) -> Any:
    if probs.rough == 0.5:
        return share
    return (share * _logit(probs).expm1()).log1p() / _logit(probs)


@_method
def continuous_bernoulli_entropy(m: Numbers, probs: Rounded) -> Any:
    return -_log_density(probs, _mean(probs))  # which is linear


@_method
def continuous_bernoulli_kl_divergence(m: Numbers, probs: Rounded, other_probs: Rounded) -> Any:
    mean = _mean(probs)
    return _log_density(probs, mean) - _log_density(other_probs, mean)


def continuous_bernoulli_sample(m: Numbers, probs: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, probs: float) -> Number:
        logit = m.log(probs) - m.log1p(-probs)
        return at if probs == 0.5 else m.expm1(logit * at) / m.expm1(logit)

    return m.law(cdf, probs, draws=shape, low=0, high=1)


continuous_bernoulli_rsample = continuous_bernoulli_sample
