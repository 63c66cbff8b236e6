"""Number code that tracks how far its formula, computed in the dtype, may be off.

The scaled contract then allows the roundings of the arguments and of each step, and no more. So
the formula is the standard: log1p(-p) in it means that log(1 - p) fails for a small p.
"""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from .. import dtypes
from .numbers import Allowed, Conditioned, Number, Numbers

_BUDGET = 32
"""That of the specs which use this. It applies where a result is too near 0 for a condition."""
_FEW_DIGITS = 0.005
_OUT_OF_RANGE = 1e4
"""The exponential of this overflows in every dtype."""

Rule: TypeAlias = Callable[[float], bool]
Oracle: TypeAlias = Callable[..., Any]


@functools.cache
def _limits(dtype: str) -> tuple[float, float, float]:
    info = dtypes.finfo(dtype)
    return float(info.smallest_normal), float(info.max), dtypes.unit_roundoff(dtype)


class Rounded:
    """A true value, and a bound on a computed one's error in units of the dtype's roundoff.

    The bound is infinite after an overflow, and NaN once a step has lost all its digits.
    """

    __slots__ = ("error", "m", "rough", "value")

    def __init__(self, m: Numbers, value: Number, inherited: float = 0) -> None:
        tiny, largest, _ = _limits(m.dtype)
        self.m, self.value, self.rough = m, value, float(value)
        size = abs(self.rough)
        self.error = inherited + (size + tiny if size < largest else math.inf)

    @classmethod
    def exact(cls, m: Numbers, number: Any) -> "Rounded":
        made = cls(m, m.real(number))
        made.error = 0
        return made

    def afresh(self) -> "Rounded":
        """For a step that is to be computed in some better way, with one rounding."""
        return Rounded(self.m, self.value)

    def __neg__(self) -> "Rounded":
        made = Rounded(self.m, -self.value)
        made.error = self.error
        return made

    def __abs__(self) -> "Rounded":
        return -self if self.rough < 0 else self

    def __add__(self, other: Any) -> "Rounded":
        other = self._alike(other)
        return Rounded(self.m, self.value + other.value, self.error + other.error)

    def __sub__(self, other: Any) -> "Rounded":
        other = self._alike(other)
        return Rounded(self.m, self.value - other.value, self.error + other.error)

    def __rsub__(self, other: Any) -> "Rounded":
        return self._alike(other) - self

    def __mul__(self, other: Any) -> "Rounded":
        other = self._alike(other)
        inherited = self.error * abs(other.rough) + other.error * abs(self.rough)
        return Rounded(self.m, self.value * other.value, inherited)

    def __truediv__(self, other: Any) -> "Rounded":
        other = self._alike(other)
        quotient = self.value / other.value
        inherited = self.error / (abs(other.rough) or math.nan)
        return Rounded(self.m, quotient, inherited + abs(float(quotient)) * other._relative())

    def __rtruediv__(self, other: Any) -> "Rounded":
        return self._alike(other) / self

    __radd__, __rmul__ = __add__, __mul__

    def square(self) -> "Rounded":
        return self * self

    def sqrt(self) -> "Rounded":
        root = self.m.sqrt(self.value)
        return Rounded(self.m, root, float(root) * self._relative() / 2)

    def log(self) -> "Rounded":
        return Rounded(self.m, self.m.log(self.value), self._relative())

    def log1p(self) -> "Rounded":
        return Rounded(self.m, self.m.log1p(self.value), self._relative(float(self.value + 1)))

    def exp(self) -> "Rounded":
        """It may be off by the least normal number too, as vectorised kernels stop there."""
        power = self._exponential(self.m.exp)
        tiny, _, roundoff = _limits(self.m.dtype)
        power.error += tiny / (_BUDGET * roundoff)
        return power

    def expm1(self) -> "Rounded":
        return self._exponential(self.m.expm1)

    def atan(self) -> "Rounded":
        return Rounded(self.m, self.m.atan(self.value), self.error / (1 + self.rough * self.rough))

    def lgamma(self) -> "Rounded":
        """Of a positive number, as is `digamma`."""
        by_ratio = 1 + self.rough * math.log1p(self.rough)
        return Rounded(self.m, self.m.lgamma(self.value), by_ratio * self._relative())

    def digamma(self) -> "Rounded":
        by_ratio = 1 + 1 / self.rough
        return Rounded(self.m, self.m.digamma(self.value), by_ratio * self._relative())

    def answer(self) -> Any:
        """What an oracle returns for it."""
        _, largest, roundoff = _limits(self.m.dtype)
        size, slack = abs(self.rough), _BUDGET * roundoff * self.error
        if size >= largest and not math.isnan(slack):
            return Conditioned(self.value, 1.0)
        if not size + slack < largest:
            return self.m.FREE
        if slack < _FEW_DIGITS * size:
            return Conditioned(self.value, self.error / size)
        middle = self.rough if size > slack / 4 else 0.0  # which hides the oracle's own noise
        return Allowed(((middle, middle), (self.rough - slack, self.rough + slack)))

    def _alike(self, other: Any) -> "Rounded":
        """A Python number is exact, and a constant such as pi is rounded."""
        if isinstance(other, Rounded):
            return other
        return (Rounded.exact if isinstance(other, int | float) else Rounded)(self.m, other)

    def _relative(self, size: float | None = None) -> float:
        size = abs(self.rough if size is None else size)
        if math.isinf(self.error):
            return math.inf
        return self.error / size if 2 * _limits(self.m.dtype)[2] * self.error < size else math.nan

    def _exponential(self, function: Callable[[Any], Number]) -> "Rounded":
        slack = _BUDGET * _limits(self.m.dtype)[2] * self.error
        if abs(self.rough) > _OUT_OF_RANGE and (slack < abs(self.rough) / 2 or math.isinf(slack)):
            return Rounded(self.m, function(math.copysign(_OUT_OF_RANGE, self.rough)))
        if not slack < 0.1:
            return Rounded(self.m, self.m.real(1), math.nan)
        slope = math.exp(self.rough) if self.rough < 709 else math.inf
        return Rounded(self.m, function(self.value), self.error * slope if self.error else 0)


