"""Follows a binding, such as `torch.polygamma(n, x)`, without leaving the framework's packages."""

from __future__ import annotations

import ast
import functools
import importlib
import operator
import types
from collections.abc import Mapping
from typing import Any, Callable

from ...backends import Unsupported


@functools.cache
def parse(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body


class Scope:
    def __init__(self, names: dict[str, Any], modules: Mapping[str, str]) -> None:
        self.names, self.modules = names, modules
        self.packages = {module.partition(".")[0] for module in modules.values()}

    def function(self, parameters: list[str], body: str) -> Any:
        modules = {name: importlib.import_module(module) for name, module in self.modules.items()}
        namespace = {"__name__": "opgate_call", **modules, **self.names}
        return eval(f"lambda {', '.join(parameters)}: {body}", namespace)

    def call_parts(self, node: ast.expr) -> tuple[Callable[..., Any], list[Any], dict[str, Any]]:
        """The last step of an expression, which is left for the adapter to take."""
        if isinstance(node, ast.Attribute):
            return getattr, [self.value(node.value), node.attr], {}
        if isinstance(node, ast.Subscript):
            return operator.getitem, [self.value(node.value), self.value(node.slice)], {}
        if not isinstance(node, ast.Call):
            return tuple, [self.value(node)], {}
        args = [self.value(argument) for argument in node.args]
        keywords = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        return self.value(node.func), args, keywords

    def value(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Name):
            if node.id in self.names:
                return self.names[node.id]
            return importlib.import_module(self.modules.get(node.id, node.id))
        if isinstance(node, ast.Attribute):
            return self._attribute(self.value(node.value), node.attr)
        if isinstance(node, ast.Call):
            function, args, keywords = self.call_parts(node)
            return function(*args, **keywords)
        if isinstance(node, (ast.List, ast.Tuple)):
            items = [self.value(item) for item in node.elts]
            return items if isinstance(node, ast.List) else tuple(items)
        if isinstance(node, ast.Subscript):
            return self.value(node.value)[self.value(node.slice)]
        if isinstance(node, ast.UnaryOp):
            operand = self.value(node.operand)
            return not operand if isinstance(node.op, ast.Not) else -operand
        return ast.literal_eval(node)

    def _attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, types.ModuleType) and not hasattr(owner, name):
            try:
                importlib.import_module(f"{owner.__name__}.{name}")
            except ImportError:
                raise Unsupported(f"{owner.__name__} has no '{name}'") from None
        found = getattr(owner, name)
        if (
            isinstance(found, types.ModuleType)
            and found.__name__.split(".")[0] not in self.packages
        ):
            raise Unsupported(f"the binding leads to {found.__name__}, outside the framework")
        return found
