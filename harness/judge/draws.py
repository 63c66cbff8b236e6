"""Judges the draws of a random operator against its law. docs/random.md has the method."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..oracle.truth import LawTruth
from ..spec.model import Accuracy
from .behaviour import failure_to_answer
from .contracts import Points
from .digits import short
from .judgement import Failure, Judgement
from .tally import Tally

FALSE_ALARM = 1e-15
"""Of each one-sided test. A call has under 4,000 of them."""
_COARSEST_UNIFORM = 2.0**-23
"""Samplers start from uniform numbers, which may be float32's even for a float64 result."""


@dataclass(frozen=True)
class _Counts:
    """Binomial tests. A draw within rounding of a threshold is counted as suits the subject."""

    trials: int
    chance: Array
    surely: Array
    possibly: Array


def judge_draws(
    call: Call, outcome: Outcome, law: LawTruth, dtype: str, accuracy: Accuracy, independent: bool
) -> Judgement:
    if outcome.is_skipped:
        return Judgement(call, outcome, skipped=outcome)
    if outcome.status != "ok":
        return Judgement(call, outcome, [failure_to_answer(outcome)])
    [(name, got)] = outcome.outputs.items()
    want = np.broadcast_to(dtypes.cast(0, dtype), (*law.draws, *law.low.shape))
    if got.shape != want.shape:
        message = f"shape {got.shape} where {want.shape} was promised"
        return Judgement(
            call, outcome, [Failure("shape", message, output=name, got=got, want=want)]
        )
    failures = []
    if got.dtype.name != dtype:
        message = f"dtype {got.dtype.name} where {dtype} was promised"
        failures.append(Failure("dtype", message, output=name, got=got, want=want))
    if got.size:
        sample = _Sample(got, law, dtype, accuracy)
        # Draws outside the support are a poor fit too, and a poor fit looks like dependence.
        found = [*sample.strays()] or [*sample.misfits()]
        failures += found or ([*sample.dependences()] if independent else [])
    nothing, excess = np.zeros(law.elements.size), np.zeros(law.elements.size)
    excess[:1] = max((one.excess for one in failures if one.tally), default=0)
    points = Points(nothing == 0, excess, nothing > 0, nothing + np.nan, nothing, nothing > 0)
    return Judgement(call, outcome, failures, {name: points})


def judge_seeding(
    call: Call, first: Outcome, again: Outcome, following: Outcome, reseeded: Outcome
) -> Judgement:
    """Calls that draw plenty: two from one seed, the next unseeded one, and one from another."""
    if unanswered := next((one for one in (first, again, reseeded) if one.status != "ok"), None):
        skipped = unanswered if unanswered.is_skipped else Outcome("not-run", "it draws nothing")
        return Judgement(call, unanswered, skipped=skipped)
    if not first.is_like(again):
        message, tally = "the same seed gives other draws", Tally(of="same-seed")
    elif first.is_like(reseeded):
        message, tally = "another seed gives the same draws", Tally(of="other-seed")
    elif first.is_like(following):
        message, tally = "the next call gives the same draws", Tally(of="next-call")
    else:
        return Judgement(call, first)
    return Judgement(call, first, [Failure("value", message, tally.of, tally=tally)])


