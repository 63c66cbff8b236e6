"""What follows from the singular values or the eigenvalues of a matrix.

Arb has no such decomposition, so these come from mpmath, in far more bits than are asked for.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import mpmath
import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..matrices import Singular, adjoint, beside, for_each, frobenius, inverse, product
from ..numbers import Conditioned, Number, Numbers

_Result = tuple[Any, float]
_SPARE_BITS = 64


def _spectrum(m: Numbers, matrix: Array, decompose: Callable[[Any], Any]) -> Array:
    def in_mpmath(number: Number) -> Any:
        if hasattr(number, "mid"):
            return mpmath.mpc(
                *(
                    mpmath.ldexp(*map(int, part.mid().man_exp()))
                    for part in (number.real, number.imag)
                )
            )
        return number

    with mpmath.workprec(m.bits + _SPARE_BITS):
        found = decompose(mpmath.matrix([list(map(in_mpmath, row)) for row in matrix]))
        parts = [(mpmath.sign(one), *mpmath.mpf(one).man_exp) for one in found]
    return np.array(
        [
            m.real(int(sign) * abs(int(digits)) * Fraction(2) ** power)
            for sign, digits, power in parts
        ]
    )


def _singular_values(m: Numbers, matrix: Array) -> Array:
    return _spectrum(m, matrix, lambda one: mpmath.svd_c(one, compute_uv=False))


def svdvals(m: Numbers, x: Array) -> Conditioned:
    def of(matrix: Array) -> _Result:
        return _singular_values(m, matrix), math.sqrt(max(matrix.shape))

    return for_each(m, (min(x.shape[-2:]),), of, x)


def eigvalsh(m: Numbers, x: Array, UPLO: str) -> Conditioned:
    def of(matrix: Array) -> _Result:
        lower = matrix if UPLO == "L" else adjoint(matrix)
        whole = np.where(np.tri(len(matrix), dtype=bool), lower, adjoint(lower))
        np.fill_diagonal(whole, [one.real for one in whole.diagonal()])
        values = _spectrum(m, whole, lambda one: mpmath.eighe(one, eigvals_only=True))
        return values, math.sqrt(len(matrix))

    return for_each(m, x.shape[-1:], of, x)


def matrix_rank(m: Numbers, x: Array, tol: float | None, hermitian: bool) -> Conditioned:
    """A value that rounding could take across the threshold may count or not."""
    ranks, is_finite = np.full(x.shape[:-2], m.FREE, object), np.isfinite(x).all()
    # The result is an integer, so the dtype shows only in the digits of x.
    eps = float(dtypes.finfo("float32" if (x == x.astype("complex64")).all() else "float64").eps)
    for at in np.ndindex(ranks.shape) if is_finite and x.size else ():
        values = np.array(list(map(float, _singular_values(m, x[at].astype(object)))))
        threshold = values[0] * eps * max(x.shape[-2:]) if tol is None else tol
        slack = 4 * eps * values[0] * math.sqrt(max(x.shape[-2:]))
        ranks[at] = m.between(
            *(int((values > max(threshold + way * slack, threshold / 64)).sum()) for way in (1, -1))
        )
    return Conditioned(ranks, np.ones(ranks.shape))


def _norm(m: Numbers, matrix: Array, p: Any) -> Number:
    if p == "fro":
        return m.sqrt(sum(abs(one) ** 2 for one in matrix.flat))
    if p == "nuc":
        return _singular_values(m, matrix).sum()
    sums = abs(matrix).sum(axis=int(math.isinf(p)))
    return (max if p > 0 else min)(sums, key=float)


def cond(m: Numbers, x: Array, p: Any) -> Conditioned:
    def of(matrix: Array) -> _Result:
        inverted, condition = inverse(m, matrix)
        if p not in (None, 2, -2):
            return _norm(m, matrix, p) * _norm(m, inverted, p), condition
        largest, least = _singular_values(m, matrix)[[0, -1]]
        return least / largest if p == -2 else largest / least, condition

    return for_each(m, (), of, x)


def _pseudo_inverse(m: Numbers, matrix: Array) -> _Result:
    """Of a matrix of full rank."""
    if matrix.shape[0] < matrix.shape[1]:
        inverted, condition = _pseudo_inverse(m, adjoint(matrix))
        return adjoint(inverted), condition
    inverted = product(m, inverse(m, product(m, adjoint(matrix), matrix))[0], adjoint(matrix))
    condition = frobenius(matrix) * frobenius(inverted)
    if not condition * dtypes.unit_roundoff(m.dtype) * max(matrix.shape) < 0.01:
        raise Singular  # its least values may be cut off
    return inverted, condition


def pinv(m: Numbers, x: Array, rcond: float, hermitian: bool) -> Conditioned:
    return for_each(m, x.shape[:-3:-1], lambda matrix: _pseudo_inverse(m, matrix), x)


def lstsq(m: Numbers, x: Array, y: Array, driver: str | None) -> Conditioned:
    """What the columns cannot reach of y counts with the square of the condition."""

    def of(matrix: Array, targets: Array) -> _Result:
        inverted, condition = _pseudo_inverse(m, matrix)
        solution = product(m, inverted, targets)
        return solution, condition * beside(frobenius(inverted) * frobenius(targets), solution)

    return for_each(m, (x.shape[-1], y.shape[-1]), of, x, y)
