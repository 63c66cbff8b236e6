"""From the failures of one kind and symptom to a finding with its simplest witness."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from ..cases.call import Call
from ..cases.json_args import args_to_json, to_json
from ..judge.behaviour import last_printed
from ..judge.judgement import Failure, Judgement
from ..results.model import Finding, Witness, finding_id
from ..results.witness import witness_of
from ..spec.model import Clause
from .evaluator import Evaluator
from .shrink import shrink

Sighting: TypeAlias = tuple[Judgement, Failure]

_WHOLE_OUTPUT = 256
_COMPUTED = ("accuracy", "special-value", "gradient")


def simplest(evaluator: Evaluator, failures: Sequence[Sighting]) -> Sighting:
    """Among the failures that are clear of the budget, the smallest call; then the worst."""

    def rank(pair: Sighting) -> tuple[bool, int, float]:
        call, excess = pair[0].call, pair[1].excess
        core_dims = evaluator.spec.core_dims
        size = call.size if core_dims is None else call.size // max(call.members(core_dims), 1)
        return excess < 2, size if excess >= 2 else 0, -excess

    return min(failures, key=rank)


def held_to(clause: Clause, own: Clause | None) -> Clause:
    """A case may bring a budget and outputs of its own."""
    own = own or clause
    return clause.model_copy(update={"accuracy": own.accuracy, "outputs": own.outputs})


def build_finding(
    evaluator: Evaluator,
    clause_id: str,
    clause: Clause,
    region: str,
    failures: Sequence[Sighting],
    novel: Sequence[Sighting] = (),
) -> tuple[Finding, Call, Clause]:
    """With its witness, which is among `novel` if there are any, and what that is held to.

    It gates until its caller says otherwise.
    """
    steady = [sighting for sighting in failures if not sighting[0].unsteady]
    judgement, failure = simplest(evaluator, novel or steady or failures)
    own = held_to(clause, judgement.clause)
    judgement, failure = shrink(evaluator, own, judgement, failure, keep_values=bool(novel))
    call, spec = judgement.call, evaluator.spec
    cell = (spec.op, evaluator.impl.name, evaluator.worker.device, call.dtype, evaluator.mode)
    count, max_error = _extent([one for _, one in failures])
    kind = "dtype" if clause.check == "dtypes" else failure.kind
    finding = Finding(
        id=finding_id(cell, clause_id, kind, region),
        op=cell[0],
        impl=cell[1],
        device=cell[2],
        dtype=cell[3],
        mode=cell[4],
        part=spec.part,
        clause=clause_id,
        kind=kind,
        region=region,
        gating=True,
        message="",
        count=max(count, 1),
        derivative=call.derivative if kind == "gradient" else None,
        is_recount=not count,
        unsteady=not steady,
        worsened=bool(novel),
    )
    finding = with_witness(finding, evaluator, own, (judgement, failure), confirm=True)
    finding.message += "" if steady else "; the same call does not always give this"
    finding.max_error = max_error
    return finding, call, own


def with_witness(
    finding: Finding, evaluator: Evaluator, clause: Clause, seen: Sighting, confirm: bool
) -> Finding:
    """A copy of the finding that shows this failure."""
    call, failure = seen[0].call, seen[1]
    got, want, at = shown_values(failure, clause)
    is_computed = confirm and failure.kind in _COMPUTED and failure.got is not None
    shown = {
        "message": failure.message,
        "symptom": failure.symptom,
        "max_error": _extent([failure])[1],
        "absolute_error": failure.distance.absolute,
        "relative_error": failure.distance.relative,
        "args": args_to_json(evaluator.spec, call),
        "got": got,
        "want": want,
        "confirmed": evaluator.oracle.confirm(call) if is_computed else None,
        "witness": _witness(evaluator, clause, call, failure, at),
        "printed": last_printed(seen[0].outcome),
    }
    return finding.model_copy(update=shown)


def _extent(failures: list[Failure]) -> tuple[int, float | None]:
    errors = [one.error for one in failures if one.error is not None]
    return sum(one.count for one in failures), float(f"{max(errors):.4g}") if errors else None


def shown_values(failure: Failure, clause: Clause) -> tuple[Any, Any, list[int] | None]:
    """What was got and what was wanted, as JSON, and where they are if not the whole output."""
    got, want = failure.got, failure.want
    if want is None:
        promised = {"rejects": " or ".join(clause.raises) or "an exception"}
        promised |= {"survives": "a value or an exception", "unchanged": "its inputs left alone"}
        if failure.tally:
            return failure.message, clause.says, None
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
    evaluator: Evaluator, clause: Clause, call: Call, failure: Failure, at: list[int] | None
) -> Witness:
    spec, want = evaluator.spec, failure.want
    witness = witness_of(spec, evaluator.impl, call, failure.output)
    witness.at, witness.raises, witness.tally = at, clause.raises, failure.tally
    witness.allowed = failure.allowed if np.isfinite(failure.allowed) else 0
    if want is not None:
        witness.shape, witness.dtype = list(want.shape), want.dtype.name
        witness.contract = (clause.accuracy or spec.accuracy).contract
    return witness
