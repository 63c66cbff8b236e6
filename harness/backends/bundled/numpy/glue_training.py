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
    shape, steps = points.shape[:-1], points.shape[-1]
    after, state = np.empty(points.shape, points.dtype), None
    for start in range(0, steps, restored_every or steps):
        every: Any = [np.zeros(one, points.dtype).view(with_grad) for one in (shape, 2, shape)]
        optimiser = kind(**{given_as: list(every)}, **options)
        if state is not None:
            optimiser.set_state_dict(state)
        for step in range(steps)[start:][:restored_every]:
            every[1].grad = np.ones(2, points.dtype)
            for place in (0, 2):
                every[place][...] = _turned(points[..., step], place)
                every[place].grad = _turned(grads[..., step], place)
            optimiser.step()
            place = 2 * (step % 2)
            judged = (getattr(optimiser, read)() if read else every)[place]
            after[..., step] = _turned(judged, place)
            if _turned(every[place].grad, place).tobytes() != grads[..., step].tobytes():
                grads[..., step] = np.nan  # so that it shows as a modified input
        state = optimiser.state_dict() if restored_every else None
    return after


def _turned(array: Any, place: int) -> Any:
    """The last parameter is the first one backwards, so that one oracle serves both."""
    return np.array(np.flip(array) if place else array, order="C")


def rates(
    kind: Any, epochs: int, restored_every: int | None, jump: int | None, **options: Any
) -> Any:
    return epoch_rates(kind, epochs, restored_every, jump, options, "set_state_dict")
