"""Keeps the cache within its size, by removing what has gone unused for the longest."""

import contextlib
import os
import shutil
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import OpgateError
from ..files import cache_dir, write_atomically

VARIABLE = "OPGATE_CACHE_MB"
DEFAULT_MB = 2000
_BLOCK = 4096
_LEFT_AFTER_TRIMMING = 0.8
_UNNOTED_SHARE = 0.01
_KERNEL_IN_USE_SECONDS = 3600

_unnoted = 0
_counting = threading.RLock()


class _Entry(NamedTuple):
    last_used: float
    size: int
    path: Path


def limit() -> int:
    """In bytes."""
    written = (os.environ.get(VARIABLE) or str(DEFAULT_MB)).strip()
    if not (written.isascii() and written.isdecimal() and len(written) < 13):
        raise OpgateError(f"{VARIABLE} must be a whole number of megabytes, not '{written}'")
    return int(written) * 1_000_000


def count(size: int) -> None:
    """For each truth that is written."""
    global _unnoted
    with _counting:
        _unnoted += _on_disk(size)
        if _unnoted > limit() * _UNNOTED_SHARE:
            enforce()


def enforce() -> None:
    """Listing all truths takes seconds, so every process adds what it has written to a tally."""
    global _unnoted
    tally = cache_dir() / "truth" / "sizes"
    with _counting, contextlib.suppress(OSError, OpgateError):
        written, _unnoted = _unnoted, 0
        try:
            size = written + sum(map(int, tally.read_bytes().split()))
        except (FileNotFoundError, ValueError):
            size = None
        if size is None or size + sum(kernel.size for kernel in _kernels()) > limit():
            if (left := _trim()) or tally.exists():
                write_atomically(tally, f"{left}\n", durable=False)
        elif written:
            with tally.open("a") as file:
                file.write(f"{written}\n")


def _trim() -> int:
    """Returns the size of the truths that are left."""
    truths, kernels = list(_truths()), list(_kernels())
    size = sum(entry.size for entry in truths + kernels)
    wanted = size if size <= limit() else limit() * _LEFT_AFTER_TRIMMING
    # Another run may be building a recent kernel, or be about to load it.
    idle = [one for one in kernels if one.last_used < time.time() - _KERNEL_IN_USE_SECONDS]
    for entry in sorted(truths + idle):
        if size <= wanted:
            break
        size -= entry.size
        if entry.path.is_dir():
            shutil.rmtree(entry.path, ignore_errors=True)
        else:
            entry.path.unlink(missing_ok=True)
    return size - sum(kernel.size for kernel in kernels if kernel.path.exists())


def _truths() -> Iterator[_Entry]:
    for path in cache_dir().glob("truth/[0-9a-f][0-9a-f]/*"):
        with contextlib.suppress(FileNotFoundError):
            status = path.stat()
            yield _Entry(status.st_mtime, _on_disk(status.st_size), path)


def _kernels() -> Iterator[_Entry]:
    for lock in cache_dir().glob("kernels/*/lock"):
        with contextlib.suppress(FileNotFoundError):
            files = [path.stat() for path in lock.parent.iterdir()]
            last_used = max((max(one.st_atime, one.st_mtime) for one in files), default=0)
            yield _Entry(last_used, sum(_on_disk(one.st_size) for one in files), lock.parent)


def _on_disk(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK
