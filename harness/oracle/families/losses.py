"""Losses, as array code."""

import math

from ..tensors.losses import reduced
from ..tensors.tensor import Tensor
from ..tensors.toolbox import Partly, Toolbox, formula


@formula
def gaussian_nll_loss(
    m: Toolbox,
    input: Tensor,
    label: Tensor,
    variance: Tensor,
    full: bool,
    epsilon: float,
    reduction: str,
) -> Partly:
    if variance.ndim < input.ndim:
        variance = variance[..., None]
    is_clamped = variance <= epsilon
    variance = m.where(is_clamped, epsilon, variance)
    loss = (m.log(variance) + (input - label) ** 2 / variance) / 2
    if full:
        loss = loss + m.tensor(math.log(2 * math.pi) / 2).computed()
    is_free = m.is_backward & is_clamped
    return m.unless(is_free if reduction == "none" else is_free.any(), reduced(loss, reduction))
