"""PyTorch, eager."""

from __future__ import annotations

from typing import Any

import torch

from ...ipc.wire import BFLOAT16_BITS
from .adapter import Adapter, Job, Unsupported


class TorchAdapter(Adapter):
    packages = ("torch",)
    tensor_types = (torch.Tensor,)

    def __init__(self, device: str) -> None:
        super().__init__()
        if device == "cuda" and not torch.cuda.is_available():
            raise Unsupported("torch sees no CUDA GPU")
        torch.set_default_device(None if device == "cpu" else device)

    def to_tensor(self, array: Any) -> Any:
        if array.dtype == BFLOAT16_BITS:
            return torch.tensor(array.view("int16")).view(torch.bfloat16)
        return torch.tensor(array)

    def to_numpy(self, tensor: Any) -> Any:
        if tensor.dtype == torch.bfloat16:
            return tensor.detach().view(torch.int16).numpy(force=True).view(BFLOAT16_BITS)
        return tensor.numpy(force=True)

    def transposed(self, tensor: Any) -> Any:
        return tensor.permute(list(range(tensor.ndim))[::-1])

    def expanded(self, tensor: Any, shape: tuple[int, ...]) -> Any:
        return tensor.expand(shape)

    def stepped(self, tensor: Any, start: int, step: int) -> Any:
        if step < 0:
            raise Unsupported("its strides cannot be negative")
        return tensor[..., start::step]

    def shares_memory(self, output: Any, tensor: Any) -> bool:
        if not output.numel() or not tensor.numel():
            return False
        return bool(output.untyped_storage().data_ptr() == tensor.untyped_storage().data_ptr())

    def run(self, job: Job) -> list[Any]:
        wanted = [job.tensors[position].requires_grad_() for position in job.needs_grad]
        outputs = self.outputs(job.invoke(*job.tensors))
        if job.grad_out is None:
            return outputs
        grad_out = job.grad_out_for(outputs[0], lambda one: torch.tensor(one).to(outputs[0]))
        return list(torch.autograd.grad(outputs[0], wanted, grad_out, materialize_grads=True))
