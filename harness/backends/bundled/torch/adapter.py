"""PyTorch: eager and compile."""

from __future__ import annotations

from typing import Any

import torch

from ... import BFLOAT16_BITS, Adapter, Job, NotCompiled, Unsupported


class TorchAdapter(Adapter):
    tensor_types = (torch.Tensor,)
    allocating_package = "torch"

    def __init__(self, device: str) -> None:
        super().__init__(device)
        if device == "cuda" and not torch.cuda.is_available():
            remedy = f": this is a CPU build ({torch.__version__}); install one for CUDA"
            raise Unsupported("torch sees no CUDA GPU" + remedy * (torch.version.cuda is None))

    def to_tensor(self, array: Any) -> Any:
        if array.dtype == BFLOAT16_BITS:
            return self.to_tensor(array.view("int16")).view(torch.bfloat16)
        return torch.tensor(array, device=self.device)

    def to_numpy(self, tensor: Any) -> Any:
        if tensor.dtype == torch.bfloat16:
            return tensor.detach().view(torch.int16).numpy(force=True).view(BFLOAT16_BITS)
        return tensor.numpy(force=True)

    def device_of(self, tensor: Any) -> str:
        return str(tensor.device.type)

    def allocators(self) -> list[tuple[Any, str]]:
        functions = [(torch, name) for name in ("empty", "empty_like", "zeros", "zeros_like")]
        return [*functions, (torch.Tensor, "new_empty"), (torch.Tensor, "new_zeros")]

    def can_guard(self, tensor: Any) -> bool:
        is_plain = type(tensor) is torch.Tensor and tensor.layout == torch.strided
        is_here = is_plain and self.device_of(tensor) == self.device and not tensor.requires_grad
        has_twin = tensor.element_size() > 1 or not tensor.is_floating_point()  # unlike float8
        return bool(is_here and has_twin and tensor.numel() and tensor.is_contiguous())

    def window(self, flat: Any, start: int, shape: tuple[int, ...]) -> Any:
        # Through DLPack it is no view, and starts where its storage does.
        return torch.from_dlpack(flat[start:-start].view(shape))

    def transposed(self, tensor: Any) -> Any:
        return tensor.permute(list(range(tensor.ndim))[::-1])

    def expanded(self, tensor: Any, shape: tuple[int, ...]) -> Any:
        return tensor.expand(shape)

    def stepped(self, tensor: Any, start: int, step: int) -> Any:
        if step < 0:
            raise Unsupported("its strides cannot be negative")
        return tensor[..., start::step]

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
