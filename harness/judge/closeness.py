"""Errors as `assert_allclose` sees them, and the least rtol and atol that admit them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..oracle.truth import BoundedTruth, State, Truth
from .judgement import Judgement


@dataclass(frozen=True)
class Errors:
    """One entry per element of the outputs; `error` is NaN where nothing finite can be compared."""

    error: Array
    size: Array
    scale: Array
    """The largest size in the element's matrix or slice."""
    ordinary: Array
    """Whether a relative error is due: not near a root, nor among the subnormals."""

    @staticmethod
    def joined(parts: Sequence["Errors"]) -> "Errors":
        columns = ([getattr(part, field.name) for part in parts] for field in fields(Errors))
        return Errors(*(np.concatenate([np.zeros(0, bool), *column]) for column in columns))

    @property
    def count(self) -> int:
        return int(np.count_nonzero(~np.isnan(self.error)))

    @property
    def elementwise(self) -> float:
        return _largest_ratio(self.error, self.size, self.ordinary & (self.size > 0))

    @property
    def normwise(self) -> float:
        return _largest_ratio(self.error, self.scale, self.ordinary)

    def least_atol(self, rtol: float) -> float:
        # What rtol was fitted to must not come back as an atol of one rounding.
        with np.errstate(all="ignore"):
            return float(np.fmax.reduce(self.error - rtol * (1 + 1e-9) * self.size, initial=0))

    def share_used(self, rtol: float, atol: float) -> float:
        """Of the tolerance, by the worst element: over 1 fails."""
        with np.errstate(over="ignore"):
            return _largest_ratio(self.error, atol + rtol * self.size, self.error > 0)

    def least_pair(self, least_rtol: float = 0) -> tuple[float, float]:
        """A plain rtol if that costs under a digit; otherwise atol covers what cancels."""
        normwise = max(self.normwise, least_rtol)
        rtol = max(self.elementwise, least_rtol)
        rtol = rtol if rtol <= 10 * normwise else normwise
        return rtol, self.least_atol(rtol)


def _largest_ratio(errors: Array, sizes: Array, where: Array) -> float:
    with np.errstate(all="ignore"):
        return float(np.fmax.reduce(errors[where] / sizes[where], initial=0))


def errors_of(judgement: Judgement, truths: dict[str, Truth], promised: dict[str, str]) -> Errors:
    """Of the floating-point outputs that were judged."""
    parts = []
    for name, points in judgement.points.items():
        dtype, truth = promised[name], truths[name]
        if not dtypes.is_inexact(dtype):
            continue
        raw = judgement.outcome.outputs[name]
        raw = raw if dtype in dtypes.COMPLEX_PARTS else np.real(raw)
        got, info = dtypes.parts(dtypes.widen(dtypes.cast(raw, dtype))), dtypes.finfo(dtype)
        within = tuple(range(points.judged.ndim, got.ndim))
        size = np.abs(truth.value)
        measured = np.expand_dims(~np.isnan(points.error), within)
        # A slice that overflows is judged without being measured, and its entries mean nothing.
        sound = measured if within else points.judged & ~points.special
        finite = (truth.state == State.KNOWN) & np.isfinite(got) & (size < float(info.max))
        with np.errstate(all="ignore"):
            error = np.where(sound & finite, np.abs(got - truth.value), math.nan)
        size = np.where(finite, size, 0)
        scale = np.broadcast_to(size.max(axis=within, keepdims=True, initial=0), size.shape)
        ordinary = measured & finite & (scale >= float(info.smallest_normal) / float(info.eps))
        if isinstance(truth, BoundedTruth):  # an entry that cancels is small beside the others
            scale = np.broadcast_to(size.max(initial=0), size.shape)
            ordinary = measured & finite & (size >= float(info.smallest_normal))
        parts.append(Errors(*(np.ravel(each) for each in (error, size, scale, ordinary))))
    return Errors.joined(parts)
