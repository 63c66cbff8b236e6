"""How wrong a result is, as people say it."""

import math
from typing import NamedTuple

import numpy as np

from .. import dtypes
from ..dtypes import Array

FLOAT64_NOISE = 1e-12
"""A relative error that roundings in float64 alone can add up to."""
PLAINLY_WRONG = 1e-3


class Distance(NamedTuple):
    """Either is None where it has no finite size."""

    absolute: float | None = None
    relative: float | None = None


def distance(got: Array, want: Array) -> Distance:
    """By the largest entries, for a slice."""
    got, want = (dtypes.widen(np.asarray(one)).astype(complex) for one in (got, want))
    with np.errstate(all="ignore"):
        finite = np.isfinite(want)
        gap = np.abs(np.where(finite | (got != want), got - want, 0)).max(initial=0)
        sizes = gap, gap / np.abs(want).max(where=finite, initial=0)
    return Distance(*(float(f"{size:.4g}") if size < 1e308 else None for size in sizes))


def in_words(error: Distance, dtype: str) -> str | None:
    if not error.absolute or not dtypes.is_inexact(dtype):
        return None
    if error.relative is None or error.relative >= 10:
        return f"wrong by {short(error.absolute)}"
    if error.relative >= PLAINLY_WRONG:
        return f"wrong by {float(f'{100 * error.relative:.2g}'):g}%"
    whole = round(-math.log10(dtypes.unit_roundoff(dtype)))
    correct = min(int(-math.log10(error.relative or 1e-300)), whole - 1)
    return f"{correct} correct digits of {whole}"


def short(value: float, digits: int = 2) -> str:
    """0.5, 37, 1200, 3.1e7."""
    if not math.isfinite(value):
        return str(value)
    if value == 0 or 0.01 <= abs(value) < 1e4:
        return f"{float(f'{value:.{digits}g}'):g}"
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return f"{float(mantissa):g}e{int(exponent)}"
