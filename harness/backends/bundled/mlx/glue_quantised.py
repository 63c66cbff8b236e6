"""Glue for MLX's quantised operators, which pack their codes into words of 32 bits."""

from typing import Any

import mlx.core as mx

from ..glue_entries import glue_error


def mx_codes_and_scales(x: Any, dtype: str, rounding: str) -> Any:
    if rounding != "rceil" or dtype == "float8_e5m2":
        raise glue_error("unsupported", "it has one rule for the scale, and no codes of e5m2")
    mode = "mxfp4" if dtype == "float4_e2m1fn" else "mxfp8"
    packed, exponents = mx.quantize(x, mode=mode)
    ones = mx.full(exponents.shape, 127, mx.uint8)
    scales = (exponents.astype(mx.uint32) << 23).view(mx.float32)
    return mx.dequantize(packed, ones, mode=mode), scales


def int4_product(x: Any, weight: Any, scale: Any, offset: Any) -> Any:
    if x.dtype != mx.float32:
        raise glue_error(
            "unsupported", "its offset counts from the code -8, which takes a rounding"
        )
    nibbles = (weight + 8).astype(mx.uint32).reshape(weight.shape[0], -1, 8)
    packed = (nibbles << mx.arange(0, 32, 4, dtype=mx.uint32)).sum(-1)
    lowest = (0 if offset is None else offset) - 8 * scale
    block = x.shape[1] // scale.shape[1]
    return mx.quantized_matmul(x, packed, scale, lowest, group_size=block, bits=4)
