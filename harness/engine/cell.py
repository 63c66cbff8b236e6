"""Checks one cell: every clause of an operator, for one implementation, dtype and mode."""

from dataclasses import replace

from ..cases.plan import Case, Plan
from ..impls.outcome import Outcome
from ..judge.behaviour import judge_inputs_unchanged
from ..judge.judgement import Judgement
from ..results.model import Cell, ClauseStatus
from ..spec.model import CONTROL_REGION, Check, Clause
from .control import run_control
from .evaluator import Evaluator
from .finding_log import FindingLog
from .measuring import CellStatistics
from .signature import check_signature

# Each costs a restart, and an implementation that keeps dying has been judged.
MOST_FATAL = 4


class CellCheck:
    def __init__(self, evaluator: Evaluator, plan: Plan, named: bool) -> None:
        self.evaluator, self.plan, self.spec = evaluator, plan, evaluator.spec
        self.log = FindingLog(evaluator, plan.dtype, named)
        self.cell = Cell(
            op=self.spec.op,
            impl=evaluator.impl.name,
            device=evaluator.worker.device,
            dtype=plan.dtype,
            mode=evaluator.mode,
            status="not-run",
        )
        self._clauses = {name: c for name, c in plan.clauses.items() if self._in_this_mode(name, c)}
        self._fatal_regions: set[str] = set()
        self._wrong_dtype_everywhere = False
        self._meter = CellStatistics(evaluator.oracle, self.cell)

    def run(self) -> None:
        """Fills in `cell` and `log`."""
        cell = self.cell
        obstacle = self._check_control()
        # Last come the clauses that look back over all the calls made.
        for name, clause in sorted(self._clauses.items(), key=lambda c: c[1].check == "unchanged"):
            if name not in cell.clauses:
                is_blocked = obstacle and (clause.check != "signature" or not self.log.findings)
                cell.clauses[name] = (
                    obstacle if obstacle and is_blocked else self._check(name, clause)
                )
        cell.clauses = {
            name: cell.clauses[name] for name in self.plan.clauses if name in cell.clauses
        }
        if self.log.failed:
            cell.status = "fail"
        elif obstacle:
            cell.status, cell.reason = obstacle.status, obstacle.reason
        elif cell.points:
            cell.status = "pass"
        elif not any(map(self._binds, self.spec.clauses.values())):
            cell.status, cell.reason = "unsupported", "none of the clauses binds a competitor"
        else:
            cell.reason = "no value could be judged"

    def _in_this_mode(self, name: str, clause: Clause) -> bool:
        if clause.check == "graph":
            return self.evaluator.is_graph
        if not self._binds(clause) and clause.check not in ("dtypes", "output"):
            # A difference is the same in every cell, so it is looked for in one.
            first = next(
                d for d in self.spec.dtypes_on(self.cell.device) if d in (clause.dtypes or [d])
            )
            if self.evaluator.is_graph or self.plan.dtype != first:
                return False
        return bool(self._cases(name, clause))

    def _binds(self, clause: Clause) -> bool:
        return clause.source == "math" or not self.evaluator.impl.is_competitor

    def _cases(self, name: str, clause: Clause) -> dict[str, list[Case]]:
        cases = self.plan.cases(name, graph=self.evaluator.is_graph)
        is_costly = self.evaluator.compiles and (
            clause.check == "gradient" or not self._binds(clause)
        )
        return (is_costly and cases and self.plan.cases(name, graph=True)) or cases

    def _clause_for(self, check: Check) -> tuple[str, Clause]:
        clauses = list(self._clauses.items())
        fallback = [pair for pair in clauses if pair[1].check == "values"] or clauses
        return next((pair for pair in clauses if pair[1].check == check), fallback[0])

    def _check_control(self) -> ClauseStatus | None:
        """If the trivial case cannot run, says why the other clauses cannot."""
        control = run_control(self.evaluator, self.plan.control)
        self._wrong_dtype_everywhere = control.wrong_dtype
        self.cell.broken = control.is_broken and self.log.can_gate
        if control.fault is None:
            if control.obstacle is None:
                flushes = self.evaluator.worker.flushes_subnormals(self.cell.dtype, self.cell.mode)
                self.cell.flushes_subnormals = flushes
            return control.obstacle
        check, judgement = control.fault
        name, clause = self._clause_for(check)
        self.log.record(name, clause, CONTROL_REGION, [judgement])
        self.cell.clauses[name] = self.log.status(name, [judgement])
        if self.log.failed:
            return ClauseStatus(status="not-run", reason=f"the control case failed '{name}'")
        return ClauseStatus(status="unsupported", reason=self.cell.clauses[name].reason)

    def _check(self, name: str, clause: Clause) -> ClauseStatus:
        if clause.check in ("dtypes", "graph"):
            return ClauseStatus(status="pass")  # they are the control case
        if clause.check == "signature":
            return check_signature(self.evaluator, self.plan.control, self.cell, name, self.log)
        if clause.check == "unchanged":
            made = list(self.evaluator.history.values())
            judgements = [judge_inputs_unchanged(*pair) for pair in made if pair[1].status == "ok"]
            self.log.record(name, clause, "any", judgements)
            return self.log.status(name, judgements)
        judgements = []
        for region, cases in self._cases(name, clause).items():
            judged = self._check_region(name, clause, region, cases)
            judgements += judged
            if region == CONTROL_REGION and all(one.outcome.status == "raised" for one in judged):
                break  # it lacks this altogether: one fault, not one in each region
            if name in self.log.differences and not self._binds(clause):
                break
        return self.log.status(name, judgements)

    def _check_region(
        self, name: str, clause: Clause, region: str, cases: list[Case]
    ) -> list[Judgement]:
        if reason := self._why_not(clause, region, cases):
            skipped = Outcome("not-run", reason)
            return [Judgement(case.call, skipped, skipped=skipped) for case in cases]
        judgements = [
            self._own_failures(clause, one) for one in self.evaluator.evaluate(cases, clause)
        ]
        if judgements[-1].outcome.is_fatal:
            self._fatal_regions.add(
                f"{name}/{region}" if clause.calls or cases[0].original else region
            )
        lacks_gradient = (
            clause.check == "gradient"
            and self.evaluator.impl.is_competitor
            and region == CONTROL_REGION
            and all(one.outcome.status == "raised" for one in judgements)
        )
        binding_clause = clause.model_copy(update={"source": "rfc"}) if lacks_gradient else clause
        self.log.record(name, binding_clause, region, judgements)
        # A variation repeats a region's inputs, and would count their errors twice.
        is_repeat = cases[0].original is not None and clause.via != "alone"
        if clause.check in ("values", "gradient") and not is_repeat:
            self._meter.measure(name, clause, region, judgements)
        return judgements

    def _why_not(self, clause: Clause, region: str, cases: list[Case]) -> str | None:
        if region in self._fatal_regions:
            return f"it crashes or hangs in region '{region}'"
        if len(self._fatal_regions) >= MOST_FATAL:
            return f"it has crashed or hung {MOST_FATAL} times"
        if self.evaluator.is_graph and not clause.calls:
            eager = self.evaluator.eager
            if any(eager.too_slow_point(case.call) for case in cases):
                return f"it crashes or hangs in region '{region}' in {eager.mode} mode"
        return None

    def _own_failures(self, clause: Clause, judgement: Judgement) -> Judgement:
        """A fault belongs to one clause: a wrong dtype everywhere, to the one on outputs."""
        if clause.check == "output":
            kept = [failure for failure in judgement.failures if failure.kind in ("dtype", "shape")]
        else:
            everywhere = (
                self._wrong_dtype_everywhere and self._clause_for("output")[1] is not clause
            )
            kept = [f for f in judgement.failures if not (f.kind == "dtype" and everywhere)]
        return replace(judgement, failures=kept)
