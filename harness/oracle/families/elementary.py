"""Exponentials, logarithms, and the circular and hyperbolic functions, real and complex."""

import math
from collections.abc import Callable
from typing import Any

import mpmath

from .. import complex_plane
from ..numbers import ArbNumbers, Number, Numbers

_INF, _NAN = math.inf, math.nan


def _library_function(
    name: str,
    at_infinities: tuple[Any, Any],
    real_domain: tuple[float, float] = (-_INF, _INF),
    exact_at: dict[float, float] | None = None,
) -> Callable[[Numbers, Any], Any]:
    """`at_infinities` are the limits at -inf and inf; a callable one is given pi."""

    def oracle(m: Numbers, x: Any) -> Any:
        if isinstance(x, complex):
            return complex_plane.value_of(m, name, x)
        if not real_domain[0] <= x <= real_domain[1]:
            return _NAN
        if math.isinf(x):
            limit = at_infinities[x > 0]
            return limit(m.pi) if callable(limit) else limit
        if exact_at and x in exact_at:
            return exact_at[x]
        value = getattr(m, name)(x)
        return float(x) if x == 0 and value == 0 else value  # a zero keeps its sign

    return oracle


exp = _library_function("exp", (0.0, _INF))
expm1 = _library_function("expm1", (-1.0, _INF))
log = _library_function("log", (_NAN, _INF), (0, _INF), {0: -_INF, 1: 0.0})
log1p = _library_function("log1p", (_NAN, _INF), (-1, _INF), {-1: -_INF})
sqrt = _library_function("sqrt", (_NAN, _INF), (0, _INF))
sin = _library_function("sin", (_NAN, _NAN))
cos = _library_function("cos", (_NAN, _NAN))
tan = _library_function("tan", (_NAN, _NAN))
asin = _library_function("asin", (_NAN, _NAN), (-1, 1))
acos = _library_function("acos", (_NAN, _NAN), (-1, 1), {1: 0.0})
atan = _library_function("atan", (lambda pi: -pi / 2, lambda pi: pi / 2))
sinh = _library_function("sinh", (-_INF, _INF))
cosh = _library_function("cosh", (_INF, _INF))
tanh = _library_function("tanh", (-1.0, 1.0))
asinh = _library_function("asinh", (-_INF, _INF))
acosh = _library_function("acosh", (_NAN, _INF), (1, _INF), {1: 0.0})
atanh = _library_function("atanh", (_NAN, _NAN), (-1, 1), {-1: -_INF, 1: _INF})
erf = _library_function("erf", (-1.0, 1.0))
erfc = _library_function("erfc", (2.0, 0.0))
erfinv = _library_function("erfinv", (_NAN, _NAN), (-1, 1), {-1: -_INF, 1: _INF})


def log2(m: Numbers, x: Any) -> Any:
    return _in_base(m, 2, log(m, x))


def log10(m: Numbers, x: Any) -> Any:
    return _in_base(m, 10, log(m, x))


def _in_base(m: Numbers, base: int, natural: Any) -> Any:
    def divided(part: Any) -> Any:
        is_limit = isinstance(part, float) and (part == 0 or not math.isfinite(part))
        return part if is_limit else part / m.log(base)

    return complex_plane.part_by_part(natural, divided)


def rsqrt(m: Numbers, x: float) -> Number:
    if x == 0:
        return math.copysign(_INF, x)
    return 0.0 if x == _INF else 1 / m.sqrt(x) if x > 0 else _NAN


def logit(m: Numbers, x: float, eps: float | None) -> Number:
    x = min(max(x, eps), 1 - eps) if eps else x
    if not 0 < x < 1:
        return -_INF if x == 0 else _INF if x == 1 else _NAN
    return m.log(m.real(x) / (1 - m.real(x)))


def atan2(m: Numbers, x: float, y: float) -> Number:
    """Of x / y. On the axes and at infinity the angle is a multiple of pi / 4."""
    if math.isnan(x) or math.isnan(y):
        return _NAN
    if y == 0 or math.isinf(x) or math.isinf(y):
        quarters = round(4 * math.atan2(x, y) / math.pi)
        return m.pi * quarters / 4 if quarters else math.copysign(0, x)
    angle = m.atan(m.real(x) / y) if x else math.copysign(0, x)
    return angle if y > 0 else angle + m.pi * math.copysign(1, x)


def logaddexp(m: Numbers, x: float, y: float) -> Any:
    if math.isnan(x) or math.isnan(y):
        return _NAN
    if math.isinf(x) or math.isinf(y):
        return max(x, y)
    return m.log1p(m.exp(-abs(m.real(x) - y))) + max(x, y)


def exp2(m: Numbers, x: Any) -> Any:
    return m.exp(m.log(2) * x) if math.isfinite(x) else exp(m, x)


def ndtr(m: Numbers, x: Any) -> Any:
    if not math.isfinite(x):
        return x if math.isnan(x) else float(x > 0)
    return m.erfc(-x / m.sqrt(2)) / 2


def zeta(m: Numbers, x: Any, q: Any) -> Any:
    """Frameworks differ outside x > 1 and q > 0."""
    if not (1 < x < _INF and 0 < q < _INF):
        return _INF if x == 1 and 0 < q < _INF else m.FREE
    # The other terms are under e^-10000 of the first, or the whole sum is far below any float.
    if x * max(math.log1p(1 / q), math.log(q)) > 1e4:
        return m.exp(-m.real(x) * m.log(m.real(q)))
    return (
        m.real(x).zeta(m.real(q))
        if isinstance(m, ArbNumbers)
        else mpmath.zeta(m.real(x), m.real(q))
    )
