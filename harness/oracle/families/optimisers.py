"""Optimisers. The last axis counts the steps: at step t the parameter is set to `points[..., t]`
and gets the gradient `grads[..., t]`, and the result is where that step takes it.

Saving and restoring must change nothing, so `restored_every` and its like go to `**_`.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula

_RECTIFIED_ABOVE = 5
_DOUBLE_ROUNDOFF = 2.0**-53


def _running(m: Toolbox, terms: Tensor, join: Callable[[Tensor, Tensor, int], Tensor]) -> Tensor:
    """A recurrence in log2(steps) rounds. `join` gets two runs, and the length of the later."""
    steps, reach = np.arange(terms.shape[-1]), 1
    while reach < steps.size:
        joined = join(terms[..., np.maximum(steps - reach, 0)], terms, reach)
        terms, reach = m.where(steps >= reach, joined, terms), 2 * reach
    return terms


def _powers(m: Toolbox, beta: float, steps: int) -> Tensor:
    return _running_product(m, m.tensor(beta).broadcast_to([steps]))


def _running_product(m: Toolbox, factors: Tensor) -> Tensor:
    return _running(m, factors, lambda earlier, later, _: earlier * later)


def _decaying_sum(m: Toolbox, terms: Tensor, beta: float) -> Tensor:
    """s = beta s + term. A kernel rounds a term thrice for each step of its age, as weights are."""
    weights = _running_product(m, m.tensor(beta).computed().broadcast_to(terms.shape[-1:]))
    return _running(m, terms, lambda earlier, later, reach: earlier * weights[reach - 1] + later)


def _moments(m: Toolbox, grads: Tensor, beta1: float, beta2: float) -> tuple[Tensor, Tensor]:
    first = _decaying_sum(m, grads * (1 - m.tensor(beta1)), beta1).stored()
    return first, _decaying_sum(m, grads * grads * (1 - m.tensor(beta2)), beta2)


def _penalised(grads: Tensor, points: Tensor, weight_decay: float | None) -> Tensor:
    return grads + points * weight_decay if weight_decay else grads


@formula
def adam(
    m: Toolbox,
    grads: Tensor,
    points: Tensor,
    learning_rate: float,
    beta1: float,
    beta2: float,
    epsilon: float,
    weight_decay: float | None,
    amsgrad: bool,
    **_: Any,
) -> Tensor:
    first, second = _moments(m, _penalised(grads, points, weight_decay), beta1, beta2)
    if amsgrad:
        second = _running(m, second, lambda earlier, later, _: m.maximum(earlier, later))
    bias1, bias2 = (1 - _powers(m, beta, grads.shape[-1]) for beta in (beta1, beta2))
    return points - first * (learning_rate / bias1) / (m.sqrt(second) / m.sqrt(bias2) + epsilon)


@formula
def adamw(m: Toolbox, points: Tensor, weight_decay: float, **others: Any) -> Tensor:
    shrunk = points * (1 - m.tensor(others["learning_rate"]) * weight_decay)
    return adam(m, points=shrunk, weight_decay=None, **others)


@formula
def nadam(
    m: Toolbox,
    grads: Tensor,
    points: Tensor,
    learning_rate: float,
    beta1: float,
    beta2: float,
    epsilon: float,
    momentum_decay: float,
    weight_decay: float | None,
    **_: Any,
) -> Tensor:
    grads, steps = _penalised(grads, points, weight_decay), grads.shape[-1]
    first, second = _moments(m, grads, beta1, beta2)
    exponents = m.tensor(np.arange(1, steps + 2)) * momentum_decay
    mu = (1 - m.exp(exponents * m.log(m.tensor(96) / 100)) * 0.5) * beta1
    bias1, bias2 = 1 - _running_product(m, mu), 1 - _powers(m, beta2, steps)
    ahead = first * (mu[1:] / bias1[1:]) + grads * ((1 - mu[:-1]) / bias1[:-1])
    return points - ahead * learning_rate / (m.sqrt(second / bias2) + epsilon)


@formula
def radam(
    m: Toolbox,
    grads: Tensor,
    points: Tensor,
    learning_rate: float,
    beta1: float,
    beta2: float,
    epsilon: float,
    weight_decay: float | None,
    **_: Any,
) -> PartlyPromised:
    first, second = _moments(m, _penalised(grads, points, weight_decay), beta1, beta2)
    steps = grads.shape[-1]
    powers, limit = _powers(m, beta2, steps), 2 / (1 - m.tensor(beta2)) - 1
    # rho is 1 + twice the mean age of the squares. The RFC takes it as a difference from its
    # limit, which costs a few roundings of that limit, and those of 1 - beta2^t in a double.
    weights = m.where(np.arange(steps) > 0, powers[np.arange(steps) - 1], 1)
    rho = (weights * (2 * np.arange(steps) + 1)).cumsum() / weights.cumsum()
    rho = rho + (limit.computed() - limit.computed())
    rho = rho.give_or_take(4 * _DOUBLE_ROUNDOFF * limit.rough / (1 - powers.rough))
    factor = m.sqrt((rho - 4) * (rho - 2) * limit / ((limit - 4) * (limit - 2) * rho))
    adaptive = factor * m.sqrt(1 - powers) / (m.sqrt(second) + epsilon)
    plain = first * learning_rate / (1 - _powers(m, beta1, steps))
    moved = points - m.where(rho > _RECTIFIED_ABOVE, plain * adaptive, plain)
    return m.unless(abs(rho - _RECTIFIED_ABOVE) <= rho.error, moved)


@formula
def rprop(
    m: Toolbox,
    grads: Tensor,
    points: Tensor,
    learning_rate: float,
    learning_rate_range: tuple[float, float],
    etas: tuple[float, float],
    **_: Any,
) -> PartlyPromised:
    (least, most), (shrink, grow) = learning_rate_range, etas
    size, previous, moves = m.tensor(learning_rate), np.zeros(grads.shape[:-1]), []
    for sign in np.moveaxis(np.sign(grads.rough), -1, 0):
        agrees, turns = sign * previous > 0, sign * previous < 0
        size = m.where(agrees, size * grow, m.where(turns, size * shrink, size))
        size = m.minimum(m.maximum(size, least), most)
        previous = np.where(turns, 0, sign)
        moves.append(size * previous)
    after_a_nan = (np.isnan(grads.rough) | np.isnan(points.rough)).cumsum(-1) > 0
    return m.unless(after_a_nan, points - m.stack(moves, -1))


@formula
def asgd(
    m: Toolbox,
    grads: Tensor,
    points: Tensor,
    learning_rate: float,
    batch_num: int,
    weight_decay: float | None,
    **_: Any,
) -> PartlyPromised:
    """The RFC keeps one sum, and takes the oldest gradient out of it: its roundings all stay."""
    grads, total, totals = _penalised(grads, points, weight_decay), m.tensor(0), []
    for step in range(grads.shape[-1]):
        if step >= batch_num:
            total = total - grads[..., step - batch_num]
        totals.append(total := total + grads[..., step])
    counts = np.minimum(np.arange(len(totals)) + 1, batch_num)
    moved = points - m.stack(totals, -1) * (m.tensor(learning_rate) / counts)
    is_nan = np.isnan(grads.rough)
    return m.unless(~is_nan & (is_nan.cumsum(-1) > 0), moved)


@formula
def sgd(
    m: Toolbox,
    grads: Tensor,
    points: Tensor,
    learning_rate: float,
    regularization: float | None,
    **_: Any,
) -> Tensor:
    shrunk = points * (1 - m.tensor(learning_rate) * regularization) if regularization else points
    return shrunk - grads * learning_rate


@formula
def sgd_average(m: Toolbox, **arguments: Any) -> Tensor:
    moved = sgd(m, **arguments)
    return moved.cumsum() / np.arange(1, moved.shape[-1] + 1)
