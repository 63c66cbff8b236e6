"""Glue for operators that give a list of tensors."""

from typing import Any

import jax


def joined_pieces(pieces: Any) -> Any:
    shapes = jax.numpy.array([piece.shape for piece in pieces], "int64")
    return jax.numpy.concatenate(pieces, axis=None), shapes
