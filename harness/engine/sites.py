"""Where the shares of a check are worked out: in this process, or on a Dask cluster."""

import contextlib
import functools
import math
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from typing import Protocol

from ..baseline.model import Baseline, known_of
from ..cases.corpus import Entry
from ..errors import OpgateError
from ..impls.process import Worker
from ..imports import file_digest
from ..results.model import Environment
from ..spec.model import Spec
from .cluster import connected
from .environment import describe_environment
from .fingerprints import digest_of, installation, own_code
from .lanes import Lanes, usable_cores
from .runner import Runner
from .selection import Selection, start_workers
from .share import Share, Workload, check_share, prepare

_LONG_COMPILATION, _ANNOUNCING_PAUSE = 2, 15  # seconds
_OPERATORS_FOR_A_WORKER = 3  # fewer would not repay its start
_MOST_WORKERS = 3  # of one framework; the main process could not keep more of them busy


@dataclass(frozen=True)
class Order:
    """What is to be done for one operator. It is plain data, for another machine too."""

    spec: Spec
    corpus: list[Entry]
    baseline: Baseline
    impls: Sequence[str] = ()
    with_imports: bool = False


class Site(Protocol):
    def start(self, first: Order) -> Environment:
        """Starts the implementations."""

    def installations(self) -> dict[str, str]:
        """A fingerprint of each implementation's framework."""

    def run(self, orders: Sequence[Order], deliver: Callable[[Share], None]) -> None:
        """`deliver` may be called from several threads."""


@dataclass
class Here:
    runner: Runner
    selection: Selection
    announce: Callable[[str], None] = lambda what: None
    _workers: dict[str, Worker] = field(default_factory=dict)
    _early: dict[str, Future[Workload]] = field(default_factory=dict)

    def start(self, first: Order | None = None) -> Environment:
        if first:  # its truths are computed while the frameworks are imported
            thread = ThreadPoolExecutor(1)
            self._early[first.spec.op] = thread.submit(self._prepare, first)
            thread.shutdown(wait=False)
        workers, unavailable = start_workers(self.runner, self.selection)
        self._workers = {worker.impl.name: worker for worker in workers}
        self.environment = describe_environment(workers, unavailable, self.selection)
        return self.environment

    def installations(self) -> dict[str, str]:
        return {name: installation(worker.impl) for name, worker in self._workers.items()}

    def run(self, orders: Sequence[Order], deliver: Callable[[Share], None]) -> None:
        by_op = {order.spec.op: order for order in orders}
        self._early = {op: early for op, early in self._early.items() if op in by_op}

        def workload_of(op: str) -> Workload:
            return self._early.pop(op).result() if op in self._early else self._prepare(by_op[op])

        workers = {name: self._team(first, len(orders)) for name, first in self._workers.items()}

        def work(impl: str, number: int, workload: Workload) -> None:
            deliver(self._check(by_op[workload.spec.op], workload, workers[impl][number]))

        lanes_of = {op: order.impls for op, order in by_op.items()}
        Lanes(workload_of, work).run(lanes_of, lambda impl: len(workers[impl]))

    def _team(self, first: Worker, operators: int) -> list[Worker]:
        """A worker and its judge take turns, so one framework alone would leave cores idle."""
        is_free = first.impl.kind == "framework" and first.device == "cpu"
        spare_cores, worthwhile = (
            usable_cores() // len(self._workers),
            operators // _OPERATORS_FOR_A_WORKER,
        )
        size = min(spare_cores, worthwhile, _MOST_WORKERS) if is_free else 1
        return [self.runner.worker(first.impl, number) for number in range(max(size, 1))]

    def _prepare(self, order: Order) -> Workload:
        return prepare(self.runner, order.spec, self.selection, order.corpus)

    def _check(self, order: Order, workload: Workload, worker: Worker) -> Share:
        last = -math.inf

        def on_compiling(seconds: float) -> None:
            nonlocal last
            if seconds >= _LONG_COMPILATION and time.monotonic() - last >= _ANNOUNCING_PAUSE:
                last = time.monotonic()
                self.announce(f"compiling {order.spec.op} on {worker.impl.name} ({seconds:.0f} s)")

        worker.on_compiling = on_compiling
        known = known_of(order.baseline, self.environment, order.spec, worker.impl.name)
        return check_share(
            self.runner, workload, worker, self.selection, known, with_imports=order.with_imports
        )


@contextlib.contextmanager
def on_cluster(address: str, selection: Selection) -> Iterator[Site]:
    run = uuid.uuid4().hex
    with connected(address, functools.partial(_close, run)) as (executor, _):
        yield _Cluster(executor, run, selection)


@dataclass
class _Cluster:
    """A task is one operator on all implementations, which share its cases and truths."""

    executor: Executor
    run_id: str
    selection: Selection
    _identity: str = ""

    def start(self, first: Order) -> Environment:
        started = self.executor.submit(_start, self.run_id, self.selection, own_code())
        environment, self._identity = started.result()
        return environment

    def installations(self) -> dict[str, str]:
        return self.executor.submit(_installations, self.run_id, self.selection).result()

    def run(self, orders: Sequence[Order], deliver: Callable[[Share], None]) -> None:
        task = functools.partial(_fulfil, self.run_id, self.selection, self._identity)
        for done in as_completed([self.executor.submit(task, order) for order in orders]):
            for share in done.result():
                deliver(share)


# The rest runs on a cluster's workers. Each thread keeps its processes until the run ends.
_sites: dict[tuple[str, int], Here] = {}
_closed_runs: set[str] = set()
_registering = threading.Lock()


def _site(run: str, selection: Selection) -> Here:
    key = run, threading.get_ident()
    with _registering:
        if run in _closed_runs:
            raise OpgateError("the run was stopped")
        if key not in _sites:
            _sites[key] = Here(selection.runner(), selection)
        site = _sites[key]
    site.start()
    return site


def _identity_of(environment: Environment) -> str:
    impls = environment.implementations
    sources = [file_digest(info.source) for info in impls.values() if info.source]
    return digest_of(own_code(), impls, sources, environment.system, environment.machine)


def _start(run: str, selection: Selection, code: str) -> tuple[Environment, str]:
    if own_code() != code:
        raise OpgateError("the cluster has another opgate, or other libraries, than this machine")
    environment = _site(run, selection).environment
    return environment, _identity_of(environment)


def _installations(run: str, selection: Selection) -> dict[str, str]:
    return _site(run, selection).installations()


def _fulfil(run: str, selection: Selection, identity: str, order: Order) -> list[Share]:
    site = _site(run, selection)
    if _identity_of(site.environment) != identity:
        raise OpgateError("the workers differ in opgate, their platform or an implementation")
    shares: list[Share] = []
    site.run([order], shares.append)
    return shares


def _close(run: str) -> None:
    with _registering:
        _closed_runs.add(run)
        for key in [key for key in _sites if key[0] == run]:
            _sites.pop(key).runner.close()
