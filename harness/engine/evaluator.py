"""One operator on one implementation in one mode: has its calls made and judged."""

import functools
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from ..cases.call import Call
from ..cases.case import Case
from ..cases.derivatives import passes_of
from ..cases.other_dtypes import foreign_tensors
from ..impls.outcome import Outcome, incomplete
from ..impls.process import Worker
from ..judge.behaviour import (
    describe,
    judge_inputs_unchanged,
    judge_rejection,
    judge_survival,
    judge_uniformity,
)
from ..judge.contracts import Criteria
from ..judge.draws import judge_seeding
from ..judge.judgement import Judgement
from ..judge.values import blame_variation
from ..oracle.oracle import Oracle
from ..oracle.pool import OracleError
from ..spec.model import CONTROL_REGION, SEED, Clause, Spec
from .against_truth import against_truth
from .caller import COMPILING_SECONDS, LARGE, Caller
from .in_other_dtypes import judge_in_other_dtype
from .inquest import Inquest
from .narrowing import fatal_member, too_slow_point, without_raising
from .repetition import first_repeat

MOST_GRACE_SECONDS = 120
_MISCALL = re.compile(
    r"[Mm]issing .*required|unexpected keyword|invalid combination of arguments|must be .*, not "
    r"|cannot be interpreted as|unhashable type|not supported between|positional arguments? but"
)

_LIKE_THE_REFERENCE = 2
REFERENCE_OVERFLOWS = "the reference itself raises or overflows there"
REFERENCE_MISSES = "the reference itself is past the bound there"
VALUES = Clause(says="The values are right.", source="math")
GRADIENT = Clause(says="The gradient is right.", source="math", check="gradient")


def gradient_clause(spec: Spec, call: Call) -> Clause:
    """With the budget of the clause that would judge such a call, and not of a special one."""
    if call.is_further:
        passes = passes_of(call)
        own = next((one for one in spec.clauses.values() if one.passes == passes), GRADIENT)
        return GRADIENT.model_copy(update={"accuracy": own.accuracy, "optional": True})
    clauses = [clause for _, clause in spec.plain_clauses("gradient", call.dtype)]
    clauses = clauses or [one for one in spec.clauses.values() if one.check == "gradient"][:1]
    clauses.sort(key=lambda clause: CONTROL_REGION not in clause.regions)
    if spec.kind == "elementwise" and len({one.shape for one in call.tensors.values()}) > 1:
        summing = [one for one in spec.clauses.values() if one.via == "broadcast"]
        clauses = [one for one in summing if one.check == "gradient"] + clauses
    return GRADIENT.model_copy(update={"accuracy": clauses[0].accuracy if clauses else None})


def criteria_for(spec: Spec, call: Call, clause: Clause, strict: bool, flushes: bool) -> Criteria:
    # What is lost in a derivative, by flushing or beside its scale, is then scaled by grad_out.
    largest_scale = max(1.0, *map(abs, call.grad_out or [1.0]))
    largest_scale *= max(1.0, *map(abs, call.tangent or [1.0])) ** (1 + call.twice)
    accuracy = spec.accuracy_of(clause, call.dtype)
    if call.derivative != "none" and accuracy.signed_zero:
        accuracy = accuracy.model_copy(update={"signed_zero": False})  # a slope has none
    if accuracy.scale and largest_scale > 1:
        accuracy = accuracy.model_copy(update={"scale": accuracy.scale * largest_scale})
    # 1 / (x log 10) is 0 once the product overflows, and no caller would notice.
    negligible = largest_scale * (call.derivative != "none")
    beside_zero = largest_scale * (call.derivative == "second")  # its terms may only cancel
    return Criteria(accuracy, strict, largest_scale * flushes, negligible, beside_zero)


