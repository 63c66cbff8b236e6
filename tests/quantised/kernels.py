"""Quantisers and scaled products in NumPy. `bug` names what is wrong with one."""

import numpy as np
from opgate import dtypes
from opgate.backends import tensor_cores

F32 = np.float32


def to_codes(values, dtype, bug=None):
    if dtype in dtypes.INTEGERS:
        limits = dtypes.iinfo(dtype)
        whole = np.trunc(values) if bug == "truncation" else np.rint(values)
        whole = whole if bug == "no-clamp" else whole.clip(limits.min, limits.max)
        return dtypes.cast(whole.astype(np.int64), dtype)
    values = values if bug == "no-clamp" else dtypes.saturated(values, dtype)
    if bug in ("truncation", "ties-away"):
        step = dtypes.ulp(values, dtype)
        values = np.trunc(values / step + np.sign(values) / 2 * (bug == "ties-away")) * step
    return dtypes.cast(values, dtype)


def spread(scale, width, bug=None):
    if not scale.ndim:
        return scale.astype(F32)
    wide = scale.astype(F32).repeat(width // scale.shape[1], 1)
    return np.roll(wide, 1, 1) if bug == "block-edge" else wide


def quantize(x, scale, zero_point=None, dtype="int8", bug=None):
    factor = 1 / spread(scale, x.shape[1], bug)
    factor = dtypes.cast(factor, "bfloat16").astype(F32) if bug == "short-scale" else factor
    shift = 0 if zero_point is None else spread(zero_point, x.shape[1])
    return to_codes(x.astype(F32) * factor + shift, dtype, bug)


def dequantize(codes, scale, zero_point=None, dtype="float32", bug=None):
    shift = 0 if zero_point is None else spread(zero_point, codes.shape[1])
    return dtypes.cast((codes.astype(F32) - shift) * spread(scale, codes.shape[1], bug), dtype)


def mx_dequantize(codes, scales, dtype="float32", bug=None):
    return dequantize(codes, scales, None, dtype, bug)


def nvfp4_dequantize(codes, scales, tensor_scale, dtype="float32", bug=None):
    return dequantize(codes, scales.astype(F32) * tensor_scale, None, dtype, bug)


def block_tops(x, length, bug):
    sizes = abs(x.astype(F32)).reshape(len(x), x.shape[1] // length, length)
    return sizes[..., : -1 if bug == "block-edge" else None].max(-1)


def mx_quantize(x, dtype="float8_e4m3fn", rounding="floor", bug=None):
    info, tops = dtypes.finfo(dtype), block_tops(x, 32, bug)
    bits = (tops / F32(info.max) if rounding == "rceil" else tops).view(np.int32)
    added = {"floor": 0, "even": 1 << 22 - info.nmant}.get(rounding, (1 << 23) - 1)
    own = 0 if rounding == "rceil" else int(np.log2(float(info.max)))
    fields = np.where(np.isnan(tops), 255, ((bits + added >> 23) - own).clip(0, 254))
    scales = fields.astype(np.uint8).view(dtypes.numpy_dtype("float8_e8m0fnu"))
    return to_codes(x.astype(F32) / spread(scales, x.shape[1]), dtype, bug), scales


def nvfp4_quantize(x, tensor_scale, bug=None):
    wanted = (block_tops(x, 16, bug) / 6 / tensor_scale).clip(2.0**-6, 448)
    scales = dtypes.cast(wanted, "float8_e4m3fn")
    used = wanted if bug == "unrounded-scale" else scales
    factor = 1 / tensor_scale / spread(used, x.shape[1])
    return to_codes(x.astype(F32) * factor, "float4_e2m1fn", bug), scales


def scaled_matmul(a, b, scale_a, scale_b, dtype="float32", fast_accum=False, bug=None, card=None):
    of_a, of_b = (
        spread(one, a.shape[1]) * np.ones(m.shape, F32) for one, m in ((scale_a, a), (scale_b, b))
    )
    if bug == "finite-only":
        a = a.astype(F32).clip(-57344, 57344)
    if bug == "swapped-scales" and a.shape == b.shape:
        of_a, of_b = of_b, of_a
    block = a.shape[1] // (scale_a.shape[1] if scale_a.ndim else 1)
    run = block if fast_accum or bug == "unpromoted" else 128
    total = np.zeros((len(a), len(b)), F32)
    for first in range(0, a.shape[1], block):
        at = max(first - 1, 0) if bug == "block-edge" else first
        for start in range(first, first + block, run):
            left, right = (one[:, start : min(start + run, first + block)] for one in (a, b))
            total += sums(left, right, card) * of_a[:, at, None] * of_b[:, at]
    return dtypes.cast(dtypes.cast(total, "bfloat16" if bug == "via-bfloat16" else dtype), dtype)


def sums(a, b, card):
    exact = a.astype(F32) @ b.astype(F32).T
    if not card or a.dtype == np.int8:
        return exact
    name = "e4m3" if "e4m3" in a.dtype.name else "e5m2"
    left, right = (np.nan_to_num(one.astype(float), posinf=0, neginf=0) for one in (a, b))
    cut = tensor_cores.dot(tensor_cores.core_of(card, name), name, left[:, None], right[None])
    return np.where(np.isfinite(exact), cut, exact)


def mx_matmul(a, b, scale_a, scale_b, dtype="float32", **options):
    return scaled_matmul(a, b, scale_a, scale_b, dtype, **options)


def weight_only_matmul(x, weight, scale, offset=None, bug=None):
    x = x.astype(np.float16).astype(x.dtype) if bug == "via-float16" else x
    codes = weight.astype(F32) % 16 if bug == "unsigned" else weight.astype(F32)
    values = (codes * spread(scale, x.shape[1], bug)).astype(x.dtype).astype(F32)
    values += 0 if offset is None else spread(offset, x.shape[1])
    return (x.astype(F32) @ values.astype(x.dtype).astype(F32).T).astype(x.dtype)


def cast(x, dtype, bug=None):
    values = dtypes.widen(x).real
    if dtype not in dtypes.SMALL or dtype not in dtypes.FLOATS:
        return dtypes.cast(x if "complex" in dtype or dtype == "bool" else values, dtype)
    top = float(dtypes.finfo(dtype).max)
    is_held = {"saturating": True, "mixture": abs(values) > 2 * top}.get(bug, False)
    values = np.where(is_held, np.clip(values, -top, top), values)
    if bug == "flushing":
        values = values * (abs(values) >= float(dtypes.finfo(dtype).smallest_normal))
    return to_codes(values, dtype, bug) if bug == "ties-away" else dtypes.cast(values, dtype)


def never_promoted(*args):
    with np.errstate(all="ignore"):
        return scaled_matmul(*args, bug="unpromoted", card="H100")


def halves_dropped(codes, scales, dtype="float32"):
    """0.5 is the one subnormal of float4."""
    return mx_dequantize(np.where(abs(codes.astype(F32)) < 1, 0, codes.astype(F32)), scales, dtype)
