"""Systems that come factored, solved by substitution."""

import numpy as np

from ...dtypes import Array
from ..arrays import conditioned, exact, magnitudes
from ..numbers import Conditioned, Numbers


def cholesky_inverse(m: Numbers, x: Array, upper: bool) -> Conditioned:
    if x.ndim != 2 or x.shape[0] != x.shape[1]:
        raise ValueError(f"needs a square matrix, and got shape {x.shape}")
    lower = x.T.conj() if upper else x
    if not _is_regular(lower) or np.triu(lower, 1).any():
        return conditioned(m, np.full(x.shape, m.FREE, object), np.zeros(x.shape), slice_dims=2)
    return conditioned(m, *_solve_both(m, lower, lower.T.conj(), np.eye(len(x))), slice_dims=2)


def cholesky_solve(m: Numbers, x: Array, y: Array, upper: bool) -> Conditioned:
    return conditioned(m, *_solved_by_factor(m, x, _lower_factor(y, upper)), slice_dims=2)


def cholesky_solve_grad(
    m: Numbers, grad_out: Array, x: Array, y: Array, upper: bool
) -> dict[str, Conditioned]:
    """By the triangle that is not read, torch gives what it would be if it were. Any will do."""
    lower = _lower_factor(y, upper)
    if not (all(map(_is_regular, _members(lower))) and np.isfinite(x).all()):
        free = {"x": np.full(x.shape, m.FREE, object), "y": np.full(y.shape, m.FREE, object)}
        return {name: conditioned(m, one, np.zeros(one.shape), 2) for name, one in free.items()}
    (solution, sizes), (back, back_sizes) = (_solved_by_factor(m, b, lower) for b in (x, grad_out))
    outer = back @ solution.mT
    outer_sizes = back_sizes @ magnitudes(solution).mT + magnitudes(back) @ sizes.mT
    by_factor = _summed_to(-(outer + outer.mT) @ exact(m, lower), y.shape)
    factor_sizes = _summed_to((outer_sizes + outer_sizes.mT) @ np.abs(lower), y.shape)
    by_factor = np.where(np.tri(y.shape[-1], dtype=bool), by_factor, np.array(m.FREE, object))
    return {
        "x": conditioned(m, _summed_to(back, x.shape), _summed_to(back_sizes, x.shape), 2),
        "y": conditioned(m, by_factor.mT if upper else by_factor, np.tril(factor_sizes), 2),
    }


def _lower_factor(factor: Array, upper: bool) -> Array:
    return np.tril(factor.mT if upper else factor)


def _members(batch: Array) -> list[Array]:
    return [batch[at] for at in np.ndindex(batch.shape[:-2])]


def _solved_by_factor(m: Numbers, right: Array, lower: Array) -> tuple[Array, Array]:
    if lower.shape[-2:] != (right.shape[-2],) * 2:
        raise ValueError(f"shapes {right.shape} and {lower.shape} do not agree")
    batch = np.broadcast_shapes(right.shape[:-2], lower.shape[:-2])
    right, lower = (np.broadcast_to(one, batch + one.shape[-2:]) for one in (right, lower))
    values, sizes = np.full(right.shape, m.FREE, object), np.zeros(right.shape)
    for at in np.ndindex(batch):
        if _is_regular(lower[at]) and np.isfinite(right[at]).all():
            values[at], sizes[at] = _solve_both(m, lower[at], lower[at].T, right[at])
    return values, sizes


def _summed_to(gradient: Array, shape: tuple[int, ...]) -> Array:
    """Along the axes over which a tensor of that shape was broadcast."""
    padded = (1,) * (gradient.ndim - len(shape)) + shape
    axes = tuple(axis for axis, length in enumerate(padded) if length != gradient.shape[axis])
    return np.asarray(gradient.sum(axes)).reshape(shape)


def lu_solve(m: Numbers, B: Array, LU: Array, pivots: Array, trans: str) -> Conditioned:
    size = B.shape[-2]
    if pivots.shape != B.shape[:-1] or LU.shape != (*pivots.shape, size):
        raise ValueError(f"shapes {B.shape}, {LU.shape} and {pivots.shape} do not agree")
    if trans not in ("N", "T", "H", "C") or ((pivots < 1) | (pivots > size)).any():
        raise ValueError("needs trans N, T, H or C, and pivots that count rows from 1")
    values, sizes = np.full(B.shape, m.FREE, object), np.zeros(B.shape)
    for at in np.ndindex(B.shape[:-2]):
        factors, order = LU[at].conj() if trans in "HC" else LU[at], _row_order(pivots[at])
        lower, upper = np.tril(factors, -1) + np.eye(size), np.triu(factors)
        if not _is_regular(factors):
            continue
        if not np.isfinite(B[at]).all():
            values[at] = m.NONFINITE
        elif trans == "N":
            values[at], sizes[at] = _solve_both(m, lower, upper, B[at][order])
        else:
            values[at][order], sizes[at][order] = _solve_both(m, upper.T, lower.T, B[at])
    return conditioned(m, values, sizes, slice_dims=2)


def _is_regular(factor: Array) -> bool:
    return bool(np.isfinite(factor).all() and factor.diagonal().all())


def _row_order(pivots: Array) -> list[int]:
    order = list(range(len(pivots)))
    for row, other in enumerate(pivots.tolist()):
        order[row], order[other - 1] = order[other - 1], order[row]
    return order


def _solve_both(m: Numbers, lower: Array, upper: Array, right: Array) -> tuple[Array, Array]:
    """The solution of lower @ upper @ x = right, and the size of each entry.

    Substitution solves exactly a system T x = b whose entries are each off by a few u, and so
    is off by as many times |inverse(T)| |T| |x| (Higham, Accuracy and Stability, section 8.2).
    """
    values, sizes = exact(m, right), np.zeros(right.shape)
    for factor in (lower, upper[::-1, ::-1]):  # read backwards, an upper factor is a lower one
        values = _substitute(exact(m, factor), values)
        inverse = _substitute(factor, np.eye(len(factor), dtype=factor.dtype))
        sizes = np.abs(inverse) @ (sizes + np.abs(factor) @ magnitudes(values))
        values, sizes = values[::-1], sizes[::-1]
    return values, sizes


def _substitute(lower: Array, right: Array) -> Array:
    solution = right.copy()
    for row in range(len(lower)):
        known = (lower[row, :row, None] * solution[:row]).sum(axis=0)
        solution[row] = (right[row] - known) / lower[row, row]
    return solution
