"""Softmax and attention, on (batch, heads, tokens, width). `bug` names what a kernel gets wrong."""

import math

import torch
import torch.nn.functional as F

from .fusion import (
    LOG2E,
    Fusion,
    exp,
    finite_max,
    load,
    online_softmax_stats,
    padded,
    rounded,
    row_max,
    row_sum,
    softmax_stats,
    tiles,
)

SCALE = 0.125
WINDOW = 48
CAP = 50.0


def _flash(scores, v, half, block, start=-torch.inf):
    """Online softmax times v. `scores(tile)` gives the masked scores of some keys, in base 2.

    Returns the unnormalised output, each row's maximum and each row's sum.
    """
    acc, top, total = 0.0, torch.tensor(start), 0.0
    for tile in tiles(v.shape[-2], block):
        s = scores(tile)
        new_top = torch.maximum(top, row_max(s))
        base = finite_max(new_top)
        p, rescale = torch.exp2(s - base), torch.exp2(top - base)
        total = total * rescale + p.sum(-1, keepdim=True)
        acc = acc * rescale + rounded(p, half) @ v[..., tile, :]
        top = new_top
    return acc, top, total


def _masked_scores(q, k, visible):
    scale = LOG2E / math.sqrt(q.shape[-1])
    return lambda tile: (q @ k[..., tile, :].mT * scale).masked_fill(~visible[:, tile], -torch.inf)


def _distance(q, k):
    """How many tokens each key lies behind each query."""
    return torch.arange(q.shape[-2])[:, None] - torch.arange(k.shape[-2])


def _check(q, k, v):
    if q.ndim != 4 or k.shape[:-1] != v.shape[:-1] or len(q) != len(k):
        raise ValueError("needs (batch, heads, tokens, width), and a value for each key")


# Scaled softmax under a padding mask (True hides).


def masked_softmax(scores, mask):
    return torch.softmax((scores.float() * SCALE).masked_fill(mask, -torch.inf), -1).to(
        scores.dtype
    )


def _masked_softmax_inputs():
    mask = torch.arange(256) >= torch.tensor([256, 192]).view(2, 1, 1, 1)
    return [torch.randn(2, 4, 32, 256).half(), mask]


def _masked_softmax(scores, mask, stats):
    s = (load(scores) * SCALE).masked_fill(mask, -torch.inf)
    top, total = stats(s)
    return (exp(s - top) * total.reciprocal()).to(scores.dtype)


def masked_softmax_row_in_registers(scores, mask):
    return _masked_softmax(scores, mask, lambda s: softmax_stats(padded(s, 128, -torch.inf)))


def masked_softmax_online(scores, mask):
    return _masked_softmax(scores, mask, lambda s: online_softmax_stats(s, 64))


def masked_softmax_padded_with_zeros(scores, mask):
    return _masked_softmax(scores, mask, lambda s: softmax_stats(padded(s, 128)))


def masked_softmax_without_max(scores, mask):
    return _masked_softmax(scores, mask, lambda s: (0.0, row_sum(exp(s))))


def masked_softmax_nan_after_hidden_first_tile(scores, mask):
    return _masked_softmax(scores, mask, lambda s: online_softmax_stats(s, 64, guard=torch.clone))


# Causal attention, with gradients.


def causal_attention(q, k, v):
    scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])
    future = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1)
    weights = F.softmax(scores.masked_fill(future, -torch.inf), dim=-1, dtype=torch.float32)
    return weights.to(q.dtype) @ v


def _causal_attention_inputs():
    return [torch.randn(1, 4, 128, 64, dtype=torch.bfloat16, requires_grad=True) for _ in range(3)]


class _CausalAttention(torch.autograd.Function):
    """Backward recomputes the probabilities from each row's saved maximum and sum."""

    @staticmethod
    def forward(ctx, q, k, v, block, read_output, bug):
        _check(q, k, v)
        if q.shape[1] != k.shape[1]:
            raise ValueError("needs as many key heads as query heads")
        visible = _distance(q, k) >= (-1 if bug == "mask" else 0)
        acc, top, total = _flash(_masked_scores(load(q), load(k), visible), load(v), q.dtype, block)
        out = (acc / total).to(q.dtype)
        if bug == "half lse":
            top, total = rounded(top + total.log2(), q.dtype), torch.ones_like(total)
        ctx.save_for_backward(q, k, v, out, top, total, visible)
        ctx.options = block, read_output, bug
        return out

    @staticmethod
    def backward(ctx, grad):
        *tensors, top, total, visible = ctx.saved_tensors
        block, read_output, bug = ctx.options
        q, k, v, out, dout = map(load, (*tensors, grad))
        half, scale = grad.dtype, 1 / math.sqrt(q.shape[-1])
        scores, keys = _masked_scores(q, k, visible), tiles(k.shape[-2], block)

        def recompute(tile):
            return torch.exp2(scores(tile) - top) / total, dout @ v[..., tile, :].mT

        if read_output:
            delta = row_sum(dout * out)
        else:
            delta = sum(row_sum(p * dp) for p, dp in map(recompute, keys))
        dq, dk, dv = torch.zeros_like(q), torch.empty_like(k), torch.empty_like(v)
        for tile in keys:
            p, dp = recompute(tile)
            ds = rounded(p * (dp - delta), half)
            dq += ds @ k[..., tile, :]
            dk[..., tile, :] = ds.mT @ q * (1.0 if bug == "dk scale" else scale)
            dv[..., tile, :] = rounded(p, half).mT @ dout
        return (dq * scale).to(half), dk.to(half), dv.to(half), None, None, None


def causal_attention_flash(q, k, v):
    return _CausalAttention.apply(q, k, v, 64, True, None)


