"""A right kernel for each fusion, with the roundings of those in wide use, and wrong ones."""

import itertools
import math
from functools import partial

import torch
import torch.nn.functional as F

TILE = 64


def wide(x):
    return x.to(torch.promote_types(x.dtype, torch.float32))


def _gated(activation, x, y):
    if y is None:
        x, y = x.tensor_split(2, -1)
    return activation(wide(x)).to(x.dtype) * y


def swiglu(x, y=None, name=None):
    return _gated(lambda v: v * v.sigmoid(), x, y)


def swiglu_that_overflows(x, y=None, name=None):
    return _gated(lambda v: v * v.exp() / (1 + v.exp()), x, y)


def geglu(x, y=None, approximate=False):
    def gelu(v):
        if approximate:
            return 0.5 * v * (1 + torch.tanh(math.sqrt(2 / math.pi) * (v + 0.044715 * v**3)))
        return 0.5 * v * (1 + torch.erf(v / math.sqrt(2)))

    return _gated(gelu, x, y)


def geglu_always_with_tanh(x, y=None, approximate=False):
    return geglu(x, y, approximate=True)


def _turned(x, cos, sin, interleaved):
    pairs, cos, sin = cos.shape[-1], cos.unsqueeze(-2), sin.unsqueeze(-2)
    one, other = (
        (slice(0, 2 * pairs, 2), slice(1, 2 * pairs, 2))
        if interleaved
        else (slice(pairs), slice(pairs, 2 * pairs))
    )
    out = x.clone()
    out[..., one] = x[..., one] * cos - x[..., other] * sin
    out[..., other] = x[..., other] * cos + x[..., one] * sin
    return out


class _Rotary(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, cos, sin, interleaved, back):
        ctx.arguments = cos, back * sin, interleaved
        return _turned(x, cos, sin, interleaved)

    @staticmethod
    def backward(ctx, grad):
        return _turned(grad, *ctx.arguments), None, None, None, None


def rotary_embedding(x, cos, sin, interleaved=False):
    return _Rotary.apply(x, cos, sin, interleaved, -1)


def rotary_embedding_not_turned_back(x, cos, sin, interleaved=False):
    return _Rotary.apply(x, cos, sin, interleaved, 1)


def add_rms_norm(x, residual, weight, eps=1e-5):
    total = x + residual
    kept = wide(total)
    scaled = kept * torch.rsqrt(kept.square().mean(-1, keepdim=True) + eps)
    return (wide(scaled.to(x.dtype)) * wide(weight)).to(x.dtype), total


def add_rms_norm_without_the_sums_gradient(x, residual, weight, eps=1e-5):
    out, total = add_rms_norm(x, residual, weight, eps)
    return out, total.detach() + 0 * total


def _linear_cross_entropy(
    count, input, weight, label, bias=None, ignore_index=-100, reduction="mean"
):
    logits = F.linear(wide(input), wide(weight)).to(input.dtype)
    if bias is not None:
        logits = (wide(logits) + wide(bias)).to(input.dtype)
    loss = F.cross_entropy(wide(logits), label, ignore_index=ignore_index, reduction="none")
    if reduction != "none":
        loss = loss.sum() / (count(label != ignore_index) if reduction == "mean" else 1)
    return loss.to(input.dtype)


linear_cross_entropy = partial(_linear_cross_entropy, lambda counts: counts.sum().clamp(min=1))
linear_cross_entropy_over_all_rows = partial(_linear_cross_entropy, len)


def topk_routing(logits, k, renormalize=False):
    """Among ties it takes the last, where the oracle would take the first."""
    shares = wide(logits).softmax(-1).to(logits.dtype)
    experts = shares.argsort(dim=-1, stable=True)[..., -k:]
    gates = shares.gather(-1, experts)
    return (gates / gates.sum(-1, keepdim=True) if renormalize else gates), experts


def topk_routing_that_repeats_a_tie(logits, k, renormalize=False):
    gates, experts = topk_routing(logits, k, renormalize)
    is_equal = logits.gather(-1, experts).unsqueeze(-1) == logits.unsqueeze(-2)
    return gates, is_equal.byte().argmax(-1)


def windowed_attention(query, key, value, is_causal=False, window=None, softcap=None, scale=None):
    """An online softmax over tiles of keys."""
    queries, keys, group = query.shape[1], key.shape[1], query.shape[2] // key.shape[2]
    q = wide(query).transpose(1, 2)
    k, v = (wide(one).repeat_interleave(group, 2).transpose(1, 2) for one in (key, value))
    scores = (q * (scale or q.shape[-1] ** -0.5)) @ k.mT
    if softcap:
        scores = softcap * (2 * torch.sigmoid(2 * scores / softcap) - 1)
    before, after = window or (keys, keys)
    ahead = torch.arange(keys) - torch.arange(keys - queries, keys)[:, None]
    scores = scores.masked_fill((ahead < -before) | (ahead > after * (not is_causal)), -math.inf)
    top, total, blend = torch.full_like(q[..., :1], torch.finfo(q.dtype).min), 0, 0
    for tile, values in zip(scores.split(TILE, -1), v.split(TILE, -2), strict=True):
        old, top = top, torch.maximum(top, tile.detach().amax(-1, keepdim=True))
        weights, decay = (tile - top).exp(), (old - top).exp()
        total = total * decay + weights.sum(-1, keepdim=True)
        rounded = weights + (wide(weights.to(query.dtype)) - weights).detach()
        blend = blend * decay + rounded @ values
    return (blend / total).transpose(1, 2).to(query.dtype)


def windowed_attention_one_key_short(
    query, key, value, is_causal=False, window=None, softcap=None, scale=None
):
    """Only in a window of a tile or more."""
    window = window and (window[0] - (window[0] >= TILE), window[1])
    return windowed_attention(query, key, value, is_causal, window, softcap, scale)


def varlen_attention(query, key, value, offsets, *options, **named):
    spans = [(None, slice(a, b)) for a, b in itertools.pairwise(offsets.tolist()) if a < b]
    blends = [windowed_attention(query[at], key[at], value[at], *options, **named) for at in spans]
    return torch.cat(blends, 1)[0]


def varlen_attention_that_stops_at_an_empty_sequence(query, key, value, offsets, *options, **named):
    """It takes all that follows for one sequence."""
    has_ended = F.pad(offsets.diff() == 0, (1, 0)).cumsum(0) > 0
    offsets = torch.where(has_ended, len(query), offsets)
    return varlen_attention(query, key, value, offsets, *options, **named)
