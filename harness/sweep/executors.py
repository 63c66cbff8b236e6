"""Where shards run: on threads of this process, or on a Dask cluster. Each thread has a core."""

import contextlib
import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor

import psutil

from ..errors import OpgateError
from .core import close_cores

_CONNECT_SECONDS = 10


def usable_cores() -> int:
    process = psutil.Process()
    if hasattr(process, "cpu_affinity"):
        return len(process.cpu_affinity() or [0])
    return psutil.cpu_count() or 1


@contextlib.contextmanager
def on_threads(run: str, jobs: int) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many tasks it runs at once."""
    threads = ThreadPoolExecutor(jobs)
    try:
        yield threads, jobs
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        close_cores(run)


@contextlib.contextmanager
def on_cluster(run: str, address: str) -> Iterator[tuple[Executor, int]]:
    try:
        import distributed
    except ImportError:
        raise OpgateError(
            "--scheduler needs the extra 'cluster': pip install \".[cluster]\""
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OpgateError(f"--scheduler {address}: cannot connect: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise OpgateError(f"--scheduler {address}: it has no workers") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (distributed.KilledWorker, CancelledError) as error:
            raise OpgateError(
                f"--scheduler {address}: {type(error).__name__}: {error}; run again to resume"
            ) from None
        finally:
            with contextlib.suppress(OSError, RuntimeError):
                client.run(close_cores, run, on_error="ignore")
