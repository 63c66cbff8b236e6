"""torchao's quantisers under the signatures of our specs. With torchao installed:

opgate check mx_quantize --impl benchmarks/torchao_quantisers.py:mx_quantize --framework torch
"""

import torch
from torchao.prototype.mx_formats import mx_tensor, nvfp4_tensor
from torchao.quantization import quant_primitives

PAIRS = torch.float4_e2m1fn_x2


def _dtype(name):
    if name == "int4":
        raise NotImplementedError(name)
    return PAIRS if name == "float4_e2m1fn" else getattr(torch, name)


def _blocks(x, scale):
    return (1, x.shape[1] // scale.shape[1]) if scale.ndim else tuple(x.shape)


def quantize(x, scale, zero_point=None, dtype="int8"):
    if (codes := _dtype(dtype)) == PAIRS:
        raise NotImplementedError(dtype)
    if codes.is_floating_point:
        return quant_primitives._quantize_affine_float8(x, scale, codes)
    shift = torch.zeros_like(scale, dtype=torch.int32) if zero_point is None else zero_point
    scale, shift = scale.contiguous(), shift.contiguous()
    return quant_primitives.quantize_affine(x.contiguous(), _blocks(x, scale), scale, shift, codes)


def mx_quantize(x, dtype="float8_e4m3fn", rounding="floor"):
    mode = mx_tensor.ScaleCalculationMode(rounding)
    scales, codes = mx_tensor.to_mx(x.contiguous(), _dtype(dtype), 32, mode)
    return codes.view(_dtype(dtype)), scales


def mx_dequantize(codes, scales, dtype="float32"):
    held = (codes.view(torch.uint8) if codes.dtype == PAIRS else codes).contiguous()
    return mx_tensor.to_dtype(held, scales.contiguous(), codes.dtype, 32, _dtype(dtype))


def nvfp4_quantize(x, tensor_scale):
    scales, codes = nvfp4_tensor.nvfp4_quantize(x.contiguous(), 16, tensor_scale)
    return codes.view(PAIRS), scales
