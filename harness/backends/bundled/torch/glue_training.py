"""Glue for optimisers and schedulers. docs/classes.md says what their arguments mean."""

from __future__ import annotations

from typing import Any

import torch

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
    shape, steps = points.shape[:-1], points.shape[-1]
    after, state = points.new_empty(points.shape), None
    for start in range(0, steps, restored_every or steps):
        every = [torch.nn.Parameter(points.new_zeros(one)) for one in (shape, [2], shape)]
        optimiser = kind(**{given_as: list(every)}, **options)
        if state is not None:
            optimiser.load_state_dict(state)
        for step in range(steps)[start:][:restored_every]:
            every[1].grad = torch.ones_like(every[1])
            for place in (0, 2):
                every[place].data.copy_(_turned(points[..., step], place))
                every[place].grad = _turned(grads[..., step], place)
            optimiser.step()
            place = 2 * (step % 2)
            judged = (getattr(optimiser, read)() if read else every)[place]
            after[..., step] = _turned(judged.detach(), place)
            left, given = every[place].grad, _turned(grads[..., step], place)
            if left is None or not torch.equal(left.nan_to_num(), given.nan_to_num()):
                grads[..., step] = torch.nan  # so that it shows as a modified input
        state = optimiser.state_dict() if restored_every else None
    return after


def _turned(tensor: Any, place: int) -> Any:
    """The last parameter is the first one backwards, so that one oracle serves both."""
    turned = tensor.flip(list(range(tensor.ndim))) if place else tensor
    return turned.clone(memory_format=torch.contiguous_format)


def rates(
    kind: Any, epochs: int, restored_every: int | None, jump: int | None, **options: Any
) -> Any:
    """For a scheduler that stands alone, as the RFCs' do. `driving` makes one of torch's own."""
    return torch.tensor(epoch_rates(kind, epochs, restored_every, jump, options, "load_state_dict"))


def driving(kind: Any, rate: float = 1.0) -> Any:
    """One of torch's schedulers, together with the optimiser whose rate it sets."""

    class Driving:
        def __init__(self, **options: Any) -> None:
            self.optimiser = torch.optim.SGD([torch.zeros(1)], rate)
            self.scheduler = kind(self.optimiser, **options)
            self.step = self.scheduler.step
            self.optimiser.step()

        def __call__(self) -> Any:
            return self.optimiser.param_groups[0]["lr"]

        def state_dict(self) -> Any:
            return self.optimiser.state_dict(), self.scheduler.state_dict()

        def load_state_dict(self, state: Any) -> None:
            self.optimiser.load_state_dict(state[0])
            self.scheduler.load_state_dict(state[1])

    return Driving


def times_smaller(rate: float, divisor: float, last_rate: float) -> float:
    """How far the last rate is below the first, which is rate / divisor."""
    return rate / divisor / last_rate if last_rate else float("inf")
