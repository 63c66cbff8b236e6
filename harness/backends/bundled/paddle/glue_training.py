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
    grads, points = grads.numpy(), points.numpy()
    steps, after, state = points.shape[-1], np.empty_like(points), None
    both = [paddle.create_parameter(one, points.dtype.name) for one in (points.shape[:-1], [2])]
    parameter, bystander = both
    for start in range(0, steps, restored_every or steps):
        # The state's keys are numbered names, which a new process would count from 0 again.
        with paddle.utils.unique_name.guard():
            optimiser = kind(**{given_as: both}, **options)
            if state is not None:
                optimiser.set_state_dict(state)
            for step in range(steps)[start:][:restored_every]:
                parameter.set_value(points[..., step].copy())
                parameter.grad = paddle.to_tensor(grads[..., step].copy())
                bystander.grad = paddle.ones_like(bystander)
                optimiser.step()
                after[..., step] = (getattr(optimiser, read)()[0] if read else parameter).numpy()
            state = optimiser.state_dict()
    return paddle.to_tensor(after)


def rates(
    kind: Any, epochs: int, restored_every: int | None, jump: int | None, **options: Any
) -> Any:
    return paddle.to_tensor(
        epoch_rates(kind, epochs, restored_every, jump, options, "set_state_dict")
    )
