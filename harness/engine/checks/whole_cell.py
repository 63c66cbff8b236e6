"""Checks that have no cases of their own."""

from ...baseline.model import Place
from ...results.model import ClauseStatus
from ..signature import check_signature
from .base import Check, Stage


class ControlCheck(Check):
    """That a dtype, or a graph, works at all. The control case has shown it."""

    def applies(self) -> bool:
        return self.evaluator.is_graph if self.clause.check == "graph" else bool(self.cases())

    def run(self) -> ClauseStatus:
        return ClauseStatus(status="pass")


class SignatureCheck(Check):
    def run(self) -> ClauseStatus:
        state = self.state
        return check_signature(self.evaluator, state.plan.control, state.cell, self.name, self.log)


class UnchangedCheck(Check):
    """That no call of any other clause modified its inputs, or returned a view of them."""

    stage = Stage.LOOKING_BACK

    def applies(self) -> bool:
        return super().applies() or (self.log.policy.is_contribution and bool(self.cases()))

    def run(self) -> ClauseStatus:
        self.log.record(Place(self.name, "any"), self.clause, self.state.side_effects)
        return self.log.status(self.name, self.state.side_effects)
