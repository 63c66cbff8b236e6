"""A softmax as a Paddle C++ operator, built on import. It is called as Paddle's own is."""

from pathlib import Path

import paddle
from paddle.utils.cpp_extension import load

extension = load("opgate_row_softmax", [str(Path(__file__).with_name("row_softmax.cc"))])


def softmax(x, axis=-1, dtype=None):
    x = x.astype(dtype or x.dtype)
    if x.dtype not in (paddle.float32, paddle.float64):
        raise NotImplementedError("it is built for float32 and float64")
    if 0 in x.shape:
        return x.clone()
    moved = paddle.moveaxis(x, axis, -1)
    rows = extension.row_softmax(moved.reshape([-1, moved.shape[-1]]))
    return paddle.moveaxis(rows.reshape(moved.shape), -1, axis)
