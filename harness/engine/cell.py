"""Checks one cell: every clause of an operator, for one implementation, dtype and mode."""

import time
from collections.abc import Collection

from ..baseline.model import Known, Place
from ..cases.plan import Plan
from ..judge.gaps import incomplete
from ..judge.marks import inputs_digest
from ..judge.policy import Policy
from ..judge.values import PLAIN_IS_WRONG
from ..results.model import Cell, ClauseStatus
from ..spec.model import CONTROL_REGION, Clause
from .checks import check_for
from .checks.base import CellState, Check, Stage
from .control import run_control
from .evaluator import Evaluator
from .finding_log import FindingLog
from .measuring import CellStatistics

_TOO_LARGE = "at these --dims it is past the limit on elements; check it at smaller ones"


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
        statistics = CellStatistics(evaluator.oracle, self.cell)
        self.state = CellState(evaluator, plan, self.cell, self.log, statistics)
        checks = (check_for(self.state, name, clause) for name, clause in plan.clauses.items())
        self._checks = sorted((one for one in checks if one.applies()), key=lambda one: one.stage)
        self._obstacle: ClauseStatus | None = None

    def run(self) -> None:
        self._obstacle = self._check_control()
        self._run_checks([check for check in self._checks if check.stage < Stage.RISKY])
        for check in self._checks:
            check.look_back()
        for name in self.log.report_the_unexplained():
            self.cell.clauses[name] = self.log.status(name, [])

    def finish(self, required: Collection[str] = ()) -> None:
        """Leaves `cell` and `log` complete."""
        self._run_checks([check for check in self._checks if check.stage == Stage.RISKY])
        cell = self.cell
        for name, status in cell.clauses.items():
            is_missing = not (status.has_run or status.reason == PLAIN_IS_WRONG)
            if name in required and is_missing and self.log.policy.can_gate:
                why = incomplete("required", f"it is required, but {status.reason}")
                self.log.add_gap(name, None, why)
                cell.clauses[name] = ClauseStatus(status="incomplete", reason=why.message)
        for region in self.spec.too_large if cell.points else ():
            if cell.dtype in self.spec.too_large[region]:
                self.log.add_gap(None, region, incomplete("too-large", _TOO_LARGE))
        cell.clauses = {
            name: cell.clauses[name] for name in self.plan.clauses if name in cell.clauses
        }
        self._conclude()

    def _run_checks(self, checks: list[Check]) -> None:
        for check in checks:
            if check.name not in self.cell.clauses:
                # A signature can be read even though its function fails.
                can_run = check.clause.check == "signature" and self.log.findings
                obstacle = None if can_run else self._obstacle
                start = time.perf_counter()
                self.cell.clauses[check.name] = obstacle or check.run()
                self.cell.timing.seconds[check.name] = time.perf_counter() - start

    def _conclude(self) -> None:
        cell, policy = self.cell, self.log.policy
        is_idle = not (
            self.log.failed or self._obstacle or cell.points or cell.gaps or cell.declined
        )
        if is_idle and not (policy.is_competitor or self.evaluator.is_graph):
            self.log.add_gap(None, None, incomplete("no-point", "no value could be judged"))
        gaps = [
            gap
            for gap in cell.gaps
            if gap.gating
            or not cell.points
            or not policy.pardon(self.spec, gap.clause, cell.dtype, cell.device)
        ]
        if self.log.failed:
            cell.status = "fail"
        elif gaps:
            cell.status, cell.reason = "incomplete", gaps[0].message
        elif self._obstacle:
            cell.status, cell.reason = self._obstacle.status, self._obstacle.reason
        elif cell.points:
            cell.status = "pass"
        elif cell.declined:
            cell.status, cell.reason = "unsupported", next(iter(cell.declined))
        elif not any(policy.binds(clause.source) for clause in self.spec.clauses.values()):
            cell.status, cell.reason = "unsupported", "none of the clauses binds a competitor"
        else:
            cell.reason = "no value could be judged"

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
        self.cell.clauses[name] = self.log.status(name, [judgement])
        if self.log.failed:
            return ClauseStatus(status="not-run", reason=f"the control case failed '{name}'")
        return ClauseStatus(status="unsupported", reason=self.cell.clauses[name].reason)
