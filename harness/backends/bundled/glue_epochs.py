"""The loop over a scheduler's epochs, which the glue `rates` of each back end runs."""

from __future__ import annotations

from typing import Any

import numpy as np


def epoch_rates(
    kind: Any, epochs: int, restored_every: int | None, jump: int | None, options: Any, loader: str
) -> Any:
    """`loader` names the method that takes a state_dict."""
    scheduler, found = kind(**options), []
    for count, epoch in enumerate(range(options.get("last_epoch", -1) + 1, epochs, jump or 1)):
        if jump and not count:
            scheduler.step()  # so that the first jump, often to epoch 0, is one backwards
        if count or jump:
            scheduler.step(*[epoch] * bool(jump))
        if count and restored_every and count % restored_every == 0:
            state, scheduler = scheduler.state_dict(), kind(**options)
            getattr(scheduler, loader)(state)
        found.append(scheduler())
    return np.array(found, "float64")
