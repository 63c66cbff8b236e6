"""Distributions of vectors and matrices: one function for each method of a class."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...dtypes import Array
from ..arrays import exact
from ..incomplete import beta_share
from ..matrices import Singular, determinant, inverse, product
from ..numbers import Conditioned, Law, Number, Numbers
from ..running_error import Rounded, gathered, is_positive


@dataclass(frozen=True)
class _Spread:
    """One covariance matrix, however it was given."""

    covariance: Array
    precision: Array
    log_det: Rounded
    condition: float
    """Of the given matrix: a factorisation or a solve may lose this many roundings."""


Reader = Callable[[Numbers, Array], _Spread]


def _of_covariance(m: Numbers, matrix: Array) -> _Spread:
    """It stands for its symmetric part, which makes the gradient symmetric too."""
    if np.linalg.eigvalsh(matrix + matrix.T)[0] <= 0:
        raise Singular
    given = (exact(m, matrix) + exact(m, matrix.T)) / 2
    inverted, condition = inverse(m, given)
    terms = condition + float(np.abs(np.log(matrix.diagonal())).sum())
    return _Spread(given, inverted, Rounded(m, m.log(determinant(m, given)), terms), condition)


def _of_precision(m: Numbers, matrix: Array) -> _Spread:
    spread = _of_covariance(m, matrix)
    return _Spread(spread.precision, spread.covariance, -spread.log_det, spread.condition)


def _of_scale_tril(m: Numbers, matrix: Array) -> _Spread:
    if np.triu(matrix, 1).any() or (matrix.diagonal() <= 0).any():
        raise Singular
    lower = exact(m, matrix)
    inverted, condition = inverse(m, lower)
    log_det = 2 * sum(Rounded(m, entry).log() for entry in lower.diagonal())
    assert isinstance(log_det, Rounded)
    return _Spread(product(m, lower, lower.T), product(m, inverted.T, inverted), log_det, condition)


def _for_each(
    m: Numbers,
    formula: Callable[..., Any],
    matrices: Sequence[tuple[Reader, Array]],
    vectors: Sequence[Array],
    event: tuple[int, ...] = (),
) -> Conditioned:
    """`formula` gets each member's spreads and vectors. One bad member leaves nothing promised."""
    batches = [one.shape[:-2] for _, one in matrices] + [one.shape[:-1] for one in vectors]
    batch = np.broadcast_shapes(*batches)
    free = gathered([m.FREE] * math.prod(batch + event), batch + event)
    if not all(np.isfinite(one).all() for one in (*vectors, *(one for _, one in matrices))):
        return free
    try:
        members = [_spreads(m, read, one, batch) for read, one in matrices]
    except Singular:
        return free
    members += [np.broadcast_to(one, (*batch, one.shape[-1])) for one in vectors]
    results = [formula(*(one[at] for one in members)) for at in np.ndindex(batch)]
    return gathered([one for own in results for one in own] if event else results, batch + event)


def _spreads(m: Numbers, read: Reader, matrices: Array, batch: tuple[int, ...]) -> Array:
    spreads = np.empty(matrices.shape[:-2], object)
    for at in np.ndindex(spreads.shape):
        spreads[at] = read(m, matrices[at])
    return np.broadcast_to(spreads, batch)


def _squared_distance(m: Numbers, spread: _Spread, one: Array, other: Array) -> Rounded:
    step = exact(m, one) - exact(m, other)
    slopes = spread.precision @ step
    squared = slopes @ step
    of_the_ends = 2 * np.abs(slopes.astype(float)) @ (np.abs(one) + np.abs(other))
    return Rounded(m, squared, spread.condition * float(squared) + float(of_the_ends))


def _log_prob(m: Numbers, spread: _Spread, loc: Array, value: Array) -> Rounded:
    distance = _squared_distance(m, spread, value, loc)
    return -(distance + spread.log_det + Rounded(m, loc.size * m.log(2 * m.pi))) / 2


def _log_probs(m: Numbers, read: Reader, matrix: Array, loc: Array, value: Array) -> Conditioned:
    return _for_each(m, lambda *member: _log_prob(m, *member), [(read, matrix)], [loc, value])


def _variances(m: Numbers, read: Reader, matrix: Array, loc: Array) -> Conditioned:
    def diagonal(spread: _Spread, loc: Array) -> list[Rounded]:
        roundings = spread.condition if read is _of_precision else loc.size
        return [Rounded(m, one, roundings * float(one)) for one in spread.covariance.diagonal()]

    return _for_each(m, diagonal, [(read, matrix)], [loc], loc.shape[-1:])


def normal_mean(m: Numbers, loc: Array, covariance_matrix: Array) -> Conditioned:
    def centre(_: _Spread, loc: Array) -> list[float]:
        return list(map(float, loc))

    return _for_each(m, centre, [(_of_covariance, covariance_matrix)], [loc], loc.shape[-1:])


def normal_variance(m: Numbers, loc: Array, covariance_matrix: Array) -> Conditioned:
    return _variances(m, _of_covariance, covariance_matrix, loc)


