"""Checks that judge the calls of a clause, region by region."""

from dataclasses import replace

from ...baseline.model import Place
from ...cases.case import Case
from ...cases.plan import DRAWN_GRAD_OUT
from ...impls.outcome import Outcome, incomplete
from ...judge.behaviour import judge_inputs_unchanged
from ...judge.judgement import Failure, Judgement
from ...judge.marks import inputs_digest
from ...oracle.pool import OracleError
from ...spec.model import CALLED_AGAIN, CONTROL_REGION, Clause
from ..account import entry_of, why_vacuous
from ..caller import LARGE
from ..narrowing import too_slow_point
from ..steadiness import FIRST_REPEATS, REPEATS, first_lapse, right_for_once, with_unsteady_marked
from .base import Check

# Each costs a restart, and an implementation that keeps dying has been judged.
MOST_FATAL = 4
# A crash costs a restart, and a hang its whole limit too.
_CRASHES_FOR_A_HANG = 4
_FOR_A_BYSTANDER = 3
_MOST_REPEATED_IF_COMPARED = 1 << 20
_REFILLED = "refilled"


class RegionsCheck(Check):
    most_hangs = 1
    """How many end a region."""
    retries = True
    """Whether failing calls are made again, to learn if they are steady."""

    def run(self) -> None:
        for region, cases in self.cases().items():
            judged = self._check_region(region, cases)
            self.account.enter(self.name, region, judged)
            if region == CONTROL_REGION and _is_refused(judged):
                break  # it lacks this altogether: one fault, not one in each region
            is_lacking = all(one.outcome.is_skipped for one in judged)
            if is_lacking and self.clause.optional and not self.clause.derived:
                break
            if self.name in self.log.differences and not self.binds:
                break

    def judge(self, case: Case) -> Judgement:
        judgement = self.evaluator.judge_case(case, self.clause)
        if judgement.failures and self.follows_the_model:
            clause = case.clause or self.clause
            if not self.evaluator.is_met_by_the_model(judgement.call, clause):
                return not_run(case, f"{self.evaluator.impl.like} departs from this too")
        return judgement

    def is_its_own(self, judgement: Judgement, failure: Failure) -> bool:
        """A fault belongs to one clause: a wrong dtype everywhere, to the one on outputs."""
        return failure.kind != "dtype" or self.state.dtype_clause in (None, self.name)

    def held_to(self, region: str, judgements: list[Judgement]) -> Clause:
        return self.clause

    def after(self, region: str, cases: list[Case], judgements: list[Judgement]) -> None:
        """For what a kind of check does with a region once it is recorded."""

    def _check_region(self, region: str, cases: list[Case]) -> list[Judgement]:
        if reason := self._why_not(region, cases):
            return [not_run(case, reason) for case in cases]
        cases, judgements = self._with_a_judged_case(region, cases, self._judge_all(region, cases))
        if self.retries and self.log.policy.can_gate:
            judgements = with_unsteady_marked(self.evaluator, judgements, self.log.is_erratic)
        inputs = inputs_digest([case.call for case in cases])
        self.log.record(
            Place(self.name, region), self.held_to(region, judgements), judgements, inputs
        )
        self.after(region, cases, judgements)
        return judgements

    def _with_a_judged_case(
        self, region: str, cases: list[Case], judgements: list[Judgement]
    ) -> tuple[list[Case], list[Judgement]]:
        """A low effort may have picked just those cases of which nothing can be said."""
        if self.binds and not self.clause.optional and self._why_unjudged(judgements):
            for case in self.state.plan.cases_beyond(self.name, region, cases):
                cases, judgements = [*cases, case], judgements + self._judge_all(region, [case])
                if not self._why_unjudged(judgements):
                    break
        return cases, judgements

    def _why_unjudged(self, judgements: list[Judgement]) -> Outcome | None:
        flushes = self.state.cell.flushes_subnormals
        return why_vacuous([entry_of(one, flushes=flushes) for one in judgements])

    def _judge_all(self, region: str, cases: list[Case]) -> list[Judgement]:
        judgements, spent = [], 0.0
        is_of_values = self.binds and self.clause.check in ("values", "gradient")
        for case in cases:
            try:
                judgement = self.judge(case).keeping(self.is_its_own)
            except OracleError as error:
                broken = incomplete("oracle-error", str(error))
                judgement = Judgement(case.call, broken, skipped=broken)
            self._note_side_effects(case, judgement)
            if is_of_values and _is_right(judgement):
                self.state.right_calls.setdefault(_kernel_of(judgement), set()).add(case.call.key)
            judgements.append(judgement.lightened() if case.values else judgement)
            if judgement.outcome.is_fatal:
                is_listed = region in self.spec.regions and not case.original
                own = self._fatal_name(region) if is_listed else f"{self.name}/{region}"
                self.state.fatal_regions.add(own)
                spent += 1 if judgement.outcome.status == "hang" else 1 / _CRASHES_FOR_A_HANG
                if spent >= self.most_hangs:
                    break
        return judgements

    def _fatal_name(self, region: str) -> str:
        """A crash in a further derivative says nothing of the region's other calls."""
        return region if self.clause.passes == "reverse" else f"further/{region}"

    def _why_not(self, region: str, cases: list[Case]) -> str | None:
        fatal = self.state.fatal_regions
        if {region, self._fatal_name(region)} & fatal and not self.clause.derived:
            return f"it crashes or hangs in region '{region}'"
        if len(fatal) >= MOST_FATAL:
            return f"it has crashed or hung {MOST_FATAL} times"
        if self.evaluator.is_graph and not self.clause.calls:
            eager = self.evaluator.eager
            if any(too_slow_point(eager.caller, case.call) for case in cases):
                return f"it crashes or hangs in region '{region}' in {eager.mode} mode"
        return None

    def _note_side_effects(self, case: Case, judgement: Judgement) -> None:
        if judgement.outcome.status != "ok" or self.clause.check in ("rejects", "survives"):
            return
        # A long call may have been judged by its first period.
        call = case.call if case.call.size > judgement.call.size else judgement.call
        outcome = replace(judgement.outcome, outputs={})
        seen = judge_inputs_unchanged(call, outcome)
        if seen.failures or not self.state.side_effects:
            self.state.side_effects.append(seen)


