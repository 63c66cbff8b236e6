"""The product of two tensors as matrices."""

import math
from typing import Any

import numpy as np

from .tensor import Tensor, plus

MOST_ELEMENTS = 1 << 26
"""Of one product. The steps after it take a dozen arrays of that size."""


def matrix_product(left: Tensor, right: Tensor) -> Tensor:
    """As `np.matmul`: a vector is a row on the left and a column on the right."""
    if not (left.ndim and right.ndim):
        raise ValueError("a matrix product needs at least one axis on each side")
    if right.ndim == 1:
        return matrix_product(left, right[:, None])[..., 0]
    if left.ndim == 1:
        return matrix_product(left[None], right)[..., 0, :]
    batch = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    if math.prod(shape := [*batch, left.shape[-2], right.shape[-1]]) > MOST_ELEMENTS:
        raise ValueError(
            f"a product of shape {shape} is past the limit of {MOST_ELEMENTS:,} elements"
        )
    kernel, length = left.kernel, left.shape[-1]
    value, own_error = kernel.system.product(left.value, right.value)
    kernel.work += value.size * length
    error = left.magnitude @ right.magnitude
    error *= kernel.growth(length, _leaning(left, right))
    if right.error is not None:
        error += left.magnitude @ right.error
    if left.error is not None:
        error += left.error @ plus(right.magnitude, right.error)
    if own_error is not None:
        kernel.note_own_error(own_error, error)
    for operand in (left, right):
        vars(operand).pop("magnitude", None)  # it may be large, and is quickly made again
    sources = [
        (left, lambda g: _over_the_batch(left, g @ right.saved().mT, g.shape[-1])),
        (right, lambda g: _over_the_batch(right, left.saved().mT @ g, g.shape[-2])),
    ]
    return Tensor(kernel, value, error, sources)


def _leaning(left: Tensor, right: Tensor) -> Any:
    """Products are alike only as far as both of their factors are."""
    rows = left.kernel.leaning(left.rough, (-1,))
    return rows * left.kernel.leaning(right.rough, (-2,)) / max(left.shape[-1], 1)


def _over_the_batch(operand: Tensor, gradient: Tensor, terms_in_each: int) -> Tensor:
    """Frameworks multiply each member of a broadcast batch, and add up the stored results."""
    is_broadcast = gradient.size != operand.size
    return operand.gathered(gradient.stored() if is_broadcast else gradient, terms_in_each)
