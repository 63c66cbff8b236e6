"""Layers over a large vocabulary: bags of embeddings and the adaptive softmax, as array code."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from ...dtypes import Array
from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula

_NORM_GUARD = 1e-7
"""A framework may add this much to a norm before it divides by it."""
_NEAR_TIE = 1e-3
"""Between two log-probabilities, which float32 may then put in either order."""


@formula
def embedding_bag(
    m: Toolbox,
    x: Array,
    weight: Tensor,
    offsets: Array | None,
    per_sample_weights: Tensor | None,
    mode: str,
    max_norm: float | None,
    norm_type: float,
    scale_grad_by_freq: bool,
    sparse: bool,
    padding_idx: int | None,
    include_last_offset: bool,
) -> PartlyPromised:
    if mode not in ("sum", "mean", "max") or (per_sample_weights is not None and mode != "sum"):
        raise ValueError("mode is 'sum', 'mean' or 'max', and only a sum takes per_sample_weights")
    words, width = weight.shape
    if ((x < 0) | (x >= words)).any():
        raise ValueError(f"an id is not among the {words} rows of weight")
    sizes = _bag_sizes(x, offsets, include_last_offset)
    bags = np.repeat(np.arange(sizes.size), sizes)
    ids = x.reshape(-1)
    if scale_grad_by_freq:
        counts = np.bincount(ids, minlength=words).clip(1)[:, None]
        weight = weight.with_gradient(lambda g: g / counts)
    rows = weight[ids] if max_norm is None else _shortened(m, weight, max_norm, norm_type)[ids]
    is_padding = ids == (-1 if padding_idx is None else padding_idx % words)
    rows = m.where(is_padding[:, None], 0, rows)
    if per_sample_weights is not None:
        rows = rows * per_sample_weights.reshape(-1, 1)
    has_no_norm = ~np.isfinite(weight.rough[ids]).all(-1) & (max_norm is not None)
    is_open = (is_padding & (mode != "sum")) | has_no_norm
    is_free = (np.bincount(bags[is_open], minlength=sizes.size) > 0)[:, None]
    if include_last_offset and offsets is not None:
        is_free |= offsets[-1] != x.size
    if mode == "max":
        largest = _largest_in_bags(m, rows, ids, bags, sizes.size)
        return m.unless(is_free | largest.is_free, largest.tensor)
    total = rows.scattered((sizes.size, width), bags)
    return m.unless(is_free, total if mode == "sum" else total.stored() / sizes.clip(1)[:, None])


def _bag_sizes(x: Array, offsets: Array | None, include_last_offset: bool) -> Array:
    if x.ndim == 2 and offsets is None:
        return np.full(x.shape[0], x.shape[1])
    if x.ndim != 1 or offsets is None or offsets[:1].tolist() != [0]:
        raise ValueError("needs a matrix of ids, or a vector and offsets that start at 0")
    if (np.diff(offsets, append=x.size) < 0).any():
        raise ValueError("offsets must rise, and stay within x")
    return np.diff(offsets[:-1] if include_last_offset else offsets, append=x.size)


def _shortened(m: Toolbox, rows: Tensor, max_norm: float, power: float) -> Tensor:
    sizes = abs(rows)
    norms = sizes.max(-1) if power == math.inf else (sizes**power).sum(-1) ** (1 / Fraction(power))
    divisors = m.maximum(norms, max_norm)
    guard = m.tensor(0).give_or_take(_NORM_GUARD)
    return (rows * (max_norm / (divisors.stored() + guard)).stored()[:, None]).stored()


def _largest_in_bags(
    m: Toolbox, rows: Tensor, ids: Array, bags: Array, count: int
) -> PartlyPromised:
    """0 for an empty bag. A NaN's place, and the gradient where two words tie, are left open."""
    shape = count, rows.shape[1]

    def by_bag(reduce: np.ufunc, values: Any, start: float) -> Array:
        found = np.full(shape, start)
        reduce.at(found, bags, values)
        return found

    top = by_bag(np.maximum, rows.rough, -math.inf)
    is_top = rows.rough == top[bags]
    order = np.arange(bags.size)[:, None]
    is_first = order == by_bag(np.minimum, np.where(is_top, order, bags.size), bags.size)[bags]
    winners = by_bag(np.maximum, np.where(is_first, ids[:, None], -1), -1)
    is_tied = by_bag(np.maximum, is_top & (ids[:, None] != winners[bags]), 0)[bags] > 0
    rows = rows.with_gradient(lambda g: g * np.where(is_top & is_tied, np.nan, 1))
    picked = np.nonzero(is_first)
    return m.unless(np.isnan(top), rows[picked].scattered(shape, (bags[picked[0]], picked[1])))


