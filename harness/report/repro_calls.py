"""The lines of a repro script that build the arguments and make the call."""

import inspect
import re
from dataclasses import replace
from pathlib import PurePath
from typing import Any

import numpy as np

from .. import callables, dtypes
from ..backends import Backend, Script, ScriptedCall
from ..backends.registry import backend_named, backends
from ..cases.call import OF_A_PAIR
from ..cases.json_args import tensor_from_json, to_json
from ..residuals import RESIDUALS, factors_of
from ..results.model import ImplementationInfo, Witness
from ..results.witness import StoredCall
from ..spec.binding import first_named, names_in

_HELPERS = {name: name for name in ("faulthandler", "inspect", "ml_dtypes")}


def backend_of(adapter: str) -> Backend:
    """Raises ValueError."""
    if (backend := backend_named(adapter)) is None:
        raise ValueError(f"it needs the back end {adapter!r}, which is not installed")
    return backend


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
    script = backend_of(adapter).script
    if dtype in dtypes.SMALL:
        return script.small_array(expression, str(dtype))
    if dtype == "bfloat16":
        expression = script.from_bfloat16.format(expression)
    return script.to_numpy.format(expression)


def modules_for(backend: Backend) -> dict[str, str]:
    """A contribution may be called like one framework, on the tensors of another."""
    others = {name: module for one in backends() for name, module in one.modules.items() if module}
    return others | dict(backend.modules)


def import_lines(call: StoredCall, impl: ImplementationInfo, body: str) -> list[str]:
    backend = backend_of(impl.adapter)
    set_up = backend.set_up(call.device, call.tf32)
    text = "\n".join([body, *set_up])
    # Only a contribution can have brought in what these variables steer.
    variables = backend.environment(call.device) if impl.kind == "contribution" else {}
    lines = ["import os"] * bool(variables)
    lines += [f"os.environ.setdefault({name!r}, {value!r})" for name, value in variables.items()]
    lines += [
        f"import {module}" + f" as {name}" * (name != module)
        for name, module in (_HELPERS | modules_for(backend) | {"np": "numpy"}).items()
        if re.search(rf"(?<![\w.]){name}\.", text)
    ]
    after = backend.after_loading(call.device) if impl.kind == "contribution" else []
    return lines + set_up + _subject_lines(call, impl, body) + after


def _subject_lines(call: StoredCall, impl: ImplementationInfo, body: str) -> list[str]:
    source, name = str(impl.source), call.witness.subject or impl.function or call.op
    suffixes = sorted(set(re.findall(r"\bsubject(_grad|_|)\b", body)))
    if impl.kind == "framework":
        return []
    if impl.pair:
        loading = f"subject = load_pair(*{impl.pair!r}).kernel"
        return ["from opgate.impls.worker.pairs import load_pair", loading]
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
        # As a module that can be found again, which torch.compile needs of what it traces.
        lines = [
            "import importlib.util, sys",
            f"sys.path.append({str(PurePath(source).parent)!r})",
            f"found = importlib.util.spec_from_file_location('contribution', {source!r})",
            "module = vars(loaded := importlib.util.module_from_spec(found))",
            "sys.modules['contribution'] = loaded",
            "found.loader.exec_module(loaded)",
        ]
    else:
        lines = ["import importlib, sys", "sys.path.insert(0, '')"]
        lines.append(f"module = vars(importlib.import_module({source!r}))")
    if impl.kind == "reference" and call.device == "cuda":
        lines.append("(device := module['on_device']('cuda')).__enter__()")
    return lines + [f"subject{suffix} = module[{name + suffix!r}]" for suffix in suffixes]


