"""The draft with a float32 accumulator. Like Llama's, it rounds before the weight."""

import torch

TILE = 256


def rms_norm(x, normalized_shape, weight=None, eps=1e-6):
    if len(normalized_shape) != 1:
        raise NotImplementedError("it normalises one axis only")
    wide = x.to(torch.promote_types(x.dtype, torch.float32))
    total = sum((tile * tile).sum(-1, keepdim=True) for tile in wide.split(TILE, -1))
    y = (wide * torch.rsqrt(total / x.shape[-1] + eps)).to(x.dtype)
    return y if weight is None else y * weight
