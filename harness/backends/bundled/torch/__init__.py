"""PyTorch, with torch.compile and Triton."""

from __future__ import annotations

from collections.abc import Collection

from ... import Adapter, Backend, Script, ScriptedCall, Watcher, glue_beside

_MATMUL = "torch.backends.cuda.matmul"
_DERIVATIVES = """\
def pull_back(f, inputs, weights, again=False):
    out = f(*(x.requires_grad_() for x in inputs))
    return torch.autograd.grad(out, inputs, weights(out), create_graph=again, allow_unused=True)
def push_forward(f, x, tangent):
    return torch.func.jvp(f, (x,), (tangent,), strict=True)[1]
"""


class TorchScript(Script):
    def compiled(self, call: ScriptedCall) -> str | None:
        is_dynamic = any(None in shape for shape in call.shapes.values())
        return f"torch.compile(f, dynamic={is_dynamic})" if call.mode == "compile" else None

    def gradient(self, call: ScriptedCall) -> list[str]:
        return [
            f"out = {call.output}",
            f"out.backward(torch.tensor({call.grad_out}).to(out))",
            f"got = {call.differentiated}.grad",
        ]

    def small_tensor(self, array: str, dtype: str) -> str:
        if dtype == "int4":
            return f"torch.tensor({array}.astype('int8'))"
        bits = f"{array}.view('uint8')"
        if dtype == "float4_e2m1fn":
            bits, dtype = f"(_b := {bits})[..., ::2] | _b[..., 1::2] << 4", f"{dtype}_x2"
        return f"torch.tensor({bits}).view(torch.{dtype})"

    def small_array(self, tensor: str, dtype: str) -> str:
        if dtype == "int4":
            return self.to_numpy.format(tensor)
        bits = self.to_numpy.format(f"{tensor}.view(torch.uint8)")
        if dtype == "float4_e2m1fn":
            bits = f"np.stack([(_b := {bits}) & 15, _b >> 4], -1).reshape(*_b.shape[:-1], -1)"
        return f"{bits}.view(ml_dtypes.{dtype})"


class Torch(Backend):
    name = extra = spelt_like = "torch"
    other_names: tuple[str, ...] = ("pytorch",)
    rank = 20
    modules = {"torch": "torch"}
    public_modules = ("torch", "torch.linalg", "torch.nn.functional", "torch.fft", "torch.special")
    glue = glue_beside(__file__)
    modes: tuple[str, ...] = ("eager", "compile")
    costly_modes: tuple[str, ...] = ("compile",)
    devices: tuple[str, ...] = ("cpu", "cuda")
    forks = True
    compilers = (
        "torch/_dynamo/__init__.py",
        "torch/_dynamo/convert_frame.py",
        "torch/_inductor/compile_fx.py",
        "torch/utils/cpp_extension.py",
        "triton/compiler/compiler.py",
        "triton/runtime/build.py",
    )
    no_backward_pass = ("does not have a grad_fn", "no autograd formula was registered")
    switches = (
        f"{_MATMUL}.allow_tf32",
        f"{_MATMUL}.allow_fp16_reduced_precision_reduction",
        f"{_MATMUL}.allow_bf16_reduced_precision_reduction",
        "torch.backends.cudnn.allow_tf32",
        "torch.backends.cuda.fp16_bf16_reduction_math_sdp_allowed()",
    )
    watches = ("torch._dynamo", "triton.runtime.interpreter")
    script = TorchScript(
        to_tensor="torch.tensor({0})",
        to_numpy="{0}.numpy(force=True)",
        to_bfloat16="{0}.bfloat16()",
        from_bfloat16="{0}.float()",
        transposed="{0}.permute({axes})",
        expanded="{0}.expand({shape})",
        shares_memory="{1}.untyped_storage().data_ptr() == {0}.untyped_storage().data_ptr()",
        needs_grad="{0}.requires_grad_()",
        derivatives=_DERIVATIVES,
    )

    def adapter(self, device: str) -> Adapter:
        from .adapter import TorchAdapter

        return TorchAdapter(device)

    def environment(self, device: str) -> dict[str, str]:
        return {"TRITON_INTERPRET": "1"} if device == "cpu" else {}

    def set_up(self, device: str, tf32: bool) -> list[str]:
        if device == "cpu":
            return []
        return [
            "import os",
            f"os.environ['TRITON_F32_DEFAULT'] = {'tf32' if tf32 else 'ieee'!r}",
            f"torch.set_default_device({device!r})",
            f"torch.backends.cudnn.allow_tf32 = {tf32}",
            f"{_MATMUL}.allow_tf32 = {tf32}",
            # Or cuBLAS may keep the partial sums of a split product in the half type.
            f"{_MATMUL}.allow_fp16_reduced_precision_reduction = {tf32}",
            f"{_MATMUL}.allow_bf16_reduced_precision_reduction = {tf32}",
        ]

    def before_call(
        self, device: str, tf32: bool, dtypes: Collection[str], is_contribution: bool
    ) -> list[str]:
        if device == "cpu":
            return []
        # A contribution must find the device from its tensors, as it has to for its users.
        default = "cpu" if is_contribution and dtypes else device
        # That kernel computes float32 by TF32 products, whatever the switch says.
        is_efficient = tf32 or "float32" not in dtypes
        return [
            f"torch.set_default_device({default!r})",
            f"torch.backends.cuda.enable_mem_efficient_sdp({is_efficient})",
        ]

    def after_loading(self, device: str) -> list[str]:
        return [
            "import sys",
            "if 'triton.runtime.interpreter' in sys.modules:",
            f"    from {__name__}.triton_repairs import repair",
            "    repair()",
        ] * (device == "cpu")

    def watcher(self, module: str) -> Watcher:
        if module == "torch._dynamo":
            from .dynamo import WATCHER

            return WATCHER
        from .triton_interpreter import InterpreterWatcher

        return InterpreterWatcher()


BACKEND = Torch
