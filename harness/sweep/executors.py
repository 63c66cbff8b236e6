"""Where shards run: on threads of this process, or on a Dask cluster. Each thread has a core."""

import contextlib
import functools
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor

from ..engine.cluster import connected
from .core import close_cores


@contextlib.contextmanager
def on_threads(run: str, jobs: int) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many tasks it runs at once."""
    threads = ThreadPoolExecutor(jobs)
    try:
        yield threads, jobs
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        close_cores(run)


def on_cluster(run: str, address: str) -> contextlib.AbstractContextManager[tuple[Executor, int]]:
    return connected(address, functools.partial(close_cores, run))
