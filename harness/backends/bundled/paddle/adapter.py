"""PaddlePaddle: dynamic graph, static Program, and to_static."""

from __future__ import annotations

import os
from typing import Any

import paddle

from ... import BFLOAT16_BITS, Adapter, Job, NotCompiled, Unsupported, bits_dtype, borrowed_name

_FLOAT8 = {getattr(paddle, name): name for name in ("float8_e4m3fn", "float8_e5m2")}


class PaddleAdapter(Adapter):
    tensor_types = (paddle.Tensor, paddle.pir.Value)
    # As Paddle spells it. Path.home() would raise for a user who has no home.
    scratch = os.path.expanduser(f"~/.cache/paddle/to_static_tmp/{os.getpid()}")  # noqa: PTH111

    def __init__(self, device: str) -> None:
        super().__init__(device)
        if device == "cuda" and not paddle.device.cuda.device_count():
            is_cpu_build = not paddle.is_compiled_with_cuda()
            remedy = ": this is a CPU build, as the extra's is; install paddlepaddle-gpu"
            raise Unsupported("Paddle sees no CUDA GPU" + remedy * is_cpu_build)

    def to_tensor(self, array: Any) -> Any:
        if (name := borrowed_name(array.dtype)) in _FLOAT8.values():
            return paddle.to_tensor(array.view("uint8")).view(name)
        if name not in (None, "bfloat16"):
            raise Unsupported(f"Paddle has no {name}")
        # Paddle reads uint16 as bfloat16, and writes bfloat16 as uint16.
        return paddle.to_tensor(array.view("uint16") if name else array)

    def to_numpy(self, tensor: Any) -> Any:
        array = tensor.numpy() if isinstance(tensor, paddle.Tensor) else tensor
        if isinstance(tensor, paddle.Tensor) and tensor.dtype in _FLOAT8:
            return array.view(bits_dtype(_FLOAT8[tensor.dtype]))
        return array.view(BFLOAT16_BITS) if array.dtype == "uint16" else array

    def device_of(self, tensor: Any) -> str:
        if not isinstance(tensor, paddle.Tensor):  # a static program fetches copies
            return self.device
        place = tensor.place
        if place.is_custom_place():
            return str(place.custom_device_type())
        return "cuda" if place.is_gpu_place() else "xpu" if place.is_xpu_place() else "cpu"

    def can_guard(self, tensor: Any) -> bool:
        is_shareable = self.device in ("cpu", "cuda") and hasattr(paddle, "from_dlpack")
        return (
            is_shareable
            and tensor.dtype not in _FLOAT8
            and 0 not in tensor.shape
            and tensor.ndim > 0
        )

    def window(self, flat: Any, start: int, shape: tuple[int, ...]) -> Any:
        # Through DLPack it has no offset, which some of Paddle's own kernels would ignore.
        return paddle.from_dlpack(flat[start : flat.shape[0] - start].reshape(list(shape)))

    def transposed(self, tensor: Any) -> Any:
        return tensor.transpose(list(range(tensor.ndim))[::-1])

    def expanded(self, tensor: Any, shape: tuple[int, ...]) -> Any:
        return paddle.as_strided(tensor, list(shape), [0, *tensor.strides[1:]])

    def stepped(self, tensor: Any, start: int, step: int) -> Any:
        if step < 0:
            raise Unsupported("its strides cannot be negative")
        return tensor[..., start::step]

    def shares_memory(self, output: Any, tensor: Any) -> bool:
        # A static program is fed copies, and gives NumPy arrays.
        if not isinstance(output, paddle.Tensor) or 0 in (*output.shape, *tensor.shape):
            return False
        return bool(output._is_shared_buffer_with(tensor))

    def run(self, job: Job) -> list[Any]:
        paddle.set_grad_enabled(True)  # a backward pass that raises leaves it switched off
        for position in job.needs_grad:
            job.tensors[position].stop_gradient = False
        if job.mode == "static":
            return self._run_program(job)
        function = job.invoke if job.mode == "dynamic" else self.graph(job, lambda: _converted(job))
        outputs = self.outputs(function(*job.tensors))
        if job.grad_out is None:
            return outputs
        grad_out = job.grad_out_for(
            outputs[0], lambda one: paddle.to_tensor(one).astype(outputs[0].dtype)
        )
        paddle.autograd.backward([outputs[0]], [grad_out])
        return self.gradients([job.tensors[position].grad for position in job.needs_grad])

    def _run_program(self, job: Job) -> list[Any]:
        feed = {f"x{position}": tensor.numpy() for position, tensor in enumerate(job.tensors)}
        paddle.enable_static()
        try:
            executor, program, fetched = self.graph(job, lambda: self._program(job, None))
            results: list[Any] = executor.run(program, feed=feed, fetch_list=fetched)
            if job.grad_out is not None:
                feed["grad_out"] = job.grad_out_for(results[0])
                shape = list(results[0].shape)
                executor, program, fetched = self.graph(
                    job, lambda: self._program(job, shape), "backward"
                )
                results = executor.run(program, feed=feed, fetch_list=fetched)
            return results
        finally:
            paddle.disable_static()

    def _program(self, job: Job, grad_shape: list[int] | None) -> tuple[Any, Any, list[Any]]:
        program = paddle.static.Program()
        with paddle.static.program_guard(program, paddle.static.Program()):
            inputs = []
            for position, tensor in enumerate(job.tensors):
                shape = job.declared_shape(position)
                inputs.append(paddle.static.data(f"x{position}", shape, tensor.dtype))
                inputs[-1].stop_gradient = position not in job.needs_grad
            fetched = self.outputs(job.invoke(*inputs))
            if any(one.dtype in _FLOAT8 for one in (*job.tensors, *fetched)):
                raise Unsupported("a static program is fed and fetched as NumPy's, without float8")
            if grad_shape is not None:
                grad_out = paddle.static.data("grad_out", grad_shape, "float64")
                wanted = [inputs[position] for position in job.needs_grad]
                fetched = self.gradients(
                    paddle.static.gradients(
                        fetched[:1], wanted, [grad_out.astype(fetched[0].dtype)]
                    )
                )
        return paddle.static.Executor(), program, fetched


def _converted(job: Job) -> Any:
    # Only the operator is to be converted, not the code that finds its arguments.
    resolve = paddle.jit.not_to_static(job.resolve)

    def traced(tensors: list[Any]) -> Any:
        if paddle.in_dynamic_mode():
            raise NotCompiled("to_static is switched off, so the call ran in the dynamic mode")
        function, args, keywords = resolve(tensors)
        return function(*args, **keywords)

    declared = [
        paddle.static.InputSpec(
            job.declared_shape(position), tensor.dtype, stop_gradient=tensor.stop_gradient
        )
        for position, tensor in enumerate(job.tensors)
    ]
    converted = paddle.jit.to_static(traced, input_spec=[declared], full_graph=True)
    return lambda *tensors: converted(list(tensors))
