"""Times a child's answer so that neither a busy machine nor a paused one makes it late."""

import time
from collections.abc import Collection

from .usage import Usage

POLL_SECONDS = 0.1
LEAST_IDLE_SECONDS = 8
# For what neither works nor sleeps, such as a process that has stopped itself.
WALL_CLOCK_FACTOR = 30
# If we wake later than this, we were paused or starved ourselves, and so was the child.
_LONGEST_TICK = 5 * POLL_SECONDS
_WORKING_SHARE = 0.05


class Stopwatch:
    """Call `tick` after each poll."""

    def __init__(self, pid: int, ignored_threads: Collection[int]) -> None:
        self._usage = Usage(pid, ignored_threads)
        self._last_time, self._last_cpu = time.monotonic(), 0.0
        self.worked = self.slept = self.waited = self.compiled = 0.0
        self.memory = 0
        """Bytes that it has grown by."""

    def tick(self, says_it_compiles: bool) -> None:
        now, (cpu, self.memory) = time.monotonic(), self._usage.growth()
        passed = min(now - self._last_time, _LONGEST_TICK)
        # Idle threads of a BLAS spin, so CPU time alone can run far ahead of the work.
        worked = min(cpu - self._last_cpu, passed)
        self._last_time, self._last_cpu = now, cpu
        if says_it_compiles or self._usage.runs_a_compiler():
            self.compiled += passed
            self.worked = self.slept = self.waited = 0.0
            return
        self.waited += passed
        self.worked += worked
        if worked < _WORKING_SHARE * passed and not self._usage.is_kept_waiting():
            self.slept += passed - worked

    def overdue(self, seconds: float) -> str | None:
        """Why the child has hung, if it has."""
        if self.worked > seconds:
            return f"no answer after {seconds:.0f} s of CPU time"
        patience = max(seconds, LEAST_IDLE_SECONDS)
        if self.worked + self.slept > patience or self.waited > WALL_CLOCK_FACTOR * patience:
            return "no answer, and no work being done"
        return None
