"""The product of two tensors as matrices."""

import itertools
import math
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from .noise import SPREADS
from .tensor import Tensor, finite_or_zero, plus

MOST_ELEMENTS = 1 << 26
"""Of one product. The steps after it take a dozen arrays of that size."""
_CUT = 1.25
"""What a tensor core may cut from each term, in roundings of the running sum. The coarsest, a
V100's, cuts to that sum's last bit, which loses at most 1 on average."""
_STAGES = 8
_FEW_TERMS = 16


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
    is_inexact = left.error is not None or right.error is not None
    kernel.has_nested_products |= kernel.has_multiplied and is_inexact and length > _FEW_TERMS
    kernel.has_multiplied = True
    value, own_error = kernel.system.product(_probed(left), _probed(right))
    kernel.work += value.size * length
    error = left.magnitude @ right.magnitude
    growth = kernel.growth(length, _leaning(left, right))
    if kernel.probe and kernel.probe.way != "drop":
        # This bound is itself so many spreads wide. What may lean is left to the next product.
        usual = kernel.growth(length)
        growth = growth - usual
        if kernel.probe.way == "at random":
            value = value + kernel.probe.shift(value, error * usual / SPREADS)
    error *= growth
    if kernel.looks_closely and kernel.dtype in dtypes.HALVES:
        error += _CUT * kernel.u * length * _usual_partial_sum(left.rough, right.rough)
    if right.error is not None and not kernel.probe:
        error += left.magnitude @ right.error
    if left.error is not None and not kernel.probe:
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


def _probed(factor: Tensor) -> Array:
    probe = factor.kernel.probe
    if probe is None or factor.error is None:
        return factor.value
    return np.asarray(factor.value + probe.shift(factor.rough, factor.error))


def _usual_partial_sum(left: Array, right: Array) -> Array:
    """The mean size of each running sum. Signed terms keep it far below the sum of their sizes."""
    edges = np.linspace(0, left.shape[-1], _STAGES + 1).astype(int)
    running: Any = 0
    sizes: Any = 0
    for start, end in itertools.pairwise(edges):
        before, running = running, running + left[..., start:end] @ right[..., start:end, :]
        sizes = sizes + np.maximum(np.abs(before), np.abs(running))
    return finite_or_zero(sizes / _STAGES)


def _leaning(left: Tensor, right: Tensor) -> Any:
    """Products are alike only as far as both of their factors are."""
    rows = left.kernel.leaning(left.rough, (-1,))
    return rows * left.kernel.leaning(right.rough, (-2,)) / max(left.shape[-1], 1)


def _over_the_batch(operand: Tensor, gradient: Tensor, terms_in_each: int) -> Tensor:
    """Frameworks multiply each member of a broadcast batch, and add up the stored results."""
    is_broadcast = gradient.size != operand.size
    return operand.gathered(gradient.stored() if is_broadcast else gradient, terms_in_each)
