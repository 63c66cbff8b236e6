"""The p-norm distances between the rows of matrices, and the correlations between them."""

import itertools
import math
from fractions import Fraction
from typing import Any

import numpy as np

from ...dtypes import Array
from ..arrays import conditioned, conjugate, exact
from ..numbers import Conditioned, Number, Numbers


def cdist(m: Numbers, x: Array, y: Array, p: float, compute_mode: str) -> Array:
    if min(x.ndim, y.ndim) < 2 or x.shape[:-2] != y.shape[:-2] or x.shape[-1] != y.shape[-1]:
        raise ValueError(f"needs like batches of like rows, and got {x.shape} and {y.shape}")
    distances = np.empty((*x.shape[:-1], y.shape[-2]), object)
    for *batch, i, j in np.ndindex(distances.shape):
        distances[*batch, i, j] = _distance(m, x[*batch, i], y[*batch, j], p)
    return distances


def cdist_grad(
    m: Numbers, grad_out: Array, x: Array, y: Array, p: float, compute_mode: str
) -> dict[str, Any]:
    if not (np.isfinite(x).all() and np.isfinite(y).all()):
        return {"x": np.full(x.shape, m.FREE, object), "y": np.full(y.shape, m.FREE, object)}
    terms = np.zeros((*grad_out.shape, x.shape[-1]), object)
    for *batch, i, j in np.ndindex(grad_out.shape):
        slopes = _slopes(m, x[*batch, i], y[*batch, j], p)
        terms[*batch, i, j] = [slope * grad_out.item(*batch, i, j) for slope in slopes]
    return {
        name: conditioned(m, sign * terms.sum(axis), np.abs(terms).sum(axis), slice_dims=2)
        for name, sign, axis in (("x", 1, -2), ("y", -1, -3))
    }


def pdist(m: Numbers, x: Array, p: float) -> Array:
    if x.ndim != 2:
        raise ValueError(f"needs a matrix, and got shape {x.shape}")
    return np.array([_distance(m, a, b, p) for a, b in itertools.combinations(x, 2)], object)


def _gaps(a: Array, b: Array) -> list[Fraction]:
    return [Fraction(u) - Fraction(v) for u, v in zip(a.tolist(), b.tolist(), strict=True)]


def _distance(m: Numbers, a: Array, b: Array, p: float) -> Any:
    if not p >= 0:
        raise ValueError("needs p >= 0")
    if not np.isfinite([a, b]).all():
        if p == 0 or (np.isinf(a) & (a == b)).any():
            return m.FREE  # like infinities are at no one distance
        if not np.isinf([a, b]).any():
            return math.nan
        # As in hypot, an infinity may outrank a NaN.
        return m.NONFINITE if np.isnan([a, b]).any() else math.inf
    if np.iscomplexobj(a):
        parts = zip(_gaps(a.real, b.real), _gaps(a.imag, b.imag), strict=True)
        gaps = [m.sqrt(across**2 + up**2) for across, up in parts if across or up]
    else:
        gaps = [abs(gap) for gap in _gaps(a, b) if gap]
    if p == 0 or not gaps:
        return len(gaps)
    if p == math.inf:
        return m.real(max(gaps))
    return sum(m.real(gap) ** m.real(p) for gap in gaps) ** (1 / m.real(p))


def _slopes(m: Numbers, a: Array, b: Array, p: float) -> list[Number]:
    """The distance's derivatives by `a`. At a cusp, where a coordinate agrees, 0 by symmetry."""
    gaps, distance = _gaps(a, b), _distance(m, a, b, p)
    signs = [(gap > 0) - (gap < 0) if p else 0 for gap in gaps]
    if p == math.inf:
        widest = [abs(gap) == max(map(abs, gaps)) for gap in gaps]
        if sum(widest) > 1 and any(gaps):
            raise ValueError("the largest of equal differences has no derivative")
        return [sign * counts for sign, counts in zip(signs, widest, strict=True)]
    return [
        sign and sign * (m.real(abs(gap)) / distance) ** (m.real(p) - 1)
        for sign, gap in zip(signs, gaps, strict=True)
    ]


def corrcoef(m: Numbers, x: Array, rowvar: bool, ddof: bool) -> Conditioned:
    if x.ndim not in (1, 2) or not x.size:
        raise ValueError(f"needs a vector or a matrix of observations, and got shape {x.shape}")
    rows = np.atleast_2d(x if rowvar else x.T)
    data = exact(m, rows)
    centred = data - data.sum(axis=1, keepdims=True) / rows.shape[1]
    products, squares = centred @ conjugate(centred).T, (data * conjugate(data)).sum(axis=1)
    values, sizes = np.zeros((2, *products.shape), object)
    is_finite, is_constant = np.isfinite(rows).all(axis=1), (rows == rows[:, :1]).all(axis=1)
    for i, j in np.ndindex(products.shape):
        if not (is_finite[i] and is_finite[j]):
            values[i, j] = m.NONFINITE
        elif is_constant[i] or is_constant[j]:
            values[i, j] = m.FREE  # 0/0, or anything at all once the mean is rounded
        else:
            values[i, j] = products[i, j] / m.sqrt(products[i, i].real * products[j, j].real)
            # Centring magnifies a variable's roundings by its norm over its spread.
            sizes[i, j] = sum(m.sqrt(squares[at].real / products[at, at].real) for at in (i, j))
    return conditioned(m, values.squeeze(), sizes.squeeze())
