"""The nodes that a formula works with. docs/oracles.md lists their methods."""

import functools
import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np

from ...dtypes import Array
from .complex_tensor import ComplexTensor, is_complex
from .graph import Node, Primitive
from .masks import doubt_of, mask
from .primitives import arithmetic, lines, marks, moves
from .primitives.products import MATRIX_PRODUCT

Axes: TypeAlias = int | Sequence[int] | None
Method = TypeVar("Method", bound=Callable[..., Any])


def _binary(method: Method) -> Method:
    """Lifts the other operand. With a complex one, the result is complex."""

    @functools.wraps(method)
    def lifting(self: "Tensor", other: Any) -> Any:
        if not isinstance(other, Tensor) and is_complex(other):
            return getattr(ComplexTensor.of(self, self), method.__name__)(other)
        return method(self, self.lift(other))

    return cast(Method, lifting)


class Tensor(Node):
    """What array code gets for each real floating-point argument."""

    __array_ufunc__ = None  # so that `array * tensor` comes here

    def __array__(self, *_: Any, **__: Any) -> Array:
        raise TypeError("NumPy would lose the error of a tensor; use its methods, or those of m")

    @property
    def ndim(self) -> int:
        return self.value.ndim

    @property
    def size(self) -> int:
        return self.value.size

    @property
    def real(self) -> "Tensor":
        return self

    @property
    def imag(self) -> "Tensor":
        return self.lift(np.zeros(self.shape))

    def conj(self) -> "Tensor":
        return self

    def lift(self, other: Any) -> "Tensor":
        """A real number or a plain array as a tensor of the same graph."""
        if isinstance(other, Tensor):
            return other
        if is_complex(other):
            raise TypeError("this step takes real numbers only, and has been given a complex one")
        is_rounded = isinstance(other, float) and float(np.float32(other)) != other
        error = abs(other) * self.model.u if is_rounded else None
        if (in_doubt := doubt_of(other)) is not None:
            error = np.broadcast_to(in_doubt, other.shape).astype(float)
        tensor = Tensor(self.graph, other, error)
        tensor.is_number = np.ndim(other) == 0
        return tensor

    # What else a right kernel may do.

    def constant(self) -> "Tensor":
        """For a shift that cancels whatever it is, such as softmax's: exact, with no derivative."""
        return Tensor(self.graph, self.value)

    def computed(self) -> "Tensor":
        """For a constant that a right kernel may hold only to the accumulator's last bit."""
        return Tensor(self.graph, self.value, self.magnitude * (2 * self.model.u))

    def stored(self) -> "Tensor":
        """For a step that a right kernel may round to the operator's dtype, with its gradient."""
        return marks.STORE(self, dtype=self.model.format.name)

    def commonly_stored(self) -> "Tensor":
        """For a step that kernels in wide use do round, though they need not."""
        return self if self.graph.is_strict else self.stored()

    def joining(self, terms: int) -> "Tensor":
        """For an addend from which a right kernel may start a sum of so many terms."""
        share = self.model.of_sum(terms, terms * self.model.looks_closely)
        return self.give_or_take(share * self.magnitude)

    def give_or_take(self, error: Any) -> "Tensor":
        """For a step that a right kernel may change by so much."""
        return marks.WIDEN(self, by=error)

    def saved(self, magnified: Any = 1) -> "Tensor":
        """As a backward pass reads it: all but arguments may have been kept in the dtype."""
        return marks.SAVE(self, magnified=magnified)

    def with_gradient(self, change: Callable[["Tensor"], "Tensor"]) -> "Tensor":
        """For an operator that promises another than the true one. A NaN leaves it open."""
        return marks.CHANGE_GRADIENT(self, change=change)

    def with_kinks(self, places: Array) -> "Tensor":
        """For elements at which frameworks take different slopes: any will do."""
        return self.with_gradient(lambda g: g + np.where(places, math.nan, 0))

    # Arithmetic.

    @_binary
    def __add__(self, other: Any) -> "Tensor":
        return arithmetic.ADD(self, other)

    @_binary
    def __sub__(self, other: Any) -> "Tensor":
        return arithmetic.ADD(self, -self.lift(other))

    @_binary
    def __mul__(self, other: Any) -> "Tensor":
        return arithmetic.MULTIPLY(self, other)

    @_binary
    def __truediv__(self, other: Any) -> "Tensor":
        return arithmetic.DIVIDE(self, other)

    @_binary
    def __matmul__(self, other: Any) -> "Tensor":
        """As `np.matmul`: a vector is a row on the left and a column on the right."""
        if not (self.ndim and (right := self.lift(other)).ndim):
            raise ValueError("a matrix product needs at least one axis on each side")
        if right.ndim == 1:
            return (self @ right[:, None])[..., 0]
        return (self[None] @ right)[..., 0, :] if self.ndim == 1 else MATRIX_PRODUCT(self, right)

    @_binary
    def __rsub__(self, other: Any) -> "Tensor":
        return self.lift(other) - self

    @_binary
    def __rtruediv__(self, other: Any) -> "Tensor":
        return self.lift(other) / self

    @_binary
    def __rmatmul__(self, other: Any) -> "Tensor":
        return self.lift(other) @ self

    __radd__, __rmul__ = __add__, __mul__

    def __pow__(self, exponent: float | Fraction) -> "Tensor":
        if (power := Fraction(exponent)) in (1, 2):
            return self if power == 1 else self * self
        return arithmetic.POWER(self, exponent=power)

    def __neg__(self) -> "Tensor":
        return arithmetic.NEGATE(self)

    def __abs__(self) -> "Tensor":
        return arithmetic.ABS(self)

    def _compared(self, compare: Callable[[Array, Array], Any], other: Any) -> Array:
        other = self.lift(other)
        errors = [one.error for one in (self, other) if one.error is not None]
        gap = np.abs(self.rough - other.rough) if errors else None
        in_doubt = None if gap is None else self.graph.doubting(np.asarray(gap < sum(errors)))
        return mask(compare(self.rough, other.rough), in_doubt)

    __eq__ = functools.partialmethod(_compared, operator.eq)
    __ne__ = functools.partialmethod(_compared, operator.ne)
    __lt__ = functools.partialmethod(_compared, operator.lt)
    __gt__ = functools.partialmethod(_compared, operator.gt)
    __le__ = functools.partialmethod(_compared, operator.le)
    __ge__ = functools.partialmethod(_compared, operator.ge)

    # Moves.

    def reshape(self, *shape: Any) -> "Tensor":
        return moves.RESHAPE(self, shape=shape)

    def transpose(self, *order: int) -> "Tensor":
        return self.moveaxis(order, range(self.ndim))

    def moveaxis(self, source: Any, destination: Any) -> "Tensor":
        return moves.MOVE_AXES(self, source=source, destination=destination)

    @property
    def mT(self) -> "Tensor":
        return self.moveaxis(-1, -2)

    def broadcast_to(self, shape: Sequence[int]) -> "Tensor":
        return moves.BROADCAST(self, shape=shape)

    def __getitem__(self, index: Any) -> "Tensor":
        return moves.GATHER(self, index=index)

    def scattered(self, shape: Sequence[int], index: Any) -> "Tensor":
        """Zeros of that shape, with this tensor added at the index."""
        return moves.SCATTER(self, shape=shape, index=index)

    # Reductions.

    def axes(self, axis: Axes) -> tuple[int, ...]:
        """As a reduction means them: all for None, and none for the axis 0 or -1 of a number."""
        if axis is None or (not self.ndim and axis in (0, -1)):
            return tuple(range(self.ndim))
        return np.lib.array_utils.normalize_axis_tuple(axis, self.ndim)

    def count(self, axis: Axes) -> int:
        """How many elements a reduction takes for each result."""
        return math.prod(self.shape[at] for at in self.axes(axis))

    def gathered(self, gradient: "Tensor", terms_in_each: int = 1) -> "Tensor":
        """A gradient, summed along the axes over which this tensor was broadcast."""
        if gradient.shape == self.shape:
            return gradient
        padded = (1,) * (gradient.ndim - self.ndim) + self.shape
        if axes := tuple(at for at, length in enumerate(padded) if length != gradient.shape[at]):
            gradient = lines.SUM(gradient, axes=axes, terms_in_each=terms_in_each)
        return gradient.reshape(self.shape)

    def sum(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        return self._reduced(lines.SUM(self, axes=self.axes(axis), terms_in_each=1), axis, keepdims)

    def mean(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        return self.sum(axis, keepdims) / self.count(axis)

    def max(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        return self._by_lines(lines.LARGEST, axis, keepdims)

    def min(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        return -(-self).max(axis, keepdims)

    def prod(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        is_by_halves = self.graph.differentiates_twice and self.count(axis)
        return self._by_lines(_product_by_halves if is_by_halves else lines.PRODUCT, axis, keepdims)

    def cumsum(self, axis: int = -1) -> "Tensor":
        return lines.RUNNING_SUM(self.moveaxis(axis, -1)).moveaxis(-1, axis)

    def _by_lines(
        self, reduce: Primitive | Callable[["Tensor"], "Tensor"], axis: Axes, keepdims: bool
    ) -> "Tensor":
        axes = tuple(sorted(self.axes(axis)))
        moved = self.moveaxis(axes, range(-len(axes), 0))
        flat = moved.reshape((*moved.shape[: self.ndim - len(axes)], self.count(axes)))
        kept = [1 if at in axes else length for at, length in enumerate(self.shape)]
        return self._reduced(reduce(flat).reshape(kept), axis, keepdims)

    def _reduced(self, kept: "Tensor", axis: Axes, keepdims: bool) -> "Tensor":
        axes = self.axes(axis)
        shape = [length for at, length in enumerate(self.shape) if at not in axes]
        return kept if keepdims else kept.reshape(shape)


def _product_by_halves(factors: Tensor) -> Tensor:
    while (length := factors.shape[-1]) > 1:
        ones = factors.lift(np.ones((*factors.shape[:-1], length % 2)))
        even = moves.CONCATENATE(factors, ones, axis=-1)
        factors = even[..., ::2] * even[..., 1::2]
    return factors
