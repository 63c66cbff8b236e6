"""Judges outputs or gradients that the caller has computed, with no implementation to run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from .. import dtypes
from ..cases.call import Call
from ..cases.derivatives import as_weights, differentiable, in_direction
from ..dtypes import Array
from ..errors import OpgateError, unknown_name
from ..impls.outcome import Outcome
from ..judge.contracts import Criteria
from ..judge.judgement import Judgement
from ..oracle.oracle import Oracle
from ..residuals import residuals_of
from .against_truth import against_truth
from .evaluator import VALUES, criteria_for, gradient_clause


def judge_given(
    oracle: Oracle, call: Call, outputs: Sequence[Array], *, strict: bool, flushes: bool
) -> Judgement:
    spec = oracle.spec
    if spec.factors:
        try:
            outputs = residuals_of(spec.factors, list(outputs))
        except ValueError as error:
            raise OpgateError(f"{spec.op}: {error}") from None
    if len(outputs) != len(spec.outputs):
        raise OpgateError(
            f"{spec.op} returns {', '.join(spec.outputs)}: give {len(spec.outputs)} arrays, "
            f"not {len(outputs)}"
        )
    criteria = criteria_for(spec, call, VALUES, strict, flushes and dtypes.is_inexact(call.dtype))
    return _judged(oracle, call, dict(zip(spec.outputs, outputs, strict=True)), criteria)


def judge_given_gradients(
    oracle: Oracle,
    call: Call,
    grad_out: Array,
    gradients: Mapping[str, Array],
    *,
    strict: bool,
    flushes: bool,
    tangent: tuple[str, Array] | None = None,
) -> Judgement:
    """With a tangent, they are the derivatives of the gradients as that tensor moves."""
    spec = oracle.spec
    _require_differentiable(oracle, call, gradients)
    if not gradients:
        raise OpgateError(f"{spec.op}: give at least one gradient")
    for name, truth in list((oracle.truths(call) or {}).items())[:1]:
        is_complex = oracle.output_dtypes(call)[name] in dtypes.COMPLEX_PARTS
        if grad_out.shape != (shape := truth.value.shape[: -1 if is_complex else None]):
            raise OpgateError(f"{spec.op}: grad_out has shape {grad_out.shape}, and not {shape}")
        if grad_out.imag.any() and (tangent or not is_complex):
            raise OpgateError(f"{spec.op}: grad_out must be real here")
    try:
        weights, imaginary = as_weights(grad_out, "grad_out")
    except ValueError as error:
        raise OpgateError(f"{spec.op}: {error}") from None
    call = replace(call, needs_grad=tuple(gradients), grad_out=weights, imaginary=imaginary)
    if tangent:
        call = replace(_moving(oracle, call, *tangent), needs_grad=call.needs_grad)
    return _judged_derivatives(oracle, call, dict(gradients), strict, flushes)


def judge_given_tangent(
    oracle: Oracle,
    call: Call,
    tangent: tuple[str, Array],
    derivative: Array,
    *,
    twice: bool,
    strict: bool,
    flushes: bool,
) -> Judgement:
    """The forward mode's derivative of the first output."""
    given = {next(iter(oracle.spec.outputs)): derivative}
    call = _moving(oracle, call, *tangent, twice=twice)
    return _judged_derivatives(oracle, call, given, strict, flushes)


def _moving(oracle: Oracle, call: Call, name: str, tangent: Array, *, twice: bool = False) -> Call:
    _require_differentiable(oracle, call, [name])
    try:
        return in_direction(call, name, tangent, twice=twice)
    except ValueError as error:
        raise OpgateError(f"{oracle.spec.op}: {error}") from None


def _require_differentiable(oracle: Oracle, call: Call, names: Iterable[str]) -> None:
    valid = differentiable(call)
    for name in names:
        if name not in valid:
            unknown = unknown_name("floating-point tensor", name, valid)
            raise OpgateError(f"{oracle.spec.op}: {unknown}")


def _judged_derivatives(
    oracle: Oracle, call: Call, given: dict[str, Array], strict: bool, flushes: bool
) -> Judgement:
    spec = oracle.spec
    criteria = criteria_for(spec, call, gradient_clause(spec, call), strict, flushes)
    if criteria.accuracy.contract in ("ulp", "scaled"):
        # Multiplying by grad_out rounds once more, and may land where an ULP is half as wide.
        budget = criteria.accuracy.budget * (1 + (criteria.accuracy.contract == "ulp")) + 1
        criteria = replace(
            criteria, accuracy=criteria.accuracy.model_copy(update={"budget": budget})
        )
    return _judged(oracle, call, given, criteria)


def _judged(oracle: Oracle, call: Call, outputs: dict[str, Array], criteria: Criteria) -> Judgement:
    def forward(_: Call) -> Outcome:
        raise OpgateError(
            f"{oracle.spec.op} has several right answers, and its derivatives depend on the one "
            "given; check them with `opgate check`, which sees both"
        )

    judgement = against_truth(oracle, call, Outcome("ok", outputs=outputs), criteria, forward)
    if judgement.skipped:
        raise OpgateError(f"the oracle of {oracle.spec.op} ran out of time; try a smaller input")
    return judgement
