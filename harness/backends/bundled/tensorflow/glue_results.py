"""Glue for operators whose results come in another form than the spec's."""

from typing import Any

import tensorflow


def joined_pieces(pieces: Any) -> Any:
    values = tensorflow.concat([tensorflow.reshape(piece, [-1]) for piece in pieces], 0)
    return values, tensorflow.stack([tensorflow.shape(piece, "int64") for piece in pieces])


def as_u_s_vh(factors: Any) -> Any:
    s, u, v = factors
    return u, s, tensorflow.linalg.adjoint(v)
