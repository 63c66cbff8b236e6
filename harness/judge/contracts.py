"""The contracts that need only the truth, each applied to all points of one output at once."""

from dataclasses import dataclass, fields, replace

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..oracle.truth import State, Truth
from ..spec.model import Accuracy

UNINFORMATIVE_ALLOWANCE = 0.01
LARGEST_ERROR = 1e300


@dataclass(frozen=True)
class Criteria:
    accuracy: Accuracy
    strict: bool = False
    flush_below: float = 0
    """For a back end that flushes subnormals: results below this many smallest normals may be 0."""
    negligible: float = 0
    """Under the scaled contract, an error of this many smallest normals fails only if strict."""
    beside_zero: float = 0
    """Likewise one that is within the budget at this size, where the truth is exactly 0."""


@dataclass
class Points:
    """One entry per point: an element, or a slice under the scaled contract."""

    judged: Array
    excess: Array
    """The error as a multiple of what is allowed: over 1 fails. Infinite if it has no size."""
    special: Array
    """A false NaN, zero or infinity, or a finite value where there is none."""
    error: Array
    """In the contract's unit; NaN where nothing is measured."""
    allowed: Array
    """The absolute error that would pass."""
    undecided: Array
    near_root: Array | bool = False
    uninformative: Array | bool = False
    """Too ill-conditioned for its digits to be judged. It fails only if it is grossly wrong."""

    def summed_up(self) -> "Points":
        """As one point, for a long call that has passed and need not be kept."""
        if not self.judged.size:
            return self
        largest = {field.name: np.max(getattr(self, field.name)) for field in fields(self)}
        return replace(self, **{name: np.array([one]) for name, one in largest.items()})


def assess(got: Array, truth: Truth, dtype: str, criteria: Criteria) -> Points:
    """`got` is real, widened, and of the truth's shape; `dtype` is the one that it came in."""
    contract = criteria.accuracy.contract if dtype in dtypes.FLOATS else "exact"
    truth = truth.nearest_to(got, dtype)
    with np.errstate(all="ignore"):
        return {"exact": _exact, "ulp": _ulp, "scaled": _scaled}[contract](
            got, truth, dtype, criteria
        )


def _same(got: Array, want: Array, criteria: Criteria) -> Array:
    same = (got == want) | ((got != got) & (want != want))
    if criteria.accuracy.signed_zero and want.dtype.kind == "f":
        same &= (want != 0) | (np.signbit(got) == np.signbit(want))
    return np.asarray(same)


def _flushed(got: Array, truth: Truth, dtype: str, criteria: Criteria) -> Array:
    if not criteria.flush_below or dtype not in dtypes.FLOATS:
        return np.zeros(got.shape, bool)
    info = dtypes.finfo(dtype)
    margin = 1 + criteria.accuracy.budget * float(info.eps) * (
        criteria.accuracy.contract != "exact"
    )
    limit = criteria.flush_below * float(info.smallest_normal) * margin
    return np.asarray((got == 0) & (truth.value != 0) & (np.abs(truth.value) < limit))


def _exact(got: Array, truth: Truth, dtype: str, criteria: Criteria) -> Points:
    known, valueless = truth.state == State.KNOWN, truth.state == State.NONFINITE
    right = _same(got, dtypes.widen(truth.rounded(dtype)), criteria)
    wrong = known & ~right & ~_flushed(got, truth, dtype, criteria)
    special = valueless & np.isfinite(got)
    return Points(
        judged=known | valueless,
        excess=np.where(wrong | special, np.inf, 0),
        special=special,
        error=np.broadcast_to(np.nan, got.shape),
        allowed=np.broadcast_to(0.0, got.shape),
        undecided=truth.state == State.UNDECIDED,
    )


def _spacing(truth: Truth, dtype: str) -> Array:
    """A complex number that comes with a condition is measured in ULP of its larger part."""
    value, condition = truth.value, truth.normwise
    if condition is None or value.shape != (*condition.shape, 2):
        return dtypes.ulp(value, dtype)
    larger = np.where(np.isfinite(value), np.abs(value), 0).max(axis=-1)
    spacing = dtypes.ulp(larger, dtype) * np.maximum(1, condition)
    return np.broadcast_to(spacing[..., None], value.shape)


