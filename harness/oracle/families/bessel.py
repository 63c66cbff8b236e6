"""Modified Bessel functions of the first kind; those ending in `e` are scaled by exp(-|x|)."""

import math

from ..numbers import Number, Numbers

# The unscaled functions overflow float64 long before this.
_OVERFLOW = 1000


def i0(m: Numbers, x: float) -> Number:
    return _unscaled(m, 0, x)


def i0e(m: Numbers, x: float) -> Number:
    return _scaled(m, 0, x)


def i1(m: Numbers, input: float) -> Number:
    return _unscaled(m, 1, input)


def i1e(m: Numbers, input: float) -> Number:
    return _scaled(m, 1, input)


def i0_grad(m: Numbers, grad_out: float, x: float) -> Number:
    return grad_out * i1(m, x) if math.isfinite(x) else m.FREE


def i0e_grad(m: Numbers, grad_out: float, x: float) -> Number:
    if not math.isfinite(x):
        return m.FREE
    if x == 0:
        return m.between(-grad_out, grad_out)  # the kink of |x|
    return grad_out * (i1e(m, x) - math.copysign(1, x) * i0e(m, x))


def i1_grad(m: Numbers, grad_out: float, input: float) -> Number:
    if not math.isfinite(input):
        return m.FREE
    return grad_out * (_unscaled(m, 0, input) + _unscaled(m, 2, input)) / 2


def i1e_grad(m: Numbers, grad_out: float, input: float) -> Number:
    if not math.isfinite(input):
        return m.FREE
    size = abs(input)
    return grad_out * ((_scaled(m, 0, size) + _scaled(m, 2, size)) / 2 - _scaled(m, 1, size))


def _scaled(m: Numbers, order: int, x: float) -> Number:
    if not math.isfinite(x):
        return 0.0 if math.isinf(x) else x
    return m.bessel_i_scaled(order, m.real(abs(x))) * math.copysign(1, x) ** order


def _unscaled(m: Numbers, order: int, x: float) -> Number:
    if not abs(x) < _OVERFLOW:
        return math.inf * (x if order % 2 else abs(x))
    return _scaled(m, order, x) * m.exp(abs(x))
