"""The mean error of a row, a column or the whole. Noise averages out there, and a bias does not."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..dtypes import Array

_LEAST_GROUP = 8


@dataclass(frozen=True)
class Bias:
    """How far the errors of each group may lean."""

    weights: Array
    """One over each element's spread; 0 where that is not known."""
    signs: Array
    limits: list[Array]
    """In the order of `group_means`."""

    def means(self, errors: Array) -> list[Array]:
        """Of the errors, and of the errors away from zero, each over its spread."""
        scores = np.nan_to_num(errors * self.weights, nan=0, posinf=0, neginf=0)
        return [*group_means(scores), *group_means(scores * self.signs)]


def group_means(values: Array) -> Iterator[Array]:
    """Of the whole, of each line along the last axis, and at each place along each axis."""
    axes = tuple(range(values.ndim))
    groups = [axes, axes[-1:], *(axes[:at] + axes[at + 1 :] for at in axes)]
    for group in dict.fromkeys(groups):
        if math.prod(values.shape[at] for at in group) >= _LEAST_GROUP:
            yield values.mean(group, keepdims=True)
