"""What the formula of an operator is told about its step in a trace."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..oracle.core import choices
from ..oracle.core.graph import error_of
from ..oracle.core.masks import mask
from ..oracle.core.primitives.marks import STORE, STORE_EXACT
from ..oracle.core.tensor import Tensor
from ..oracle.core.toolbox import Toolbox

IN_DOUBT = 0.5
"""Whole numbers and truth values are tensors too. With such an error, a kernel may have others."""
_GIVEN = "@picks"


@dataclass
class Picks:
    indices: Array | None = None
    in_doubt: Array | None = None
    """By line: whether other indices would be right too."""


@dataclass
class Step:
    m: Toolbox
    dtype: str
    """Of its result, or else of its floating-point arguments."""
    is_used: list[bool]
    """For each of its results."""
    _picks: Picks
    output: str | None = None
    """The output of the reference that its indices become."""
    has_rounded: bool = False
    takes_float8: bool = False
    """Whether the reference does, so that a kernel may multiply its inputs as they are."""

    def number(self, value: Any) -> Tensor:
        """A Python number may be rounded to the tensors' dtype first, and a 0-d tensor too."""
        tensor = self.m.tensor(value)
        if tensor.ndim or self.dtype not in dtypes.NARROW_FLOATS:
            return tensor
        is_exact = not isinstance(value, Tensor) or value.error is None
        self.has_rounded |= bool(dtypes.cast(tensor.rough, self.dtype) != tensor.rough)
        rounded = (STORE_EXACT if is_exact else STORE)(tensor, dtype=self.dtype)
        rounded.is_number = tensor.is_number
        return rounded

    def stored(self, x: Tensor) -> Tensor:
        """For a value within the step that torch, at least on a CPU, keeps in the step's dtype."""
        return STORE(x, dtype=self.dtype) if self.dtype in dtypes.NARROW_FLOATS else x

    def factor(self, x: Tensor) -> Tensor:
        """Tensor cores take half types, even where the reference multiplies in float32."""
        is_wider = self.m.dtype in dtypes.NARROW_FLOATS and self.dtype not in dtypes.NARROW_FLOATS
        return x.commonly_stored() if is_wider and x.error is not None else x

    def condition(self, x: Tensor) -> Array:
        return mask(x.rough != 0, None if x.error is None else error_of(x) >= IN_DOUBT)

    def reaches(self, x: Tensor, bound: Tensor) -> Array:
        """x > bound, for a function that bends there: at the bend either slope is right."""
        is_near = np.abs(x.rough - bound.rough) <= error_of(x) + error_of(bound)
        is_near = x.graph.doubting(np.asarray(is_near & self.m.is_backward))
        return mask(x.rough > bound.rough, is_near)

    def indices(self, x: Tensor) -> Array:
        return x.rough.astype(np.int64)

    def unless_in_doubt(self, result: Tensor, *indices: Tensor, along: int | None = None) -> Tensor:
        """Nothing is known of what was moved by an index in doubt: of its line, or of the whole."""
        for one in indices:
            if (in_doubt := one.graph.doubting(error_of(one) >= IN_DOUBT)).any():
                is_of_lines = (
                    along is not None
                    and np.delete(one.shape, along).tolist()
                    == np.delete(result.shape, along).tolist()
                )
                lines = in_doubt.any(along, keepdims=True) if is_of_lines else True
                result = result.give_or_take(
                    np.broadcast_to(np.where(lines, np.inf, 0), result.shape)
                )
                result = result.with_gradient(lambda g: g * np.nan)
        return result

    def largest(
        self, x: Tensor, k: int, axis: int, *, ordered: bool = True
    ) -> tuple[Tensor, Tensor]:
        """The k largest of each line and their indices: the kernel's, if it shows right ones."""
        scores, picks = x.moveaxis(axis, -1), self._picks
        if picks.indices is None or picks.in_doubt is None:
            picks.indices, picks.in_doubt = self._picked(scores, k, axis, ordered)
        x.graph.asks_for_outputs |= self.output is not None
        in_doubt = x.graph.doubting(picks.in_doubt)
        if in_doubt.any():
            scores = scores.with_gradient(lambda g: g * np.where(in_doubt, np.nan, 1))
        values = self.m.gather(scores, picks.indices)
        if scores.error is not None:  # another may stand in for each, as far as their errors reach
            rivals = np.fmax.reduce(error_of(scores), -1, keepdims=True)
            values = values.give_or_take(np.broadcast_to(in_doubt * rivals, values.shape))
        indices = Tensor(x.graph, picks.indices, np.broadcast_to(in_doubt * 1.0, values.shape))
        return values.moveaxis(-1, axis), indices.moveaxis(-1, axis)

    def _picked(self, scores: Tensor, k: int, axis: int, ordered: bool) -> tuple[Array, Array]:
        graph, lines = scores.graph, scores.shape[:-1]
        given = graph.given.get(str(self.output))
        if given is not None and given.size == np.prod(lines) * k:
            shape = np.insert(lines, axis % scores.ndim, k).astype(int)
            graph.given = {**graph.given, _GIVEN: np.moveaxis(given.reshape(shape), axis, -1)}
            return choices.top_k(scores, k, _GIVEN, ordered=ordered), np.zeros((*lines, 1), bool)
        ranked = np.argsort(-scores.rough, -1, kind="stable")[..., : k + 1]
        values, errors = (
            np.take_along_axis(a, ranked, -1) for a in (scores.rough, error_of(scores))
        )
        gaps = values[..., :-1] - values[..., 1:]
        return ranked[..., :k], ~(gaps > errors[..., :-1] + errors[..., 1:]).all(-1, keepdims=True)
