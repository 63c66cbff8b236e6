"""Determinants, inverses, solutions and powers of square matrices.

The gradients are written out because differences would take minutes at the larger sizes.
"""

import math
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..arrays import conjugate, exact, magnitudes
from ..matrices import (
    Singular,
    adjoint,
    beside,
    determinant,
    for_each,
    frobenius,
    inverse,
    product,
    spectral,
)
from ..numbers import Conditioned, Number, Numbers

_MOST_MINORS = 8
_Result = tuple[Any, float]


def det(m: Numbers, x: Array) -> Conditioned:
    def of(matrix: Array) -> _Result:
        try:
            return determinant(m, matrix), inverse(m, matrix)[1] if matrix.size else 1
        except Singular:
            if len(matrix) > _MOST_MINORS or x.dtype.kind == "c":
                return m.FREE, 1
            # Rounding moves each entry by a few u, and its cofactor says what comes of that.
            size = frobenius(matrix) * frobenius(_cofactors(m, matrix)[0])
            floor = frobenius(matrix) ** len(matrix) * dtypes.unit_roundoff(m.dtype)
            slack, value = (
                8 * dtypes.unit_roundoff(m.dtype) * (size + floor),
                determinant(m, matrix),
            )
            return m.between(value - slack, value + slack), 1

    return for_each(m, (), of, x)


def _cofactors(m: Numbers, matrix: Array) -> _Result:
    try:
        inverted, condition = inverse(m, matrix)
        return inverted.T * determinant(m, matrix), condition
    except Singular:
        if len(matrix) > _MOST_MINORS:
            raise
    cofactors = np.empty(matrix.shape, object)
    for row, column in np.ndindex(matrix.shape):
        minor = np.delete(np.delete(matrix, row, 0), column, 1)
        cofactors[row, column] = determinant(m, minor) * (-1) ** (row + column)
    return cofactors, beside(spectral(matrix) ** (len(matrix) - 1) * len(matrix), cofactors)


def det_grad(m: Numbers, grad_out: Array, x: Array) -> Conditioned:
    def of(matrix: Array, weight: Array) -> _Result:
        cofactors, condition = _cofactors(m, matrix)
        return conjugate(cofactors) * weight, condition

    return for_each(m, x.shape[-2:], of, x, np.asarray(grad_out)[..., None, None])


def slogdet(m: Numbers, x: Array) -> Conditioned:
    """The signs, and then the logarithms, on a first axis."""

    def sign(matrix: Array) -> _Result:
        value, condition = determinant(m, matrix), inverse(m, matrix)[1] if matrix.size else 1
        return value / abs(value), condition if x.dtype.kind == "c" else 1

    def logarithm(matrix: Array) -> _Result:
        if not matrix.size:
            return 0.0, 1
        condition, value = inverse(m, matrix)[1], m.log(abs(determinant(m, matrix)))
        pivots = len(matrix) * abs(math.log(frobenius(matrix) / math.sqrt(len(matrix))))
        return value, beside(condition + pivots * math.sqrt(len(matrix)), value)

    signs, logarithms = (for_each(m, (), part, x) for part in (sign, logarithm))
    values = np.stack([signs.values, logarithms.values])
    return Conditioned(values, np.stack([signs.normwise, logarithms.normwise]))


def slogdet_grad(m: Numbers, grad_out: Array, x: Array) -> Conditioned:
    def of(matrix: Array, of_sign: Array, of_logarithm: Array) -> _Result:
        (inverted, condition), factor = inverse(m, matrix), of_logarithm.item()
        if x.dtype.kind == "c":  # the sign then turns as the matrix moves
            value = determinant(m, matrix)
            factor = m.complex_number(factor, -of_sign.item() * value.imag / abs(value))
            condition *= beside(float(abs(of_sign.item()) + abs(factor)), factor)
        return adjoint(inverted) * factor, condition

    return for_each(m, x.shape[-2:], of, x, *grad_out[..., None, None])


def inv(m: Numbers, x: Array) -> Conditioned:
    return matrix_power(m, x, -1)


def inv_grad(m: Numbers, grad_out: Array, x: Array) -> Conditioned:
    return matrix_power_grad(m, grad_out, x, -1)


def _powers(m: Numbers, matrix: Array, n: int) -> tuple[list[Array], float]:
    """From the 0th to the nth, and the condition of the inverse if that is what is raised."""
    base, condition = inverse(m, matrix) if n < 0 else (matrix, math.sqrt(len(matrix)))
    powers = [exact(m, np.eye(len(matrix))), base]
    while len(powers) <= abs(n):
        powers.append(product(m, powers[-1], base))
    return powers, condition


def matrix_power(m: Numbers, x: Array, n: int) -> Conditioned:
    def of(matrix: Array) -> _Result:
        powers, condition = _powers(m, matrix, n)
        size = abs(n) * frobenius(powers[1]) * spectral(powers[1]) ** max(abs(n) - 1, 0)
        return powers[abs(n)], condition * beside(size, powers[abs(n)])

    return for_each(m, x.shape[-2:], of, x)