def call_lines(
    call: StoredCall, impl: ImplementationInfo, guarded: bool = False
) -> tuple[list[str], list[str]]:
    """The set-up, and the call, which leaves the output or gradient in question in `got`.

    If `guarded`, each tensor is placed by the variable `guards`.
    """
    backend, witness = backend_of(impl.adapter), call.witness
    script = backend.script
    if witness.factors:
        return _residual_lines(call, impl, guarded)
    used = names_in(witness.expression)
    setup = [
        f"{name} = {_plain(value)}"
        for name, value in (witness.defaults | call.args).items()
        if name in used and name not in witness.tensors
    ]
    scripted, is_further = _scripted(call), witness.of or witness.along or witness.imaginary
    if program := script.program(scripted):
        return setup, program
    for name, dtype in witness.tensors.items():
        layout = witness.layout if name in (witness.views or [name]) else "contiguous"
        place = f"guards.around({{}}, {name!r})" if guarded else "{}"
        setup.append(f"{name} = {_tensor(call.args[name], dtype, script, layout, place)}")
        if name in witness.needs_grad and script.needs_grad and not is_further:
            setup.append(script.needs_grad.format(name))
    setup += _one_memory_lines(call, script) if witness.layout in OF_A_PAIR else []
    is_plain = witness.expression.startswith("subject(") and not is_further
    setup += backend.before_call(call.device, call.tf32, witness.tensors.values(), is_plain)
    if is_further:
        return setup, _further_lines(call, script)
    expression = witness.expression
    if witness.layout == "refilled":
        setup += _earlier_call_lines(call, script)
    if compiler := script.compiled(scripted):
        setup += [f"def f({scripted.tensors}):", f"    return {expression}"]
        expression = f"{compiler}({scripted.tensors})"
    if witness.form in ("inplace", "out"):
        return setup, [expression, f"got = {first_named(witness.expression, witness.tensors)}"]
    output = _output(expression, witness)
    if witness.grad_out is None:
        return setup, [f"got = {output}"]
    return setup, script.gradient(replace(scripted, output=output))


def _one_memory_lines(call: StoredCall, script: Script) -> list[str]:
    first, second = call.witness.views
    dtype = call.witness.tensors[first]
    if call.witness.layout == "twice":
        return [f"{second} = {first}"]
    ahead, behind = (tensor_from_json(call.args[name], dtype) for name in (first, second))
    whole = to_json(np.concatenate([behind[..., :1], ahead], axis=-1))
    return [
        f"whole = {_tensor(whole, dtype, script, 'contiguous', '{}')}",
        f"{first}, {second} = whole[..., 1:], whole[..., :-1]",
    ]


def _earlier_call_lines(call: StoredCall, script: Script) -> list[str]:
    """The same tensors are first passed with other values, and then updated in place."""
    tensors = call.witness.tensors
    floats = {name: dtype for name, dtype in tensors.items() if dtypes.is_inexact(dtype)}
    return [
        *(f"{name}[...] = {name} / 2" for name in floats),
        call.witness.expression,
        *(
            f"{name}[...] = {_tensor(call.args[name], dtype, script, 'contiguous', '{}')}"
            for name, dtype in floats.items()
        ),
    ]


def _residual_lines(
    call: StoredCall, impl: ImplementationInfo, guarded: bool
) -> tuple[list[str], list[str]]:
    """The call is made once for each factor, since a static program fetches one output."""
    kind, dtype = str(call.witness.factors), next(iter(call.witness.tensors.values()))
    names, lines = factors_of(kind), []
    for position, name in enumerate(names):
        one = {"factors": None, "outputs": len(names), "position": position}
        setup, run = call_lines(
            replace(call, witness=call.witness.model_copy(update=one)), impl, guarded
        )
        lines += [*run, f"{name} = {to_numpy('got', impl.adapter, dtype)}"]
    function = RESIDUALS[kind]
    setup += inspect.getsource(function).replace(": Any", "").replace(" -> Any", "").splitlines()
    residual = f"np.array({function.__name__}({', '.join(names)})[{call.witness.position}])"
    back = backend_of(impl.adapter).script.to_tensor.format(
        "got", dtype=call.witness.dtype or dtype
    )
    return setup, [*lines, f"got = {residual}", f"got = {back}"]


