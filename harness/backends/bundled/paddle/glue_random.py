"""Glue for random operators."""

from typing import Any

import paddle


def from_seed(seed: int) -> None:
    paddle.seed(seed)


def copies(x: Any, count: int) -> Any:
    """Along a new first axis, so that one call makes many draws."""
    return paddle.to_tensor(x.numpy()[None].repeat(count, 0))


def real_pairs(z: Any) -> Any:
    return paddle.stack([z.real(), z.imag()], -1)


def real_part(z: Any) -> Any:
    return z.real() if z.is_complex() else z


def in_mode(layer: Any, training: bool) -> Any:
    (layer.train if training else layer.eval)()
    return layer
