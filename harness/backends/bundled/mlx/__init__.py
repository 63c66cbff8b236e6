"""MLX, on the CPU."""

from __future__ import annotations

from pathlib import Path

from ... import Adapter, Backend, Script, ScriptedCall, glue_beside

_DERIVATIVES = """\
def pull_back(f, inputs, weights, again=False):
    return mx.vjp(f, list(inputs), [weights(f(*inputs))])[1]
def push_forward(f, x, tangent):
    return mx.jvp(f, [x], [tangent])[1][0]
"""


class MlxScript(Script):
    def gradient(self, call: ScriptedCall) -> list[str]:
        grad_out = f"mx.array({call.grad_out}, dtype=mx.float64).astype(out.dtype)"
        gradients = f"mx.vjp(lambda {call.wanted}: {call.output}, [{call.wanted}], [{grad_out}])"
        return [f"out = {call.output}", f"got = {gradients}[1][{call.position}]"]

    def small_tensor(self, array: str, dtype: str) -> str:
        return f"mx.array({array}.astype('int8'))"  # of these it takes only int4


class Mlx(Backend):
    name = extra = "mlx"
    modules = {"mx": "mlx.core", "nn": "mlx.nn"}
    glue = glue_beside(__file__)
    bindings = Path(__file__).with_name("bindings.yaml")
    no_backward_pass = ("[Primitive::vjp] Not implemented",)
    script = MlxScript(
        to_tensor="mx.array({0}, dtype=getattr(mx, {dtype!r}, mx.bool_))",
        evaluate="mx.eval({0})",
        to_bfloat16="{0}.astype(mx.bfloat16)",
        from_bfloat16="{0}.astype(mx.float32)",
        derivatives=_DERIVATIVES,
    )

    def adapter(self, device: str) -> Adapter:
        from .adapter import MlxAdapter

        return MlxAdapter(device)

    def set_up(self, device: str, tf32: bool) -> list[str]:
        return ["mx.set_default_device(mx.cpu)"]


BACKEND = Mlx
