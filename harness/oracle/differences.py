"""The gradient of an oracle that brings none, by high-precision differences.

The steps go to the neighbouring float64 numbers, so the oracle is asked about ordinary inputs.
"""

import functools
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

from .chords import GUARD_BITS, WIDE_STEP, Chords, neighbours
from .numbers import Allowed, Complex, Conditioned, Marker, Number, Numbers, has_value
from .settle import parts_of

TermsAt: TypeAlias = Callable[[Any], list[Number] | None]

# Further out, a wide step could span whole periods or stairs of an exact function.
_LARGEST_AUDITED = 2.0**10
_MOST_REMEMBERED = 10_000


class PlainFloats(Exception):
    """The oracle is no more precise than the steps that would differentiate it."""


def is_ours(oracle: Callable[..., Any]) -> bool:
    return oracle.__module__.startswith(f"{__package__}.")


def gradient_by_differences(
    forward: Callable[..., Any],
    names: list[str],
    m: Numbers,
    grad_out: Any,
    args: dict[str, Any],
    *,
    output: int = 0,
    imaginary: bool = False,
) -> dict[str, Any]:
    """Of one output's real or imaginary parts, by each tensor in `names`: up to 8 forward calls
    for each real number. That by a complex number has its two parts' slopes as its parts.

    FREE at a jump or a non-finite element, and everywhere if an output is not finite. At a kink
    too, unless the operator is elementwise. Where the output has condition numbers, a gradient is
    one slice with the largest of them.
    """
    bits = m.bits
    m.set_precision(bits + GUARD_BITS)
    result = output_at(forward(m, **args), output)
    weights = [grad_out] if type(grad_out) is float else np.ravel(grad_out).tolist()
    here = _weighted(m, result, weights, imaginary)

    def slope(name: str, x: Any, placed: Callable[[Any], Any], *, is_alone: bool) -> Any:
        def terms_at(value: Any) -> list[Number] | None:
            there = output_at(forward(m, **args | {name: placed(value)}), output)
            return _weighted(m, there, weights, imaginary)

        if isinstance(x, complex):
            return Complex(
                slope(name, x.real, lambda one: placed(complex(one, x.imag)), is_alone=False),
                slope(name, x.imag, lambda one: placed(complex(x.real, one)), is_alone=False),
            )
        if here is None:
            return m.FREE
        close = _slope(m, terms_at, x, here, is_alone)
        if not is_ours(forward) and _is_rounding_noise(m, close, terms_at, x, here):
            raise PlainFloats(
                f"{forward.__name__} rounds to plain floats on its way (seen at {name} = {x}), so "
                "differences give no gradient of it. Compute on m.real(x) and with m.exp and its "
                "like, not with math or NumPy"
            )
        return close

    def slope_in(name: str, index: tuple[int, ...]) -> Any:
        def placed(value: Any) -> Any:
            tensor = args[name].copy()
            tensor[index] = value
            return tensor

        return slope(name, args[name][index].item(), placed, is_alone=False)

    gradients = {}
    for name in names:
        if isinstance(args[name], np.ndarray):
            slopes = [slope_in(name, index) for index in np.ndindex(args[name].shape)]
            gradient: Any = np.fromiter(slopes, object).reshape(args[name].shape)
        else:
            gradient = slope(name, args[name], lambda value: value, is_alone=True)
        if isinstance(result, Conditioned):
            gradient = Conditioned(gradient, float(np.max(result.normwise, initial=1)))
        elif isinstance(gradient, Complex):
            gradient = Conditioned(gradient, 1.0)
        gradients[name] = gradient
    m.set_precision(bits)
    return gradients


class RememberedSlopes:
    """Of an elementwise oracle, whose elements repeat under other weights and in other calls.

    A weight is applied afterwards, so one of 0 cannot make an infinite slope look like none."""

    def __init__(self, m: Numbers, compute: functools.partial[dict[str, Any]]) -> None:
        self._m, self._compute = m, compute
        forward, names, _ = compute.args
        self._known = _slopes_of(m, m.dtype, forward, *names, **compute.keywords)
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()

    def weighted(self, weight: float, args: dict[str, Any]) -> dict[str, Any]:
        if (key := (self._m.bits, repr(args))) not in self._known:
            self._known[key] = self._compute(1.0, args)
        return {name: self._times(one, weight) for name, one in self._known[key].items()}

    def _times(self, slope: Any, weight: float) -> Any:
        if isinstance(slope, Conditioned):
            return Conditioned(self._times(slope.values, weight), slope.normwise)
        if isinstance(slope, Complex):
            return Complex(*(self._times(part, weight) for part in slope))
        if isinstance(slope, Allowed):
            return self._m.between(*(end * weight for end in slope.ranges[0]))
        return slope if isinstance(slope, Marker) else slope * weight


@functools.lru_cache(16)
def _slopes_of(*question: Any, **options: Any) -> dict[tuple[int, str], dict[str, Any]]:
    return {}


def output_at(result: Any, position: int) -> Any:
    is_several = isinstance(result, tuple) and not isinstance(result, Complex)
    return result[position] if is_several else result


def _weighted(
    m: Numbers, output: Any, weights: list[float], imaginary: bool
) -> list[Number] | None:
    """The terms of the sum to differentiate."""
    values = output.values if isinstance(output, Conditioned) else output
    if not isinstance(values, (list, np.ndarray)):
        part = parts_of(values)[imaginary]
        return [m.real(part) * weights[0]] if has_value(part) else None
    parts = [parts_of(item)[imaginary] for item in np.ravel(values).tolist()]
    if not all(map(has_value, parts)):
        return None
    return [m.real(item) * weight for item, weight in zip(parts, weights, strict=True)]


def _rises(
    m: Numbers, terms_at: TermsAt, here: list[Number], points: list[Any]
) -> list[Number] | None:
    rises, zero = [], m.real(0.0)
    for point in points:
        if (there := terms_at(point)) is None:
            return None
        rises.append(sum(map(operator.sub, there, here), zero))
    return rises


def _is_rounding_noise(
    m: Numbers, close: Any, terms_at: TermsAt, x: Any, here: list[Number]
) -> bool:
    """Whether wide steps agree on a slope that the steps of one float do not show."""
    if isinstance(x, Fraction) or not abs(x) <= _LARGEST_AUDITED:
        return False
    points = [x + count * WIDE_STEP * max(abs(x), 1) for count in (-2, -1, 1, 2)]
    pairs = zip(_rises(m, terms_at, here, points) or [0], points, strict=False)
    slopes = [float(rise / m.real(point - x)) for rise, point in pairs]
    wide = sum(slopes) / len(slopes)
    is_smooth = wide != 0 and all(abs(slope - wide) <= 1e-4 * abs(wide) for slope in slopes)
    return is_smooth and (not has_value(close) or abs(float(close) - wide) > 1e-3 * abs(wide))


def _slope(m: Numbers, terms_at: TermsAt, x: Any, here: list[Number], is_alone: bool) -> Any:
    if not math.isfinite(x) or not all(map(math.isfinite, points := neighbours(x))):
        return m.FREE
    if (rises := _rises(m, terms_at, here, points)) is None:
        return m.FREE
    chords = Chords(m, [point - x for point in points], rises, sum(map(abs, here), m.real(0)))
    return chords.slope(accepts_a_kink=is_alone)
