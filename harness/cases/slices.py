"""The independent slices of a call: to judge a large one by few truths, and to narrow a failure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..dtypes import Array
from ..spec.model import Spec
from .call import Call, bits_of, period, repeated
from .dimensions import Dimension, read_call

REPEATS_ABOVE = 64
PERIODS = (23, 29)
"""A longer independent dimension repeats after one of these. They are primes, so that no slip in
an index lands on an equal value, and no drawn length is one of them."""


@dataclass(frozen=True)
class Shortened:
    call: Call
    spread: Callable[[Array], Array]
    """From an array over the short call's output to one over the long call's."""


def distinct_elements(call: Call) -> Shortened | None:
    """An elementwise call on each different combination of its elements, once."""
    shape = call.batch_shape(0)
    if not all(shape) or call.is_further:
        return None
    if any(call.tensors[name].shape != shape for name in call.needs_grad):
        return None  # the gradient of a broadcast tensor is a sum over many elements
    tables = {name: _distinct(tensor) for name, tensor in call.tensors.items()}
    periods = [values.size for values, _ in tables.values()]
    places = [place for _, place in tables.values()]
    if call.grad_out:
        periods.append(len(call.grad_out))
        places.append(repeated(np.arange(periods[-1]), shape))
    if np.prod(periods, dtype=float) > 2.0**62:
        return None
    codes = np.ravel_multi_index(np.broadcast_arrays(*places), periods).reshape(-1)
    if np.prod(periods, dtype=float) <= codes.size:  # counting is much quicker than sorting
        present = np.bincount(codes) > 0
        used, inverse = np.flatnonzero(present), (np.cumsum(present) - 1)[codes]
    else:
        used, inverse = np.unique(codes, return_inverse=True)
    picks = np.unravel_index(used, periods)
    short = call.with_args(
        {name: tables[name][0][at] for name, at in zip(tables, picks, strict=False)}
    )
    if call.grad_out:
        short = replace(short, grad_out=tuple(np.take(call.grad_out, picks[-1]).tolist()))
    return Shortened(short, lambda array: array[inverse].reshape(shape + array.shape[1:]))


def _distinct(tensor: Array) -> tuple[Array, Array]:
    """Its values, told apart by their bits, and for each element which of them it is."""
    run = tensor.reshape(-1)[: period(tensor)]
    _, firsts, places = np.unique(bits_of(run), return_index=True, return_inverse=True)
    return run[firsts], repeated(places, tensor.shape)


def first_periods(spec: Spec, call: Call) -> tuple[Call, dict[int, int]]:
    """The call cut to one period of each dimension that repeats, and each period's full length."""
    is_worthwhile = call.derivative == "none" and not spec.accuracy.is_accumulated
    reading = read_call(spec, call) if is_worthwhile else None
    cut: dict[int, int] = {}
    for dimension in reading.independent if reading else ():
        taken = {length for tensor in call.tensors.values() for length in tensor.shape}
        for step in PERIODS if dimension.length > REPEATS_ABOVE and dimension.places else ():
            if step not in taken and _repeats(call, dimension, step):
                call, cut[step] = dimension.taken(call, slice(step)), dimension.length
                break
    return call, cut


def repeated_like(short: Call, long: Call) -> Call:
    """The inverse of `first_periods`."""
    return short.with_args(
        {name: repeated_along(one, long.tensors[name].shape) for name, one in short.tensors.items()}
    )


def repeated_along(tensor: Array, shape: Sequence[int]) -> Array:
    """Each axis repeated or cut to its length in `shape`."""
    if tensor.shape == tuple(shape):
        return tensor
    places = [np.arange(full) % part for full, part in zip(shape, tensor.shape, strict=True)]
    return np.array(tensor[np.ix_(*places)], order="C")


def _repeats(call: Call, dimension: Dimension, step: int) -> bool:
    moved = (np.moveaxis(call.tensors[name], axis, 0) for name, axis in dimension.places)
    return all(tensor[step:].tobytes() == tensor[:-step].tobytes() for tensor in moved)


class Members:
    """The parts of a call that are computed apart: elements, matrices, or slices of a dimension."""

    def __init__(self, spec: Spec, call: Call) -> None:
        self._call, self._core_dims = call, spec.core_dims
        self._dimension: Dimension | None = None
        if self._core_dims is None and (reading := read_call(spec, call)):
            placed = (one for one in reading.independent if one.places)
            self._dimension = max(placed, key=lambda one: one.length, default=None)

    def __len__(self) -> int:
        if self._core_dims is not None:
            return self._call.members(self._core_dims)
        return self._dimension.length if self._dimension else 1

    def alone(self, index: int) -> Call:
        if self._core_dims is not None:
            return self._call.member(index, self._core_dims)
        return (
            self._dimension.taken(self._call, np.array([index])) if self._dimension else self._call
        )

    def rearranged(self, indices: Array) -> Call:
        """A call of the same size, whose member i is this one's member `indices[i]`."""
        call, core_dims = self._call, self._core_dims
        if core_dims is None:
            return self._dimension.taken(call, indices) if self._dimension else call
        batch, tensors = call.batch_shape(core_dims), {}
        for name, tensor in call.tensors.items():
            core = tensor.shape[tensor.ndim - core_dims :]
            members = np.broadcast_to(tensor, batch + core).reshape(len(self), *core)
            tensors[name] = members[indices].reshape(batch + core)
        return (
            call.with_args(tensors).plainly()
            if call.layout == "broadcast"
            else call.with_args(tensors)
        )
