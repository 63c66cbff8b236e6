"""Casts between all dtypes. Floats of up to 32 bits go through `native/formats.h`."""

import importlib
from typing import Any

import numpy as np

from .arguments import INDICES, SMALL_INTEGERS, Array, name_of, tensor
from .kernels import launch

# Bits, fraction bits, the least normal exponent, and the codes of the largest, infinity and NaN.
FORMATS = {
    "float32": (32, 23, -126, 0x7F7FFFFF, 0x7F800000, 0x7FC00000),
    "float16": (16, 10, -14, 0x7BFF, 0x7C00, 0x7E00),
    "bfloat16": (16, 7, -126, 0x7F7F, 0x7F80, 0x7FC0),
    "float8_e4m3fn": (8, 3, -6, 0x7E, -1, 0x7F),
    "float8_e5m2": (8, 2, -14, 0x7B, 0x7C, 0x7E),
    "float8_e4m3fnuz": (8, 3, -7, 0x7F, -1, 0x80),
    "float8_e5m2fnuz": (8, 2, -15, 0x7F, -1, 0x80),
    "float8_e8m0fnu": (8, 0, -127, 0xFE, -1, 0xFF),
    "float4_e2m1fn": (4, 1, 0, 0x7, -1, -1),
}
_ALL = (*FORMATS, *INDICES, *SMALL_INTEGERS, "int4", "bool", "float64", "complex64", "complex128")


def cast(x: Array, dtype: str) -> Array:
    """Rounds once, to the nearest. A number past the range becomes infinite, or else NaN."""
    values = decoded(tensor("x", x, _ALL))
    if dtype not in _ALL:
        raise ValueError(f"dtype must be one of {', '.join(_ALL)}, not {dtype!r}")
    if dtype == "bool":
        return np.array(values != 0)
    if dtype in FORMATS:
        return encoded(_rounded_to_odd(values.real), dtype)
    with np.errstate(all="ignore"):
        return np.array(values if "complex" in dtype else values.real).astype(_numpy_dtype(dtype))


def cast_grad(grad_out: Array, x: Array, dtype: str) -> Array:
    return cast(grad_out, name_of(x.dtype))


def decoded(x: Array) -> Array:
    """The same numbers in one of NumPy's own dtypes."""
    if (name := name_of(x.dtype)) not in FORMATS:
        return x.astype(np.int8) if name == "int4" else x
    codes, values = np.array(x.view(f"u{x.itemsize}"), np.uint32, order="C"), np.empty(x.shape)
    if x.size:
        launch("quantised", "decode", codes, values, x.size, fields_of(name))
    return values


def encoded(values: Array, dtype: str) -> Array:
    values, codes = np.array(values, float, order="C"), np.empty(values.shape, np.uint32)
    if values.size:
        launch("quantised", "encode", values, codes, values.size, fields_of(dtype))
    return as_dtype(codes, dtype)


def fields_of(dtype: str) -> Array:
    return np.array(FORMATS[dtype], np.int64)


def as_dtype(codes: Array, dtype: str) -> Array:
    own = _numpy_dtype(dtype)
    return np.asarray(codes.astype(f"u{own.itemsize}").view(own))


def _numpy_dtype(name: str) -> Any:
    return np.dtype(
        getattr(np if hasattr(np, name) else importlib.import_module("ml_dtypes"), name)
    )


def _rounded_to_odd(values: Array) -> Array:
    """An int64 with more digits than a double has must not come to lie on a tie."""
    if values.dtype != np.int64:
        return values
    low = np.where(abs(values.astype(float)) < 2.0**53, 0, values & 2047)
    return np.asarray(values - low | (low != 0) * 2048)
