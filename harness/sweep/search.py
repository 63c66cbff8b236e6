"""Where no sweep can be exhaustive: draws inputs at random, and refines around the worst."""

import time

import numpy as np

from .. import dtypes
from ..cases.json_args import to_json
from ..dtypes import Array
from ..impls.outcome import Outcome
from .core import SweepCore
from .floats import binades_of, from_bits, from_ordinals, ordinal_range, ordinals
from .model import Tally
from .shard import failure
from .summary import merged

_BATCH = 128
_CALL_SECONDS = 1
_COMPILING_SECONDS = 10
_LEADERS = 8
_EVERYDAY = 2.0**-8, 2.0**8
"""Algorithms switch between these sizes, which hold few of the floats."""


def search(core: SweepCore, stream: int, seconds: float) -> list[Tally]:
    """One tally for each binade of the first free tensor that was visited."""
    core.start()
    explorer, deadline = _Explorer(core, stream), time.monotonic() + seconds
    tallies: dict[int, Tally] = {}
    compiles = core.impl.backend.compiles or core.impl.is_graph(core.mode)
    while True:
        seconds = _COMPILING_SECONDS if compiles and explorer.is_cold else _CALL_SECONDS
        for tally in explorer.step(seconds):
            known = tallies.get(tally.binade)
            tallies[tally.binade] = merged(known, tally) if known else tally
        if time.monotonic() > deadline:
            return list(tallies.values())


class _Explorer:
    def __init__(self, core: SweepCore, stream: int) -> None:
        self._core, self._dtype = core, core.subject.dtype
        self._chance = np.random.default_rng([core.job.selection.seed, stream])
        self._width = len(core.subject.free)
        self._span = ordinal_range(self._dtype, core.job.bounds)
        self._length = 1 << int(dtypes.finfo(self._dtype).nmant)
        self._leaders: dict[int, tuple[float, Array]] = {}
        """The worst error in each binade, and the ordinals of its inputs."""
        self._turn = 0
        self.is_cold = True
        """Whether the worker has yet to see a batch."""

    def step(self, seconds: float) -> list[Tally]:
        self._turn += 1
        places = self._refined() if self._leaders and self._turn % 2 else self._drawn()
        columns = [from_ordinals(row, self._dtype) for row in np.clip(places, *self._span)]
        binades = binades_of(columns[0])
        got = self._core.run(*columns, seconds=seconds)
        self.is_cold = isinstance(got, Outcome) and got.is_fatal
        if isinstance(got, Outcome):
            return [self._tally(binade, **failure(got)) for binade in np.unique(binades).tolist()]
        verdicts, tallies = self._core.judge(got, *columns), []
        for binade in np.unique(binades).tolist():
            own = verdicts.take(binades == binade)
            tally = self._tally(binade, status="sampled", **own.findings(own.counts()))
            if tally.worst and tally.worst.error > self._leaders.get(binade, (-1,))[0]:
                at = np.nanargmax(own.error)
                inputs = np.array([ordinals(column)[at] for column in own.columns])
                self._leaders[binade] = tally.worst.error, inputs
            tallies.append(tally)
        return tallies

    def _drawn(self) -> Array:
        """The first tensor stays in one binade, so that a call that hangs names its binade."""
        places = self._anywhere((self._width, _BATCH))
        centre = int(places[0, 0])
        sizes = abs(centre) // self._length * self._length, self._length
        first, last = sorted((1 if centre >= 0 else -1) * at for at in (sizes[0], sum(sizes) - 1))
        low, high = max(first, self._span[0]), min(last, self._span[1])
        places[0] = self._chance.integers(low, high, _BATCH, endpoint=True)
        return places

    def _anywhere(self, shape: tuple[int, int]) -> Array:
        places = self._chance.integers(*self._span, shape, endpoint=True)
        least, most = ordinals(dtypes.cast(_EVERYDAY, self._dtype))
        everyday = self._chance.integers(least, most, shape) * self._chance.choice([-1, 1], shape)
        allowed = (everyday >= self._span[0]) & (everyday <= self._span[1])
        return np.where(allowed & (self._chance.random(shape) < 0.6), everyday, places)

    def _refined(self) -> Array:
        """Around one of the worst points, at every distance from a float to a binade."""
        leaders = sorted(self._leaders.values(), key=lambda leader: -leader[0])[:_LEADERS]
        centre = leaders[int(len(leaders) * self._chance.random() ** 2)][1]
        shape = self._width, _BATCH
        distances = (self._length ** self._chance.random(shape)).astype(np.int64)
        steps = np.minimum(distances, self._length - 1) * self._chance.choice([-1, 1], shape)
        return np.asarray(centre[:, None] + steps)

    def _tally(self, binade: int, **found: object) -> Tally:
        bits = np.array([binade * self._length, (binade + 1) * self._length - 1], np.uint64)
        low, high = to_json(np.sort(dtypes.widen(from_bits(bits, self._dtype))))
        return Tally.model_validate(dict(binade=binade, low=low, high=high, inputs=0, **found))
