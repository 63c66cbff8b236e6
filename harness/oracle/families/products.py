"""Products: of a number with itself, of matrices, and of reflectors."""

import math
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..arrays import conditioned, conjugate, exact, mapped, signs_or_limits, with_limits
from ..numbers import Conditioned, Numbers


def vander(m: Numbers, x: Array, n: int | None, increasing: bool) -> Any:
    if x.ndim != 1 or (n or 0) < 0:
        raise ValueError("needs a vector, and an n that is not negative")
    orders = np.arange(len(x) if n is None else n)[:: 1 if increasing else -1]
    if m.dtype in dtypes.INTEGERS:
        limits = np.iinfo(m.dtype)
        powers = mapped(pow, x[:, None], orders)
        return mapped(lambda power: power if limits.min <= power <= limits.max else m.FREE, powers)

    def power(item: complex, base: Any, order: int) -> Any:
        if np.isfinite(item):
            return math.prod([base] * order)
        return item**order if isinstance(item, float) else m.FREE

    values = mapped(power, x[:, None], exact(m, x)[:, None], orders)
    sizes = mapped(lambda value, order: value is not m.FREE and order * abs(value), values, orders)
    return conditioned(m, values, sizes)


def baddbmm(m: Numbers, input: Array, x: Array, y: Array, alpha: float, beta: float) -> Any:
    if not (x.ndim == y.ndim == 3 and len(x) == len(y) and x.shape[2] == y.shape[1]):
        raise ValueError(f"cannot multiply batches of shapes {x.shape} and {y.shape}")
    addend = np.broadcast_to(input if beta else 0.0, (*x.shape[:2], y.shape[2]))
    operands = (np.array(beta), addend, np.array(alpha), x, y)

    def formula(beta: Array, addend: Array, alpha: Array, x: Array, y: Array) -> Any:
        return beta * addend + alpha * (x[..., None] * y[:, None]).sum(axis=2)

    values = formula(*(exact(m, operand) for operand in operands))
    sizes = formula(*(exact(m, np.abs(operand)) for operand in operands))
    return conditioned(m, with_limits(values, formula(*map(signs_or_limits, operands))), sizes)


def baddbmm_grad(
    m: Numbers, grad_out: Array, input: Array, x: Array, y: Array, alpha: float, beta: float
) -> dict[str, Any]:
    padded = (1,) * (3 - input.ndim) + input.shape
    spread = tuple(axis for axis in range(3) if padded[axis] == 1)
    total, size = (
        g.sum(axis=spread, keepdims=True).reshape(input.shape)
        for g in (exact(m, grad_out), np.abs(grad_out))
    )
    return {
        "input": conditioned(m, total * beta, size * abs(beta)),
        "x": baddbmm(m, x, grad_out, y.mT, alpha, 0),
        "y": baddbmm(m, y, x.mT, grad_out, alpha, 0),
    }


def householder_product(m: Numbers, x: Array, tau: Array) -> Conditioned:
    rows, columns = x.shape[-2:]
    if x.shape[:-2] != tau.shape[:-1] or not rows >= columns >= tau.shape[-1]:
        raise ValueError(f"needs shapes (*, m, n) and (*, k) with m >= n >= k, not {x.shape}")
    values, sizes = np.full(x.shape, m.FREE, object), np.zeros(x.shape)
    for at in np.ndindex(x.shape[:-2]):
        if not (np.isfinite(x[at]).all() and np.isfinite(tau[at]).all()):
            continue
        vectors = np.tril(x[at], -1) + np.eye(rows, columns)
        values[at], sizes[at] = exact(m, np.eye(rows, columns)), np.eye(rows, columns)
        for vector, scale in reversed(list(zip(vectors.T, tau[at], strict=False))):
            v = exact(m, vector)
            values[at] -= np.outer(v * exact(m, scale), conjugate(v) @ values[at])
            sizes[at] *= max(1, abs(1 - scale * np.vdot(vector, vector)))  # the factor's norm
    return conditioned(m, values, sizes, slice_dims=2)
