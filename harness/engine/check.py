"""The main job: every chosen operator on every chosen implementation."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field

from ..baseline.model import Baseline, Known, Variant, known_of
from ..cases.corpus import Entry, read_corpus
from ..cases.plan import Plan
from ..errors import OpgateError, unknown_name
from ..faults.grouping import faults_among
from ..faults.relations import relate
from ..impls.process import Worker
from ..oracle.oracle import Oracle
from ..oracle.source import locate_oracle
from ..results.model import SEVERITY, Cell, Difference, Finding, Results
from ..spec.model import Spec
from .cell import CellCheck
from .diagnosis.diagnose import diagnose, name_what_is_illegal
from .environment import describe_environment, describe_operator
from .runner import Runner
from .selection import Selection, start_workers
from .signature import shown_signature

Progress = Callable[[str, int, int], None]
"""Told what has just been done, how many steps are done, and how many there are."""

_LONG_COMPILATION, _ANNOUNCING_PAUSE = 2, 15  # seconds


@dataclass
class _Share:
    """What one implementation adds to the results for one operator."""

    signature: str | None = None
    cells: list[Cell] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)


def check(
    specs: Sequence[Spec],
    selection: Selection,
    progress: Progress | None = None,
    baseline: Baseline | None = None,
    keep: Callable[[Results], None] | None = None,
) -> Results:
    """`baseline` lets new failures be told from known ones while their witnesses are chosen.
    `keep` is given what there is so far, after each operator but the last."""
    with selection.runner() as runner:
        return check_with(runner, specs, selection, progress, baseline, keep)


def check_with(
    runner: Runner,
    specs: Sequence[Spec],
    selection: Selection,
    progress: Progress | None = None,
    baseline: Baseline | None = None,
    keep: Callable[[Results], None] | None = None,
) -> Results:
    """As `check`, on a runner whose workers stay alive for the caller's next run."""
    _require_sense(specs, selection)
    corpus = {s.op: read_corpus(selection.corpus, s) if selection.corpus else [] for s in specs}
    # One thread drives each worker, and one more prepares the next operator's truth meanwhile.
    threads = ThreadPoolExecutor(len(selection.implementations()) + 1)
    try:
        upcoming = threads.submit(_prepare, runner, specs[0], selection, corpus[specs[0].op])
        workers, unavailable = start_workers(runner, selection)
        environment = describe_environment(workers, unavailable, selection)
        results = Results(environment=environment, operators={}, cells=[], findings=[])
        for position, spec in enumerate(specs):
            oracle, plans = upcoming.result()
            for following in specs[position + 1 : position + 2]:
                upcoming = threads.submit(
                    _prepare, runner, following, selection, corpus[following.op]
                )
            shares = {}
            for worker in workers:
                if progress:
                    worker.on_compiling = _announcer(
                        progress, spec, worker, position * len(workers), len(specs) * len(workers)
                    )
                known = known_of(baseline or {}, environment, spec, worker.impl.name)
                share = threads.submit(_check_one, runner, oracle, plans, worker, selection, known)
                shares[share] = worker.impl.name
            for done, share in enumerate(as_completed(shares), position * len(workers) + 1):
                share.result()
                if progress:
                    progress(f"{spec.op} on {shares[share]}", done, len(specs) * len(workers))
            _gather(results, spec, {name: share.result() for share, name in shares.items()})
            results.findings.sort(key=lambda one: (not one.gating, SEVERITY.index(one.kind)))
            relate(results)
            results.unfinished = [later.op for later in specs[position + 1 :]]
            if keep and results.unfinished:
                keep(results)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    return results


def _announcer(
    progress: Progress, spec: Spec, worker: Worker, done: int, total: int
) -> Callable[[float], None]:
    last = -math.inf

    def announce(seconds: float) -> None:
        nonlocal last
        if seconds >= _LONG_COMPILATION and time.monotonic() - last >= _ANNOUNCING_PAUSE:
            last = time.monotonic()
            progress(f"compiling {spec.op} on {worker.impl.name} ({seconds:.0f} s)", done, total)

    return announce


def _require_sense(specs: Sequence[Spec], selection: Selection) -> None:
    names = ", ".join(spec.op for spec in specs[:5])
    for spec in specs:
        locate_oracle(spec, selection.oracles)
    for dtype in selection.dtypes:
        if not any(dtype in spec.dtypes_on(selection.device) for spec in specs):
            raise OpgateError(f"{dtype} is not a dtype of {names} on {selection.device}")
    require_clauses(specs, selection)


def require_clauses(specs: Sequence[Spec], selection: Selection) -> None:
    """A clause that is required must have a chance to run."""
    for name in selection.required:
        owners = [spec for spec in specs if name in spec.clauses]
        if not owners:
            clauses = {clause for spec in specs for clause in spec.clauses}
            raise OpgateError(f"--require: {unknown_name('clause', name, clauses)}")
        if not any(name in plan.clauses for spec in owners for plan in _plans(spec, selection, [])):
            raise OpgateError(f"--require: '{name}' applies in none of these dtypes")


def _plans(spec: Spec, selection: Selection, corpus: list[Entry]) -> list[Plan]:
    return [
        Plan(spec, dtype, selection.seed, selection.effort, corpus)
        for dtype in spec.dtypes_on(selection.device)
        if dtype in (selection.dtypes or [dtype])
    ]


def _prepare(
    runner: Runner, spec: Spec, selection: Selection, corpus: list[Entry]
) -> tuple[Oracle, list[Plan]]:
    plans, oracle = _plans(spec, selection, corpus), runner.oracle(spec)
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
    runner: Runner,
    oracle: Oracle,
    plans: list[Plan],
    worker: Worker,
    selection: Selection,
    known: Callable[[Variant], Known],
) -> _Share:
    share, impl, checks = _Share(), worker.impl, []
    for plan in plans:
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
    logs, controls = [one.log for one in checks], {plan.dtype: plan.control for plan in plans}
    diagnose(logs, controls)  # before the illegal calls, which may damage the process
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


def _gather(results: Results, spec: Spec, shares: dict[str, _Share]) -> None:
    signatures = {name: share.signature for name, share in shares.items() if share.signature}
    results.operators[spec.op] = describe_operator(spec, signatures)
    for share in shares.values():
        results.cells += share.cells
        findings: dict[str, Finding] = {}
        for finding in share.findings:
            findings.setdefault(finding.id, finding)
        results.findings += findings.values()
        results.faults += faults_among(list(findings.values()), results)
        differences: dict[str, Difference] = {}
        for difference in share.differences:
            first = differences.setdefault(difference.clause, difference)
            first.dtypes = list(dict.fromkeys(first.dtypes + difference.dtypes))
        results.differences += differences.values()
