"""A checker in a process of its own, whose death costs one operator."""

import contextlib
import gc
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

import pydantic

from ..errors import OpgateError
from ..ipc import allocator, guardian, wire
from ..ipc.child import cause_of_death
from ..ipc.usage import resident_bytes
from ..results.model import Environment
from .checker import Checker, lost
from .orders import Checked, Order
from .selection import Selection

_SERVE = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_SELECTION = pydantic.TypeAdapter(Selection)
_BLAS_THREADS = "OPENBLAS_NUM_THREADS"
_SECONDS_TO_TIDY_UP = 5
_MOST_IDLE_BYTES = 500 << 20
"""A checker that holds more between two operators is replaced."""


class _Died(OpgateError):
    pass


class CheckerProcess:
    """Has the methods of a `Checker`."""

    def __init__(self, selection: Selection, cores: int, say: Callable[[str], None]) -> None:
        self._selection, self._cores, self._say = selection, cores, say
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed, self._changing = False, threading.Lock()

    def start(self) -> Environment:
        threads = {_BLAS_THREADS: str(self._cores)}
        with self._changing:
            if self._is_closed:
                raise OpgateError("the run was stopped")
            self._process = subprocess.Popen(
                [sys.executable, "-c", _SERVE, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=threads | dict(os.environ),
                start_new_session=True,
            )
            guardian.watch(self._process.pid)
        selection = _SELECTION.dump_json(self._selection).decode()
        answer = self._ask("start", [selection, self._cores, _BLAS_THREADS in os.environ])
        self._environment = Environment.model_validate(answer)
        return self._environment

    def installations(self) -> dict[str, str]:
        found: dict[str, str] = self._ask("installations")
        return found

    def check(self, order: Order) -> Checked:
        if self._process is None:
            self.start()
        try:
            checked = Checked.from_text(self._ask("check", order.as_message()))
        except _Died as death:
            return lost(order, self._selection, self._environment, str(death))
        if (process := self._process) and resident_bytes(process.pid) > _MOST_IDLE_BYTES:
            self._end()
        return checked

    def close(self) -> None:
        self._is_closed = True
        self._end()

    def _ask(self, what: str, content: object = None) -> Any:
        if (process := self._process) is None:
            raise OpgateError("the run was stopped")
        assert process.stdin is not None
        assert process.stdout is not None
        with contextlib.suppress(OSError, ValueError):  # a dead process is noticed below
            wire.send(process.stdin, wire.encode([what, content]))
        while (data := wire.receive(process.stdout)) is not None:
            kind, content = wire.decode(data)
            if kind == "answer":
                return content
            if kind == "error":
                raise OpgateError(content)
            self._say(str(content))
        self._end()
        raise _Died(f"opgate's checker was lost: {cause_of_death(process.poll())}")

    def _end(self) -> None:
        with self._changing:
            process, self._process = self._process, None
            if process is not None:
                with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                    assert process.stdin is not None
                    process.stdin.close()
                    process.wait(_SECONDS_TO_TIDY_UP)
                guardian.kill_group(process.pid)
                guardian.release(process.pid)
                process.wait()


def serve() -> None:
    gc.set_threshold(20_000)
    allocator.share_one_arena()
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sending = threading.Lock()

    def send(kind: str, content: object) -> None:
        with sending, contextlib.suppress(OSError):
            wire.send(replies, wire.encode([kind, content]))

    text, cores, has_own_threads = wire.decode(wire.receive(requests) or sys.exit())[1]
    if not has_own_threads:  # it was for our NumPy, and not for the subjects
        del os.environ[_BLAS_THREADS]
    selection = _SELECTION.validate_json(text)
    runner = selection.runner(cores)
    checker = Checker(runner, selection, lambda what: send("progress", what))
    answers: dict[str, Callable[[Any], object]] = {
        "start": lambda _: checker.start().model_dump(),
        "installations": lambda _: checker.installations(),
        "check": lambda order: checker.check(Order.from_message(order, selection)).as_text(),
    }

    def answer(what: str, content: object) -> None:
        try:
            send("answer", answers[what](content))
        except OpgateError as error:
            send("error", str(error))
        except BaseException:
            sys.excepthook(*sys.exc_info())
            os._exit(2)

    with runner:
        # This thread only listens, so that the end of the run stops any work at once.
        request = ["start", None]
        while True:
            threading.Thread(target=answer, args=request, daemon=True).start()
            if (data := wire.receive(requests)) is None:
                break
            request = wire.decode(data)
    os._exit(0)
