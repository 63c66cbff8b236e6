"""What the installed Paddle function accepts, and its spec neither covers nor excludes."""

import ast
import contextlib
from collections.abc import Iterator
from typing import Any

from .. import dtypes
from ..cases import other_dtypes
from ..cases.call import Call
from ..cases.regions import region_calls
from ..drafting.manual import LIST, NUMBER, TENSOR, documented_forms
from ..impls.call_text import Inexpressible, binding_of
from ..impls.outcome import Description
from ..impls.process import Worker
from ..judge.signature import in_order
from ..spec.binding import function_in, is_call
from ..spec.domain import as_list, derived_choice
from ..spec.loader import is_bundled
from ..spec.model import CONTROL_REGION, Spec
from .caller import CALL_SECONDS

_WITH_NO_MEANING = ("name", "device", "place", "requires_grad", "pin_memory", "out")
"""These say where a result goes, and not what it is."""
_OPERATOR_MODULES = ("paddle.tensor", "paddle.nn.functional", "paddle.base.dygraph.generated")


def gaps_in(spec: Spec, worker: Worker) -> dict[str, str]:
    """By the key of `excludes` that would explain it: what the function takes."""
    part = spec.all_parts[0]
    control = region_calls(part, CONTROL_REGION, (part.dtypes_on("cpu") or ["float32"])[0], 0)[0]
    try:
        function = worker.describe(part, control)
    except Inexpressible:  # `check` says that it is missing
        return {}
    gaps = dict(_in_arguments(spec, worker, function))
    if _may_be_called(part, worker, function):
        gaps |= {one: f"the dtype {one}" for one in _accepted_dtypes(part, worker, control)}
    return gaps


def _in_arguments(spec: Spec, worker: Worker, function: Description) -> Iterator[tuple[str, str]]:
    ours, documented = (
        _our_names(spec.all_parts[0], worker, function),
        documented_forms(function.doc),
    )
    in_calls = list(_in_calls(spec, worker, function))
    for parameter in function.parameters:
        name = parameter.name
        if name in _WITH_NO_MEANING or parameter.kind.startswith("VAR_"):
            continue
        written = [one[name] for one in in_calls if name in one]
        if name in ours:  # a part may also give it a constant
            tried = _tried(spec, ours[name])
            tried = tried and tried + [value for one in written for value in _constant(one)]
        else:  # only some calls pass it, and the others get its default
            each = [_constant(one) or _tried(spec, one) for one in written]
            tried = None if None in each else [value for one in each for value in one or ()]
            tried = tried and tried + _constant(str(parameter.default))
        is_optional = name not in ours or ours[name] in spec.api.defaults
        if name not in ours and not written:
            yield name, f"the parameter '{name}'"
        elif tried is None:
            continue  # glue makes it
        elif is_optional and set(map(repr, tried)) <= {parameter.default}:
            yield name, f"other values of '{name}' than its default"
        else:
            forms = {form.lower() for value in tried for form in _forms_of(value)}
            for form in (one for one in documented.get(name, []) if one.lower() not in forms):
                is_a_kind = form in (TENSOR, LIST, NUMBER)
                yield (
                    f"{name}={form}",
                    f"a {form} for '{name}'" if is_a_kind else f"{name}={form!r}",
                )


def _our_names(spec: Spec, worker: Worker, function: Description) -> dict[str, str]:
    """By the function's name for a parameter, what the spec passes for it."""
    theirs, binding = [one.name for one in function.parameters], binding_of(spec, worker.impl)
    written = str(binding.call)
    if binding.function or not is_call(written):
        # A later option often stands where the spec has `name`.
        by_place = dict(zip(theirs, in_order(spec.api), strict=False))
        return by_place | {name: name for name in spec.api.parameters}
    call = ast.parse(written, mode="eval").body
    assert isinstance(call, ast.Call)
    is_method = function_in(written).partition(".")[0] in spec.tensors
    return dict.fromkeys(theirs[:is_method], "") | _passed(call, theirs[is_method:])


def _in_calls(spec: Spec, worker: Worker, function: Description) -> Iterator[dict[str, str]]:
    """What is passed wherever a part's binding writes out a call of the function."""
    first = binding_of(spec.all_parts[0], worker.impl)
    path, theirs = first.function or function_in(str(first.call)), function.parameters
    for part in (one for one in spec.all_parts if "paddle" in one.bindings):
        with contextlib.suppress(Inexpressible):
            binding = binding_of(part, worker.impl)
            for node in ast.walk(ast.parse(f"{binding.call}, {binding.inplace}")):
                if isinstance(node, ast.Call) and ast.unparse(node.func) == path:
                    yield _passed(node, [one.name for one in theirs])


def _passed(call: ast.Call, names: list[str]) -> dict[str, str]:
    passed = dict(zip(names, call.args, strict=False))
    passed |= {str(keyword.arg): keyword.value for keyword in call.keywords}
    return {name: ast.unparse(value) for name, value in passed.items()}


def _constant(written: str) -> list[Any]:
    """Its value, if it is one."""
    try:
        return [ast.literal_eval(written)]
    except (ValueError, SyntaxError):
        return []


def _tried(spec: Spec, name: str) -> list[Any] | None:
    """The values that its regions and its domain give a parameter, if it is one of theirs."""
    parts = [part for part in spec.all_parts if name in part.promised.parameters]
    values = [part.promised.defaults[name] for part in parts if name in part.promised.defaults]
    for part in parts:
        given = [region.arguments for region in part.regions.values()]
        if domain := part.domain:
            given += [
                domain.arguments,
                *({k: [v]} for one in domain.alternatives for k, v in one.given),
            ]
            values += [1] * (name in domain.scalars)
        listed = [value for one in given if name in one for value in as_list(one[name])]
        values += [_as_passed(value, is_tensor=name in part.tensors) for value in listed]
    return values if parts else None


def _as_passed(value: Any, *, is_tensor: bool) -> Any:
    if isinstance(value, dict) and value.keys() & {"python", "tuple"}:
        return next(iter(value.values()))
    if derived := derived_choice(value):
        return [] if derived[0] in ("axes", "shape") else 2
    return {TENSOR: value} if is_tensor and value is not None else value


def _forms_of(value: Any) -> list[str]:
    kinds = {dict: TENSOR, list: LIST, int: NUMBER, float: NUMBER}
    if value in ("inf", "-inf"):
        return [NUMBER, value]
    return [value] if isinstance(value, str) else [kinds.get(type(value), "")]


def _may_be_called(spec: Spec, worker: Worker, function: Description) -> bool:
    """A spec may come from anyone, and Paddle also has functions that write files."""
    is_one_call = str(binding_of(spec, worker.impl).call).count("(") <= 1
    return is_bundled(spec) or (is_one_call and function.module.startswith(_OPERATOR_MODULES))


def _accepted_dtypes(spec: Spec, worker: Worker, control: Call) -> Iterator[str]:
    covered = [*spec.dtypes_on("cpu"), *other_dtypes.unlisted_dtypes(spec)]
    for dtype in (one for one in dtypes.USUAL if one not in covered):
        convert = (
            other_dtypes.in_dtype if dtypes.is_inexact(dtype) else other_dtypes.in_whole_numbers
        )
        call = convert(spec, control, dtype)
        mode = worker.impl.backend.modes[0]
        if call.key != control.key and worker.run(spec, call, mode, CALL_SECONDS).status == "ok":
            yield dtype
