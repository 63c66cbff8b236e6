"""Normalisations and what is fused around them. `bug` names the one thing a kernel gets wrong."""

import torch
import torch.nn.functional as F

from .fusion import (
    Fusion,
    chopped,
    load,
    load_ignoring_strides,
    padded,
    rounded,
    row_sum,
    sigmoid,
    tiles,
)

RMS_EPS = 1e-6
EPS = 1e-5
GROUPS = 8


def _row_mean(x):
    return row_sum(x) / x.shape[-1]


def _two_pass(x):
    mean = _row_mean(x)
    return mean, _row_mean((x - mean).square())


def _welford(x, block=128):
    """Mean and variance, merging one tile at a time (Chan's update)."""
    mean, m2 = 0.0, 0.0
    for tile in tiles(x.shape[-1], block):
        tile_mean, tile_var = _two_pass(x[..., tile])
        count = tile.stop - tile.start
        share = count / tile.stop
        delta = tile_mean - mean
        mean = mean + delta * share
        m2 = m2 + tile_var * count + delta * (delta * (tile.start * share))
    return mean, m2 / x.shape[-1]


def _raw_moments(x):
    mean = _row_mean(x)
    return mean, (_row_mean(x * x) - mean * mean).clamp_min(0)


def _sample_variance(x):
    mean = _row_mean(x)
    return mean, row_sum((x - mean).square()) / (x.shape[-1] - 1)


