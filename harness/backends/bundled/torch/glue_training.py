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
    both = [torch.nn.Parameter(points.new_zeros(one)) for one in (points.shape[:-1], [2])]
    parameter, bystander = both
    optimiser, after = kind(**{given_as: both}, **options), points.new_empty(points.shape)
    for step in range(points.shape[-1]):
        if step and restored_every and step % restored_every == 0:
            state, optimiser = optimiser.state_dict(), kind(**{given_as: both}, **options)
            optimiser.load_state_dict(state)
        parameter.data.copy_(points[..., step])
        parameter.grad = grads[..., step].clone(memory_format=torch.contiguous_format)
        bystander.grad = torch.ones_like(bystander)
        optimiser.step()
        after[..., step] = (getattr(optimiser, read)()[0] if read else parameter).detach()
    return after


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
