"""Distributions on the whole numbers: one function for each method of a class."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...dtypes import Array
from ..incomplete import beta_share, gamma_share
from ..numbers import Law, Number, Numbers
from ..running_error import Rounded, exp_of, is_positive, is_share, is_whole, tracked

_MOST_TERMS = 20_000

_geometric = tracked(exact=["value"], probs=lambda probs: 0 < probs <= 1, value=is_whole)
_trials = tracked(
    exact=["value", "total_count"],
    probs=is_share,
    value=is_whole,
    total_count=lambda count: is_whole(count) and count >= 0,
)
_poisson = tracked(exact=["value"], rate=is_positive, value=is_whole)


def _log_chance(probs: Rounded, successes: Rounded, failures: Rounded) -> Any:
    """log(probs^successes (1 - probs)^failures), or a plain -inf."""
    if min(successes.rough, failures.rough) < 0:
        return -math.inf
    if (successes.rough and probs.rough == 0) or (failures.rough and probs.rough == 1):
        return -math.inf
    total = successes * probs.log() if successes.rough else Rounded.exact(probs.m, 0)
    return total + failures * (-probs).log1p() if failures.rough else total


def _trial_entropy(probs: Rounded) -> Any:
    return -_log_chance(probs, probs, 1 - probs)


def _trial_divergence(probs: Rounded, other_probs: Rounded) -> Any:
    crossed = _log_chance(other_probs, probs, 1 - probs)
    return math.inf if isinstance(crossed, float) else -_trial_entropy(probs) - crossed


def _log_factorial(count: Rounded) -> Rounded:
    return (count + 1).lgamma().afresh()


@_geometric
def geometric_mean(m: Numbers, probs: Rounded) -> Any:
    return 1 / probs - 1


@_geometric
def geometric_mode(m: Numbers, probs: Rounded) -> Any:
    return 0.0


@_geometric
def geometric_variance(m: Numbers, probs: Rounded) -> Any:
    return (1 / probs - 1) / probs


@_geometric
def geometric_stddev(m: Numbers, probs: Rounded) -> Any:
    return 0.0 if probs.rough == 1 else ((1 / probs - 1) / probs).sqrt()


@_geometric
def geometric_log_pmf(m: Numbers, probs: Rounded, value: Rounded) -> Any:
    return _log_chance(probs, Rounded.exact(m, 1), value)


geometric_pmf = exp_of(geometric_log_pmf)


@_geometric
def geometric_cdf(m: Numbers, probs: Rounded, value: Rounded) -> Any:
    if value.rough < 0 or probs.rough == 1:
        return float(value.rough >= 0)
    return -((value + 1) * (-probs).log1p()).expm1()


@_geometric
def geometric_entropy(m: Numbers, probs: Rounded) -> Any:
    return _trial_entropy(probs) / probs


@_geometric
def geometric_kl_divergence(m: Numbers, probs: Rounded, other_probs: Rounded) -> Any:
    each = _trial_divergence(probs, other_probs)
    return each if isinstance(each, float) else each / probs


def geometric_sample(m: Numbers, probs: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, probs: float) -> Number:
        return 1 if probs == 1 else -m.expm1((m.real(at) + 1) * m.log1p(-probs))

    return m.law(cdf, probs, draws=shape, low=0, whole=True)


@_trials
def bernoulli_mean(m: Numbers, probs: Rounded) -> Any:
    return probs


@_trials
def bernoulli_variance(m: Numbers, probs: Rounded) -> Any:
    return probs * (1 - probs)


@_trials
def bernoulli_log_prob(m: Numbers, probs: Rounded, value: Rounded) -> Any:
    return _log_chance(probs, value, 1 - value)


bernoulli_prob = exp_of(bernoulli_log_prob)


@tracked(probs=is_share, value=lambda value: not math.isnan(value))
def bernoulli_cdf(m: Numbers, probs: Rounded, value: Rounded) -> Any:
    return 1 - probs if 0 <= value.rough < 1 else float(value.rough > 0)


@_trials
def bernoulli_entropy(m: Numbers, probs: Rounded) -> Any:
    return _trial_entropy(probs)


@_trials
def bernoulli_kl_divergence(m: Numbers, probs: Rounded, other_probs: Rounded) -> Any:
    return _trial_divergence(probs, other_probs)


def bernoulli_sample(m: Numbers, probs: Array, shape: Sequence[int]) -> Law:
    return m.law(lambda _, p: 1 - m.real(p), probs, draws=shape, low=0, high=1, whole=True)


def bernoulli_rsample(m: Numbers, probs: Array, shape: Sequence[int]) -> Law:
    """Logistic about the log-odds, so that a draw is positive with the chance `probs`."""
    return m.law(lambda at, p: 1 / (1 + m.exp(-at) * p / (1 - m.real(p))), probs, draws=shape)


class _Terms(NamedTuple):
    """For each count from 0 on, in floats: its log-chance, and the size of that one's terms."""

    logs: Array
    sizes: Array


