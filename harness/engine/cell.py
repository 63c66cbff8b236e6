"""Checks one cell: every clause of an operator, for one implementation, dtype and mode."""

import time
from collections.abc import Collection

from ..baseline.model import Known, Place
from ..cases.plan import Plan
from ..judge.marks import inputs_digest
from ..judge.policy import Policy
from ..results.model import Cell, ClauseStatus
from ..spec.model import CONTROL_REGION, Clause
from .account import Account, Promise
from .checks import check_for
from .checks.base import CellState, Check, Stage
from .control import run_control
from .evaluator import Evaluator
from .finding_log import FindingLog
from .measuring import CellStatistics


class CellCheck:
    """Call `run`, and `finish` when the operator's other cells have run too."""

    def __init__(
        self,
        evaluator: Evaluator,
        plan: Plan,
        policy: Policy,
        known: Known,
        log: type[FindingLog] = FindingLog,
    ) -> None:
        self.evaluator, self.plan, self.spec = evaluator, plan, evaluator.spec
        self.cell = Cell(
            op=self.spec.op,
            impl=evaluator.impl.name,
            device=evaluator.worker.device,
            dtype=plan.dtype,
            mode=evaluator.mode,
            status="not-run",
        )
        self.log = log(evaluator, self.cell, policy, known)
        self.account = Account(self.spec, self.cell, self.log)
        statistics = CellStatistics(evaluator.oracle, self.cell)
        self.state = CellState(evaluator, plan, self.cell, self.log, self.account, statistics)
        checks = [check_for(self.state, name, clause) for name, clause in plan.clauses.items()]
        checks = [one for one in checks if one.applies()]
        self.account.promises = {one.name: Promise(one.clause, one.is_sampled()) for one in checks}
        self._checks = sorted(checks, key=lambda one: one.stage)

    def run(self) -> None:
        self.account.obstacle = self._check_control()
        if self.log.failed or not self.account.obstacle:
            for check in self._checks:
                self.log.expect(check.name, check.cases())
        self._run_checks([check for check in self._checks if check.stage < Stage.RISKY])
        for check in self._checks:
            check.look_back()
        self.log.report_the_unexplained()

    def finish(self, required: Collection[str] = ()) -> None:
        """Leaves `cell` and `log` complete."""
        self._run_checks([check for check in self._checks if check.stage == Stage.RISKY])
        self.account.settle(required)
        for check in self._checks if self.log.policy.is_competitor else ():
            status, clause = self.cell.clauses[check.name], check.clause
            is_plain = not (clause.via or clause.derived or clause.optional)
            has_lacked = status.status == "unsupported" and status is not self.account.obstacle
            is_news = all(one.message != status.reason for one in self.log.differences.values())
            if is_plain and has_lacked and is_news and clause.check != "signature":
                self.log.differ(check.name, str(status.reason))

    @property
    def may_have_done_damage(self) -> bool:
        promises = self.account.promises.values()
        risky = (entry for one in promises if one.clause.risky for entry in one.entries)
        return self.state.accepted_illegal_call or any(one.fate != "inexpressible" for one in risky)

    def _run_checks(self, checks: list[Check]) -> None:
        for check in checks:
            # A signature can be read even though its function fails.
            can_run = check.clause.check == "signature" and self.log.findings
            if can_run or not self.account.obstacle:
                start = time.perf_counter()
                check.run()
                self.cell.timing.seconds[check.name] = time.perf_counter() - start

    def _clause_for(self, kind: str) -> tuple[str, Clause]:
        clauses = [(one.name, one.clause) for one in self._checks if not one.clause.derived]
        fallback = [pair for pair in clauses if pair[1].check == "values"] or clauses
        return next((pair for pair in clauses if pair[1].check == kind), fallback[0])

    def _check_control(self) -> ClauseStatus | None:
        """If the trivial case cannot run, says why the other clauses cannot."""
        if not self._checks:
            return None
        control = run_control(self.evaluator, self.plan.control)
        if control.wrong_dtype:
            self.state.dtype_clause = self._clause_for("output")[0]
        self.cell.broken = control.is_broken and self.log.policy.can_gate
        if control.gap:
            self.log.add_gap(None, None, control.gap)
            return ClauseStatus(status="incomplete", reason=control.gap.message)
        if control.fault is None:
            if control.obstacle is None:
                flushes = self.evaluator.worker.flushes_subnormals(self.cell.dtype, self.cell.mode)
                self.cell.flushes_subnormals = flushes
            return control.obstacle
        kind, judgement = control.fault
        name, clause = self._clause_for(kind)
        inputs = inputs_digest([judgement.call])
        self.log.record(Place(name, CONTROL_REGION), clause, [judgement], inputs)
        self.account.enter(name, CONTROL_REGION, [judgement])
        if self.log.failed:
            return ClauseStatus(status="not-run", reason=f"the control case failed '{name}'")
        return ClauseStatus(status="unsupported", reason=self.account.status_of(name).reason)
