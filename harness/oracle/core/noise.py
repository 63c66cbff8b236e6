"""The allowance of a formula whose products feed one another.

Worst cases grow by the root of the length at each product, and real errors do not. So the formula
is run again with the errors at its products put in as noise, which shows what they come to.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...dtypes import Array

RUNS = 16
SPREADS = 7
"""So many of an element's spreads over those runs are allowed."""
_LEAST_GAIN = 8
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass
class Probe:
    """What one run does with the error that the factors of a product have inherited."""

    way: Literal["drop", "outward", "at random"]
    seed: int = 0

    def shift(self, values: Array, error: Array) -> Array:
        """Equal values get equal shifts, as they round alike."""
        if self.way == "at random":
            self.seed += RUNS
            mixed = np.asarray(values, float).view(np.uint64) + np.uint64(self.seed) * _MIXER
            for _ in range(2):
                mixed = (mixed ^ (mixed >> np.uint64(31))) * _MIXER
            signs = np.sign(mixed.view(np.int64))
        else:
            signs = np.sign(values) * (self.way == "outward")
        return np.where(np.isfinite(error), signs * error, 0)


Run = Callable[[Probe], list[tuple[Array, Array]]]
"""The value and the error of each result."""


def sharpened(worst: list[Array], run: Run) -> list[Array]:
    """The last product's own error, the spread of all before it, and their bias if all lean."""
    values, last = zip(*run(Probe("drop")), strict=True)
    pairs = zip(worst, last, strict=True)
    if not any((2 * (one > _LEAST_GAIN * own).sum() > one.size) for one, own in pairs):
        return worst

    def changes(results: list[tuple[Array, Array]]) -> list[Array]:
        moved = zip(results, values, strict=True)
        return [np.asarray(abs(value - usual), float) for (value, _), usual in moved]

    sizes = [np.zeros(one.shape) for one in worst]
    for seed in range(RUNS):
        noisy = run(Probe("at random", seed))
        sizes = list(map(np.hypot, sizes, changes(noisy)))
    # Noise in place of a zero is rounded too, and that stays where the noise itself cancels.
    rounded = map(np.fmax, last, (error for _, error in noisy))
    parts = zip(worst, rounded, sizes, changes(run(Probe("outward"))), strict=True)
    return [
        np.where(np.isfinite(size), np.fmin(one, own + SPREADS * size / RUNS**0.5 + bias), one)
        for one, own, size, bias in parts
    ]