@formula
def adaptive_log_softmax_with_loss(
    m: Toolbox, input: Tensor, label: Array, n_classes: int, **others: Any
) -> tuple[PartlyPromised, PartlyPromised]:
    if label.shape != input.shape[:1] or ((label < 0) | (label >= n_classes)).any():
        raise ValueError("needs one label for each row, from 0 to the number of classes less 1")
    every = adaptive_log_prob(m, input, n_classes=n_classes, **others)
    at = np.arange(label.size), label
    output, is_free = every.tensor[at], every.is_free[at]
    return m.unless(is_free, output), m.unless(is_free.any(), -output.mean())


@formula
def adaptive_log_prob(
    m: Toolbox,
    input: Tensor,
    head_weight: Tensor,
    near_in: Tensor,
    near_out: Tensor,
    far_in: Tensor,
    far_out: Tensor,
    head_bias: Tensor | None,
    cutoffs: Sequence[int],
    n_classes: int,
    has_bias: bool = False,
    div_value: float | None = None,
) -> PartlyPromised:
    """The head scores the common classes and the two clusters, each of which scores its own."""
    common = cutoffs[0]
    widths = [one.shape[1] for one in (head_weight, near_out, far_out)]
    if widths != [common + 2, cutoffs[1] - common, n_classes - cutoffs[1]]:
        raise ValueError("the weights do not fit the cutoffs")
    features, inner = head_weight.shape[0], [near_in.shape[1], far_in.shape[1]]
    if div_value and inner != [features // div_value, features // div_value**2]:
        raise ValueError("the weights do not fit a layer with this div_value")
    if div_value and has_bias != (head_bias is not None):
        raise ValueError("a layer has a bias just if it is built with one")
    scores = input @ head_weight
    if head_bias is not None:
        scores = scores + head_bias.joining(input.shape[1])
    head = _log_softmax(m, scores)
    pieces = [
        head[:, :common],
        head[:, common, None] + _log_softmax(m, input @ near_in @ near_out),
        head[:, common + 1, None] + _log_softmax(m, input @ far_in @ far_out),
    ]
    first, near, far = (
        m.pad(piece, [(start, n_classes - start - piece.shape[1])])
        for piece, start in zip(pieces, [0, *cutoffs], strict=True)
    )
    classes = np.arange(n_classes)
    joined = m.where(classes < common, first, m.where(classes < cutoffs[1], near, far))
    return m.unless(np.isinf(input.rough).any(-1, keepdims=True), joined)


@formula
def adaptive_predict(m: Toolbox, **arguments: Any) -> PartlyPromised:
    chances = adaptive_log_prob(m, **arguments).tensor.rough
    ranked = np.sort(chances, -1)
    is_clear = ranked[:, -1] - ranked[:, -2] > _NEAR_TIE
    return m.unless(~is_clear, m.tensor(chances.argmax(-1)))


def _log_softmax(m: Toolbox, scores: Tensor) -> Tensor:
    shifted = scores - scores.max(-1, keepdims=True).constant()
    return shifted - m.log(m.exp(shifted).sum(-1, keepdims=True))
