"""Operators that send updates to places of a tensor, and reduce those that meet in one place."""

import itertools
import math
import operator
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..numbers import Allowed, Conditioned, Marker, Numbers

_SYNONYMS = {"sum": "add", "multiply": "mul"}
_EXTREMES = {"amax": max, "amin": min}
_REDUCTIONS = ("assign", "add", "mul", "mean", *_EXTREMES)
_SELF = -1


@dataclass(frozen=True)
class _Scatter:
    target: Array
    updates: Array
    origins: Array
    """The place in `updates`, flattened, of each thing that is sent."""
    indices: Array
    """Where each goes along the axis. It broadcasts to `origins`."""
    axis: int
    reduce: str
    include_self: bool

    def meetings(self) -> Iterator[tuple[int, list[int], list[Any]]]:
        """Each place that is sent something, with the origins and the values of its terms."""
        length = self.target.shape[self.axis]
        if self.reduce not in _REDUCTIONS:
            raise ValueError(f"there is no reduction '{self.reduce}'")
        if not self.origins.size:
            return
        if not -length <= self.indices.min() <= self.indices.max() < length:
            raise ValueError("an index is out of range")
        grid: list[Any] = list(np.indices(self.origins.shape))
        grid[self.axis] = np.broadcast_to(self.indices % length, self.origins.shape)
        places = np.ravel_multi_index(grid, self.target.shape).reshape(-1).tolist()
        senders = defaultdict(list)
        for place, origin in zip(places, self.origins.reshape(-1).tolist(), strict=True):
            senders[place].append(origin)
        sent, has_self = (
            self.updates.reshape(-1).tolist(),
            self.include_self and self.reduce != "assign",
        )
        for place, origins in senders.items():
            terms = [self.target.item(place)] * has_self + [sent[one] for one in origins]
            yield place, [_SELF] * has_self + origins, terms

    def result(self, m: Numbers) -> Conditioned:
        results = [Conditioned(one, 1.0) for one in self.target.reshape(-1).tolist()]
        for place, _, terms in self.meetings():
            results[place] = _reduced(m, self.reduce, terms)
        return _assembled(results, self.target.shape)

    def gradients(self, m: Numbers, grad_out: Array) -> list[Conditioned]:
        """By the target and by the updates."""
        weights = np.ravel(grad_out).tolist()
        by_target = [Conditioned(one, 1.0) for one in weights]
        by_update: list[list[Conditioned]] = [[] for _ in range(self.updates.size)]
        for place, origins, terms in self.meetings():
            by_target[place] = Conditioned(0.0, 1.0)
            shares = _shares(m, self.reduce, terms, weights[place])
            for origin, share in zip(origins, shares, strict=True):
                one = Conditioned(share, math.sqrt(len(terms)) if self.reduce == "mul" else 1.0)
                if origin == _SELF:
                    by_target[place] = one
                else:
                    by_update[origin].append(one)
        summed = [_sum_of_shares(m, shares) for shares in by_update]
        return [_assembled(by_target, self.target.shape), _assembled(summed, self.updates.shape)]


def _assembled(items: list[Conditioned], shape: tuple[int, ...]) -> Conditioned:
    values = np.fromiter((one.values for one in items), object, len(items))
    conditions = np.array([one.normwise for one in items], float)
    return Conditioned(values.reshape(shape), conditions.reshape(shape))


def _reduced(m: Numbers, reduce: str, terms: list[Any]) -> Conditioned:
    if len(terms) == 1:
        return Conditioned(terms[0], 1.0)
    if reduce == "assign":  # whichever comes last
        return Conditioned(_any_of(m, *dict.fromkeys(reversed(terms))), 1.0)
    if reduce in _EXTREMES:
        return Conditioned(math.nan if any(map(math.isnan, terms)) else _EXTREMES[reduce](terms), 1)
    if m.dtype in dtypes.INTEGERS:
        return Conditioned(_of_integers(m, reduce, terms), 1.0)
    if reduce == "mul" and _may_leave_the_range(m, terms):
        return Conditioned(m.FREE, 1.0)
    if not all(map(math.isfinite, terms)):
        return Conditioned(math.prod(terms) if reduce == "mul" else sum(terms), 1.0)
    if reduce == "mul":
        return Conditioned(math.prod(map(m.real, terms)), math.sqrt(len(terms)))
    total = m.sum_of(*terms)
    return Conditioned(total.values / (len(terms) if reduce == "mean" else 1), total.normwise)


def _any_of(m: Numbers, *answers: Any) -> Any:
    """A choice is stored in floats, which do not hold every integer."""
    is_too_long = any(isinstance(one, int) and abs(one) >= 2**53 for one in answers)
    return m.FREE if is_too_long else m.one_of(*answers)


