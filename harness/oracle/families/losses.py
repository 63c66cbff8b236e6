"""Losses, and the distance that some are made of, as array code."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ...callables import resolve
from ...dtypes import Array
from ..core.graph import finite_or_zero
from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula
from ..losses import reduced

_DEFAULT_EPSILON = 1e-6
_COSINE_GUARD = 1e-11
"""Frameworks add up to this much to a squared length, so that they never divide by 0."""


@formula
def gaussian_nll_loss(
    m: Toolbox,
    input: Tensor,
    label: Tensor,
    variance: Tensor,
    full: bool,
    epsilon: float,
    reduction: str,
) -> PartlyPromised:
    if variance.ndim < input.ndim:
        variance = variance[..., None]
    is_clamped = variance <= epsilon
    variance = m.where(is_clamped, epsilon, variance)
    loss = (m.log(variance) + (input - label) ** 2 / variance) / 2
    if full:
        loss = loss + m.tensor(math.log(2 * math.pi) / 2).computed()
    return _reduced_unless(m, m.is_backward & is_clamped, loss, reduction)


@formula
def poisson_nll_loss(
    m: Toolbox,
    input: Tensor,
    label: Tensor,
    log_input: bool,
    full: bool,
    epsilon: float,
    reduction: str,
) -> PartlyPromised:
    loss = m.exp(input) - label * input if log_input else input - label * m.log(input + epsilon)
    if full:
        count = m.where(label > 1, label, 1)
        stirling = count * m.log(count) - count + m.log(count * math.tau) * 0.5
        loss = loss + m.where(label > 1, stirling, 0)
    return _reduced_unless(m, np.isinf(input.rough) & np.isnan(loss.rough), loss, reduction)


@formula
def soft_margin_loss(m: Toolbox, input: Tensor, label: Tensor | Array, reduction: str) -> Tensor:
    return reduced(_softplus(m, -(input * label)), reduction)


@formula
def multi_label_soft_margin_loss(
    m: Toolbox, input: Tensor, label: Tensor, weight: Tensor | None, reduction: str
) -> PartlyPromised:
    terms = label * _softplus(m, -input) + (1 - label) * _softplus(m, input)
    loss = (terms if weight is None else terms * weight).mean(-1)
    is_a_limit = np.isinf(input.rough).any(-1) & np.isnan(loss.rough)
    return _reduced_unless(m, is_a_limit, loss, reduction)


@formula
def multi_margin_loss(
    m: Toolbox,
    input: Tensor,
    label: Array,
    p: int,
    margin: float,
    weight: Tensor | None,
    reduction: str,
) -> PartlyPromised:
    rows, classes = input.shape
    if label.shape != (rows,) or ((label < 0) | (label >= classes)).any():
        raise ValueError("needs one label for each row, from 0 to the number of classes less 1")
    own = input[np.arange(rows), label]
    terms = _hinge(m, margin - own[:, None] + input) ** p
    # A kernel may add up all classes, and take the label's own term off afterwards.
    taken_off = terms.joining(classes) - terms.constant()
    loss = m.where(np.arange(classes) == label[:, None], taken_off, terms).mean(-1)
    loss = loss if weight is None else loss * weight[label]
    return _reduced_unless(m, ~np.isfinite(own.rough), loss, reduction)


@formula
def cosine_embedding_loss(
    m: Toolbox, input1: Tensor, input2: Tensor, label: Tensor | Array, margin: float, reduction: str
) -> Tensor:
    guard = m.tensor(0).give_or_take(_COSINE_GUARD)
    squares = [(one * one).sum(-1) + guard for one in (input1, input2)]
    has_no_angle = (squares[0].rough == 0) | (squares[1].rough == 0)
    lengths = m.sqrt(m.where(has_no_angle, 1, squares[0] * squares[1]))
    cosine = _with_any_slope(has_no_angle, (input1 * input2).sum(-1) / lengths)
    return reduced(m.where(m.tensor(label) > 0, 1 - cosine, _hinge(m, cosine - margin)), reduction)


@formula
def pairwise_distance(
    m: Toolbox, x: Tensor, y: Tensor, p: float, epsilon: float, keepdim: bool
) -> PartlyPromised:
    gaps = abs(x - y + epsilon)
    if p == 0:
        norm = m.tensor((gaps.rough != 0).sum(-1))
    elif math.isinf(p):
        norm = _largest(gaps) if p > 0 else -_largest(-gaps)
    else:
        norm = (gaps**p).sum(-1) ** (1 / Fraction(p))
    # As in hypot, an infinity may outrank a NaN; and a count may or may not include one.
    is_free = np.isnan(gaps.rough).any(-1) & ((p == 0) | np.isinf(gaps.rough).any(-1))
    shape = (*norm.shape, 1) if keepdim else norm.shape
    return m.unless(is_free.reshape(shape), norm.reshape(shape))


@formula
def triplet_margin_loss(
    m: Toolbox,
    input: Tensor,
    positive: Tensor,
    negative: Tensor,
    margin: float,
    p: float,
    epsilon: float,
    swap: bool,
    reduction: str,
) -> Tensor:
    def distance(one: Tensor, other: Tensor) -> Tensor:
        return pairwise_distance(m, one, other, p, epsilon, keepdim=False).tensor

    return triplet_margin_with_distance_loss(
        m, input, positive, negative, distance, margin, swap, reduction
    )


@formula
def triplet_margin_with_distance_loss(
    m: Toolbox,
    input: Tensor,
    positive: Tensor,
    negative: Tensor,
    distance_function: Any,
    margin: float,
    swap: bool,
    reduction: str,
) -> Tensor:
    def euclidean(one: Tensor, other: Tensor) -> Tensor:
        return pairwise_distance(m, one, other, 2, _DEFAULT_EPSILON, keepdim=False).tensor

    distance = resolve(distance_function) or euclidean
    apart = distance(input, negative)
    if swap:
        apart = -_larger(m, -apart, -distance(positive, negative))
    return reduced(_hinge(m, distance(input, positive) - apart + margin), reduction)


def _softplus(m: Toolbox, x: Tensor) -> Tensor:
    return m.where(x > 0, x, 0) + m.log1p(m.exp(m.where(x > 0, -x, x)))


def _hinge(m: Toolbox, x: Tensor) -> Tensor:
    return _larger(m, x, m.tensor(np.zeros(x.shape)))


def _larger(m: Toolbox, one: Tensor, other: Tensor) -> Tensor:
    """At a tie each framework has a slope of its own, and so it has where rounding decides."""
    gap = one - other
    is_close = gap.magnitude <= finite_or_zero(gap.error)
    larger = m.where((gap < 0) | np.isnan(other.rough), other, one)
    return _with_any_slope(is_close, m.where(is_close, m.maximum(one, other), larger))


def _largest(lines: Tensor) -> Tensor:
    """Its gradient is left open where rounding may pick another element."""
    top = lines.max(-1, keepdims=True)
    behind = top - lines
    is_close = (behind > 0) & (behind.rough <= behind.error)
    return _with_any_slope(np.asarray(is_close.any(-1)), top[..., 0])


def _with_any_slope(is_open: Array, x: Tensor) -> Tensor:
    """Unlike `m.unless`, it leaves the gradients of the other terms of a sum to be judged."""
    if not is_open.any():
        return x
    return x.with_gradient(lambda g: g * np.where(is_open, np.nan, 1))


def _reduced_unless(m: Toolbox, is_free: Array, loss: Tensor, reduction: str) -> PartlyPromised:
    return m.unless(is_free if reduction == "none" else is_free.any(), reduced(loss, reduction))
