"""When figures are worse than a baseline's by more than another machine would make them."""

import math

from ..results.model import HISTOGRAM_EDGES, RegionStats
from .model import Extent, Precision

# Covers the rounding of a recorded figure to two digits.
_ROUNDING = 1.05
# The p90 of fewer errors is one of the worst few, which any other kernel rounds differently.
_STEADY_POINTS = 64


def is_worse_at_most(old: float, new: float) -> bool:
    return new > 2 * old + 2


def has_steady_p90(stats: RegionStats) -> bool:
    return sum(stats.histogram) >= _STEADY_POINTS


def loses_precision(old: Precision, new: Precision, *, steady: bool = True) -> bool:
    """The largest error of one sample says little about that of another."""
    if old.inputs == new.inputs and is_worse_at_most(old.max, new.max):
        return True
    return new.p90 > 2 * old.p90 + 0.25 if steady else is_worse_at_most(old.p90, new.p90)


def is_marginal(
    old: Precision, new: Precision, stats: RegionStats, failures: int, *, steady: bool
) -> bool:
    """Whether a new finding is only a region that was within its budget, slipping over it."""
    edges = (*HISTOGRAM_EDGES, math.inf)
    measured = sum(n for edge, n in zip(edges, stats.histogram, strict=True) if edge > stats.budget)
    return (
        failures <= measured  # the others would be NaNs or infinities
        and old.max <= _ROUNDING * stats.budget
        and not loses_precision(old, new, steady=steady)
        # Other inputs excuse a slip, but not a gross error.
        and not is_worse_at_most(stats.budget, new.max)
    )


def has_grown(old: Extent, new: Extent, *, same_kernels: bool) -> bool:
    """For a fault seen on the same cases. Other kernels move more points across the budget."""
    if old.error is not None and new.error is not None and is_worse_at_most(old.error, new.error):
        return True
    if not same_kernels:
        return new.points > 2 * old.points + 2
    return new.points > (1.1 * old.points if new.error is None else 1.25 * old.points + 2)
