"""Our reference operators and contributed kernels: NumPy arrays outside, either device inside."""

from __future__ import annotations

import importlib
from typing import Any

from ... import Job, Unsupported
from ..numpy.adapter import NumpyAdapter


class ReferenceAdapter(NumpyAdapter):
    def __init__(self, device: str) -> None:
        super().__init__(device)
        self.library = importlib.import_module("opgate.reference_impls")
        reason = self.library.unavailable(device) or self.library.cannot_launch(device)
        if reason:
            raise Unsupported(reason)

    def device_of(self, tensor: Any) -> str:
        """A launcher has no other way to its result, and copies it back."""
        return self.device

    def run(self, job: Job) -> list[Any]:
        with self.library.on_device(self.device):
            return super().run(job)
