"""A fusion with its kernels, and the pieces of a GPU kernel that they emulate on the CPU."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
import torch.nn.functional as F

LOG2E = 1.4426950408889634


@dataclass(frozen=True)
class Fusion:
    reference: Callable  # plain torch, as a model's author writes it
    inputs: Callable  # no arguments; returns the list of example inputs, in their dtype
    right: list[Callable]
    wrong: list[Callable]


def tiles(length, size):
    """Slices that cover `length`; the last may be short, as under a mask."""
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def load(x):
    """Into float32 registers, whatever the strides."""
    return x.contiguous().float()


def load_ignoring_strides(x):
    """What a kernel reads when it is given only the data pointer and the shape."""
    return x.as_strided((x.numel(),), (1,)).view(x.shape).float()


def padded(x, block, other=0.0):
    """The last axis filled up to whole blocks, as by a masked load."""
    return F.pad(x, (0, -x.shape[-1] % block), value=other)


def rounded(x, dtype):
    """Through a narrower type and back into a float32 register."""
    return x.to(dtype).float()


def chopped(x, bits):
    """float32 with only its first `bits` fraction bits: 7 for bfloat16, 10 for TF32."""
    return (x.contiguous().view(torch.int32) & -(1 << (23 - bits))).view(torch.float32)


def exp(x):
    """The hardware has only exp2."""
    return torch.exp2(x * LOG2E)


def sigmoid(x):
    return torch.reciprocal(1 + exp(-x))


def row_sum(x, lanes=32):
    """Each lane sums a strided share of the last axis, then the warp adds the lanes."""
    return padded(x, lanes).unflatten(-1, (-1, lanes)).sum(-2).sum(-1, keepdim=True)


def row_max(x):
    return x.amax(-1, keepdim=True)


def finite_max(top):
    """A row that has met only masked entries must not compute -inf - -inf."""
    return top.masked_fill(top == -torch.inf, 0.0)


def softmax_stats(x):
    """Each row's maximum and its sum of exp(x - maximum), in two passes."""
    top = row_max(x)
    return top, row_sum(exp(x - top))


def online_softmax_stats(x, block, rescale=True, guard=finite_max):
    """The same in one pass over tiles."""
    top = torch.full_like(x[..., :1], -torch.inf)
    total = torch.zeros_like(top)
    for tile in tiles(x.shape[-1], block):
        new_top = torch.maximum(top, row_max(x[..., tile]))
        base = guard(new_top)
        if rescale:
            total = total * exp(top - base)
        total = total + row_sum(exp(x[..., tile] - base))
        top = new_top
    return top, total
