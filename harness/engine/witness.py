"""From the failures of one fault to a finding with its simplest witness."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..cases.json_args import args_to_json, to_json
from ..impls.call_text import binding_of, call_text
from ..judge.judgement import Failure, Judgement
from ..results.model import Finding, Witness, finding_id
from ..spec.model import Clause
from .evaluator import Evaluator
from .shrink import shrink

_WHOLE_OUTPUT = 256
_COMPUTED = ("accuracy", "special-value", "gradient")


def simplest(
    evaluator: Evaluator, failures: Sequence[tuple[Judgement, Failure]]
) -> tuple[Judgement, Failure]:
    """Among the failures that are clear of the budget, the smallest call; then the worst."""

    def rank(pair: tuple[Judgement, Failure]) -> tuple[bool, int, float]:
        call, excess = pair[0].call, pair[1].excess
        core_dims = evaluator.spec.core_dims
        size = call.size if core_dims is None else call.size // max(call.members(core_dims), 1)
        return excess < 2, size if excess >= 2 else 0, -excess

    return min(failures, key=rank)


def build_finding(
    evaluator: Evaluator,
    clause_id: str,
    clause: Clause,
    region: str,
    failures: Sequence[tuple[Judgement, Failure]],
) -> Finding:
    """The finding gates until its caller says otherwise."""
    judgement, failure = shrink(evaluator, clause, *simplest(evaluator, failures))
    call, spec = judgement.call, evaluator.spec
    cell = (spec.op, evaluator.impl.name, evaluator.worker.device, call.dtype, evaluator.mode)
    errors = [one.error for _, one in failures if one.error is not None]
    got, want, at = shown_values(failure, clause)
    is_computed = failure.kind in _COMPUTED and failure.got is not None
    kind = "dtype" if clause.check == "dtypes" else failure.kind
    return Finding(
        id=finding_id(cell, clause_id, kind, region),
        op=cell[0],
        impl=cell[1],
        device=cell[2],
        dtype=cell[3],
        mode=cell[4],
        clause=clause_id,
        kind=kind,
        region=region,
        gating=True,
        message=_with_other_symptoms(failure, [one for _, one in failures]),
        count=sum(one.count for _, one in failures),
        max_error=float(f"{max(errors):.4g}") if errors else None,
        args=args_to_json(spec, call),
        got=got,
        want=want,
        confirmed=evaluator.oracle.confirm(call) if is_computed else None,
        witness=_witness(evaluator, clause, judgement, failure, at),
    )


def _with_other_symptoms(shown: Failure, failures: list[Failure]) -> str:
    """One witness cannot show that a region has false NaNs as well as false zeros."""
    symptoms = {one.symptom for one in failures if one.got is not None} - {shown.symptom, ""}
    others = f"; elsewhere in the region {' or '.join(sorted(symptoms))}" if symptoms else ""
    return shown.message + others


def shown_values(failure: Failure, clause: Clause) -> tuple[Any, Any, list[int] | None]:
    """What was got and what was wanted, as JSON, and where they are if not the whole output."""
    got, want = failure.got, failure.want
    if want is None:
        promised = {"rejects": " or ".join(clause.raises) or "an exception"}
        promised |= {"survives": "a value or an exception", "unchanged": "its inputs left alone"}
        return failure.message, promised.get(clause.check, "a result"), None
    if got is None:
        return failure.message, to_json(want) if want.size <= _WHOLE_OUTPUT else "a result", None
    if failure.kind == "shape":
        return list(got.shape), list(want.shape), None
    if failure.kind == "dtype":
        return got.dtype.name, want.dtype.name, None
    is_one_point = np.size(want[failure.at]) == want.size
    if is_one_point or (
        failure.kind == "value" and failure.all_judged and want.size <= _WHOLE_OUTPUT
    ):
        return to_json(got), to_json(want), None
    return to_json(got[failure.at]), to_json(want[failure.at]), list(failure.at)


def _witness(
    evaluator: Evaluator,
    clause: Clause,
    judgement: Judgement,
    failure: Failure,
    at: list[int] | None,
) -> Witness:
    call, spec, want = judgement.call, evaluator.spec, failure.want
    returned = list(binding_of(spec, evaluator.impl).outputs or spec.outputs)
    outputs = len(returned)
    if call.grad_out is not None:
        returned = list(call.needs_grad)
    return Witness(
        expression=call_text(spec, evaluator.impl, call),
        defaults={k: v for k, v in spec.promised.defaults.items() if k not in call.args},
        tensors={name: tensor.dtype.name for name, tensor in call.tensors.items()},
        form=call.form,
        layout=call.layout,
        unknown_dims=list(call.unknown_dims),
        needs_grad=list(call.needs_grad),
        grad_out=None if call.grad_out is None else list(call.grad_out),
        outputs=outputs,
        output=failure.output,
        position=returned.index(failure.output) if failure.output in returned else 0,
        at=at,
        shape=None if want is None else list(want.shape),
        dtype=None if want is None else want.dtype.name,
        contract=None if want is None else (clause.accuracy or spec.accuracy).contract,
        allowed=failure.allowed if np.isfinite(failure.allowed) else 0,
        raises=clause.raises,
    )
