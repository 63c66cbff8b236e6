"""A child process that answers requests within limits of CPU time and memory, or is killed."""

import contextlib
import math
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, Literal, TypeAlias

from ..dtypes import numpy_dtype
from . import guardian, wire
from .usage import Usage

MAX_MEMORY_GROWTH = 4 << 30
# A starved process is not a hung one, so the clock on the wall is only a distant backstop.
WALL_CLOCK_FACTOR = 30
_POLL_SECONDS = 0.1
_SWELLING_BYTES_PER_SECOND = 32 << 20
_LOG_BYTES = 2000
# A child says four times a second that it compiles. A longer silence ends that.
_COMPILING_ECHO_SECONDS = 0.6

Loss: TypeAlias = Literal["crash", "hang", "compile-time"]


class ChildLost(Exception):
    """The child gave no answer, and is dead."""

    def __init__(self, kind: Loss, reason: str, log: str) -> None:
        super().__init__(reason)
        self.kind, self.log = kind, log


class Child:
    def __init__(
        self,
        module: str,
        python: str | None = None,
        environment: dict[str, str] | None = None,
        overrides: dict[str, str] | None = None,
    ) -> None:
        """The user's variables outrank `environment`, and `overrides` outranks those."""
        self._process = subprocess.Popen(
            [python or sys.executable, str(Path(__file__).with_name("boot.py")), module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=(environment or {}) | dict(os.environ) | (overrides or {}),
            start_new_session=True,
        )
        guardian.watch(self._process.pid)
        self._replies: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._log = b""
        self._said_compiling = -math.inf
        self.compiling_limit = math.inf
        self.on_compiling: Callable[[float], None] = lambda seconds: None
        self.compiled_for = 0.0
        """Seconds, during the last request."""
        self._killing = threading.Lock()
        self._killed = False
        self._log_reader = threading.Thread(
            target=self._read_log, args=(self._process.stderr,), daemon=True
        )
        self._log_reader.start()
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()

    def request(self, message: Any, seconds: float) -> Any:
        """The reply. Raises ChildLost if the child dies, or works or sleeps for `seconds`.

        Compiling counts against `compiling_limit` alone.
        """
        self.compiled_for, self._said_compiling = 0.0, -math.inf
        assert self._process.stdin is not None
        data = wire.encode(message)
        with contextlib.suppress(OSError, ValueError):  # a dead child is noticed below
            wire.send(self._process.stdin, data)
        reply = self._wait(seconds)
        if reply is None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(2)
            raise self._lose("crash", self._cause_of_death())
        return wire.decode(reply, numpy_dtype)

    def kill(self) -> None:
        with self._killing:
            if self._killed:
                return
            self._killed = True
            guardian.kill_group(self._process.pid)
            guardian.release(self._process.pid)
            self._process.wait()
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def _wait(self, seconds: float) -> bytes | None:
        with contextlib.suppress(queue.Empty):
            return self._replies.get(timeout=_POLL_SECONDS)
        started = last_progress = time.monotonic()
        last_memory, swelling_until = 0, started
        usage, last_cpu = Usage(self._process.pid), 0.0
        last_poll, excused_cpu = started, 0.0
        while True:
            with contextlib.suppress(queue.Empty):
                return self._replies.get(timeout=_POLL_SECONDS)
            if self._process.poll() is not None and self._replies.empty():
                return None
            now, (cpu, memory) = time.monotonic(), usage.growth()
            if now - self._said_compiling < _COMPILING_ECHO_SECONDS or usage.runs_a_compiler():
                self._count_compiling(now - last_poll)
                started, last_progress, excused_cpu = now, now, cpu
            last_poll = now
            if cpu - last_cpu > 0.05:
                last_cpu, last_progress = cpu, now
            if memory > MAX_MEMORY_GROWTH:
                raise self._lose("crash", f"took more than {MAX_MEMORY_GROWTH >> 30} GiB of memory")
            # Memory is slow to touch on some machines: what eats it must meet the same end on all.
            if memory - last_memory > _SWELLING_BYTES_PER_SECOND:
                last_memory, swelling_until = memory, now + 1
            # Idle threads of a BLAS spin, so CPU time alone can run far ahead of the work.
            if min(cpu - excused_cpu, now - started) > seconds and now > swelling_until:
                raise self._lose("hang", f"no answer after {seconds:.0f} s of CPU time")
            if now - last_progress > max(seconds, 8) or now - started > WALL_CLOCK_FACTOR * seconds:
                raise self._lose("hang", "no answer, and no work being done")

    def _count_compiling(self, seconds: float) -> None:
        self.compiled_for += seconds
        if self.compiled_for > self.compiling_limit:
            raise self._lose("compile-time", f"still compiling after {self.compiling_limit:g} s")
        self.on_compiling(self.compiled_for)

    def _lose(self, kind: Loss, reason: str) -> ChildLost:
        self.kill()
        self._log_reader.join(1)
        return ChildLost(kind, reason, self._log.decode(errors="replace").strip())

    def _cause_of_death(self) -> str:
        status = self._process.poll()
        if status is None:
            return "the process closed its channel"
        if status < 0:
            return f"the process died: {signal.strsignal(-status)} (signal {-status})"
        return f"the process exited with status {status}"

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            # An interpreter's start-up hooks may print before the child claims the channel.
            if any(line.endswith(wire.GREETING) for line in stream):
                with contextlib.suppress(MemoryError, OverflowError):  # rubbish for a length
                    while (data := wire.receive(stream)) is not None:
                        if data == wire.COMPILING:
                            self._said_compiling = time.monotonic()
                        else:
                            self._replies.put(data)
        self._replies.put(None)

    def _read_log(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := os.read(stream.fileno(), 1 << 16):
                self._log = (self._log + chunk)[-_LOG_BYTES:]
