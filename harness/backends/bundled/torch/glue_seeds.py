"""Glue for random operators."""

import torch


def from_seed(seed: int) -> None:
    torch.manual_seed(seed)
