"""Outputs that have several right answers. The formula goes on from the one that was given."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...dtypes import Array
from .graph import Graph, error_of
from .tensor import Tensor


def given_if_right(
    graph: Graph, output: str, usual: Array, is_right: Callable[[Array], Any]
) -> Array:
    graph.asks_for_outputs = True
    given = graph.given.get(output)
    if (
        given is None
        or given.shape != usual.shape
        or not np.can_cast(given, usual.dtype, "same_kind")
    ):
        return usual
    given = given.astype(usual.dtype)
    return np.where(is_right(given), given, usual)


def top_k(scores: Tensor, k: int, output: str, *, ordered: bool, axis: int = -1) -> Array:
    """NaN ranks above all numbers, and ties go to the first by default."""
    scores = scores.moveaxis(axis, -1)
    length, is_nan = scores.shape[-1], np.isnan(scores.rough)
    if not 0 <= k <= length:
        raise ValueError(f"cannot pick {k} of {length}")
    slack = np.where(np.isfinite(scores.rough), error_of(scores), 0)
    least, most = (np.where(is_nan, np.inf, scores.rough + way * slack) for way in (-1, 1))

    def is_right(given: Array) -> Array:
        picks = np.moveaxis(given, axis, -1)
        inside = picks.clip(0, length - 1)
        is_picked = np.zeros(scores.shape, bool)
        np.put_along_axis(is_picked, inside, True, -1)
        to_beat = least.max(-1, keepdims=True, where=~is_picked, initial=-np.inf)
        own_least, own_most = (np.take_along_axis(one, inside, -1) for one in (least, most))
        is_fine = (inside == picks) & (own_most >= to_beat)
        if ordered:
            is_fine &= np.minimum.accumulate(own_most, -1) >= own_least
        return np.expand_dims(is_fine.all(-1) & (is_picked.sum(-1) == k), axis)

    usual = np.moveaxis(np.lexsort((-scores.rough, ~is_nan))[..., :k], -1, axis)
    return given_if_right(scores.graph, output, usual, is_right)
