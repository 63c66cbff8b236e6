"""Values on which kernels go wrong, for a tensor whose usual values are about 1 in size."""

import numpy as np

from ..dtypes import Array
from .examples import Draw, Shape

Generator = np.random.Generator


def _by_line(rng: Generator, shape: Shape, low: float, high: float) -> Array:
    """From low to high, evenly in their logarithms, in a random order."""
    lines = np.geomspace(low, high, max(int(np.prod(shape[:-1])), 2))[::-1]
    return rng.permutation(lines[: int(np.prod(shape[:-1]))]).reshape(*shape[:-1], 1)


def signed(rng: Generator, shape: Shape) -> Array:
    return rng.normal(size=shape)


def off_centre(rng: Generator, shape: Shape) -> Array:
    """Zeros that a kernel reads past the end then change a mean, a variance and a maximum."""
    return rng.normal(-2, 0.5, shape)


def _with_outliers(rng: Generator, shape: Shape) -> Array:
    return np.asarray(signed(rng, shape) * np.where(rng.random(shape) < 0.01, 60, 1))


def _level_lines(rng: Generator, shape: Shape) -> Array:
    levels = _by_line(rng, shape, 0.1, 10) * rng.choice([-1, 0, 1], (*shape[:-1], 1))
    return np.where(rng.random(levels.shape) < 0.75, levels, signed(rng, shape))


def masked(rng: Generator, shape: Shape) -> Array:
    """Each line begins with some -inf."""
    hidden = np.arange(shape[-1]) < rng.integers(shape[-1], size=(*shape[:-1], 1))
    return np.where(hidden, -np.inf, signed(rng, shape))


def past_float16(rng: Generator, shape: Shape) -> Array:
    return signed(rng, shape) * 1e5


HARD: dict[str, Draw] = {
    "on signed input": signed,
    "on lines of very different sizes": lambda rng, shape: (
        signed(rng, shape) * _by_line(rng, shape, 1e-4, 10)
    ),
    "on large input": lambda rng, shape: signed(rng, shape) * 6,
    "on small input": lambda rng, shape: signed(rng, shape) * 1e-3,
    "on input in the hundreds": lambda rng, shape: signed(rng, shape) * 150,
    "on input far from zero": lambda rng, shape: signed(rng, shape) + _by_line(rng, shape, 10, 1e3),
    "on negative input": lambda rng, shape: signed(rng, shape) - _by_line(rng, shape, 5, 200),
    "on input with outliers": _with_outliers,
    "on lines of equal values": _level_lines,
    "on input with ties": lambda rng, shape: rng.integers(-2, 3, shape) / 2,
}
"""By the words that a fault's title gives them. The first few are for gradients too."""
FOR_GRADIENTS = 4
