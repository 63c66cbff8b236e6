"""The law that all kinds of dropout have."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .numbers import Law, Numbers


def two_points(m: Numbers, rare: Any, usual: Any, chance: float, count: Sequence[int]) -> Law:
    """Each draw is `rare` with this chance, and otherwise `usual`."""
    rare, usual = np.broadcast_arrays(rare, usual)
    rare, usual = (usual if chance == 0 else rare), (rare if chance == 1 else usual)
    below = np.where(rare < usual, chance, 1 - chance)
    low, high = np.minimum(rare, usual), np.maximum(rare, usual)
    return m.law(lambda at, share: share, below, draws=count, low=low, high=high)