def _of_integers(m: Numbers, reduce: str, terms: list[int]) -> Any:
    total, limits = math.prod(terms) if reduce == "mul" else sum(terms), np.iinfo(m.dtype)
    if not limits.min <= total <= limits.max:
        return m.FREE
    if reduce != "mean":
        return total
    down, left_over = divmod(total, len(terms))
    return _any_of(m, down, down + 1) if left_over and total < 0 else down


def _may_leave_the_range(m: Numbers, factors: list[float]) -> bool:
    """Whether some order of the products overflows or underflows. Half is left for a weight."""
    exponents = [math.log2(abs(one)) for one in factors if one and math.isfinite(one)]
    up, down = sum(max(one, 0) for one in exponents), sum(max(-one, 0) for one in exponents)
    return bool(max(up, down) > dtypes.finfo(m.dtype).maxexp / 2)


def _shares(m: Numbers, reduce: str, terms: list[float], weight: float) -> list[Any]:
    """The gradient by each term of one place."""
    count = len(terms)
    if reduce == "add" or count == 1:
        return [weight] * count
    if reduce == "assign":
        return [m.share_of(weight, count, or_all=True)] * count
    if reduce == "mean":
        return [m.real(weight) / count] * count
    if not all(map(math.isfinite, terms)) or (reduce == "mul" and _may_leave_the_range(m, terms)):
        return [m.FREE] * count
    if reduce == "mul":
        before, after = (
            list(itertools.accumulate(map(m.real, some), operator.mul, initial=m.real(1)))
            for some in (terms, terms[::-1])
        )
        return [before[at] * after[count - 1 - at] * weight for at in range(count)]
    best = _EXTREMES[reduce](terms)
    share = m.real(weight) / terms.count(best)
    return [share if one == best else 0.0 for one in terms]


def _sum_of_shares(m: Numbers, shares: list[Conditioned]) -> Conditioned:
    """For an update that was broadcast."""
    if len(shares) < 2:
        return shares[0] if shares else Conditioned(0.0, 1.0)
    values = [one.values for one in shares]
    if any(isinstance(one, Marker) for one in values):
        return Conditioned(m.FREE, 1.0)
    if any(isinstance(one, Allowed) for one in values):
        ranges = [one.ranges[0] if isinstance(one, Allowed) else (one, one) for one in values]
        return Conditioned(m.between(*map(math.fsum, zip(*ranges, strict=True))), 1.0)
    total = m.sum_of(*values)
    return Conditioned(total.values, total.normwise * max(one.normwise for one in shares))


def _numbered(array: Array) -> Array:
    return np.arange(array.size).reshape(array.shape)


def _put(
    arr: Array,
    indices: Array,
    values: Any,
    axis: int,
    reduce: str,
    include_self: bool,
    broadcast: bool | None,
) -> _Scatter:
    if indices.ndim != arr.ndim:
        raise ValueError("the indices need as many axes as arr")
    values, shape = np.asarray(values, arr.dtype), list(arr.shape)
    shape[axis], origins = indices.shape[axis], _numbered(values)
    if broadcast is False:
        shape = list(indices.shape)
        origins = origins[tuple(map(slice, shape))] if values.ndim else origins
    origins, reduce = np.broadcast_to(origins, shape), _SYNONYMS.get(reduce, reduce)
    return _Scatter(arr, values, origins, indices, axis, reduce, include_self)


def put_along_axis(m: Numbers, **args: Any) -> Conditioned:
    return _put(**args).result(m)


def put_along_axis_grad(m: Numbers, grad_out: Array, **args: Any) -> dict[str, Conditioned]:
    return dict(zip(("arr", "values"), _put(**args).gradients(m, grad_out), strict=True))


def _of_slices(
    x: Array,
    index: Array,
    updates: Array,
    overwrite: bool,
    axis: int,
    reduce: str,
    include_self: bool,
) -> _Scatter:
    origins = _numbered(updates) if index.ndim else np.expand_dims(_numbered(updates), axis)
    origins = np.take(origins, np.arange(index.size), axis)
    shape, lengths = list(x.shape), [1] * x.ndim
    shape[axis] = lengths[axis] = index.size
    if index.ndim > 1 or list(origins.shape) != shape:
        raise ValueError("needs a vector of indices, and a slice of x for each")
    reduce = "assign" if overwrite else _SYNONYMS.get(reduce, reduce)
    return _Scatter(x, updates, origins, index.reshape(lengths), axis, reduce, include_self)


def scatter(m: Numbers, **args: Any) -> Conditioned:
    return _of_slices(**args).result(m)


def scatter_grad(m: Numbers, grad_out: Array, **args: Any) -> dict[str, Conditioned]:
    return dict(zip(("x", "updates"), _of_slices(**args).gradients(m, grad_out), strict=True))