class Evaluator:
    def __init__(
        self,
        oracle: Oracle,
        worker: Worker,
        mode: str,
        strict: bool,
        inquest: Inquest | None = None,
    ) -> None:
        self.oracle, self.worker, self.mode, self.strict = oracle, worker, mode, strict
        self.spec, self.impl = oracle.spec, worker.impl
        self.caller = Caller(self.spec, worker, mode, inquest or Inquest(worker))
        self.run = self.caller.run
        self.is_graph = self.impl.is_graph(mode)

    @property
    def compiles(self) -> bool:
        """Whether a new shape may cost seconds. Of a contribution, its control case tells."""
        return self.caller.compiles or self.worker.compiles_inside

    @functools.cached_property
    def eager(self) -> "Evaluator":
        """The same operator and implementation in the eager mode."""
        if not self.is_graph:
            return self
        mode = self.impl.backend.modes[0]
        return Evaluator(self.oracle, self.worker, mode, self.strict, self.caller.inquest)

    def evaluate(self, cases: Sequence[Case], clause: Clause = VALUES) -> list[Judgement]:
        """Judges cases in order. A crash or a hang, narrowed to its input, is the last one."""
        judgements = []
        for case in cases:
            judgements.append(self.judge_case(case, clause))
            if judgements[-1].outcome.is_fatal:
                break
        return judgements

    def judge_case(self, case: Case, clause: Clause) -> Judgement:
        call, clause = case.call, case.clause or clause
        has_a_list = any(type(call.args.get(name)) is list for name in self.spec.tensors)
        if has_a_list and self.impl.backend.takes_numpy and clause.check in ("rejects", "survives"):
            moot = Outcome("not-run", "to NumPy a list is as good as an array")
            return Judgement(call, moot, skipped=moot)
        has_a_number = any(
            isinstance(call.args.get(name), int | float | complex | list)
            for name in self.spec.tensors
        )
        is_of_values = case.original is None and clause.check in ("values", "gradient")
        if is_of_values and not self.is_graph and not case.values:
            call = too_slow_point(self.caller, call) or call
        # No region has shown how fast it is at such a shape: it may loop over a batch in Python.
        grace = min(call.size / 1000, MOST_GRACE_SECONDS) if case.values else 0
        if case.values and self.is_graph:  # which a graph unrolls, at a far greater cost
            grace = MOST_GRACE_SECONDS
        outcome = self.run(call, grace=grace)
        if call is case.call and outcome.is_fatal and not (outcome.is_unsteady or clause.derived):
            call = fatal_member(self.caller, call) or call
        is_promised = clause.check in ("values", "gradient") and not clause.optional
        if is_promised and not has_a_number and self._is_miscalled(outcome):
            why = incomplete("binding", f"its binding is wrong for this call: {describe(outcome)}")
            return Judgement(call, why, skipped=why)
        judgement = self.judge(call, clause)
        if case.original is not None and judgement.failures:
            judgement = blame_variation(judgement, self.judge(case.original, clause))
        elif is_of_values and not case.values and judgement.outcome.status == "raised":
            judgement = self._with_the_rest(judgement, clause)
        return judgement

    def _is_miscalled(self, outcome: Outcome) -> bool:
        """Whether a competitor has refused the arguments' types, and never came to their values."""
        is_bound = self.impl.is_competitor and self.impl.kind == "framework"
        return (
            is_bound and "TypeError" in outcome.classes and bool(_MISCALL.search(outcome.message))
        )

    def judge(self, call: Call, clause: Clause = VALUES) -> Judgement:
        return self.judge_outcome(call, self.run(call), clause)

    def is_met_by_the_model(self, call: Call, clause: Clause) -> bool:
        """By the framework that a contribution is called like."""
        seconds, model = COMPILING_SECONDS, self.impl.model
        outcome = self.worker.run(self.spec, call, self.eager.mode, seconds, impl=model)
        return outcome.status == "ok" and not self.judge_outcome(call, outcome, clause).failures

    def judge_outcome(self, call: Call, outcome: Outcome, clause: Clause) -> Judgement:
        """Raises OracleError."""
        judgement = self._judged(call, outcome, clause)
        is_of_numbers = clause.check != "unchanged" and outcome.status == "ok"
        if judgement.failures and self.impl.reference and is_of_numbers:
            judgement = self._unless_the_reference_fails(judgement, clause)
        return replace(judgement, clause=clause, unsteady=outcome.is_unsteady)

    def judge_the_reference(self, call: Call, clause: Clause = VALUES) -> Judgement:
        def run(call: Call) -> Outcome:
            model = self.impl.model
            return self.worker.run(self.spec, call, self.mode, COMPILING_SECONDS, impl=model)

        return against_truth(self.oracle, call, run(call), self.criteria(call, clause), run)

    def _unless_the_reference_fails(self, judgement: Judgement, clause: Clause) -> Judgement:
        """An input on which the reference raises or overflows does not bind its kernel. Where it
        only misses the bound, a kernel may be twice as far off."""
        own = self.judge_the_reference(judgement.call, clause)
        if own.outcome.status == "ok":
            worst = {
                one.output: own.points[str(one.output)].excess.max()
                for one in own.failures
                if one.where is not None
            }
            is_as_near = (
                one.where is not None
                and one.excess <= _LIKE_THE_REFERENCE * worst.get(one.output, 0)
                for one in judgement.failures
            )
            if not all(is_as_near):
                return judgement
        why = REFERENCE_OVERFLOWS if own.excess in (0, math.inf) else REFERENCE_MISSES
        return Judgement(judgement.call, judgement.outcome, skipped=Outcome("not-run", why))

    def criteria(self, call: Call, clause: Clause) -> Criteria:
        flushes = self.worker.flushes_subnormals(call.dtype, self.mode)
        return criteria_for(self.spec, call, clause, self.strict, flushes)

    def _judged(self, call: Call, outcome: Outcome, clause: Clause) -> Judgement:
        if clause.check == "rejects":
            if clause.unless_right and outcome.status == "ok" and self._is_right(call, outcome):
                return Judgement(call, outcome)
            return judge_rejection(call, outcome, clause.raises)
        if clause.check == "unchanged":
            return judge_inputs_unchanged(call, outcome)
        if clause.check == "seeded":
            reseeded = self.run(call.with_args({SEED: call.args.get(SEED, 0) + 1}))
            again = self.caller.run_again(call)
            following = self.caller.run_again(call.with_args({SEED: None}))
            return judge_seeding(call, outcome, again, following, reseeded)
        if clause.optional and self._is_a_refusal(call, outcome):
            refusal = replace(outcome, status="unsupported", is_declined=True)
            lack = Outcome("unsupported", f"it lacks this: {describe(outcome)}")
            outcome = refusal if self.impl.reference else lack
        if clause.check == "survives" or outcome.is_skipped:
            return judge_survival(call, outcome)
        if clause.check == "uniform":
            return judge_uniformity(call, outcome)
        if clause.derived == "unpromised-ways" and foreign_tensors(self.spec, call):
            if outcome.status != "ok":
                return judge_survival(call, outcome)
            return judge_in_other_dtype(self.oracle, call, outcome, self.criteria(call, clause))
        is_long = self.spec.kind == "elementwise" and call.size > LARGE
        if is_long and (short := first_repeat(call, outcome)):
            judgement = self._against_truth(*short, clause)
            if not judgement.failures:
                return judgement
        return self._against_truth(call, outcome, clause)

    def _is_a_refusal(self, call: Call, outcome: Outcome) -> bool:
        """A contribution's backward pass that breaks on a call which its forward pass takes is
        none. A RuntimeError is how a framework says that it has no kernel for one of the steps."""
        if outcome.status not in ("raised", "malformed") or outcome.is_misbuilt:
            return False
        backend, is_plain = self.impl.backend, call.grad_out is not None and not call.is_further
        if not (is_plain and self.impl.kind == "contribution" and outcome.status == "raised"):
            return True
        is_lacking = "RuntimeError" in outcome.classes and not backend.takes_numpy
        is_lacking |= any(phrase in outcome.message for phrase in backend.no_backward_pass)
        return is_lacking or self.run(call.undifferentiated()).status != "ok"

    def _is_right(self, call: Call, outcome: Outcome) -> bool:
        try:
            judgement = self._against_truth(call, outcome, VALUES)
        except OracleError:  # it has no answer
            return False
        return judgement.says_something and not judgement.failures

    def _against_truth(self, call: Call, outcome: Outcome, clause: Clause) -> Judgement:
        criteria = self.criteria(call, clause)
        # Those of a gradient clause are arguments, and the forward mode returns an output.
        is_forward_mode = call.along and call.grad_out is None
        outputs = None if is_forward_mode else clause.outputs
        return against_truth(self.oracle, call, outcome, criteria, self.run, outputs)

    def _with_the_rest(self, raised: Judgement, clause: Clause) -> Judgement:
        """One exception must not hide what the other members of the batch give."""
        # A graph that cannot be built is slow to say so, and does not depend on the values.
        finder = self.eager.caller
        if not raised.failures or finder.run(raised.call).status != "raised":
            return raised
        if not (found := without_raising(finder, raised.call)):
            return raised
        try:
            rest = self.judge(found[0], clause)
        except OracleError:  # the members are not so independent that they can be moved
            return raised
        if rest.outcome.status != "ok":
            return replace(raised, raising=found[1])
        return replace(raised, rest=rest, raising=found[1])
