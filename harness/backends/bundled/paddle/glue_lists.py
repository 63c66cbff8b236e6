"""Glue for operators that give a list of tensors."""

from typing import Any

import paddle


def joined_pieces(pieces: Any) -> Any:
    if paddle.in_dynamic_mode():  # where paddle.shape would put the table on the CPU
        values = paddle.concat([piece.flatten() for piece in pieces])
        return values, paddle.to_tensor([list(piece.shape) for piece in pieces], "int64")
    # In a graph, flatten and concat lack these dtypes.
    dtype = pieces[0].dtype
    wide = "float32" if dtype in (paddle.float16, paddle.bfloat16, paddle.uint8) else dtype
    values = paddle.concat([piece.astype(wide).flatten() for piece in pieces]).astype(dtype)
    return values, paddle.stack([paddle.shape(piece).astype("int64") for piece in pieces])
