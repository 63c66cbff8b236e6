"""Glue for quantised operators, whose scales torch takes in a form of its own for each."""

from typing import Any

import torch

from ..glue_entries import glue_error


def quantised_by_blocks(x: Any, scale: Any, zero_point: Any, dtype: str) -> Any:
    codes = torch.qint8 if dtype == "int8" else torch.quint8
    zero_point = torch.zeros_like(scale, dtype=torch.int32) if zero_point is None else zero_point
    if not scale.ndim:
        return torch.quantize_per_tensor(x, scale.item(), zero_point.item(), codes).int_repr()
    blocks = x.reshape(scale.numel(), -1)
    quantised = torch.quantize_per_channel(blocks, scale.flatten(), zero_point.flatten(), 0, codes)
    return quantised.int_repr().reshape(x.shape)


def dequantised_by_blocks(codes: Any, scale: Any, zero_point: Any) -> Any:
    if codes.is_floating_point():
        raise glue_error("unsupported", "its quantised tensors hold only integers")
    zero_point = torch.zeros_like(scale, dtype=torch.int32) if zero_point is None else zero_point
    blocks, factors = codes.reshape(scale.numel(), -1), scale.flatten().double()
    held = torch._make_per_channel_quantized_tensor(blocks, factors, zero_point.flatten().long(), 0)
    return held.dequantize().reshape(codes.shape)


def scaled_product(a: Any, b: Any, scale_a: Any, scale_b: Any, dtype: Any, fast: bool) -> Any:
    if scale_a.ndim and scale_a.shape[1] != 1:
        raise glue_error("unsupported", "its scales are by tensor or by row")
    if a.dtype == torch.int8:
        return (torch._int_mm(a, b.t()) * scale_a * scale_b.t()).to(dtype)
    a, b, scale_b = a.contiguous(), b.contiguous(), scale_b.t().contiguous()
    return torch._scaled_mm(a, b.t(), scale_a.contiguous(), scale_b, None, None, dtype, fast)


def int4_product(x: Any, weight: Any, scale: Any, offset: Any) -> Any:
    if x.device.type != "cpu":
        raise glue_error("unsupported", "the binding packs the weights as the CPU takes them")
    if not hasattr(torch, "_weight_int4pack_mm_for_cpu"):
        raise glue_error("unsupported", "this version of torch has no int4 product for the CPU")
    packed = torch._convert_weight_to_int4pack_for_cpu((weight + 8).int().contiguous(), 2)
    both = torch.stack([scale.t(), (scale * 0 if offset is None else offset).t()], -1)
    block = x.shape[1] // scale.shape[1]
    return torch._weight_int4pack_mm_for_cpu(x.contiguous(), packed, block, both.contiguous())
