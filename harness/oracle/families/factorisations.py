"""What `harness/residuals.py` must make of the factors, which are not unique themselves."""

import math
from typing import Any

import numpy as np

from ...dtypes import Array
from ..numbers import Conditioned, Numbers


def _known(m: Numbers, x: Array, *results: Array) -> tuple[Conditioned, ...]:
    """Each reflection or rotation rounds, so the errors grow as the root of the size."""
    condition = np.full(x.shape[:-2], math.sqrt(max(x.shape[-2:])))
    is_promised = bool(np.isfinite(x).all())
    return tuple(
        Conditioned(one if is_promised else np.full(one.shape, m.FREE, object), condition)
        for one in results
    )


def _identity(x: Array, size: int) -> Array:
    return np.broadcast_to(np.eye(size), (*x.shape[:-2], size, size))


def _none_wrong(x: Array) -> Array:
    return np.zeros(x.shape[:-2])


def qr(m: Numbers, x: Array, mode: str) -> Any:
    columns = x.shape[-2] if mode == "complete" else min(x.shape[-2:])
    return _known(m, x, x, _identity(x, columns), _none_wrong(x))


def eigh(m: Numbers, x: Array, UPLO: str) -> Any:
    """A matrix that is not Hermitian stands for the one with the same triangle."""
    strict = np.tril(x, -1) if UPLO == "L" else np.triu(x, 1)
    whole = strict + strict.conj().mT + x.real * np.eye(x.shape[-1])
    return _known(m, x, whole, _identity(x, x.shape[-1]), _none_wrong(x))


def svd(m: Numbers, x: Array, full_matrices: bool) -> Any:
    left, right = x.shape[-2:] if full_matrices else [min(x.shape[-2:])] * 2
    return _known(m, x, x, _identity(x, left), _identity(x, right), _none_wrong(x))


def lu(m: Numbers, x: Array) -> Any:
    return _known(m, x, x, _none_wrong(x))


def eig(m: Numbers, x: Array) -> Any:
    """The product is formed with the inverse of the vectors, whose condition it has."""
    product, lengths = _known(m, x, x, np.ones(x.shape[:-1]))
    if not (x.size and np.isfinite(x).all()):
        return product, lengths
    values, vectors = np.linalg.eig(x)
    gaps = abs(values[..., None] - values[..., None, :])[..., ~np.eye(x.shape[-1], dtype=bool)]
    is_hermitian = np.array_equal(x, x.conj().mT)
    if not is_hermitian and (gaps.min(-1, initial=np.inf) < 1e-4 * abs(values).max(-1)).any():
        return np.full(x.shape, m.FREE, object), lengths  # its vectors need not be independent
    return Conditioned(product.values, product.normwise * np.linalg.cond(vectors)), lengths
