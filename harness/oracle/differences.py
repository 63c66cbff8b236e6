"""The gradient of an oracle that brings none, by high-precision differences.

The steps go to the neighbouring float64 numbers, so the oracle is asked about ordinary inputs.
"""

import functools
import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

from .numbers import Complex, Conditioned, Number, Numbers, has_value

TermsAt: TypeAlias = Callable[[Any], list[Number] | None]

_GUARD_BITS = 96
_STEP_AT_ZERO = 2.0**-80
# One-sided slopes err by the step squared and the central one by its fourth power, so this much
# agreement leaves the central one good to 80 bits.
_SMOOTH = 2.0**-40
_WIDE_STEP = 2.0**-22
# Further out, a wide step could span whole periods or stairs of an exact function.
_LARGEST_AUDITED = 2.0**10


class PlainFloats(Exception):
    """The oracle is no more precise than the steps that would differentiate it."""


def gradient_by_differences(
    forward: Callable[..., Any], names: list[str], m: Numbers, grad_out: Any, /, **args: Any
) -> dict[str, Any]:
    """Of the first output, by each real tensor in `names`: up to 8 forward calls an element.

    FREE at a kink, a jump or a non-finite element, and everywhere if an output is not finite.
    Where the output has condition numbers, a gradient is one slice with the largest of them.
    """
    bits = m.bits
    m.set_precision(bits + _GUARD_BITS)
    result = first_output(forward(m, **args))
    weights = np.ravel(grad_out).tolist()
    here = _weighted(m, result, weights)

    def slope(name: str, index: tuple[int, ...] | None) -> Any:
        def terms_at(value: Any) -> list[Number] | None:
            if index is not None:
                tensor = args[name].copy()
                tensor[index] = value
                value = tensor
            return _weighted(m, first_output(forward(m, **args | {name: value})), weights)

        x = args[name] if index is None else args[name][index].item()
        if isinstance(x, complex):
            raise ValueError(f"a gradient by complex '{name}' needs {forward.__name__}_grad")
        if here is None:
            return m.FREE
        close = _slope(m, terms_at, x, here)
        if _is_rounding_noise(m, close, terms_at, x, here):
            raise PlainFloats(
                f"{forward.__name__} rounds to plain floats on its way (seen at {name} = {x}), so "
                "differences give no gradient of it. Compute on m.real(x) and with m.exp and its "
                "like, not with math or NumPy"
            )
        return close

    gradients = {}
    for name in names:
        if isinstance(args[name], np.ndarray):
            slopes = [slope(name, index) for index in np.ndindex(args[name].shape)]
            gradient: Any = np.array(slopes, dtype=object).reshape(args[name].shape)
        else:
            gradient = slope(name, None)
        if isinstance(result, Conditioned):
            gradient = Conditioned(gradient, float(np.max(result.normwise, initial=1)))
        gradients[name] = gradient
    m.set_precision(bits)
    return gradients


def first_output(result: Any) -> Any:
    return result[0] if isinstance(result, tuple) and not isinstance(result, Complex) else result


def _weighted(m: Numbers, output: Any, weights: list[float]) -> list[Number] | None:
    """The terms of the sum to differentiate. `grad_out` is real, so it sees only real parts."""
    values = output.values if isinstance(output, Conditioned) else output
    items = np.ravel(values).tolist() if isinstance(values, list | np.ndarray) else [values]
    reals = [item.real if isinstance(item, Complex | complex) else item for item in items]
    if not all(map(has_value, reals)):
        return None
    return [m.real(item) * weight for item, weight in zip(reals, weights, strict=True)]


def _neighbours(x: float | Fraction) -> list[Any]:
    """Two points on each side, in rising order."""
    if x == 0 or isinstance(x, Fraction):
        step = type(x)(math.ulp(x) if x else _STEP_AT_ZERO)
        return [x + count * step for count in (-2, -1, 1, 2)]
    below, above = math.nextafter(x, -math.inf), math.nextafter(x, math.inf)
    return [math.nextafter(below, -math.inf), below, above, math.nextafter(above, math.inf)]


def _chords(
    m: Numbers, terms_at: TermsAt, x: Any, here: list[Number], points: list[Any]
) -> list[Number] | None:
    chords = []
    for point in points:
        if (there := terms_at(point)) is None:
            return None
        rise = sum((a - b for a, b in zip(there, here, strict=True)), m.real(0))
        chords.append(rise / m.real(point - x))
    return chords


def _is_rounding_noise(
    m: Numbers, close: Any, terms_at: TermsAt, x: Any, here: list[Number]
) -> bool:
    """Whether wide steps agree on a slope that the steps of one float do not show."""
    if isinstance(x, Fraction) or not abs(x) <= _LARGEST_AUDITED:
        return False
    step = _WIDE_STEP * max(abs(x), 1)
    chords = _chords(m, terms_at, x, here, [x + count * step for count in (-2, -1, 1, 2)])
    slopes = [float(chord) for chord in chords or [0]]
    wide = sum(slopes) / len(slopes)
    is_smooth = wide != 0 and all(abs(slope - wide) <= 1e-4 * abs(wide) for slope in slopes)
    return is_smooth and (not has_value(close) or abs(float(close) - wide) > 1e-3 * abs(wide))


def _slope(m: Numbers, terms_at: TermsAt, x: Any, here: list[Number]) -> Any:
    if not math.isfinite(x) or not all(map(math.isfinite, points := _neighbours(x))):
        return m.FREE
    offsets, chords = [point - x for point in points], _chords(m, terms_at, x, here, points)
    if chords is None:
        return m.FREE
    nodes = tuple(offset / offsets[2] for offset in offsets)

    def at_zero(side: slice) -> Number:
        pairs = zip(_lagrange_weights(nodes[side]), chords[side], strict=True)
        return sum(m.real(weight) * chord for weight, chord in pairs)

    central = at_zero(slice(4))
    noise = m.ldexp(sum(map(abs, here), m.real(0)) / m.real(offsets[2]), 32 - m.bits)
    limit = sum(map(abs, chords)) * _SMOOTH + noise
    if abs(at_zero(slice(2)) - central) > limit or abs(at_zero(slice(2, 4)) - central) > limit:
        return m.FREE
    return central


@functools.cache
def _lagrange_weights(nodes: tuple[float, ...]) -> list[Fraction]:
    """What the value at each node adds to their polynomial's value at zero."""
    exact = [Fraction(node) for node in nodes]
    return [
        math.prod((other / (other - node) for other in exact if other != node), start=Fraction(1))
        for node in exact
    ]
