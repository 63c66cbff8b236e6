"""Windows that slide over the last axes, of any number. Convolutions and pools are made of them."""

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ....dtypes import Array
from ..graph import Node, Primitive, each, error_of, plus
from .moves import moving


class Slide(NamedTuple):
    """Along one axis."""

    size: int
    stride: int
    dilation: int

    @property
    def span(self) -> int:
        return self.dilation * (self.size - 1) + 1

    def taps(self, length: int) -> list[slice]:
        """For each place in the window, the elements that it passes over."""
        if (starts := length - self.span + 1) < 1:
            raise ValueError("the window is larger than the padded image")
        offsets = range(0, self.span, self.dilation)
        return [slice(offset, offset + starts, self.stride) for offset in offsets]


def _taps(shape: Sequence[int], slides: Sequence[Slide]) -> list[tuple[Any, ...]]:
    by_axis = map(Slide.taps, slides, shape[-len(slides) :])
    return [(..., *tap) for tap in itertools.product(*by_axis)]


def _unfold(array: Array, slides: Sequence[Slide]) -> Array:
    return np.stack([array[tap] for tap in _taps(array.shape, slides)], -1)


def _fold(windows: Array, whole: Array, slides: Sequence[Slide]) -> Array:
    for place, tap in enumerate(_taps(whole.shape, slides)):
        whole[tap] += windows[..., place]
    return whole


def _error_of_folding(out: Node, x: Node, *, shape: Sequence[int], slides: Sequence[Slide]) -> Any:
    def folded(windows: Any, shape: Sequence[int] = shape) -> Array:
        return _fold(windows, np.zeros(shape, x.graph.rough_kind), slides)

    error = None if x.error is None else folded(error_of(x))
    counts = folded(np.ones(x.shape[-1:]), shape[-len(slides) :])
    if counts.max(initial=0) <= 1:
        return error
    return plus(x.model.of_sum(counts, counts) * folded(x.magnitude), error)


UNFOLD: Primitive = moving(_unfold, lambda g, out, x, slides: FOLD(g, shape=x.shape, slides=slides))
"""For each place of the window, what it holds, on one more axis."""
FOLD: Primitive = Primitive(
    lambda x, shape, slides: _fold(x.value, x.graph.system.array(np.zeros(shape)), slides),
    _error_of_folding,
    each(lambda g, out, x, shape, slides: UNFOLD(g, slides=slides)),
)
"""Adds such windows back, each in its place."""
