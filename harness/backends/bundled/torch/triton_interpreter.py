"""Triton's interpreter holds bfloat16 as integers: its `dot` multiplies those, and its casts cut
where a GPU rounds. It also lacks some of the language. Neither is a fault of the kernel."""

from __future__ import annotations

import re
import traceback
from typing import Any, Callable, TypeVar

from triton.runtime.errors import InterpreterError
from triton.runtime.interpreter import TensorHandle

from ... import Unjudgeable, Watcher

Result = TypeVar("Result")

_REASON = (
    "Triton's interpreter (TRITON_INTERPRET=1) gets bfloat16 dots and casts wrong, so the kernel "
    "cannot be judged there; use --device cuda, or leave bfloat16 out with --dtype"
)
_LACKS = "Triton's interpreter (TRITON_INTERPRET=1) lacks {}; use --device cuda"
_LIBDEVICE = "libdevice"


class InterpreterWatcher(Watcher):
    def __init__(self) -> None:
        self._has_met_bfloat16 = False
        make = TensorHandle.__init__

        def noting(handle: Any, *args: Any, **keywords: Any) -> None:
            make(handle, *args, **keywords)
            self._has_met_bfloat16 |= str(handle.dtype.scalar) == "bf16"

        TensorHandle.__init__ = noting

    def run(self, call: Callable[[], Result]) -> Result:
        self._has_met_bfloat16 = False
        try:
            return call()
        except Exception as error:
            if lacking := _lacking(error):
                raise Unjudgeable(_LACKS.format(lacking)) from None
            raise
        finally:
            if self._has_met_bfloat16:
                raise Unjudgeable(_REASON)


def _lacking(error: BaseException) -> str | None:
    """It passes scalars as Python's own, and its libdevice functions all return None."""
    if not isinstance(error, InterpreterError):
        return None
    while error.__cause__:
        error = error.__cause__
    if re.fullmatch(r"'(float|int|bool)' object has no attribute '(to|dtype)'", str(error)):
        return "the methods of a scalar argument"
    named = [
        frame.f_globals.get(name)
        for frame, _ in traceback.walk_tb(error.__traceback__)
        for name in frame.f_code.co_names
    ]
    homes = (getattr(one, key, "") for one in named for key in ("__module__", "__name__"))
    calls_one = any(str(home).endswith(_LIBDEVICE) for home in homes)
    return "libdevice's functions" if calls_one and "NoneType" in str(error) else None
