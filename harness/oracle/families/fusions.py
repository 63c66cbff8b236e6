"""The fused kernels of language models, as array code."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula
from ..losses import reduced

_FAST_TANH = 2.0**-11
"""The relative error of NVIDIA's instruction tanh.approx, with which FlashAttention caps scores."""


@formula
def swiglu(m: Toolbox, x: Tensor, y: Tensor | None) -> Tensor:
    x, y = _gate_and_value(x, y)
    return (x * m.sigmoid(x)).commonly_stored() * y


@formula
def geglu(m: Toolbox, x: Tensor, y: Tensor | None, approximate: bool) -> Tensor:
    x, y = _gate_and_value(x, y)
    if approximate:
        step = m.tanh((x + x * x * x * 0.044715) * m.sqrt(2 / m.tensor(math.pi)))
    else:
        step = m.erf(x / m.sqrt(2))
    # Kernels add the 1 as the definition does, which loses the lower tail.
    return (x * ((1 + step) * 0.5)).commonly_stored() * y


def _gate_and_value(x: Tensor, y: Tensor | None) -> tuple[Tensor, Tensor]:
    if y is not None:
        return x, y
    half, odd = divmod(x.shape[-1], 2)
    if odd:
        raise ValueError(f"a line of {x.shape[-1]} has no two halves")
    return x[..., :half], x[..., half:]


@formula
def rotary_embedding(m: Toolbox, x: Tensor, cos: Tensor, sin: Tensor, interleaved: bool) -> Tensor:
    pairs = cos.shape[-1]
    if 2 * pairs > x.shape[-1]:
        raise ValueError(f"{x.shape[-1]} features do not make {pairs} pairs")
    turning, rest = x[..., : 2 * pairs], x[..., 2 * pairs :]
    one, other = (
        (turning[..., ::2], turning[..., 1::2])
        if interleaved
        else (turning[..., :pairs], turning[..., pairs:])
    )
    cos, sin = cos[..., None, :], sin[..., None, :]
    turned = [
        _product(one, cos) - _product(other, sin),
        _product(other, cos) + _product(one, sin),
    ]
    return m.concatenate(
        [m.stack(turned, -1 if interleaved else -2).reshape(turning.shape), rest], -1
    )


def _product(x: Tensor, table: Tensor) -> Tensor:
    """Eager code rounds it, and in the backward pass it rounds the gradient's product too."""
    rounded_backwards = x.with_gradient(Tensor.commonly_stored)
    return (rounded_backwards * table).commonly_stored()


@formula
def add_rms_norm(
    m: Toolbox, x: Tensor, residual: Tensor, weight: Tensor, eps: float
) -> tuple[Tensor, Tensor]:
    total = x + residual
    kept = total.stored()  # it is a result, and the norm may read it back
    scaled = kept / m.sqrt((kept**2).mean(-1, keepdims=True) + eps)
    return scaled.commonly_stored() * weight, total


@formula
def residual_sum(m: Toolbox, x: Tensor, residual: Tensor, weight: Tensor, eps: float) -> Tensor:
    """The second result of add_rms_norm."""
    return x + residual


@formula
def linear_cross_entropy(
    m: Toolbox,
    input: Tensor,
    weight: Tensor,
    label: Array,
    bias: Tensor | None,
    ignore_index: int,
    reduction: str,
) -> PartlyPromised:
    counts = label != ignore_index
    classes = np.where(counts, label, 0)
    if label.shape != input.shape[:1] or ((classes < 0) | (classes >= weight.shape[0])).any():
        raise ValueError("needs one label for each row, from 0 to the number of classes less 1")
    logits = (input @ weight.mT).commonly_stored()
    if bias is not None:
        logits = (logits + bias.joining(input.shape[-1])).commonly_stored()
    top = logits.max(-1, keepdims=True).constant()
    if m.is_backward:  # it may subtract the logsumexp, which the accumulator has rounded
        top = top.computed()
    logsumexp = top[:, 0] + m.log(m.exp(logits - top).sum(-1))
    loss = m.where(counts, logsumexp - logits[np.arange(label.size), classes], 0)
    if reduction != "none":
        loss = loss.commonly_stored()
    if reduction == "mean":
        return m.unless(not counts.any(), loss.sum() / max(int(counts.sum()), 1))
    return m.unless(False, reduced(loss, reduction))


