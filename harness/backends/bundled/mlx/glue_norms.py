"""Glue for normalisations, which MLX does along the last axis only."""

from typing import Any

from ..glue_entries import glue_error


def along_last_axis(x: Any, normalized_shape: Any) -> Any:
    if not isinstance(normalized_shape, int) and len(normalized_shape) != 1:
        raise glue_error("unsupported", "it normalises along one axis only")
    return x
