"""Reductions and scans. All but the sum work on each line along the last axis."""

import math
from typing import Any

import numpy as np

from ....dtypes import Array
from ..graph import Node, Primitive, each, error_of, finite_or_zero, plus, rounded
from ..masks import mask
from .functions import EXP, LOG


def _error_of_a_sum(out: Node, x: Node, *, axes: tuple[int, ...], terms_in_each: int) -> Array:
    count = math.prod(x.shape[axis] for axis in axes) * terms_in_each
    share = x.model.of_sum(count, x.model.one_sided_roundings(x.rough, axes))
    inherited = None if x.error is None else error_of(x).sum(axes, keepdims=True)
    return plus(share * x.magnitude.sum(axes, keepdims=True), inherited)


def _largest(x: Node) -> Array:
    """NaN if the line has one, and -inf if it is empty."""
    if x.error is None or not x.shape[-1]:
        return np.asarray(x.rough.max(-1, keepdims=True, initial=-math.inf))
    return np.take_along_axis(x.value, x.rough.argmax(-1, keepdims=True), -1)


def _error_of_the_largest(out: Node, x: Node) -> Array | None:
    if x.error is None:
        return None
    reach = np.fmax.reduce(x.error - (out.rough - x.rough), -1, keepdims=True, initial=0)
    return finite_or_zero(reach)


def _gradient_of_the_largest(g: Any, out: Node, x: Node) -> Any:
    winners = x.rough == out.rough
    counts = winners.sum(-1, keepdims=True)
    x.graph.has_ties |= bool((counts > 1).any())
    in_doubt = None
    if x.error is not None:  # a kernel's own roundings may put another one on top
        least_top = (x.rough - x.error).max(-1, keepdims=True, initial=-math.inf)
        may_win = x.rough + x.error > least_top
        in_doubt = x.graph.doubting(may_win & (may_win & ~winners).any(-1, keepdims=True))
    if x.graph.ties == "even":
        return g * mask(winners, in_doubt) / counts
    rank = 1 if x.graph.ties == "first" else counts
    return g * mask(winners & (winners.cumsum(-1) == rank), in_doubt)


def _error_of_a_product(out: Node, x: Node) -> Array:
    """Factors near 1 are rounded as the terms of a sum are, and may lean as those do."""
    share = x.model.of_sum(x.shape[-1], x.shape[-1] * x.model.looks_closely)
    if x.error is not None:
        share = share + np.expm1(finite_or_zero(x.error / x.magnitude).sum(-1, keepdims=True))
    return rounded(out, share / x.model.u)


def _product_of_the_others(x: Node) -> Array:
    """Dividing the whole product by each factor would fail at a zero."""
    one = x.graph.system.array(np.ones((*x.shape[:-1], 1)))
    before, after = (
        np.concatenate([one, factors], -1).cumprod(-1)[..., :-1]
        for factors in (x.value, x.value[..., ::-1])
    )
    return np.asarray(before * after[..., ::-1])


def _share_lost_so_far(x: Node, one_sided: Any) -> Any:
    counts = np.arange(1, x.shape[-1] + 1)
    return x.model.of_sum(counts, one_sided * counts / max(counts.size, 1))


def _error_of_a_running_sum(out: Node, x: Node) -> Array:
    share = _share_lost_so_far(x, x.model.one_sided_roundings(x.rough, (-1,)))
    return plus(share * x.magnitude.cumsum(-1), None if x.error is None else error_of(x).cumsum(-1))


def _error_of_a_running_log_sum(out: Node, x: Node) -> Array:
    def weighted_mean(sizes: Array) -> Array:
        sums = np.logaddexp.accumulate(x.rough + np.log(finite_or_zero(sizes)), -1)
        # Among huge numbers the logarithms round too coarsely to be subtracted.
        return finite_or_zero(np.minimum(np.exp(sums - out.rough), np.fmax.accumulate(sizes, -1)))

    # Each step rounds the logarithm, by about as much as the step before: they may all lean.
    share = _share_lost_so_far(x, x.shape[-1] * x.model.looks_closely)
    own = share * out.magnitude + share * weighted_mean(x.magnitude)
    return plus(own, None if x.error is None else weighted_mean(error_of(x)))


def _gradient_of_a_running_log_sum(g: Any, out: Any, x: Any) -> Any:
    def part(sign: int) -> Any:
        weights = g * (sign * (sign * g.rough > 0))
        later = RUNNING_LOG_SUM((LOG(weights) - out.saved())[..., ::-1])[..., ::-1]
        return EXP(x.saved() + later)

    return part(1) - part(-1)


SUM = Primitive(
    lambda x, axes, terms_in_each: x.value.sum(axes, keepdims=True),
    _error_of_a_sum,
    each(lambda g, out, x, **_: g.broadcast_to(x.shape)),
)
LARGEST = Primitive(_largest, _error_of_the_largest, each(_gradient_of_the_largest))
_OTHERS = Primitive(_product_of_the_others, _error_of_a_product, None)
PRODUCT = Primitive(
    lambda x: x.value.prod(-1, keepdims=True),
    _error_of_a_product,
    each(lambda g, out, x: g * _OTHERS(x).saved()),
)
"""Its gradient has no derivative."""
RUNNING_SUM: Primitive = Primitive(
    lambda x: x.value.cumsum(-1),
    _error_of_a_running_sum,
    each(lambda g, out, x: RUNNING_SUM(g[..., ::-1])[..., ::-1]),
)
RUNNING_LOG_SUM: Primitive = Primitive(
    lambda x: x.graph.system.running_log_sum(x.value),
    _error_of_a_running_log_sum,
    each(_gradient_of_a_running_log_sum),
)
"""log(cumsum(exp(x))), which no one shift can keep in range. Its gradient has no derivative."""
