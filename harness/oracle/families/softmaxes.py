"""Softmax, its logarithm, and the losses that are made of them, as array code."""

import math

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..core.tensor import Axes, Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula
from ..losses import reduced


@formula
def softmax(m: Toolbox, x: Tensor, axis: int, dtype: str | None) -> PartlyPromised:
    x = m.cast(x, dtype)
    top = x.max(axis, keepdims=True).constant()
    powers = m.exp(x - top)
    total = powers.sum(axis, keepdims=True)
    if x.axes(axis) != x.axes(-1):
        powers = powers.stored()  # along other axes, kernels park them in the output
    return m.unless(np.isinf(top.rough), powers / total)


@formula
def softmax_2d(m: Toolbox, x: Tensor) -> PartlyPromised:
    return softmax(m, x, -3, None)


@formula
def logsumexp(m: Toolbox, x: Tensor, axis: Axes, keepdim: bool) -> Tensor:
    top = x.max(axis, keepdims=True).constant()
    shift = m.where(np.isfinite(top.rough), top, 0)
    if m.is_backward:  # it may subtract the result, which the accumulator has rounded
        shift = shift.computed()
    total = m.exp(x - shift).sum(axis, keepdim)
    return shift.reshape(total.shape) + m.log(total)


@formula
def log_softmax(m: Toolbox, x: Tensor, axis: int, dtype: str | None) -> PartlyPromised:
    x = m.cast(x, dtype)
    total = logsumexp(m, x, axis, keepdim=True)
    return m.unless(np.isinf(total.rough), x - total)


@formula
def cross_entropy(
    m: Toolbox,
    input: Tensor,
    label: Tensor | Array,
    weight: Tensor | None,
    ignore_index: int,
    reduction: str,
    soft_label: bool,
    axis: int,
    use_softmax: bool,
    label_smoothing: float,
) -> Tensor:
    if soft_label or isinstance(label, Tensor):
        raise ValueError("soft labels are known to the part 'soft'")
    input = input.moveaxis(axis, -1)
    if label_smoothing and weight is not None:
        raise ValueError("frameworks do not agree on smoothing together with weights")
    counts = label != ignore_index
    classes = np.where(counts, label, 0)
    if label.shape != input.shape[:-1] or ((classes < 0) | (classes >= input.shape[-1])).any():
        raise ValueError("needs one label for each line, from 0 to the number of classes less 1")
    surprise = logsumexp(m, input, -1, keepdim=True) - input if use_softmax else -m.log(input)
    if reduction != "none" or weight is not None or label_smoothing:
        surprise = surprise.stored()  # frameworks call log_softmax, and then a second kernel
    loss = surprise[(*np.indices(label.shape, sparse=True), classes)]
    if label_smoothing:
        loss = loss * (1 - label_smoothing) + surprise.mean(-1) * label_smoothing
    weights = m.where(counts, 1 if weight is None else weight[classes], 0)
    loss = m.where(counts, loss if weight is None else loss * weights, 0)
    return loss.sum() / weights.sum() if reduction == "mean" else reduced(loss, reduction)


@formula
def soft_cross_entropy(
    m: Toolbox, input: Tensor, label: Tensor, reduction: str, label_smoothing: float
) -> PartlyPromised:
    """A backward pass may count on each line's labels adding up to 1."""
    is_off = np.abs(label.rough.sum(-1) - 1) > 8 * dtypes.unit_roundoff(m.dtype)
    if label_smoothing:
        label = label * (1 - label_smoothing) + label_smoothing / input.shape[-1]
    surprise = (logsumexp(m, input, -1, keepdim=True) - input).stored()
    return m.unless(m.is_backward & is_off.any(), reduced((surprise * label).sum(-1), reduction))


@formula
def binary_cross_entropy_with_logits(
    m: Toolbox,
    logit: Tensor,
    label: Tensor,
    weight: Tensor | None,
    reduction: str,
    pos_weight: Tensor | None,
) -> Tensor:
    softplus = logsumexp(m, m.stack([np.zeros(logit.shape), -logit]), 0, keepdim=False)
    if pos_weight is not None:
        softplus = softplus * (1 + (pos_weight - 1) * label)
    loss = logit - logit * label + softplus
    return reduced(loss if weight is None else loss * weight, reduction)


@formula
def binary_cross_entropy(
    m: Toolbox, input: Tensor, label: Tensor, weight: Tensor | None, reduction: str
) -> PartlyPromised:
    """Each logarithm stops at -100. Near 0 and 1 frameworks bound the gradient as they please."""
    chances = [input, 1 - input]
    is_lost = [chance < math.exp(-100) for chance in chances]
    of_one, of_zero = (
        m.where(lost, -100, m.log(m.where(lost, 1, chance)))
        for lost, chance in zip(is_lost, chances, strict=True)
    )
    loss = -(label * of_one + (1 - label) * of_zero)
    is_free = m.is_backward & ((input < 1e-11) | (chances[1] < 1e-11))
    loss = reduced(loss if weight is None else loss * weight, reduction)
    return m.unless(is_free if reduction == "none" else is_free.any(), loss)


@formula
def kl_div(m: Toolbox, input: Tensor, label: Tensor, reduction: str, log_target: bool) -> Tensor:
    if log_target:
        loss = m.exp(label) * label - m.exp(label) * input
    else:
        loss = label * m.log(m.where(label.rough == 0, 1, label)) - label * input
    return loss.sum() / input.shape[0] if reduction == "batchmean" else reduced(loss, reduction)
