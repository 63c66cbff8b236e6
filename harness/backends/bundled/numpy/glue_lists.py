"""Glue for operators that give a list of tensors."""

from typing import Any

import numpy as np


def joined_pieces(pieces: Any) -> Any:
    values = np.concatenate([piece.reshape(-1) for piece in pieces])
    return values, np.array([piece.shape for piece in pieces], "int64")
