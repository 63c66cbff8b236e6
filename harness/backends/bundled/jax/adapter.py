"""JAX: eager and jit."""

from __future__ import annotations

import pkgutil
from typing import Any

import jax
import numpy as np

from ... import Adapter, Job, NotCompiled, Unsupported, with_ml_dtypes


class JaxAdapter(Adapter):
    tensor_types = (jax.Array,)

    def __init__(self, device: str) -> None:
        super().__init__(device)
        if device == "cpu":
            jax.config.update("jax_platforms", "cpu")
        elif jax.default_backend() != "gpu":
            has_cuda = any(one.name.startswith("jax_cuda") for one in pkgutil.iter_modules())
            remedy = ": this is a CPU build, as the extra's is; install jax[cuda13]"
            raise Unsupported("JAX sees no CUDA GPU" + remedy * (not has_cuda))

    def to_tensor(self, array: Any) -> Any:
        return jax.device_put(with_ml_dtypes(array))

    def to_numpy(self, tensor: Any) -> Any:
        return np.asarray(tensor)

    def device_of(self, tensor: Any) -> str:
        return "cuda" if all(one.platform == "gpu" for one in tensor.devices()) else "cpu"

    def run(self, job: Job) -> list[Any]:
        if any(job.unknown_dims):
            raise Unsupported("jit compiles for known shapes only")
        if job.needs_grad and job.grad_out is None:
            raise Unsupported("its arrays are not marked as needing a gradient")

        def forward(*tensors: Any) -> list[Any]:
            return self.outputs(job.invoke(*tensors))

        def backward(*tensors: Any) -> list[Any]:
            def first_output(*wanted: Any) -> Any:
                changed = dict(zip(job.needs_grad, wanted))
                return forward(*(changed.get(at, tensor) for at, tensor in enumerate(tensors)))[0]

            output, pull_back = jax.vjp(first_output, *(tensors[at] for at in job.needs_grad))
            grad_out = job.grad_out_for(output, lambda one: jax.numpy.asarray(one, output.dtype))
            return [one.conj() for one in pull_back(grad_out)]  # as the other frameworks have it

        function = forward if job.grad_out is None else backward
        if job.mode == "jit":
            if jax.config.jax_disable_jit:
                raise NotCompiled("jax_disable_jit is set, so the call would run eagerly")
            function = self.graph(
                job, lambda: jax.jit(forward if job.grad_out is None else backward)
            )
        return function(*job.tensors)
