"""What a right kernel may lose: in which precision it computes, and how its roundings add up."""

import math
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array

MOST_EXCUSED_TERMS = 65_536
"""In float32 that is 0.4%. A longer sum has to be added in parts."""
FEW_TERMS = 16
# Spacings of the running sum, in units of 2 u times the whole. Unrelated, so that no two agree.
_GRIDS = 2.0 ** -((np.arange(8) + math.pi / 7) / 8)


class ErrorModel:
    def __init__(
        self, dtype: str, own_roundoff: float, *, looks_closely: bool, counts_terms: bool
    ) -> None:
        """`own_roundoff` is that of the numbers in which the formula is being evaluated."""
        self.format = dtypes.FORMATS[dtype]
        self.u = dtypes.unit_roundoff(self.format.accumulator)
        self.tiny = float(dtypes.finfo(self.format.accumulator).smallest_normal)
        self.looks_closely = looks_closely
        """Whether to find out if the roundings of each sum lean one way, which takes time."""
        self._counts_terms = counts_terms
        """If not, a sum counts as one rounding, and the error is u times a condition number."""
        self._own_unit = own_roundoff / self.u
        # A function of NumPy's may be 4 ULP off, which is twice what a kernel is allowed.
        self._uncertainty = 2 * self._own_unit
        self._is_concave = False
        self.counts_stores, self.has_stored = True, False
        """Of roundings to a format that is narrower than the accumulator."""

    @property
    def uncertainty(self) -> float:
        """A bound on the evaluation's own error, as a share of the error allowed to a kernel.

        It makes the same roundings in a finer unit, and every rule for errors is convex, so its
        error shrinks at least as the unit does. Only a root of what may be zero is not convex."""
        return max(self._uncertainty, math.sqrt(self._uncertainty) * self._is_concave)

    def note_root_of_zero(self) -> None:
        self._is_concave = True

    def note_own_error(self, own: Array, allowed: Array) -> None:
        share = np.fmax.reduce(own / allowed, axis=None, initial=0)
        self._uncertainty = max(self._uncertainty, float(share) + 2 * self._own_unit)

    def of_sum(self, count: Any, one_sided: Any = 0) -> Any:
        """The error of adding so many terms in any order, over the sum of their sizes.

        Roundings that fall either way add up like the root of their number (Higham and Mary's
        bound). `one_sided` is how many of them may all fall the same way."""
        if not self._counts_terms:
            return self.u
        usual, longest = 8 + 2 * np.sqrt(count), int(np.max(count, initial=0))
        worst = longest / (8 + 2 * math.sqrt(longest))
        self._uncertainty = max(self._uncertainty, worst * self._own_unit)
        excused = np.minimum(2 * one_sided, np.minimum(count, MOST_EXCUSED_TERMS))
        return self.u * np.maximum(usual, 8 + excused)

    def one_sided_roundings(self, terms: Array, axes: tuple[int, ...]) -> Any:
        """For each sum, with its axes kept: the root of its length if its terms fall evenly between
        the floats near the total, and up to its length if they are alike or are lost beside it."""
        if not self.looks_closely or math.prod(terms.shape[at] for at in axes) <= FEW_TERMS:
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

    def of_storing(self, magnitude: Array, dtype: str | None = None) -> Array:
        """The error of keeping such numbers in a dtype, by default the operator's own."""
        dtype = dtype or self.format.name
        if dtypes.FORMATS[dtype].is_narrow:
            self.has_stored = True
            magnitude = magnitude if self.counts_stores else np.zeros(())
        least = max(float(dtypes.finfo(dtype).smallest_subnormal) / 2, self.tiny)
        return np.asarray(dtypes.unit_roundoff(dtype) * magnitude + least)
