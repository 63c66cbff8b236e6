"""Functions on NumPy arrays: SciPy, NumPy itself, and contributions."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np

from ... import Adapter, Job, Malformed, borrowed_name, with_ml_dtypes


class NumpyAdapter(Adapter):
    tensor_types = (np.ndarray, np.generic)
    allocating_package = "numpy"

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self._last_outputs: list[Any] = []

    def allocators(self) -> list[tuple[Any, str]]:
        names = ("empty", "empty_like", "zeros", "zeros_like")
        # Numba knows these by identity, and could not compile a stand-in.
        return [] if "numba" in sys.modules else [(np, name) for name in names]

    def to_tensor(self, array: Any) -> Any:
        return with_ml_dtypes(array).copy()

    def to_numpy(self, tensor: Any) -> Any:
        array = np.asarray(tensor)
        if not _holds_numbers(array):
            raise Malformed(f"returned an array of dtype {array.dtype}, which holds no numbers")
        return array

    def can_guard(self, tensor: Any) -> bool:
        is_plain = type(tensor) is np.ndarray and tensor.flags.c_contiguous and tensor.size > 0
        return is_plain and _holds_numbers(tensor)

    def window(self, flat: Any, start: int, shape: tuple[int, ...]) -> Any:
        return flat[start:-start].reshape(shape)

    def transposed(self, tensor: Any) -> Any:
        return tensor.T

    def expanded(self, tensor: Any, shape: tuple[int, ...]) -> Any:
        return np.broadcast_to(tensor, shape)

    def stepped(self, tensor: Any, start: int, step: int) -> Any:
        return tensor[..., start::step]

    def shares_memory(self, output: Any, tensor: Any) -> bool:
        return bool(np.may_share_memory(output, tensor))

    def reused(self, outputs: list[Any]) -> list[int]:
        # The last outputs are kept alive, so the allocator cannot be what hands them out again.
        last, self._last_outputs = self._last_outputs, [o for o in outputs if o.flags.writeable]
        return [
            position
            for position, output in enumerate(outputs)
            if any(self.shares_memory(output, old) for old in last)
        ]

    def run(self, job: Job) -> list[Any]:
        outputs = self.outputs(job.invoke(*job.tensors))
        if job.grad_out is None:
            return outputs
        grad_out = job.grad_out_for(outputs[0]).astype(job.tensors[job.needs_grad[0]].dtype)
        before = grad_out.tobytes()
        result = job.gradient(grad_out, job.tensors)
        gradients = list(result) if isinstance(result, (tuple, list)) else [result]
        job.grad_out_changed = grad_out.tobytes() != before
        if len(gradients) == len(job.tensors):
            gradients = [gradients[position] for position in job.needs_grad]
        is_too_many = len(gradients) > len(job.needs_grad)
        return self.outputs(result) if is_too_many else self.gradients(gradients)


def _holds_numbers(array: Any) -> bool:
    is_borrowed = not array.dtype.names and borrowed_name(array.dtype)
    return bool(array.dtype.kind in "biufc" or is_borrowed)
