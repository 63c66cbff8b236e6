"""The errors of a region, summed up and binned by the size of the input."""

import hashlib
import math
from collections.abc import Sequence

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..judge.closeness import Errors, errors_of
from ..judge.judgement import Judgement
from ..oracle.oracle import Oracle
from ..results.model import HISTOGRAM_EDGES, Bin, RegionStats
from ..spec.model import Accuracy, Spec

MOST_BINS = 64
FINEST_BIN = 0.25


def input_sizes(spec: Spec, call: Call, shape: tuple[int, ...]) -> Array:
    """For each judged point: |x| of the first tensor, its matrix's 1-norm, or its largest entry."""
    first = np.abs(dtypes.widen(next(iter(call.tensors.values()), np.ones(1)))).astype(float)
    with np.errstate(all="ignore"):
        if spec.kind == "matrix":
            first = first.sum(axis=-2).max(axis=-1, initial=0)
    if spec.kind == "array" or first.shape != shape[: first.ndim]:
        first = np.max(first, where=np.isfinite(first), initial=0)
    return np.broadcast_to(np.reshape(first, first.shape + (1,) * (len(shape) - first.ndim)), shape)


def region_stats(
    spec: Spec, clause: str, region: str, accuracy: Accuracy, judgements: Sequence[Judgement]
) -> RegionStats | None:
    pairs = [(one.call, points) for one in judgements for points in one.points.values()]
    if not pairs:
        return None
    inputs = "".join(call.values_digest for call, _ in pairs)
    stats = RegionStats(
        clause=clause,
        region=region,
        contract=accuracy.contract,
        budget=accuracy.limit,
        inputs=hashlib.sha256(inputs.encode()).hexdigest()[:8],
        points=sum(int(points.judged.sum()) for _, points in pairs),
        failed=sum(int((points.excess > 1).sum()) for _, points in pairs),
        near_root=sum(int(np.sum(points.near_root)) for _, points in pairs),
        undecided=sum(int(points.undecided.sum()) for _, points in pairs),
        uninformative=sum(int(np.sum(points.uninformative)) for _, points in pairs),
    )
    if accuracy.contract == "exact":
        return stats
    errors = np.concatenate([points.error.reshape(-1) for _, points in pairs])
    measured = errors[~np.isnan(errors)]
    if measured.size:
        quantiles = np.quantile(measured, [1, 0.99, 0.9, 0.5], method="higher")
        stats.max, stats.p99, stats.p90, stats.median = map(_short, quantiles)
        slots = np.searchsorted(HISTOGRAM_EDGES, measured)
        stats.histogram = np.bincount(slots, minlength=len(HISTOGRAM_EDGES) + 1).tolist()
    sizes = [input_sizes(spec, call, points.error.shape).reshape(-1) for call, points in pairs]
    special = np.concatenate([points.special.reshape(-1) for _, points in pairs])
    stats.bins = _bins(np.concatenate(sizes), errors, special)
    return stats


def least_tolerance(oracle: Oracle, judgements: Sequence[Judgement]) -> tuple[float, float]:
    errors = [
        errors_of(one, oracle.truths(one.call) or {}, oracle.output_dtypes(one.call))
        for one in judgements
        if one.points
    ]
    rtol, atol = Errors.joined(errors).least_pair()
    return _short(min(rtol, 1e300)), _short(min(atol, 1e300))


def _bins(sizes: Array, errors: Array, special: Array) -> list[Bin]:
    shown = np.isfinite(sizes) & (sizes > 0) & (special | ~np.isnan(errors))
    if not shown.any():
        return []
    octaves, errors, special = np.log2(sizes[shown]), errors[shown], special[shown]
    width = 2.0 ** math.ceil(math.log2(max(FINEST_BIN, np.ptp(octaves) / MOST_BINS)))
    slots = np.floor(octaves / width)
    bins = []
    for slot in np.unique(slots):
        inside = slots == slot
        measured = np.sort(errors[inside & ~special])
        bins.append(
            Bin(
                log2=(slot + 0.5) * width,
                points=int(inside.sum()),
                median=_short(measured[measured.size // 2]) if measured.size else None,
                max=_short(measured[-1]) if measured.size else None,
                special=int(special[inside].sum()),
            )
        )
    return bins


def _short(error: float) -> float:
    return float(f"{error:.4g}")
