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
from .evaluator import Evaluator
from .parts import joined_cells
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

    spec: Spec
    parts: list[tuple[Oracle, list[Plan]]]


def prepare(runner: Runner, spec: Spec, selection: Selection, corpus: list[Entry]) -> Workload:
    return Workload(spec, [_prepared(runner, part, selection, corpus) for part in spec.all_parts])


def _prepared(
    runner: Runner, spec: Spec, selection: Selection, corpus: list[Entry]
) -> tuple[Oracle, list[Plan]]:
    plans, oracle = selection.plans(spec, corpus), runner.oracle(spec)
    oracle.prepare(
        case.call
        for plan in plans
        for name, clause in plan.clauses.items()
        if clause.check == "values"
        for cases in plan.cases(name, graph=False).values()
        for case in cases
    )
    return oracle, plans


def check_share(
    runner: Runner,
    workload: Workload,
    worker: Worker,
    selection: Selection,
    known: Callable[[Variant], Known],
    *,
    with_imports: bool = False,
) -> Share:
    share, last = Share(op=workload.spec.op, impl=worker.impl.name), workload.spec.all_parts[-1]
    if with_imports:  # a file's digest is taken when it is first listed: before it can be edited
        _imports(runner, worker, workload.spec.all_parts[0], [])
    parts = []
    for oracle, plans in workload.parts:
        if plans and not share.signature:
            eager = Evaluator(oracle, worker, worker.impl.backend.modes[0], selection.strict)
            share.signature = shown_signature(eager, plans[0].control)
        own = [one for plan in plans for one in _run(oracle, plan, worker, selection, known)]
        parts.append(([one.log for one in own], {plan.dtype: plan.control for plan in plans}, own))
        diagnose(*parts[-1][:2])  # before the illegal calls, which may damage the process
    checks = [one for *_, own in parts for one in own]
    if with_imports:
        share.imports = _imports(runner, worker, last, checks)
    for cell_check in checks:
        cell_check.finish(selection.required)
    for logs, controls, _ in parts:
        name_what_is_illegal(logs, controls)
    share.cells = joined_cells(one.cell for one in checks)
    for cell_check in checks:
        share.findings += cell_check.log.findings
        share.differences += cell_check.log.differences.values()
        del cell_check.evaluator.eager  # a cycle would keep every case alive until a collection
    if any(one.state.accepted_illegal_call or one.state.plan.is_risky for one in checks):
        worker.stop()
    return share


def _run(
    oracle: Oracle,
    plan: Plan,
    worker: Worker,
    selection: Selection,
    known: Callable[[Variant], Known],
) -> list[CellCheck]:
    """One dtype, in each mode."""
    impl, checks = worker.impl, []
    eager = Evaluator(oracle, worker, impl.backend.modes[0], selection.strict)
    for mode in selection.modes_of(impl):
        if impl.is_graph(mode) and not oracle.spec.graphs:
            continue
        evaluator = (
            eager if mode == eager.mode else Evaluator(oracle, worker, mode, selection.strict)
        )
        evaluator.eager = eager
        variant = Variant(plan.dtype, mode)
        checks.append(CellCheck(evaluator, plan, selection.policy(impl), known(variant)))
        checks[-1].run()
        evaluator.caller.forget_outputs()
    eager.caller.forget_outputs()
    return checks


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
