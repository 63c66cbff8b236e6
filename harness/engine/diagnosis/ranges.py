"""Scales a witness up and down, to the edges of the range in which it fails."""

import math
from dataclasses import dataclass, field

from ... import dtypes
from ..witness import Sighting
from .lab import Lab, given, scaled

_FINEST = 1 / 128
"""In octaves: enough for two digits."""
_STOPS = (20, 13, 7, 0)
"""The sizes near 1e6, 1e4, 100 and 1, where a more ordinary witness is looked for."""


@dataclass
class Walk:
    """Places are in octaves from the witness."""

    lab: Lab
    start: Sighting
    seen: dict[float, Sighting | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.seen[0] = self.start
        call = self.start[0].call
        self.size, info = given(call).size, dtypes.finfo(call.dtype)
        self._kept = self.lab.unscalable(call)
        self.height = math.log2(self.size)
        self.inward = -1 if self.height > 0 else 1
        limits = math.log2(info.smallest_normal), math.log2(info.max) - _FINEST
        self._limits = {-1: min(limits[0] - self.height, 0), 1: max(limits[1] - self.height, 0)}

    def at(self, octaves: float) -> Sighting | None:
        if octaves not in self.seen:
            if self.lab.caution.is_fragile and octaves * self.inward < -1:
                return None
            call = self.start[0].call
            moved = self.lab.legal(scaled(call, octaves, self._kept), call)
            self.seen[octaves] = self.lab.sighting(moved) if moved else None
        return self.seen[octaves]

    def inner_edge(self) -> float | None:
        """Roughly, the last failing place on the way to size 1. None if it fails all the way."""
        failing = 0.0
        for stop in _STOPS:
            place = float(round(-self.inward * stop - self.height))
            if place * self.inward > 0:
                if not self.at(place):
                    return self._bisect(failing, place, 1)
                failing = place
        return None if failing or self.at(self.inward) else 0.0

    def span(self) -> tuple[float | None, float | None] | None:
        """None if it fails nowhere near, as on one special number."""
        if self.lab.caution.is_fragile:
            return None
        low, high = self._edge(-1), self._edge(1)
        return None if self.lab.caution.is_fragile or (low and low == high) else (low, high)

    def _edge(self, direction: int) -> float | None:
        limit = self._limits[direction]
        steps = {direction * 2.0**power for power in range(-3, 12, 2)}
        places = {p for p in {*steps, *self.seen} if 0 < p * direction < limit * direction}
        failing = 0.0
        for place in [*sorted(places, key=abs), limit]:
            if self.lab.caution.is_fragile:
                break
            if not self.at(place):
                edge = self._bisect(failing, place, _FINEST)
                # Where the truth itself leaves the range, no size is left that could pass.
                is_last = abs(limit - edge) < 1 or self._is_beyond(edge + direction * 2 * _FINEST)
                # So does one that fails on ordinary input, and on nearly all sizes from there.
                is_last |= abs(self.height) < _STOPS[0] and abs(edge) > abs(limit) * 0.75
                return None if is_last and abs(edge) > 8 else 2 ** min(self.height + edge, 1023.99)
            failing = place
        return None

    def _is_beyond(self, place: float) -> bool:
        is_outward = abs(self.height + place) > abs(self.height)
        if self.lab.caution.is_fragile or not is_outward:
            return False
        return not self.lab.passes(scaled(self.start[0].call, place, self._kept))

    def _bisect(self, failing: float, passing: float, width: float) -> float:
        while abs(failing - passing) > width:
            middle = (failing + passing) / 2
            middle = float(math.floor(middle)) if abs(failing - passing) >= 2 else middle
            failing, passing = (middle, passing) if self.at(middle) else (failing, middle)
        return failing
