"""Measures comparisons many at a time, which costs a fraction of measuring each."""

from collections import defaultdict, deque

from .measuring import CHUNK, Comparison, measure
from .records import Check, Measure

_BATCH = 512


class Batches:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Check, Comparison]] = deque()
        self._measures: defaultdict[Check, Measure] = defaultdict(Measure)

    def add(self, check: Check, comparison: Comparison) -> None:
        self._waiting.append((check, comparison))
        # A large array was not copied, so it cannot wait.
        if comparison.actual.size >= CHUNK or len(self._waiting) >= _BATCH:
            self._measure_waiting()

    def take(self) -> dict[Check, Measure]:
        self._measure_waiting()
        measures, self._measures = self._measures, defaultdict(Measure)
        return measures

    def _measure_waiting(self) -> None:
        batches = defaultdict(list)
        while self._waiting:
            check, comparison = self._waiting.popleft()
            batches[check].append(comparison)
        for check, batch in batches.items():
            self._measures[check].add(measure(batch, check.tolerance))
