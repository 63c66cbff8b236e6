"""Glue for random operators."""

import numpy as np


def from_seed(seed: int) -> None:
    np.random.seed(seed)
