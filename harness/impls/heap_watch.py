"""Gets worker/heap.cc into a process, which makes a fault in memory show the same in every run."""

import contextlib
import functools
import os
import platform
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from .. import native
from ..errors import OpgateError
from .worker import heap


@functools.cache
def preloading() -> dict[str, str]:
    """The variables for it. There are none without glibc and a compiler, or if the user preloads
    something, which may be another allocator."""
    if platform.libc_ver()[0] != "glibc" or os.environ.get("LD_PRELOAD"):
        return {}
    try:
        flags = ["-fno-builtin", "-fno-exceptions", "-fno-threadsafe-statics"]
        library = str(native.build("cpu", Path(heap.__file__).with_suffix(".cc"), flags))
    except OpgateError:
        return {}
    return {} if re.search("[ :]", library) else {"LD_PRELOAD": library}  # which has no quoting


@contextlib.contextmanager
def watched_heap(again: bool = False) -> Iterator[None]:
    """For a repro script, which it first starts anew with the library.

    With `again`, memory that the call has not written holds other bytes.
    """
    if not heap.preloaded():
        if not (variables := preloading()):
            sys.exit("watching the heap needs glibc, a C++ compiler, and LD_PRELOAD unset")
        os.execve(sys.executable, sys.orig_argv, os.environ | variables)
    with heap.watched(again=again):
        yield
