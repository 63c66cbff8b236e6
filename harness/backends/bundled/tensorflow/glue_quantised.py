"""Glue for quantisers, which TensorFlow has by tensor and by axis."""

from typing import Any

import tensorflow


def quantised_by_blocks(x: Any, scale: Any, zero_point: Any, dtype: str) -> Any:
    quantised = tensorflow.raw_ops.UniformQuantize(
        **_by_blocks(x, scale, zero_point), Tout=tensorflow.qint8
    )
    return tensorflow.reshape(tensorflow.bitcast(quantised, dtype), x.shape)


def dequantised_by_blocks(codes: Any, scale: Any, zero_point: Any) -> Any:
    given = _by_blocks(codes, scale, zero_point)
    if codes.dtype == tensorflow.int8:
        given["input"] = tensorflow.bitcast(given["input"], tensorflow.qint8)
    values = tensorflow.raw_ops.UniformDequantize(**given, Tout=tensorflow.float32)
    return tensorflow.reshape(values, codes.shape)


def _by_blocks(x: Any, scale: Any, zero_point: Any) -> Any:
    scales = tensorflow.reshape(scale, [-1])
    zero_point = tensorflow.zeros_like(scales, "int32") if zero_point is None else zero_point
    return {
        "input": tensorflow.reshape(x, [scales.shape[0], -1]),
        "scales": scales,
        "zero_points": tensorflow.reshape(zero_point, [-1]),
        "quantization_axis": 0,
        "quantization_min_val": -128,
        "quantization_max_val": 127,
    }
