"""One assertion of an exported test, and how it fares on today's result."""

from dataclasses import dataclass, replace

import numpy as np

from .. import dtypes
from ..dtypes import Array

# A tolerance is at most this many times the error, which `opgate audit --max-slack 3` accepts.
MOST_MARGIN = 500


@dataclass(frozen=True)
class Expectation:
    output: str
    at: tuple[int, ...]
    want: Array
    rtol: float
    atol: float | Array
    """For each element, under the accumulated contract."""
    dtype: str

    def accepts(self, got: Array, share: float = 1.0) -> bool:
        """What the assertion would say, given this share of its tolerance."""
        rtol, atol = self.rtol * share, self.atol * share
        with np.errstate(all="ignore"):
            return np.allclose(dtypes.widen(got), dtypes.widen(self.want), rtol, atol, True)

    @property
    def accepts_a_wrong_zero(self) -> bool:
        want = dtypes.widen(self.want)
        return bool(want.any()) and self.accepts(np.zeros_like(want))

    def is_telling(self, got: Array) -> bool:
        """Twice the error would pass too, and in float64 a float32's error would not."""
        if not self.accepts(got, share=0.5):
            return False
        want = dtypes.widen(self.want)
        if self.dtype not in ("float64", "complex128") or not want[np.isfinite(want)].any():
            return True
        with np.errstate(all="ignore"):
            return not self.accepts(want * (1 + float(np.finfo(np.float32).eps)))

    def capped(self, got: Array) -> "Expectation":
        """A budget that allows for the worst conditioning can be too wide to notice much."""
        want = dtypes.widen(self.want)
        finite = np.isfinite(want)
        if not finite.any():
            return replace(self, rtol=0.0, atol=0.0)
        if not (self.rtol or np.any(self.atol)):
            return self
        eps, size = float(dtypes.finfo(self.dtype).eps), np.abs(want)
        with np.errstate(all="ignore"):
            # The error counts as at least one rounding, which is that of 1 if all are zero.
            rounding = eps / 2 * (size if size[finite].any() else 1)
            error = np.maximum(np.abs(dtypes.widen(got) - want), rounding)
            used = (error / (self.atol + self.rtol * size))[finite]
        factor = MOST_MARGIN * float(np.fmax.reduce(used, initial=0))
        if not 0 < factor < 1:
            return self
        rtol = min(self.rtol, two_digits(max(self.rtol * factor, 10 * eps)))
        if isinstance(self.atol, np.ndarray):
            return replace(self, rtol=rtol, atol=two_digits_each(self.atol * factor))
        return replace(self, rtol=rtol, atol=two_digits(self.atol * factor))


def two_digits(value: float) -> float:
    return float(f"{value * 1.05:.2g}")  # never below the value


def two_digits_each(values: Array) -> Array:
    return np.asarray(np.vectorize(two_digits, otypes=[float])(values))
