"""Activations, rotary embedding and an optimiser step. `bug` names what a kernel gets wrong."""

import math

import torch
import torch.nn.functional as F

from .fusion import Fusion, chopped, exp, load, load_ignoring_strides, rounded, sigmoid

# SwiGLU, with gradients.


def swiglu(gate, up):
    return F.silu(gate) * up


def _swiglu_inputs():
    return [torch.randn(64, 1024, dtype=torch.bfloat16, requires_grad=True) for _ in range(2)]


class _SwiGLU(torch.autograd.Function):
    """`between` is the type that silu(gate) passes through; backward recomputes it."""

    @staticmethod
    def logistic(g, bug):
        return exp(g) / (1 + exp(g)) if bug == "overflow" else sigmoid(g)

    @staticmethod
    def forward(ctx, gate, up, between, bug):
        if gate.shape != up.shape:
            raise ValueError("gate and up must have one shape")
        ctx.save_for_backward(gate, up)
        ctx.between, ctx.bug = between, bug
        g = load(gate)
        out = rounded(g * _SwiGLU.logistic(g, bug), between) * load(up)
        return (chopped(out, 7) if bug == "truncation" else out).to(gate.dtype)

    @staticmethod
    def backward(ctx, grad):
        gate, up = ctx.saved_tensors
        g, dy = load(gate), load(grad)
        s = _SwiGLU.logistic(g, ctx.bug)
        slope = s if ctx.bug == "missing term" else s * (1 + g * (1 - s))
        dgate, dup = dy * load(up) * slope, dy * rounded(g * s, ctx.between)
        return dgate.to(gate.dtype), dup.to(up.dtype), None, None


def swiglu_rounding_once(gate, up):
    return _SwiGLU.apply(gate, up, torch.float32, None)


def swiglu_rounding_silu_as_eager(gate, up):
    return _SwiGLU.apply(gate, up, gate.dtype, None)


def swiglu_overflowing_sigmoid(gate, up):
    return _SwiGLU.apply(gate, up, torch.float32, "overflow")


def swiglu_truncating_store(gate, up):
    return _SwiGLU.apply(gate, up, torch.float32, "truncation")


def swiglu_backward_holding_sigmoid_constant(gate, up):
    return _SwiGLU.apply(gate, up, torch.float32, "missing term")


# Bias + GELU.


def bias_gelu(x, bias):
    return F.gelu(x + bias)


def _bias_gelu_inputs():
    return [torch.randn(64, 1024).half(), (0.1 * torch.randn(1024)).half()]


def _gelu(z, sqrt_half=0.7071067811865476):
    return 0.5 * z * (1 + torch.erf(z * sqrt_half))


def bias_gelu_erf(x, bias):
    return _gelu(load(x) + load(bias)).to(x.dtype)


def bias_gelu_half_add(x, bias):
    """Adds in packed halves, which rounds where the reference does."""
    return _gelu(load(x + bias)).to(x.dtype)


def bias_gelu_erfc(x, bias):
    """erfc does not cancel in the negative tail."""
    z = load(x) + load(bias)
    return (0.5 * z * torch.erfc(z * -math.sqrt(0.5))).to(x.dtype)


def bias_gelu_tanh_approximation(x, bias):
    z = load(x) + load(bias)
    inner = math.sqrt(2 / math.pi) * z * (1 + 0.044715 * z * z)
    return (0.5 * z * (1 + torch.tanh(inner))).to(x.dtype)


def bias_gelu_three_digit_constant(x, bias):
    return _gelu(load(x) + load(bias), 0.707).to(x.dtype)