def matrix_power_grad(m: Numbers, grad_out: Array, x: Array, n: int) -> Conditioned:
    def of(matrix: Array, weights: Array) -> _Result:
        (powers, condition), count = _powers(m, adjoint(matrix), n), abs(n)
        pairs = [(k + 1, count - k) if n < 0 else (k, count - 1 - k) for k in range(count)]
        total = sum((product(m, powers[a], weights, powers[b]) for a, b in pairs), weights * 0)
        size = count * frobenius(weights) * spectral(powers[1]) ** sum(pairs[0] if n else ())
        return -total if n < 0 else total, condition * beside(size, total)

    return for_each(m, x.shape[-2:], of, x, grad_out)


def _solved(m: Numbers, matrix: Array, right: Array) -> _Result:
    inverted, condition = inverse(m, matrix)
    return product(m, inverted, right), condition


def solve(m: Numbers, x: Array, y: Array) -> Conditioned:
    if y.ndim == 1:
        return Conditioned((column := solve(m, x, y[:, None])).values[..., 0], column.normwise)
    return for_each(m, y.shape[-2:], lambda *both: _solved(m, *both), x, y)


def solve_grad(m: Numbers, grad_out: Array, x: Array, y: Array, read: Any = True) -> Any:
    """`read` marks the entries of x that count."""

    def by_matrix(matrix: Array, right: Array, weights: Array) -> _Result:
        back, condition = _solved(m, adjoint(matrix), weights)
        solution = _solved(m, matrix, right)[0]
        gradient = -product(m, back, adjoint(solution)) * np.where(read, 1, 0).astype(object)
        return gradient, condition * beside(frobenius(back) * frobenius(solution), gradient)

    y_columns, weights = (one.reshape(-1, 1) if y.ndim == 1 else one for one in (y, grad_out))
    by_x = for_each(m, x.shape[-2:], by_matrix, x, y_columns, weights) if y.size else x * 0
    return {"x": by_x, "y": solve(m, x.conj().mT, grad_out)}


def solve_from_the_right(m: Numbers, x: Array, y: Array) -> Conditioned:
    return _transposed(solve(m, x.mT, y.mT))


def solve_from_the_right_grad(m: Numbers, grad_out: Array, x: Array, y: Array) -> Any:
    return {name: _transposed(one) for name, one in solve_grad(m, grad_out.mT, x.mT, y.mT).items()}


def _transposed(result: Conditioned) -> Conditioned:
    return Conditioned(result.values.mT, result.normwise)


def _triangle(x: Array, upper: bool, transpose: bool, unitriangular: bool) -> tuple[Array, Array]:
    """The matrix of the system, and which of its entries come from x."""
    read = np.tri(x.shape[-1], k=-unitriangular, dtype=bool)
    read = read.T if upper != transpose else read
    return np.where(read, x.mT if transpose else x, np.eye(x.shape[-1])), read


def triangular_solve(m: Numbers, x: Array, y: Array, **options: bool) -> Conditioned:
    return solve(m, _triangle(x, **options)[0], y)


def triangular_solve_grad(m: Numbers, grad_out: Array, x: Array, y: Array, **options: bool) -> Any:
    matrix, read = _triangle(x, **options)
    gradients = solve_grad(m, grad_out, matrix, y, read)
    if options["transpose"] and y.size:
        gradients["x"] = Conditioned(gradients["x"].values.mT, gradients["x"].normwise)
    return gradients


def _factor(m: Numbers, matrix: Array) -> tuple[Array, float]:
    """Cholesky's lower factor, and the matrix's condition. Raises Singular."""
    if frobenius(matrix - adjoint(matrix)) > 1e-12 * frobenius(matrix):
        raise Singular  # frameworks differ in which triangle they read
    rest, lower = (matrix + adjoint(matrix)) / 2, exact(m, np.zeros(matrix.shape))
    for at in range(len(matrix)):
        column = rest[at:, at] - (lower[at:, :at] * conjugate(lower[at, :at])).sum(axis=1)
        pivot: Number = column[0].real
        if not pivot > 0:
            raise Singular
        lower[at:, at] = column / m.sqrt(pivot)
    return lower, inverse(m, rest)[1]


def cholesky(m: Numbers, x: Array, upper: bool) -> Conditioned:
    def of(matrix: Array) -> _Result:
        lower, condition = _factor(m, matrix)
        return adjoint(lower) if upper else lower, condition

    return for_each(m, x.shape[-2:], of, x)


def cholesky_grad(m: Numbers, grad_out: Array, x: Array, upper: bool) -> Conditioned:
    def of(matrix: Array, weights: Array) -> _Result:
        lower, condition = _factor(m, matrix)
        inverted = inverse(m, lower)[0]
        halved = exact(m, np.tri(len(matrix)) - np.eye(len(matrix)) / 2)
        middle = product(m, adjoint(lower), weights) * halved
        gradient = product(m, adjoint(inverted), middle + adjoint(middle), inverted) / 2
        size = spectral(inverted) * float(magnitudes(weights).max())
        return gradient, condition * max(1, beside(size, gradient))

    return for_each(m, x.shape[-2:], of, x, np.tril(grad_out.mT if upper else grad_out))
