"""What a small float may make of a number past its range. Frameworks differ: some saturate, and
others give NaN or an infinity. Either will do, but not both in one call."""

from dataclasses import replace

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..oracle.truth import State, Truth


def with_its_overflow(truth: Truth, got: Array, dtype: str) -> Truth:
    """The truth, with the kind of overflow that most of `got` has."""
    own, value = dtypes.FORMATS[dtype], truth.value
    largest = np.copysign(float(dtypes.finfo(dtype).max), value)
    if own.overflow == "largest":  # it has no NaN either
        state = np.where(np.isnan(value), np.uint8(State.FREE), truth.state)
        return replace(
            truth, value=np.where(abs(value) > abs(largest), largest, value), state=state
        )
    is_past = (truth.state == State.KNOWN) & (abs(value) > abs(largest)) & ~truth.has_choice
    is_past &= ~np.isfinite(dtypes.widen(truth.rounded(dtype)))
    beyond = np.nan if own.overflow == "nan" else largest * np.inf
    # A cast that saturates may still leave an infinity alone.
    for alike in (is_past & np.isfinite(value), is_past & np.isinf(value)):
        saturates = 2 * np.count_nonzero(alike & (got == largest)) > np.count_nonzero(alike)
        value = np.where(alike, largest if saturates else beyond, value)
    return replace(truth, value=value, residual=np.where(is_past, 0, truth.residual))
