"""JAX."""

from __future__ import annotations

from ... import Adapter, Backend, Script, ScriptedCall


class JaxScript(Script):
    def compiled(self, call: ScriptedCall) -> str | None:
        return "jax.jit(f)" if call.mode == "jit" and not call.grad_out else None

    def gradient(self, call: ScriptedCall) -> list[str]:
        return [
            f"def gradient({call.tensors}):",
            f"    out, pull_back = jax.vjp(lambda {call.wanted}: {call.output}, {call.wanted})",
            f"    return pull_back({call.grad_out}.astype(out.dtype))[{call.position}]",
            f"got = {'jax.jit(gradient)' if call.mode == 'jit' else 'gradient'}({call.tensors})",
        ]


class Jax(Backend):
    name = extra = spelt_like = "jax"
    rank = 40
    modules = {"jax": "jax"}
    modes = ("eager", "jit")
    devices = ("cpu", "cuda")
    compiles = True
    compilers = ("jax/_src/compiler.py",)
    script = JaxScript(to_tensor="jax.numpy.asarray({0})", to_bfloat16="{0}.astype('bfloat16')")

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
