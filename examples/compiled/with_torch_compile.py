"""A softmax that torch.compile fuses. It takes the arguments of `torch.softmax`."""

import torch


@torch.compile
def fused(rows):
    wide = rows.to(torch.promote_types(rows.dtype, torch.float32))
    shares = (wide - wide.amax(-1, keepdim=True).detach()).exp()
    return (shares / shares.sum(-1, keepdim=True)).to(rows.dtype)


def softmax(x, dim, dtype=None):
    moved = x.to(dtype or x.dtype).movedim(dim, -1)
    if not x.numel():
        return moved.movedim(-1, dim).clone()
    rows = moved.reshape(-1, moved.shape[-1]).contiguous()
    return fused(rows).view(moved.shape).movedim(-1, dim)
