"""Few combinations of choices, among which every two choices that can meet do."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias, TypeVar

import numpy as np

Made = TypeVar("Made")
Picks: TypeAlias = dict[str, int]
"""For each factor, which of its choices."""

_TRIES = 24


def pairwise(
    counts: Mapping[str, int],
    make: Callable[[Picks], Made | None],
    rng: np.random.Generator,
    enough: int | None = None,
) -> Iterator[Made]:
    """`counts` has the number of choices of each factor. `make` gives None for what cannot be.

    After `enough` combinations it goes on only for the choices that are in none of them."""
    choices, used, count = _Choices(counts, rng), set[int](), 0
    unmet = choices.unmet
    for first, second in rng.permutation(np.argwhere(np.triu(unmet))).tolist():
        if enough and count >= enough and {first, second} <= used:
            continue
        for attempt in range(_TRIES if unmet[first, second] else 0):
            chosen = choices.completed([first, second], attempt)
            if (made := make(choices.picks(chosen))) is not None:
                unmet[np.ix_(chosen, chosen)] = 0
                used, count = used | set(chosen), count + 1
                yield made
                break
        # A pair that cannot meet must not keep attracting the others.
        unmet[first, second] = unmet[second, first] = 0


def at_random(
    counts: Mapping[str, int], make: Callable[[Picks], Made | None], rng: np.random.Generator
) -> Made | None:
    choices = _Choices(counts, rng)
    choices.unmet[...] = 0
    for attempt in range(8 * _TRIES):
        if (made := make(choices.picks(choices.completed([], attempt // 8)))) is not None:
            return made
    return None


class _Choices:
    """The choices of all factors, numbered in one row."""

    def __init__(self, counts: Mapping[str, int], rng: np.random.Generator) -> None:
        self._names, self._rng = list(counts), rng
        self._starts: list[int] = np.cumsum([0, *counts.values()]).tolist()
        factors = np.repeat(np.arange(len(counts)), list(counts.values()))
        self._factor_of: list[int] = factors.tolist()
        self.unmet = (factors[:, None] != factors).astype(float)  # as the gains that it adds to

    def picks(self, chosen: list[int]) -> Picks:
        factors = (self._factor_of[choice] for choice in chosen)
        return {self._names[f]: c - self._starts[f] for f, c in zip(factors, chosen, strict=True)}

    def completed(self, chosen: list[int], attempt: int) -> list[int]:
        """Greedy at first. Later attempts lean to each factor's first choice, its plainest."""
        is_greedy, taken = attempt < _TRIES // 3, [self._factor_of[one] for one in chosen]
        gains = self._rng.random(len(self._factor_of))
        if is_greedy:
            gains += self.unmet[chosen].sum(axis=0)
        plain_share, chances = (attempt - 4) / _TRIES, self._rng.random(len(self._names)).tolist()
        for factor in self._rng.permutation(len(self._names)).tolist():
            if factor not in taken:
                start, end = self._starts[factor], self._starts[factor + 1]
                is_settled = chances[factor] < plain_share or end - start == 1
                chosen.append(start if is_settled else start + int(gains[start:end].argmax()))
                if is_greedy:
                    gains += self.unmet[chosen[-1]]
        return chosen
