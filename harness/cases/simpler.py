"""Smaller and rounder calls near a given one, from which a witness is chosen."""

from collections.abc import Iterator

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..spec.model import Spec
from .call import Call
from .dimensions import Reading, read_call, refitted

_DIGITS = (1, 2, 3, 4, 6, 9, 13)
_FEW = 9


def smaller_legal_calls(spec: Spec, call: Call) -> Iterator[Call]:
    """Halves of the call, then the call less one end. None is empty, and a legal call stays so."""
    if not all(tensor.size for tensor in call.tensors.values()):
        return iter(())
    if reading := read_call(spec, call):
        cuts = (refitted(spec, one) for one in _along_dimensions(call, reading))
        return (one for one in cuts if read_call(spec, one))
    return smaller_calls(call, spec.core_dims)


def _along_dimensions(call: Call, reading: Reading) -> Iterator[Call]:
    for dimension in sorted(reading.dimensions, key=lambda one: -one.length):
        for piece in _pieces(dimension.length):
            yield dimension.taken(call, piece)


def smaller_calls(call: Call, core_dims: int | None) -> Iterator[Call]:
    """With no domain to say which lengths must agree, the oracle has to refuse the illegal ones."""
    tensors = call.tensors
    if core_dims == 2:
        for name, tensor in tensors.items():
            for piece in _pieces(tensor.shape[0]) if tensor.ndim > 2 else ():
                yield call.with_args({name: tensor[piece]})
            for piece in _pieces(tensor.shape[-1]):
                if tensor[..., piece].shape[-1] > 1:
                    yield call.with_args({name: tensor[..., piece, piece]})
        return
    if core_dims is None:
        yield from _coupled_cuts(call)
    shapes = {tensor.shape for tensor in tensors.values()}
    groups = [list(tensors)] if len(shapes) == 1 else []
    if len(tensors) > 1 and core_dims is None:
        groups += [[name] for name in tensors]
    for group in groups:
        for axis, length in enumerate(tensors[group[0]].shape):
            for piece in _pieces(length):
                index = (slice(None),) * axis + (piece,)
                yield call.with_args({name: tensors[name][index] for name in group})


def _coupled_cuts(call: Call) -> Iterator[Call]:
    """Cuts all axes of one length together: often they must agree, as in a matrix product."""
    lengths = [length for tensor in call.tensors.values() for length in tensor.shape]
    for shared in sorted({length for length in lengths if lengths.count(length) > 1}, reverse=True):
        for piece in _pieces(shared):
            yield call.with_args({name: _cut(t, shared, piece) for name, t in call.tensors.items()})


def _cut(tensor: Array, length: int, piece: slice) -> Array:
    return np.asarray(tensor[tuple(piece if n == length else slice(None) for n in tensor.shape)])


def _pieces(length: int) -> list[slice]:
    half = (length + 1) // 2
    pieces = [slice(half), slice(length - half, None)] if length > 1 else []
    return pieces + ([slice(-1), slice(1, None)] if 3 < length <= _FEW else [])


def rounder_calls(spec: Spec, call: Call) -> Iterator[Call]:
    """The call with its numbers cut to ever more digits, the roundest first."""
    inexact = {
        name: tensor
        for name, tensor in call.tensors.items()
        if dtypes.is_inexact(tensor.dtype.name)
    }
    # A sum of few different values rounds in one direction, and is allowed more for that.
    if call.size > (_FEW if spec.accuracy.is_accumulated else 4096):
        return
    for digits in _DIGITS:
        rounded = call.with_args({name: _to_digits(t, digits) for name, t in inexact.items()})
        if rounded.values_digest == call.values_digest:
            return
        if read_call(spec, rounded) or not read_call(spec, call):
            yield rounded


def _to_digits(tensor: Array, digits: int) -> Array:
    wide = dtypes.widen(tensor)
    rounded = [type(value)(f"{value:.{digits}g}") for value in wide.reshape(-1).tolist()]
    narrow = dtypes.cast(np.reshape(rounded, tensor.shape), tensor.dtype.name)
    return np.where(np.isfinite(narrow), narrow, tensor)
