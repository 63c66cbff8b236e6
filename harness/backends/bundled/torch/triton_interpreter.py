"""Triton's interpreter holds bfloat16 as integers: its `dot` multiplies those, and its casts cut
where a GPU rounds. That is no fault of a kernel."""

from __future__ import annotations

from typing import Any, Callable, TypeVar

from triton.runtime.interpreter import TensorHandle

from ... import Unjudgeable, Watcher

Result = TypeVar("Result")

_REASON = (
    "Triton's interpreter (TRITON_INTERPRET=1) gets bfloat16 dots and casts wrong, so the kernel "
    "cannot be judged there; use --device cuda, or leave bfloat16 out with --dtype"
)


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
        finally:
            if self._has_met_bfloat16:
                raise Unjudgeable(_REASON)
