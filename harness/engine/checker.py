"""Checks one operator on every implementation. That is the unit of work of any run."""

import gc
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from ..baseline.model import known_of
from ..errors import OpgateError
from ..impls.process import Worker
from ..ipc.allocator import release_freed_memory
from ..results.model import Environment, Results
from .environment import describe_environment
from .fingerprints import installation
from .heartbeat import Heartbeat
from .orders import Checked, Order
from .runner import Runner
from .selection import Selection, start_workers
from .share import ShareCheck, Workload, lost_share, prepare


class Checker:
    """Takes one order at a time. Its workers outlive each."""

    def __init__(
        self, runner: Runner, selection: Selection, say: Callable[[str], None] = lambda what: None
    ) -> None:
        self._runner, self._selection, self._say = runner, selection, say

    def start(self) -> Environment:
        self._workers, unavailable = start_workers(self._runner, self._selection)
        self._environment = describe_environment(self._workers, unavailable, self._selection)
        return self._environment

    def installations(self) -> dict[str, str]:
        """A fingerprint of each implementation's framework."""
        return {worker.impl.name: installation(worker.impl) for worker in self._workers}

    def check(self, order: Order) -> Checked:
        """Raises OpgateError for bad input. A bug of ours only makes the results incomplete."""
        spec, before = order.spec, self._seconds_in_calls()
        with Heartbeat(spec.op, self._runner, self._selection, self._say) as heartbeat:
            try:
                workload = prepare(self._runner, spec, self._selection, order.corpus)
            except OpgateError:
                raise
            except Exception:
                return lost(order, self._selection, self._environment, traceback.format_exc())

            def check_on(worker: Worker) -> tuple[str, Results]:
                with heartbeat.during(worker):
                    return worker.impl.name, self._check_on(worker, order, workload)

            threads = ThreadPoolExecutor(self._runner.cores)
            try:
                results = dict(threads.map(check_on, self._workers))
            finally:
                threads.shutdown(wait=False, cancel_futures=True)
        workload.clear()
        gc.collect()  # the checks of a cell refer to one another, and to all its cases
        release_freed_memory()
        imports, seconds = self._runner.oracle_files(), self._seconds_in_calls() - before
        return Checked(op=spec.op, results=results, imports=imports, seconds_in_calls=seconds)

    def close(self) -> None:
        self._runner.close()

    def _seconds_in_calls(self) -> float:
        return sum(worker.seconds_in_calls for worker in self._workers)

    def _check_on(self, worker: Worker, order: Order, workload: Workload) -> Results:
        spec, selection, environment = order.spec, self._selection, self._environment
        try:
            known = known_of(order.baseline, environment, spec, worker.impl.name)
            return (
                ShareCheck(workload, worker, selection, known).run().as_results(spec, environment)
            )
        except OpgateError:
            raise
        except Exception:
            worker.stop()
            share = lost_share(spec, worker.impl, selection, traceback.format_exc())
            return share.as_results(spec, environment)


def lost(order: Order, selection: Selection, environment: Environment, cause: str) -> Checked:
    """An operator that is incomplete on every implementation."""
    spec = order.spec
    results = {
        impl.name: lost_share(spec, impl, selection, cause).as_results(spec, environment)
        for impl in selection.implementations()
        if impl.name in environment.implementations
    }
    return Checked(op=spec.op, results=results)
