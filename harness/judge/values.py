"""Judges the outputs of a call against the truth."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..oracle.truth import BoundedTruth, State, Truth
from ..spec.model import Accuracy
from .accumulated import assess_accumulated, parts_to_judge
from .behaviour import failure_to_answer
from .contracts import Criteria, Points, assess
from .digits import distance, in_words
from .judgement import Failure, Judgement, Kind
from .overflow import with_its_overflow

# A variation is to blame only for an error this many times that of the plain call.
VARIATION_FACTOR = 4
NOTHING_PROMISED = "nothing is promised here"
# A variation of a wrong call cannot be judged; the call's own finding decides for both.
PLAIN_IS_WRONG = "the plain call is wrong already"
UNITS = {"ulp": "ULP", "scaled": "u x condition", "accumulated": "x the allowance"}
SYMPTOMS = (
    "a false NaN",
    "a false infinity",
    "a false zero",
    "a finite value where there is none",
    "a wrong value for an infinite input",
    "a wrong value for a NaN",
    "an error that no ill conditioning explains",
    "",
)
"""How a point can be wrong. Baselines store each as a bit, by its place here."""


def judge_values(
    call: Call,
    outcome: Outcome,
    truths: dict[str, Truth],
    promised: dict[str, str],
    criteria: Criteria,
) -> Judgement:
    """`truths` holds the outputs to judge, and `promised` the dtype of each."""
    if outcome.is_skipped:
        return Judgement(call, outcome, skipped=outcome)
    if outcome.status != "ok":
        states = np.concatenate([truth.state.reshape(-1) for truth in truths.values()])
        if outcome.status == "raised" and states.size and (states == State.FREE).all():
            return Judgement(call, outcome, skipped=Outcome("not-run", NOTHING_PROMISED))
        failure = failure_to_answer(outcome)
        output = str(failure.output) if failure.output in truths else next(iter(truths))
        want = wanted(truths[output], promised[output])
        return Judgement(call, outcome, [replace(failure, output=output, want=want)])
    returned = [name for name in truths if name in outcome.outputs]
    if not returned:
        reason = f"it returns no {', '.join(truths)}"
        return Judgement(call, outcome, skipped=Outcome("unsupported", reason))
    judgement = Judgement(call, outcome)
    for name in returned:
        truth = as_asked(truths[name], call, criteria)
        _judge_output(judgement, name, truth, promised[name], criteria)
    if call.overwrites and judgement.failures and not outcome.changed:
        first = judgement.failures[0]
        message = "the in-place form left its tensor alone"
        message = "it left the tensor given as out= alone" if call.form == "out" else message
        unmoved = replace(first, kind="aliasing", message=message, symptom="", where=None)
        return replace(judgement, failures=[unmoved])
    return judgement


def wanted(truth: Truth, dtype: str) -> Array:
    """The truth rounded to the dtype."""
    rounded = truth.rounded(dtypes.COMPLEX_PARTS.get(dtype, dtype))
    if dtype in dtypes.COMPLEX_PARTS:
        return np.ascontiguousarray(rounded).view(dtype)[..., 0]
    return rounded


def blame_variation(varied: Judgement, plain: Judgement) -> Judgement:
    """Sets aside the failures that the plain call shares."""

    def is_shared(failure: Failure) -> bool:
        if any(other.kind == failure.kind and other.error is None for other in plain.failures):
            return True
        return failure.error is not None and failure.excess <= VARIATION_FACTOR * plain.excess

    own = _counted_once([failure for failure in varied.failures if not is_shared(failure)])
    shared = _counted_once(list(filter(is_shared, varied.failures)))
    blamed = replace(varied, failures=own, shared=shared)
    if not own and any(other.kind != "dtype" for other in plain.failures):
        return replace(blamed, skipped=Outcome("not-run", PLAIN_IS_WRONG))
    return blamed


def _counted_once(failures: list[Failure]) -> list[Failure]:
    """A wrong stride reads stray memory, whose wrong points and symptoms come and go."""
    counted = {(one.output, one.kind): one for one in failures}
    return [replace(one, count=int(counted[one.output, one.kind] is one)) for one in failures]


def _may_be_flushed(dtype: str, call: Call) -> bool:
    """Flushing was seen in the call's dtype. It says nothing of one with a narrower range."""
    if not dtypes.is_inexact(dtype):
        return False
    own, *seen = (float(dtypes.finfo(d).smallest_normal) for d in (dtype, call.dtype, "float32"))
    return own <= max(seen)


def flushed_inputs(call: Call) -> list[Array]:
    """For each tensor of which a flushing back end loses elements: which those are."""
    tensors = (one for one in call.tensors.values() if _may_be_flushed(one.dtype.name, call))
    return list(filter(np.any, map(dtypes.is_subnormal, tensors)))


