"""The connection to a Dask cluster."""

import contextlib
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor

from ..errors import OpgateError

_CONNECT_SECONDS = 10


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
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (distributed.KilledWorker, CancelledError) as error:
            raise OpgateError(
                f"--scheduler {address}: {type(error).__name__}: {error}; run again to resume"
            ) from None
        finally:
            with contextlib.suppress(OSError, RuntimeError):
                client.run(clean_up, on_error="ignore")
