"""An array of numbers, each with the error that a right kernel may have made by this step."""

import functools
import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

from ...dtypes import Array
from .kernel import Kernel
from .masks import doubt_of, mask

Axes: TypeAlias = int | Sequence[int] | None
Pull: TypeAlias = Callable[["Tensor"], "Tensor"]
"""From the gradient by a result to that by one of its operands."""
Source: TypeAlias = tuple["Tensor", Pull]

# In roundings. A division may be a product with an approximate reciprocal.
_DIVISION, _POWER = 3, 4


class Tensor:
    """What an oracle of the accumulated contract gets for each floating-point argument."""

    __array_ufunc__ = None  # so that `array * tensor` comes here

    def __init__(
        self, kernel: Kernel, value: Any, error: Any = None, sources: Sequence[Source] = ()
    ) -> None:
        self.kernel, self.value = kernel, kernel.system.array(value)
        self.error: Array | None = None if error is None else np.asarray(error)
        """Absolute. None for an exact number."""
        self.sources = [source for source in sources if source[0].is_tracked]
        self.is_tracked: bool = bool(self.sources)
        """Whether it depends on an argument by which a gradient is wanted."""
        self.is_number = False
        """A Python number, which a kernel keeps in the accumulator's precision."""
        kernel.work += self.value.size

    def __array__(self, *_: Any, **__: Any) -> Array:
        raise TypeError("NumPy would lose the error of a tensor; use its methods, or those of m")

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.value.shape)

    @property
    def ndim(self) -> int:
        return self.value.ndim

    @property
    def size(self) -> int:
        return self.value.size

    @functools.cached_property
    def rough(self) -> Array:
        """As a plain array, for decisions such as `np.isnan(x.rough)`."""
        return np.asarray(self.value, self.kernel.rough_kind)

    @functools.cached_property
    def magnitude(self) -> Array:
        return np.asarray(np.abs(self.rough))

    def lift(self, other: Any) -> "Tensor":
        """A number or a plain array as a tensor of the same evaluation."""
        if isinstance(other, Tensor):
            return other
        if np.iscomplexobj(other):
            raise TypeError("array code is for real numbers, and this one is complex")
        is_rounded = isinstance(other, float) and float(np.float32(other)) != other
        error = abs(other) * self.kernel.u if is_rounded else None
        if (in_doubt := doubt_of(other)) is not None:
            error = np.broadcast_to(in_doubt, other.shape).astype(float)
        tensor = Tensor(self.kernel, other, error)
        tensor.is_number = np.ndim(other) == 0
        return tensor

    def constant(self) -> "Tensor":
        """For a shift that cancels whatever it is, such as softmax's: exact, with no derivative."""
        return Tensor(self.kernel, self.value)

    def computed(self) -> "Tensor":
        """For a constant that a right kernel may hold only to the accumulator's last bit."""
        return self.rounded(self.value, 2)

    def stored(self) -> "Tensor":
        """For a step that a right kernel may round to the operator's dtype, with its gradient."""
        return Tensor(self.kernel, self.value, self._error_if_stored(), [(self, Tensor.stored)])

    def commonly_stored(self) -> "Tensor":
        """For a step that kernels in wide use do round, though they need not."""
        return self if self.kernel.is_strict else self.stored()

    def joining(self, terms: int) -> "Tensor":
        """For an addend from which a right kernel may start a sum of so many terms."""
        growth = self.kernel.growth(terms, terms * self.kernel.looks_closely)
        error = plus(growth * self.magnitude, self.error)
        return Tensor(self.kernel, self.value, error, [(self, lambda g: g)])

    def saved(self, magnified: Any = 1) -> "Tensor":
        """As a backward pass reads it: all but arguments may have been kept in the dtype."""
        is_kept_whole = self.error is None or self.is_number
        error = self.error if is_kept_whole else self._error_if_stored(magnified)
        sources: list[Source] = [(self, lambda g: g)] * self.kernel.differentiates_twice
        return Tensor(self.kernel, self.value, error, sources)

    def _error_if_stored(self, magnified: Any = 1) -> Array:
        return plus(self.kernel.storing(self.magnitude * magnified), self.error)

    def rounded(self, value: Any, roundings: Any, *sources: Source) -> "Tensor":
        """The result of an operation on this tensor, so far with only its own error."""
        result = Tensor(self.kernel, value, None, sources)
        result.error = np.asarray(result.magnitude * (roundings * self.kernel.u))
        return result

    def worsened(self, *errors: Array | None) -> "Tensor":
        for error in errors:
            if error is not None:
                self.error += error
        return self

    def __add__(self, other: Any) -> "Tensor":
        other = self.lift(other)
        sources = (self, self.gathered), (other, other.gathered)
        return self.rounded(self.value + other.value, 1, *sources).worsened(self.error, other.error)

    def __sub__(self, other: Any) -> "Tensor":
        return self + -self.lift(other)

    def __mul__(self, other: Any) -> "Tensor":
        other = self.lift(other)
        product = self.rounded(
            self.value * other.value,
            1,
            (self, lambda g: self.gathered(g * other.saved())),
            (other, lambda g: other.gathered(g * self.saved())),
        )
        return product.worsened(
            None if other.error is None else self.magnitude * other.error,
            None if self.error is None else plus(other.magnitude, other.error) * self.error,
        )

    def __truediv__(self, other: Any) -> "Tensor":
        other = self.lift(other)
        least = other.magnitude
        share: Any = _DIVISION
        if other.error is not None:
            least = np.maximum(least - other.error, 0)
            share += other.error / least / self.kernel.u
        quotient: Tensor = self.rounded(
            self.value / other.value,
            share,
            (self, lambda g: self.gathered(g / other.saved())),
            (other, lambda g: -other.gathered(g * quotient.saved()) / other.saved()),
        )
        return quotient.worsened(None if self.error is None else self.error / least)

    def __pow__(self, exponent: float | Fraction) -> "Tensor":
        power = Fraction(exponent)
        if power in (1, 2):
            return self if power == 1 else self * self
        is_simple = power.denominator <= 2  # else it may go through exp and log
        logarithm = 0 if is_simple else finite_or_zero(np.log(self.magnitude) * float(power))
        result = self.rounded(
            self.kernel.system.power(self.value, power),
            _POWER + np.abs(logarithm),
            (self, lambda g: g * (self.saved() ** (power - 1) * float(power))),
        )
        if self.error is None:
            return result
        share = self.error / self.magnitude
        if 0 < power < 1 and (share > 1).any():
            self.kernel.note_root_of_zero()
        up, down = (
            np.abs(np.expm1(float(power) * np.log1p(s))) for s in (share, -share.clip(0, 1))
        )
        moved = result.magnitude * np.maximum(up, down)
        return result.worsened(np.where(self.magnitude > 0, moved, self.error ** float(power)))

    def __matmul__(self, other: Any) -> "Tensor":
        from .products import matrix_product

        return matrix_product(self, self.lift(other))

    def __neg__(self) -> "Tensor":
        return Tensor(self.kernel, -self.value, self.error, [(self, Tensor.__neg__)])

    def __abs__(self) -> "Tensor":
        def pull(g: Tensor) -> Tensor:
            at_the_kink = self.magnitude <= (0 if self.error is None else self.error)
            return (g * np.sign(self.rough)).worsened(2 * g.magnitude * at_the_kink)

        value = np.where(np.signbit(self.rough), -self.value, self.value)
        return Tensor(self.kernel, value, self.error, [(self, pull)])

    __radd__, __rmul__ = __add__, __mul__

    def __rsub__(self, other: Any) -> "Tensor":
        return self.lift(other) - self

    def __rtruediv__(self, other: Any) -> "Tensor":
        return self.lift(other) / self

    def __rmatmul__(self, other: Any) -> "Tensor":
        return self.lift(other) @ self

    def _compared(self, compare: Callable[[Array, Array], Any], other: Any) -> Array:
        other = self.lift(other)
        errors = [one.error for one in (self, other) if one.error is not None]
        in_doubt = np.abs(self.rough - other.rough) < sum(errors) if errors else None
        return mask(compare(self.rough, other.rough), in_doubt)

    __eq__ = functools.partialmethod(_compared, operator.eq)
    __ne__ = functools.partialmethod(_compared, operator.ne)
    __lt__ = functools.partialmethod(_compared, operator.lt)
    __gt__ = functools.partialmethod(_compared, operator.gt)
    __le__ = functools.partialmethod(_compared, operator.le)
    __ge__ = functools.partialmethod(_compared, operator.ge)

    def moved(self, move: Callable[[Array], Any], pull: Pull) -> "Tensor":
        """The same numbers in other places."""
        error = None if self.error is None else move(np.broadcast_to(self.error, self.shape))
        return Tensor(self.kernel, move(self.value), error, [(self, pull)])

    def reshape(self, *shape: Any) -> "Tensor":
        return self.moved(lambda array: array.reshape(*shape), lambda g: g.reshape(self.shape))

    def transpose(self, *order: int) -> "Tensor":
        back = np.argsort([axis % self.ndim for axis in order]).tolist()
        return self.moved(lambda array: array.transpose(order), lambda g: g.transpose(*back))

    def moveaxis(self, source: Any, destination: Any) -> "Tensor":
        return self.moved(
            lambda array: np.moveaxis(array, source, destination),
            lambda g: g.moveaxis(destination, source),
        )

    @property
    def mT(self) -> "Tensor":
        return self.moveaxis(-1, -2)

    def broadcast_to(self, shape: Sequence[int]) -> "Tensor":
        return self.moved(lambda array: np.broadcast_to(array, shape), self.gathered)

    def __getitem__(self, index: Any) -> "Tensor":
        return self.moved(lambda array: array[index], lambda g: g.scattered(self.shape, index))

    def scattered(self, shape: Sequence[int], index: Any) -> "Tensor":
        """Zeros of that shape, with this tensor added at the index."""
        items = index if isinstance(index, tuple) else (index,)
        may_repeat = any(isinstance(item, np.ndarray | list) for item in items)

        def scatter(array: Any, convert: Callable[[Array], Array] = np.asarray) -> Array:
            whole = convert(np.zeros(shape))
            if may_repeat:
                np.add.at(whole, index, array)
            else:
                whole[index] = array if np.ndim(array) else array[()]
            return whole

        error = None if self.error is None else scatter(self.error)
        if may_repeat and (counts := scatter(1)).max(initial=0) > 1:
            error = plus(self.kernel.growth(counts, counts) * scatter(self.magnitude), error)
        value = scatter(self.value, self.kernel.system.array)
        return Tensor(self.kernel, value, error, [(self, lambda g: g[index])])

    def gathered(self, gradient: "Tensor", terms_in_each: int = 1) -> "Tensor":
        """A gradient, summed along the axes over which this tensor was broadcast."""
        if gradient.shape == self.shape:
            return gradient
        padded = (1,) * (gradient.ndim - self.ndim) + self.shape
        axes = [axis for axis, length in enumerate(padded) if length != gradient.shape[axis]]
        summed = gradient.summed(tuple(axes), terms_in_each) if axes else gradient
        return summed.reshape(self.shape)

    def axes(self, axis: Axes) -> tuple[int, ...]:
        """As a reduction means them: all for None, and none for the axis 0 or -1 of a number."""
        if axis is None or (not self.ndim and axis in (0, -1)):
            return tuple(range(self.ndim))
        return np.lib.array_utils.normalize_axis_tuple(axis, self.ndim)

    def count(self, axis: Axes) -> int:
        """How many elements a reduction takes for each result."""
        return math.prod(self.shape[at] for at in self.axes(axis))

    def summed(self, axes: tuple[int, ...], terms_in_each: int = 1) -> "Tensor":
        kernel = self.kernel
        leaning = kernel.leaning(self.rough, axes)
        growth = kernel.growth(self.count(axes) * terms_in_each, leaning)
        error = growth * self.magnitude.sum(axes, keepdims=True)
        if self.error is not None:
            error += np.broadcast_to(self.error, self.shape).sum(axes, keepdims=True)
        value = self.value.sum(axes, keepdims=True)
        return Tensor(kernel, value, error, [(self, lambda g: g.broadcast_to(self.shape))])

    def sum(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        return self._reduced(self.summed(self.axes(axis)), axis, keepdims)

    def mean(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        return self.sum(axis, keepdims) / self.count(axis)

    def max(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        from .lines import largest

        return self._by_lines(largest, axis, keepdims)

    def prod(self, axis: Axes = None, keepdims: bool = False) -> "Tensor":
        from .lines import product

        return self._by_lines(product, axis, keepdims)

    def cumsum(self, axis: int = -1) -> "Tensor":
        from .lines import running_sum

        return running_sum(self.moveaxis(axis, -1)).moveaxis(-1, axis)

    def _by_lines(self, reduce: Pull, axis: Axes, keepdims: bool) -> "Tensor":
        axes = tuple(sorted(self.axes(axis)))
        moved = self.moveaxis(axes, range(-len(axes), 0))
        lines = moved.reshape((*moved.shape[: self.ndim - len(axes)], self.count(axes)))
        kept = [1 if at in axes else length for at, length in enumerate(self.shape)]
        return self._reduced(reduce(lines).reshape(kept), axis, keepdims)

    def _reduced(self, kept: "Tensor", axis: Axes, keepdims: bool) -> "Tensor":
        axes = self.axes(axis)
        shape = [length for at, length in enumerate(self.shape) if at not in axes]
        return kept if keepdims else kept.reshape(shape)


def plus(array: Array, error: Array | None) -> Array:
    return array if error is None else np.asarray(array + error)


def finite_or_zero(array: Any) -> Array:
    return np.where(np.isfinite(array), array, 0)
