"""What a right kernel may do: in which precision it computes, and how its roundings add up."""

import math
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np

from ... import dtypes
from ...dtypes import Array
from .noise import Probe
from .systems import System

Ties: TypeAlias = Literal["first", "last", "even"]
"""Which of several equal maxima get the gradient."""

MOST_EXCUSED_TERMS = 65_536
"""In float32 that is 0.4%. A longer sum has to be added in parts."""
_FEW_TERMS = 16
# Spacings of the running sum, in units of 2 u times the whole. Unrelated, so that no two agree.
_GRIDS = 2.0 ** -((np.arange(8) + math.pi / 7) / 8)


def accumulator_of(dtype: str) -> str:
    return "float64" if dtype == "float64" else "float32"


@dataclass
class Kernel:
    """Shared by all the tensors of one evaluation, which also leave their notes here."""

    system: System
    dtype: str
    looks_closely: bool = False
    """Whether to find out if the roundings of each sum lean one way, which takes time."""
    ties: Ties = "first"
    counts_terms: bool = True
    """If not, a sum counts as one rounding, and the error is u times a condition number."""
    is_strict: bool = False
    probe: Probe | None = None
    rough_kind: type[Any] = float
    """Of the errors: a long double only where a float64 might overflow, since it is slow."""

    def __post_init__(self) -> None:
        accumulator = accumulator_of(self.dtype)
        self.u = dtypes.unit_roundoff(accumulator)
        self.tiny = float(dtypes.finfo(accumulator).smallest_normal)
        self.has_ties = False
        self.differentiates_twice = False
        """Whether the steps of a backward pass must themselves be differentiable."""
        self.has_multiplied = self.has_nested_products = False
        self.work = 0
        """How many operations on single numbers the formula has taken."""
        # A function of NumPy's may be 4 ULP off, which is twice what a kernel is allowed.
        self._doubt = 2 * self.system.roundoff / self.u
        self._is_concave = False

    @property
    def doubt(self) -> float:
        """A bound on the evaluation's own error, as a share of the error allowed to a kernel.

        It makes the same roundings in a finer unit, and every rule for errors is convex, so its
        error shrinks at least as the unit does. Only a root of what may be zero is not convex."""
        return max(self._doubt, math.sqrt(self._doubt) * self._is_concave)

    def note_root_of_zero(self) -> None:
        self._is_concave = True

    def note_own_error(self, own: Array, allowed: Array) -> None:
        share = np.fmax.reduce(own / allowed, axis=None, initial=0)
        self._doubt = max(self._doubt, float(share) + 2 * self.system.roundoff / self.u)

    def growth(self, count: Any, leaning: Any = 0) -> Any:
        """The error of adding so many terms in any order, over the sum of their sizes.

        Roundings that fall either way add up like the root of their number (Higham and Mary's
        bound). `leaning` is how many of them may all fall the same way."""
        if not self.counts_terms:
            return self.u
        usual, longest = 8 + 2 * np.sqrt(count), int(np.max(count, initial=0))
        worst = longest / (8 + 2 * math.sqrt(longest))
        self._doubt = max(self._doubt, worst * self.system.roundoff / self.u)
        excused = np.minimum(2 * leaning, np.minimum(count, MOST_EXCUSED_TERMS))
        return self.u * np.maximum(usual, 8 + excused)

    def leaning(self, terms: Array, axes: tuple[int, ...]) -> Any:
        """For each sum, with its axes kept: the root of its length if its terms fall evenly between
        the floats near the total, and up to its length if they are alike or are lost beside it."""
        if not self.looks_closely or math.prod(terms.shape[at] for at in axes) <= _FEW_TERMS:
            return 0
        steps = terms / (2 * self.u * np.abs(terms).sum(axes, keepdims=True))
        weights = np.minimum(2 * np.abs(steps), 1).astype(np.float32)
        power = 0.0
        for grid in _GRIDS:
            turns = steps / grid
            angles = (turns - np.rint(turns)).astype(np.float32) * np.float32(math.tau)
            for wave in (np.cos, np.sin):
                power += (weights * wave(angles)).sum(axes, keepdims=True, dtype=float) ** 2
        return np.nan_to_num(np.sqrt(power / len(_GRIDS)))

    def storing(self, magnitude: Array) -> Array:
        """The error of keeping such numbers in the operator's own dtype."""
        least = max(float(dtypes.finfo(self.dtype).smallest_subnormal) / 2, self.tiny)
        return np.asarray(dtypes.unit_roundoff(self.dtype) * magnitude + least)
