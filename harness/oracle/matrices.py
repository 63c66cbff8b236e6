"""Matrices of high-precision numbers, held as arrays of objects, and batches of them."""

from collections.abc import Callable
from typing import Any

import flint
import mpmath
import numpy as np

from .. import dtypes
from ..dtypes import Array
from .arrays import as_answer, conjugate, exact, mapped
from .numbers import ArbNumbers, Conditioned, Number, Numbers

_NO_PIVOT = (ZeroDivisionError, TypeError)  # mpmath gives the second for a column of zeros
_HOPELESS = 0.01


class Singular(Exception):
    """As far as the dtype can tell. A framework may then refuse the whole batch."""


def _native(m: Numbers, matrix: Array) -> Any:
    if not isinstance(m, ArbNumbers):
        return mpmath.matrix(matrix.tolist())
    is_complex = any(isinstance(item, flint.acb) for item in matrix.flat)
    return (flint.acb_mat if is_complex else flint.arb_mat)(matrix.tolist())


def _as_array(native: Any) -> Array:
    return np.array(native.tolist(), dtype=object)


def product(m: Numbers, *factors: Array) -> Array:
    result = _native(m, factors[0])
    for factor in factors[1:]:
        result = result * _native(m, factor)
    return _as_array(result)


def adjoint(matrix: Array) -> Array:
    return conjugate(matrix).T


def determinant(m: Numbers, matrix: Array) -> Number:
    if not matrix.size:
        return m.real(1)
    native = _native(m, matrix)
    try:
        return native.det() if isinstance(m, ArbNumbers) else m.real(0) + mpmath.det(native)
    except _NO_PIVOT:
        return m.real(0)


def inverse(m: Numbers, matrix: Array) -> tuple[Array, float]:
    """With the condition number in the Frobenius norm. Raises Singular."""
    try:
        native = _native(m, matrix)
        result = _as_array(native.inv() if isinstance(m, ArbNumbers) else mpmath.inverse(native))
    except _NO_PIVOT:
        raise Singular from None
    condition = frobenius(matrix) * frobenius(result)
    if not condition * dtypes.unit_roundoff(m.dtype) < _HOPELESS:
        raise Singular
    return result, condition


def frobenius(matrix: Any) -> float:
    return float(np.hypot.reduce(np.abs(_roughly(matrix)), axis=None, initial=0))


def spectral(matrix: Array) -> float:
    return float(np.linalg.norm(_roughly(matrix), 2))


def _roughly(matrix: Any) -> Array:
    """Floats are enough for condition numbers."""
    return np.asarray(matrix, object).astype(complex)


def beside(size: float, value: Any) -> float:
    """How much larger than this value are the terms from which it was made."""
    return size / norm if (norm := frobenius(value)) else np.inf if size else 1.0


def for_each(
    m: Numbers, shape: tuple[int, ...], function: Callable[..., tuple[Any, float]], *batches: Array
) -> Conditioned:
    """`function` gives a result of this shape, and its condition, for each member's matrices.

    Nothing is promised if any member is singular or not finite."""
    batch = batches[0].shape[:-2]
    values, conditions = np.full(batch + shape, m.FREE, object), np.ones(batch)
    if not values.size or not all(np.isfinite(one).all() for one in batches):
        return Conditioned(values, conditions)
    try:
        for at in np.ndindex(batch):
            value, conditions[at] = function(*(exact(m, one[at]) for one in batches))
            values[(*at, ...)] = mapped(as_answer, value)
    except Singular:
        values[...] = m.FREE
    return Conditioned(values, conditions)