class ErrorCheck(RegionsCheck):
    """That illegal calls are refused, or at least survived; or that a seed decides the draws."""

    retries = False


class OutputCheck(RegionsCheck):
    def applies(self) -> bool:
        return bool(self.cases())

    def is_its_own(self, judgement: Judgement, failure: Failure) -> bool:
        return failure.kind in ("dtype", "shape")

    def judge(self, case: Case) -> Judgement:
        """A shape and a dtype can be judged however ill-conditioned the values are."""
        return replace(super().judge(case), points={})


class ValuesCheck(RegionsCheck):
    def after(self, region: str, cases: list[Case], judgements: list[Judgement]) -> None:
        # A variation repeats a region's inputs, and would count their errors twice.
        is_repeat = cases[0].original is not None and self.clause.via != "alone"
        if region in self.spec.regions and not is_repeat and self.state.statistics:
            self.state.statistics.measure(self.name, self.clause, region, judgements)
        if self.binds and region != DRAWN_GRAD_OUT and not self.clause.optional:
            self._call_again(judgements)

    def _call_again(self, judgements: list[Judgement]) -> None:
        """Once in a cell for each kernel: the forward, the backward and the in-place one."""
        is_compared = bool(self.evaluator.impl.reference)  # whose cases are all large, and slow
        most = _MOST_REPEATED_IF_COMPARED if is_compared else LARGE
        for one in judgements:
            is_plain = one.call.layout == "contiguous" and 0 < one.call.size <= most
            is_whole = self.clause.shapes is None and not one.call.unknown_dims
            if not (is_plain and is_whole):
                continue
            kernel = _kernel_of(one)
            if one.unsteady:
                self.state.unsteady.setdefault(kernel, (self.name, one))
            if kernel not in self.state.repeated and _is_right(one):
                can_gate = self.log.policy.can_gate
                is_steady = self._is_steady(one, FIRST_REPEATS if can_gate else _FOR_A_BYSTANDER)
                is_due = is_steady and can_gate and not is_compared
                self.state.repeated[kernel] = (self.name, one) if is_due else None
                if is_steady and kernel == ("none", False):
                    self._call_on_refilled_tensors(one)

    def _call_on_refilled_tensors(self, passed: Judgement) -> None:
        """A result that is kept by a tensor's identity is stale once that is updated."""
        if self.evaluator.impl.kind == "contribution" and not self.evaluator.is_graph:
            case = Case(replace(passed.call, layout="refilled"), passed.call)
            judgement = self.judge(case).keeping(self.is_its_own)
            if judgement.failures:
                self.log.record(Place(self.name, _REFILLED), self.clause, [judgement])

    def look_back(self) -> None:
        """Any call that came out right could have shown a lapse, and counts as a repeat."""
        for kernel, repeated in self.state.repeated.items():
            if repeated and repeated[0] == self.name:
                left = REPEATS - FIRST_REPEATS - len(self.state.right_calls.get(kernel, ()))
                self._is_steady(repeated[1], left)
        # Chance may have left no right call to repeat, and a baseline must still learn of it.
        for kernel, (name, failed) in self.state.unsteady.items():
            is_due = name == self.name and kernel not in self.state.repeated
            if is_due and (passed := right_for_once(self.evaluator, failed)):
                self._is_steady(passed, REPEATS)

    def _is_steady(self, passed: Judgement, repeats: int) -> bool:
        if lapse := first_lapse(self.evaluator, passed, repeats):
            own = lapse.keeping(self.is_its_own)
            self.log.record(Place(self.name, CALLED_AGAIN), self.clause, [own])
        return lapse is None


class GradientCheck(ValuesCheck):
    def held_to(self, region: str, judgements: list[Judgement]) -> Clause:
        """Mathematics does not oblige a competitor to have a gradient. But a contribution's
        backward pass that is there, and raises, is no lack."""
        is_lacking = region == CONTROL_REGION and _is_refused(judgements)
        if self.log.policy.is_contribution:
            phrases = self.evaluator.impl.backend.no_backward_pass
            said = [one.outcome.message for one in judgements if one.outcome.status == "raised"]
            is_lacking &= all(any(phrase in one for phrase in phrases) for one in said)
        return self.clause.model_copy(update={"source": "rfc"}) if is_lacking else self.clause


def _is_refused(judgements: list[Judgement]) -> bool:
    """Whether every call that could be made raised."""
    return {one.outcome.status for one in judgements} - {"unsupported"} == {"raised"}


def _kernel_of(judgement: Judgement) -> tuple[str, bool]:
    return judgement.call.derivative, judgement.call.form == "inplace"


def _is_right(judgement: Judgement) -> bool:
    return judgement.says_something and not (judgement.failures or judgement.shared)


def not_run(case: Case, reason: str) -> Judgement:
    skipped = Outcome("not-run", reason)
    return Judgement(case.call, skipped, skipped=skipped)
