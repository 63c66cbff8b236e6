"""How NVIDIA's tensor cores add products: each term is cut, and none is rounded.

The rule is that of Khattak and Mikaitis, "Accurate Models of NVIDIA Tensor Cores" (arXiv
2512.07004).
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np


class Core(NamedTuple):
    terms: int
    """Products in one instruction."""
    aligned_bits: int
    """Each term is cut to so many bits after the largest one's first."""
    kept_bits: int = 23


CORES = {"V100": Core(4, 23), "A100": Core(8, 24), "H100": Core(16, 25), "B200": Core(16, 25)}
_LEAST_EXPONENTS = {"float16": -14, "e5m2": -14, "e4m3": -6}
_OF_ZERO = -500


def core_of(card: str, number_format: str) -> Core:
    if number_format in ("e4m3", "e5m2"):
        return Core(32 if card == "H100" else 16, 13, 13)
    core = CORES["A100" if card == "Ada" else card]
    return core._replace(terms=core.terms // 2) if number_format == "tf32" else core


def dot(core: Core, number_format: str, a: Any, b: Any, start: Any = 0.0) -> Any:
    """`start` plus the products along the last axis, as a chain of instructions gives that."""
    least = _LEAST_EXPONENTS.get(number_format, -126)
    rank = max(np.ndim(a), np.ndim(b))
    a, b = (np.moveaxis(np.array(one, float, ndmin=rank), -1, 0).copy() for one in (a, b))
    of_a, of_b = _exponents(a, least), _exponents(b, least)
    total = np.broadcast_to(np.asarray(start, float), np.broadcast_shapes(a.shape, b.shape)[1:])
    for first in range(0, len(a), core.terms):
        at = slice(first, first + core.terms)
        largest = np.maximum((of_a[at] + of_b[at]).max(0), _exponents(total, -126))
        scale = np.ldexp(1.0, core.aligned_bits - largest)
        terms = a[at] * b[at]
        terms *= scale
        total = (np.trunc(total * scale) + np.trunc(terms, out=terms).sum(0)) / scale
        scale = np.ldexp(1.0, core.kept_bits - _exponents(total, -126))
        total = np.trunc(total * scale) / scale
    return total.astype(np.float32)


def _exponents(values: Any, least: int) -> Any:
    exponents = np.where(values == 0, _OF_ZERO, np.maximum(np.frexp(values)[1] - 1, least))
    return exponents.astype(np.int16)
