"""Products of matrices, and attention, as array code."""

import math

import numpy as np

from ...dtypes import Array
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


@formula
def matmul(m: Toolbox, x: Tensor, y: Tensor, transpose_x: bool, transpose_y: bool) -> Tensor:
    return (x.mT if transpose_x and x.ndim > 1 else x) @ (y.mT if transpose_y and y.ndim > 1 else y)


@formula
def addmm(m: Toolbox, input: Tensor, x: Tensor, y: Tensor, beta: float, alpha: float) -> Tensor:
    product = (x @ y) * alpha
    addend = (input.broadcast_to(product.shape) * beta).joining(x.shape[-1])
    return product.commonly_stored() + addend if beta else product


@formula
def scaled_dot_product_attention(
    m: Toolbox,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | Array | None,
    dropout_p: float,
    is_causal: bool,
    training: bool,
    backend: str | None,
    scale: float | None,
    enable_gqa: bool,
) -> Tensor:
    if (dropout_p and training) or (is_causal and attn_mask is not None):
        raise ValueError("dropout is random, and frameworks do not agree on two masks at once")
    batch, queries, heads, width = query.shape
    keys, shared = key.shape[1:3]
    # Batch, key head, query head within its group, position, feature.
    groups = (batch, shared, heads // max(shared, 1), queries)
    q = query.moveaxis(1, 2).reshape(*groups, width)
    k, v = (one.moveaxis(1, 2)[:, :, None] for one in (key, value))
    scores = (q @ k.mT).reshape(batch, heads, queries, keys)
    scores = scores * (1 / m.sqrt(width) if scale is None else scale)
    mask = np.tri(queries, keys, dtype=bool) if is_causal else attn_mask
    if mask is not None:
        scores = scores + mask if isinstance(mask, Tensor) else m.where(mask, scores, -math.inf)
    top = scores.max(-1, keepdims=True).constant()
    sees_nothing = top.rough == -math.inf
    # The weights go into a second product, which takes the operator's dtype. Their total may be
    # taken before or after that rounding.
    weights = m.exp(scores - m.where(sees_nothing, 0, top))
    total = m.where(sees_nothing, 1, weights.sum(-1, keepdims=True).stored())
    blend = (weights.stored().reshape(*groups, keys) @ v).reshape(
        batch, heads, queries, value.shape[-1]
    )
    return (blend / total).moveaxis(2, 1)
