"""Operators that pick one of a few values."""

import math
from typing import Any

from ... import dtypes
from ..numbers import Numbers


def heaviside(m: Numbers, x: float, y: float) -> Any:
    if math.isnan(x):
        return m.one_of(math.nan, 0.0)
    return y if x == 0 else int(x > 0)


def heaviside_grad(m: Numbers, grad_out: float, x: float, y: float) -> Any:
    """At the jump there is no derivative by x, and the RFC sets it to zero."""
    if math.isnan(x):
        return dict.fromkeys("xy", m.one_of(0.0, math.nan))
    return {"x": 0.0, "y": grad_out * (x == 0)}


def nan_to_num(
    m: Numbers, x: float, nan: float, posinf: float | None, neginf: float | None
) -> float:
    largest = float(dtypes.finfo(m.dtype).max)
    if x == math.inf:
        return largest if posinf is None else posinf
    if x == -math.inf:
        return -largest if neginf is None else neginf
    return nan if math.isnan(x) else x
