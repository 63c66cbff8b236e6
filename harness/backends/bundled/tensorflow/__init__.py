"""TensorFlow."""

from __future__ import annotations

from pathlib import Path

from ... import Adapter, Backend, Script, ScriptedCall, glue_beside

_DERIVATIVES = """\
def pull_back(f, inputs, weights, again=False):
    with tensorflow.GradientTape() as tape:
        tape.watch(inputs)
        out = f(*inputs)
    found = tape.gradient(out, list(inputs), weights(out))
    return [one if one is None else tensorflow.convert_to_tensor(one) for one in found]
def push_forward(f, x, tangent):
    with tensorflow.autodiff.ForwardAccumulator(x, tangent) as accumulator:
        out = f(x)
    return accumulator.jvp(out)
"""


class TensorflowScript(Script):
    def compiled(self, call: ScriptedCall) -> str | None:
        if call.mode != "tf.function":
            return None
        shapes = call.shapes.items()
        declared = ", ".join(f"tensorflow.TensorSpec({s}, {name}.dtype)" for name, s in shapes)
        return f"tensorflow.function(f, input_signature=[{declared}])"

    def gradient(self, call: ScriptedCall) -> list[str]:
        grad_out = f"tensorflow.cast({call.grad_out}, out.dtype)"
        return [
            "with tensorflow.GradientTape() as tape:",
            f"    tape.watch([{call.wanted}])",
            f"    out = {call.output}",
            f"got = tape.gradient(out, {call.differentiated}, {grad_out})",
        ]


class Tensorflow(Backend):
    name = extra = spelt_like = "tensorflow"
    other_names = ("tf",)
    rank = 30
    forks = True
    switches = ("tensorflow.config.experimental.tensor_float_32_execution_enabled()",)
    modules = {"tensorflow": "tensorflow"}
    bindings = Path(__file__).with_name("bindings.yaml")
    public_modules = ("tensorflow.math", "tensorflow.linalg", "tensorflow.nn", "tensorflow.signal")
    glue = glue_beside(__file__)
    modes = ("eager", "tf.function")
    devices = ("cpu", "cuda")
    no_backward_pass = ("no gradient reaches", "gradient registry has no entry")
    script = TensorflowScript(
        to_tensor="tensorflow.constant({0})",
        to_bfloat16="tensorflow.cast({0}, 'bfloat16')",
        dtype_name="{0}.dtype.name",
        derivatives=_DERIVATIVES,
    )

    def adapter(self, device: str) -> Adapter:
        from .adapter import TensorflowAdapter

        return TensorflowAdapter(device)

    def set_up(self, device: str, tf32: bool) -> list[str]:
        if device == "cpu":
            return []
        return [
            f"tensorflow.config.experimental.enable_tensor_float_32_execution({tf32})",
            # Without both, an operator that has no GPU kernel would run on the CPU.
            "tensorflow.config.set_soft_device_placement(False)",
            "(on_the_gpu := tensorflow.device('/GPU:0')).__enter__()",
        ]


BACKEND = Tensorflow
