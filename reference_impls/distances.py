"""cdist and pdist."""

import math

import numpy as np

from .arguments import FLOATS, Array, rounded, tensor
from .kernels import launch

_MODES = (
    "use_mm_for_euclid_dist_if_necessary",
    "use_mm_for_euclid_dist",
    "donot_use_mm_for_euclid_dist",
)


def cdist(
    x: Array, y: Array, p: float = 2.0, compute_mode: str = "use_mm_for_euclid_dist_if_necessary"
) -> Array:
    """No mode takes the matrix product, which cannot resolve points that are close together."""
    x = tensor("x", x, FLOATS)
    y = tensor("y", y, [x.dtype.name])
    if compute_mode not in _MODES:
        raise ValueError(f"compute_mode must be one of {', '.join(_MODES)}, not {compute_mode!r}")
    if min(x.ndim, y.ndim) < 2 or x.shape[:-2] != y.shape[:-2] or x.shape[-1] != y.shape[-1]:
        raise ValueError(f"x and y must be like batches of like rows, not {x.shape} and {y.shape}")
    of_x, of_y = (np.arange(math.prod(one.shape[:-1])).reshape(one.shape[:-1]) for one in (x, y))
    pairs = np.stack(np.broadcast_arrays(of_x[..., None], of_x.size + of_y[..., None, :]), -1)
    rows = np.concatenate([x.reshape(of_x.size, x.shape[-1]), y.reshape(of_y.size, x.shape[-1])])
    return _between(rows, pairs, p)


def pdist(x: Array, p: float = 2.0, name: str | None = None) -> Array:
    x = tensor("x", x, FLOATS)
    if x.ndim != 2:
        raise ValueError(f"x must be a matrix, not of shape {x.shape}")
    return _between(x, np.stack(np.triu_indices(len(x), 1), -1), p)


def _between(rows: Array, pairs: Array, p: float) -> Array:
    if not p >= 0:
        raise ValueError(f"p must not be negative, and is {p}")
    result = np.zeros(pairs.shape[:-1])
    if result.size and rows.size:
        arrays = rows.astype(float), np.ascontiguousarray(pairs, np.int64), result
        launch("functions", "distances", *arrays, *rows.shape, result.size, np.array(p, float))
    return rounded(result, rows)
