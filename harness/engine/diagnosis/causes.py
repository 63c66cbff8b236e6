"""The likely cause of a wrong number, where an experiment shows one."""

import math

import numpy as np

from ... import dtypes
from ...cases.call import Call
from ...faults.inputs import input_of
from ...judge.digits import FLOAT64_NOISE, PLAINLY_WRONG
from ...judge.judgement import Failure
from ...judge.values import judge_values
from ...oracle.array_oracle import ArrayOracle
from ...results.model import LikelyCause
from ..witness import Sighting
from .lab import Lab, given, in_other_precision, relative_error, scaled
from .ranges import Walk

_FLOAT32_ERRORS = (1e-11, 1e-6)
_NARROW = ("float16", "bfloat16", "float32", "complex64")
_FALSE = ("a false NaN", "a false infinity", "a false zero")
_WHOLE_IN_A_DOUBLE = 2**53
_CLIFF_OCTAVES, _LEAP = 2, 12


def is_unsteady(lab: Lab, seen: Sighting) -> bool:
    """Threads may add in another order each time; only what then changes a lot counts."""
    first, failure = seen
    again = lab.evaluator.caller.run_again(first.call)
    if again.is_like(first.outcome):
        return False
    second = lab.evaluator.judge_outcome(first.call, again, lab.clause)
    return max(relative_error(one) for one in [failure, *second.failures]) > PLAINLY_WRONG


def cause_of(lab: Lab, seen: Sighting, walk: Walk | None, is_negative: bool) -> LikelyCause | None:
    """`is_negative`: its mirror image passes, so the size of its input is not to blame."""
    call, failure = seen[0].call, seen[1]
    if _drops_a_nan(call, failure):
        return "dropped-nan"
    if _is_an_unpromoted_sum(lab, seen):
        return "short-accumulator"
    if call.dtype in dtypes.INTEGERS:
        return "through-a-double" if _passes_when_smaller(lab, call) else None
    edge = walk.inner_edge() if walk else None
    if walk and _has_far_out_input(walk, edge) and _is_mended_by_range(lab, call):
        return "out-of-range"
    if _has_a_float32_constant(lab, call, failure):
        return "float32-constant"
    if walk and _is_clamped(walk, failure):
        return "clamp"
    if walk and _has_a_far_out_result(walk, edge) and _is_mended_by_range(lab, call):
        return "out-of-range"
    other = in_other_precision(call)
    if walk and not is_negative and _falls_off_a_cliff(walk, edge, other):
        return "out-of-range"
    if walk and _is_mended_by_centring(lab, call):
        return "cancellation"
    if walk is None or edge is None or not (at_edge := walk.at(edge)):
        return None
    fades = abs(edge) > 3 and relative_error(at_edge[1]) * 16 < relative_error(failure)
    return "cancellation" if fades and not lab.passes(other) else None


def _is_an_unpromoted_sum(lab: Lab, seen: Sighting) -> bool:
    """Whether a short accumulator explains it, and it has shrunk as that would make it."""
    (first, failure), oracle = seen, lab.evaluator.oracle
    if not (isinstance(oracle, ArrayOracle) and first.call.dtype in dtypes.SMALL):
        return False
    if failure.got is None or failure.want is None or failure.error is None:
        return False
    got, want = (abs(dtypes.widen(one)[failure.at]) for one in (failure.got, failure.want))
    if got > want or not (truths := oracle.unpromoted(first.call)):
        return False
    promised, criteria = (
        oracle.output_dtypes(first.call),
        lab.evaluator.criteria(first.call, lab.clause),
    )
    return not judge_values(first.call, first.outcome, truths, promised, criteria).failures


def _far_octaves(call: Call) -> float:
    """Past so many from 1, a number's cube is out of range."""
    return math.log2(dtypes.finfo(call.dtype).max) / 3


def _has_far_out_input(walk: Walk, edge: float | None) -> bool:
    call, failure = walk.start[0].call, walk.start[1]
    # In float16 even 50 is far out, so an overflow has to show as one.
    if call.dtype == "float16" and walk.height > 0 and failure.symptom not in _FALSE:
        return False
    is_far = edge is not None and abs(walk.height + edge) > _far_octaves(call)
    return is_far and not _is_a_steady_factor(walk, edge)


def _has_a_far_out_result(walk: Walk, edge: float | None) -> bool:
    """Whether all that is badly wrong on the way to size 1 has one."""
    call, failure = walk.start[0].call, walk.start[1]
    if call.dtype == "float16" or relative_error(failure) <= PLAINLY_WRONG:
        return False

    def is_far_out(one: Failure) -> bool:
        size = 0 if one.want is None else input_of([np.asarray(one.want[one.at])]).size
        return size > 0 and abs(math.log2(size)) > _far_octaves(call)

    # An overflow leaves nothing finite, while an underflow takes digits one by one.
    is_large = failure.want is not None and np.abs(dtypes.widen(failure.want)[failure.at]).max() > 1
    if is_large and failure.symptom not in _FALSE:
        return False
    if not is_far_out(failure) or _is_a_steady_factor(walk, edge):
        return False
    half_the_digits = math.sqrt(dtypes.unit_roundoff(call.dtype))
    inner = [one[1] for at, one in walk.seen.items() if one and at * walk.inward > 0]
    return all(
        is_far_out(one) or one.symptom in _FALSE[:2] or relative_error(one) < half_the_digits
        for one in inner
    )


