"""Operations on each line of a tensor, along its last axis."""

import math
from typing import Any

import numpy as np

from ...dtypes import Array
from .functions import exp, log, pad
from .masks import mask
from .tensor import Tensor, finite_or_zero, plus


def largest(lines: Tensor) -> Tensor:
    """NaN if the line has one, and -inf if it is empty."""
    kernel = lines.kernel
    top = lines.rough.max(-1, keepdims=True, initial=-math.inf)
    value: Any = top
    if lines.error is not None and lines.shape[-1]:
        value = np.take_along_axis(lines.value, lines.rough.argmax(-1, keepdims=True), -1)

    def pull(g: Tensor) -> Tensor:
        winners = lines.rough == top
        counts = winners.sum(-1, keepdims=True)
        kernel.has_ties |= bool((counts > 1).any())
        in_doubt = None
        if lines.error is not None:  # a kernel's own roundings may put another one on top
            least_top = (lines.rough - lines.error).max(-1, keepdims=True, initial=-math.inf)
            may_win = lines.rough + lines.error > least_top
            in_doubt = may_win & (may_win & ~winners).any(-1, keepdims=True)
        if kernel.ties == "even":
            return g * g.lift(mask(winners, in_doubt)) / g.lift(counts)
        rank = 1 if kernel.ties == "first" else counts
        return g * g.lift(mask(winners & (winners.cumsum(-1) == rank), in_doubt))

    error = None
    if lines.error is not None:
        reach = np.fmax.reduce(lines.error - (top - lines.rough), -1, keepdims=True, initial=0)
        error = finite_or_zero(reach)
    return Tensor(kernel, value, error, [(lines, pull)])


def product(lines: Tensor) -> Tensor:
    kernel, length = lines.kernel, lines.shape[-1]
    if kernel.differentiates_twice and length:
        return _product_by_halves(lines)
    # Factors near 1 are rounded as the terms of a sum are, and may lean as those do.
    roundings = kernel.growth(length, length * kernel.looks_closely) / kernel.u
    if lines.error is not None:
        shares = finite_or_zero(lines.error / lines.magnitude).sum(-1, keepdims=True)
        roundings = roundings + np.expm1(shares) / kernel.u

    def pull(g: Tensor) -> Tensor:
        """Each factor's slope is the product of the others: a division would fail at a zero."""
        one = kernel.system.array(np.ones_like(g.rough))
        before, after = (
            np.concatenate([one, factors], -1).cumprod(-1)[..., :-1]
            for factors in (lines.value, lines.value[..., ::-1])
        )
        others = before * after[..., ::-1]
        return g * lines.rounded(others, roundings).saved()

    return lines.rounded(lines.value.prod(-1, keepdims=True), roundings, (lines, pull))


def _product_by_halves(lines: Tensor) -> Tensor:
    while (length := lines.shape[-1]) > 1:
        even = pad(lines, [(0, length % 2)], 1)
        lines = even[..., ::2] * even[..., 1::2]
    return lines


def running_sum(lines: Tensor) -> Tensor:
    error = _running_growth(lines, lines.kernel.leaning(lines.rough, (-1,)))
    error = error * lines.magnitude.cumsum(-1)
    if lines.error is not None:
        error += lines.error.cumsum(-1)
    sources = [(lines, lambda g: running_sum(g[..., ::-1])[..., ::-1])]
    return Tensor(lines.kernel, lines.value.cumsum(-1), error, sources)


def running_log_sum(lines: Tensor) -> Tensor:
    """log(cumsum(exp(x))), which no one shift can keep in range all along the line."""
    kernel, length = lines.kernel, lines.shape[-1]
    if kernel.differentiates_twice:  # for ordinary input, which the further derivatives get
        top = largest(lines).constant()
        return top + log(running_sum(exp(lines - top)))
    result = Tensor(kernel, kernel.system.running_log_sum(lines.value))

    def weighted_mean(sizes: Array) -> Array:
        sums = np.logaddexp.accumulate(lines.rough + np.log(finite_or_zero(sizes)), -1)
        # Among huge numbers the logarithms round too coarsely to be subtracted.
        mean = np.minimum(np.exp(sums - result.rough), np.fmax.accumulate(sizes, -1))
        return finite_or_zero(mean)

    def pull(g: Tensor) -> Tensor:
        def part(sign: int) -> Tensor:
            weights = g * (sign * (sign * g.rough > 0))
            later = running_log_sum((log(weights) - result.saved())[..., ::-1])[..., ::-1]
            return exp(lines.saved() + later)

        return part(1) - part(-1)

    # Each step rounds the logarithm, by about as much as the step before: they may all lean.
    growth = _running_growth(lines, length * kernel.looks_closely)
    result.error = growth * result.magnitude + growth * weighted_mean(lines.magnitude)
    result.error = plus(result.error, None if lines.error is None else weighted_mean(lines.error))
    return Tensor(kernel, result.value, result.error, [(lines, pull)])


def _running_growth(lines: Tensor, leaning: Any) -> Any:
    counts = np.arange(1, lines.shape[-1] + 1)
    return lines.kernel.growth(counts, leaning * counts / max(counts.size, 1))
