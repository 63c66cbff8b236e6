"""Elementary functions of a complex number, with the cuts and special values of C's Annex G."""

import cmath
import math
from collections.abc import Callable
from typing import Any

from .numbers import Allowed, Complex, Conditioned, Marker, Number, Numbers

# A zero part is moved off its axis by 2 to this power, so that its sign picks the side of a cut.
_OFF_THE_AXIS = -4400
_HYPERBOLIC = {"sin": "sinh", "tan": "tanh", "asin": "asinh", "atan": "atanh"}
_POLES: dict[str, tuple[complex, ...]] = {"log1p": (-1,), "atanh": (1, -1), "atan": (1j, -1j)}
_WITHOUT_CUTS = ("exp", "expm1", "sin", "cos", "tan", "sinh", "cosh", "tanh")


def value_of(m: Numbers, name: str, z: complex) -> Any:
    if z == 0 or z in _POLES.get(name, ()) or not cmath.isfinite(z):
        return _special(m, name, z)
    number = m.complex_number(z.real, z.imag) if name in _WITHOUT_CUTS else beside_a_cut(m, z)
    return as_a_whole(m.of_complex(name, number))


def beside_a_cut(m: Numbers, z: complex) -> Number:
    parts = (p or m.ldexp(m.real(math.copysign(1, p)), _OFF_THE_AXIS) for p in (z.real, z.imag))
    return m.complex_number(*parts)


def as_a_whole(number: Number, condition: float = 1) -> Conditioned:
    """Both parts are then measured against the larger one."""
    return Conditioned(Complex(number.real, number.imag), condition)


def part_by_part(answer: Any, change: Callable[[Any], Any]) -> Any:
    """A real or complex answer with each of its numbers changed."""
    if isinstance(answer, Conditioned):
        return Conditioned(part_by_part(answer.values, change), answer.normwise)
    if isinstance(answer, Complex):
        return Complex(*(part_by_part(part, change) for part in answer))
    return answer if isinstance(answer, Allowed | Marker) else change(answer)


def _special(m: Numbers, name: str, z: complex) -> Any:
    if (result := _annex_g(name, z)) is None:
        return m.FREE
    # Beside a NaN, the standard mostly leaves the sign of an infinity open.
    is_open = cmath.isnan(z) or cmath.isnan(result)
    parts = (result.real, result.imag)
    return Complex(*(m.one_of(p, -p) if is_open and math.isinf(p) else p for p in parts))


def _annex_g(name: str, z: complex) -> complex | None:
    """Python's own table of these values. None where editions of C disagree."""
    turned = complex(-z.imag, z.real)
    if name in _HYPERBOLIC:
        result = _annex_g(_HYPERBOLIC[name], turned)
        return None if result is None else complex(result.imag, -result.real)
    if name in ("cos", "log1p"):
        return _annex_g("cosh", turned) if name == "cos" else _annex_g("log", _plus(z, 1))
    if name == "expm1":
        return _plus(_annex_g("exp", z) or 0j, -1)
    if name in ("tanh", "acosh") and z.real == 0 and not math.isfinite(z.imag):
        return None
    if name == "log" and z == 0:
        return complex(-math.inf, math.atan2(z.imag, z.real))
    if name == "atanh" and z in _POLES[name]:
        return complex(math.copysign(math.inf, z.real), z.imag)
    try:
        return complex(getattr(cmath, name)(z))
    except ValueError:  # an infinite angle, which gives what a NaN does
        return complex(getattr(cmath, name)(complex(z.real, math.nan)))


def _plus(z: complex, real: float) -> complex:
    return complex(z.real + real, z.imag)
