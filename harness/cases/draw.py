"""What a generator is given, and the table in which specs find generators by name."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .call import repeated

# NumPy's `**`, exp and log round differently with each instruction set; the same seed must not.
power = np.float_power


@dataclass(frozen=True)
class Draw:
    rng: np.random.Generator
    dtype: str
    shape: tuple[int, ...]
    args: dict[str, Any] = field(default_factory=dict)
    """The call's scalar arguments, and the tensors drawn before this one."""

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def reshaped(self, *shape: int) -> "Draw":
        return replace(self, shape=shape)

    def spread(self, low: float, high: float) -> Array:
        """One point in each of `size` equal bands, shuffled: no band is missed by bad luck."""
        steps = (self.rng.permutation(self.size) + self.rng.random(self.size)) / max(self.size, 1)
        return (low * (1 - steps) + high * steps).reshape(self.shape)

    def signs(self) -> Array:
        return np.asarray(self.rng.choice([-1.0, 1.0], self.shape))

    def cover(self, pool: Array) -> Array:
        """Every value of the pool, as far as there is room, in random order."""
        return repeated(self.rng.permutation(pool), self.shape)

    def rounded(self, values: Any) -> Array:
        """The values in the dtype. Integers and small floats saturate."""
        values = np.asarray(values)
        if self.dtype in dtypes.INTEGERS and values.dtype.kind == "f":
            info = dtypes.iinfo(self.dtype)
            top = np.nextafter(float(info.max) + 1, 0)
            values = np.clip(np.floor(np.nan_to_num(values) + 0.5), info.min, top)
        elif self.dtype in dtypes.SMALL and self.dtype in dtypes.FLOATS:
            values = dtypes.saturated(dtypes.widen(values), self.dtype)
        elif self.dtype == "bool":
            values = values > 0
        return dtypes.cast(values, self.dtype)


Source: TypeAlias = Callable[[Draw], Array]
"""A generator with its arguments filled in, as one generator is passed to another."""

GENERATORS: dict[str, Callable[..., Array]] = {}


def generator(function: Callable[..., Array]) -> Callable[..., Array]:
    GENERATORS[function.__name__] = function
    return function
