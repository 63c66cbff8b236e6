"""Glue for random operators."""

import tensorflow


def from_seed(seed: int) -> None:
    tensorflow.random.set_seed(seed)
