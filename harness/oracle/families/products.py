"""Products: of a number with itself, of matrices, and of reflectors."""

import math
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..arrays import conditioned, conjugate, exact, mapped
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula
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


@formula
def baddbmm(m: Toolbox, input: Tensor, x: Tensor, y: Tensor, alpha: float, beta: float) -> Tensor:
    if not (x.ndim == y.ndim == 3 and x.shape[0] == y.shape[0] and x.shape[2] == y.shape[1]):
        raise ValueError(f"cannot multiply batches of shapes {x.shape} and {y.shape}")
    product = (x @ y) * alpha
    addend = (input.broadcast_to(product.shape) * beta).joining(x.shape[-1])
    return product + addend if beta else product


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
