"""Glue for optimisers and schedulers. docs/classes.md says what their arguments mean."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..glue_epochs import epoch_rates


def trajectory(
    kind: Any,
    grads: Any,
    points: Any,
    restored_every: int | None,
    given_as: str = "parameters",
    read: str | None = None,
    **options: Any,
) -> Any:
    with_grad = type("Parameter", (np.ndarray,), {"grad": None})
    both: Any = [np.zeros(one, points.dtype).view(with_grad) for one in (points.shape[:-1], 2)]
    parameter, bystander = both
    optimiser, after = kind(**{given_as: both}, **options), np.empty(points.shape, points.dtype)
    for step in range(points.shape[-1]):
        if step and restored_every and step % restored_every == 0:
            state, optimiser = optimiser.state_dict(), kind(**{given_as: both}, **options)
            optimiser.set_state_dict(state)
        parameter[...] = points[..., step]
        parameter.grad, bystander.grad = grads[..., step].copy(), np.ones(2, points.dtype)
        optimiser.step()
        after[..., step] = getattr(optimiser, read)()[0] if read else parameter
    return after


def rates(
    kind: Any, epochs: int, restored_every: int | None, jump: int | None, **options: Any
) -> Any:
    return epoch_rates(kind, epochs, restored_every, jump, options, "set_state_dict")
