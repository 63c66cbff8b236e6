"""Glue for operators that take a list of tensors."""

from typing import Any


def listed(tensors: Any, picks: Any) -> Any:
    return type(picks)([tensors[pick] for pick in picks])