def is_positive(number: float) -> bool:
    return 0 < number < math.inf


def is_share(number: float) -> bool:
    return 0 <= number <= 1


def is_whole(number: float) -> bool:
    return number % 1 == 0


def tracked(*, exact: Sequence[str] = (), **rules: Rule) -> Callable[[Oracle], Oracle]:
    """Makes an elementwise oracle of a formula on Rounded numbers.

    Nothing is promised unless each argument is finite, or else meets its rule. The rule for NAME
    is also that for other_NAME. Arguments named in `exact` count as having no rounding.
    """

    def decorate(formula: Oracle) -> Oracle:
        @functools.wraps(formula)
        def oracle(m: Numbers, then: Oracle = lambda result: result, **arguments: float) -> Any:
            given = {}
            for name, number in arguments.items():
                own = name.removeprefix("other_")
                if not rules.get(own, math.isfinite)(number):
                    return m.FREE
                given[name] = (Rounded.exact if own in exact else Rounded)(m, m.real(number))
            result = then(formula(m, **given))
            return result.answer() if isinstance(result, Rounded) else result

        return oracle

    return decorate


def exp_of(oracle: Oracle) -> Oracle:
    """The oracle of a density, from the tracked one of its logarithm."""

    def density(m: Numbers, **arguments: float) -> Any:
        return oracle(m, then=_exp, **arguments)

    return density


def _exp(logarithm: Rounded | float) -> Rounded | float:
    return logarithm.exp() if isinstance(logarithm, Rounded) else math.exp(logarithm)


def gathered(results: Sequence[Any], shape: tuple[int, ...]) -> Conditioned:
    """The answer of an oracle of whole arrays, from a Rounded or a marker for each element."""
    values, conditions = np.empty(shape, object), np.ones(shape)
    for at, result in enumerate(results):
        answer = result.answer() if isinstance(result, Rounded) else result
        if isinstance(answer, Conditioned):
            conditions.flat[at], answer = answer.normwise, answer.values
        values.flat[at] = answer
    return Conditioned(values, conditions)
