"""The oracle's processes, shared by all operators, with the disk cache in front."""

import hashlib
import os
import queue
from typing import Any

from ..errors import OpgateError
from ..imports import file_digest
from ..ipc.child import Child, ChildLost
from ..ipc.launching import boot_command, spawn
from . import cache, cache_limit

_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class OracleError(OpgateError):
    """An oracle raised, or its two libraries disagree."""


def _is_stale(reply: dict[str, Any]) -> bool:
    """Whether a module that the oracle imported has changed since."""
    return any(file_digest(path) != digest for path, digest in reply.get("imports", {}).items())


class OraclePool:
    def __init__(self, cores: int = 1) -> None:
        cache_limit.limit()  # a bad one is refused before any work is done
        self.size = min(cores, 8)
        self.imports: dict[str, str] = {}
        self._children: list[Child] = []
        self._closed = False
        self._idle: queue.LifoQueue[Child | None] = queue.LifoQueue()
        for _ in range(self.size):
            self._idle.put(None)

    def ask(self, request: dict[str, Any], identity: object, seconds: float) -> Any | None:
        """The truths that `identity` stands for, or None if they did not come in time.
        With no identity they are not worth keeping."""
        key = hashlib.sha256(repr(identity).encode()).hexdigest()
        if (reply := cache.load(key)) is None or _is_stale(reply):
            reply = self._compute(request, seconds)
            if "error" in reply:
                raise OracleError(f"the oracle failed: {reply['error']}")
            # A second opinion that timed out is remembered; the truth itself is asked for again.
            if identity and (reply["truths"] is not None or request["library"] == "mpmath"):
                cache.store(key, reply)
        self.imports |= reply.get("imports", {})
        return reply["truths"]

    @property
    def remarks(self) -> list[str]:
        """What the processes say of their present work. Another thread may ask."""
        return [child.remark for child in list(self._children) if child.remark]

    def _compute(self, request: dict[str, Any], seconds: float) -> Any:
        child = self._idle.get()
        try:
            if self._closed:
                raise OracleError("the run was stopped")
            child = child or self._start()
            reply = child.request(request, seconds)
            if _is_stale(reply):  # the process still holds a module from before an edit
                child.kill()
                child = self._start()
                reply = child.request(request, seconds)
            return reply
        except ChildLost as lost:
            child = None
            if lost.kind == "hang":
                return {"truths": None}
            return {"error": f"{request['file']}: {lost}\n{lost.log}"}
        finally:
            self._idle.put(child)

    def _start(self) -> Child:
        child = Child(spawn(boot_command("oracle.server"), _ONE_THREAD | dict(os.environ)))
        self._children.append(child)
        return child

    def close(self) -> None:
        self._closed = True
        for child in self._children:
            child.kill()
        cache_limit.enforce()
