"""Complex numbers in a formula, as pairs of real tensors. Errors and derivatives then follow from
the real primitives, and the gradient of a loss L comes out as dL/dx + i dL/dy."""

import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from ...dtypes import Array
from .graph import error_of, finite_or_zero
from .primitives.functions import ATAN, COS, EXP, LOG, SIN
from .primitives.moves import SELECT

if TYPE_CHECKING:
    from .tensor import Tensor

_PART_BY_PART = (
    "reshape", "transpose", "moveaxis", "broadcast_to", "scattered", "sum", "mean", "cumsum",
    "constant", "computed", "stored", "commonly_stored", "joining", "give_or_take",
)  # fmt: skip


def is_complex(value: Any) -> bool:
    return isinstance(value, ComplexTensor | complex | np.complexfloating) or (
        isinstance(value, np.ndarray | list) and np.iscomplexobj(value)
    )


class ComplexTensor:
    """What array code gets for each complex argument."""

    __array_ufunc__ = None  # so that `array * tensor` comes here

    def __init__(self, real: "Tensor", imag: "Tensor") -> None:
        shape = np.broadcast_shapes(real.shape, imag.shape)
        self.real, self.imag = (
            part if part.shape == shape else part.broadcast_to(shape) for part in (real, imag)
        )

    @classmethod
    def of(cls, value: Any, beside: "Tensor") -> "ComplexTensor":
        """Any number, array or tensor, in the graph of `beside`."""
        value = np.asarray(value) if isinstance(value, list) else value
        return cls(beside.lift(value.real), beside.lift(value.imag))

    def __getattr__(self, name: str) -> Any:
        if name in ("shape", "ndim", "size", "count", "axes"):
            return getattr(self.real, name)
        if name in _PART_BY_PART:
            return lambda *args, **options: self._map(operator.methodcaller(name, *args, **options))
        raise AttributeError(f"a complex tensor has no '{name}'")

    def __array__(self, *_: Any, **__: Any) -> Array:
        return self.real.__array__()

    def _map(self, change: Callable[["Tensor"], "Tensor"]) -> "ComplexTensor":
        return ComplexTensor(change(self.real), change(self.imag))

    def _lift(self, other: Any) -> "ComplexTensor":
        return ComplexTensor.of(other, self.real)

    @property
    def rough(self) -> Array:
        return np.stack([self.real.rough, self.imag.rough], -1).astype(float).view(complex)[..., 0]

    @property
    def mT(self) -> "ComplexTensor":
        return self._map(lambda part: part.mT)

    def __getitem__(self, index: Any) -> "ComplexTensor":
        return self._map(lambda part: part[index])

    def conj(self) -> "ComplexTensor":
        return ComplexTensor(self.real, -self.imag)

    def __neg__(self) -> "ComplexTensor":
        return self._map(operator.neg)

    def __add__(self, other: Any) -> "ComplexTensor":
        other = self._lift(other)
        return ComplexTensor(self.real + other.real, self.imag + other.imag)

    def __sub__(self, other: Any) -> "ComplexTensor":
        other = self._lift(other)
        return ComplexTensor(self.real - other.real, self.imag - other.imag)

    def __rsub__(self, other: Any) -> "ComplexTensor":
        return self._lift(other) - self

    def _times(self, other: Any, times: Callable[[Any, Any], Any]) -> "ComplexTensor":
        if not is_complex(other):
            return self._map(lambda part: times(part, other))
        other = self._lift(other)
        return ComplexTensor(
            times(self.real, other.real) - times(self.imag, other.imag),
            times(self.real, other.imag) + times(self.imag, other.real),
        )

    def __mul__(self, other: Any) -> "ComplexTensor":
        return self._times(other, operator.mul)

    __radd__, __rmul__ = __add__, __mul__

    def __matmul__(self, other: Any) -> "ComplexTensor":
        return self._times(other, operator.matmul)

    def __rmatmul__(self, other: Any) -> "ComplexTensor":
        return self._lift(other) @ self

    def __truediv__(self, other: Any) -> "ComplexTensor":
        if not is_complex(other):
            return self._map(lambda part: part / other)
        divisor = self._lift(other)
        is_infinite = np.isinf(divisor.rough)
        divisor, scale = divisor._map(lambda part: _where(is_infinite, 1, part))._scaled()
        quotient = self * divisor.conj() / divisor._square_length() / scale
        return quotient._map(lambda part: _where(is_infinite, part * 0, part))._as_a_whole()

    def __rtruediv__(self, other: Any) -> "ComplexTensor":
        return self._lift(other) / self

    def __pow__(self, exponent: float) -> "ComplexTensor":
        if exponent == 2:
            return self * self
        return _polar(abs(self) ** exponent, self.angle() * float(exponent))

    def __abs__(self) -> "Tensor":
        scaled, scale = self._scaled()
        return _where(np.isinf(self.rough), math.inf, scaled._square_length() ** 0.5 * scale)

    def __eq__(self, other: Any) -> Any:
        other = self._lift(other)
        return (self.real == other.real) & (self.imag == other.imag)

    def __ne__(self, other: Any) -> Any:
        return ~(self == other)

    def angle(self) -> "Tensor":
        """Within its error of the negative axis, either end of the range is right."""
        x, y = self.real, self.imag
        is_steep, is_zero = y.magnitude > x.magnitude, self.rough == 0
        slope = ATAN(_where(is_steep, -x, y) / _where(is_steep, y, _where(is_zero, 1, x)))
        is_below = (y < 0) | ((y.rough == 0) & np.signbit(y.rough))
        half_turns = np.where(is_steep, 0.5, np.signbit(x.rough))
        return slope + _where(is_below, -x.lift(half_turns), half_turns) * math.pi

    def exp(self) -> "ComplexTensor":
        return _polar(EXP(self.real), self.imag)

    def log(self) -> "ComplexTensor":
        return ComplexTensor(LOG(abs(self)), self.angle())._as_a_whole()

    def _scaled(self) -> tuple["ComplexTensor", Array]:
        """Over a power of 2 near its size, so that its squares stay in range."""
        size = finite_or_zero(np.maximum(self.real.magnitude, self.imag.magnitude))
        scale = np.ldexp(1.0, np.frexp(size)[1] - 1)
        return self / scale, scale

    def _square_length(self) -> "Tensor":
        return self.real**2 + self.imag**2

    def _as_a_whole(self) -> "ComplexTensor":
        """Algorithms differ in which part takes the error, so each part may have that of both."""
        return ComplexTensor(
            self.real.give_or_take(error_of(self.imag)), self.imag.give_or_take(error_of(self.real))
        )


def _polar(length: "Tensor", angle: "Tensor") -> ComplexTensor:
    return ComplexTensor(length * COS(angle), length * SIN(angle))._as_a_whole()


def _where(condition: Any, one: Any, other: Any) -> "Tensor":
    lift: Callable[[Any], Tensor] = (other if hasattr(other, "lift") else one).lift
    return SELECT(lift(one), lift(other), condition=condition)