class _Sample:
    def __init__(self, got: Array, law: LawTruth, dtype: str, accuracy: Accuracy) -> None:
        self._law, self._accuracy, self._size = law, accuracy, law.low.size
        self._draws = np.real(dtypes.widen(got)).astype(float).reshape(-1, self._size)
        self._info = dtypes.finfo(dtype if dtypes.is_inexact(dtype) else "float64")
        self._grain = max(_COARSEST_UNIFORM, float(self._info.eps))
        # Halfway between whole numbers, no draw is in doubt.
        self._thresholds = law.value + 0.5 * law.whole

    def strays(self) -> Iterator[Failure]:
        law, draws = self._law, self._draws
        largest = float(self._info.max)
        may_overflow = (law.chance[:, 0] > 1e-20).any() or (law.chance[:, -1] < 1).any()
        low, high = law.low.reshape(-1), law.high.reshape(-1)
        low, high = low - self._rounding(low), high + self._rounding(high)
        if not may_overflow:
            low, high = np.maximum(low, -largest), np.minimum(high, largest)
        is_stray = ~((low <= draws) & (draws <= high)) | (law.whole & (draws != np.floor(draws)))
        if is_stray.any():
            row, element = np.argwhere(is_stray)[0].tolist()
            ends = np.clip([low[element], high[element]], -largest, largest).tolist()
            tally = Tally(
                of="strays", size=self._size, elements=[element], at=ends, whole=law.whole
            )
            example = short(draws[row, element], 4).replace("nan", "NaN")
            share = f"{is_stray.sum():,} of {draws.size:,} draws"
            message = f"{share} outside the support, such as {example}"
            yield Failure("value", message, "a draw outside the support", tally=tally)

    def misfits(self) -> Iterator[Failure]:
        lines = np.sort(self._draws[:, self._law.elements].T)
        surely, possibly = (
            np.array([np.searchsorted(*pair, "right") for pair in zip(lines, ends, strict=True)])
            for ends in (self._edge(-1), self._edge(1))
        )
        counts = _Counts(len(self._draws), self._law.chance, surely, possibly)
        if worst := self._worst(counts):
            at, side, excess = worst
            threshold = float(self._edge(side)[at])
            tally = self._tally("below", counts, at, side, [at[0]], [threshold])
            words = f"draws at or below {short(self._law.value[at], 4)}"
            yield self._failure(words, "a poor fit", counts, worst, tally, excess)

    def dependences(self) -> Iterator[Failure]:
        """Whether two elements of a draw, and two draws in a row, fall below a median together."""
        law, rows = self._law, np.arange(self._law.elements.size)
        chance = law.chance[rows, np.abs(law.chance - 0.5).argmin(axis=1)]
        # Between two atoms many thresholds have one chance. Their middle is clear of both.
        alike = np.ma.masked_array(self._thresholds, law.chance != chance[:, None])
        middle = np.asarray(alike.min(axis=1) / 2 + alike.max(axis=1) / 2)
        edges = {side: middle + side * self._rounding(middle) for side in (-1, 1)}
        below = [self._draws[:, law.elements] <= edges[side] for side in (-1, 1)]
        half = len(self._draws) // 2
        beside = ((one[:, :-1] & one[:, 1:]).sum(0) for one in below)
        in_a_row = ((one[: 2 * half : 2] & one[1::2]).sum(0) for one in below)
        for of, counts, span in (
            ("both", _Counts(len(self._draws), chance[:-1] * chance[1:], *beside), 2),
            ("successive", _Counts(half, chance * chance, *in_a_row), 1),
        ):
            if worst := self._worst(counts):
                at, side, excess = worst
                own = list(range(at[0], at[0] + span))
                tally = self._tally(of, counts, at, side, own, edges[side][own].tolist())
                what = "draws with two elements" if span == 2 else "pairs of successive draws"
                words = f"{what} both below their medians"
                yield self._failure(words, "dependent draws", counts, worst, tally, excess)
                return

    def _rounding(self, values: Array) -> Array:
        size = np.abs(np.where(np.isfinite(values), values, 0)) + self._accuracy.scale
        least = 2 * float(self._info.smallest_normal)
        return np.asarray(self._accuracy.budget * float(self._info.eps) * size + least)

    def _edge(self, side: int) -> Array:
        return np.asarray(self._thresholds + side * self._rounding(self._thresholds))

    def _chance(self, counts: _Counts, side: int) -> Array:
        return np.asarray(np.clip(counts.chance - side * 2 * self._grain, 0, 1))

    def _worst(self, counts: _Counts) -> tuple[tuple[int, ...], int, float] | None:
        """The place of the least likely count; 1 if it is too low, else -1; and how unlikely."""
        if not (counts.trials and counts.chance.size):
            return None
        too_few = _binomial().cdf(counts.possibly, counts.trials, self._chance(counts, 1))
        too_many = _binomial().sf(counts.surely - 1, counts.trials, self._chance(counts, -1))
        p_values = np.stack([too_few, too_many])
        if p_values.min() >= FALSE_ALARM:
            return None
        # Many p-values may be 0. Of those, the count that is furthest off says most.
        gaps = np.abs(np.stack([counts.possibly, counts.surely]) / counts.trials - counts.chance)
        order = np.lexsort((-gaps.reshape(-1), p_values.reshape(-1)))
        which, *at = map(int, np.unravel_index(order[0], p_values.shape))
        excess = math.log(max(p_values.min(), 1e-300)) / math.log(FALSE_ALARM)
        return tuple(at), 1 - 2 * which, excess

    def _tally(
        self,
        of: Any,
        counts: _Counts,
        at: tuple[int, ...],
        side: int,
        rows: list[int],
        thresholds: list[float],
    ) -> Tally:
        chance, trials = float(self._chance(counts, side)[at]), counts.trials
        least = int(_binomial().ppf(FALSE_ALARM, trials, chance)) if side > 0 else 0
        most = (
            trials if side > 0 else trials - int(_binomial().ppf(FALSE_ALARM, trials, 1 - chance))
        )
        elements = self._law.elements[rows].tolist()
        return Tally(
            of=of, size=self._size, elements=elements, at=thresholds, least=least, most=most
        )

    def _failure(
        self,
        words: str,
        symptom: str,
        counts: _Counts,
        worst: tuple[tuple[int, ...], int, float],
        tally: Tally,
        excess: float,
    ) -> Failure:
        at, side, _ = worst
        seen = (counts.possibly if side > 0 else counts.surely)[at] / counts.trials
        due = short(100 * counts.chance[at], 4)
        message = f"{short(100 * seen, 4)}% of {counts.trials:,} {words}, where {due}% are due"
        return Failure("value", message, symptom, excess, tally=tally)


def _binomial() -> Any:
    """Imported late: it takes a second, which most runs need not spend."""
    from scipy.stats import binom

    return binom
