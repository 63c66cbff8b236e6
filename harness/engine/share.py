"""One operator on one implementation: the unit that is scheduled, kept and resumed."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from ..baseline.model import Known, Variant
from ..cases.corpus import Entry
from ..cases.plan import Plan
from ..faults.grouping import faults_among
from ..impls.process import Worker
from ..oracle.oracle import Oracle
from ..results.model import Cell, Difference, Environment, Finding, Results
from ..spec.model import Spec
from .cell import CellCheck
from .diagnosis.diagnose import diagnose, name_what_is_illegal
from .environment import describe_operator
from .runner import Runner
from .selection import Selection
from .signature import shown_signature


class Share(BaseModel):
    op: str
    impl: str
    signature: str | None = None
    cells: list[Cell] = []
    findings: list[Finding] = []
    differences: list[Difference] = []
    imports: dict[str, str] | None = None
    """The digest of each file that a contribution or an oracle brought in, if all are known."""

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
            operators={self.op: describe_operator(spec, signatures)},
            cells=self.cells,
            findings=list(findings.values()),
            differences=list(differences.values()),
        )
        results.faults = faults_among(results.findings, results)
        return results


@dataclass(frozen=True)
class Workload:
    """An operator's cases and truths, which all implementations use."""

    oracle: Oracle
    plans: list[Plan]


def prepare(runner: Runner, spec: Spec, selection: Selection, corpus: list[Entry]) -> Workload:
    plans, oracle = selection.plans(spec, corpus), runner.oracle(spec)
    oracle.prepare(
        case.call
        for plan in plans
        for name, clause in plan.clauses.items()
        if clause.check == "values"
        for cases in plan.cases(name, graph=False).values()
        for case in cases
    )
    return Workload(oracle, plans)


def check_share(
    runner: Runner,
    workload: Workload,
    worker: Worker,
    selection: Selection,
    known: Callable[[Variant], Known],
    *,
    with_imports: bool = False,
) -> Share:
    oracle, impl, checks = workload.oracle, worker.impl, []
    share = Share(op=oracle.spec.op, impl=impl.name)
    if with_imports:  # a file's digest is taken when it is first listed: before it can be edited
        _imports(runner, worker, oracle.spec, [])
    for plan in workload.plans:
        eager = runner.evaluator(oracle, impl)
        share.signature = share.signature or shown_signature(eager, plan.control)
        for mode in selection.modes_of(impl):
            evaluator = eager if mode == eager.mode else runner.evaluator(oracle, impl, mode)
            evaluator.eager = eager
            variant = Variant(plan.dtype, mode)
            checks.append(CellCheck(evaluator, plan, selection.policy(impl), known(variant)))
            checks[-1].run()
            evaluator.caller.forget_outputs()
        eager.caller.forget_outputs()
    logs = [one.log for one in checks]
    controls = {plan.dtype: plan.control for plan in workload.plans}
    diagnose(logs, controls)  # before the illegal calls, which may damage the process
    if with_imports:
        share.imports = _imports(runner, worker, oracle.spec, checks)
    for cell_check in checks:
        cell_check.finish(selection.required)
    name_what_is_illegal(logs, controls)
    for cell_check in checks:
        share.cells.append(cell_check.cell)
        share.findings += cell_check.log.findings
        share.differences += cell_check.log.differences.values()
        del cell_check.evaluator.eager  # a cycle would keep every case alive until a collection
    if any(cell_check.state.accepted_illegal_call for cell_check in checks):
        worker.stop()
    return share


def _imports(
    runner: Runner, worker: Worker, spec: Spec, checks: list[CellCheck]
) -> dict[str, str] | None:
    if worker.impl.kind in ("framework", "reference"):
        return runner.oracle_files()
    # A compiler reads files that no import shows, and a process that died took its list along.
    has_died = any(f.kind in ("crash", "hang") for one in checks for f in one.log.findings)
    if worker.impl.kind == "kernel" or worker.compiles_inside or has_died or worker.load(spec):
        return None
    files = worker.imported_files()
    return runner.oracle_files() | files if files else None