def normal_variance_by_precision(m: Numbers, loc: Array, precision_matrix: Array) -> Conditioned:
    return _variances(m, _of_precision, precision_matrix, loc)


def normal_log_prob(m: Numbers, loc: Array, covariance_matrix: Array, value: Array) -> Conditioned:
    return _log_probs(m, _of_covariance, covariance_matrix, loc, value)


def normal_log_prob_by_precision(
    m: Numbers, loc: Array, precision_matrix: Array, value: Array
) -> Conditioned:
    return _log_probs(m, _of_precision, precision_matrix, loc, value)


def normal_log_prob_by_scale_tril(
    m: Numbers, loc: Array, scale_tril: Array, value: Array
) -> Conditioned:
    return _log_probs(m, _of_scale_tril, scale_tril, loc, value)


def normal_prob(m: Numbers, loc: Array, covariance_matrix: Array, value: Array) -> Conditioned:
    matrices = [(_of_covariance, covariance_matrix)]
    return _for_each(m, lambda *member: _log_prob(m, *member).exp(), matrices, [loc, value])


def normal_entropy(m: Numbers, loc: Array, covariance_matrix: Array) -> Conditioned:
    def entropy(spread: _Spread, loc: Array) -> Rounded:
        return (spread.log_det + Rounded(m, loc.size * (1 + m.log(2 * m.pi)))) / 2

    return _for_each(m, entropy, [(_of_covariance, covariance_matrix)], [loc])


def normal_kl_divergence(
    m: Numbers,
    loc: Array,
    covariance_matrix: Array,
    other_loc: Array,
    other_covariance_matrix: Array,
) -> Conditioned:
    def divergence(own: _Spread, other: _Spread, loc: Array, other_loc: Array) -> Rounded:
        trace = (other.precision * own.covariance).sum()
        spread = Rounded(m, trace, (own.condition + other.condition) * float(trace))
        distance = _squared_distance(m, other, loc, other_loc)
        return (spread + distance + other.log_det - own.log_det - loc.size) / 2

    matrices = [(_of_covariance, one) for one in (covariance_matrix, other_covariance_matrix)]
    return _for_each(m, divergence, matrices, [loc, other_loc])


def _normal_law(m: Numbers, means: Array, variances: Array, shape: Sequence[int]) -> Law:
    def cdf(at: float, mean: float, variance: float) -> Number:
        return m.erfc((mean - m.real(at)) / m.sqrt(2 * variance)) / 2

    return m.law(cdf, means, variances, draws=shape)


def normal_sample(m: Numbers, loc: Array, covariance_matrix: Array, shape: Sequence[int]) -> Law:
    return _normal_law(m, loc, covariance_matrix.diagonal(0, -2, -1), shape)


def normal_projected_rsample(
    m: Numbers, loc: Array, covariance_matrix: Array, direction: Array, shape: Sequence[int]
) -> Law:
    """Floats will do, since no sample can show their roundings."""
    means, variances = (loc * direction).sum(-1), covariance_matrix @ direction @ direction
    return _normal_law(m, means, variances, shape)


def lkj_log_prob(m: Numbers, dim: int, concentration: Any, value: Array) -> Conditioned:
    """The rows are independent, and row i has the density of i coordinates in the unit ball."""

    def log_density(concentration: float, diagonal: list[float]) -> Rounded:
        given, total = Rounded(m, m.real(concentration)), Rounded.exact(m, 0)
        for row, entry in list(enumerate(diagonal))[1:]:
            shape = given + (dim - 1 - row) / 2
            total += 2 * (shape - 1) * Rounded(m, m.real(entry)).log()
            total += (shape + row / 2).lgamma() - shape.lgamma() - m.log(m.pi) * row / 2
        return total

    batch = np.broadcast_shapes(np.shape(concentration), value.shape[:-2])
    concentrations = np.broadcast_to(concentration, batch)
    diagonals = np.broadcast_to(value.diagonal(0, -2, -1), (*batch, dim))
    if not all(map(is_positive, [*concentrations.flat, *diagonals.flat])):
        return gathered([m.FREE] * concentrations.size, batch)
    members = ((float(concentrations[at]), diagonals[at].tolist()) for at in np.ndindex(batch))
    return gathered([log_density(*member) for member in members], batch)


def lkj_sample(
    m: Numbers, dim: int, concentration: Any, sample_method: str, shape: Sequence[int]
) -> Law:
    """The square of each entry has a beta distribution, whichever method draws it."""

    def cdf(at: float, concentration: float, row: int, column: int) -> float:
        if at == -1:
            return 0.0
        odds = m.real(at) ** 2 / (1 - m.real(at) ** 2)
        if row == column:
            return beta_share(m, concentration + (dim - 1 - row) / 2, row / 2, odds)
        return (1 + math.copysign(beta_share(m, 0.5, concentration + dim / 2 - 1, odds), at)) / 2

    rows, columns = np.indices((dim, dim))
    low, high = -np.tri(dim, k=-1), np.tri(dim)
    low[0, 0] = 1
    concentrations = np.asarray(concentration)[..., None, None]
    return m.law(cdf, concentrations, rows, columns, draws=shape, low=low, high=high)
