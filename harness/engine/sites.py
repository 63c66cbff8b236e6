"""Where the operators of a run are checked: in this process, in several, or on a Dask cluster."""

import contextlib
import functools
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from dataclasses import dataclass

import psutil

from ..errors import OpgateError
from ..imports import file_digest
from ..ipc.usage import usable_cores
from ..results.model import Environment
from .checker import Checker
from .checker_process import CheckerProcess
from .cluster import connected
from .fingerprints import digest_of, own_code
from .orders import Checked, Order
from .selection import Selection

_BYTES_FOR_A_CHECKER, _BYTES_FOR_A_WORKER = 1 << 30, 500 << 20


class Site:
    """This process, with a checker whose runner the caller owns."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker

    def start(self) -> Environment:
        return self._checker.start()

    def installations(self) -> dict[str, str]:
        return self._checker.installations()

    def run(self, orders: Sequence[Order]) -> Iterator[Checked]:
        """In the order in which they end."""
        return map(self._checker.check, orders)


class _Pool(Site):
    """An executor, each of whose threads has a checker of its own."""

    def __init__(self, executor: Executor, run: "_Run") -> None:
        self._executor, self._run = executor, run

    def start(self) -> Environment:
        environment, self._identity = self._executor.submit(self._run.start).result()
        return environment

    def installations(self) -> dict[str, str]:
        return self._executor.submit(self._run.installations).result()

    def run(self, orders: Sequence[Order]) -> Iterator[Checked]:
        """Bad input ends the run, but does not cost the operators before it."""
        tasks = [self._executor.submit(self._run.check, self._identity, one) for one in orders]
        left: set[Future[Checked]] = set(tasks)
        for task in as_completed(tasks):
            left.remove(task)
            if not task.cancelled() and task.exception():
                earlier = left.intersection(tasks[: tasks.index(task)])
                for later in left - earlier:
                    later.cancel()
                yield from (one.result() for one in as_completed(earlier))
            yield task.result()


@contextlib.contextmanager
def open_site(
    selection: Selection, operators: int, scheduler: str | None, say: Callable[[str], None]
) -> Iterator[Site]:
    run = _Run(uuid.uuid4().hex, selection, own_code() if scheduler else None)
    if scheduler:
        with connected(scheduler, run.close) as (executor, _):
            yield _Pool(executor, run)
    elif operators == 1:
        with selection.runner() as runner:
            yield Site(Checker(runner, selection, say))
    else:
        count = min(operators, _most_checkers(selection))
        run.cores, _listeners[run.id] = usable_cores() // count, say
        threads = ThreadPoolExecutor(count)
        try:
            yield _Pool(threads, run)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            run.close()


def _most_checkers(selection: Selection) -> int:
    if selection.device != "cpu":  # they would share the device's memory
        return 1
    each = _BYTES_FOR_A_CHECKER + _BYTES_FOR_A_WORKER * len(selection.implementations())
    return max(1, min(usable_cores(), psutil.virtual_memory().available // each))


# The rest runs on the executor's threads, which may be on another machine.
_checkers: dict[tuple[str, int], tuple[Checker | CheckerProcess, Callable[[], Environment]]] = {}
_listeners: dict[str, Callable[[str], None]] = {}
_closed_runs: set[str] = set()
_registering = threading.Lock()


@dataclass
class _Run:
    id: str
    selection: Selection
    code: str | None
    """On a cluster, whose machines may have another opgate: a digest of ours."""
    cores: int = 1
    """For each checker."""

    def start(self) -> tuple[Environment, str]:
        environment = self._checker()[1]
        impls = environment.implementations
        sources = [file_digest(info.source) for info in impls.values() if info.source]
        return environment, digest_of(impls, sources, environment.system, environment.machine)

    def installations(self) -> dict[str, str]:
        return self._checker()[0].installations()

    def check(self, identity: str, order: Order) -> Checked:
        if self.start()[1] != identity:
            raise OpgateError("the workers differ in their platform or an implementation")
        return self._checker()[0].check(order)

    def close(self) -> None:
        with _registering:
            _closed_runs.add(self.id)
            _listeners.pop(self.id, None)
            own = [_checkers.pop(key)[0] for key in list(_checkers) if key[0] == self.id]
        for checker in own:
            checker.close()

    def _checker(self) -> tuple[Checker | CheckerProcess, Environment]:
        """This thread's, which lives until the run ends."""
        if self.code and own_code() != self.code:
            raise OpgateError(
                "the cluster has another opgate, or other libraries, than this machine"
            )
        key = self.id, threading.get_ident()
        with _registering:
            if self.id in _closed_runs:
                raise OpgateError("the run was stopped")
            if key not in _checkers:
                checker = self._new_checker()
                _checkers[key] = checker, functools.cache(checker.start)
            checker, start_once = _checkers[key]
        return checker, start_once()

    def _new_checker(self) -> Checker | CheckerProcess:
        if self.code:  # a cluster's workers are processes already, and it replaces those that die
            return Checker(self.selection.runner(self.cores), self.selection)
        return CheckerProcess(self.selection, self.cores, _listeners[self.id])
