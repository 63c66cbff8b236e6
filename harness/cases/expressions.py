"""Reads a generator, such as `mix(log(tiny, 1), near(0, -1))`, without running it as code."""

import ast
import functools
import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..errors import unknown_name
from . import (  # noqa: F401  (for the table)
    activations,
    bags,
    factors,
    floats,
    lines,
    matrices,
    numbers,
    positions,
    sequences,
    sparsity,
)
from .draw import GENERATORS, Draw, power

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: power,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "ln": np.vectorize(math.log, otypes=[float]),
    "exp": functools.partial(power, math.e),
    "sqrt": np.sqrt,
    "lgamma": math.lgamma,
}


def is_generator(value: Any) -> bool:
    return isinstance(value, str) and "(" in value


def generate(expression: str, draw: Draw) -> Array:
    """Draws a tensor. Raises ValueError with the cause if the expression is wrong."""
    try:
        with np.errstate(all="ignore"):
            return _drawn(ast.parse(expression.strip(), mode="eval").body, draw)
    except SyntaxError as error:
        raise ValueError(f"cannot read '{expression}': {error.msg}") from None
    except (
        TypeError,
        ValueError,
        LookupError,
        ArithmeticError,
        AttributeError,
        RecursionError,
    ) as error:
        raise ValueError(f"in '{expression}': {error}") from None


def _drawn(node: ast.expr, draw: Draw) -> Array:
    values = np.broadcast_to(_evaluate(node, draw), draw.shape)
    has_a_dtype = isinstance(node, ast.Call) and ast.unparse(node.func) in ("boolean", "narrower")
    return np.array(values) if has_a_dtype else draw.rounded(values)


def _has_generator(node: ast.expr) -> bool:
    calls = (inner.func for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return any(isinstance(name, ast.Name) and name.id in GENERATORS for name in calls)


def _names(draw: Draw) -> dict[str, Any]:
    names: dict[str, Any] = {"inf": math.inf, "nan": math.nan, "pi": math.pi}
    if dtypes.is_inexact(draw.dtype):
        info = dtypes.finfo(draw.dtype)
        limits = (info.max, info.smallest_normal, info.smallest_subnormal, info.eps)
    else:
        limits = (1 if draw.dtype == "bool" else dtypes.iinfo(draw.dtype).max, 1, 1, 1)
    names |= dict(zip(("max", "tiny", "least", "eps"), map(float, limits), strict=True))
    return names | draw.args


def _evaluate(node: ast.expr, draw: Draw) -> Any:
    match node:
        case ast.Constant(value=int() | float() | complex() | str() | None):
            return node.value
        case ast.Name(id=name):
            names = _names(draw)
            if name not in names:
                raise ValueError(unknown_name("name", name, names))
            return dtypes.widen(names[name]) if isinstance(names[name], np.ndarray) else names[name]
        case ast.UnaryOp(op=ast.USub()):
            return -_evaluate(node.operand, draw)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            left, right = _evaluate(node.left, draw), _evaluate(node.right, draw)
            return _OPERATORS[type(node.op)](left, right)
        case ast.Call(func=ast.Name(id=name), keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*(_evaluate(argument, draw) for argument in node.args))
        case ast.Call(func=ast.Name(id=name), keywords=[]):
            if name not in GENERATORS:
                raise ValueError(unknown_name("generator", name, [*GENERATORS, *_FUNCTIONS]))
            arguments = [
                functools.partial(_drawn, argument)
                if _has_generator(argument)
                else _evaluate(argument, draw)
                for argument in node.args
            ]
            return GENERATORS[name](draw, *arguments)
    raise ValueError(f"'{ast.unparse(node)}' is not a number, a name or a generator")
