"""Glue for a bound that is left out, where TensorFlow needs one."""

from typing import Any


def or_least(bound: Any, x: Any) -> Any:
    widest = x.dtype.min if x.dtype.is_integer else -float("inf")
    return widest if bound is None else bound


def or_most(bound: Any, x: Any) -> Any:
    widest = x.dtype.max if x.dtype.is_integer else float("inf")
    return widest if bound is None else bound
