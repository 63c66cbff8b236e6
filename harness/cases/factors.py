"""Generators of matrices for solvers and factorisations, complex for a complex dtype."""

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .draw import Draw, Source, generator, power
from .numbers import log


def _unit_lower(draw: Draw) -> Array:
    """The entries shrink with the size, or the inverse would grow exponentially with it."""
    size = draw.shape[-1]
    entries = draw.spread(-1, 1)
    if draw.dtype in dtypes.COMPLEX_PARTS:
        entries = entries + 1j * draw.spread(-1, 1)
    return np.asarray(np.tril(entries, -1) * min(1, 3 / max(size, 1)) + np.eye(size))


def _graded_lower(draw: Draw, low: float, high: float) -> Array:
    """Columns that fall away by a ratio of low to high, as pivoting leaves them."""
    ratios = log(draw.reshaped(*draw.shape[:-2], 1, 1), low, high)
    sizes = draw.reshaped(*draw.shape[:-2], 1, draw.shape[-1]).spread(1, 2)
    return np.asarray(_unit_lower(draw) * sizes / power(ratios, np.linspace(0, 1, draw.shape[-1])))


@generator
def cholesky_factor(draw: Draw, low: float, high: float, upper: bool = False) -> Array:
    """Triangular with a positive diagonal, and a condition number of about low to high."""
    lower = _graded_lower(draw, low, high)
    return lower.mT if upper else lower


@generator
def correlation_factor(draw: Draw, low: float, high: float) -> Array:
    """As `cholesky_factor`, with rows of length 1: the factor of a correlation matrix."""
    lower = _graded_lower(draw, low, high)
    return np.asarray(lower / np.sqrt((lower * lower).sum(axis=-1, keepdims=True)))


@generator
def lu_factors(draw: Draw, low: float, high: float) -> Array:
    """L and U in one matrix, whose product has a condition number of about low to high."""
    phases = draw.reshaped(*draw.shape[:-1], 1).signs()
    if draw.dtype in dtypes.COMPLEX_PARTS:
        phases = phases * (0.6 + 0.8j * draw.rng.permuted(phases))
    return np.asarray(np.tril(_unit_lower(draw), -1) + phases * _graded_lower(draw, low, high).mT)


@generator
def weak_pivot(draw: Draw, source: Source, low: float, high: float) -> Array:
    """Another generator's matrices, with one diagonal entry divided by low to high."""
    batch, size = draw.reshaped(*draw.shape[:-2], 1, 1), draw.shape[-1]
    chosen = np.eye(size, dtype=bool) & (np.arange(size) == batch.cover(np.arange(size)))
    return np.asarray(dtypes.widen(source(draw)) / np.where(chosen, log(batch, low, high), 1))


@generator
def row_swaps(draw: Draw) -> Array:
    """LAPACK's pivots: step i swaps row i with a row from i on, counted from 1."""
    size = draw.shape[-1]
    return draw.rng.integers(np.arange(size), max(size, 1), draw.shape) + 1


@generator
def reflector_scales(draw: Draw, vectors: Array) -> Array:
    """The tau that makes a unitary reflector of each column below the diagonal of `vectors`."""
    below = np.tril(vectors, -1)
    squares = 1 + (below.real**2 + below.imag**2).sum(axis=-2)[..., : draw.shape[-1]]
    twist = 1j * draw.spread(-1, 1) if draw.dtype in dtypes.COMPLEX_PARTS else 0
    return np.asarray(2 / (squares * (1 + twist)))


def _reflected(draw: Draw, matrices: Array) -> tuple[Array, Array]:
    """Their rows mixed by a random reflection, and its normal. No BLAS, which varies by machine."""
    column = draw.reshaped(*matrices.shape[:-1], 1)
    normal = column.spread(0.2, 1) * column.signs()
    if draw.dtype in dtypes.COMPLEX_PARTS:
        normal = normal + 1j * column.spread(-1, 1)
    return _reflect(normal, matrices), normal


def _reflect(normal: Array, matrices: Array) -> Array:
    length = (normal.real**2 + normal.imag**2).sum(axis=-2, keepdims=True)
    return np.asarray(
        matrices - 2 * normal * (normal.conj() * matrices).sum(-2)[..., None, :] / length
    )


def _spectrum(draw: Draw, low: float, high: float) -> Array:
    """Diagonal matrices whose entries fall by a ratio of low to high, with a product near 1."""
    ratios = log(draw.reshaped(*draw.shape[:-2], 1, 1), low, high)
    steps = np.linspace(0.5, -0.5, min(draw.shape[-2:]))
    steps = np.resize(steps, draw.shape[-1])
    sizes = draw.reshaped(*draw.shape[:-2], 1, 1).spread(1, 1.25)
    return np.asarray(np.eye(draw.shape[-2], draw.shape[-1]) * power(ratios, steps) * sizes)


@generator
def conditioned(draw: Draw, low: float, high: float) -> Array:
    """Dense and of any shape, with singular values around 1 that span a ratio of low to high."""
    matrices = _spectrum(draw, low, high) * draw.signs()
    for _ in range(4):
        matrices = _reflected(draw, matrices)[0].mT
    return draw.rng.permutation(matrices, axis=-2)


@generator
def hermitian(draw: Draw, low: float, high: float, definite: bool = True) -> Array:
    """With eigenvalues around 1 that span a ratio of low to high; of both signs unless definite."""
    matrices = _spectrum(draw, low, high) * (1 if definite else draw.signs())
    for _ in range(2):
        matrices, normal = _reflected(draw, matrices)
        matrices = _reflect(normal, matrices.conj().mT)
    return np.asarray((matrices + matrices.conj().mT) / 2)


@generator
def dominant(draw: Draw) -> Array:
    """Dense, with so strong a diagonal that each of its triangles is well conditioned."""
    size = draw.shape[-1]
    diagonal = np.eye(size) * draw.spread(1, 3) * draw.signs()
    return np.asarray(np.tril(_unit_lower(draw), -1) + np.triu(_unit_lower(draw).mT, 1) + diagonal)


@generator
def each_scaled(draw: Draw, source: Source, low: float, high: float) -> Array:
    """Another generator's matrices, each times its own factor from low to high."""
    factors = log(draw.reshaped(*draw.shape[:-2], 1, 1), low, high)
    return np.asarray(dtypes.widen(source(draw)) * factors)


@generator
def deficient(draw: Draw) -> Array:
    """Small whole numbers, with a last row that repeats the first: exactly singular."""
    matrices = np.floor(draw.spread(-3, 4)) + 4 * np.eye(draw.shape[-2], draw.shape[-1])
    matrices[..., -1, :] = matrices[..., 0, :] * (draw.shape[-2] > 1)
    return np.asarray(matrices)


@generator
def low_rank(draw: Draw, rank: int, ratio: float = 2) -> Array:
    """A sum of `rank` outer products, each `ratio` times smaller than the one before."""
    column, row = (
        draw.reshaped(*draw.shape[:-1], 1),
        draw.reshaped(*draw.shape[:-2], 1, draw.shape[-1]),
    )
    terms = (column.spread(-2, 2) * row.spread(-2, 2) / power(ratio, at) for at in range(rank))
    return sum(terms, np.zeros(draw.shape))
