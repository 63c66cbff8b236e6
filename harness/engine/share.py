"""One operator on one implementation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..baseline.model import Known, Variant
from ..cases.corpus import Entry
from ..cases.plan import Plan
from ..faults.grouping import faults_among
from ..impls.implementation import Implementation
from ..impls.process import Worker
from ..oracle.oracle import Oracle
from ..results.model import Cell, Difference, Environment, Finding, Gap, Results
from ..spec.model import Spec
from .cell import CellCheck
from .diagnosis.diagnose import diagnose, name_what_is_illegal
from .environment import describe_operator
from .evaluator import Evaluator
from .inquest import CulpritFound, Inquest
from .parts import joined_cells
from .runner import Runner
from .selection import Selection
from .signature import shown_signature

# Frameworks keep what they have compiled, and a new worker is the only way to get that back.
_MOST_WORKER_BYTES = 900 << 20

Workload = list[tuple[Oracle, list[Plan]]]
"""For each part of an operator, the truths and the cases that all implementations use."""


@dataclass
class Share:
    impl: str
    signature: str | None = None
    cells: list[Cell] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)

    def as_results(self, spec: Spec, environment: Environment) -> Results:
        findings: dict[str, Finding] = {}
        for finding in self.findings:
            findings.setdefault(finding.id, finding)
        differences: dict[str, Difference] = {}
        for difference in self.differences:
            first = differences.setdefault(difference.clause, difference)
            first.dtypes = list(dict.fromkeys(first.dtypes + difference.dtypes))
        signatures = {self.impl: self.signature} if self.signature else {}
        results = Results(
            environment=environment,
            operators={spec.op: describe_operator(spec, signatures)},
            cells=self.cells,
            findings=list(findings.values()),
            differences=list(differences.values()),
        )
        results.faults = faults_among(results.findings, results)
        return results


def prepare(runner: Runner, spec: Spec, selection: Selection, corpus: Sequence[Entry]) -> Workload:
    workload = [(runner.oracle(part), selection.plans(part, corpus)) for part in spec.all_parts]
    for oracle, plans in workload:
        oracle.prepare(
            case.call
            for plan in plans
            for name, clause in plan.clauses.items()
            if clause.check == "values" and not (clause.derived and clause.optional)
            for cases in plan.cases(name, graph=False).values()
            for case in cases
        )
    return workload


def lost_share(spec: Spec, impl: Implementation, selection: Selection, traceback: str) -> Share:
    """For one that a bug of ours has cut short. The last line of `traceback` gives the cause."""
    cause = traceback.strip().rpartition("\n")[2]
    message = f"a bug in opgate, and no verdict on {spec.op}: {cause}"
    cells = [
        Cell(
            op=spec.op,
            impl=impl.name,
            device=selection.device,
            dtype=plan.dtype,
            mode=mode,
            status="incomplete",
            reason=message,
            gaps=[Gap(cause="internal-error", message=message, traceback=traceback)],
        )
        for plan in selection.plans(spec)
        for mode in selection.modes_of(impl)
    ]
    return Share(impl.name, cells=cells)


@dataclass
class ShareCheck:
    workload: Workload
    worker: Worker
    selection: Selection
    known: Callable[[Variant], Known]

    def run(self) -> Share:
        self._inquest = Inquest(self.worker, traces=True)
        while True:
            try:
                return self._attempt()
            except CulpritFound:
                continue

    def _attempt(self) -> Share:
        impl, parts = self.worker.impl, []
        share = Share(impl.name)
        for oracle, plans in self.workload:
            if plans and not share.signature:
                eager = self._evaluator(oracle, impl.backend.modes[0])
                share.signature = shown_signature(eager, plans[0].control)
            own = [one for plan in plans for one in self._run_cells(oracle, plan)]
            controls = {plan.dtype: plan.control for plan in plans}
            parts.append(([one.log for one in own], controls, own))
            diagnose(*parts[-1][:2])  # before the illegal calls, which may damage the process
        checks = [one for *_, own in parts for one in own]
        for cell_check in checks:
            cell_check.finish(self.selection.required)
        for logs, controls, _ in parts:
            name_what_is_illegal(logs, controls)
        share.cells = joined_cells(one.cell for one in checks)
        for cell_check in checks:
            share.findings += cell_check.log.findings
            share.differences += cell_check.log.differences.values()
        if any(one.may_have_done_damage for one in checks) or self._inquest.has_seen_damage:
            self.worker.stop()
        return share

    def _evaluator(self, oracle: Oracle, mode: str) -> Evaluator:
        return Evaluator(oracle, self.worker, mode, self.selection.strict, self._inquest)

    def _run_cells(self, oracle: Oracle, plan: Plan) -> list[CellCheck]:
        """One dtype, in each mode."""
        impl, checks = self.worker.impl, []
        eager = self._evaluator(oracle, impl.backend.modes[0])
        for mode in self.selection.modes_of(impl):
            if impl.is_graph(mode) and not oracle.spec.graphs:
                continue
            evaluator = eager if mode == eager.mode else self._evaluator(oracle, mode)
            evaluator.eager = eager
            known = self.known(Variant(plan.dtype, mode))
            checks.append(CellCheck(evaluator, plan, self.selection.policy(impl), known))
            checks[-1].run()
            evaluator.caller.forget_outputs()
            if self.worker.memory > _MOST_WORKER_BYTES:
                self.worker.stop()
        eager.caller.forget_outputs()
        return checks
