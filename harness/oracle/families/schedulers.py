"""Learning-rate schedules, in closed form. Saving and restoring must change nothing.

A rate's size counts what rounding the epoch's place in its phase would do to it.
"""

import itertools
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

from ...callables import resolve
from ..arrays import conditioned
from ..numbers import Conditioned, Number, Numbers

_RateAndSize = tuple[Number, Number]
_NEAR = 1e-9


def _schedule(
    m: Numbers,
    rate_at: Callable[[int], _RateAndSize],
    epochs: int,
    last_epoch: int,
    jump: int | None,
    **_: Any,
) -> Conditioned:
    pairs = [rate_at(epoch) for epoch in range(last_epoch + 1, epochs, jump or 1)]
    return conditioned(m, *np.array(pairs, object).reshape(-1, 2).T)


def _between(m: Numbers, start: Any, end: Any, share: Fraction, is_cosine: bool) -> Number:
    weight = (1 - m.cospi(share)) / 2 if is_cosine else m.real(share)
    return m.real(start) * (1 - weight) + m.real(end) * weight


def linear(
    m: Numbers,
    learning_rate: float,
    total_steps: int,
    start_factor: float,
    end_factor: float,
    **walk: Any,
) -> Conditioned:
    """Each rate may be made from the one before, and so has all the earlier roundings."""

    def rate_at(epoch: int) -> _RateAndSize:
        done = min(epoch, total_steps)
        factor = _between(m, start_factor, end_factor, Fraction(done, total_steps), False)
        return factor * learning_rate, (factor * done + start_factor) * learning_rate

    return _schedule(m, rate_at, **walk)


def cosine_with_restarts(
    m: Numbers, learning_rate: float, T_0: int, T_mult: int, eta_min: float, **walk: Any
) -> Conditioned:
    def rate_at(epoch: int) -> _RateAndSize:
        since, period = epoch % T_0 if T_mult == 1 else epoch, T_0
        while since >= period:
            since, period = since - period, period * T_mult
        rate = _between(m, learning_rate, eta_min, Fraction(since, period), True)
        return rate, m.real(learning_rate + eta_min)

    return _schedule(m, rate_at, **walk)


def cyclic(
    m: Numbers,
    base_learning_rate: float,
    max_learning_rate: float,
    step_size_up: int,
    step_size_down: int | None,
    mode: str,
    exp_gamma: float,
    scale_fn: str | None,
    scale_mode: str,
    **walk: Any,
) -> Conditioned:
    up, down = step_size_up, step_size_down or step_size_up

    def scale_at(epoch: int, cycle: int) -> Number:
        if scale_fn:
            return m.real(resolve(scale_fn)(cycle + 1 if scale_mode == "cycle" else epoch))
        if mode == "exp_range":
            return m.real(exp_gamma) ** epoch
        return m.ldexp(m.real(1), -cycle if mode == "triangular2" else 0)

    def rate_at(epoch: int) -> _RateAndSize:
        cycle, since = divmod(epoch, up + down)
        height = min(Fraction(since, up), Fraction(up + down - since, down))
        amplitude = (m.real(max_learning_rate) - base_learning_rate) * scale_at(epoch, cycle)
        size = abs(amplitude) * (epoch + up + down) / min(up, down) + base_learning_rate
        return amplitude * m.real(height) + base_learning_rate, size

    return _schedule(m, rate_at, **walk)


def one_cycle(
    m: Numbers,
    max_learning_rate: float,
    total_steps: int,
    divide_factor: float,
    end_learning_rate: float,
    phase_pct: float,
    anneal_strategy: str,
    three_phase: bool,
    **walk: Any,
) -> Conditioned:
    first = Fraction(max_learning_rate) / Fraction(divide_factor)
    peak = Fraction(phase_pct) * total_steps - 1
    turns: list[Any] = [0, peak, *[2 * peak] * three_phase, total_steps - 1]
    levels: list[Any] = [first, max_learning_rate, *[first] * three_phase, end_learning_rate]
    phases = list(zip(itertools.pairwise(turns), itertools.pairwise(levels), strict=True))

    def rate_at(epoch: int) -> _RateAndSize:
        if abs(peak) < _NEAR and not epoch:  # it is both the start and the peak
            return m.FREE, 0
        # Rounding may put an epoch at a turn into the phase on either side.
        size = max(
            max(ends) * (1 + epoch / (stop - start))
            for (start, stop), ends in phases
            if start < stop and start - _NEAR <= epoch <= stop + _NEAR
        )
        (start, stop), (before, after) = next(one for one in phases if epoch <= one[0][1])
        share = Fraction(epoch - start) / (stop - start)
        return _between(m, before, after, share, anneal_strategy == "cos"), m.real(size)

    return _schedule(m, rate_at, epochs=total_steps, **walk)
