"""Glue for random operators."""

import paddle


def from_seed(seed: int) -> None:
    paddle.seed(seed)
