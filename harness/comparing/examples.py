"""A reference's example tensors, and other values like them at any shape."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from .. import dtypes
from ..cases.slices import repeated_along
from ..dtypes import Array

Shape: TypeAlias = tuple[int, ...]
Draw: TypeAlias = Callable[[np.random.Generator, Shape], Array]
"""Gives numbers for an example whose own are about 1 in size."""


@dataclass
class Example:
    name: str
    role: Literal["input", "parameter", "buffer"]
    shape: Shape
    sample: Array
    """All of it, or a corner if it is huge."""
    needs_grad: bool
    is_kept: bool = False
    """The user says that its values are a condition on the call."""

    @cached_property
    def values(self) -> Array:
        return dtypes.widen(self.sample)

    @property
    def is_float(self) -> bool:
        return self.sample.dtype.name in dtypes.FLOATS

    @cached_property
    def size(self) -> float:
        return float(np.sqrt(np.mean(np.square(self.values)))) or 1.0 if self.values.size else 1.0

    @cached_property
    def is_constant(self) -> bool:
        return bool((self.values == self.values.reshape(-1)[:1]).all())

    @cached_property
    def structure(self) -> str | None:
        """What a kernel may count on, and so every case keeps."""
        x = self.values
        if self.is_kept or not self.is_float:
            return "kept" if self.is_kept else "whole numbers"
        if self.sample.dtype.name in dtypes.SMALL:
            return "quantised codes"
        if not np.isfinite(x).all():
            return "a mask"
        if self.is_constant or x.size < 8:
            return None
        if self.role == "buffer" or (x % 1 == 0).all():
            return "a table"
        if self.repeats_along_lines:
            return "a table"
        if (x >= 0).all() and np.allclose(x.sum(-1), 1, atol=0.02):
            return "probabilities"
        is_square = x.ndim > 1 and x.shape[-1] == x.shape[-2]
        if is_square and any(np.array_equal(x, one) for one in (x.mT, np.tril(x), np.triu(x))):
            return "symmetric or triangular"
        return None

    @cached_property
    def repeats_along_lines(self) -> bool:
        """As the tables of a rotary embedding do."""
        x = self.values
        if not x.ndim or x.shape[-1] % 2 or self.is_constant or not self.is_float:
            return False
        first, second = np.split(x, 2, -1)
        return np.array_equal(first, second) or np.array_equal(x[..., ::2], x[..., 1::2])

    @cached_property
    def is_sorted(self) -> bool:
        """As offsets are."""
        is_a_line = self.sample.dtype.name in dtypes.INTEGERS and self.values.ndim == 1
        return is_a_line and not self.is_constant and bool((np.diff(self.values) >= 0).all())

    @property
    def is_data(self) -> bool:
        """A single number, or a tensor of equal ones, is more likely a setting or a weight."""
        return self.role == "input" and not self.structure and not self.is_constant

    def as_given(
        self, shape: Shape, cuts: Sequence[tuple[int, int]], rng: np.random.Generator
    ) -> Array:
        """`cuts` are the lengths that have changed, each with the new one."""
        if self.is_data and shape != self.sample.shape:
            return np.asarray(rng.choice(self.values.reshape(-1), shape))
        values = repeated_along(self.values, shape)
        if self.structure == "probabilities":
            return np.asarray(values / values.sum(-1, keepdims=True))
        if self.sample.dtype.name in dtypes.INTEGERS and self.values.size:
            # They may be indices along the shortest dimension that had room for them.
            indexed = min((one for one in cuts if one[0] > self.values.max()), default=None)
            if indexed and indexed[1] <= self.values.max():
                return np.where(values > 0, values % indexed[1], values)
        return values

    def varied(
        self, shape: Shape, cuts: Sequence[tuple[int, int]], rng: np.random.Generator
    ) -> Array:
        """Weights of 1 and biases of 0 would hide a kernel that ignores them."""
        values = self.as_given(shape, cuts, rng)
        if self.structure or not self.is_constant:
            return values
        if not values.any():
            return (
                np.asarray(rng.normal(0, 0.5, shape)) if self.role != "input" or shape else values
            )
        return np.asarray(values * rng.uniform(0.5, 1.5, shape))
