"""Sines, angles and lengths."""

import cmath
import math
from fractions import Fraction
from typing import Any

from ..complex_plane import as_a_whole
from ..numbers import Number, Numbers


def sinc(m: Numbers, x: float | Fraction | complex) -> Number:
    if isinstance(x, complex):
        if not (x and cmath.isfinite(x)):
            return m.FREE if x else m.complex(1.0, 0.0)
        if x.imag == 0 == x.real % 1:
            return m.FREE  # a root, at which no error is relative
        angle, sine, cosine = _half_turns(m, x)
        # Rounding the angle moves the sine by this much.
        return as_a_whole(sine / angle, 1 + float(abs(angle * cosine / sine)))
    if not math.isfinite(x):
        return 0.0 if math.isinf(x) else x
    return m.sinpi(x) / (m.pi * m.real(x)) if x else 1.0


def _half_turns(m: Numbers, x: complex) -> tuple[Number, Number, Number]:
    angle = m.complex_number(x.real, x.imag) * m.pi
    return angle, m.of_complex("sin", angle), m.of_complex("cos", angle)


def sinc_grad(m: Numbers, grad_out: float, x: float | Fraction | complex) -> Number:
    if isinstance(x, complex):
        if not (x and cmath.isfinite(x)):
            return m.FREE if x else m.complex(0.0, 0.0)
        angle, sine, cosine = _half_turns(m, x.conjugate())
        rise, size = cosine - sine / angle, abs(cosine) + abs(sine / angle) + abs(sine * angle)
        return as_a_whole(rise * m.pi / angle * grad_out, float(size / abs(rise)))
    if not math.isfinite(x):
        return m.FREE
    return grad_out * (m.cospi(x) - sinc(m, x)) / m.real(x) if x else 0.0


def hypot(m: Numbers, x: float, y: float) -> Number:
    if math.isinf(x) or math.isinf(y):
        return math.inf  # whatever the other is, so even if that is NaN
    if math.isnan(x) or math.isnan(y):
        return math.nan
    return m.sqrt(m.real(abs(x)) ** 2 + m.real(abs(y)) ** 2)


def hypot_grad(m: Numbers, grad_out: float, x: float, y: float) -> Any:
    if not (math.isfinite(x) and math.isfinite(y)) or x == y == 0:
        return m.FREE
    scale = grad_out / hypot(m, x, y)
    return {"x": scale * x, "y": scale * y}


def polar(m: Numbers, abs: float, angle: float) -> Any:
    if math.isinf(abs) or (abs == 0 and not math.isfinite(angle)):
        return m.FREE  # C's complex arithmetic and the plain formula part ways here
    if math.isnan(abs) or not math.isfinite(angle):
        return m.complex(math.nan, math.nan)
    return m.complex(m.cos(angle) * abs, m.sin(angle) * abs)


def polar_grad(m: Numbers, grad_out: float, abs: float, angle: float) -> Any:
    """`grad_out` is real, so it weighs the real part alone."""
    if not (math.isfinite(abs) and math.isfinite(angle)):
        return m.FREE
    return {"abs": m.cos(angle) * grad_out, "angle": -m.sin(angle) * abs * grad_out}


def sgn(m: Numbers, x: float | complex) -> Any:
    if not isinstance(x, complex):
        return x if math.isnan(x) else float((x > 0) - (x < 0))
    if math.isinf(x.real) or math.isinf(x.imag):
        return m.FREE
    if x != x:
        return m.complex(math.nan, math.nan)
    length = hypot(m, x.real, x.imag) if x else 1.0
    return m.complex(x.real / length, x.imag / length)
