"""Glue for operators that give a list of tensors."""

from typing import Any

import torch


def joined_pieces(pieces: Any) -> Any:
    values = torch.cat([piece.reshape(-1) for piece in pieces])
    return values, torch.tensor([list(piece.shape) for piece in pieces], device=values.device)
