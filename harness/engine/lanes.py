"""Runs a check on this machine. Each implementation goes through the operators at its own pace."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

import psutil

MOST_OPEN = 12
"""Operators whose cases are in memory, which is how far one lane may get ahead of another."""
MOST_GROWTH_BYTES = 450 << 20
"""Once the process has grown by so much, only two operators are open; at twice that, only one."""

Cases = TypeVar("Cases")


class Lanes(Generic[Cases]):
    """`prepare` makes an operator's cases once, and each lane's thread gives them to `work`.

    A lane may have several threads, which take turns. `work` is told the lane and the thread.
    """

    def __init__(
        self, prepare: Callable[[str], Cases], work: Callable[[str, int, Cases], None]
    ) -> None:
        self._prepare, self._work = prepare, work
        self._waiting: dict[str, deque[tuple[str, Cases]]] = {}
        self._open: Counter[str] = Counter()
        """By operator, how many lanes have yet to finish it."""
        self._changed = threading.Condition()
        self._error: BaseException | None = None
        self._is_over = False
        self._memory_at_start = _memory()

    def run(
        self, lanes_of: Mapping[str, Sequence[str]], threads: Callable[[str], int] = lambda lane: 1
    ) -> None:
        """Takes each operator, in order, with the lanes that are to check it."""
        self._waiting = {lane: deque() for lanes in lanes_of.values() for lane in lanes}
        for lane in self._waiting:
            for number in range(threads(lane)):
                threading.Thread(target=self._drive, args=(lane, number), daemon=True).start()
        try:
            for op, lanes in lanes_of.items():
                if lanes:
                    self._wait_for(self._wants_more)
                    self._hand_out(op, lanes)
            self._wait_for(lambda: not self._open)
        finally:
            with self._changed:
                self._is_over = True
                self._changed.notify_all()

    def _hand_out(self, op: str, lanes: Sequence[str]) -> None:
        try:
            cases = self._prepare(op)
        except Exception:  # a bad spec does not cost the operators before it
            self._wait_for(lambda: not self._open)
            raise
        with self._changed:
            self._open[op] = len(lanes)
            for lane in lanes:
                self._waiting[lane].append((op, cases))
            self._changed.notify_all()

    def _wants_more(self) -> bool:
        fullness = (_memory() - self._memory_at_start) / MOST_GROWTH_BYTES
        room = MOST_OPEN if fullness < 1 else 2 if fullness < 2 else 1
        return len(self._open) < room and not all(self._waiting.values())

    def _wait_for(self, condition: Callable[[], bool]) -> None:
        with self._changed:
            # On Windows, Ctrl-C does not end a wait that has no limit.
            while not self._changed.wait_for(lambda: self._error or condition(), timeout=1):
                pass
            if self._error:
                raise self._error

    def _drive(self, lane: str, number: int) -> None:
        try:
            while op := self._work_on_next(lane, number):
                with self._changed:
                    self._open -= Counter([op])
                    self._changed.notify_all()
        except BaseException as error:
            with self._changed:
                self._error = self._error or error
                self._changed.notify_all()

    def _work_on_next(self, lane: str, number: int) -> str | None:
        with self._changed:
            self._changed.wait_for(lambda: self._is_over or self._waiting[lane])
            if self._is_over:
                return None
            op, cases = self._waiting[lane].popleft()
            self._changed.notify_all()
        self._work(lane, number, cases)
        return op


def usable_cores() -> int:
    process = psutil.Process()
    if hasattr(process, "cpu_affinity"):
        return len(process.cpu_affinity() or [0])
    return psutil.cpu_count() or 1


def _memory() -> int:
    return psutil.Process().memory_info().rss
