"""A gated RMSNorm in plain torch, with example inputs."""

import torch


def gated_norm(x, gate, weight, eps=1e-6):
    h = (x * torch.nn.functional.silu(gate)).float()
    return weight * (h * torch.rsqrt(h.pow(2).mean(-1, keepdim=True) + eps)).to(x.dtype)


def get_inputs():
    x, gate = torch.randn(2, 32, 1024, dtype=torch.bfloat16)
    return [x, gate, torch.ones(1024, dtype=torch.bfloat16)]
