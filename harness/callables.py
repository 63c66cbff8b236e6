"""The functions that a spec may pass as arguments. A spec names them; it never holds code.

They work on the tensors of any framework, so this module imports nothing.
"""

from __future__ import annotations

from typing import Any

PREFIX = "@"

SOURCES = {
    "affine": "lambda v: 3 * v + 2",
    "square": "lambda v: v * v",
    "negate": "lambda v: -v",
    "below-max": "lambda v: v - v.max()",
    "manhattan": "lambda a, b: abs(a - b).sum(-1)",
    "lopsided": "lambda a, b: ((a - 2 * b) * (a - 2 * b)).sum(-1)",
    "number": "lambda v: 1.0",
    "nothing": "lambda v: None",
    "failing": "lambda v: 1 // 0",
}


def source_of(value: Any) -> str | None:
    """The text of the function that an argument such as `@square` stands for."""
    is_name = isinstance(value, str) and value.startswith(PREFIX)
    return SOURCES[value[len(PREFIX) :]] if is_name else None


def resolve(value: Any) -> Any:
    """The function that an argument stands for; any other argument as it is."""
    source = source_of(value)
    return value if source is None else eval(source)