def _rough_log_factorials(last: int) -> Array:
    return np.cumsum(np.log(np.arange(last + 1).clip(1)))


def _as_a_sum(result: Rounded, own: _Terms, other: _Terms | None = None) -> Rounded:
    """An entropy or a divergence, with the roundings of its sum over the support."""
    weighed, sizes = np.abs(own.logs), own.sizes
    if other:
        count = own.logs.size
        weighed, sizes = np.abs(own.logs - other.logs[:count]), sizes + other.sizes[:count]
    errors = sizes + weighed * (own.sizes + math.sqrt(own.logs.size))
    return Rounded(result.m, result.value, result.error + float(np.exp(own.logs) @ errors))


@functools.lru_cache(maxsize=8)
def _known_log_factorials(m: Numbers, bits: int) -> list[Number]:
    return []


def _log_factorials(m: Numbers, last: int) -> list[Number]:
    known = _known_log_factorials(m, m.bits)
    known += [m.lgamma(count + 1) for count in range(len(known), last + 1)]
    return known[: last + 1]


def _expected(first: Number, ratio: Callable[[int], Number], values: Sequence[Number]) -> Number:
    """`first` is the chance of 0, and `ratio(k)` that of k + 1 over that of k."""
    total, chance = 0, first
    for count, value in enumerate(values):
        total, chance = total + chance * value, chance * ratio(count)
    return total


def _binomial_terms(total_count: Rounded, probs: Rounded) -> _Terms:
    last = int(total_count.rough)
    counts, factorials = np.arange(last + 1), _rough_log_factorials(last)
    below = factorials + factorials[::-1]
    below -= counts * math.log(probs.rough) + counts[::-1] * math.log1p(-probs.rough)
    return _Terms(factorials[-1] - below, factorials[-1] + below)


def _expected_log_choices(total_count: Rounded, probs: Rounded, among: Rounded) -> Number:
    """The mean of log(among choose k), for a binomial k."""
    m, last, most = probs.m, int(total_count.rough), int(among.rough)
    factorials, odds = _log_factorials(m, most), probs.value / (1 - probs.value)
    choices = [factorials[most] - factorials[k] - factorials[most - k] for k in range(last + 1)]
    return _expected((1 - probs.value) ** last, lambda k: odds * (last - k) / (k + 1), choices)


@_trials
def binomial_mean(m: Numbers, total_count: Rounded, probs: Rounded) -> Any:
    return total_count * probs


@_trials
def binomial_variance(m: Numbers, total_count: Rounded, probs: Rounded) -> Any:
    return total_count * probs * (1 - probs)


@_trials
def binomial_log_prob(m: Numbers, total_count: Rounded, probs: Rounded, value: Rounded) -> Any:
    failures = (total_count - value).afresh()
    if isinstance(each := _log_chance(probs, value, failures), float):
        return each
    return each + _log_factorial(total_count) - _log_factorial(value) - _log_factorial(failures)


binomial_prob = exp_of(binomial_log_prob)