def causal_attention_flash_recomputing_delta(q, k, v):
    return _CausalAttention.apply(q, k, v, 32, False, None)


def causal_attention_seeing_next_token(q, k, v):
    return _CausalAttention.apply(q, k, v, 64, True, "mask")


def causal_attention_saving_logsumexp_in_half(q, k, v):
    return _CausalAttention.apply(q, k, v, 64, True, "half lse")


def causal_attention_key_gradient_unscaled(q, k, v):
    return _CausalAttention.apply(q, k, v, 64, True, "dk scale")


# Grouped-query attention in a sliding window, as in Mistral.


def window_attention(q, k, v):
    behind = torch.arange(q.shape[-2])[:, None] - torch.arange(k.shape[-2])
    mask = (behind >= 0) & (behind < WINDOW)
    return F.scaled_dot_product_attention(q, k, v, attn_mask=mask, enable_gqa=True)


def _window_attention_inputs():
    return [torch.randn(1, heads, 128, 64).half() for heads in (8, 2, 2)]


def _window_attention(q, k, v, block=64, bug=None):
    _check(q, k, v)
    group, rest = divmod(q.shape[1], k.shape[1])
    if rest or q.shape[2] > k.shape[2]:
        raise ValueError("needs whole groups of heads, and a key at each query's position")
    head = torch.arange(q.shape[1])
    head = head % k.shape[1] if bug == "heads" else head // group
    behind = _distance(q, k)
    visible = (behind >= 0) & (behind < WINDOW + (bug == "window"))
    scores = _masked_scores(load(q), load(k)[:, head], visible)
    start = 0.0 if bug == "zero max" else -torch.inf
    acc, _, total = _flash(scores, load(v)[:, head], q.dtype, block, start)
    return (acc * total.reciprocal()).to(q.dtype)


def window_attention_flash(q, k, v):
    return _window_attention(q, k, v)


def window_attention_keys_in_one_tile(q, k, v):
    return _window_attention(q, k, v, k.shape[2])


def window_attention_one_key_too_wide(q, k, v):
    return _window_attention(q, k, v, bug="window")


def window_attention_heads_by_remainder(q, k, v):
    return _window_attention(q, k, v, bug="heads")


def window_attention_maximum_starting_at_zero(q, k, v):
    return _window_attention(q, k, v, bug="zero max")


# Soft-capped attention of a few new tokens over a cache, as in Gemma 2.


def capped_attention(q, k, v):
    scores = q.float() @ k.float().transpose(-2, -1) * q.shape[-1] ** -0.5
    weights = torch.softmax(CAP * torch.tanh(scores / CAP), dim=-1)
    return weights.to(v.dtype) @ v


def _capped_attention_inputs():
    return [torch.randn(2, 4, tokens, 64, dtype=torch.bfloat16) for tokens in (4, 256, 256)]


def _capped_attention(q, k, v, share, bug=None):
    """Flash decoding: a program for each `share` of keys, then a merge in float32."""
    _check(q, k, v)
    queries, keys, values = load(q), load(k), load(v)
    if bug == "unmasked tail":
        keys, values = padded(keys.mT, 32).mT, padded(values.mT, 32).mT
    scale = q.shape[-1] ** -0.5 / CAP

    def program(part):
        def scores(tile):
            s = queries @ keys[..., part, :][..., tile, :].mT * scale
            return (s if bug == "no cap" else torch.tanh(s)) * (CAP * LOG2E)

        return _flash(scores, values[..., part, :], v.dtype, 32)

    results = [program(part) for part in tiles(keys.shape[-2], share)]
    acc, top, total = map(torch.stack, zip(*results, strict=True))
    rescale = 1.0 if bug == "no rescale" else torch.exp2(top - top.amax(0))
    return ((acc * rescale).sum(0) / (total * rescale).sum(0)).to(v.dtype)


def capped_attention_flash(q, k, v):
    return _capped_attention(q, k, v, k.shape[-2])


def capped_attention_split_keys(q, k, v):
    return _capped_attention(q, k, v, 64)


def capped_attention_without_cap(q, k, v):
    return _capped_attention(q, k, v, 64, "no cap")


def capped_attention_merging_without_rescale(q, k, v):
    return _capped_attention(q, k, v, 64, "no rescale")


def capped_attention_attending_to_padding(q, k, v):
    return _capped_attention(q, k, v, 64, "unmasked tail")


FUSIONS = {
    "masked_softmax": Fusion(
        masked_softmax,
        _masked_softmax_inputs,
        right=[masked_softmax_row_in_registers, masked_softmax_online],
        wrong=[
            masked_softmax_padded_with_zeros,
            masked_softmax_without_max,
            masked_softmax_nan_after_hidden_first_tile,
        ],
    ),
    "causal_attention": Fusion(
        causal_attention,
        _causal_attention_inputs,
        right=[causal_attention_flash, causal_attention_flash_recomputing_delta],
        wrong=[
            causal_attention_seeing_next_token,
            causal_attention_saving_logsumexp_in_half,
            causal_attention_key_gradient_unscaled,
        ],
    ),
    "window_attention": Fusion(
        window_attention,
        _window_attention_inputs,
        right=[window_attention_flash, window_attention_keys_in_one_tile],
        wrong=[
            window_attention_one_key_too_wide,
            window_attention_heads_by_remainder,
            window_attention_maximum_starting_at_zero,
        ],
    ),
    "capped_attention": Fusion(
        capped_attention,
        _capped_attention_inputs,
        right=[capped_attention_flash, capped_attention_split_keys],
        wrong=[
            capped_attention_without_cap,
            capped_attention_merging_without_rescale,
            capped_attention_attending_to_padding,
        ],
    ),
}