@formula
def topk_routing(
    m: Toolbox, logits: Tensor, k: int, renormalize: bool
) -> tuple[Tensor, PartlyPromised]:
    powers = m.exp(logits - logits.max(-1, keepdims=True).constant())
    total = powers.sum(-1, keepdims=True)
    # A kernel may rank the shares, which can tie where the logits do not. The error of the total
    # is the same for all, and so changes no rank.
    ranked = (powers / total.constant()).commonly_stored()
    experts = m.top_k(ranked, k, output="experts", ordered=False)
    gates = m.gather(powers, experts) / total
    if renormalize:
        gates = gates.commonly_stored()
        gates = gates / gates.sum(-1, keepdims=True).commonly_stored()
    return gates, m.unless(np.isnan(total.rough), m.tensor(experts))


@formula
def windowed_attention(
    m: Toolbox,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    is_causal: bool,
    window: Sequence[int] | None,
    softcap: float | None,
    scale: float | None,
) -> Tensor:
    batch, queries, heads, width = query.shape
    keys, shared = key.shape[1:3]
    # Batch, key head, query head within its group, position, feature.
    q = query.moveaxis(1, 2).reshape(batch, shared, heads // shared, queries, width)
    k, v = (one.moveaxis(1, 2)[:, :, None] for one in (key, value))
    scores = (q @ k.mT) * (1 / m.sqrt(width) if scale is None else scale)
    if softcap is not None:
        scores = _fast_tanh(m, scores / softcap) * softcap
    scores = m.where(_visible(queries, keys, is_causal, window), scores, -math.inf)
    weights = m.exp(scores - scores.max(-1, keepdims=True).constant())
    # The weights go into a second product, which takes the operator's dtype. Their total may be
    # taken before or after that rounding.
    blend = (weights.stored() @ v) / weights.sum(-1, keepdims=True).stored()
    return blend.reshape(batch, heads, queries, value.shape[-1]).moveaxis(2, 1)


def _fast_tanh(m: Toolbox, x: Tensor) -> Tensor:
    """Triton has no tanh of its own, and its kernels make one whose error is absolute."""
    tanh = 2 * m.sigmoid(2 * x) - 1
    may_be_rough = m.dtype in dtypes.NARROW_FLOATS and not x.graph.is_strict
    return tanh.give_or_take(_FAST_TANH * tanh.magnitude) if may_be_rough else tanh


def _visible(queries: int, keys: int, is_causal: bool, window: Sequence[int] | None) -> Array:
    """The queries stand at the last positions of the keys, so each sees at least its own."""
    before, after = (keys, keys) if window is None else window
    if queries > keys or min(before, after) < 0:
        raise ValueError("needs a key for each query, and no negative side of a window")
    ahead = np.arange(keys) - np.arange(keys - queries, keys)[:, None]
    return np.asarray((-before <= ahead) & (ahead <= (0 if is_causal else after)))


@formula
def varlen_attention(
    m: Toolbox,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    offsets: Array,
    is_causal: bool,
    window: Sequence[int] | None,
    softcap: float | None,
    scale: float | None,
) -> Tensor:
    if offsets[0] != 0 or offsets[-1] != query.shape[0] or (np.diff(offsets) < 0).any():
        raise ValueError("offsets must rise from 0 to the number of tokens")
    spans = [(None, slice(*ends)) for ends in itertools.pairwise(np.unique(offsets).tolist())]
    blends = [
        windowed_attention(m, query[at], key[at], value[at], is_causal, window, softcap, scale)[0]
        for at in spans
    ]
    return m.concatenate(blends)
