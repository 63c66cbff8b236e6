"""Judges outputs or gradients that the caller has computed, with no implementation to run."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..errors import OpgateError, unknown_name
from ..impls.outcome import Outcome
from ..judge.contracts import Criteria
from ..judge.judgement import Judgement
from ..oracle.oracle import Oracle
from .against_truth import against_truth
from .evaluator import VALUES, criteria_for, gradient_clause


def judge_given(
    oracle: Oracle, call: Call, outputs: Sequence[Array], *, strict: bool, flushes: bool
) -> Judgement:
    spec = oracle.spec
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
) -> Judgement:
    spec, valid = oracle.spec, differentiable(call)
    for name in gradients:
        if name not in valid:
            raise OpgateError(f"{spec.op}: {unknown_name('floating-point tensor', name, valid)}")
    if not gradients or grad_out.dtype.kind == "c":
        raise OpgateError(f"{spec.op}: give at least one gradient, and a real grad_out")
    for name, truth in list((oracle.truths(call) or {}).items())[:1]:
        is_complex = oracle.output_dtypes(call)[name] in dtypes.COMPLEX_PARTS
        if grad_out.shape != (shape := truth.value.shape[: -1 if is_complex else None]):
            raise OpgateError(f"{spec.op}: grad_out has shape {grad_out.shape}, and not {shape}")
    weights = tuple(grad_out.astype(float).reshape(-1).tolist()) or (1.0,)
    call = replace(call, needs_grad=tuple(gradients), grad_out=weights)
    criteria = criteria_for(spec, call, gradient_clause(spec, call), strict, flushes)
    if criteria.accuracy.contract in ("ulp", "scaled"):
        # Multiplying by grad_out rounds once more, and may land where an ULP is half as wide.
        budget = criteria.accuracy.budget * (1 + (criteria.accuracy.contract == "ulp")) + 1
        criteria = replace(
            criteria, accuracy=criteria.accuracy.model_copy(update={"budget": budget})
        )
    return _judged(oracle, call, dict(gradients), criteria)


def differentiable(call: Call) -> list[str]:
    return [name for name, tensor in call.tensors.items() if dtypes.is_inexact(tensor.dtype.name)]


def _judged(oracle: Oracle, call: Call, outputs: dict[str, Array], criteria: Criteria) -> Judgement:
    judgement = against_truth(oracle, call, Outcome("ok", outputs=outputs), criteria)
    if judgement.skipped:
        raise OpgateError(f"the oracle of {oracle.spec.op} ran out of time; try a smaller input")
    return judgement
