"""Starts the process of a child: afresh, or as a fork of one that has done the slow imports."""

import contextlib
import os
import select
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Protocol

from . import guardian

CAN_FORK = sys.platform == "linux"
_BOOT = str(Path(__file__).with_name("boot.py"))


class Process(Protocol):
    """As much of `subprocess.Popen` as a child needs."""

    pid: int
    stdin: IO[bytes] | None
    stdout: IO[bytes] | None
    stderr: IO[bytes] | None

    def poll(self) -> int | None: ...

    def wait(self, timeout: float | None = None) -> int: ...


def boot_command(module: str, python: str | None = None) -> list[str]:
    return [python or sys.executable, _BOOT, module]


def spawn(command: Sequence[str], environment: Mapping[str, str]) -> Process:
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment, start_new_session=True
    )


class Template:
    """A process that imports some modules and then only forks, one child at a time.

    It runs nothing of theirs, since a fork stalls once a framework has started its threads.
    """

    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], imports: Sequence[str]
    ) -> None:
        self.channel, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                [*command[:-1], *imports, command[-1]],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                start_new_session=True,
            )
        guardian.watch(self._process.pid)

    def fork(self, seconds: float) -> Process | None:
        """In our present folder. None if the imports failed or hung, and then a process that is
        spawned will say why."""
        if sys.platform == "win32":
            return None
        (their_in, our_in), (our_out, their_out), (our_log, their_log) = (
            os.pipe() for _ in range(3)
        )
        with contextlib.suppress(OSError):
            socket.send_fds(self.channel, [bytes(Path.cwd())], [their_in, their_out, their_log])
        for descriptor in (their_in, their_out, their_log):
            os.close(descriptor)
        if pid := self.receive(seconds):
            return _Fork(self, pid, our_in, our_out, our_log)
        for descriptor in (our_in, our_out, our_log):
            os.close(descriptor)
        return None

    def receive(self, seconds: float | None) -> int | None:
        """A fork's id, and later its exit status. None if neither comes, and 0 if none will."""
        if sys.platform == "win32":
            return 0
        try:
            waiting = select.poll()
            waiting.register(self.channel, select.POLLIN)
            is_ready = waiting.poll(None if seconds is None else 1000 * seconds)
            return int(self.channel.recv(32) or 0) if is_ready else None
        except (OSError, ValueError):
            return 0

    def close(self) -> None:
        guardian.kill_group(self._process.pid)
        guardian.release(self._process.pid)
        self._process.wait()
        self.channel.close()


class _Fork:
    def __init__(self, template: Template, pid: int, stdin: int, stdout: int, stderr: int) -> None:
        self.pid, self._template = pid, template
        self.stdin: IO[bytes] | None = os.fdopen(stdin, "wb")
        self.stdout: IO[bytes] | None = os.fdopen(stdout, "rb")
        self.stderr: IO[bytes] | None = os.fdopen(stderr, "rb")
        self._status: int | None = None

    def poll(self) -> int | None:
        return self._status_within(0)

    def wait(self, timeout: float | None = None) -> int:
        if (status := self._status_within(timeout)) is None:
            raise subprocess.TimeoutExpired("a fork", timeout or 0)
        return status

    def _status_within(self, seconds: float | None) -> int | None:
        if self._status is None:
            self._status = self._template.receive(seconds)
        return self._status
