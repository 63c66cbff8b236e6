"""Shapes that follow from another tensor's shape and the arguments, as that of a slice does."""

import functools
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..errors import unknown_name

_RULE = re.compile(r"(\w+)\(([\w\s,]*)\)")


def without_axis(shape: list[int], axis: int) -> list[int]:
    del shape[axis]
    return shape


def diagonal_of(shape: list[int], offset: int, axis1: int, axis2: int) -> list[int]:
    length = min(shape[axis1] + min(offset, 0), shape[axis2] - max(offset, 0))
    crossed = {axis1 % len(shape), axis2 % len(shape)}
    if len(crossed) < 2 or length < 0:
        raise ValueError("there is no such diagonal")
    return [*(one for axis, one in enumerate(shape) if axis not in crossed), length]


def slice_of(
    shape: list[int], axes: list[int], starts: list[int], ends: list[int], strides: list[int]
) -> list[int]:
    for axis, *bounds in zip(axes, starts, ends, strides, strict=True):
        shape[axis] = len(range(shape[axis])[slice(*bounds)])
    if len({axis % len(shape) for axis in axes}) < len(axes):
        raise ValueError("an axis is sliced twice")
    return shape


_RULES: dict[str, Callable[..., list[int]]] = {
    rule.__name__: rule for rule in (without_axis, diagonal_of, slice_of)
}


@functools.cache
def parse_rule(text: str) -> tuple[str, str, tuple[str, ...]]:
    """The rule's name, its tensor and its other parameters. Raises ValueError."""
    if not (match := _RULE.fullmatch(text.strip())):
        raise ValueError(f"cannot read '{text}'; write it as in without_axis(x, axis)")
    if match[1] not in _RULES:
        raise ValueError(unknown_name("rule", match[1], _RULES))
    tensor, *others = (name.strip() for name in match[2].split(","))
    wanted = list(inspect.signature(_RULES[match[1]]).parameters)[1:]
    if len(others) != len(wanted):
        raise ValueError(f"{match[1]} takes a tensor, and then {', '.join(wanted)}")
    return match[1], tensor, tuple(others)


def fitted_shape(
    text: str, shapes: Mapping[str, Sequence[int]], args: Mapping[str, Any]
) -> list[int] | None:
    """None if the arguments name no part of the rule's tensor."""
    rule, tensor, others = parse_rule(text)
    try:
        return _RULES[rule](list(shapes[tensor]), *(args[name] for name in others))
    except (LookupError, TypeError, ValueError):
        return None
