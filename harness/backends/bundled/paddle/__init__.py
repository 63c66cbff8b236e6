"""PaddlePaddle."""

from __future__ import annotations

from ... import Adapter, Backend, Script, ScriptedCall, glue_beside

_TF32_FLAGS = ("FLAGS_cudnn_allow_tf32", "FLAGS_cublas_allow_tf32")
_FLAGS = (*_TF32_FLAGS, "FLAGS_gemm_use_half_precision_compute_type")
_DERIVATIVES = """\
@paddle.enable_grad()
def pull_back(f, inputs, weights, again=False):
    for x in inputs:
        x.stop_gradient = False
    out = f(*inputs)
    return paddle.grad(out, list(inputs), weights(out), create_graph=again, allow_unused=True)
@paddle.enable_grad()
def push_forward(f, x, tangent):
    x.stop_gradient = False
    weights = paddle.ones_like(out := f(x))
    weights.stop_gradient = False
    # jvp differentiates the gradient. This raises if it cannot, where jvp would give zeros.
    paddle.grad(paddle.grad(out, x, weights, create_graph=True), weights)
    return paddle.incubate.autograd.jvp(f, x, tangent)[1]
"""


class PaddleScript(Script):
    def compiled(self, call: ScriptedCall) -> str | None:
        if call.mode != "to_static":
            return None
        declared = ", ".join(
            f"paddle.static.InputSpec({shape}, {name}.dtype, stop_gradient={name}.stop_gradient)"
            for name, shape in _declared(call).items()
        )
        return f"paddle.jit.to_static(f, [{declared}], full_graph=True)"

    def gradient(self, call: ScriptedCall) -> list[str]:
        return [
            f"out = {call.output}",
            f"out.backward(paddle.to_tensor({call.grad_out}).astype(out.dtype))",
            f"got = {call.differentiated}.grad",
        ]

    def program(self, call: ScriptedCall) -> list[str] | None:
        if call.mode != "static":
            return None
        lines, feed = ["paddle.enable_static()"], []
        for name, shape in _declared(call).items():
            dtype, array = call.dtypes[name], call.arrays[name]
            lines.append(f"{name} = paddle.static.data({name!r}, {shape}, {dtype!r})")
            lines += [f"{name}.stop_gradient = False"] * (name in call.needs_grad)
            bits = f"({array}.view('uint32') >> 16).astype('uint16')"
            feed.append(f"{name!r}: {bits if dtype == 'bfloat16' else array}")
        lines.append(f"out = {call.output}")
        if call.grad_out:
            grad_out = f"paddle.assign({call.grad_out}).astype(out.dtype)"
            gradients = f"paddle.static.gradients([out], [{call.wanted}], [{grad_out}])"
            lines.append(f"out = {gradients}[{call.position}]")
        run = f"paddle.static.Executor().run(feed={{{', '.join(feed)}}}, fetch_list=[out])"
        return [*lines, f"[got] = {run}", "paddle.disable_static()", "got = paddle.to_tensor(got)"]

    def small_tensor(self, array: str, dtype: str) -> str:
        return f"paddle.to_tensor({array}.view('uint8')).view({dtype!r})"

    def small_array(self, tensor: str, dtype: str) -> str:
        return f"{tensor}.numpy().view(ml_dtypes.{dtype})"


def _declared(call: ScriptedCall) -> dict[str, list[int]]:
    return {name: [-1 if n is None else n for n in shape] for name, shape in call.shapes.items()}


class Paddle(Backend):
    name = extra = spelt_like = "paddle"
    other_names: tuple[str, ...] = ("paddlepaddle",)
    rank = 10
    modules = {"paddle": "paddle"}
    public_modules = (
        "paddle",
        "paddle.linalg",
        "paddle.nn.functional",
        "paddle.fft",
        "paddle.signal",
    )
    glue = glue_beside(__file__)
    modes: tuple[str, ...] = ("dynamic", "static", "to_static")
    devices: tuple[str, ...] = ("cpu", "cuda", "xpu", "npu", "mlu")
    compilers = ("paddle/utils/cpp_extension/",)
    forks = needs_heap_watch = True
    is_competitor = False
    switches = (
        "paddle.base.core.get_cublas_switch()",
        "paddle.base.core.get_cudnn_switch()",
        *(f"paddle.get_flags({flag!r})[{flag!r}]" for flag in _FLAGS),
    )
    device_refusals = (*Backend.device_refusals, "CUDA error(719)")  # its checks end in a trap
    script = PaddleScript(
        to_tensor="paddle.to_tensor({0})",
        to_numpy="{0}.numpy()",
        to_bfloat16="{0}.astype('bfloat16')",
        from_bfloat16="{0}.astype('float32')",
        expanded="paddle.as_strided(row := {0}, {lengths}, [0, *row.strides[1:]])",
        shares_memory="{1}._is_shared_buffer_with({0})",
        needs_grad="{0}.stop_gradient = False",
        derivatives=_DERIVATIVES,
        nests_forward_mode=False,  # the result of its jvp is cut off from the graph
    )

    def adapter(self, device: str) -> Adapter:
        from .adapter import PaddleAdapter

        return PaddleAdapter(device)

    def set_up(self, device: str, tf32: bool) -> list[str]:
        lines = [f"paddle.set_device({'gpu' if device == 'cuda' else device!r})"]
        if device != "cpu":  # or an operator that has no kernel there would run on the CPU
            lines.append("paddle.set_flags({'FLAGS_enable_api_kernel_fallback': False})")
        if device == "cuda":
            lines += [f"paddle.base.core.set_{one}_switch({tf32})" for one in ("cublas", "cudnn")]
            for flag in _TF32_FLAGS:  # which older versions lack
                lines.append(f"if paddle.base.core.globals().is_public({flag!r}):")
                lines.append(f"    paddle.set_flags({{{flag!r}: {tf32}}})")
        return lines


BACKEND = Paddle
