"""JAX."""

from __future__ import annotations

from pathlib import Path

from ... import Adapter, Backend, Script, ScriptedCall, glue_beside

# JAX's complex cotangents are the conjugates of the other frameworks'.
_DERIVATIVES = """\
def pull_back(f, inputs, weights, again=False):
    out, transposed = jax.vjp(f, *inputs)
    return [one.conj() for one in transposed(weights(out).conj())]
def push_forward(f, x, tangent):
    return jax.jvp(f, (x,), (tangent,))[1]
"""


class JaxScript(Script):
    def compiled(self, call: ScriptedCall) -> str | None:
        return "jax.jit(f)" if call.mode == "jit" and not call.grad_out else None

    def gradient(self, call: ScriptedCall) -> list[str]:
        conjugate = ".conj()" * call.dtypes[call.differentiated].startswith("complex")
        return [
            f"def gradient({call.tensors}):",
            f"    out, pull_back = jax.vjp(lambda {call.wanted}: {call.output}, {call.wanted})",
            f"    return pull_back({call.grad_out}.astype(out.dtype))[{call.position}]{conjugate}",
            f"got = {'jax.jit(gradient)' if call.mode == 'jit' else 'gradient'}({call.tensors})",
        ]


class Jax(Backend):
    name = extra = spelt_like = "jax"
    rank = 40
    modules = {"jax": "jax"}
    bindings = Path(__file__).with_name("bindings.yaml")
    public_modules = (
        "jax.numpy",
        "jax.numpy.linalg",
        "jax.numpy.fft",
        "jax.nn",
        "jax.scipy.special",
    )
    glue = glue_beside(__file__)
    modes = ("eager", "jit")
    devices = ("cpu", "cuda")
    compiles = True
    switches = ("jax.config.jax_default_matmul_precision",)
    compilers = ("jax/_src/compiler.py",)
    no_backward_pass = ("do not support JVP", "Differentiation rule", "cannot be differentiated")
    script = JaxScript(
        to_tensor="jax.numpy.asarray({0})",
        to_bfloat16="{0}.astype('bfloat16')",
        derivatives=_DERIVATIVES,
    )

    def adapter(self, device: str) -> Adapter:
        from .adapter import JaxAdapter

        return JaxAdapter(device)

    def set_up(self, device: str, tf32: bool) -> list[str]:
        lines = ["jax.config.update('jax_enable_x64', True)"]
        if device != "cpu":
            precision = "tensorfloat32" if tf32 else "highest"
            lines.append(f"jax.config.update('jax_default_matmul_precision', {precision!r})")
        return lines


BACKEND = Jax
