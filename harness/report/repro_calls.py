"""The lines of a repro script that build the arguments and make the call, in each framework."""

import re
from pathlib import PurePath
from typing import Any

from .. import callables, dtypes
from ..cases.json_args import tensor_from_json
from ..results.model import ImplementationInfo, Witness
from ..results.witness import StoredCall
from ..spec.binding import first_named, names_in

_TO_TENSOR = {
    "paddle": "paddle.to_tensor({})",
    "torch": "torch.tensor({})",
    "tensorflow": "tensorflow.constant({})",
    "jax": "jax.numpy.asarray({})",
}
_TO_BFLOAT16 = {
    "paddle": "{}.astype('bfloat16')",
    "torch": "{}.bfloat16()",
    "tensorflow": "tensorflow.cast({}, 'bfloat16')",
    "jax": "{}.astype('bfloat16')",
}
_TO_NUMPY = {"paddle": "{}.numpy()", "torch": "{}.numpy(force=True)"}
_FROM_BFLOAT16 = {"paddle": "{}.astype('float32')", "torch": "{}.float()"}


def literal(value: Any) -> str:
    """A JSON value of ours as Python."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, str) and re.fullmatch(r"-?(inf|nan)", value):
        return re.sub("inf|nan", r"np.\g<0>", value)
    if isinstance(value, str) and re.fullmatch(r"[-+.\de(inf)(nan)]+j", value):
        return f"complex({value!r})"
    return repr(value)


def to_numpy(expression: str, adapter: str, dtype: str | None) -> str:
    if dtype == "bfloat16":
        expression = _FROM_BFLOAT16.get(adapter, "{}").format(expression)
    return _TO_NUMPY.get(adapter, "np.asarray({})").format(expression)


def import_lines(call: StoredCall, impl: ImplementationInfo, body: str) -> list[str]:
    modules = ["faulthandler", "inspect", "ml_dtypes", "numpy", "scipy", "paddle", "torch"]
    used = [
        name for name in [*modules, "tensorflow", "jax"] if re.search(rf"(?<![\w.]){name}\.", body)
    ]
    lines = [f"import {name}" for name in used] + ["import numpy as np"] * ("np." in body)
    if "jax" in used:
        lines.append("jax.config.update('jax_enable_x64', True)")
    if call.device == "cuda" and impl.adapter == "torch":
        lines.append("torch.set_default_device('cuda')")
    if impl.adapter == "paddle":
        lines.append(f"paddle.set_device({'gpu' if call.device == 'cuda' else 'cpu'!r})")
    return lines + _subject_lines(call, impl, body)


def _subject_lines(call: StoredCall, impl: ImplementationInfo, body: str) -> list[str]:
    source, name = str(impl.source), impl.function or call.op
    suffixes = sorted(set(re.findall(r"\bsubject(_grad|_|)\b", body)))
    if impl.kind == "framework":
        return []
    if impl.kind == "kernel":
        witness = call.witness
        names = re.findall(r"\w+", witness.expression)[1:]
        is_tensor = [parameter in witness.tensors for parameter in names]
        loading = f"load_kernel(pathlib.Path({source!r}), {name!r}, {is_tensor}, {call.device!r})"
        return [
            "import pathlib",
            "from opgate.reference_impls.contributed import load_kernel",
            f"kernel = {loading}",
            "subject, subject_grad = kernel.forward, kernel.backward",
        ]
    if source.endswith(".py"):
        lines = ["import runpy, sys", f"sys.path.append({str(PurePath(source).parent)!r})"]
        lines.append(f"module = runpy.run_path({source!r})")
    else:
        lines = ["import importlib, sys", "sys.path.insert(0, '')"]
        lines.append(f"module = vars(importlib.import_module({source!r}))")
    if impl.kind == "reference" and call.device == "cuda":
        lines.append("(device := module['on_device']('cuda')).__enter__()")
    return lines + [f"subject{suffix} = module[{name + suffix!r}]" for suffix in suffixes]


def call_lines(call: StoredCall, impl: ImplementationInfo) -> tuple[list[str], list[str]]:
    """The set-up, and the call, which leaves the output or gradient in question in `got`."""
    adapter, witness = impl.adapter, call.witness
    used = names_in(witness.expression)
    setup = [
        f"{name} = {_plain(value)}"
        for name, value in (witness.defaults | call.args).items()
        if name in used and name not in witness.tensors
    ]
    if call.mode == "static":
        return setup, _static_program(call)
    for name, dtype in witness.tensors.items():
        layout = witness.layout if name in (witness.views or [name]) else "contiguous"
        setup.append(f"{name} = {_tensor(call.args[name], dtype, adapter, layout)}")
        if name in witness.needs_grad and adapter in ("paddle", "torch"):
            setup.append(
                name + (".stop_gradient = False" if adapter == "paddle" else ".requires_grad_()")
            )
    names = ", ".join(witness.tensors)
    expression = witness.expression
    if compiler := _compiler(call):
        setup += [f"def f({names}):", f"    return {expression}"]
        expression = f"{compiler}({names})"
    if witness.form == "inplace":
        return setup, [expression, f"got = {first_named(witness.expression, witness.tensors)}"]
    if witness.grad_out is None:
        return setup, [f"got = {_output(expression, witness, witness.position)}"]
    return setup, _gradient(_output(expression, witness, 0), witness, adapter, call.mode)


def _plain(value: Any) -> str:
    if isinstance(value, dict) and "tuple" in value:
        return f"tuple({literal(value['tuple'])})"
    if isinstance(value, dict):
        return literal(value.get("python"))
    is_known = isinstance(value, str) and value[1:] in callables.SOURCES
    return (is_known and callables.source_of(value)) or literal(value)


def _output(expression: str, witness: Witness, position: int) -> str:
    return f"{expression}[{position}]" if witness.outputs > 1 else expression


def _array(value: Any, dtype: str) -> str:
    if not isinstance(value, dict):
        return f"np.array({literal(value)}, {dtype})"
    return f"np.resize({_array(value['values'], dtype)}, {value['shape']!r})"


def _tensor(value: Any, dtype: str, adapter: str, layout: str) -> str:
    shape = tensor_from_json(value, dtype).shape
    in_numpy = "ml_dtypes.bfloat16" if adapter not in _TO_TENSOR else "'float32'"
    array = _array(value, in_numpy if dtype == "bfloat16" else repr(dtypes.canonical(dtype)))
    axes = list(range(len(shape)))[::-1]
    expand = {
        "paddle": f"paddle.as_strided(row := {{}}, {list(shape)}, [0, *row.strides[1:]])",
        "torch": f"{{}}.expand({shape})",
    }
    base, view = {
        "transposed": (
            "{}.T.copy()",
            f"{{}}.{'permute' if adapter == 'torch' else 'transpose'}({axes})",
        ),
        "stepped": (
            f"np.stack([np.flip(a := {{}}), a], -1).reshape({(*shape[:-1], -1)})",
            "{}[..., 1::2]",
        ),
        "padded": ("np.concatenate([np.flip(a := {})[..., :1], a], -1)", "{}[..., 1:]"),
        "reversed": ("{}[..., ::-1].copy()", "{}[..., ::-1]"),
        "broadcast": ("{}[:1]", expand.get(adapter, f"np.broadcast_to({{}}, {shape})")),
    }.get(layout if shape and all(shape) else "", ("{}", "{}"))
    tensor = _TO_TENSOR.get(adapter, "{}").format(base.format(array))
    if dtype == "bfloat16":
        tensor = _TO_BFLOAT16.get(adapter, "{}").format(tensor)
    return view.format(tensor)


def _declared_shapes(call: StoredCall, unknown: int | None) -> dict[str, list[int | None]]:
    shapes: dict[str, list[int | None]] = {}
    witness = call.witness
    for name, dtype in witness.tensors.items():
        shape = tensor_from_json(call.args[name], dtype).shape
        shapes[name] = [unknown, *shape[1:]] if name in witness.unknown_dims else list(shape)
    return shapes


def _compiler(call: StoredCall) -> str | None:
    if call.mode == "to_static":
        declared = ", ".join(
            f"paddle.static.InputSpec({shape}, {name}.dtype, stop_gradient={name}.stop_gradient)"
            for name, shape in _declared_shapes(call, -1).items()
        )
        return f"paddle.jit.to_static(f, [{declared}], full_graph=True)"
    if call.mode == "tf.function":
        shapes = _declared_shapes(call, None).items()
        declared = ", ".join(f"tensorflow.TensorSpec({s}, {name}.dtype)" for name, s in shapes)
        return f"tensorflow.function(f, input_signature=[{declared}])"
    return "jax.jit(f)" if call.mode == "jit" and call.witness.grad_out is None else None


def _grad_out(witness: Witness, shape: str) -> str:
    return f"np.resize({witness.grad_out!r}, {shape})"


def _gradient(forward: str, witness: Witness, adapter: str, mode: str) -> list[str]:
    name = witness.needs_grad[witness.position]
    grad_out, wanted = _grad_out(witness, "tuple(out.shape)"), ", ".join(witness.needs_grad)
    if adapter == "paddle":
        backward = f"out.backward(paddle.to_tensor({grad_out}).astype(out.dtype))"
        return [f"out = {forward}", backward, f"got = {name}.grad"]
    if adapter == "torch":
        return [
            f"out = {forward}",
            f"out.backward(torch.tensor({grad_out}).to(out))",
            f"got = {name}.grad",
        ]
    if adapter == "tensorflow":
        return [
            "with tensorflow.GradientTape() as tape:",
            f"    tape.watch([{wanted}])",
            f"    out = {forward}",
            f"got = tape.gradient(out, {name}, tensorflow.cast({grad_out}, out.dtype))",
        ]
    if adapter == "jax":
        names = ", ".join(witness.tensors)
        return [
            f"def gradient({names}):",
            f"    out, pull_back = jax.vjp(lambda {wanted}: {forward}, {wanted})",
            f"    return pull_back({grad_out}.astype(out.dtype))[{witness.position}]",
            f"got = {'jax.jit(gradient)' if mode == 'jit' else 'gradient'}({names})",
        ]
    arguments = witness.expression.partition("(")[2]
    backward = f"subject_grad(grad_out := {grad_out}.astype({name}.dtype), {arguments}"
    lines, tensors = [f"out = {forward}", f"got = {backward}"], list(witness.tensors)
    if len(tensors) > 1:  # it gives a gradient for each tensor, or for those that have one
        place = f"{tensors.index(name)} if len(got) == {len(tensors)} else {witness.position}"
        lines += ["got = got if isinstance(got, (tuple, list)) else [got]", f"got = got[{place}]"]
    return lines


def _static_program(call: StoredCall) -> list[str]:
    lines, feed, witness = ["paddle.enable_static()"], [], call.witness
    for name, shape in _declared_shapes(call, -1).items():
        dtype = witness.tensors[name]
        lines.append(f"{name} = paddle.static.data({name!r}, {shape}, {dtype!r})")
        lines += [f"{name}.stop_gradient = False"] * (name in witness.needs_grad)
        array = _array(call.args[name], repr("float32" if dtype == "bfloat16" else dtype))
        bits = f"({array}.view('uint32') >> 16).astype('uint16')"
        feed.append(f"{name!r}: {bits if dtype == 'bfloat16' else array}")
    position = witness.position if witness.grad_out is None else 0
    lines.append(f"out = {_output(witness.expression, witness, position)}")
    if witness.grad_out is not None:
        grad_out = f"paddle.assign({_grad_out(witness, 'tuple(out.shape)')}).astype(out.dtype)"
        wanted = ", ".join(witness.needs_grad)
        lines.append(
            f"out = paddle.static.gradients([out], [{wanted}], [{grad_out}])[{witness.position}]"
        )
    lines.append(
        f"[got] = paddle.static.Executor().run(feed={{{', '.join(feed)}}}, fetch_list=[out])"
    )
    return [*lines, "paddle.disable_static()", "got = paddle.to_tensor(got)"]
