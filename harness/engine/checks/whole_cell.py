"""Checks that have no cases of their own."""

from ...baseline.model import Place
from ...impls.call_text import Inexpressible
from ...impls.outcome import Outcome
from ...spec.model import CONTROL_REGION
from ..account import JUDGED, Entry
from ..signature import check_signature
from .base import Check, Stage


class ControlCheck(Check):
    """That a dtype, or a graph, works at all. The control case has shown it."""

    def applies(self) -> bool:
        return self.evaluator.is_graph if self.clause.check == "graph" else bool(self.cases())

    def run(self) -> None:
        self.account.note(self.name, CONTROL_REGION, JUDGED)


class SignatureCheck(Check):
    def run(self) -> None:
        state = self.state
        try:
            check_signature(self.evaluator, state.plan.control, state.cell, self.name, self.log)
        except Inexpressible as gap:
            why = Outcome(gap.status, gap.reason)
            self.account.note(self.name, "any", Entry("inexpressible", why))
        else:
            self.account.note(self.name, "any", JUDGED)


class UnchangedCheck(Check):
    """That no call of any other clause modified its inputs, or returned a view of them."""

    stage = Stage.LOOKING_BACK

    def applies(self) -> bool:
        return super().applies() or (self.log.policy.is_contribution and bool(self.cases()))

    def run(self) -> None:
        self.log.record(Place(self.name, "any"), self.clause, self.state.side_effects)
        self.account.enter(self.name, "any", self.state.side_effects)
