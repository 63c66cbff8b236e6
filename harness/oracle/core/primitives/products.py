"""The product of two batches of matrices."""

import itertools
import math
from typing import Any

import numpy as np

from ....dtypes import Array
from ..error_model import FEW_TERMS
from ..graph import Node, Primitive, each, error_of, finite_or_zero, plus
from ..noise import SPREADS
from ..number_systems import Approximate

MOST_ELEMENTS = 1 << 26
"""Of one product. The steps after it take a dozen arrays of that size."""
_CUT = 1.25
"""What a tensor core may cut from each term, in roundings of the running sum. The coarsest, a
V100's, cuts to that sum's last bit, which loses at most 1 on average."""
_STAGES = 8


def _product(left: Node, right: Node) -> Array | Approximate:
    batch = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    if (size := math.prod(shape := [*batch, left.shape[-2], right.shape[-1]])) > MOST_ELEMENTS:
        raise ValueError(
            f"a product of shape {shape} is past the limit of {MOST_ELEMENTS:,} elements"
        )
    graph, length = left.graph, left.shape[-1]
    is_inexact = left.error is not None or right.error is not None
    graph.has_nested_products |= graph.has_multiplied and is_inexact and length > FEW_TERMS
    graph.has_multiplied = True
    graph.work += size * length
    if not (probe := graph.probe):
        return graph.system.product(left.value, right.value)
    value = graph.system.product(*(
        one.value if one.error is None else one.value + probe.shift(one.rough, one.error)
        for one in (left, right)
    ))  # fmt: skip
    value = value.values if isinstance(value, Approximate) else value
    if probe.way != "at random":
        return value
    spread = left.magnitude @ right.magnitude * (left.model.of_sum(length) / SPREADS)
    return np.asarray(value + probe.shift(value, spread))


def _error(out: Node, left: Node, right: Node) -> Array | None:
    model, probe, length = out.model, out.graph.probe, left.shape[-1]
    # Products are alike only as far as both of their factors are.
    rows, columns = (
        model.one_sided_roundings(x.rough, (at,)) for x, at in ((left, -1), (right, -2))
    )
    share = model.of_sum(length, rows * columns / max(length, 1))
    if probe and probe.way != "drop":  # the rest is in the value, as noise
        share = share - model.of_sum(length)
    error = left.magnitude @ right.magnitude if np.any(share) else np.zeros(out.shape)
    error *= share
    if model.looks_closely and model.format.is_narrow:
        error += _CUT * model.u * length * _usual_partial_sum(left.rough, right.rough)
    if right.error is not None and not probe:
        error += left.magnitude @ error_of(right)
    if left.error is not None and not probe:
        error += error_of(left) @ plus(right.magnitude, right.error)
    for operand in (left, right):
        vars(operand).pop("magnitude", None)  # it may be large, and is quickly made again
    return np.asarray(error)


def _usual_partial_sum(left: Array, right: Array) -> Array:
    """The mean size of each running sum. Signed terms keep it far below the sum of their sizes."""
    edges = np.linspace(0, left.shape[-1], _STAGES + 1).astype(int)
    running: Any = 0
    sizes: Any = 0
    for start, end in itertools.pairwise(edges):
        before, running = running, running + left[..., start:end] @ right[..., start:end, :]
        sizes = sizes + np.maximum(np.abs(before), np.abs(running))
    return finite_or_zero(sizes / _STAGES)


def _over_the_batch(operand: Any, gradient: Any, terms_in_each: int) -> Any:
    """Frameworks multiply each member of a broadcast batch, and add up the stored results."""
    is_broadcast = gradient.size != operand.size
    return operand.gathered(gradient.stored() if is_broadcast else gradient, terms_in_each)


MATRIX_PRODUCT = Primitive(
    _product,
    _error,
    each(
        lambda g, out, left, right: _over_the_batch(left, g @ right.saved().mT, g.shape[-1]),
        lambda g, out, left, right: _over_the_batch(right, left.saved().mT @ g, g.shape[-2]),
    ),
)
