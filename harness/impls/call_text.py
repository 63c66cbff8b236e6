"""How an implementation spells a call: the expression that the worker follows."""

import ast
import functools
import re
from dataclasses import dataclass, replace
from typing import Literal

from .. import dtypes
from ..backends import Backend
from ..backends.glue import glue_names
from ..cases.call import Call
from ..spec.binding import (
    DTYPE_OBJECT,
    Binding,
    all_glue,
    first_named,
    is_call,
    names_in,
    with_name_replaced,
)
from ..spec.model import SEED, Spec
from .bindings import binding_for
from .implementation import Implementation

SUBJECT = "subject"


@dataclass
class Inexpressible(Exception):
    status: Literal["unsupported", "not-run"]
    reason: str


def binding_of(spec: Spec, impl: Implementation) -> Binding:
    if impl.is_the_reference:
        return Binding(call=f"{SUBJECT}_reference")
    if impl.kind != "framework" and not impl.like:
        return _as_the_spec_calls_it(spec, Binding(call=SUBJECT, inplace=f"{SUBJECT}_"))
    framework = impl.like or impl.name
    binding = _as_the_spec_calls_it(spec, binding_for(spec, impl.spelling))
    if not (binding.call or (binding.inplace and not impl.like)):
        raise Inexpressible("unsupported", binding.note or f"no binding for {framework} is known")
    return _for_the_subject(spec, impl, binding) if impl.like else binding


def _as_the_spec_calls_it(spec: Spec, binding: Binding) -> Binding:
    """A binding that is only a name takes its place in the spec's `call`."""
    if not (spec.call and binding.call) or is_call(binding.call):
        return binding
    written = {"call": binding.call, "inplace": binding.inplace or f"{binding.call}_"}
    forms = {
        form: text if is_call(text) else with_name_replaced(spec.call, spec.api.function, text)
        for form, text in written.items()
    }
    return binding.model_copy(update=forms | {"function": binding.call})


def operator_in(written: str, backend: Backend) -> re.Match[str] | None:
    """Of the functions in a binding, the operator is the one that lies deepest in the package."""
    packages = "|".join(backend.modules)
    functions = re.finditer(rf"(?<![\w.])({packages})(\.\w+)+(?=[(,]|$)", written)
    return max(functions, key=lambda one: one[0].count("."), default=None)


def _for_the_subject(spec: Spec, impl: Implementation, binding: Binding) -> Binding:
    written = str(binding.call)
    if not (found := operator_in(written, impl.spelling)):
        raise Inexpressible("unsupported", f"{impl.like} has it only as a method: {written}")
    if not impl.model and DTYPE_OBJECT.sub("", written).count("(") > 1:
        raise Inexpressible("not-run", f"it needs {impl.like}'s tensors to be called as {written}")
    call = written[: found.start()] + SUBJECT + written[found.end() :]
    return Binding(call=call, outputs=binding.outputs, values=binding.values, lacks=binding.lacks)


