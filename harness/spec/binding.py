"""How one framework spells an operator: a function's name, or a call written as data."""

import ast
import functools
import json
import re
from collections.abc import Collection
from typing import Any

import numpy as np
import pydantic

from ..backends import Backend
from ..backends.glue import glue_names
from ..backends.registry import backends
from ..documents import PlacedError, Strict
from ..errors import unknown_name

DTYPE_OBJECT = re.compile(r"getattr\((\w+), (\w+)\)")
"""`getattr(torch, dtype)`: for a framework that takes a dtype as an object, and not by name."""

_ANY = ("list", "tensor")
_ALLOWED = (ast.Call, ast.keyword, ast.Attribute, ast.Name, ast.Constant, ast.Load)
_ALLOWED_AROUND_VALUES = (ast.UnaryOp, ast.USub, ast.Not, ast.List, ast.Tuple, ast.Subscript)


class Binding(Strict):
    call: str | None = None
    """A function that takes the RFC's arguments in order, or a call: `torch.polygamma(n, x)`.
    A keyword whose argument is None is left out."""
    function: str | None = None
    """The function or class that has the RFC's signature, if `call` does not begin with it."""
    promised: str | None = None
    """Where the RFC puts the function, if it was shipped somewhere else."""
    inplace: str | None = None
    """The in-place form, written like `call`. It overwrites the first tensor that it names."""
    outputs: list[str] | None = None
    """The outputs that it returns, if not all."""
    values: dict[str, dict[str, bool | int | float | str | None]] = {}
    """By parameter, the framework's words for the RFC's values: `{reduce: {add: sum}}`."""
    lacks: dict[str, list[bool | int | float | str | None]] = {}
    """By parameter, the RFC's values for which it has no word: `{reduce: [assign]}`.
    `list` and `tensor` stand for any list and any tensor."""
    note: str | None = None
    """Shown beside the signature; with no `call`, why the framework is left out."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        return {"call": data} if isinstance(data, str) else data

    def translations(self, args: dict[str, Any]) -> dict[str, Any]:
        """Of those arguments that the framework spells otherwise."""
        words = {name: _as_a_key(args[name]) for name in self.values if name in args}
        return {n: self.values[n][word] for n, word in words.items() if word in self.values[n]}

    def lacking(self, args: dict[str, Any]) -> str | None:
        """The first argument that it cannot be given, as in a call."""
        for name, values in self.lacks.items():
            if name in args and (word := _as_a_key(args[name])) in map(_as_a_key, values):
                return f"a {word} for {name}" if word in _ANY else f"{name}={args[name]!r}"
        return None

    def check(
        self, backend: Backend, parameters: Collection[str], outputs: Collection[str]
    ) -> None:
        """Raises PlacedError."""
        for key, what, names, valid in (
            ("outputs", "output", self.outputs or [], outputs),
            ("values", "parameter", self.values, parameters),
            ("lacks", "parameter", self.lacks, parameters),
        ):
            for index, name in enumerate(names):
                if name not in valid:
                    raise PlacedError((key, name, index), unknown_name(what, name, valid))
        roots = [*backend.modules, *glue_names(backend.glue), *parameters]
        for expression in filter(None, (self.call, self.function, self.promised, self.inplace)):
            try:
                check_expression(expression, roots)
            except ValueError as error:
                raise PlacedError((), str(error)) from None


def _as_a_key(value: Any) -> str | None:
    """Keys are text, so None and True are found as `null` and `true`."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple | np.ndarray):
        return "tensor" if isinstance(value, np.ndarray) else "list"
    return json.dumps(value) if isinstance(value, bool | int | float | None) else None


def bindable() -> dict[str, Backend]:
    """The back ends for which a spec may hold a binding."""
    return {one.name: one for one in backends() if one.has_operators and one.name != "reference"}


@functools.lru_cache(1024)
def names_in(expression: str) -> frozenset[str]:
    nodes = ast.walk(ast.parse(expression))
    return frozenset(node.id for node in nodes if isinstance(node, ast.Name))


def all_glue() -> set[str]:
    return {name for backend in backends() for name in glue_names(backend.glue)}


@functools.lru_cache(1024)
def with_name_replaced(expression: str, name: str, text: str) -> str:
    """Attributes and keywords of that name stay."""
    return re.sub(rf"(?<![\w.'\"]){name}\b(?!\s*=)", lambda _: text, expression)


def is_call(expression: str) -> bool:
    return "(" in expression


@functools.lru_cache(1024)
def function_in(expression: str) -> str:
    """The function that a binding names or calls."""
    tree = ast.parse(expression, mode="eval").body
    return ast.unparse(tree.func if isinstance(tree, ast.Call) else tree)


def first_named(expression: str, tensors: Collection[str]) -> str | None:
    """Of these tensors, the one that an in-place expression overwrites."""
    return next(
        (word for word in re.findall(r"(?<![.\w])\w+", expression) if word in tensors), None
    )


def check_expression(expression: str, roots: Collection[str]) -> None:
    """Accepts only public names under `roots`, calls of them, and literals."""
    try:
        tree = ast.parse(DTYPE_OBJECT.sub(r"(\1, \2)", expression), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError(f"cannot read '{expression}' as a function's name or a call") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id not in roots:
            raise ValueError(unknown_name("name", node.id, roots))
        if (
            not isinstance(node, _ALLOWED + _ALLOWED_AROUND_VALUES)
            or (isinstance(node, ast.Attribute) and node.attr.startswith("_"))
            or (isinstance(node, ast.keyword) and node.arg is None)
            or (isinstance(node, ast.Subscript) and not ast.unparse(node.slice).isdigit())
        ):
            raise ValueError(f"'{expression}' may hold only public names, calls and literals")
