"""Ten of Liger's Triton kernels, each with a plain reference and example inputs."""

import torch
import torch.nn.functional as F
from liger_kernel.ops.cross_entropy import LigerCrossEntropyFunction
from liger_kernel.ops.fused_add_rms_norm import LigerFusedAddRMSNormFunction
from liger_kernel.ops.geglu import LigerGELUMulFunction
from liger_kernel.ops.group_norm import LigerGroupNormFunction
from liger_kernel.ops.layer_norm import LigerLayerNormFunction
from liger_kernel.ops.relu_squared import LigerReLUSquaredFunction
from liger_kernel.ops.rms_norm import LigerRMSNormFunction
from liger_kernel.ops.rope import LigerRopeFunction
from liger_kernel.ops.softmax import LigerSoftmaxFunction
from liger_kernel.ops.swiglu import LigerSiLUMulFunction


def normal(*shape):
    return torch.randn(shape, dtype=torch.bfloat16, requires_grad=True)


def llama_norm(x, weight):
    wide = x.float()
    return weight * (wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + 1e-6)).to(x.dtype)


def rotated(x, cos, sin):
    first, second = x.chunk(2, -1)
    return x * cos[:, None] + torch.cat([-second, first], -1) * sin[:, None]


def rotary_tables(length, width):
    angles = torch.arange(length)[:, None] * 1e4 ** (-torch.arange(0, width, 2) / width)
    return [one(angles.repeat(1, 2))[None].bfloat16() for one in (torch.cos, torch.sin)]


# Each is the kernel, its reference and their inputs. A kernel that works in place gets copies.
KERNELS = {
    "rms_norm": (
        lambda x, weight: LigerRMSNormFunction.apply(x, weight, 1e-6),
        llama_norm,
        lambda: [normal(16, 512), normal(512)],
    ),
    "add_rms_norm": (
        lambda x, rest, weight: LigerFusedAddRMSNormFunction.apply(x, rest, weight, 1e-6),
        lambda x, rest, weight: (llama_norm(total := x + rest, weight), total),
        lambda: [normal(16, 512), normal(16, 512), normal(512)],
    ),
    "layer_norm": (
        lambda x, weight, bias: LigerLayerNormFunction.apply(x, weight, bias, 1e-5),
        lambda x, weight, bias: F.layer_norm(x, weight.shape, weight, bias),
        lambda: [normal(16, 512), normal(512), normal(512)],
    ),
    "group_norm": (
        lambda x, weight, bias: LigerGroupNormFunction.apply(x, weight, bias, x.shape[1], 2, 1e-5),
        lambda x, weight, bias: F.group_norm(x, 2, weight, bias),
        lambda: [normal(3, 8, 64), normal(8), normal(8)],
    ),
    "swiglu": (
        LigerSiLUMulFunction.apply,
        lambda gate, up: F.silu(gate) * up,
        lambda: [normal(16, 512), normal(16, 512)],
    ),
    "geglu": (
        LigerGELUMulFunction.apply,
        lambda gate, up: F.gelu(gate, approximate="tanh") * up,
        lambda: [normal(16, 512), normal(16, 512)],
    ),
    "softmax": (LigerSoftmaxFunction.apply, lambda x: x.softmax(-1), lambda: [normal(16, 512)]),
    "relu_squared": (
        LigerReLUSquaredFunction.apply,
        lambda x: x.relu().square(),
        lambda: [normal(16, 512)],
    ),
    "cross_entropy": (
        lambda logits, labels: LigerCrossEntropyFunction.apply(logits.clone(), labels, None)[0],
        lambda logits, labels: F.cross_entropy(logits, labels),
        lambda: [normal(16, 512), torch.randint(512, [16])],
    ),
    "rope": (
        lambda q, k, cos, sin: LigerRopeFunction.apply(q.clone(), k.clone(), cos, sin),
        lambda q, k, cos, sin: (rotated(q, cos, sin), rotated(k, cos, sin)),
        lambda: [normal(2, 4, 12, 64), normal(2, 3, 12, 64), *rotary_tables(12, 64)],
    ),
}
