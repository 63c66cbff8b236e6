"""The right answer to one call, held finely enough to measure errors below a float64 ULP."""

import enum
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .bias import Bias


class State(enum.IntEnum):
    KNOWN = 0
    NONFINITE = 1
    """There is no value (a two-sided pole, say): NaN or either infinity will do."""
    FREE = 2
    """Outside what the operator promises: anything will do."""
    UNDECIDED = 3
    """The oracle could not settle it."""


@dataclass(frozen=True)
class Truth:
    """One output. A complex one has its real and imaginary parts on a last axis."""

    value: Array
    """float64, clipped to the finite range unless the truth is infinite; or int64."""
    residual: Array
    """The truth less `value`, in float64 ULPs of `value`."""
    state: Array
    root_slack: Array | None = None
    """|f'| ulp(min(|x|, 1)) near a root, and zero elsewhere."""
    normwise: Array | None = None
    """The condition number of each slice. The axes that it lacks make up one slice."""
    entrywise: Array | None = None
    allowed: Array | None = None
    """Where several answers are right: ranges, on two more axes, as (low, high). Elsewhere low is
    above high."""
    sharing: Array | None = None
    """Elements with the same number, other than 0, must add up to what their values do. If it is
    negative, each of them may be that whole sum instead."""

    @property
    def has_choice(self) -> Array:
        if self.allowed is None:
            return np.zeros(self.state.shape, bool)
        return np.asarray(~(self.allowed[..., 0, 0] > self.allowed[..., 0, 1]))

    def nearest_to(self, got: Array, dtype: str) -> "Truth":
        """With that one of several right answers which does `got` most justice."""
        if self.allowed is None:
            return self
        low, high, wide = self.allowed[..., 0], self.allowed[..., 1], got[..., None].astype(float)
        with np.errstate(all="ignore"):
            answers = np.where(np.isnan(wide), low, np.clip(wide, low, high))
            is_same = (answers == wide) | (np.isnan(answers) & np.isnan(wide))
            gaps = np.where(is_same, -1, np.nan_to_num(np.abs(answers - wide), nan=np.inf))
        best = np.where(low > high, np.inf, gaps).argmin(axis=-1)[..., None]
        value = np.take_along_axis(answers, best, -1)[..., 0]
        chosen = self.has_choice & self._adds_up(value, dtype)
        return replace(
            self,
            value=np.where(chosen, np.where(chosen, value, 0).astype(self.value.dtype), self.value),
        )

    def _adds_up(self, shares: Array, dtype: str) -> Array | bool:
        if self.sharing is None:
            return True
        groups, info = abs(self.sharing).reshape(-1), dtypes.finfo(dtype)
        got, want = (np.bincount(groups, one.reshape(-1)) for one in (shares, self.value))
        # Each share may be rounded a few times, and so are the two sums here.
        of_the_sums = np.bincount(groups) * (2.0**-52 * abs(want) + float(info.smallest_subnormal))
        is_right = abs(got - want) <= 2 * float(info.eps) * abs(want) + of_the_sums
        has_all = np.isclose(got, want * np.bincount(groups), rtol=1e-12, atol=0)
        own: Array = abs(self.sharing)
        return np.asarray(is_right[own] | (own == 0) | (has_all[own] & (self.sharing < 0)))

    def map(self, change: Callable[[Array], Array]) -> "Truth":
        arrays: dict[str, Any] = {
            name: change(one) for name, one in vars(self).items() if isinstance(one, np.ndarray)
        }
        return replace(self, **arrays)

    def rounded(self, dtype: str) -> Array:
        """Correctly rounded to a real dtype; NaN where there is no value."""
        if self.value.dtype.kind != "f":
            return dtypes.cast(self.value, dtype)
        with np.errstate(all="ignore"):
            away = np.nextafter(self.value, np.copysign(np.inf, self.residual))
        if dtype == "float64":
            moved = np.abs(self.residual) > 0.5
        else:
            # Rounding to odd first keeps the second rounding from seeing a false tie.
            moved = (self.residual != 0) & (self.value.view(np.int64) % 2 == 0)
        value = np.where(moved, away, self.value)
        return dtypes.cast(np.where(self.state == State.KNOWN, value, np.nan), dtype)

    def error_of(self, got: Array) -> Array:
        """`got` less the truth, in float64 ULPs of the truth."""
        spacing = dtypes.ulp(self.value, "float64")
        with np.errstate(all="ignore"):
            return np.asarray((got - self.value) / spacing - self.residual)


@dataclass(frozen=True, kw_only=True)
class BoundedTruth(Truth):
    """From array code, for the accumulated contract."""

    allowance: Array
    """The error that a right kernel may have made before it rounds its result."""
    uncertainty: float
    """How far off the value itself may be, as a share of the allowance."""
    has_ties: bool
    """Whether a gradient had to choose among equal maxima."""
    follows_outputs: bool
    """Whether there are several right answers, so that it must be made for the one given."""
    work: int
    """The operations on single numbers that it took."""
    bias: Bias | None = None


@dataclass(frozen=True, kw_only=True)
class LawTruth(Truth):
    """Of a random operator. `value` has a row of rising thresholds for each of `elements`."""

    chance: Array
    """That a draw is at most each threshold."""
    elements: Array
    """Places in one draw, flattened."""
    low: Array
    high: Array
    """The support, in the shape of one draw."""
    whole: bool
    draws: list[int]


def truth_from(stored: dict[str, Any]) -> Truth:
    if "chance" in stored:
        return LawTruth(**stored)
    return BoundedTruth(**stored) if "allowance" in stored else Truth(**stored)
