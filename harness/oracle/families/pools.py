"""Power pooling and fractional max pooling, over any number of axes, as array code."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from ...dtypes import Array
from ..core.images import Sizes, for_each_axis, place_of_largest, window_of
from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula

_EDGE_ROUNDINGS = 8 * 2.0**-24
"""A kernel may work out the edges of its windows in float32."""


@formula
def lp_pool(
    m: Toolbox,
    x: Tensor,
    norm_type: float,
    kernel_size: Sizes,
    stride: Sizes | None,
    ceil_mode: bool,
    padding: Sizes | str,
    data_format: str,
) -> PartlyPromised:
    window = window_of(x, kernel_size, stride, padding, data_format)
    if norm_type == math.inf:
        pooled, is_free = m.max_pool(*window, ceil_mode=ceil_mode), np.array(False)
    else:
        pooled, is_free = _root_of_sums(m, m.windows(*window, ceil_mode=ceil_mode), norm_type)
    is_free = np.moveaxis(np.broadcast_to(is_free, pooled.shape), 1, data_format.index("C"))
    return m.unless(is_free, pooled.moveaxis(1, data_format.index("C")))


@formula
def fractional_max_pool(
    m: Toolbox,
    x: Tensor | Array,
    output_size: Sizes,
    kernel_size: Sizes | None,
    random_u: float | None,
    return_mask: bool,
) -> PartlyPromised:
    if return_mask:
        raise ValueError("the mask is known to the part 'mask'")
    return fractional_max_pool_with_mask(m, x, output_size, kernel_size, random_u, True)[0]


@formula
def fractional_max_pool_with_mask(
    m: Toolbox,
    x: Tensor | Array,
    output_size: Sizes,
    kernel_size: Sizes | None,
    random_u: float | None,
    return_mask: bool,
) -> tuple[PartlyPromised, PartlyPromised]:
    image = x.shape[2:]
    sizes = (for_each_axis(x, one) for one in (output_size, kernel_size or 0))
    found = [_fractional_edges(random_u, *one) for one in zip(image, *sizes, strict=True)]
    # A window in doubt is widened, so that no gradient that it might reach is judged.
    edges = [(starts - doubt, ends + doubt) for starts, ends, doubt in found]
    is_doubtful = sum(np.ix_(*(doubt for _, _, doubt in found))) > 0
    places, flat = _places(image, edges), m.tensor(x).reshape(*x.shape[:2], math.prod(image))
    windows = m.where(places >= 0, flat[:, :, places], -math.inf)
    mask, is_tied = place_of_largest(windows.rough, places)
    return m.unless(is_doubtful, windows.max(-1)), m.unless(is_doubtful | is_tied, m.tensor(mask))


def _root_of_sums(m: Toolbox, windows: Tensor, power: float) -> tuple[Tensor, Array]:
    """With the places where a power is no real number, or is one only by a convention."""
    total = (windows**power).sum(-1)
    is_zero = (windows.rough == 0).all(-1)
    if power == 1:
        return total, m.is_backward & (total.rough == 0)
    root = m.where(is_zero, 0, m.where(is_zero, 1, total) ** (1 / Fraction(power)))
    return root, (power % 2 != 0) & (windows < 0).any(-1) & ~(total > 0)


def _fractional_edges(
    u: float | None, length: int, count: int, size: int
) -> tuple[Array, Array, Array]:
    """Where each window starts and ends, and how far a right kernel's may be from that.

    Windows of size 0 are disjoint: each ends where the next one starts."""
    if not 1 <= count <= length - max(size - 1, 0):
        raise ValueError(f"{count} windows do not fit a length of {length}")
    if size and count == 1:  # there is no step between windows, and so no rule for its place
        return np.array([0]), np.array([size]), np.array([length - size])
    step = (length - size) / (count - bool(size))
    steps = np.arange(count + (not size))
    if step.is_integer():
        edges, doubt = steps * int(step), np.zeros(steps.size, int)
    elif u is None:
        edges, doubt = (steps * step).astype(int), np.ones(steps.size, int)
    else:
        whole = length // count
        u *= 1 if size else min((whole + 2) / step - 1, (length + 1 - whole) / step - (count - 1))
        marks = (steps + u) * step
        edges = marks.astype(int) - int(marks[0])
        is_close = np.abs(marks - marks.round()) <= _EDGE_ROUNDINGS * (marks + length * (not size))
        doubt = ((is_close | is_close[0]) & (steps > 0)).astype(int)
    if size:
        return edges, edges + size, doubt
    return edges[:-1], edges[1:], doubt[:-1] | doubt[1:]


def _places(image: Sequence[int], edges: Sequence[tuple[Array, Array]]) -> Array:
    """For each window, on one more axis, its elements' indices in the flat image; -1 for none."""
    rank = len(image)
    places: Any = 0
    is_inside: Any = True
    for axis, (length, (starts, ends)) in enumerate(zip(image, edges, strict=True)):
        taps = starts[:, None] + np.arange((ends - starts).max())
        others = tuple(at for at in range(2 * rank) if at % rank != axis)
        places = places * length + np.expand_dims(taps, others)
        fits = (taps >= 0) & (taps < np.minimum(ends, length)[:, None])
        is_inside = is_inside & np.expand_dims(fits, others)
    return np.where(is_inside, places, -1).reshape(*places.shape[:rank], -1)
