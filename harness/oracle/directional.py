"""The first or second derivative of an oracle in one direction, by high-precision differences."""

import math
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .chords import GUARD_BITS, STEP_AT_ZERO, WIDE_STEP, Chords, neighbours
from .numbers import Complex, Conditioned, Numbers, has_value
from .settle import parts_of


def derivatives_along(
    m: Numbers,
    answers_at: Callable[[Any], Sequence[Any]],
    x: Any,
    direction: Any,
    are_complex: Sequence[bool],
    *,
    order: int,
    audits: bool,
) -> list[Conditioned]:
    """Of each answer, as one slice. FREE wherever it has no such derivative.

    An oracle that rounds to plain floats shows a false slope over steps so short. So one that is
    not ours is audited: it must keep that slope over a wide step."""
    bits = m.bits
    m.set_precision(bits + GUARD_BITS)
    answers, (offsets, points) = answers_at(x), _steps(x, direction)
    reach = max(float(np.max(np.abs(x), initial=0)), 1.0)
    if audits and points:
        offsets = [*offsets, WIDE_STEP * reach]
        points = [*points, x + direction * offsets[-1]]
    elsewhere = [answers_at(point) for point in points]

    def derivative(here: Any, there: Sequence[Any]) -> Any:
        if not (there and all(map(has_value, [here, *there]))):
            return m.FREE
        rises = [m.real(one) - m.real(here) for one in there]
        chords = Chords(m, offsets[:4], rises[:4], abs(m.real(here)))
        is_alone = not isinstance(x, np.ndarray | complex) and not audits
        slope: Any = chords.slope(accepts_a_kink=is_alone) if order == 1 or audits else None
        if audits and not (
            has_value(slope) and abs(rises[4] / offsets[4] - slope) <= abs(slope) / 1000
        ):
            return m.FREE
        return slope if order == 1 else chords.curvature(reach)

    results = []
    for position, (answer, is_complex) in enumerate(zip(answers, are_complex, strict=True)):
        shape, here = _flat(answer, is_complex)
        there = [_flat(other[position], is_complex)[1] for other in elsewhere]
        there = there if all(len(one) == len(here) for one in there) else []
        items = [derivative(item, [one[at] for one in there]) for at, item in enumerate(here)]
        items = list(map(Complex, items[::2], items[1::2])) if is_complex else items
        values = items[0] if shape is None else np.fromiter(items, object).reshape(shape)
        inherited = np.max(answer.normwise, initial=1) if isinstance(answer, Conditioned) else 1
        results.append(Conditioned(values, float(inherited)))
    m.set_precision(bits)
    return results


def _flat(answer: Any, is_complex: bool) -> tuple[tuple[int, ...] | None, list[Any]]:
    """Its shape, if it is an array, and its real numbers."""
    values = answer.values if isinstance(answer, Conditioned) else answer
    shape, items = None, [values]
    if isinstance(values, list | np.ndarray):
        array = np.asarray(values, dtype=object)
        shape, items = array.shape, array.reshape(-1).tolist()
    return shape, [part for item in items for part in parts_of(item)] if is_complex else items


def _steps(x: Any, direction: Any) -> tuple[list[Any], list[Any]]:
    """Four multiples of the direction, and the floats that they lead to; none if there are none."""
    if not np.isfinite(x).all():
        return [], []
    if isinstance(x, np.ndarray):
        step = 8 * math.ulp(largest) if (largest := np.abs(x).max(initial=0)) else STEP_AT_ZERO
        offsets = [count * step for count in (-2, -1, 1, 2)]
        points = [np.asarray(x + direction * offset) for offset in offsets]
        pairs = zip(points, offsets, strict=True)
        is_exact = all(np.array_equal(point - x, direction * offset) for point, offset in pairs)
        return (offsets, points) if is_exact else ([], [])
    if isinstance(x, complex):
        is_upward = direction.real == 0
        start, speed = (x.imag, direction.imag) if is_upward else (x.real, direction.real)
    else:
        is_upward, start, speed = False, x, direction
    ends = neighbours(start)[:: 1 if speed > 0 else -1]
    if not speed or not all(map(math.isfinite, ends)):
        return [], []
    offsets = [(end - start) / speed for end in ends]
    if min(map(abs, offsets)) < sys.float_info.min:  # they have been rounded
        return [], []
    if isinstance(x, complex):
        return offsets, [
            complex(x.real, end) if is_upward else complex(end, x.imag) for end in ends
        ]
    return offsets, ends
