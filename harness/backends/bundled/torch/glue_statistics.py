"""Glue for statistics that come in several pieces."""

from typing import Any

import torch


def as_svd(factors: Any) -> Any:
    """U, S and V, with V transposed and conjugated as svd gives it."""
    u, s, v = factors
    return u, s, v.mH.resolve_conj()


def with_edges_joined(histogram: Any) -> Any:
    counts, edges = histogram
    return counts, torch.cat(list(edges))
