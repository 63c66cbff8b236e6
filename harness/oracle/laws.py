"""The truth of a random operator: its distribution function, tabulated for the judge."""

import math
import struct
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import dtypes
from .numbers import Law, Numbers
from .truth import LawTruth

MOST_ELEMENTS = 6
"""Of one draw, so many are tested for their fit. All are tested for their support."""
_FINEST_STEP = 1 / 48
_NEGLIGIBLE = 1e-24
_PRECISIONS = (128, 512, 2048)


def tabulate(m: Numbers, oracle: Callable[..., Any], args: dict[str, Any], dtype: str) -> LawTruth:
    m.set_precision(_PRECISIONS[0])
    m.dtype = dtype
    law = oracle(m, **args)
    if not isinstance(law, Law):
        raise ValueError("the oracle of a spec with 'draws' must return m.law(...)")
    low, high, *parameters = np.broadcast_arrays(law.low, law.high, *law.parameters)
    chosen = np.unique(np.linspace(0, low.size - 1, min(low.size, MOST_ELEMENTS)).astype(int))
    tables = [
        _Table(m, law, [one.flat[at].item() for one in (low, high, *parameters)], dtype).filled()
        for at in chosen
    ]
    width = max(map(len, tables), default=1)
    rows = np.array([one + one[-1:] * (width - len(one)) for one in tables]).reshape(-1, width, 2)
    return LawTruth(
        value=rows[..., 0],
        residual=np.zeros(rows.shape[:2]),
        state=np.zeros(rows.shape[:2], np.uint8),
        chance=rows[..., 1],
        elements=chosen,
        low=np.array(low, float),
        high=np.array(high, float),
        whole=law.whole,
        draws=list(law.draws),
    )


class _Table:
    """Thresholds for one element, close enough that no share of the draws can hide between two."""

    def __init__(self, m: Numbers, law: Law, numbers: list[Any], dtype: str) -> None:
        self._m, self._law = m, law
        self._low, self._high, *self._parameters = numbers
        info = dtypes.finfo(dtype if dtypes.is_inexact(dtype) else "float64")
        self._largest, self._tiny = float(info.max) / 4, float(info.smallest_normal)
        self._eps = float(info.eps)
        self._count = max(math.prod(law.draws), 1)
        self._chances: dict[float, float] = {}

    def filled(self) -> list[tuple[float, float]]:
        self._refine(self._end(-1), self._end(1))
        return sorted(self._chances.items())

    def _chance(self, at: float) -> float:
        if at not in self._chances:
            is_inside = self._low <= at < self._high
            self._chances[at] = self._computed(at) if is_inside else float(at >= self._high)
        return self._chances[at]

    def _computed(self, at: float) -> float:
        m = self._m
        for bits in _PRECISIONS:
            m.set_precision(bits)
            chance = m.real(self._law.cdf(at, *self._parameters))
            if float(m.radius(chance)) < _NEGLIGIBLE and -1e-9 < float(chance) < 1 + 1e-9:
                return min(max(float(chance), 0), 1)
        raise ValueError(f"the distribution function is {chance} at {at!r}, for {self._parameters}")

    def _end(self, side: int) -> float:
        """A threshold past which no draw is to be expected, unless the dtype ends first."""
        at = side * 2.0
        while abs(at) < self._largest and self._chance(at) != (side > 0):
            if side < 0 and self._chance(at) < _NEGLIGIBLE:
                break
            at = side * min(2 * abs(at) * math.sqrt(abs(at) // 64 + 1), self._largest)
            at = float(math.floor(at))
        self._chance(at)
        return at

    def _refine(self, start: float, stop: float) -> None:
        below, above = self._chance(start), self._chance(stop)
        in_the_tail = max(3 * min(below, 1 - above), 0.1 / self._count)
        if above - below <= min(max(_FINEST_STEP, 1 / math.sqrt(self._count)), in_the_tail):
            return
        middle = _halfway(start, stop)
        if self._law.whole:
            middle = max(float(math.floor(middle)), start + 1)
        is_resolved = stop - start <= self._eps * abs(middle) + 4 * self._tiny
        if start < middle < stop and not is_resolved:
            self._refine(start, middle)
            self._refine(middle, stop)


def _halfway(start: float, stop: float) -> float:
    """Halves the exponents where the ends are far apart in size."""
    if start < 0 < stop:
        return 0.0
    near, far = sorted((abs(start), abs(stop)))
    bits = sum(struct.unpack("2q", struct.pack("2d", near, far))) // 2
    middle: float = struct.unpack("d", struct.pack("q", bits))[0]
    # From 0, most laws are found sooner by short steps than by halving a thousand exponents.
    return math.copysign(middle if near or far < 2**-40 else far / 256, start + stop)
