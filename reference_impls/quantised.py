"""The MX quantiser, scaled products, and the product of half types on tensor cores."""

import numpy as np

from .arguments import HALVES, Array, name_of, tensor
from .formats import FORMATS, as_dtype, decoded, encoded, fields_of
from .kernels import launch

_MX_BLOCK, _TILE = 32, 16
_MX_CODES = ("float8_e4m3fn", "float8_e5m2", "float4_e2m1fn")
_ROUNDINGS = ("floor", "ceil", "even", "rceil")
_SCALE = "float8_e8m0fnu"


def mx_quantize(
    x: Array, dtype: str = "float8_e4m3fn", rounding: str = "floor"
) -> tuple[Array, Array]:
    """The codes, and a scale for each 32 of a row. A block that is not finite has the scale NaN."""
    values = _matrix("x", x, ("float32", *HALVES))
    if values.shape[1] % _MX_BLOCK or dtype not in _MX_CODES or rounding not in _ROUNDINGS:
        raise ValueError(f"needs rows of whole blocks, one of {_MX_CODES}, and one of {_ROUNDINGS}")
    codes = np.empty(values.shape, np.uint32)
    scales = np.empty((len(values), values.shape[1] // _MX_BLOCK), np.uint32)
    if scales.size:
        options = scales.size, fields_of(dtype), _ROUNDINGS.index(rounding)
        launch("quantised", "mx_quantize", values, codes, scales, *options)
    return as_dtype(codes, dtype), as_dtype(scales, _SCALE)


def scaled_matmul(
    a: Array,
    b: Array,
    scale_a: Array,
    scale_b: Array,
    dtype: str = "float32",
    fast_accum: bool = False,
) -> Array:
    """Adds in doubles, whatever `fast_accum` allows."""
    left, right = (_matrix(name, one, (*FORMATS, "int8")) for name, one in (("a", a), ("b", b)))
    of_left, of_right = _scales("scale_a", scale_a, left), _scales("scale_b", scale_b, right)
    length, blocks = left.shape[1], of_left.shape[1]
    if (right.shape[1], of_right.shape[1]) != (length, blocks) or not blocks or length % blocks:
        raise ValueError("a and b need rows of one length, which their scales cut alike")
    out = np.zeros((len(left), len(right)))
    if out.size and length:
        sizes = *out.shape, blocks, length // blocks
        launch("quantised", "scaled_matmul", left, right, of_left, of_right, out, *sizes)
    return encoded(out, dtype)


def mx_matmul(a: Array, b: Array, scale_a: Array, scale_b: Array, dtype: str = "float32") -> Array:
    return scaled_matmul(a, b, scale_a, scale_b, dtype)


def half_matmul(x: Array, y: Array) -> Array:
    """x @ y as float32, which is the accumulator of a tensor core as it stands."""
    x = tensor("x", x, HALVES)
    y = tensor("y", y, [name_of(x.dtype)])
    if (x.ndim, y.ndim) != (2, 2) or x.shape[1] != y.shape[0]:
        raise ValueError(f"cannot multiply the shapes {x.shape} and {y.shape}")
    left, right = (_in_whole_tiles(one.view(np.uint16)) for one in (x, y.T))
    out = np.zeros((len(left), len(right)), np.float32)
    if left.size and right.size:
        symbol = f"matmul_{name_of(x.dtype)}"
        launch("half_matmul", symbol, left, right, out, *out.shape, left.shape[1])
    return out[: x.shape[0], : y.shape[1]].copy()


def _in_whole_tiles(bits: Array) -> Array:
    return np.ascontiguousarray(np.pad(bits, [(0, -length % _TILE) for length in bits.shape]))


def _matrix(name: str, value: object, dtypes: tuple[str, ...]) -> Array:
    if (checked := tensor(name, value, dtypes)).ndim != 2:
        raise ValueError(f"{name} must be a matrix, not of shape {checked.shape}")
    return np.asarray(decoded(checked), float)


def _scales(name: str, value: object, matrix: Array) -> Array:
    scales = decoded(tensor(name, value, ("float32", _SCALE)))
    if scales.ndim and (scales.ndim != 2 or len(scales) != len(matrix)):
        raise ValueError(f"{name} must be a number, or have a row for each of its matrix's")
    return scales if scales.ndim else np.full((len(matrix), 1), scales)