@_trials
def binomial_entropy(m: Numbers, total_count: Rounded, probs: Rounded) -> Any:
    if probs.rough in (0, 1) or total_count.rough == 0:
        return 0.0
    if total_count.rough > _MOST_TERMS:
        return m.FREE
    choices = _expected_log_choices(total_count, probs, total_count)
    entropy = total_count * _trial_entropy(probs) - choices
    return _as_a_sum(entropy, _binomial_terms(total_count, probs))


@_trials
def binomial_kl_divergence(
    m: Numbers, total_count: Rounded, probs: Rounded, other_probs: Rounded
) -> Any:
    if total_count.rough == 0:
        return 0.0
    if isinstance(each := _trial_divergence(probs, other_probs), float):
        return each
    if {probs.rough, other_probs.rough} & {0, 1}:
        return total_count * each
    if total_count.rough > _MOST_TERMS:
        return m.FREE
    terms = (_binomial_terms(total_count, one) for one in (probs, other_probs))
    return _as_a_sum(total_count * each, *terms)


@_trials
def binomial_kl_of_other_counts(
    m: Numbers,
    total_count: Rounded,
    probs: Rounded,
    other_total_count: Rounded,
    other_probs: Rounded,
) -> Any:
    if {probs.rough, other_probs.rough} & {0, 1} or other_total_count.rough > _MOST_TERMS:
        return m.FREE
    if total_count.rough > other_total_count.rough:
        return math.inf
    divergence = total_count * _trial_divergence(probs, other_probs)
    divergence -= (other_total_count - total_count) * (-other_probs).log1p()
    divergence += _expected_log_choices(total_count, probs, total_count)
    divergence -= _expected_log_choices(total_count, probs, other_total_count)
    other = _binomial_terms(other_total_count, other_probs)
    return _as_a_sum(divergence, _binomial_terms(total_count, probs), other)


def binomial_sample(m: Numbers, total_count: Array, probs: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, count: float, probs: float) -> float:
        if probs == 0:
            return 1.0
        return beta_share(m, count - at, at + 1, (1 - m.real(probs)) / probs)

    return m.law(cdf, total_count, probs, draws=shape, low=0, high=total_count, whole=True)


def binomial(m: Numbers, count: Array, prob: Array, repeats: int) -> Law:
    return binomial_sample(m, count, prob, [repeats])


def _last_count(rate: Rounded) -> int:
    """Less than 1e-40 of a Poisson distribution lies past it."""
    return int(rate.rough + 14 * math.sqrt(rate.rough)) + 40


def _poisson_terms(rate: Rounded, last: int) -> _Terms:
    powers = np.arange(last + 1) * math.log(rate.rough)
    below = rate.rough + _rough_log_factorials(last)
    return _Terms(powers - below, np.abs(powers) + below)


@_poisson
def poisson_mean(m: Numbers, rate: Rounded) -> Any:
    return rate


poisson_variance = poisson_mean


@_poisson
def poisson_log_prob(m: Numbers, rate: Rounded, value: Rounded) -> Any:
    return -math.inf if value.rough < 0 else value * rate.log() - rate - _log_factorial(value)


poisson_prob = exp_of(poisson_log_prob)


@_poisson
def poisson_entropy(m: Numbers, rate: Rounded) -> Any:
    if (last := _last_count(rate)) > _MOST_TERMS:
        return m.FREE
    first, factorials = m.exp(-rate.value), _log_factorials(m, last)
    entropy = rate * (1 - rate.log()) + _expected(first, lambda k: rate.value / (k + 1), factorials)
    return _as_a_sum(entropy, _poisson_terms(rate, last))


@_poisson
def poisson_kl_divergence(m: Numbers, rate: Rounded, other_rate: Rounded) -> Any:
    if (last := _last_count(rate)) > _MOST_TERMS:
        return m.FREE
    divergence = rate * (rate.log() - other_rate.log()) + other_rate - rate
    return _as_a_sum(divergence, _poisson_terms(rate, last), _poisson_terms(other_rate, last))


def poisson_sample(m: Numbers, rate: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, rate: float) -> float:
        return 1 - gamma_share(m, at + 1, m.real(rate))

    return m.law(cdf, rate, draws=shape, low=0, whole=True)