def _is_mended_by_range(lab: Lab, call: Call) -> bool:
    """float64 has no wider type to be tried in."""
    if call.dtype in ("float64", "complex128") or not (wider := in_other_precision(call)):
        return True
    there = lab.sighting(wider)
    return there is None or relative_error(there[1]) < FLOAT64_NOISE


def _falls_off_a_cliff(walk: Walk, edge: float | None, other: Call | None) -> bool:
    """Whether it goes from right to NaN, infinity or zero, at a size that the dtype sets."""
    lab, call, symptom = walk.lab, walk.start[0].call, walk.start[1].symptom
    if symptom not in _FALSE:
        return False

    def symptom_at(octaves: float) -> str | None:
        there = walk.at(octaves)
        return there[1].symptom if there else None

    if symptom == "a false zero" and not lab.caution.is_fragile:
        if symptom_at(_LEAP) == "a false infinity":
            return True
        if symptom_at(_LEAP) == symptom_at(-_LEAP) == symptom:
            return False  # as when equal numbers are subtracted
    if symptom != "a false NaN" and call.dtype in _NARROW and lab.passes(other):
        return True
    if (
        edge is None
        or symptom_at(edge - walk.inward * min(_CLIFF_OCTAVES, abs(edge))) not in _FALSE
    ):
        return False
    if edge == 0 and not walk.at(walk.inward / 256):
        return False  # one special number, such as a pole, is mended by any scaling
    if call.dtype in _NARROW:
        return lab.passes(in_other_precision(scaled(call, edge)))
    return not lab.passes(in_other_precision(scaled(call, edge + walk.inward)))


def _is_mended_by_centring(lab: Lab, call: Call) -> bool:
    """For a tensor whose values lie close together, far from zero."""
    name, tensor = next(iter(call.tensors.items()))
    if lab.evaluator.spec.kind != "array" or tensor.dtype.name not in dtypes.FLOATS:
        return False
    with np.errstate(all="ignore"):
        values = dtypes.widen(tensor)
        if not 0 < 8 * np.ptp(values) < abs(values.mean()):
            return False
        centred = call.with_args({name: dtypes.cast(values - values.mean(), tensor.dtype.name)})
    return lab.passes(lab.legal(centred, call))


def is_systematic(lab: Lab, seen: Sighting) -> bool:
    """Whether the other precision has the same error."""
    other = in_other_precision(seen[0].call)
    if not other or not (there := lab.sighting(other)):
        return False
    return math.isclose(relative_error(there[1]), relative_error(seen[1]), rel_tol=0.05)


def _is_a_steady_factor(walk: Walk, edge: float | None) -> bool:
    """Overflow and underflow take more and more; a wrong branch is as wrong all along."""
    error, there = relative_error(walk.start[1]), walk.at(edge) if edge else None
    return bool(there and error < 1 and math.isclose(relative_error(there[1]), error, rel_tol=0.01))


def _drops_a_nan(call: Call, failure: Failure) -> bool:
    if failure.got is None or failure.want is None or not given(call).sort.startswith("NaN"):
        return False
    got, want = (dtypes.widen(np.asarray(one[failure.at])) for one in (failure.got, failure.want))
    return bool(np.isnan(want).any() and not np.isnan(got).any())


def _passes_when_smaller(lab: Lab, call: Call) -> bool:
    smaller = call.with_args({name: t >> 40 for name, t in call.tensors.items() if t.dtype == int})
    return given(call).size >= _WHOLE_IN_A_DOUBLE and lab.passes(smaller)


def _has_a_float32_constant(lab: Lab, call: Call, failure: Failure) -> bool:
    low, high = _FLOAT32_ERRORS
    error = relative_error(failure)
    error = error if error < high else failure.distance.absolute or 0  # as beside a root
    if call.dtype not in ("float64", "complex128") or not low < error < high:
        return False
    # A constant is wrong at every size, unlike a method that is short of terms in one band.
    nearby = (lab.legal(scaled(call, octaves), call) for octaves in (-6.3, -3.3, -1.3))
    if any(lab.passes(one) for one in nearby):
        return False
    other = in_other_precision(call)
    return not (other and lab.sighting(other))


def _is_clamped(walk: Walk, failure: Failure) -> bool:
    """Rounding can make a result stick too, but not at the same number in another precision."""
    if failure.symptom in _FALSE or failure.got is None or failure.want is None:
        return False
    got, want = dtypes.widen(failure.got)[failure.at], dtypes.widen(failure.want)[failure.at]

    def sticks(other: Sighting | None) -> bool:
        there = other[1].got if other and other[1].output == failure.output else None
        return there is not None and np.allclose(dtypes.widen(there)[failure.at], got, 1e-6, 0)

    moved = walk.at(-walk.inward / 2) or walk.at(walk.inward / 8)
    if np.any(got == 0) or not moved or moved[1].want is None or not sticks(moved):
        return False
    elsewhere = dtypes.widen(moved[1].want)[failure.at]
    other = in_other_precision(walk.start[0].call)
    has_moved = not np.allclose(want, elsewhere, rtol=PLAINLY_WRONG, atol=0)
    return has_moved and (other is None or sticks(walk.lab.sighting(other)))