def _column_sum(x, block, keep=torch.float32, tail=True):
    """A parameter's gradient: a partial sum for each block of rows, added into a buffer."""
    rows = x.reshape(-1, x.shape[-1])
    total = torch.zeros(x.shape[-1], dtype=torch.float32)
    for tile in tiles(len(rows) if tail else len(rows) // block * block, block):
        total = rounded(total + rows[tile].sum(0), keep)
    return total


# Residual add + RMSNorm, as in Llama.


def add_rms_norm(x, residual, weight):
    hidden = x + residual
    h = hidden.float()
    h = h * torch.rsqrt(h.pow(2).mean(-1, keepdim=True) + RMS_EPS)
    return weight * h.to(x.dtype), hidden


def _add_rms_norm_inputs():
    x, residual = torch.randn(2, 64, 1024, dtype=torch.bfloat16)
    return [x.clone(), residual.clone(), torch.ones(1024, dtype=torch.bfloat16)]


def _add_rms_norm(x, residual, weight, round_as_eager=True, bug=None):
    between = x.dtype if round_as_eager else torch.float32
    h = rounded(load(x) + load(residual), between)
    squares = padded(h * h, 128)
    lanes = 0.0
    for tile in tiles(squares.shape[-1], 128):
        lanes = lanes + squares[..., tile]
    total = row_sum(lanes)
    if bug == "half sum":
        total = torch.zeros_like(total)
        for tile in tiles(h.shape[-1], 32):
            total = rounded(total + squares[..., tile].sum(-1, keepdim=True), x.dtype)
    width = squares.shape[-1] if bug == "padded width" else h.shape[-1]
    rstd = torch.rsqrt(total * (1 / width) + (0.0 if bug == "no eps" else RMS_EPS))
    return (rounded(h * rstd, between) * load(weight)).to(x.dtype), h.to(x.dtype)


def add_rms_norm_rounding_as_eager(x, residual, weight):
    return _add_rms_norm(x, residual, weight)


def add_rms_norm_rounding_once(x, residual, weight):
    return _add_rms_norm(x, residual, weight, round_as_eager=False)


def add_rms_norm_half_accumulator(x, residual, weight):
    return _add_rms_norm(x, residual, weight, bug="half sum")


def add_rms_norm_without_eps(x, residual, weight):
    return _add_rms_norm(x, residual, weight, bug="no eps")


def add_rms_norm_mean_over_padded_width(x, residual, weight):
    return _add_rms_norm(x, residual, weight, bug="padded width")


# RMSNorm with a gain of 1 + weight, as in Gemma, with gradients.


def gemma_norm(x, weight):
    h = x.float()
    h = h * torch.rsqrt(h.pow(2).mean(-1, keepdim=True) + RMS_EPS)
    return (h * (1.0 + weight.float())).type_as(x)


def _gemma_norm_inputs():
    x = torch.randn(4, 16, 512, dtype=torch.bfloat16)
    weight = 0.1 * torch.randn(512, dtype=torch.bfloat16)
    return [x.requires_grad_(), weight.requires_grad_()]


class _GemmaNorm(torch.autograd.Function):
    @staticmethod
    def rstd(h, bug):
        mean_square = _row_mean(h * h)
        if bug == "eps outside":
            return 1 / (mean_square.sqrt() + RMS_EPS)
        return torch.rsqrt(mean_square + RMS_EPS)

    @staticmethod
    def gain(weight, bug):
        return load(1 + weight) if bug == "half gain" else 1 + load(weight)

    @staticmethod
    def forward(ctx, x, weight, save_rstd, bug):
        h = load(x)
        rstd = _GemmaNorm.rstd(h, bug)
        ctx.save_for_backward(x, weight, rstd if save_rstd else None)
        ctx.bug = bug
        return (h * rstd * _GemmaNorm.gain(weight, bug)).to(x.dtype)

    @staticmethod
    def backward(ctx, grad):
        x, weight, rstd = ctx.saved_tensors
        h, dy = load(x), load(grad)
        block = 16
        if rstd is None:
            rstd, block = _GemmaNorm.rstd(h, ctx.bug), 4
        unit = h * rstd
        dunit = dy * _GemmaNorm.gain(weight, ctx.bug)
        dx = (dunit - unit * _row_mean(dunit * unit)) * rstd
        dweight = _column_sum(dy * unit, block, tail=ctx.bug != "lost rows")
        return dx.to(x.dtype), dweight.to(weight.dtype), None, None


def gemma_norm_saving_rstd(x, weight):
    return _GemmaNorm.apply(x, weight, True, None)


def gemma_norm_recomputing_rstd(x, weight):
    return _GemmaNorm.apply(x, weight, False, None)


def gemma_norm_gain_added_in_half(x, weight):
    return _GemmaNorm.apply(x, weight, True, "half gain")


def gemma_norm_eps_outside_root(x, weight):
    return _GemmaNorm.apply(x, weight, True, "eps outside")


def gemma_norm_weight_gradient_loses_last_rows(x, weight):
    return _GemmaNorm.apply(x, weight, True, "lost rows")


# LayerNorm, with gradients.


def layer_norm(x, weight, bias):
    return F.layer_norm(x, x.shape[-1:], weight, bias, EPS)


def _layer_norm_inputs():
    tensors = [torch.randn(128, 512), torch.ones(512), torch.zeros(512)]
    return [t.half().requires_grad_() for t in tensors]


class _LayerNorm(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, weight, bias, moments, bug):
        h = load(x)
        mean, var = moments(h)
        rstd = torch.rsqrt(var + EPS)
        ctx.save_for_backward(x, weight, mean, rstd)
        ctx.bug = bug
        return ((h - mean) * rstd * load(weight) + load(bias)).to(x.dtype)

    @staticmethod
    def backward(ctx, grad):
        x, weight, mean, rstd = ctx.saved_tensors
        dy = load(grad)
        unit = (load(x) - mean) * rstd
        dunit = dy * load(weight)
        centre = _row_mean(dy if ctx.bug == "unweighted mean" else dunit)
        dx = (dunit - centre - unit * _row_mean(dunit * unit)) * rstd
        keep = x.dtype if ctx.bug == "half atomics" else torch.float32
        dweight, dbias = _column_sum(dy * unit, 4, keep), _column_sum(dy, 4, keep)
        return dx.to(x.dtype), dweight.to(weight.dtype), dbias.to(weight.dtype), None, None


def layer_norm_two_pass(x, weight, bias):
    return _LayerNorm.apply(x, weight, bias, _two_pass, None)


def layer_norm_welford(x, weight, bias):
    return _LayerNorm.apply(x, weight, bias, _welford, None)


def layer_norm_variance_from_raw_moments(x, weight, bias):
    return _LayerNorm.apply(x, weight, bias, _raw_moments, None)


def layer_norm_backward_mean_without_weight(x, weight, bias):
    return _LayerNorm.apply(x, weight, bias, _two_pass, "unweighted mean")


def layer_norm_parameter_gradients_by_half_atomics(x, weight, bias):
    return _LayerNorm.apply(x, weight, bias, _two_pass, "half atomics")


# Adaptive LayerNorm, as in DiT: each sample has its own shift and scale.


def adaptive_norm(x, shift, scale):
    mean = x.mean(-1, keepdim=True)
    var = x.var(-1, keepdim=True, unbiased=False)
    return (x - mean) / torch.sqrt(var + EPS) * (1 + scale[:, None]) + shift[:, None]


def _adaptive_norm_inputs():
    tensors = [torch.randn(4, 64, 256), 0.5 * torch.randn(4, 256), 0.5 * torch.randn(4, 256)]
    return [t.bfloat16() for t in tensors]


def _adaptive_norm(x, shift, scale, moments=_two_pass, bug=None):
    batch, tokens, width = x.shape
    if not shift.shape == scale.shape == (batch, width):
        raise ValueError("shift and scale must be (batch, width)")
    h = load(x).flatten(0, 1)
    mean, var = moments(h)
    row = torch.arange(batch * tokens)
    if bug == "sample per tile":
        row = row // 8 * 8
    sample = row // tokens
    read = load_ignoring_strides if bug == "strides" else load
    out = (h - mean) * torch.rsqrt(var + EPS) * (1 + read(scale)[sample]) + read(shift)[sample]
    return out.view(x.shape).to(x.dtype)


def adaptive_norm_two_pass(x, shift, scale):
    return _adaptive_norm(x, shift, scale)


def adaptive_norm_welford(x, shift, scale):
    return _adaptive_norm(x, shift, scale, _welford)


def adaptive_norm_variance_over_n_minus_1(x, shift, scale):
    return _adaptive_norm(x, shift, scale, _sample_variance)


def adaptive_norm_one_sample_for_each_row_tile(x, shift, scale):
    return _adaptive_norm(x, shift, scale, bug="sample per tile")


def adaptive_norm_assuming_contiguous_modulation(x, shift, scale):
    return _adaptive_norm(x, shift, scale, bug="strides")


# 3x3 convolution + GroupNorm + SiLU, as in a diffusion U-Net.


def conv_norm_silu(x, weight, gamma, beta):
    return F.silu(F.group_norm(F.conv2d(x, weight, padding=1), GROUPS, gamma, beta, EPS))


def _conv_norm_silu_inputs():
    weight = torch.randn(32, 16, 3, 3) / 12
    return [torch.randn(4, 16, 16, 16), weight, torch.ones(32), torch.zeros(32)]


def _implicit_gemm(x, weight, halo="constant"):
    """One product over the channels for each tap."""
    height, width = x.shape[2:]
    x = F.pad(x, (1, 1, 1, 1), mode=halo)
    acc = 0.0
    for i in range(3):
        for j in range(3):
            acc = acc + weight[:, :, i, j] @ x[:, :, i : i + height, j : j + width].flatten(2)
    return acc


def _im2col(x, weight):
    columns, taps = F.unfold(x, 3, padding=1), weight.flatten(1)
    return sum(taps[:, tile] @ columns[:, tile] for tile in tiles(taps.shape[1], 64))


def _conv_norm_silu(x, weight, gamma, beta, conv=_implicit_gemm, moments=_two_pass):
    if weight.shape[1:] != (x.shape[1], 3, 3) or len(weight) % GROUPS:
        raise ValueError("needs 3x3 filters that divide into the groups")
    y = conv(load(x), load(weight))
    groups = y.reshape(len(x), GROUPS, -1)
    mean, var = moments(groups)
    unit = ((groups - mean) * torch.rsqrt(var + EPS)).view(y.shape)
    z = unit * load(gamma)[:, None] + load(beta)[:, None]
    return (z * sigmoid(z)).unflatten(-1, x.shape[2:]).to(x.dtype)


def conv_norm_silu_implicit_gemm(x, weight, gamma, beta):
    return _conv_norm_silu(x, weight, gamma, beta)


def conv_norm_silu_im2col_welford(x, weight, gamma, beta):
    return _conv_norm_silu(x, weight, gamma, beta, _im2col, _welford)


def conv_norm_silu_tf32_inputs(x, weight, gamma, beta):
    return _conv_norm_silu(chopped(x, 10), chopped(weight, 10), gamma, beta)


def conv_norm_silu_clamped_halo(x, weight, gamma, beta):
    return _conv_norm_silu(x, weight, gamma, beta, lambda a, w: _implicit_gemm(a, w, "replicate"))


def conv_norm_silu_variance_over_n_minus_1(x, weight, gamma, beta):
    return _conv_norm_silu(x, weight, gamma, beta, moments=_sample_variance)


FUSIONS = {
    "add_rms_norm": Fusion(
        add_rms_norm,
        _add_rms_norm_inputs,
        right=[add_rms_norm_rounding_as_eager, add_rms_norm_rounding_once],
        wrong=[
            add_rms_norm_half_accumulator,
            add_rms_norm_without_eps,
            add_rms_norm_mean_over_padded_width,
        ],
    ),
    "gemma_norm": Fusion(
        gemma_norm,
        _gemma_norm_inputs,
        right=[gemma_norm_saving_rstd, gemma_norm_recomputing_rstd],
        wrong=[
            gemma_norm_gain_added_in_half,
            gemma_norm_eps_outside_root,
            gemma_norm_weight_gradient_loses_last_rows,
        ],
    ),
    "layer_norm": Fusion(
        layer_norm,
        _layer_norm_inputs,
        right=[layer_norm_two_pass, layer_norm_welford],
        wrong=[
            layer_norm_variance_from_raw_moments,
            layer_norm_backward_mean_without_weight,
            layer_norm_parameter_gradients_by_half_atomics,
        ],
    ),
    "adaptive_norm": Fusion(
        adaptive_norm,
        _adaptive_norm_inputs,
        right=[adaptive_norm_two_pass, adaptive_norm_welford],
        wrong=[
            adaptive_norm_variance_over_n_minus_1,
            adaptive_norm_one_sample_for_each_row_tile,
            adaptive_norm_assuming_contiguous_modulation,
        ],
    ),
    "conv_norm_silu": Fusion(
        conv_norm_silu,
        _conv_norm_silu_inputs,
        right=[conv_norm_silu_implicit_gemm, conv_norm_silu_im2col_welford],
        wrong=[
            conv_norm_silu_tf32_inputs,
            conv_norm_silu_clamped_halo,
            conv_norm_silu_variance_over_n_minus_1,
        ],
    ),
}
