"""What the roundings to half types come to, in a formula that may make many.

Their worst cases add up far faster than they do. So the formula is run again with noise in their
place, which gives each element's spread, and with real roundings, which shows where they lean.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..bias import Bias, group_means
from .graph import finite_or_zero
from .number_systems import Floats

NOISY_RUNS, SPREADS = 16, 8
"""So many of a statistic's spreads over so many runs are allowed."""
LEANINGS = 2
"""And so many times the most that real roundings did to it."""
_REAL_SHARES = (1, 0, 0.5, 0.5)
"""Of the steps that round, in each run with real roundings."""
_MIXER = np.uint32(0x9E3779B1)


class Noisy(Floats):
    """Adds up to half a spacing wherever a kernel may round. Equal values get equal noise."""

    def __init__(self, seed: int) -> None:
        super().__init__(np.float64)
        self._salt = np.random.default_rng(seed).integers(1 << 32, dtype=np.uint32)

    def keep(self, values: Array, dtype: str, magnified: Array | float = 1) -> Array:
        bits = np.array(values, np.float32, ndmin=1).view(np.uint32)
        octaves = (bits & np.uint32(0x7F800000)).view(np.float32)
        bits = (bits ^ self._salt) * _MIXER
        for _ in range(2):
            bits ^= bits >> np.uint32(15)
            bits *= _MIXER
        shares = bits.view(np.int32) * (float(dtypes.finfo(dtype).eps) * 2.0**-32)
        shares *= np.where(octaves < np.inf, octaves, 0)
        return np.asarray(values + shares.reshape(values.shape) * magnified)

    def keep_saved(self, values: Array, dtype: str, magnified: Array | float) -> Array:
        return self.keep(values, dtype, magnified)

    def keep_exact(self, values: Array, dtype: str) -> Array:
        return values


class Rounding(Floats):
    """Really rounds, at a share of the steps at which a kernel may."""

    def __init__(self, share: float, seed: int) -> None:
        super().__init__(np.float64)
        self._share, self._rng = share, np.random.default_rng(seed)

    def keep(self, values: Array, dtype: str) -> Array:
        return _rounded(values, dtype) if self._rng.random() < self._share else values

    def keep_saved(self, values: Array, dtype: str, magnified: Array | float) -> Array:
        return self.keep(values, dtype)


def _rounded(values: Array, dtype: str) -> Array:
    return values.astype(np.float32).astype(dtypes.numpy_dtype(dtype)).astype(float)


@dataclass(frozen=True)
class Bounded:
    """One result, with its error in the worst case."""

    value: Array
    dtype: str
    worst: Array
    certain: Array
    """The part that is no noise: the accumulator's, and the jumps of branches in doubt."""


def with_noise_averaged(
    results: list[Bounded], run: Callable[[Floats], list[Array]]
) -> list[tuple[Array, Bias | None]]:
    """The allowance of each result's elements, and of its bias."""

    def errors(system: Floats) -> list[tuple[Array, Array]]:
        """Before and after the last rounding."""
        last = system.keep if isinstance(system, Noisy) else _rounded
        return [
            (_less(value, one.value), _less(last(value, one.dtype), one.value))
            if one.dtype in dtypes.FLOATS
            else (np.zeros(()), np.zeros(()))
            for value, one in zip(run(system), results, strict=True)
        ]

    noisy = zip(*(errors(Noisy(seed)) for seed in range(NOISY_RUNS)), strict=True)
    real = zip(*(errors(Rounding(s, seed)) for seed, s in enumerate(_REAL_SHARES)), strict=True)
    return [
        _allowed(one, *runs) if one.dtype in dtypes.FLOATS and one.value.size else (one.worst, None)
        for one, *runs in zip(results, noisy, real, strict=True)
    ]


def _less(value: Array, truth: Array) -> Array:
    return np.asarray(value - truth, np.float32)


Runs = tuple[tuple[Array, Array], ...]


def _allowed(result: Bounded, noisy: Runs, real: Runs) -> tuple[Array, Bias]:
    spread = _spread([before for before, _ in noisy])
    # So few runs make some spreads far too small. The worst cases show which those are.
    of_noise = finite_or_zero(np.maximum(result.worst - result.certain, 0))
    ratios = (spread / of_noise)[(of_noise > 0) & np.isfinite(spread)]
    spread = np.maximum(spread, of_noise * (np.median(ratios) if ratios.size else 0))
    leaning = np.max([np.abs(before) for before, _ in real], axis=0)
    allowance = result.certain + SPREADS * spread + LEANINGS * leaning
    allowance = np.where(np.isfinite(allowance), np.fmin(allowance, result.worst), result.worst)

    certain = result.certain + float(dtypes.finfo(result.dtype).smallest_normal)
    whole = np.hypot(spread, dtypes.ulp(result.value, result.dtype) / math.sqrt(12)) + certain
    bias = Bias(finite_or_zero((result.value * 0 + 1) / whole), np.sign(result.value), [])
    of_noisy, of_real = (
        zip(*(bias.means(after) for _, after in runs), strict=True) for runs in (noisy, real)
    )
    slack = list(group_means(finite_or_zero(certain * bias.weights))) * 2
    for means, leanings, own in zip(of_noisy, of_real, slack, strict=True):
        spreads = _spread(list(means))
        spreads = np.maximum(spreads, np.median(spreads))
        bias.limits.append(own + SPREADS * spreads + LEANINGS * np.abs(leanings).max(axis=0))
    return allowance, bias


def _spread(runs: list[Array]) -> Array:
    return np.asarray(np.sqrt(sum(np.square(one, dtype=float) for one in runs) / len(runs)))
