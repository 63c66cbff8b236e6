"""High-precision numbers behind one interface, so that an oracle is written once for both.

Arb proves its error bounds and is fast; mpmath is the independent second opinion.
"""

import enum
import functools
import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

import flint
import mpmath
import numpy as np

from ..dtypes import Array
from .truth import State

Number: TypeAlias = Any
"""An Arb ball or an mpmath float. Both have the arithmetic operators, `abs` and `float`."""


class Marker(enum.Enum):
    """What an oracle returns in place of a value. No int, or NumPy would store it as a number."""

    NONFINITE = State.NONFINITE
    FREE = State.FREE


class Complex(NamedTuple):
    real: Number
    imag: Number


@dataclass(slots=True)
class Conditioned:
    """Values for the scaled contract, with the condition number of each slice."""

    values: Any
    normwise: Any
    entrywise: Any = None


@dataclass(frozen=True)
class Allowed:
    """Several right answers for one element: any within one of these ranges, ends included."""

    ranges: tuple[tuple[Any, Any], ...]
    even_share: float | None = None
    """If set, the elements that hold this very object must add up as their even shares do."""
    or_all: bool = False
    """Or else each of them is the whole total."""


@dataclass(frozen=True)
class Law:
    """How each element of a random result is distributed."""

    cdf: Callable[..., Any]
    """Of a threshold within the support, and one element's parameters."""
    parameters: tuple[Any, ...]
    """They broadcast, with `low` and `high`, to the shape of one draw."""
    draws: tuple[int, ...]
    """The leading axes of the result, which count the draws."""
    low: Any
    high: Any
    whole: bool


def has_value(item: Any) -> bool:
    """Whether one element of an oracle's answer is a finite number."""
    return math.isfinite(item) if isinstance(item, float) else type(item) not in (Marker, Allowed)


class Numbers:
    """What an oracle is given as `m`. A function not defined here, such as `m.exp`, is the
    library's own."""

    NONFINITE = Marker.NONFINITE
    FREE = Marker.FREE
    complex = Complex
    conditioned = Conditioned

    bits: int
    pi: Number
    dtype: str
    """Of the first answer wanted. Arguments come widened, and no longer show theirs."""

    def one_of(self, *values: Any) -> Allowed:
        """Any of these real numbers is right, and no other. Reports show the first."""
        return Allowed(tuple((value, value) for value in values))

    def between(self, one_end: Any, other_end: Any) -> Allowed:
        """Any real number in this range is right, as a subgradient at a kink is."""
        return Allowed((tuple(sorted((one_end, other_end), key=float)),))

    def share_of(self, total: Any, among: int, *, or_all: bool = False) -> Allowed:
        """For each of several elements that may split a total in any way, as ties do a gradient."""
        return Allowed(self.between(0.0, total).ranges, float(total) / among, or_all)

    def sum_of(self, *terms: Number) -> Conditioned:
        """For the scaled contract: a sum that may be as far off as the roundings of its terms."""
        total, size = sum(map(self.real, terms)), sum(abs(self.real(term)) for term in terms)
        share = float(abs(total) / size) if float(size) else 1.0
        return Conditioned(total, 1 / max(share, 1e-300))

    def law(
        self,
        cdf: Callable[..., Any],
        *parameters: Any,
        draws: Sequence[int],
        low: Any = -math.inf,
        high: Any = math.inf,
        whole: bool = False,
    ) -> Law:
        """What the oracle of a random operator returns."""
        return Law(cdf, parameters, tuple(draws), low, high, whole)

    def set_precision(self, bits: int) -> None:
        raise NotImplementedError

    def real(self, value: Any) -> Number:
        """An exact Python number as one of ours. Convert before doing arithmetic."""
        raise NotImplementedError

    def complex_number(self, real: Any, imag: Any) -> Number:
        """The library's own, to compute with. `complex` makes an answer of its two parts."""
        raise NotImplementedError

    def of_complex(self, name: str, z: Number) -> Number:
        """An elementary function of such a number."""
        raise NotImplementedError

    def ldexp(self, value: Number, exponent: int) -> Number:
        raise NotImplementedError

    def radius(self, value: Number) -> Number:
        """A bound on the error of `value`, where the library keeps one."""
        raise NotImplementedError

    def hurwitz_zeta(self, s: int, a: Number) -> Number:
        """For s > 1 and a > 0."""
        raise NotImplementedError

    def bessel_i_scaled(self, order: int, x: Number) -> Number:
        """exp(-x) I(order, x), for x >= 0."""
        raise NotImplementedError

    def gamma_tail(self, a: Number, x: Number) -> Number:
        """The regularised upper incomplete gamma function, for x >= max(a, 4)."""
        raise NotImplementedError

    def expm(self, matrix: Array) -> Array:
        """For a finite float64 matrix."""
        raise NotImplementedError

    def __getattr__(self, name: str) -> Callable[..., Number]:
        raise AttributeError(name)

    def split(self, value: Number) -> tuple[float, float, float]:
        """The nearest finite float64, and what remains and its error bound in that one's ULPs."""
        largest = sys.float_info.max
        nearest = float(value)
        if math.isnan(nearest):
            return 0.0, 0.0, math.inf
        nearest = min(max(nearest, -largest), largest)
        rest = self.ldexp(value - nearest, 1 - math.frexp(math.ulp(nearest))[1])
        radius = self.radius(rest)
        if abs(nearest) == largest and abs(rest) > 1:
            radius /= abs(rest)
        return nearest, min(max(float(rest), -1e300), 1e300), float(radius)


