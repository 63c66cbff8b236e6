"""Products with a matrix that is given by its Householder reflectors."""

import numpy as np

from ...dtypes import Array
from ..arrays import conditioned, conjugate, exact
from ..numbers import Conditioned, Numbers


def ormqr(m: Numbers, x: Array, tau: Array, y: Array, left: bool, transpose: bool) -> Conditioned:
    """A product from the right is the adjoint of one from the left."""
    columns = y if left else y.conj().mT
    if x.shape[:-1] != columns.shape[:-1] or tau.shape != (*x.shape[:-2], min(x.shape[-2:])):
        raise ValueError(f"shapes {x.shape}, {tau.shape} and {y.shape} do not agree")
    is_adjoint = transpose == left
    values, sizes = np.full(columns.shape, m.FREE, object), np.abs(columns)
    for at in np.ndindex(x.shape[:-2]):
        vectors = np.tril(x[at], -1) + np.eye(*x.shape[-2:])
        if not all(np.isfinite(one).all() for one in (vectors, tau[at], y[at])):
            sizes[at] = 0
            continue
        reflectors = list(zip(vectors.T, tau[at].conj() if is_adjoint else tau[at], strict=False))
        product = exact(m, columns[at])
        for vector, scale in reflectors if is_adjoint else reversed(reflectors):
            v = exact(m, vector)
            product = product - np.outer(v * exact(m, scale), conjugate(v) @ product)
            sizes[at] *= max(1, abs(1 - scale * np.vdot(vector, vector)))  # the factor's norm
        values[at] = product if left else conjugate(product)
    return conditioned(m, values if left else values.mT, sizes, slice_dims=2)
