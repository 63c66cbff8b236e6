"""Glue for optimisers and schedulers. docs/classes.md says what their arguments mean."""

from __future__ import annotations

from typing import Any

import numpy as np
import paddle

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
    slopes, points = grads.numpy(), points.numpy()
    shape, steps = points.shape[:-1], points.shape[-1]
    after, state = np.empty_like(points), None
    for start in range(0, steps, restored_every or steps):
        # The state's keys are numbered names, which a new process would count from 0 again.
        with paddle.utils.unique_name.guard():
            every = [paddle.create_parameter(one, points.dtype.name) for one in (shape, [2], shape)]
            optimiser = kind(**{given_as: list(every)}, **options)
            if state is not None:
                optimiser.set_state_dict(state)
            for step in range(steps)[start:][:restored_every]:
                every[1].grad = paddle.ones_like(every[1])
                for place in (0, 2):
                    every[place].set_value(_turned(points[..., step], place))
                    every[place].grad = paddle.to_tensor(_turned(slopes[..., step], place))
                optimiser.step()
                place = 2 * (step % 2)
                judged = (getattr(optimiser, read)() if read else every)[place]
                after[..., step] = _turned(judged.numpy(), place)
                left = every[place].grad
                if left is None or _turned(left.numpy(), place).tobytes() != (
                    slopes[..., step].tobytes()
                ):
                    grads[..., step] = np.nan  # so that it shows as a modified input
            state = optimiser.state_dict()
    return paddle.to_tensor(after)


def _turned(array: Any, place: int) -> Any:
    """The last parameter is the first one backwards, so that one oracle serves both."""
    return np.array(np.flip(array) if place else array, order="C")


def rates(
    kind: Any, epochs: int, restored_every: int | None, jump: int | None, **options: Any
) -> Any:
    return paddle.to_tensor(
        epoch_rates(kind, epochs, restored_every, jump, options, "set_state_dict")
    )
