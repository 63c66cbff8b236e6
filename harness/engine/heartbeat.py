"""Says what an operator that takes long is busy with, and what would shorten that."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from typing import Self

from ..impls.process import Worker
from .runner import Runner
from .selection import Selection

QUIET_SECONDS = 30
_LONG_COMPILATION = 2
_LOOK_SECONDS = 0.5


class Heartbeat:
    def __init__(
        self, op: str, runner: Runner, selection: Selection, say: Callable[[str], None]
    ) -> None:
        self._op, self._runner, self._selection, self._say = op, runner, selection, say
        self._busy: list[Worker] = []
        self._is_over = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._beat, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._is_over.set()

    @contextlib.contextmanager
    def during(self, worker: Worker) -> Iterator[None]:
        self._busy.append(worker)
        try:
            yield
        finally:
            self._busy.remove(worker)

    def _beat(self) -> None:
        started = last_said = time.monotonic()
        remarks: list[str] = []
        while not self._is_over.wait(_LOOK_SECONDS):
            now, busy = time.monotonic(), list(self._busy)
            remarks = self._runner.oracle_remarks() or remarks
            compiling = [one for one in busy if one.compiling_for >= _LONG_COMPILATION]
            if now - last_said < QUIET_SECONDS and not (compiling and last_said == started):
                continue
            doing = "compiling" if compiling else "still checking"
            impls = ", ".join(one.impl.name for one in compiling or busy)
            line = f"{doing} {self._op}{f' on {impls}' if impls else ''} ({now - started:.0f} s)"
            self._say("; ".join([line, *(remarks[:1] or self._remedies(busy))]))
            last_said, remarks = now, []

    def _remedies(self, busy: list[Worker]) -> list[str]:
        selection = self._selection
        options = ["--effort quick"] * (selection.effort != "quick")
        options += ["--mode eager"] * any(len(selection.modes_of(one.impl)) > 1 for one in busy)
        options += ["smaller --dims"] * bool(selection.dims)
        options += ["one --dtype"] * (len(selection.dtypes) != 1)
        return [f"{' or '.join(options)} would shorten it"] if options else []