def call_text(spec: Spec, impl: Implementation, call: Call) -> str:
    """A call expression over the spec's parameter names. Raises Inexpressible."""
    if call.form == "out":
        return _into_its_first_tensor(call_text(spec, impl, replace(call, form="function")), call)
    binding = binding_of(spec, impl)
    if call.is_method and impl.kind != "framework":
        raise Inexpressible("not-run", "a plain function has no Tensor-method form")
    if call.form == "inplace":
        written = binding.inplace or (None if is_call(binding.call or "(") else f"{binding.call}_")
    else:
        written = binding.call
    if written is None or (call.is_method and is_call(written) and impl.is_competitor):
        raise Inexpressible("unsupported", f"{impl.name} has no {call.form} form of it")
    if lacking := binding.lacks and binding.lacking(spec.with_defaults(call.args)):
        raise Inexpressible("unsupported", f"its binding cannot take {lacking}")
    translated = binding.translations(spec.with_defaults(call.args)) if binding.values else {}
    axes = spec.domain.axis_parameter if spec.domain and impl.is_competitor else None
    if axes and type(call.args.get(axes)) is list:  # all take a tuple, and only some a list
        translated = {axes: tuple(call.args[axes])} | translated
    if is_call(written):
        if spec.draws and SEED not in names_in(written):
            # With no seed, the generator goes on from where the last call left it.
            seeding = SEED if call.args.get(SEED, 0) is None else f"from_seed({SEED})"
            written = f"({seeding}, {written})[1]"
        _require_glue(spec, impl, names_in(written))
        _require_defaults(spec, call, names_in(written))
        written = _with_dtype_objects(spec, call, written)
        literals = tuple((name, repr(value)) for name, value in translated.items())
        absent = tuple(name for name, one in spec.with_defaults(call.args).items() if one is None)
        return _adapted(_with_literals(written, literals), absent, call.is_method)
    names = [repr(translated[n]) if n in translated else n for n in _positional(spec, impl, call)]
    receiver, _, function = written.rpartition(".")
    if call.is_method or receiver == names[0]:
        return f"{names[0]}.{function}({', '.join(names[1:])})"
    return f"{written}({', '.join(names)})"


def _into_its_first_tensor(text: str, call: Call) -> str:
    first, tree = next(iter(call.tensors)), ast.parse(text, mode="eval").body
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    if calls != [tree] or first_named(text, call.tensors) != first:
        raise Inexpressible("unsupported", "its binding is no single call that could take out=")
    calls[0].keywords.append(ast.keyword("out", ast.Name(first)))
    return ast.unparse(tree)


def _with_dtype_objects(spec: Spec, call: Call, written: str) -> str:
    """Only a dtype's name becomes an attribute; any other value is passed as it is."""

    def attribute(match: re.Match[str]) -> str:
        value = spec.with_defaults(call.args).get(match[2])
        return f"{match[1]}.{value}" if value in dtypes.NAMES else match[2]

    return DTYPE_OBJECT.sub(attribute, written)


@functools.lru_cache(1024)
def _with_literals(written: str, literals: tuple[tuple[str, str], ...]) -> str:
    values = dict(literals)

    class Substitution(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            is_given = node.id in values
            return ast.parse(values[node.id], mode="eval").body if is_given else node

    return ast.unparse(Substitution().visit(ast.parse(written))) if values else written


@functools.lru_cache(1024)
def _adapted(written: str, absent: tuple[str, ...], is_method: bool) -> str:
    """A binding's call without the keywords that are None, and as a method if that is asked."""
    tree = ast.parse(written, mode="eval").body
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            node.keywords = [
                word for word in node.keywords if ast.unparse(word.value) not in absent
            ]
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    for node in calls if is_method else ():
        if isinstance(node.func, ast.Attribute) and node.args:  # the outermost that is no glue
            node.func.value = node.args.pop(0)
            break
    return ast.unparse(tree)


def _positional(spec: Spec, impl: Implementation, call: Call) -> list[str]:
    """Up to the last argument given, so that the implementation's own defaults are exercised."""
    parameters = list(spec.promised.parameters)
    if impl.kind == "kernel":
        return [name for name in parameters if name != "name"]
    return parameters[: max(map(parameters.index, call.args), default=0) + 1]


def _require_glue(spec: Spec, impl: Implementation, spelt: frozenset[str]) -> None:
    if lacking := sorted(spelt & _glue_of_others(impl.backend) - set(spec.promised.parameters)):
        raise Inexpressible("unsupported", f"the back end {impl.adapter} has no '{lacking[0]}'")


@functools.cache
def _glue_of_others(backend: Backend) -> set[str]:
    return all_glue() - set(glue_names(backend.glue))


def _require_defaults(spec: Spec, call: Call, spelt: frozenset[str]) -> None:
    for name, value in call.args.items():
        if name not in spelt and (
            name in call.tensors or value != spec.promised.defaults.get(name)
        ):
            raise Inexpressible("unsupported", f"it has no '{name}' parameter")
