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
from typing import IO, Any, Literal, TypeAlias

from ..dtypes import numpy_dtype
from . import guardian, wire
from .launching import Process
from .stopwatch import POLL_SECONDS, Stopwatch

MAX_MEMORY_GROWTH = 4 << 30
_SWELLING_BYTES_PER_SECOND = 32 << 20
_LOG_BYTES = 2000
_FITS_IN_A_PIPE = 60_000 if sys.platform == "linux" else 4000
# A child says four times a second that it compiles. A longer silence ends that.
_COMPILING_ECHO_SECONDS = 0.6

Loss: TypeAlias = Literal["crash", "hang", "compile-time"]


class ChildLost(Exception):
    """The child gave no answer, and is dead."""

    def __init__(self, kind: Loss, reason: str, log: str) -> None:
        super().__init__(reason)
        self.kind, self.log = kind, log


class Child:
    def __init__(self, process: Process) -> None:
        self._process, self.pid = process, process.pid
        guardian.watch(self.pid)
        self._replies: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._log = b""
        self._said_compiling = -math.inf
        self.compiling_limit = math.inf
        self.own_threads: list[int] = []
        """Those that do none of the work, and so cannot show that it goes on."""
        self.compiled_for = self.took = 0.0
        """Seconds of the latest request. `took` leaves out compiling, and waiting for a core."""
        self.remark = ""
        """What it has last said of the request that it is working on."""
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
        data = wire.encode(message)
        if len(data) < _FITS_IN_A_PIPE:
            self._send(data)
        else:  # this would block for ever if the child had hung before reading it
            threading.Thread(target=self._send, args=(data,), daemon=True).start()
        try:
            reply = self._wait(seconds)
        finally:
            self.remark = ""
        if reply is None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(2)
            raise self._lose("crash", cause_of_death(self._process.poll()))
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

    def _send(self, data: bytes) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError, ValueError):  # a dead child is noticed by `_wait`
            wire.send(self._process.stdin, data)

    def _wait(self, seconds: float) -> bytes | None:
        started = time.monotonic()
        try:
            return self._replies.get(timeout=POLL_SECONDS)
        except queue.Empty:
            watch = Stopwatch(self.pid, self.own_threads)
        finally:
            self.took = min(time.monotonic() - started, POLL_SECONDS)
        last_memory, swelling_until = 0, started
        while True:
            with contextlib.suppress(queue.Empty):
                return self._replies.get(timeout=POLL_SECONDS)
            if self._process.poll() is not None and self._replies.empty():
                return None
            now = time.monotonic()
            watch.tick(now - self._said_compiling < _COMPILING_ECHO_SECONDS)
            self.compiled_for, self.took = watch.compiled, POLL_SECONDS + watch.worked + watch.slept
            if watch.compiled > self.compiling_limit:
                limit = self.compiling_limit
                raise self._lose("compile-time", f"still compiling after {limit:g} s")
            if watch.memory > MAX_MEMORY_GROWTH:
                raise self._lose("crash", f"took more than {MAX_MEMORY_GROWTH >> 30} GiB of memory")
            # Memory is slow to touch on some machines: what eats it must meet the same end on all.
            if watch.memory - last_memory > _SWELLING_BYTES_PER_SECOND:
                last_memory, swelling_until = watch.memory, now + 1
            if now > swelling_until and (reason := watch.overdue(seconds)):
                raise self._lose("hang", reason)

    def _lose(self, kind: Loss, reason: str) -> ChildLost:
        self.kill()
        self._log_reader.join(1)
        return ChildLost(kind, reason, self._log.decode(errors="replace").strip())

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            # An interpreter's start-up hooks may print before the child claims the channel.
            if any(line.endswith(wire.GREETING) for line in stream):
                with contextlib.suppress(MemoryError, OverflowError):  # rubbish for a length
                    while (data := wire.receive(stream)) is not None:
                        self._take(data)
        self._replies.put(None)

    def _take(self, data: bytes) -> None:
        if not data.startswith(wire.REMARK):
            self._replies.put(data)
        elif (remark := data[len(wire.REMARK) :].decode(errors="replace")) == wire.COMPILING:
            self._said_compiling = time.monotonic()
        else:
            self.remark = remark

    def _read_log(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := os.read(stream.fileno(), 1 << 16):
                self._log = (self._log + chunk)[-_LOG_BYTES:]


def cause_of_death(status: int | None) -> str:
    if status is None:
        return "the process closed its channel"
    if status < 0:
        return f"the process died: {signal.strsignal(-status)} (signal {-status})"
    return f"the process exited with status {status}"
