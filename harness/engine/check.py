"""The main job: every chosen operator on every chosen implementation."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field

from ..cases.plan import Plan
from ..errors import OpgateError
from ..impls.process import Worker
from ..oracle.oracle import Oracle
from ..oracle.source import locate_oracle
from ..results.model import SEVERITY, Cell, Difference, Finding, Results
from ..spec.model import Spec
from .cell import CellCheck
from .environment import describe_environment, describe_operator
from .runner import Runner
from .selection import Selection, start_workers
from .signature import shown_signature

Progress = Callable[[str, int, int], None]
"""Told what has just been done, how many steps are done, and how many there are."""


@dataclass
class _Share:
    """What one implementation adds to the results for one operator."""

    signature: str | None = None
    cells: list[Cell] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)


def check(specs: Sequence[Spec], selection: Selection, progress: Progress | None = None) -> Results:
    with selection.runner() as runner:
        return check_with(runner, specs, selection, progress)


def check_with(
    runner: Runner, specs: Sequence[Spec], selection: Selection, progress: Progress | None = None
) -> Results:
    """As `check`, on a runner whose workers stay alive for the caller's next run."""
    for spec in specs:
        locate_oracle(spec, selection.oracles)
    for dtype in selection.dtypes:
        if not any(dtype in spec.dtypes_on(selection.device) for spec in specs):
            names = ", ".join(spec.op for spec in specs[:5])
            raise OpgateError(f"{dtype} is not a dtype of {names} on {selection.device}")
    workers, unavailable = start_workers(runner, selection)
    results = Results(
        environment=describe_environment(
            workers, unavailable, selection.device, selection.seed, selection.strict
        ),
        operators={},
        cells=[],
        findings=[],
    )
    # One thread drives each worker, and one more prepares the next operator's truth meanwhile.
    threads = ThreadPoolExecutor(len(workers) + 1)
    try:
        upcoming = threads.submit(_prepare, runner, specs[0], selection)
        for position, spec in enumerate(specs):
            oracle, plans = upcoming.result()
            if position + 1 < len(specs):
                upcoming = threads.submit(_prepare, runner, specs[position + 1], selection)
            shares = {
                threads.submit(
                    _check_one, runner, oracle, plans, worker, selection
                ): worker.impl.name
                for worker in workers
            }
            for done, share in enumerate(as_completed(shares), position * len(workers) + 1):
                share.result()
                if progress:
                    progress(f"{spec.op} on {shares[share]}", done, len(specs) * len(workers))
            _gather(results, spec, {name: share.result() for share, name in shares.items()})
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    results.findings.sort(key=lambda finding: (not finding.gating, SEVERITY.index(finding.kind)))
    return results


def _prepare(runner: Runner, spec: Spec, selection: Selection) -> tuple[Oracle, list[Plan]]:
    plans = [
        Plan(spec, dtype, selection.seed)
        for dtype in spec.dtypes_on(selection.device)
        if dtype in (selection.dtypes or [dtype])
    ]
    oracle = runner.oracle(spec)
    oracle.prepare(
        case.call
        for plan in plans
        for name, clause in plan.clauses.items()
        if clause.check == "values"
        for cases in plan.cases(name, graph=False).values()
        for case in cases
    )
    return oracle, plans


def _check_one(
    runner: Runner, oracle: Oracle, plans: list[Plan], worker: Worker, selection: Selection
) -> _Share:
    share, impl = _Share(), worker.impl
    for plan in plans:
        eager = runner.evaluator(oracle, impl)
        share.signature = share.signature or shown_signature(eager, plan.control)
        for mode in impl.modes_among(tuple(selection.modes)):
            evaluator = eager if mode == eager.mode else runner.evaluator(oracle, impl, mode)
            evaluator.eager = eager
            cell_check = CellCheck(evaluator, plan, named=bool(selection.impls))
            cell_check.run()
            share.cells.append(cell_check.cell)
            share.findings += cell_check.log.findings
            share.differences += cell_check.log.differences.values()
            del evaluator.eager  # a cycle would keep every output alive until the next collection
    return share


def _gather(results: Results, spec: Spec, shares: dict[str, _Share]) -> None:
    signatures = {name: share.signature for name, share in shares.items() if share.signature}
    results.operators[spec.op] = describe_operator(spec, signatures)
    for share in shares.values():
        results.cells += share.cells
        findings: dict[str, Finding] = {}
        for finding in share.findings:
            findings.setdefault(finding.id, finding)
        results.findings += findings.values()
        differences: dict[str, Difference] = {}
        for difference in share.differences:
            first = differences.setdefault(difference.clause, difference)
            first.dtypes = list(dict.fromkeys(first.dtypes + difference.dtypes))
        results.differences += differences.values()
