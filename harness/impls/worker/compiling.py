"""Tells the main process while something is being compiled, and keeps compilers honest."""

from __future__ import annotations

import functools
import sys
import threading
import time
import traceback
from typing import Any, Callable, TypeVar

from ...backends import Watcher
from ...ipc import wire
from .plugins import load_backend

Result = TypeVar("Result")

_LOOK_SECONDS = 0.25


def announce_compiling(compilers: list[str]) -> int | None:
    """From now on, whenever a thread is inside a file whose path holds one of these.

    Returns the thread that watches for it, whose work is no sign of the subject's.
    """

    @functools.cache
    def is_compiler(path: str) -> bool:
        return any(part in path.replace("\\", "/") for part in compilers)

    def is_compiling() -> bool:
        """On any thread: torch runs a backward pass on CUDA on one of its own."""
        stacks = map(traceback.walk_stack, sys._current_frames().values())
        return any(is_compiler(frame.f_code.co_filename) for stack in stacks for frame, _ in stack)

    def look() -> None:
        while True:
            time.sleep(_LOOK_SECONDS)
            if is_compiling():
                wire.remark(wire.COMPILING)

    watcher = threading.Thread(target=look, daemon=True)
    watcher.start()
    return watcher.native_id


class Watchers:
    """A subject may bring in any back end's compiler, whatever tensors it takes."""

    def __init__(self, waiting: dict[str, Any]) -> None:
        """`waiting` has, by module, where the back end is that watches it."""
        self._waiting = dict(waiting)
        self._active: list[Watcher] = []

    @property
    def has_compiled(self) -> bool:
        return any(watcher.has_compiled for watcher in self._active)

    def forget(self) -> None:
        for watcher in self._active:
            watcher.forget()

    def run(self, call: Callable[[], Result]) -> Result:
        """A call that has imported a compiler went unwatched, and so is made again."""
        self._start_new()
        result = self._watched(call)
        return self._watched(call) if self._start_new() else result

    def _watched(self, call: Callable[[], Result]) -> Result:
        for watcher in self._active:
            call = functools.partial(watcher.run, call)
        return call()

    def _start_new(self) -> bool:
        imported = [module for module in self._waiting if module in sys.modules]
        self._active += [load_backend(self._waiting.pop(one)).watcher(one) for one in imported]
        return bool(imported)
