"""The accumulated contract: |got - y| <= k ulp(y) + the truth's allowance + the least normal."""

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..oracle.bias import Bias
from ..oracle.truth import BoundedTruth, State
from .contracts import LARGEST_ERROR, UNINFORMATIVE_ALLOWANCE, Criteria, Points

_EXPONENT_BITS = np.uint64(0x7FF << 52)
_BLOCK = 1 << 14
"""Elements that are judged at a time, so that the steps between stay in the processor's cache."""


def assess_accumulated(got: Array, truth: BoundedTruth, dtype: str, criteria: Criteria) -> Points:
    """The error is the share of the allowance that is used, once the last rounding is paid for."""
    info, shape = dtypes.finfo(dtype), truth.value.shape
    # A flushed term of a gradient is then scaled by grad_out, and may be one of two.
    floor = float(info.smallest_normal) * max(1, 2 * criteria.flush_below)
    got, value, allowance = (one.reshape(-1) for one in (got, truth.value, truth.allowance))
    share, allowed, largest = np.empty(got.size), np.empty(got.size), 0.0
    with np.errstate(all="ignore"):
        rest = _rest(truth) if dtype == "float64" else None
        for start in range(0, got.size, _BLOCK):
            at = slice(start, start + _BLOCK)
            reach = np.abs(value[at])
            largest = max(largest, float(np.fmax.reduce(reach)))
            reach += allowance[at]
            rounding = (reach.view(np.uint64) & _EXPONENT_BITS).view(float)
            rounding *= criteria.accuracy.budget * float(info.eps)
            gap = dtypes.widen(got[at]) - value[at]
            gap = np.abs(gap if rest is None else gap - rest[at], out=gap)
            gap -= rounding
            np.add(allowance[at], floor, out=allowed[at])
            np.divide(np.maximum(gap, 0, out=gap), allowed[at], out=share[at])
            allowed[at] += rounding
        nowhere = np.broadcast_to(False, shape)
        errors, everywhere = share.reshape(shape), np.broadcast_to(True, shape)
        points = Points(everywhere, errors, nowhere, errors, allowed.reshape(shape), nowhere)
        is_plain = share.max(initial=0) < 1 - truth.uncertainty and largest < float(info.max)
        is_sharp = allowed.max(initial=0) < _blind_from(dtype) * largest
        if not (is_plain and is_sharp and not truth.state.any()):
            _with_exceptions(points, dtypes.widen(got).reshape(shape), truth, dtype)
        if truth.bias and not points.excess.max(initial=0) > 1:
            _with_bias(points, dtypes.widen(got).reshape(shape) - truth.value, truth.bias)
    return points


def parts_to_judge(got: Array, truth: BoundedTruth) -> Array:
    """Of complex numbers. Where the truth is not finite, algorithms differ in which part is an
    infinity and which a NaN, so any number that is not finite is right."""
    has_no_value = ~np.isfinite(truth.value).all(-1) & ~np.isfinite(got)
    return np.where(has_no_value[..., None], truth.value, dtypes.parts(dtypes.widen(got)))


def _with_bias(points: Points, errors: Array, bias: Bias) -> None:
    """The group that leans most fails at its worst element, by as much as it leans."""
    shares = [
        np.nan_to_num(abs(m) / most)
        for m, most in zip(bias.means(errors), bias.limits, strict=True)
    ]
    if (worst := max(shares, key=np.max, default=np.zeros(()))).max() > 1:
        scores = np.nan_to_num(np.abs(errors) * bias.weights) * (worst == worst.max())
        at = np.unravel_index(scores.argmax(), scores.shape)
        points.excess[at] = points.error[at] = min(worst.max(), LARGEST_ERROR)


def _blind_from(dtype: str) -> float:
    """The share of the largest result at which an allowance is too wide for a pass to count."""
    return 1 if dtype in dtypes.NARROW_FLOATS else UNINFORMATIVE_ALLOWANCE


def _rest(truth: BoundedTruth) -> Array:
    return np.ravel(truth.residual * dtypes.ulp(truth.value, "float64"))


def _with_exceptions(points: Points, got: Array, truth: BoundedTruth, dtype: str) -> None:
    """Special values, overflow, failures, and points that cannot be judged."""
    value, share, allowed = truth.value, points.excess, points.allowed
    known, size = truth.state == State.KNOWN, np.abs(value)
    top = float(dtypes.finfo(dtype).max)
    same = (got == value) | (np.isnan(got) & np.isnan(value))
    may_overflow = np.isfinite(value) & np.isfinite(allowed) & (size + allowed >= top)
    overflowed = np.isinf(got) & may_overflow & (np.sign(got) * value + allowed >= top)
    overflowed |= np.isinf(got) & (np.sign(got) * value >= top)
    overflowed |= np.isnan(got) & may_overflow & (dtypes.FORMATS[dtype].overflow == "nan")
    both_finite = np.isfinite(got) & np.isfinite(value)
    is_bounded = np.isfinite(allowed)
    measured = known & both_finite & is_bounded
    in_doubt = measured & (np.abs(share - 1) <= truth.uncertainty) & (truth.allowance > 0)
    failing = measured & ~in_doubt & (share > 1)
    special = known & ~both_finite & ~same & ~overflowed
    special |= failing & (size - allowed > top)

    # Exact zeros do count.
    counts = known & np.isfinite(value) & (size > truth.uncertainty * truth.allowance)
    largest = size.max(where=counts, initial=0)
    is_blind = ~is_bounded | ((allowed >= _blind_from(dtype) * largest) & (largest > 0))
    points.uninformative = known & np.isfinite(value) & is_blind & ~failing & ~special
    points.undecided = (truth.state == State.UNDECIDED) | in_doubt
    points.judged = known & ~points.uninformative & ~in_doubt
    points.special = special
    share = np.minimum(share, LARGEST_ERROR)
    points.excess = np.where(special, np.inf, np.where(measured & ~in_doubt, share, 0))
    points.error = np.where(measured & points.judged & ~special, share, np.nan)
