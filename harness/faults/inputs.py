"""What sort of input a witness has, and how far from ordinary it is."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from .. import dtypes
from ..cases.json_args import tensor_from_json
from ..dtypes import Array
from ..results.model import Finding

ORDINARY_DECADES = 6
Sort: TypeAlias = Literal["empty", "0-d", "NaN and inf", "NaN", "inf", "finite"]


@dataclass(frozen=True)
class Input:
    sort: Sort
    size: float
    """The largest finite magnitude, of that tensor in which this is furthest from 1."""
    elements: int
    is_masked: bool = False
    """Whether -inf, with which models mask, is all that is special in it."""
    is_negative: bool = False
    """Whether any of its numbers is."""

    @property
    def decades(self) -> float:
        return abs(math.log10(self.size)) if self.size else 0

    @property
    def is_ordinary(self) -> bool:
        return self.sort == "finite" and self.decades <= ORDINARY_DECADES


def input_of(tensors: Iterable[Array]) -> Input:
    tensors = list(tensors)
    # Beside floats, integers are indices and counts.
    values = [one for one in tensors if dtypes.is_inexact(one.dtype.name)] or tensors
    reals = [dtypes.parts(dtypes.widen(one)).ravel().astype(float) for one in values]
    sizes = np.abs(np.concatenate([[], *reals]))
    has_nan, has_inf = np.isnan(sizes).any(), np.isinf(sizes).any()
    sorts: dict[Sort, object] = {
        "empty": not all(one.size for one in tensors),
        "NaN and inf": has_nan and has_inf,
        "NaN": has_nan,
        "inf": has_inf,
        "0-d": tensors and not any(one.ndim for one in tensors),
    }
    tops = [float(abs(one).max(where=np.isfinite(one), initial=0)) for one in reals]
    return Input(
        next((sort for sort, holds in sorts.items() if holds), "finite"),
        _telling_size(tops),
        max((one.size for one in tensors), default=0),
        bool(has_inf and not has_nan and not any(np.isposinf(one).any() for one in reals)),
        any((one < 0).any() for one in reals),
    )


def _telling_size(tops: list[float]) -> float:
    """A gradient of 1e-34 is no ordinary input, though it stands beside a parameter of 1."""
    least = min(filter(None, tops), default=0)
    is_tiny = 0 < least < 10.0 ** (-2 * ORDINARY_DECADES) and least * max(tops) < 1
    return least if is_tiny else max(tops, default=0)


def witness_input(finding: Finding) -> Input:
    tensors = finding.witness.tensors if finding.witness else {}
    try:
        return input_of(tensor_from_json(finding.args[name], tensors[name]) for name in tensors)
    except (LookupError, ValueError, TypeError, OverflowError):  # `repro` says what is damaged
        return input_of([])
