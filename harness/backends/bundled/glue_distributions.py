"""Glue for distributions."""

from typing import Any


def projected_on(draws: Any, direction: Any) -> Any:
    return (draws * direction).sum(-1)
