"""Stand-ins for a fused kernel: they load, compute in float32, and round once."""

import torch


def mended(x, gate, weight, eps=1e-6):
    h = x.float() * gate.float() * gate.float().sigmoid()
    return (h * torch.rsqrt((h * h).mean(-1, keepdim=True) + eps) * weight).to(x.dtype)


def draft(x, gate, weight):
    """Nothing has set its eps, which no normally distributed input can show."""
    return mended(x, gate, weight, eps=0.0)
