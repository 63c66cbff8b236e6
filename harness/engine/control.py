"""The trivial case that a cell runs first, so that our mistake is not reported as theirs."""

from dataclasses import dataclass, replace

from ..cases.call import Call
from ..cases.regions import region_calls
from ..impls.call_text import Inexpressible, binding_of
from ..impls.outcome import Outcome, incomplete
from ..judge.behaviour import describe
from ..judge.judgement import Judgement
from ..oracle.pool import OracleError
from ..results.model import ClauseStatus, Status
from ..spec.model import CONTROL_REGION, Check
from .evaluator import Evaluator


@dataclass(frozen=True)
class Control:
    """With neither an obstacle nor a fault, the other clauses can run."""

    obstacle: ClauseStatus | None = None
    """Why nothing can run, where that is no finding."""
    is_broken: bool = False
    """The obstacle is a wrong binding or a broken build, and not something that it lacks."""
    fault: tuple[Check, Judgement] | None = None
    """What went wrong, and the kind of clause that it breaks."""
    wrong_dtype: bool = False
    gap: Outcome | None = None
    """If it is opgate or the oracle that failed."""


def run_control(evaluator: Evaluator, call: Call) -> Control:
    try:
        call = _in_a_form_it_has(evaluator, call)
    except Inexpressible as gap:
        return Control(ClauseStatus(status=gap.status, reason=gap.reason))
    # A graph may crash over a dtype that the eager mode politely refuses.
    is_lacking = (
        evaluator.worker.may_lack(evaluator.spec, call) and evaluator.eager.run(call).is_skipped
    )
    outcome = (evaluator.eager if is_lacking else evaluator).run(call)
    if outcome.status == "incomplete" or outcome.cause == "not-compiled":
        return Control(gap=outcome)
    if outcome.is_declined:  # it may well take other sizes
        return Control()
    if outcome.is_skipped:
        status: Status = "unsupported" if outcome.status == "unsupported" else "not-run"
        return Control(ClauseStatus(status=status, reason=outcome.message))
    try:
        judgement = evaluator.judge(call)
    except OracleError as error:
        return Control(gap=incomplete("oracle-error", str(error)))
    kinds = {failure.kind for failure in judgement.failures}
    if outcome.status == "ok" and "shape" not in kinds:
        return Control(wrong_dtype="dtype" in kinds)
    check: Check = "values" if outcome.is_fatal or outcome.status == "overrun" else "output"
    if outcome.status == "raised":
        if not evaluator.worker.can_run_mode(evaluator.mode):
            return _broken(f"this mode cannot even multiply two tensors: {describe(outcome)}")
        if evaluator.eager.run(call).status == "ok":
            check = "graph"
        elif _runs_in_some_dtype(evaluator):
            check = "dtypes"
        elif (
            evaluator.impl.kind == "framework" and not evaluator.spec.part
        ):  # a method may be missing
            return _broken(
                f"the binding fails its control case in every dtype: {describe(outcome)}"
            )
    failures = [failure for failure in judgement.failures if failure.kind != "dtype"]
    return Control(fault=(check, replace(judgement, failures=failures)))


def _broken(reason: str) -> Control:
    return Control(ClauseStatus(status="not-run", reason=reason), is_broken=True)


def _in_a_form_it_has(evaluator: Evaluator, call: Call) -> Call:
    return (
        call if binding_of(evaluator.spec, evaluator.impl).call else replace(call, form="inplace")
    )


def _runs_in_some_dtype(evaluator: Evaluator) -> bool:
    controls = (
        region_calls(evaluator.spec, CONTROL_REGION, dtype, 0)[0]
        for dtype in evaluator.spec.dtypes_on(evaluator.worker.device)
    )
    return any(
        evaluator.eager.run(_in_a_form_it_has(evaluator, call)).status == "ok" for call in controls
    )
