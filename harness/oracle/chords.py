"""The derivatives of a function at a point, from its chords to four points close by."""

import functools
import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from .numbers import Number, Numbers

GUARD_BITS = 96
STEP_AT_ZERO = 2.0**-80
WIDE_STEP = 2.0**-22
"""Long enough to show the true slope of an oracle that rounds to plain floats."""
# One-sided slopes err by the step squared and the central one by its fourth power, so this much
# agreement leaves the central one good to 80 bits.
_SMOOTH = 2.0**-40
# Of what errs by the step itself: a one-sided curvature, or one chord.
_NEARLY = 2.0**-28
_LEFT, _RIGHT, _BOTH = slice(2), slice(2, 4), slice(4)


def neighbours(x: float | Fraction) -> list[Any]:
    """Two points on each side, in rising order. They are floats if x is."""
    if x == 0 or type(x) is Fraction:
        step = type(x)(math.ulp(x) if x else STEP_AT_ZERO)
        return [x + count * step for count in (-2, -1, 1, 2)]
    below, above = math.nextafter(x, -math.inf), math.nextafter(x, math.inf)
    return [math.nextafter(below, -math.inf), below, above, math.nextafter(above, math.inf)]


class Chords:
    def __init__(
        self, m: Numbers, offsets: Sequence[Any], rises: Sequence[Number], size: Number
    ) -> None:
        """`rises` are from the value at offset 0, and `size` is that of the terms in it."""
        self._m, self._step = m, m.real(offsets[2])
        self._nodes = tuple([offset / offsets[2] for offset in offsets])
        self._chords = [rise / m.real(offset) for rise, offset in zip(rises, offsets, strict=True)]
        self._noise = m.ldexp(size / self._step, 32 - m.bits)
        self._steepness = sum(map(abs, self._chords))

    def slope(self, *, accepts_a_kink: bool) -> Any:
        """At a kink, any slope between the two sides' if that is accepted. FREE at a jump."""
        left, right, central = [self._at_zero(side, 0) for side in (_LEFT, _RIGHT, _BOTH)]
        limit = self._steepness * _SMOOTH + self._noise
        if not (abs(left - central) > limit or abs(right - central) > limit):
            return central
        first, second, third, fourth = self._chords
        bend = abs(first - second) + abs(third - fourth)
        is_a_kink = accepts_a_kink and bend < abs(left - right) * _NEARLY
        return self._m.between(left, right) if is_a_kink else self._m.FREE

    def curvature(self, reach: float) -> Any:
        """FREE unless it is the same on both sides. `reach` is the point's size, in offsets."""
        if self.slope(accepts_a_kink=False) is self._m.FREE:
            return self._m.FREE
        left, right, central = (
            2 * self._at_zero(side, 1) / self._step for side in (_LEFT, _RIGHT, _BOTH)
        )
        limit = (abs(left) + abs(right) + self._steepness * _SMOOTH / reach) * _NEARLY
        limit += self._noise / self._step
        return self._m.FREE if abs(left - right) > limit else central

    def _at_zero(self, side: slice, order: int) -> Number:
        weights, divisor = _lagrange_weights(self._nodes[side], order)
        return sum(map(operator.mul, self._chords[side], weights)) / divisor


@functools.cache
def _lagrange_weights(nodes: tuple[float, ...], order: int) -> tuple[list[int], int]:
    """What the value at each node adds to their polynomial's value (0) or slope (1) at zero."""
    exact, weights = [Fraction(node) for node in nodes], []
    for node in exact:
        others = [other for other in exact if other != node]
        value = math.prod((other / (other - node) for other in others), start=Fraction(1))
        weights.append(-value * sum(1 / other for other in others) if order else value)
    divisor = math.lcm(*(weight.denominator for weight in weights))
    return [int(weight * divisor) for weight in weights], divisor
