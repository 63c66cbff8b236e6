"""Glue for statistics that come in several pieces."""

from typing import Any

import paddle


def as_svd(factors: Any) -> Any:
    """U, S and V, with V transposed and conjugated as svd gives it."""
    u, s, v = factors
    v = v.conj() if paddle.is_complex(v) else v
    return u, s, v.transpose([*range(v.ndim - 2), v.ndim - 1, v.ndim - 2])


def with_edges_joined(histogram: Any) -> Any:
    counts, edges = histogram
    return counts, paddle.concat(list(edges))
