"""Glue for operators that take a list of tensors."""

from typing import Any


def listed(tensors: Any, picks: Any) -> Any:
    return type(picks)([tensors[pick] for pick in picks])


def spread_over(function: Any, tensors: Any) -> Any:
    """For a function that takes each tensor as an argument of its own."""
    return function(*tensors)
