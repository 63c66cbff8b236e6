"""One input on several implementations, beside the truth."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.derivatives import differentiable, in_direction
from ..cases.json_args import args_from_json, to_json
from ..errors import OpgateError, unknown_name
from ..judge.behaviour import describe
from ..judge.judgement import Judgement
from ..judge.values import wanted
from ..oracle.pool import OracleError
from ..oracle.truth import State
from ..spec.model import Passes, Spec
from .evaluator import VALUES, gradient_clause
from .selection import Selection, start_workers


@dataclass(frozen=True)
class Answer:
    impl: str
    got: Any
    ok: bool | None
    """None if it could not be judged."""
    error: float | None
    note: str


def probe(
    spec: Spec,
    selection: Selection,
    args: dict[str, Any],
    gradient: bool,
    *,
    passes: Passes = "reverse",
    along: str | None = None,
    of: str | None = None,
) -> tuple[Any, list[Answer]]:
    """The truth rounded to the dtype, and each implementation's answer, as JSON values."""
    call = _call_of(spec, selection.dtypes[0], args, gradient)
    if gradient:
        call = _further(spec, call, passes, along, of)
    clause = gradient_clause(spec, call) if gradient else VALUES
    with selection.runner() as runner:
        oracle = runner.oracle(spec)
        try:
            truths = oracle.best_truths(call)
        except OracleError as error:
            raise OpgateError(f"--args: are they legal for {spec.signature}? {error}") from None
        if truths is None or any((t.state == State.UNDECIDED).any() for t in truths.values()):
            raise OpgateError(f"the oracle cannot settle {spec.op} at this input")
        promised = oracle.output_dtypes(call)
        want = [wanted(truth, promised[name]) for name, truth in truths.items()]
        answers = []
        for worker in start_workers(runner, selection)[0]:
            evaluator = runner.evaluator(
                oracle, worker.impl, worker.impl.modes_among(tuple(selection.modes))[0]
            )
            answers.append(
                _answer(worker.impl.name, evaluator.judge(call, clause), worker.impl.is_competitor)
            )
    return to_json(want[0] if len(want) == 1 else want), answers


def _call_of(spec: Spec, dtype: str, args: dict[str, Any], gradient: bool) -> Call:
    try:
        call = Call(dtype, args_from_json(spec, dtype, args))
    except ValueError as error:
        raise OpgateError(f"--args: {error}") from None
    missing = [name for name in spec.promised.parameters if name not in spec.with_defaults(args)]
    if missing:
        raise OpgateError(f"--args: '{missing[0]}' is missing; the signature is {spec.signature}")
    ordered = {name: call.args[name] for name in spec.promised.parameters if name in call.args}
    call = replace(call, args=ordered)
    if not gradient:
        return call
    clauses = [clause for clause in spec.clauses.values() if clause.check == "gradient"]
    names = [name for clause in clauses for name in clause.outputs or spec.tensors]
    inexact = [n for n, t in call.tensors.items() if n in names and dtypes.is_inexact(t.dtype.name)]
    if not inexact:
        raise OpgateError(f"the spec of {spec.op} promises no gradient in {dtype}")
    return replace(call, needs_grad=tuple(inexact), grad_out=(1.0,))


def _further(spec: Spec, call: Call, passes: Passes, along: str | None, of: str | None) -> Call:
    """The tangent is all ones, as grad_out is."""
    if of is not None and of not in spec.outputs:
        raise OpgateError(f"--of: {unknown_name('output', of, spec.outputs)}")
    names = differentiable(call)
    if along is not None and along not in names:
        raise OpgateError(f"--along: {unknown_name('floating-point tensor', along, names)}")
    call = replace(call, of=of or "")
    if passes == "reverse":
        return replace(call, needs_grad=(along,)) if along else call
    name = along or call.needs_grad[0]
    start = call if passes == "reverse-twice" else replace(call, grad_out=None)
    ones = np.ones(call.tensors[name].shape)
    return in_direction(start, name, ones, twice=passes == "forward-twice")


def _answer(impl: str, judgement: Judgement, is_competitor: bool) -> Answer:
    outputs = list(judgement.outcome.outputs.values())
    got = (
        to_json(outputs[0] if len(outputs) == 1 else outputs)
        if outputs
        else describe(judgement.outcome)
    )
    if judgement.skipped:
        return Answer(impl, got, None, None, judgement.skipped.message)
    points = judgement.points.values()
    errors = [float(error) for one in points for error in one.error.reshape(-1) if error == error]
    failures = [f for f in judgement.failures if not (is_competitor and f.kind == "dtype")]
    note = "; ".join(failure.message for failure in judgement.failures if outputs)
    if (
        not failures
        and any(one.judged.size for one in points)
        and not any(one.judged.any() for one in points)
    ):
        return Answer(impl, got, None, None, "too ill-conditioned to judge, or nothing is promised")
    return Answer(impl, got, not failures, max(errors, default=None), note)
