"""Glue for random operators."""

from typing import Any

import numpy as np


def from_seed(seed: int) -> None:
    np.random.seed(seed)


def copies(x: Any, count: int) -> Any:
    """Along a new first axis, so that one call makes many draws."""
    return x[None].repeat(count, 0)


def real_pairs(z: Any) -> Any:
    return np.stack([z.real, z.imag], -1)


def real_part(z: Any) -> Any:
    return z.real


def in_mode(layer: Any, training: bool) -> Any:
    (layer.train if training else layer.eval)()
    return layer
