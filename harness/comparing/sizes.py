"""Which lengths of the examples the reference lets us change, and sizes that can be afforded."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from .examples import Example, Shape

Place: TypeAlias = tuple[int, int]
"""A tensor's position among the examples, and its axis."""
Lengths: TypeAlias = dict[str, int]

_MOST_SUBSETS = 64
_TRIES_FOR_A_LENGTH = 9
_PAST_TILES = (131, 37, 1031)


@dataclass(frozen=True)
class Dimension:
    name: str
    length: int
    places: tuple[Place, ...]
    """Each has that length, or a multiple of it."""
    keeping: float
    """How much is lost by shortening it. A row's length matters more than the number of rows."""


class Sizes:
    """Lengths that are equal in the examples stay equal, as far as they can change together."""

    def __init__(
        self, examples: Sequence[Example], cost: Callable[[tuple[Shape, ...]], int | None]
    ) -> None:
        self._examples, self._cost = examples, cache(cost)
        self.dimensions: list[Dimension] = []
        self.fixed: Lengths = {}
        by_length = self._places_by_length() if self.cost({}) is not None else {}
        for length, places in by_length.items():
            self._add_dimensions(length, places)
        # What cannot change alone may be a multiple of another length.
        for short, long in itertools.combinations(sorted(by_length), 2):
            taken = {place for one in self.dimensions for place in one.places}
            left = [[p for p in by_length[one] if p not in taken] for one in (short, long)]
            if all(left) and long % short == 0:
                self._add_dimensions(short, left[0] + left[1])

    @property
    def given(self) -> Lengths:
        return {one.name: one.length for one in self.dimensions} | self.fixed

    def shapes(self, lengths: Mapping[str, int]) -> tuple[Shape, ...]:
        return self._scaled(
            {
                place: Fraction(lengths.get(one.name, one.length), one.length)
                for one in self.dimensions
                for place in one.places
            }
        )

    def cuts(self, lengths: Mapping[str, int]) -> list[tuple[int, int]]:
        return [(one.length, lengths[one.name]) for one in self.dimensions]

    def cost(self, lengths: Mapping[str, int]) -> int | None:
        """None if the reference does not allow them."""
        return self._cost(self.shapes(lengths))

    def within(self, budget: int, start: Lengths, kept: str = "") -> Lengths:
        """Halves the most dispensable dimension, until that is enough or helps no more."""
        lengths = dict(start)
        for least in (8, 2):
            left = [one for one in self.dimensions if one.name not in (kept, *self.fixed)]
            while left and (cost := self.cost(lengths) or 0) > budget:
                one = max(left, key=lambda one: lengths[one.name] / one.keeping)
                is_a_batch = all(axis == 0 for _, axis in one.places) and one.keeping < 1
                half = lengths[one.name] // 2
                shorter = half >= (2 if is_a_batch else least) and self.near(
                    lengths, one.name, half
                )
                if shorter and (self.cost(shorter) or 0) < 0.95 * cost:
                    lengths = shorter
                else:
                    left.remove(one)
        return lengths

    def near(self, lengths: Lengths, name: str, length: int) -> Lengths | None:
        """With the first length from this one on that the reference allows."""
        tried = (lengths | {name: length + more} for more in range(_TRIES_FOR_A_LENGTH))
        return next((one for one in tried if self.cost(one) is not None), None)

    def ragged(self, usual: Lengths, budget: int, long_budget: int) -> Iterator[Lengths]:
        """All dimensions off a tile at once; then each in turn as short as it goes, past a tile, as
        long as in the example, and longer."""
        free, odd = [one for one in self.dimensions if one.name not in self.fixed], dict(usual)
        for at, one in enumerate(free):
            odd = self.near(odd, one.name, odd[one.name] + 2 * at + 1 | 1) or odd
        yield odd
        for one in free:
            yield from filter(None, [self.near(usual, one.name, 1)])
        for one in free:
            for length in (
                one.length + 3 | 1,
                *_PAST_TILES[:2],
                2 * one.length + 5,
                _PAST_TILES[2],
            ):
                if start := self.near(odd, one.name, length):
                    lengths = self.within(budget, start, kept=one.name)
                    if (self.cost(lengths) or 0) <= long_budget:
                        yield lengths

    def _scaled(self, factors: Mapping[Place, Fraction | int]) -> tuple[Shape, ...]:
        return tuple(
            tuple(int(length * factors.get((at, axis), 1)) for axis, length in enumerate(one.shape))
            for at, one in enumerate(self._examples)
        )

    def _places_by_length(self) -> dict[int, list[Place]]:
        """Offsets hold their own number, and the length that they end at."""
        totals = {int(one.values[-1]) for one in self._examples if one.is_sorted}
        places: dict[int, list[Place]] = {}
        for at, one in enumerate(self._examples):
            is_free = one.role == "input" and not one.is_sorted
            for axis, length in enumerate(one.shape[: -1 if one.repeats_along_lines else None]):
                if is_free and length > 1 and length not in totals:
                    places.setdefault(length, []).append((at, axis))
        return places

    def _add_dimensions(self, length: int, places: list[Place]) -> None:
        counts = range(len(places), 0, -1)
        subsets = (some for count in counts for some in itertools.combinations(places, count))
        for some in itertools.islice(subsets, _MOST_SUBSETS):
            if self._cost(self._scaled(dict.fromkeys(some, 2))) is not None:
                is_last = any(axis + 1 == len(self._examples[at].shape) > 1 for at, axis in some)
                keeping = 64 if is_last else 0.5 if all(not axis for _, axis in some) else 1
                name = f"{self._examples[some[0][0]].name}_{some[0][1]}"
                self.dimensions.append(Dimension(name, length, some, keeping))
                return self._add_dimensions(length, [one for one in places if one not in some])
        return None
