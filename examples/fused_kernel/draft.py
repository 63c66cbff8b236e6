"""A first fused RMSNorm, with the arguments of torch.nn.functional.rms_norm.

It walks each row in tiles, as a Triton or CUDA kernel does.
"""

import torch

TILE = 256


def rms_norm(x, normalized_shape, weight=None, eps=1e-6):
    if len(normalized_shape) != 1:
        raise NotImplementedError("it normalises one axis only")
    total = x.new_zeros(*x.shape[:-1], 1)
    for tile in x.split(TILE, -1):
        total = total + (tile * tile).sum(-1, keepdim=True)
    y = x * torch.rsqrt(total / x.shape[-1] + eps)
    return y if weight is None else y * weight
