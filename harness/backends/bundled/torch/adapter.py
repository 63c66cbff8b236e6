"""PyTorch: eager and compile."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch

from ... import Adapter, Job, NotCompiled, Unsupported, bits_dtype, borrowed_name, int4_in_int8

FLOAT4 = "float4_e2m1fn"
_PAIRS_OF_FLOAT4 = getattr(torch, f"{FLOAT4}_x2", None)


def array_of(tensor: Any) -> Any:
    """With the bits of a dtype that NumPy lacks."""
    name, size = str(tensor.dtype).removeprefix("torch."), tensor.element_size()
    if not name.startswith(("bfloat16", "float8", "float4")):
        return tensor.numpy(force=True)
    bits = tensor.detach().view(torch.int16 if size == 2 else torch.uint8).numpy(force=True)
    if tensor.dtype != _PAIRS_OF_FLOAT4:
        return bits.view(bits_dtype(name, size))
    shape = (*bits.shape[:-1], 2 * bits.shape[-1])
    return np.stack([bits & 15, bits >> 4], -1).reshape(shape).view(bits_dtype(FLOAT4))


class TorchAdapter(Adapter):
    tensor_types = (torch.Tensor,)
    allocating_package = "torch"

    def __init__(self, device: str) -> None:
        super().__init__(device)
        if device == "cuda" and not torch.cuda.is_available():
            remedy = f": this is a CPU build ({torch.__version__}); install one for CUDA"
            raise Unsupported("torch sees no CUDA GPU" + remedy * (torch.version.cuda is None))

    def to_tensor(self, array: Any) -> Any:
        if not (name := borrowed_name(array.dtype)):
            return torch.tensor(array, device=self.device)
        bits = array.view("int16" if array.itemsize == 2 else "uint8")
        if name == "int4":
            return self.to_tensor(int4_in_int8(bits))
        if name == FLOAT4:
            if not bits.ndim or bits.shape[-1] % 2:
                raise Unsupported("torch keeps float4 in pairs along the last axis")
            bits, name = bits[..., ::2] & 15 | bits[..., 1::2] << 4, f"{FLOAT4}_x2"
        if not hasattr(torch, name):
            raise Unsupported(f"torch {torch.__version__} has no {name}")
        return self.to_tensor(bits).view(getattr(torch, name))

    def to_numpy(self, tensor: Any) -> Any:
        return array_of(tensor)

    def device_of(self, tensor: Any) -> str:
        return str(tensor.device.type)

    def allocators(self) -> list[tuple[Any, str]]:
        functions = [(torch, name) for name in ("empty", "empty_like", "zeros", "zeros_like")]
        return [*functions, (torch.Tensor, "new_empty"), (torch.Tensor, "new_zeros")]

    def can_guard(self, tensor: Any) -> bool:
        is_plain = type(tensor) is torch.Tensor and tensor.layout == torch.strided
        is_here = is_plain and self.device_of(tensor) == self.device and not tensor.requires_grad
        is_whole = tensor.dtype != _PAIRS_OF_FLOAT4
        return bool(is_here and is_whole and tensor.numel() and tensor.is_contiguous())

    def window(self, flat: Any, start: int, shape: tuple[int, ...]) -> Any:
        # Through DLPack it is no view, and starts where its storage does.
        is_float8 = flat.element_size() == 1 and flat.is_floating_point()
        inner = flat[start:-start].view(shape)
        if is_float8:  # which older versions of DLPack lack
            return torch.from_dlpack(inner.view(torch.uint8)).view(flat.dtype)
        return torch.from_dlpack(inner)

    def transposed(self, tensor: Any) -> Any:
        return _unpaired(tensor).permute(list(range(tensor.ndim))[::-1])

    def expanded(self, tensor: Any, shape: tuple[int, ...]) -> Any:
        return _unpaired(tensor).expand(shape)

    def stepped(self, tensor: Any, start: int, step: int) -> Any:
        if step < 0:
            raise Unsupported("its strides cannot be negative")
        return _unpaired(tensor)[..., start::step]

    def shares_memory(self, output: Any, tensor: Any) -> bool:
        # A derivative that is known to be 0 may come with no memory at all.
        if not (output.numel() and tensor.numel()) or output._is_zerotensor():
            return False
        return bool(output.untyped_storage().data_ptr() == tensor.untyped_storage().data_ptr())

    def run(self, job: Job) -> list[Any]:
        wanted = [job.tensors[position].requires_grad_() for position in job.needs_grad]
        outputs = self.outputs(
            self._compiled(job) if job.mode == "compile" else job.invoke(*job.tensors)
        )
        if job.grad_out is None:
            return outputs
        grad_out = job.grad_out_for(outputs[0], lambda one: torch.tensor(one).to(outputs[0]))
        return list(torch.autograd.grad(outputs[0], wanted, grad_out, materialize_grads=True))

    def _compiled(self, job: Job) -> Any:
        from .dynamo import WATCHER

        is_dynamic = any(job.unknown_dims)
        function = self.graph(job, lambda: torch.compile(job.as_function(), dynamic=is_dynamic))
        before = WATCHER.graphs_run
        result = function(*job.tensors)
        if WATCHER.graphs_run == before:
            raise NotCompiled("torch.compile made no graph of it, so the call ran eagerly")
        return result


def _unpaired(tensor: Any) -> Any:
    if tensor.dtype == _PAIRS_OF_FLOAT4:
        raise Unsupported("pairs of float4 cannot be given other strides")
    return tensor
