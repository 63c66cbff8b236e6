"""What array code is given as `m`. docs/oracles.md describes it."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeVar, cast

import numpy as np

from ... import dtypes
from ...dtypes import Array
from . import choices, images, joins, short_sums
from .complex_tensor import ComplexTensor, is_complex
from .graph import Graph, Primitive
from .primitives import fourier, functions, lines, marks
from .tensor import Tensor

Function = TypeVar("Function", bound=Callable[..., Any])


def formula(function: Function) -> Function:
    """Marks an oracle of ours as array code, for a spec that holds it to another contract."""
    vars(function)["is_formula"] = True
    return function


@dataclass(frozen=True)
class PartlyPromised:
    tensor: Tensor
    is_free: Array
    """Where any answer will do."""
    whole: Array | None = None
    """The result, if it is of integers, which may have more digits than a tensor holds."""


def _of_reals(primitive: Primitive) -> Callable[["Toolbox", Any], Tensor]:
    return lambda m, x: primitive(m.real_tensor(x))


class Toolbox:
    def __init__(self, graph: Graph, dtype: str, is_backward: bool) -> None:
        self._graph, self.dtype, self.is_backward = graph, dtype, is_backward
        self._zero = Tensor(graph, 0)
        self.real_tensor = self._zero.lift

    def tensor(self, value: Any) -> Tensor:
        """A number or a plain array as a tensor. A complex one has the same methods."""
        if is_complex(value):
            return cast(Tensor, ComplexTensor.of(value, self._zero))
        return self.real_tensor(value)

    expm1, log1p = _of_reals(functions.EXPM1), _of_reals(functions.LOG1P)
    sigmoid, tanh = _of_reals(functions.SIGMOID), _of_reals(functions.TANH)
    erf, erfc = _of_reals(functions.ERF), _of_reals(functions.ERFC)
    sin, cos, atan = _of_reals(functions.SIN), _of_reals(functions.COS), _of_reals(functions.ATAN)
    round, trunc = _of_reals(functions.ROUND), _of_reals(functions.TRUNC)
    floor, ceil = _of_reals(functions.FLOOR), _of_reals(functions.CEIL)

    windows, conv = staticmethod(images.windows), staticmethod(images.conv)
    max_pool, avg_pool = staticmethod(images.max_pool), staticmethod(images.avg_pool)
    conv_transpose = staticmethod(images.conv_transpose)
    float8_matmul = staticmethod(short_sums.float8_matmul)

    def exp(self, x: Any) -> Tensor:
        x = self.tensor(x)
        return cast(Tensor, x.exp() if is_complex(x) else functions.EXP(x))

    def log(self, x: Any) -> Tensor:
        x = self.tensor(x)
        return cast(Tensor, x.log() if is_complex(x) else functions.LOG(x))

    def sqrt(self, x: Any) -> Tensor:
        return self.tensor(x) ** 0.5

    def rsqrt(self, x: Any) -> Tensor:
        return 1 / self.sqrt(x)

    def complex(self, real: Any, imag: Any) -> ComplexTensor:
        return ComplexTensor(self.real_tensor(real), self.real_tensor(imag))

    def angle(self, x: Any) -> Tensor:
        return ComplexTensor.of(x, self._zero).angle()

    def maximum(self, one: Any, other: Any) -> Tensor:
        """NaN if either is."""
        sides = [self.real_tensor(one), self.real_tensor(other)]
        shape = np.broadcast_shapes(*(side.shape for side in sides))
        return self.stack([side.broadcast_to(shape) for side in sides]).max(0)

    def minimum(self, one: Any, other: Any) -> Tensor:
        return -self.maximum(-self.real_tensor(one), -self.real_tensor(other))

    def logcumsumexp(self, x: Tensor, axis: int = -1) -> Tensor:
        if self._graph.differentiates_twice:  # for ordinary input, which such derivatives get
            top = x.max(axis, keepdims=True).constant()
            return top + self.log(self.exp(x - top).cumsum(axis))
        return lines.RUNNING_LOG_SUM(x.moveaxis(axis, -1)).moveaxis(-1, axis)

    def where(self, condition: Any, one: Any, other: Any) -> Tensor:
        return joins.where(condition, self.tensor(one), self.tensor(other))

    def stack(self, tensors: Sequence[Any], axis: int = 0) -> Tensor:
        return joins.stack([self.tensor(one) for one in tensors], axis)

    def concatenate(self, tensors: Sequence[Any], axis: int = 0) -> Tensor:
        return joins.concatenate([self.tensor(one) for one in tensors], axis)

    def pad(self, x: Tensor, widths: Sequence[tuple[int, int]], value: float = 0) -> Tensor:
        return joins.pad(x, widths, value)

    def gather(self, x: Any, indices: Array, axis: int = -1) -> Tensor:
        """As `np.take_along_axis`."""
        index = list(np.indices((x := self.tensor(x)).shape, sparse=True))
        index[axis] = indices
        return self.tensor(x[tuple(index)])

    def moved(self, move: Callable[..., Any], *tensors: Any, fill: Any = 0) -> Any:
        """What a NumPy function that only moves elements makes of these. It is run on their
        numbers, so whatever it leaves 0 becomes `fill`. Integers stay a plain array."""
        ends = np.cumsum([1, *(one.size for one in tensors)])
        numbers = (
            np.arange(*at).reshape(one.shape)
            for at, one in zip(pairwise(ends), tensors, strict=True)
        )
        places, lines = np.asarray(move(*numbers)), [one.reshape(-1) for one in tensors]
        if all(isinstance(one, np.ndarray) for one in tensors):
            return np.concatenate([np.array([fill]).astype(lines[0].dtype), *lines])[places, ...]
        return self.concatenate([self.cast(np.array([fill]), self.dtype), *lines])[places]

    def fft(self, x: Any, axis: int = -1, sign: int = -1) -> Tensor:
        """The sums of x[j] exp(sign 2 pi i j k / n), unscaled."""
        lines = self.tensor(x).moveaxis(axis, -1)
        parts = fourier.FOURIER(self.stack([lines.real, lines.imag]), sign=sign)
        return cast(Tensor, self.complex(parts[0], parts[1]).moveaxis(-1, axis))

    def cast(self, x: Any, dtype: str | None) -> Tensor:
        """An exact number is rounded. One that has been computed may be, or may be kept wider."""
        if dtype is None:
            return self.tensor(x)
        target = dtypes.FORMATS[dtypes.canonical(dtype)]
        if target.kind == "bool":
            return self.tensor(self.tensor(x) != 0)
        if target.kind == "integer":
            return self.trunc(x)
        x = self.tensor(x) if target.kind == "complex" else self.tensor(x).real
        return joins.by_parts(functools.partial(_rounded_to, target.parts), x)

    def top_k(
        self, scores: Any, k: int, *, output: str, ordered: bool = True, axis: int = -1
    ) -> Array:
        """The indices of the k largest of each line: those of that output, if they are right."""
        return choices.top_k(self.real_tensor(scores), k, output, ordered=ordered, axis=axis)

    def given(self, output: str, usual: Array, is_right: Callable[[Array], Any]) -> Array:
        """What the implementation gave for that output where it is right, and elsewhere `usual`."""
        return choices.given_if_right(self._graph, output, np.asarray(usual), is_right)

    def unless(self, is_free: Any, result: Tensor) -> PartlyPromised:
        """Anything will do in these places of the result, and for gradients that they reach."""
        return PartlyPromised(result, np.broadcast_to(is_free, result.shape))


def _rounded_to(dtype: str, x: Tensor) -> Tensor:
    return (marks.ROUND_EXACTLY if x.error is None else marks.STORE)(x, dtype=dtype)
