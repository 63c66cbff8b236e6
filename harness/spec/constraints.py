"""The constraints of a domain, such as `1 <= pivots <= n`, read without running them as code."""

import ast
import functools
import operator
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from .. import dtypes

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: np.divide,
    ast.Mod: np.mod,
}
# Each comparison by its opposite, so that a NaN breaks none.
_BREAKS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.ge,
    ast.LtE: operator.gt,
    ast.Gt: operator.le,
    ast.GtE: operator.lt,
    ast.Eq: operator.ne,
    ast.NotEq: operator.eq,
}
_AROUND = (ast.Compare, ast.BinOp, ast.UnaryOp, ast.USub, ast.Name, ast.Load)
MAX_LENGTH = 200


@functools.cache
def _parse(constraint: str) -> ast.Compare:
    advice = "write a comparison of names and numbers, such as m >= n or 0 <= q <= 1"
    try:
        tree = ast.parse(constraint.strip()[:MAX_LENGTH], mode="eval").body
    except (SyntaxError, ValueError):
        raise ValueError(f"cannot read '{constraint}'; {advice}") from None
    if len(constraint) > MAX_LENGTH or not isinstance(tree, ast.Compare):
        raise ValueError(f"cannot read '{constraint[:MAX_LENGTH]}'; {advice}")
    for node in ast.walk(tree):
        is_number = isinstance(node, ast.Constant) and type(node.value) in (int, float)
        is_known = isinstance(node, (*_AROUND, *_ARITHMETIC, *_BREAKS)) or is_number
        if not is_known or (isinstance(node, ast.Compare) and node is not tree):
            raise ValueError(f"cannot read '{constraint}'; {advice}")
    return tree


@functools.cache
def names_in(constraint: str) -> tuple[str, ...]:
    """Raises ValueError if it is no constraint."""
    names = (node.id for node in ast.walk(_parse(constraint)) if isinstance(node, ast.Name))
    return tuple(dict.fromkeys(names))


def holds(constraint: str, values: Mapping[str, Any]) -> bool:
    """For every element of a tensor. It says nothing of a name that stands for no number."""
    given = [
        tuple(one) if type(one) is list else one for one in map(values.get, names_in(constraint))
    ]
    try:
        return _remembered(constraint, *given)
    except TypeError:  # a tensor cannot be a key
        return _holds(constraint, *given)


def _holds(constraint: str, *given: Any) -> bool:
    numbers = dict(zip(names_in(constraint), map(np.asarray, given), strict=True))
    if any(number.dtype.name not in dtypes.NAMES for number in numbers.values()):
        return True
    tree = _parse(constraint)
    with np.errstate(all="ignore"):
        sides = [_value(node, numbers) for node in (tree.left, *tree.comparators)]
    return not any(
        np.any(_BREAKS[type(comparison)](left, right))
        for comparison, left, right in zip(tree.ops, sides, sides[1:], strict=False)
    )


# Planning asks about the same few lengths many thousand times.
_remembered = functools.lru_cache(1 << 14, typed=True)(_holds)


def _value(node: ast.expr, numbers: Mapping[str, Any]) -> Any:
    match node:
        case ast.Name(id=name):
            return np.real(dtypes.widen(numbers[name])).astype(float)
        case ast.UnaryOp():
            return -_value(node.operand, numbers)
        case ast.BinOp():
            left, right = _value(node.left, numbers), _value(node.right, numbers)
            return _ARITHMETIC[type(node.op)](left, right)
    return float(ast.literal_eval(node))
