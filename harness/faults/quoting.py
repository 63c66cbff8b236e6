"""A call's numbers and arguments, short enough for a title."""

import json
import math
from typing import Any

from ..judge.digits import short

_WIDTH = 90


def one_value(value: Any) -> str | None:
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, float):
        return short(value, 4)
    if isinstance(value, str) and value.endswith("j"):
        number = complex(value)
        sign = "-" if math.copysign(1, number.imag) < 0 else "+"
        return f"{short(number.real, 4)}{sign}{short(abs(number.imag), 4)}j".replace("nan", "NaN")
    return None if isinstance(value, list) else str(value).replace("nan", "NaN")[:40]


def in_full(value: Any) -> str | None:
    """An input's last digit may be what it takes."""
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    is_long = isinstance(value, float) and float(short(value, 4)) != value
    return repr(value) if is_long else one_value(value)


def argument(name: str, value: Any, is_shape: bool) -> str:
    if isinstance(value, dict) and "python" in value:
        return f"a Python {type(value['python']).__name__} for {name}"
    if isinstance(value, dict) and "shape" in value:
        return f"{name} of dtype {value.get('dtype')} and shape {value['shape']}"
    text = json.dumps(value.get("tuple") if isinstance(value, dict) else value).replace('"', "")
    shape: list[int] = []
    while isinstance(value, list):
        shape, value = [*shape, len(value)], value[0] if value else None
    is_short = len(text) <= 24 and not (is_shape and isinstance(value, float))
    return f"{name}={text}" if is_short or not shape else f"{name} of shape {shape}"


def cut(text: str) -> str:
    return text if len(text) <= _WIDTH else text[: _WIDTH - 3] + "..."
