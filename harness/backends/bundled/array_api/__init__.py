"""Any namespace that follows the Python array API standard."""

from __future__ import annotations

from pathlib import Path

from ... import Adapter, Backend, Script


class ArrayApi(Backend):
    name = "array-api"
    argument = "MODULE"
    rank = 70
    bindings = Path(__file__).with_name("bindings.yaml")
    devices = ("cpu", "cuda")
    has_gradients = False
    script = Script(to_tensor="xp.asarray({0})")

    def __init__(self, given: str = "") -> None:
        super().__init__(given)
        self.modules = {"xp": given}

    def adapter(self, device: str) -> Adapter:
        from .adapter import ArrayApiAdapter

        return ArrayApiAdapter(device, self.given)


BACKEND = ArrayApi