def _ulp(got: Array, truth: Truth, dtype: str, criteria: Criteria) -> Points:
    budget, value = criteria.accuracy.budget, truth.value
    known, valueless = truth.state == State.KNOWN, truth.state == State.NONFINITE
    want, spacing = dtypes.widen(truth.rounded(dtype)), _spacing(truth, dtype)
    # An infinity counts as the float after the largest, so that the edge of overflow is no cliff.
    clipped = np.clip(got, -float(dtypes.finfo(dtype).max), float(dtypes.finfo(dtype).max))
    error = np.abs(
        (clipped - value) / spacing
        + np.sign(got) * np.isinf(got)
        - truth.residual * (dtypes.ulp(value, "float64") / spacing)
    )
    error = np.minimum(error, LARGEST_ERROR)
    is_limit = ~np.isfinite(want) | (want == 0)
    matches = (is_limit & _same(got, want, criteria)) | _flushed(got, truth, dtype, criteria)
    wrong_zero = (value == 0) & (truth.residual == 0) & (got == 0)
    over = known & ~matches & (~(error <= budget) | wrong_zero)

    slack = 0 if truth.root_slack is None else truth.root_slack
    is_beyond_ulps = slack / spacing >= LARGEST_ERROR / budget
    if criteria.accuracy.scale:
        slack = slack + dtypes.ulp(criteria.accuracy.scale, dtype)
    both_finite = np.isfinite(got) & np.isfinite(want)
    # Beside a truth of 0 an error in ULP overflows, and its absolute size has to serve.
    gap = np.where(error < LARGEST_ERROR, 0, np.abs(got - value))
    is_slack = (error <= budget * (1 + slack / spacing)) & (gap <= budget * slack)
    near_root = over & both_finite & ~wrong_zero & is_slack
    special = (over & ~near_root & (~both_finite | (got == 0))) | (valueless & np.isfinite(got))
    excused = near_root & (not criteria.strict)
    measured = known & both_finite & ~matches & ~special & ~excused
    # A witness of false imprecision is worthless, so the excess is over all that could be allowed.
    allowed = budget * (spacing + (0 if criteria.strict else slack))
    has_no_size = measured & is_beyond_ulps & (gap > 0) & (not criteria.strict)
    excess = np.minimum(np.maximum(error * (spacing / allowed), gap / allowed), LARGEST_ERROR)
    return Points(
        judged=known | valueless,
        excess=np.where(special, np.inf, np.where(measured, excess, 0)),
        special=special,
        error=np.where(measured & ~has_no_size, error, np.nan),
        allowed=allowed,
        undecided=truth.state == State.UNDECIDED,
        near_root=near_root,
    )


def _scaled(got: Array, truth: Truth, dtype: str, criteria: Criteria) -> Points:
    """Frobenius norms of each slice. With no condition given, each element is a slice with 1."""
    condition = getattr(truth, criteria.accuracy.condition)
    if condition is None:
        condition = np.ones(got.shape if truth.normwise is None else truth.normwise.shape)
    within = tuple(range(condition.ndim, got.ndim))
    info, roundoff = dtypes.finfo(dtype), dtypes.unit_roundoff(dtype)
    unit = roundoff * np.maximum(1, np.where(np.isnan(condition), np.inf, condition))
    allowance = criteria.accuracy.budget * unit

    finite = np.isfinite(truth.value)
    value = np.where(finite, truth.value, 0)
    largest = np.abs(value).max(axis=within, initial=0)
    # Below the normal range only an absolute error can be asked for.
    floor = float(info.smallest_normal) * (criteria.flush_below / roundoff or 1)
    scale = np.expand_dims(np.maximum(largest, floor), within)
    gap = got / scale - value / scale - truth.residual * (dtypes.ulp(value, "float64") / scale)
    size = np.sqrt(np.square(np.maximum(np.abs(value), floor) / scale).sum(axis=within))
    relative = np.sqrt(np.square(np.where(finite, gap, 0)).sum(axis=within)) / size
    error = np.minimum(relative / unit, LARGEST_ERROR)
    absolute = relative * size * scale.reshape(condition.shape)
    usual = criteria.accuracy.scale + criteria.beside_zero * (largest == 0)
    slack = criteria.accuracy.budget * roundoff * usual
    slack += criteria.negligible * float(info.smallest_normal)
    is_slack = (error > criteria.accuracy.budget) & (absolute < slack)

    known = (truth.state == State.KNOWN).all(axis=within)
    got_finite = (np.isfinite(got) | ~finite).all(axis=within)
    beyond = (np.abs(truth.residual) * 2.0**-53 > 2 * UNINFORMATIVE_ALLOWANCE).any(axis=within)
    overflows = beyond | (largest * (1 - UNINFORMATIVE_ALLOWANCE) > float(info.max))
    valueless = (truth.state == State.NONFINITE).any(axis=within)
    uninformative = known & finite.any(axis=within) & (allowance > UNINFORMATIVE_ALLOWANCE)
    at_the_edge = ~overflows & (largest * (1 + allowance) >= float(info.max))
    sure = known & ~uninformative & ~(at_the_edge & finite.any(axis=within))
    special = ((valueless | (sure & overflows)) & got_finite) | (
        sure
        & ~overflows
        & (~got_finite | (~finite & ~_same(got, truth.value, criteria)).any(within))
    )
    measured = sure & ~overflows & ~special & finite.any(axis=within)
    near_root = measured & is_slack
    measured &= ~near_root | criteria.strict
    # Where no digit can be asked for, the size of the result is still bounded: a perturbation
    # that is d to first order is taken to be at most e^d - 1 in all.
    bound = np.expm1(allowance)
    bounded = uninformative & ~overflows & (largest * (1 + bound) < float(info.max))
    false = bounded & (~got_finite | (~finite & ~_same(got, truth.value, criteria)).any(within))
    gross = bounded & ~false & (relative > bound)
    special |= false
    return Points(
        judged=sure | valueless,
        excess=np.select(
            [special, measured, gross],
            [
                np.inf,
                error / criteria.accuracy.budget,
                np.minimum(relative / bound, LARGEST_ERROR),
            ],
        ),
        special=special,
        error=np.where(measured, error, np.nan),
        allowed=np.where(uninformative, bound, allowance) * size * scale.reshape(condition.shape),
        near_root=near_root,
        undecided=(truth.state == State.UNDECIDED).any(axis=within),
        uninformative=uninformative,
    )
