"""Watches the heap during a call, if heap.cc has been preloaded."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import sys
from collections.abc import Iterator
from typing import Any

from ...backends.guards import Overrun

_PAST_THE_END, _BEYOND_THE_ZONE = 1, 4
# The byte around each block, and that in a new one. As floats the first are ordinary numbers, so
# that adding to them shows. A repeated call gets the second pair: if it reads them, it differs.
_BYTES = {False: (0x3B, 0xFF), True: (0xBB, 0x00)}


class HeapOverrun(Overrun):
    def __init__(self, damage: int) -> None:
        place = "past the end" if damage & _PAST_THE_END else "before the start"
        super().__init__(f"overran {place} of a block of memory")
        self.is_contained = not damage & _BEYOND_THE_ZONE
        """Otherwise it may have reached other blocks."""


@functools.cache
def preloaded() -> Any:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "opgate_watch_heap") else None


@contextlib.contextmanager
def watched(*, only_tensors: bool = False, again: bool = False) -> Iterator[None]:
    """Raises HeapOverrun, whatever else the call has raised."""
    if not (library := preloaded()):
        yield
        return
    library.opgate_watch_heap(not only_tensors, *_BYTES[again])
    try:
        yield
    finally:
        if damage := library.opgate_heap_damage():
            raise HeapOverrun(damage)
