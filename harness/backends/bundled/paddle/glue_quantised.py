"""Glue for Paddle's quantiser, whose scale is the value that the code 127 stands for."""

from typing import Any

import paddle


def quantised_symmetrically(x: Any, scale: Any) -> Any:
    ends = (scale.flatten() * 127).tolist()
    quantiser = paddle.nn.quant.format.LinearQuanter(ends, [0] * len(ends), 0)
    return quantiser(x.reshape([len(ends), -1])).reshape(x.shape).astype("int8")
