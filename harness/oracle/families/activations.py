"""The functions that stand between the layers of a network."""

import cmath
import math
import operator
from collections.abc import Callable
from typing import Any

from ... import dtypes
from ..complex_plane import as_a_whole
from ..numbers import Number, Numbers

_USUAL_THRESHOLD = 20


def _at_the_ends(x: float, at_minus_infinity: float) -> float:
    """For a function that follows x upwards, and an x that is not finite."""
    return at_minus_infinity if x < 0 else x


def _or_zero(m: Numbers, value: Number) -> Any:
    """exp(-x) overflows, or exp(x) loses digits, a little before such a result underflows."""
    info = dtypes.finfo("float64" if m.dtype == "float64" else "float32")
    size = abs(value) / float(info.smallest_normal)
    is_at_the_edge = float(info.eps) / 1024 < size < 1024
    return m.between(0.0, 2 * value) if is_at_the_edge else value


def _logistic(m: Numbers, x: Any) -> Number:
    return 1 / (1 + m.exp(-x))


def _log1p_exp(m: Numbers, x: Any) -> Number:
    return m.log1p(m.exp(-x)) + x if x > 0 else m.log1p(m.exp(x))


def _of_complex(m: Numbers, x: complex, function: Callable[[Number, Number], Number]) -> Any:
    """A function of x and its sigmoid. Beside a pole, 1 + exp(-x) cancels."""
    if not cmath.isfinite(x):
        return m.FREE
    z = m.complex_number(x.real, x.imag)
    logistic = 1 / (1 + m.of_complex("exp", -z))
    return as_a_whole(function(z, logistic), max(1, float(abs(logistic))))


def _complex_log1p_exp(m: Numbers, x: complex, factor: float, divisor: float) -> Any:
    """log(1 + exp(factor x)) / divisor, in the strip where all ways to write that agree."""
    if not (cmath.isfinite(x) and abs(x.imag * factor) < math.pi):
        return m.FREE
    power = m.of_complex("exp", m.complex_number(x.real, x.imag) * factor)
    condition = max(1, float(abs(power / (1 + power))))
    return as_a_whole(m.of_complex("log1p", power) / divisor, condition)


def sigmoid(m: Numbers, x: Any) -> Any:
    if isinstance(x, complex):
        return _of_complex(m, x, lambda _, logistic: logistic)
    if not math.isfinite(x):
        return x if math.isnan(x) else float(x > 0)
    return _or_zero(m, _logistic(m, x)) if x < 0 else _logistic(m, x)


def log_sigmoid(m: Numbers, x: Any) -> Number:
    if isinstance(x, complex):
        return _complex_log1p_exp(m, x, -1, -1)
    return -_log1p_exp(m, -x) if math.isfinite(x) else 0.0 if x > 0 else x


def softplus(m: Numbers, x: Any, beta: float, threshold: float) -> Any:
    """Past the usual threshold the true value will do too: some frameworks have none."""
    if isinstance(x, complex):
        return _complex_log1p_exp(m, x, beta, beta) if x.real * beta < threshold else m.FREE
    if not math.isfinite(x):
        return _at_the_ends(x, 0.0)
    value = _log1p_exp(m, m.real(x) * beta) / beta
    if x * beta <= threshold:
        return value
    return m.between(x, value) if threshold == _USUAL_THRESHOLD else x


def softplus_grad(m: Numbers, grad_out: float, x: Any, beta: float, threshold: float) -> Any:
    if isinstance(x, complex):
        if not x.real * beta < threshold:
            return m.FREE
        return _of_complex(m, x.conjugate() * beta, lambda _, logistic: logistic * grad_out)
    if not math.isfinite(x):
        return m.FREE
    slope = grad_out * _logistic(m, m.real(x) * beta)
    if x * beta == threshold or (x * beta > threshold == _USUAL_THRESHOLD):
        return m.between(slope, grad_out)
    return slope if x * beta < threshold else grad_out


def softsign(m: Numbers, x: Any) -> Number:
    if isinstance(x, complex):
        z = m.complex_number(x.real, x.imag)
        return as_a_whole(z / (1 + abs(z))) if cmath.isfinite(x) else m.FREE
    if not math.isfinite(x):
        return x if math.isnan(x) else math.copysign(1, x)
    return x / (1 + m.real(abs(x)))


def relu(m: Numbers, x: float) -> float:
    return 0.0 if x <= 0 else x


def leaky_relu(m: Numbers, x: float, negative_slope: float) -> Number:
    if not math.isfinite(x):
        return _at_the_ends(x, negative_slope * x)
    return x if x > 0 else m.real(x) * negative_slope


def elu(m: Numbers, x: float, alpha: float) -> Number:
    if not math.isfinite(x):
        return _at_the_ends(x, -float(alpha))
    return x if x > 0 else m.expm1(x) * alpha


def selu(m: Numbers, x: float, scale: float, alpha: float) -> Number:
    return m.real(elu(m, x, alpha)) * scale if x == x and x < math.inf else x


def gelu(m: Numbers, x: float, approximate: bool) -> Any:
    if not math.isfinite(x):
        return _at_the_ends(x, 0.0)
    if not approximate:
        return m.erfc(-m.real(min(max(x, -64), 64)) / m.sqrt(2)) * x / 2
    cubic = m.real(x) + m.real(x) ** 3 * 44715 / 1_000_000
    return _logistic(m, m.sqrt(8 / m.pi) * cubic) * x


def silu(m: Numbers, x: Any) -> Any:
    if isinstance(x, complex):
        return _of_complex(m, x, operator.mul)
    if not math.isfinite(x):
        return _at_the_ends(x, 0.0)
    return _or_zero(m, _logistic(m, x) * x) if x < -1 else _logistic(m, x) * x


def mish(m: Numbers, x: float) -> Any:
    if not math.isfinite(x):
        return _at_the_ends(x, 0.0)
    value = m.tanh(_log1p_exp(m, x)) * x
    return _or_zero(m, value) if x < -1 else value


def hardswish(m: Numbers, x: float) -> Number:
    return 0.0 if x <= -3 else m.real(x) * (m.real(x) + 3) / 6 if x < 3 else x


def tanhshrink(m: Numbers, x: float) -> Number:
    return x - m.tanh(x) if math.isfinite(x) else x
