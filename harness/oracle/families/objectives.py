"""The losses that every model calls, as array code."""

from typing import Any

import numpy as np

from ..core.toolbox import Toolbox, formula
from ..losses import reduced


@formula
def mse_loss(m: Toolbox, input: Any, label: Any, reduction: Any) -> Any:
    return reduced((input - label) ** 2, reduction)


@formula
def square_error_cost(m: Toolbox, input: Any, label: Any) -> Any:
    return (input - label) ** 2


@formula
def l1_loss(m: Toolbox, input: Any, label: Any, reduction: Any) -> Any:
    return reduced(abs(input - label), reduction)


@formula
def smooth_l1_loss(
    m: Toolbox, input: Any, label: Any, reduction: Any, delta: Any, is_huber: Any
) -> Any:
    gap = abs(input - label)
    is_near = gap < delta
    loss = m.where(is_near, m.where(is_near, input - label, 0) ** 2 / 2, delta * (gap - delta / 2))
    return reduced(loss if is_huber else loss / delta, reduction)


@formula
def hinge_embedding_loss(m: Toolbox, input: Any, label: Any, margin: Any, reduction: Any) -> Any:
    return reduced(m.where(label.rough == 1, input, m.maximum(margin - input, 0)), reduction)


@formula
def margin_ranking_loss(
    m: Toolbox, input: Any, other: Any, label: Any, margin: Any, reduction: Any
) -> Any:
    return reduced(m.maximum(margin - label * (input - other), 0), reduction)


@formula
def log_loss(m: Toolbox, input: Any, label: Any, epsilon: Any) -> Any:
    return -label * m.log(input + epsilon) - (1 - label) * m.log(1 - input + epsilon)


@formula
def label_smooth(m: Toolbox, label: Any, prior_dist: Any, epsilon: Any) -> Any:
    prior = 1 / m.tensor(label.shape[-1]) if prior_dist is None else prior_dist.reshape(-1)
    return (1 - m.tensor(epsilon)) * label + epsilon * prior


@formula
def dice_loss(m: Toolbox, input: Any, label: Any, epsilon: Any) -> Any:
    truth, within = label == np.arange(input.shape[-1]), tuple(range(1, input.ndim))
    return (
        1 - 2 * (input * truth).sum(within) / (input.sum(within) + truth.sum(within) + epsilon)
    ).mean()


@formula
def sigmoid_focal_loss(
    m: Toolbox, logit: Any, label: Any, normalizer: Any, alpha: Any, gamma: Any, reduction: Any
) -> Any:
    surprise = m.maximum(logit, 0) - logit * label + m.log1p(m.exp(-abs(logit)))
    chance = m.sigmoid(logit)
    missed = 1 - (chance * label + (1 - chance) * (1 - label))
    loss = (alpha * label + (1 - m.tensor(alpha)) * (1 - label)) * missed**gamma * surprise
    loss = loss if normalizer is None else loss / normalizer.reshape(())
    return m.unless(m.is_backward and (logit.rough == 0).any(), reduced(loss, reduction))


@formula
def nll_loss(
    m: Toolbox, input: Any, label: Any, weight: Any, ignore_index: Any, reduction: Any
) -> Any:
    counts = label != ignore_index
    classes = np.where(counts, label, 0)
    weights = m.where(counts, 1 if weight is None else weight[classes], 0)
    losses = m.where(counts, -m.gather(input, classes[:, None], 1)[:, 0], 0) * weights
    if reduction != "mean":
        return reduced(losses, reduction)
    return m.unless(not counts.any(), losses.sum() / weights.sum())


@formula
def ctc_loss(
    m: Toolbox,
    log_probs: Any,
    labels: Any,
    input_lengths: Any,
    label_lengths: Any,
    blank: Any,
    reduction: Any,
) -> Any:
    """The chance of all paths that spell the labels. Nothing is promised where there is none."""
    shifted = log_probs - log_probs.max(-1, keepdims=True).constant()
    chances = m.exp(shifted) / m.exp(shifted).sum(-1, keepdims=True)
    states = np.full((len(labels), 2 * labels.shape[1] + 1), blank)
    states[:, 1::2] = labels
    may_skip = np.pad(states[:, 2:] != states[:, :-2], [(0, 0), (2, 0)])[:, : states.shape[1]]
    paths = m.tensor(np.broadcast_to(np.arange(states.shape[1]) == 0, states.shape))
    for time in range(chances.shape[0]):
        before = m.pad(paths, [(2, 0)])
        reached = (paths + before[:, 1:-1] + before[:, :-2] * may_skip) * m.gather(
            chances[time], states
        )
        # Kernels keep logarithms, whose roundings grow with their size.
        logs = np.nan_to_num(abs(np.log(reached.rough)), posinf=0)
        reached = reached.give_or_take(4 * paths.model.u * logs * reached.magnitude)
        paths = m.where((time < input_lengths)[:, None], reached, paths)
    is_an_end = abs(np.arange(states.shape[1]) + 0.5 - 2 * label_lengths[:, None]) < 1
    losses = -m.log((paths * is_an_end).sum(-1))
    is_open = ~np.isfinite(losses.rough)
    losses = reduced(losses / label_lengths if reduction == "mean" else losses, reduction)
    return m.unless(is_open if reduction == "none" else is_open.any(), losses)
