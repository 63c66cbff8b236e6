"""Glue for operators that give a list of tensors."""

from typing import Any

import paddle


def joined_pieces(pieces: Any) -> Any:
    values = paddle.concat([piece.flatten() for piece in pieces])
    if paddle.in_dynamic_mode():  # where paddle.shape would put the table on the CPU
        return values, paddle.to_tensor([list(piece.shape) for piece in pieces], "int64")
    return values, paddle.stack([paddle.shape(piece).astype("int64") for piece in pieces])