def as_asked(truth: Truth, call: Call, criteria: Criteria) -> Truth:
    """A back end that flushes subnormals was asked about zeros instead, so anything will do."""
    if not criteria.flush_below:
        return truth
    shape = truth.state.shape
    lost: Array = np.zeros(shape, bool)
    for mask in flushed_inputs(call):
        is_one_for_all = mask.size == 1 and mask.ndim <= len(shape)
        if (
            (mask.shape == shape or is_one_for_all)
            and truth.normwise is None
            and call.size == truth.state.size
            and not isinstance(truth, BoundedTruth)
        ):
            lost |= mask
        else:
            lost[...] = True
    return replace(truth, state=np.where(lost, State.FREE, truth.state))


def _judge_output(
    judgement: Judgement, name: str, truth: Truth, dtype: str, criteria: Criteria
) -> None:
    raw, failures = judgement.outcome.outputs[name], judgement.failures
    is_complex = dtype in dtypes.COMPLEX_PARTS
    shape = truth.value.shape[:-1] if is_complex else truth.value.shape
    if raw.shape != shape:
        message = f"shape {raw.shape} where {shape} was promised"
        failures.append(Failure("shape", message, output=name, got=raw, want=wanted(truth, dtype)))
        return
    got = raw
    if dtypes.name_of(raw.dtype) != dtype:
        message = f"dtype {raw.dtype.name} where {dtype} was promised"
        failures.append(Failure("dtype", message, output=name, got=raw, want=wanted(truth, dtype)))
        got = dtypes.cast(raw if is_complex else np.real(raw), dtype)
    real_dtype = dtypes.COMPLEX_PARTS.get(dtype, dtype)
    if criteria.flush_below and not _may_be_flushed(dtype, judgement.call):
        criteria = replace(criteria, flush_below=0)
    if dtype in dtypes.SMALL and dtypes.is_inexact(dtype):
        truth = with_its_overflow(truth, dtypes.widen(got), dtype)
    if criteria.accuracy.is_accumulated and dtypes.is_inexact(dtype):
        assert isinstance(truth, BoundedTruth)
        reals = parts_to_judge(got, truth) if is_complex else got
        points = assess_accumulated(reals, truth, real_dtype, criteria)
    else:
        points = assess(dtypes.parts(dtypes.widen(got)), truth, real_dtype, criteria)
    judgement.points[name] = points
    if not np.fmax.reduce(points.excess, axis=None, initial=0) > 1:
        return
    reals = dtypes.parts(dtypes.widen(got))
    want = wanted(truth.nearest_to(reals, real_dtype), dtype)
    for symptom, where in _by_symptom(judgement.call, reals, points):
        if where.any():
            failure = Failure("value", "", symptom, output=name, got=got, want=want)
            failure = at_worst(judgement, failure, where, criteria.accuracy)
            failures.append(replace(failure, count=int(where.sum())))


def at_worst(judgement: Judgement, failure: Failure, where: Array, accuracy: Accuracy) -> Failure:
    """The failure as the worst of these points shows it."""
    assert failure.want is not None
    assert failure.got is not None
    points = judgement.points[str(failure.output)]
    worst = _worst_point(points, where)
    error = None if np.isnan(points.error[worst]) else float(points.error[worst])
    kind: Kind = (
        "special-value" if points.special[worst] else "value" if error is None else "accuracy"
    )
    at = worst[: failure.want.ndim]
    gap = distance(failure.got[at], failure.want[at])
    message = _describe(failure.symptom, error, accuracy)
    if error is not None and (plainly := in_words(gap, failure.want.dtype.name)):
        message = f"{plainly}: {message}"
    return replace(
        failure,
        kind=kind if judgement.call.derivative == "none" else "gradient",
        message=message,
        excess=float(points.excess[worst]),
        at=at,
        distance=gap,
        error=error,
        allowed=float(points.allowed[worst]),
        all_judged=bool(points.judged.all()),
        where=np.asarray(where),
    )


def _by_symptom(call: Call, got: Array, points: Points) -> Iterator[tuple[str, Array]]:
    """The failing points, by what they gave; wrong values also by what they were given."""
    left = points.excess > 1
    within = tuple(range(left.ndim, got.ndim))
    first = next((t for t in call.tensors.values() if t.shape == left.shape), np.zeros(()))
    has_no_size = np.isnan(points.error) & np.logical_not(points.uninformative)
    tests = (
        points.special & np.isnan(got).any(axis=within),
        points.special & np.isinf(got).any(axis=within),
        points.special & (got == 0).all(axis=within),
        points.special,
        has_no_size & np.isinf(first),
        has_no_size & np.isnan(first),
        points.uninformative,
        np.True_,
    )
    for symptom, shows in zip(SYMPTOMS, tests, strict=True):
        yield symptom, left & shows
        left = left & np.logical_not(shows)


def _worst_point(points: Points, chosen: Array) -> tuple[int, ...]:
    index = np.argmax(np.where(chosen, points.excess, 0))
    return tuple(map(int, np.unravel_index(index, chosen.shape)))


def _describe(symptom: str, error: float | None, accuracy: Accuracy) -> str:
    if error is None:
        return symptom or "a wrong value"
    if accuracy.is_accumulated:
        return f"off by {error:.3g} times what rounding in the accumulator explains"
    return f"off by {error:.3g} {UNITS[accuracy.contract]}; the budget is {accuracy.budget:g}"