def bias_gelu_losing_vector_tail(x, bias):
    """Eight halves to a store, and no scalar loop for the rest."""
    out = bias_gelu_erf(x, bias)
    out.view(-1)[out.numel() // 8 * 8 :] = 0
    return out


# Rotary embedding of (batch, heads, tokens, width), with (tokens, width) tables.


def rotary(x, cos, sin):
    first, second = x.chunk(2, dim=-1)
    return x * cos + torch.cat((-second, first), dim=-1) * sin


def _rotary_inputs():
    angles = torch.outer(torch.arange(128.0), 10000 ** (-torch.arange(0, 64, 2) / 64)).repeat(1, 2)
    return [t.bfloat16() for t in (torch.randn(2, 4, 128, 64), angles.cos(), angles.sin())]


def _rotary(x, cos, sin, between=torch.float32, bug=None):
    half, odd = divmod(x.shape[-1], 2)
    if odd or not cos.shape == sin.shape == x.shape[-2:]:
        raise ValueError("needs an even width and (tokens, width) tables")
    h = load_ignoring_strides(x) if bug == "strides" else load(x)
    position = torch.arange(len(cos))
    if bug == "clamp":
        position = position.clamp_max(len(cos) - 2)
    c, s = load(cos)[position], load(sin)[position]
    low, high = slice(0, half), slice(half, None)
    if bug == "interleaved":
        low, high = slice(0, None, 2), slice(1, None, 2)
    out = torch.empty_like(h)
    for own, partner, sign in ((low, high, -1), (high, low, 1)):
        turned = rounded(h[..., partner] * s[:, own], between)
        out[..., own] = rounded(h[..., own] * c[:, own], between) + sign * turned
    return out.to(x.dtype)


def rotary_rounding_once(x, cos, sin):
    return _rotary(x, cos, sin)


def rotary_in_packed_halves(x, cos, sin):
    return _rotary(x, cos, sin, x.dtype)


def rotary_pairing_neighbours(x, cos, sin):
    return _rotary(x, cos, sin, bug="interleaved")


def rotary_assuming_contiguous_input(x, cos, sin):
    return _rotary(x, cos, sin, bug="strides")


def rotary_last_position_clamped_one_short(x, cos, sin):
    return _rotary(x, cos, sin, bug="clamp")


# One AdamW step, which returns the new parameter and moments.

RATE, BETA1, BETA2, EPS, DECAY, STEP = 1e-3, 0.9, 0.999, 1e-8, 0.01, 10


def adamw(param, grad, m, v):
    m = BETA1 * m + (1 - BETA1) * grad
    v = BETA2 * v + (1 - BETA2) * grad * grad
    m_hat, v_hat = m / (1 - BETA1**STEP), v / (1 - BETA2**STEP)
    return param * (1 - RATE * DECAY) - RATE * m_hat / (v_hat.sqrt() + EPS), m, v


def _adamw_inputs():
    shape = (128, 256)
    return [torch.randn(shape), torch.randn(shape), 0.1 * torch.randn(shape), torch.rand(shape)]


def _adamw(param, grad, m, v, bug=None):
    """The host folds the bias corrections into two scalars."""
    p, g = load(param), load(grad)
    shrink = 1 - RATE * DECAY
    if bug == "coupled decay":
        g, shrink = g + DECAY * p, 1.0
    beta2 = float(torch.tensor(BETA2, dtype=torch.float16)) if bug == "half beta" else BETA2
    m = BETA1 * load(m) + (1 - BETA1) * g
    v = beta2 * load(v) + (1 - beta2) * g * g
    step_size, correction = RATE / (1 - BETA1**STEP), (1 - BETA2**STEP) ** -0.5
    if bug == "early eps":
        denominator = (v.sqrt() + EPS) * correction
    else:
        denominator = v.sqrt() * correction + EPS
    return p * shrink - step_size * m * denominator.reciprocal(), m, v


def adamw_folded_corrections(param, grad, m, v):
    return _adamw(param, grad, m, v)


def adamw_single_update(param, grad, m, v):
    """Adds the decay to the update, so that the parameter is rounded once."""
    p, g = load(param), load(grad)
    m = torch.add(BETA1 * load(m), g, alpha=1 - BETA1)
    v = torch.addcmul(BETA2 * load(v), g, g, value=1 - BETA2)
    denominator = (v * (1 / (1 - BETA2**STEP))).sqrt() + EPS
    return p - (RATE / (1 - BETA1**STEP) * m / denominator + RATE * DECAY * p), m, v


def adamw_decay_added_to_gradient(param, grad, m, v):
    return _adamw(param, grad, m, v, "coupled decay")


def adamw_eps_before_bias_correction(param, grad, m, v):
    return _adamw(param, grad, m, v, "early eps")


def adamw_beta2_passed_as_half(param, grad, m, v):
    return _adamw(param, grad, m, v, "half beta")


FUSIONS = {
    "swiglu": Fusion(
        swiglu,
        _swiglu_inputs,
        right=[swiglu_rounding_once, swiglu_rounding_silu_as_eager],
        wrong=[
            swiglu_overflowing_sigmoid,
            swiglu_truncating_store,
            swiglu_backward_holding_sigmoid_constant,
        ],
    ),
    "bias_gelu": Fusion(
        bias_gelu,
        _bias_gelu_inputs,
        right=[bias_gelu_erf, bias_gelu_half_add, bias_gelu_erfc],
        wrong=[
            bias_gelu_tanh_approximation,
            bias_gelu_three_digit_constant,
            bias_gelu_losing_vector_tail,
        ],
    ),
    "rotary": Fusion(
        rotary,
        _rotary_inputs,
        right=[rotary_rounding_once, rotary_in_packed_halves],
        wrong=[
            rotary_pairing_neighbours,
            rotary_assuming_contiguous_input,
            rotary_last_position_clamped_one_short,
        ],
    ),
    "adamw": Fusion(
        adamw,
        _adamw_inputs,
        right=[adamw_folded_corrections, adamw_single_update],
        wrong=[
            adamw_decay_added_to_gradient,
            adamw_eps_before_bias_correction,
            adamw_beta2_passed_as_half,
        ],
    ),
}
