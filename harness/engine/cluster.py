"""The connection to a Dask cluster."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor

from ..errors import OpgateError

_CONNECT_SECONDS = 10
# Long enough for a worker that has died to be started again.
WITHOUT_WORKERS_SECONDS = 30


@contextlib.contextmanager
def connected(address: str, clean_up: Callable[[], None]) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many tasks it runs at once. Each worker runs `clean_up` at the end."""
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
        executor = client.get_executor(pure=False)
        is_over, is_deserted = threading.Event(), threading.Event()

        def watch() -> None:
            """The scheduler would keep the tasks for a worker that may never come."""
            last_seen = time.monotonic()
            while not is_over.wait(1):
                with contextlib.suppress(OSError, RuntimeError):
                    last_seen = time.monotonic() if client.nthreads() else last_seen
                if time.monotonic() - last_seen > WITHOUT_WORKERS_SECONDS:
                    is_deserted.set()
                    executor.shutdown(wait=False)  # which cancels them
                    return

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield executor, sum(client.nthreads().values())
        except (distributed.KilledWorker, CancelledError, RuntimeError) as error:
            if isinstance(error, RuntimeError) and not is_deserted.is_set():
                raise
            cause = f"{type(error).__name__}: {error}"
            cause = "its last worker has gone" if is_deserted.is_set() else cause
            raise OpgateError(f"--scheduler {address}: {cause}; run again to resume") from None
        finally:
            is_over.set()
            with contextlib.suppress(OSError, RuntimeError):
                client.run(clean_up, on_error="ignore")
