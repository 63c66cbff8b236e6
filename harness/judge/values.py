"""Judges the outputs of a call against the truth."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..oracle.truth import State, Truth
from .behaviour import failure_to_answer
from .contracts import Criteria, Points, assess
from .judgement import Failure, Judgement, Kind

# A variation is to blame only for an error this many times that of the plain call.
VARIATION_FACTOR = 4
# A variation of a wrong call cannot be judged; the call's own finding decides for both.
PLAIN_IS_WRONG = "the plain call is wrong already"
UNITS = {"ulp": "ULP", "scaled": "u x condition"}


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
            return Judgement(call, outcome, skipped=Outcome("not-run", "nothing is promised here"))
        output, truth = next(iter(truths.items()))
        failure = failure_to_answer(outcome)
        want = wanted(truth, promised[output])
        return Judgement(call, outcome, [replace(failure, output=output, want=want)])
    returned = [name for name in truths if name in outcome.outputs]
    if not returned:
        reason = f"it returns no {', '.join(truths)}"
        return Judgement(call, outcome, skipped=Outcome("unsupported", reason))
    judgement = Judgement(call, outcome)
    for name in returned:
        truth = (
            _without_subnormal_inputs(truths[name], call) if criteria.flush_below else truths[name]
        )
        _judge_output(judgement, name, truth, promised[name], criteria)
    if call.form == "inplace" and judgement.failures and not outcome.changed:
        first = judgement.failures[0]
        unmoved = replace(first, kind="aliasing", message="the in-place form left its tensor alone")
        return replace(judgement, failures=[unmoved])
    return judgement


def wanted(truth: Truth, dtype: str) -> Array:
    """The truth rounded to the dtype."""
    rounded = truth.rounded(dtypes.COMPLEX_PARTS.get(dtype, dtype))
    if dtype in dtypes.COMPLEX_PARTS:
        return np.ascontiguousarray(rounded).view(dtype)[..., 0]
    return rounded


def blame_variation(varied: Judgement, plain: Judgement) -> Judgement:
    """Keeps the failures that the plain call does not share."""

    def is_shared(failure: Failure) -> bool:
        if any(other.kind == failure.kind and other.error is None for other in plain.failures):
            return True
        return failure.error is not None and failure.excess <= VARIATION_FACTOR * plain.excess

    # The call counts once: a wrong stride reads stray memory, whose wrong points come and go.
    own = [replace(failure, count=1) for failure in varied.failures if not is_shared(failure)]
    if not own and any(other.kind != "dtype" for other in plain.failures):
        reason = Outcome("not-run", PLAIN_IS_WRONG)
        return replace(varied, failures=[], skipped=reason)
    return replace(varied, failures=own)


def _without_subnormal_inputs(truth: Truth, call: Call) -> Truth:
    """A back end that flushes subnormals was asked about zeros instead."""
    flushed = [dtypes.is_subnormal(tensor) for tensor in call.tensors.values()]
    shape = truth.state.shape
    lost: Array = np.zeros(shape, bool)
    for mask in filter(np.any, flushed):
        if mask.shape == shape and truth.normwise is None and call.size == truth.state.size:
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
    if raw.dtype.name != dtype:
        message = f"dtype {raw.dtype.name} where {dtype} was promised"
        failures.append(Failure("dtype", message, output=name, got=raw, want=wanted(truth, dtype)))
    got = dtypes.cast(raw if is_complex else np.real(raw), dtype)
    real_dtype = dtypes.COMPLEX_PARTS.get(dtype, dtype)
    reals = dtypes.parts(dtypes.widen(got))
    points = judgement.points[name] = assess(reals, truth, real_dtype, criteria)
    for symptom, chosen in _by_symptom(reals, points):
        if chosen.any():
            worst = _worst_point(points, chosen)
            error = None if np.isnan(points.error[worst]) else float(points.error[worst])
            kind: Kind = "special-value" if symptom else "value" if error is None else "accuracy"
            failures.append(
                Failure(
                    "gradient" if judgement.call.grad_out is not None else kind,
                    _describe(symptom, error, criteria),
                    symptom,
                    excess=float(points.excess[worst]),
                    count=int(chosen.sum()),
                    output=name,
                    at=worst[: len(shape)],
                    got=got,
                    want=wanted(truth, dtype),
                    error=error,
                    allowed=float(points.allowed[worst]),
                    all_judged=bool(points.judged.all()),
                )
            )


def _by_symptom(got: Array, points: Points) -> Iterator[tuple[str, Array]]:
    """The failing points: the special ones by what they gave, and then the rest."""
    special = (points.excess > 1) & points.special
    within = tuple(range(special.ndim, got.ndim))
    if special.any():
        for symptom, gave in (
            ("a false NaN", np.isnan(got).any(axis=within)),
            ("a false infinity", np.isinf(got).any(axis=within)),
            ("a false zero", (got == 0).all(axis=within)),
            ("a finite value where there is none", np.True_),
        ):
            yield symptom, special & gave
            special = special & ~gave
    yield "", (points.excess > 1) & ~points.special


def _worst_point(points: Points, chosen: Array) -> tuple[int, ...]:
    index = np.argmax(np.where(chosen, points.excess, 0))
    return tuple(map(int, np.unravel_index(index, chosen.shape)))


def _describe(symptom: str, error: float | None, criteria: Criteria) -> str:
    if error is None:
        return symptom or "a wrong value"
    accuracy = criteria.accuracy
    return f"off by {error:.3g} {UNITS[accuracy.contract]}; the budget is {accuracy.budget:g}"
