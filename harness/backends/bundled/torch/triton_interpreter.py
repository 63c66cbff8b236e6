"""Repairs Triton's interpreter, and blames no kernel for what that still lacks."""

from __future__ import annotations

import traceback
from typing import Callable, TypeVar

from triton.runtime.errors import InterpreterError

from ... import Unjudgeable, Watcher
from .triton_repairs import repair

Result = TypeVar("Result")

_LACKS = "Triton's interpreter (TRITON_INTERPRET=1) lacks {}; use --device cuda"
_LIBDEVICE = "libdevice"


class InterpreterWatcher(Watcher):
    def __init__(self) -> None:
        repair()

    def run(self, call: Callable[[], Result]) -> Result:
        try:
            return call()
        except Exception as error:
            if lacking := _lacking(error):
                raise Unjudgeable(_LACKS.format(lacking)) from None
            raise


def _lacking(error: BaseException) -> str | None:
    """A libdevice function that we have not supplied returns None."""
    if not isinstance(error, InterpreterError):
        return None
    while error.__cause__:
        error = error.__cause__
    if isinstance(error, NotImplementedError):
        return f"a part of the language ({error})"
    named = [
        frame.f_globals.get(name)
        for frame, _ in traceback.walk_tb(error.__traceback__)
        for name in frame.f_code.co_names
    ]
    homes = (getattr(one, key, "") for one in named for key in ("__module__", "__name__"))
    calls_one = any(str(home).endswith(_LIBDEVICE) for home in homes)
    return "one of libdevice's functions" if calls_one and "NoneType" in str(error) else None
