"""Glue for functions of which torch's takes fewer shapes than Paddle's."""

from typing import Any

import torch

from ..glue_entries import glue_error


def padded(x: Any, pad: Any, mode: str, value: float, from_the_left: bool) -> Any:
    if from_the_left and len(pad) == 2 * x.ndim:
        raise glue_error("unsupported", "its pairs always count from the last axis")
    return torch.nn.functional.pad(x, pad, mode, value if mode == "constant" else None)


def dot_of_vectors(x: Any, y: Any) -> Any:
    if x.ndim != 1:
        raise glue_error("unsupported", "it takes only vectors")
    return torch.dot(x, y)
