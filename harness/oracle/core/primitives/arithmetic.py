"""The operators, element by element. Gradients of broadcast operands are summed by the caller."""

from fractions import Fraction
from typing import Any

import numpy as np

from ....dtypes import Array
from ..graph import Node, Primitive, each, error_of, finite_or_zero, passed_on, plus, rounded

# In roundings. A division may be a product with an approximate reciprocal.
_DIVISION, _POWER = 3, 4


def _error_of_a_product(out: Node, x: Node, y: Node) -> Array:
    return rounded(
        out,
        1,
        None if y.error is None else x.magnitude * y.error,
        None if x.error is None else plus(y.magnitude, y.error) * x.error,
    )


def _error_of_a_quotient(out: Node, x: Node, y: Node) -> Array:
    least = y.magnitude
    roundings: Any = _DIVISION
    if y.error is not None:
        least = np.maximum(least - y.error, 0)
        roundings += y.error / least / out.model.u
    return rounded(out, roundings, None if x.error is None else x.error / least)


def _error_of_a_power(out: Node, x: Node, *, exponent: Fraction) -> Array:
    power, is_simple = float(exponent), exponent.denominator <= 2
    # Any other may go through exp and log.
    roundings = _POWER + (0 if is_simple else np.abs(finite_or_zero(np.log(x.magnitude) * power)))
    if x.error is None:
        return rounded(out, roundings)
    share = x.error / x.magnitude
    if 0 < power < 1 and (share > 1).any():
        out.model.note_root_of_zero()
    up, down = (np.abs(np.expm1(power * np.log1p(s))) for s in (share, -share.clip(0, 1)))
    moved = np.where(x.magnitude > 0, out.magnitude * np.maximum(up, down), x.error**power)
    return rounded(out, roundings, moved)


def _gradient_of_abs(g: Any, out: Node, x: Node) -> Any:
    is_at_the_kink = x.graph.doubting(x.magnitude <= error_of(x))
    return (g * np.sign(x.rough)).give_or_take(2 * g.magnitude * is_at_the_kink)


def _inherited(out: Node, x: Node) -> Array | None:
    return x.error


ADD = Primitive(
    lambda x, y: x.value + y.value,
    lambda out, x, y: rounded(out, 1, x.error, y.error),
    lambda position: passed_on,
)
MULTIPLY = Primitive(
    lambda x, y: x.value * y.value,
    _error_of_a_product,
    each(lambda g, out, x, y: g * y.saved(), lambda g, out, x, y: g * x.saved()),
)
DIVIDE = Primitive(
    lambda x, y: x.value / y.value,
    _error_of_a_quotient,
    each(
        lambda g, out, x, y: g / y.saved(),
        lambda g, out, x, y: -y.gathered(g * out.saved()) / y.saved(),
    ),
)
POWER = Primitive(
    lambda x, exponent: x.graph.system.power(x.value, exponent),
    _error_of_a_power,
    each(lambda g, out, x, exponent: g * (x.saved() ** (exponent - 1) * float(exponent))),
)
NEGATE = Primitive(lambda x: -x.value, _inherited, each(lambda g, out, x: -g), is_exact=True)
ABS = Primitive(
    lambda x: np.where(np.signbit(x.rough), -x.value, x.value), _inherited, each(_gradient_of_abs)
)
