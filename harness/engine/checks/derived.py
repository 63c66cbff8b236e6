"""Checks whose calls come from the spec's domain."""

import functools
from collections.abc import Iterable
from dataclasses import replace

from ...cases.call import Call
from ...cases.case import Case
from ...cases.json_args import args_from_json
from ...cases.plan import Cases
from ...cases.structure import region_of
from ...cases.ways import WAYS
from ...impls.outcome import Outcome
from ...judge.judgement import Failure, Judgement
from ...judge.values import PLAIN_IS_WRONG
from ...results.model import Finding
from ...spec.model import CONTROL_REGION
from ..account import Entry
from .base import Stage
from .regions import RegionsCheck, not_run

_SLIGHT, _GROSS = 1e-3, 0.1
"""Relative errors. They lie far apart, so that one fault is not taken for two."""


class _DerivedCheck(RegionsCheck):
    stage = Stage.DERIVED

    def judge(self, case: Case) -> Judgement:
        """What fails in a way that a listed clause has shown already is left to that clause."""
        if case.clause and not self.log.policy.binds(case.clause.source) and self.binds:
            return not_run(case, "its values are no matter of mathematics")
        traits = _traits(case.call, self.spec.kind == "elementwise") | {f"region {case.values}"}
        if case.values in self.state.fatal_regions or traits & self._fatal_traits:
            return not_run(case, "it crashes or hangs on such calls")
        plain = self.plainer(case)
        if plain is not case and traits & self._faulty_traits & {"view", "inplace"}:
            case, traits = plain, traits - {"view", "inplace"}
        judgement = super().judge(case)
        if judgement.outcome.is_skipped and plain.call.key != case.call.key:
            judgement = super().judge(plain)
        is_gross = any(_exceeds(one.distance.relative, _GROSS) for one in judgement.failures)
        known_traits = self._grossly_faulty_traits if is_gross else self._faulty_traits
        if judgement.failures and traits & known_traits:
            known = Outcome("not-run", PLAIN_IS_WRONG)
            return replace(judgement, failures=[], shared=judgement.failures, skipped=known)
        return judgement

    def plainer(self, case: Case) -> Case:
        """What is judged in its place, if its layout or its form cannot be."""
        return replace(case, call=case.call.plainly())

    @functools.cached_property
    def _faulty_traits(self) -> set[str]:
        return self._traits_of(self.log.findings)

    @functools.cached_property
    def _grossly_faulty_traits(self) -> set[str]:
        """A slight error may be waived, or too mild for --fail-on, and must hide no gross one."""
        return self._traits_of(
            one for one in self.log.findings if _exceeds(one.relative_error, _SLIGHT)
        )

    @functools.cached_property
    def _fatal_traits(self) -> set[str]:
        fatal = (one for one in self.log.findings if one.kind in ("crash", "hang"))
        return self._traits_of(fatal) - {"view", "inplace"}

    def _traits_of(self, findings: Iterable[Finding]) -> set[str]:
        traits: set[str] = set()
        for finding in findings:
            clause, witness = self.spec.clauses[finding.clause], finding.witness
            # A backward pass builds on the forward one, and fails where that does.
            is_relevant = clause.check in ("values", self.clause.check) and not clause.derived
            is_relevant &= not clause.optional
            if witness and is_relevant and not clause.strict:
                args = args_from_json(self.spec, finding.dtype, finding.args)
                call = Call(finding.dtype, args, form=witness.form, layout=witness.layout)
                own = _traits(call, self.spec.kind == "elementwise")
                traits |= own or ({f"region {finding.region}"} if clause.is_plain else set())
        return traits


def _exceeds(relative_error: float | None, limit: float) -> bool:
    return relative_error is None or relative_error > limit


def _traits(call: Call, is_elementwise: bool) -> set[str]:
    """What may be the whole reason why a call fails."""
    traits = {region_of(call)} - {"small"}
    traits |= (
        {"broadcast"}
        if is_elementwise and len({t.shape for t in call.tensors.values()}) > 1
        else set()
    )
    traits |= {"view"} if call.layout != "contiguous" else set()
    return traits | ({"inplace"} if call.form == "inplace" else set())


class StructureCheck(_DerivedCheck):
    most_hangs = 2

    def is_sampled(self) -> bool:
        return self.evaluator.caller.compiles or not self.binds

    def cases(self) -> Cases:
        if self.evaluator.worker.compiles_inside and not self.is_sampled():
            return self.state.plan.cases_worth_compiling(self.name)
        return super().cases()

    def run(self) -> None:
        """One that has no gradient at all is told so once, by the plain clause."""
        names = [name for name, _ in self.spec.plain_clauses(self.clause.check)]
        plain = [self.account.status_of(name) for name in names if name in self.account.promises]
        is_refused = self.clause.check == "gradient" and any(
            (one.kind, one.region) == ("raises", CONTROL_REGION)
            and self.spec.clauses[one.clause].is_plain
            for one in self.log.findings
        )
        if plain and all(one.status in ("unsupported", "not-run") for one in plain):
            is_lacking = plain[0].status == "unsupported"
            why = Outcome("unsupported" if is_lacking else "not-run", str(plain[0].reason))
            self.account.note(self.name, "any", Entry("inexpressible", why))
        elif is_refused:
            why = Outcome("not-run", PLAIN_IS_WRONG)
            self.account.note(self.name, "any", Entry("after-a-fault", why))
        else:
            super().run()


class PythonNumbersCheck(_DerivedCheck):
    def is_its_own(self, judgement: Judgement, failure: Failure) -> bool:
        """It may refuse the number, and the number may decide the dtype."""
        return failure.kind not in ("raises", "dtype")


class OptionalWaysCheck(PythonNumbersCheck):
    def cases(self) -> Cases:
        ways, is_framework = WAYS[str(self.clause.derived)], self.evaluator.worker.takes_any_call
        return {
            region: own
            for region, own in super().cases().items()
            if is_framework or region not in ways or not ways[region].for_frameworks
        }

    def judge(self, case: Case) -> Judgement:
        """These ways make up values of their own, of which the plain call promises nothing."""
        own = {key: getattr(self.clause, key) for key in ("check", "optional", "derived")}
        clause = (case.clause or self.clause).model_copy(update=own)
        return replace(super().judge(replace(case, clause=clause)), shared=[])

    def plainer(self, case: Case) -> Case:
        return case


class IllegalCallsCheck(RegionsCheck):
    stage = Stage.RISKY
    most_hangs = 2
    retries = False

    def applies(self) -> bool:
        """Each dtype has kernels of its own, and float64 is the one least tried."""
        plan = self.state.plan
        is_second = plan.dtype == "float64" and plan.effort.is_whole and not self.evaluator.is_graph
        is_second &= self.clause.check == "survives"
        return self.binds and (self.is_first_cell() or is_second) and bool(self.cases())

    def cases(self) -> Cases:
        return self.state.plan.cases(self.name, graph=False)

    def judge(self, case: Case) -> Judgement:
        """A call that is let through may read or write anywhere, so it may crash next time."""
        judgement = super().judge(case)
        is_risky = judgement.outcome.status != "raised" and self.clause.check == "survives"
        self.state.accepted_illegal_call |= judgement.outcome.status == "ok"
        outcome = replace(judgement.outcome, outputs={})
        return replace(judgement, outcome=outcome, unsteady=is_risky and not outcome.is_skipped)