class ArbNumbers(Numbers):
    def set_precision(self, bits: int) -> None:
        self.bits = flint.ctx.prec = bits
        self.pi = flint.arb.pi()

    def real(self, value: Any) -> Number:
        if (kind := type(value)) is flint.arb or kind is float:  # nearly all, and quick to tell
            return flint.arb(value) if kind is float else value
        if isinstance(value, Fraction):
            shift = value.denominator.bit_length() - 1
            if value.denominator == 1 << shift:
                return flint.arb((value.numerator, -shift))
            return flint.arb(value.numerator) / value.denominator
        return flint.arb(value.item() if isinstance(value, np.generic) else value)

    def complex_number(self, real: Any, imag: Any) -> Number:
        return flint.acb(real, imag)

    def of_complex(self, name: str, z: Number) -> Number:
        return getattr(z, name)()

    def ldexp(self, value: Number, exponent: int) -> Number:
        return value * _power_of_two(exponent)

    def radius(self, value: Number) -> Number:
        return value.rad()

    def hurwitz_zeta(self, s: int, a: Number) -> Number:
        return flint.arb(s).zeta(a)

    def bessel_i_scaled(self, order: int, x: Number) -> Number:
        return x.bessel_i(order, scaled=True)

    def gamma_tail(self, a: Number, x: Number) -> Number:
        return x.gamma_upper(a, regularized=1)

    def expm(self, matrix: Array) -> Array:
        return np.array(flint.arb_mat(matrix.tolist()).exp().tolist(), dtype=object)

    def __getattr__(self, name: str) -> Callable[..., Number]:
        method = getattr(flint.arb, {"sinpi": "sin_pi", "cospi": "cos_pi"}.get(name, name))
        vars(self)[name] = function = lambda value: method(self.real(value))
        return function


@functools.cache
def _power_of_two(exponent: int) -> Number:
    return flint.arb((1, exponent))


class MpmathNumbers(Numbers):
    def set_precision(self, bits: int) -> None:
        self.bits = mpmath.mp.prec = bits
        self.pi = +mpmath.pi

    def real(self, value: Any) -> Number:
        if isinstance(value, Fraction):
            with mpmath.workprec(max(self.bits, value.numerator.bit_length())):
                return mpmath.mpf(value.numerator) / value.denominator
        return mpmath.mpmathify(value.item() if isinstance(value, np.generic) else value)

    def complex_number(self, real: Any, imag: Any) -> Number:
        return mpmath.mpc(real, imag)

    def of_complex(self, name: str, z: Number) -> Number:
        return getattr(mpmath, name)(z)

    def ldexp(self, value: Number, exponent: int) -> Number:
        return mpmath.ldexp(value, exponent)

    def radius(self, value: Number) -> Number:
        return 0.0

    def hurwitz_zeta(self, s: int, a: Number) -> Number:
        # mpmath's zeta and psi stop at an absolute error, and lose every digit of a tiny value.
        # This is Euler-Maclaurin summation, started far enough out for its terms to fall.
        head = max(0, math.ceil(s + self.bits / 4 - min(a, s + self.bits)))
        total = mpmath.fsum((a + k) ** -s for k in range(head))
        a += head
        total += a ** (1 - s) / (s - 1) + a**-s / 2
        factor = s * a ** (-s - 1) / 2
        for k in range(2, self.bits, 2):
            term = mpmath.bernoulli(k) * factor
            total += term
            if abs(term) < mpmath.ldexp(total, -self.bits):
                break
            factor *= (s + k - 1) * (s + k) / (a * a * (k + 1) * (k + 2))
        return total

    def bessel_i_scaled(self, order: int, x: Number) -> Number:
        return mpmath.besseli(order, x) * mpmath.exp(-x)

    def gamma_tail(self, a: Number, x: Number) -> Number:
        # mpmath's own gives up at large a. This is Legendre's continued fraction, as the sum of
        # the steps between its convergents.
        total = step = ratio = 1 / (x - a + 1)
        k = 0
        while abs(step) > mpmath.ldexp(total, -self.bits):
            k += 1
            previous, ratio = ratio, 1 / (x - a + 1 + 2 * k + k * (a - k) * ratio)
            step *= k * (k - a) * previous * ratio
            total += step
        return total * mpmath.exp(a * mpmath.log(x) - x - mpmath.loggamma(a))

    def expm(self, matrix: Array) -> Array:
        return np.array(mpmath.expm(mpmath.matrix(matrix.tolist())).tolist(), dtype=object)

    def __getattr__(self, name: str) -> Callable[..., Number]:
        function = getattr(mpmath, {"lgamma": "loggamma"}.get(name, name))
        return lambda value: function(self.real(value))
