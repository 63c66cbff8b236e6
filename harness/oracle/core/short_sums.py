"""Products of float8 matrices, which Hopper and Ada add up with 13 bits after the first."""

import numpy as np

from ...dtypes import Array
from .graph import finite_or_zero
from .tensor import Tensor

PROMOTED_EVERY = 128
"""After so many terms, a kernel must move its sum to float32, unless it says otherwise."""
_BITS, _LEAST_TERMS_IN_A_STEP = 13, 16
_MOST_AT_ONCE = 1 << 20


def float8_matmul(a: Tensor, b: Tensor, promoted: bool = True) -> Tensor:
    """`a @ b`. Unless the check is strict, each run of 128 terms may be added in 13 bits. With
    `promoted=False` the whole sum may be."""
    graph, length = a.graph, a.shape[-1]
    promoted &= not graph.is_unpromoted
    if not length or (promoted and graph.is_strict):
        return a @ b
    run = PROMOTED_EVERY if promoted else length
    rows, columns = (
        finite_or_zero(a.rough)[..., None, :],
        finite_or_zero(b.rough).mT[..., None, :, :],
    )
    product = a @ b
    lost = np.zeros(product.shape)
    height = max(1, _MOST_AT_ONCE // max(product.count([*range(product.ndim - 2), -1]) * run, 1))
    for top in range(0, a.shape[-2], height):
        for start in range(0, length, run):
            terms = rows[..., top : top + height, :, start : start + run]
            lost[..., top : top + height, :] += _most_lost(
                terms * columns[..., start : start + run]
            )
    return product.give_or_take(lost)


def _most_lost(terms: Array) -> Array:
    """Each term is cut toward zero, at the last bit of the largest sum that may stand beside it.
    So the losses of the two signs work against each other, and exact terms lose nothing."""
    sums = terms.cumsum(-1)
    reach = sums.max(-1, keepdims=True, initial=0) - sums.min(-1, keepdims=True, initial=0)
    last_bit = np.ldexp(1.0, np.frexp(reach)[1] - 1 - _BITS)
    cut = terms / last_bit
    cut -= np.trunc(cut)
    of_terms = np.maximum(cut.clip(min=0).sum(-1), -cut.clip(max=0).sum(-1))
    of_sums = 2 * -(-terms.shape[-1] // _LEAST_TERMS_IN_A_STEP) * (of_terms > 0)
    return np.asarray((of_terms + of_sums) * last_bit[..., 0])
