"""Our reference operators, and scalar kernels that are compiled as they are."""

from __future__ import annotations

import importlib.metadata

from ... import Adapter
from ..numpy import Numpy


class Reference(Numpy):
    name = "reference"
    rank = 90
    devices = ("cpu", "cuda")
    compilers = ("reference_impls/builder.py",)
    is_competitor = False
    has_operators = True
    lends_tensors = None

    def adapter(self, device: str) -> Adapter:
        from .adapter import ReferenceAdapter

        return ReferenceAdapter(device)

    def version(self) -> str:
        return f"opgate {importlib.metadata.version('opgate')}"


BACKEND = Reference
