"""MLX, whose arrays are lazy."""

from __future__ import annotations

from typing import Any

import mlx.core as mx
import numpy as np

from ... import BFLOAT16_BITS, Adapter, Job, Unsupported, borrowed_name, int4_in_int8


class MlxAdapter(Adapter):
    tensor_types = (mx.array,)

    def to_tensor(self, array: Any) -> Any:
        if array.dtype == BFLOAT16_BITS:
            return mx.array(array.view("uint16")).view(mx.bfloat16)
        if borrowed_name(array.dtype) == "int4":
            return mx.array(int4_in_int8(array))
        # Named, since it would otherwise narrow float64 in silence.
        dtype = getattr(mx, array.dtype.name.replace("bool", "bool_"), None)
        if dtype is None:
            raise Unsupported(f"MLX has no {borrowed_name(array.dtype) or array.dtype.name}")
        return mx.array(array, dtype=dtype)

    def to_numpy(self, tensor: Any) -> Any:
        if tensor.dtype == mx.bfloat16:
            return np.array(tensor.view(mx.uint16)).view(BFLOAT16_BITS)
        return np.array(tensor)

    def run(self, job: Job) -> list[Any]:
        if job.needs_grad and job.grad_out is None:
            raise Unsupported("its arrays are not marked as needing a gradient")
        results = self.outputs(job.invoke(*job.tensors))
        if job.grad_out is not None:
            results = self._gradients(job, results[0])
        mx.eval(results)  # so that what it raises is raised by the call
        return results

    def _gradients(self, job: Job, output: Any) -> list[Any]:
        def first_output(*wanted: Any) -> Any:
            return self.outputs(job.invoke(*job.tensors_with(wanted)))[0]

        grad_out = job.grad_out_for(output, lambda one: self.to_tensor(one).astype(output.dtype))
        wanted = [job.tensors[position] for position in job.needs_grad]
        return list(mx.vjp(first_output, wanted, [grad_out])[1])