def _further_lines(call: StoredCall, script: Script) -> list[str]:
    witness = call.witness
    wanted, factor = ", ".join(witness.needs_grad), " * 1j" * witness.imaginary
    output = f"{witness.expression}[{witness.differentiated}]"
    lines = [*script.derivatives.splitlines(), f"def f({wanted}):"]
    lines.append(f"    return {output if witness.outputs > 1 else witness.expression}")
    if witness.tangent:
        dtype = dtypes.canonical(witness.tensors[witness.along])
        steps = f"np.resize({witness.tangent!r}, tuple({witness.along}.shape)){factor}"
        steps = f"np.array({steps}, {dtype!r})"
        lines.append(f"tangent = {script.to_tensor.format(steps, dtype=dtype)}")
    if witness.grad_out is None:
        once = f"push_forward(f, {wanted}, tangent)"
        twice = f"push_forward(lambda {wanted}: {once}, {wanted}, tangent)"
        return [*lines, f"got = {twice if witness.twice else once}"]
    dtype = dtypes.canonical(str(witness.differentiated_dtype))
    weights = f"np.resize({witness.grad_out!r}, tuple(out.shape)){factor * (not witness.tangent)}"
    weights = script.to_tensor.format(f"np.array({weights}, {dtype!r})", dtype=dtype)
    lines += ["def grad_out(out):", f"    return {weights}"]
    if not witness.tangent:
        return [*lines, f"got = pull_back(f, [{wanted}], grad_out)[{witness.position}]"]
    along = witness.needs_grad.index(witness.along)
    return [
        *lines,
        f"def gradient({wanted}):",
        f"    return pull_back(f, [{wanted}], grad_out, again=True)[{along}]",
        f"got = pull_back(gradient, [{wanted}], lambda _: tangent)[{witness.position}]",
        f"got = {witness.needs_grad[witness.position]} * 0 if got is None else got",
    ]


def _scripted(call: StoredCall) -> ScriptedCall:
    witness = call.witness
    shapes: dict[str, list[int | None]] = {}
    for name, dtype in witness.tensors.items():
        shape = tensor_from_json(call.args[name], dtype).shape
        shapes[name] = [None, *shape[1:]] if name in witness.unknown_dims else list(shape)
    in_numpy = {
        name: dtypes.canonical(dtype).replace("bfloat16", "float32")
        for name, dtype in witness.tensors.items()
    }
    is_backward = witness.grad_out is not None
    return ScriptedCall(
        mode=call.mode,
        expression=witness.expression,
        output=_output(witness.expression, witness),
        dtypes=witness.tensors,
        shapes=shapes,
        arrays={name: _array(call.args[name], repr(dtype)) for name, dtype in in_numpy.items()},
        needs_grad=list(witness.needs_grad),
        position=witness.position,
        grad_out=f"np.resize({witness.grad_out!r}, tuple(out.shape))" if is_backward else None,
    )


def _plain(value: Any) -> str:
    if isinstance(value, dict) and "tuple" in value:
        return f"tuple({literal(value['tuple'])})"
    if isinstance(value, dict):
        return literal(value.get("python"))
    is_known = isinstance(value, str) and value[1:] in callables.SOURCES
    return (is_known and callables.source_of(value)) or literal(value)


def _output(expression: str, witness: Witness) -> str:
    position = witness.position if witness.grad_out is None else 0
    return f"{expression}[{position}]" if witness.outputs > 1 else expression


def _array(value: Any, dtype: str) -> str:
    if not isinstance(value, dict):
        return f"np.array({literal(value)}, {dtype})"
    return f"np.resize({_array(value['values'], dtype)}, {value['shape']!r})"


def _tensor(value: Any, dtype: str, script: Script, layout: str, place: str) -> str:
    shape, dtype = tensor_from_json(value, dtype).shape, dtypes.canonical(dtype)
    is_cast = dtype == "bfloat16" and script.to_bfloat16 is not None
    in_numpy = "float32" if is_cast else dtype
    array = _array(
        value, repr(in_numpy) if dtypes.FORMATS[in_numpy].in_numpy else f"ml_dtypes.{dtype}"
    )
    base, view = {
        "transposed": ("{}.T.copy()", script.transposed),
        "stepped": (
            f"np.stack([np.flip(_a := {{}}), _a], -1).reshape({(*shape[:-1], -1)})",
            "{}[..., 1::2]",
        ),
        "padded": ("np.concatenate([np.flip(_a := {})[..., :1], _a], -1)", "{}[..., 1:]"),
        "reversed": ("{}[..., ::-1].copy()", "{}[..., ::-1]"),
        "broadcast": ("{}[:1]", script.expanded),
    }.get(layout if shape and all(shape) else "", ("{}", "{}"))
    tensor = script.to_tensor.format(base.format(array), dtype=in_numpy)
    if dtype in dtypes.SMALL:
        tensor = script.small_tensor(base.format(array), dtype)
    if is_cast:
        tensor = str(script.to_bfloat16).format(tensor)
    axes = list(range(len(shape)))[::-1]
    return view.format(place.format(tensor), axes=axes, shape=shape, lengths=list(shape))
