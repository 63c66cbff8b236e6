"""Casts, and the quantisers that scale their input before they cast it."""

import math
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..numbers import Numbers

_DOUBT = 4 * 2.0**-24
"""A quotient may come of a reciprocal and two products, each rounded to float32."""
_MX_BLOCK, _NVFP4_BLOCK = 32, 16
_SCALES, _FLOAT4, _FLOAT8 = "float8_e8m0fnu", "float4_e2m1fn", "float8_e4m3fn"


def cast(m: Numbers, x: Any, dtype: str) -> Any:
    """The judge rounds this to the dtype."""
    kind = dtypes.FORMATS[dtype].kind
    if kind == "bool":
        return x != 0
    if isinstance(x, complex):
        return x if kind == "complex" else m.FREE if x.imag else cast(m, x.real, dtype)
    if kind == "integer":
        limits = dtypes.iinfo(dtype)
        return int(x) if math.isfinite(x) and limits.min <= int(x) <= limits.max else m.FREE
    return _as_a_scale(m, x) if dtype == _SCALES else x if isinstance(x, float) else int(x)


def _as_a_scale(m: Numbers, x: Any) -> Any:
    """A power of two is neither even nor odd, and this format has no zero and no sign."""
    if x < float(dtypes.finfo("float32").smallest_normal) or 2.0**127 < x < math.inf:
        return m.FREE
    if not math.isfinite(x):
        return x
    below = 2.0 ** (math.frexp(x)[1] - 1)
    return m.one_of(below, 2 * below) if x == 1.5 * below else below * (1 + (x > 1.5 * below))


def cast_grad(m: Numbers, grad_out: Any, x: Any, dtype: str) -> Any:
    return grad_out


def quantize(m: Numbers, x: Array, scale: Array, zero_point: Array | None, dtype: str) -> Array:
    shift: Any = 0 if zero_point is None else _spread(zero_point, x)
    with np.errstate(all="ignore"):
        quotients = x / _spread(scale, x)
        doubt = np.nan_to_num(_DOUBT * (abs(quotients) + abs(shift)), posinf=0)
        codes = _either(m, *(_nearest(quotients + shift + way * doubt, dtype) for way in (-1, 1)))
    if dtype in dtypes.INTEGERS:
        return np.where(np.isnan(quotients), _free(m), codes)
    return np.where(abs(quotients) > 1.5 * _largest(dtype), quotients, codes)


def mx_quantize(m: Numbers, x: Array, dtype: str, rounding: str) -> tuple[Array, Array]:
    """Dividing by a power of two is exact, so a tie goes to the even code."""
    blocks = x.reshape(x.shape[0], x.shape[1] // _MX_BLOCK, _MX_BLOCK)
    tops = abs(blocks).max(-1)
    doubt = _DOUBT * (rounding == "rceil") * (np.frexp(tops / _largest(dtype))[0] != 0.5)
    scales = [_mx_scale(tops * (1 + way * doubt), dtype, rounding) for way in (-1, 1)]
    codes = _either(m, *(_nearest(blocks / one[..., None], dtype) for one in scales))
    return _with_special_blocks(m, codes, _either(m, *scales), tops, _SCALES)


def _mx_scale(tops: Array, dtype: str, rounding: str) -> Array:
    info = dtypes.finfo(dtype)
    tops = np.nan_to_num(tops, posinf=0) / (float(info.max) if rounding == "rceil" else 1)
    fractions, exponents = np.frexp(tops)
    is_raised = {
        "floor": False,
        "ceil": fractions > 0.5,
        "even": fractions >= 1 - float(info.eps) / 4,
        "rceil": fractions > 0.5,
    }[rounding]
    own = 0 if rounding == "rceil" else math.frexp(float(info.max))[1] - 1
    return np.asarray(np.ldexp(1.0, np.clip(exponents - 1 + is_raised - own, -127, 127)))


def nvfp4_quantize(m: Numbers, x: Array, tensor_scale: Array) -> tuple[Array, Array]:
    blocks = x.reshape(x.shape[0], x.shape[1] // _NVFP4_BLOCK, _NVFP4_BLOCK)
    tops = abs(blocks).max(-1)
    wanted = tops / _largest(_FLOAT4) / tensor_scale
    scales = [_nearest(wanted * (1 + way * _DOUBT), _FLOAT8) for way in (-1, 1)]
    with np.errstate(all="ignore"):
        quotients = [np.nan_to_num(blocks / (one[..., None] * tensor_scale)) for one in scales]
    ends = (
        _nearest(one * (1 - way * _DOUBT), _FLOAT4)
        for one, way in zip(quotients, (-1, 1), strict=True)
    )
    codes, chosen = _either(m, *ends), _either(m, *scales)
    # Libraries differ in whether a scale may be subnormal.
    is_open = (tops > 0) & (wanted < float(dtypes.finfo(_FLOAT8).smallest_normal))
    codes[is_open], chosen[is_open] = m.FREE, m.FREE
    return _with_special_blocks(m, codes, chosen, tops, _FLOAT8)


def _with_special_blocks(
    m: Numbers, codes: Array, scales: Array, tops: Array, scale_dtype: str
) -> tuple[Array, Array]:
    """Zeros may have any finite scale. A NaN makes its block's scale NaN."""
    scales[tops == 0] = _held(m.between(0, _largest(scale_dtype)))
    codes[~np.isfinite(tops)], scales[np.isinf(tops)] = m.FREE, m.FREE
    scales[np.isnan(tops)] = math.nan
    return codes.reshape(len(codes), math.prod(codes.shape[1:])), scales


def _largest(dtype: str) -> float:
    return float(dtypes.finfo(dtype).max)


def _spread(scale: Array, x: Array) -> Array:
    return scale.repeat(x.shape[1] // scale.shape[1], 1) if scale.ndim else scale


def _nearest(values: Array, dtype: str) -> Array:
    """Saturating."""
    if dtype in dtypes.INTEGERS:
        limits = dtypes.iinfo(dtype)
        return np.asarray(np.rint(np.nan_to_num(values)).clip(limits.min, limits.max))
    rounded = dtypes.cast(values.clip(-_largest(dtype), _largest(dtype)), dtype)
    return np.where(np.isnan(values), np.nan, dtypes.widen(rounded))


def _either(m: Numbers, one: Array, other: Array) -> Array:
    answers = one.astype(object)
    for at in map(tuple, np.argwhere(abs(one - other) > 0)):
        answers[at] = m.one_of(float(one[at]), float(other[at]))
    return answers


def _held(answer: Any) -> Array:
    """As one element, whatever NumPy would take it for."""
    holder = np.empty((), object)
    holder[()] = answer
    return holder


def _free(m: Numbers) -> Array:
    return _held(m.FREE)
