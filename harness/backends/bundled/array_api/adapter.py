"""Arrays through the standard's functions alone."""

from __future__ import annotations

import importlib
from typing import Any

import numpy as np

from ... import Adapter, Job, Unsupported, borrowed_name

_DLPACK_CUDA = 2


class ArrayApiAdapter(Adapter):
    def __init__(self, device: str, module: str) -> None:
        super().__init__(device)
        self._name, self._xp = module, importlib.import_module(module)
        if not hasattr(self._xp, "asarray"):
            raise Unsupported(f"{module} is no array API namespace: it has no asarray")
        sample = self._xp.asarray([1.0])
        self.tensor_types = (type(sample), np.generic)
        if self.device_of(sample) != device:
            raise Unsupported(f"{module} makes its arrays on {self.device_of(sample)}")

    def to_tensor(self, array: Any) -> Any:
        name = borrowed_name(array.dtype) or array.dtype.name
        if not borrowed_name(array.dtype) and hasattr(self._xp, name):
            tensor = self._xp.asarray(array.copy())
            if tensor.dtype == getattr(self._xp, name):  # JAX narrows float64 by default
                return tensor
        raise Unsupported(f"{self._name} takes no {name} from NumPy")

    def to_numpy(self, tensor: Any) -> Any:
        if self.device_of(tensor) == "cpu":
            return np.asarray(tensor)
        return np.from_dlpack(tensor, device="cpu")

    def device_of(self, tensor: Any) -> str:
        has_a_device = hasattr(tensor, "__dlpack_device__")
        return "cuda" if has_a_device and tensor.__dlpack_device__()[0] == _DLPACK_CUDA else "cpu"

    def run(self, job: Job) -> list[Any]:
        """A lazy array is computed here, so that what it raises is raised by the call."""
        return [np.asarray(one) if self.device == "cpu" else one for one in super().run(job)]
