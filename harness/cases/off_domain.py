"""Calls at and past the edge of a domain: Python numbers for tensors, and one broken rule."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from .. import dtypes
from ..spec import constraints
from ..spec.domain import LENGTH, is_group
from ..spec.model import Spec
from .call import Call
from .case import Case
from .dimensions import Reading, read_call, refitted
from .structure import Structure

_OUT_OF_RANGE = (-1, 0, 2, 1 << 20)


def python_numbers(structure: Structure) -> Iterator[Case]:
    """For each region and tensor, a whole number and a fraction that any float dtype holds."""
    for recipe in structure.plainest():
        for region in structure.clauses:
            case = structure.case(recipe.with_values(region))
            for name in structure.domain.scalars if case else ():
                assert case is not None
                whole = int(structure.rng.choice([-7, -3, 2, 3, 5]))
                is_inexact = dtypes.is_inexact(case.call.tensors[name].dtype.name)
                for number in [whole, *[whole + 0.25] * is_inexact]:
                    call = case.call.with_args({name: number})
                    if read_call(structure.spec, call):
                        yield Case(call, values=region, clause=case.clause)


def broken_calls(structure: Structure, *, only_meaningless: bool) -> list[Call]:
    """Each breaks one rule. Some could still be given a meaning, as a batch can."""
    spec = structure.spec
    calls: dict[object, Call] = {}
    for case in filter(None, map(structure.case, structure.plainest())):
        reading = read_call(spec, case.call)
        assert reading is not None
        broken = [*_disagreeing(case.call, reading), *_missing_axes(case.call, reading)]
        if not only_meaningless:
            broken += [*_other_ranks(case.call, reading), *_unconstrained(spec, case.call, reading)]
            broken += _one_empty(case.call)
        calls |= {call.key: call for call in broken if read_call(spec, call) is None}
    return list(calls.values())


def allows_length(spec: Spec, call: Call, length: int) -> bool:
    """Whether some dimension of this legal call could have that length."""
    if not (reading := read_call(spec, call)):
        return True
    calls = [_with_length(call, one.places, length) for one in reading.dimensions if one.places]
    calls += [call.with_args({parameter: length}) for parameter in reading.domain.derived("size")]
    return any(read_call(spec, refitted(spec, one)) for one in calls)


def _with_length(call: Call, places: list[tuple[str, int]], length: int) -> Call:
    tensors = dict(call.tensors)
    for name, axis in places:
        tensors[name] = np.take(tensors[name], np.arange(length), axis, mode="wrap")
    return call.with_args(tensors)


def _disagreeing(call: Call, reading: Reading) -> Iterator[Call]:
    for dimension in reading.dimensions:
        for place in dimension.places if len(dimension.places) > 1 else ():
            yield _with_length(call, [place], dimension.length + 1)
    for name in (name for name in reading.domain.fitted if name in call.tensors):
        for axis, length in enumerate(call.tensors[name].shape):
            yield from [_with_length(call, [(name, axis)], length + 1)] if length else ()


def _one_empty(call: Call) -> list[Call]:
    has_axes = [name for name, tensor in call.tensors.items() if tensor.ndim]
    return [_with_length(call, [(name, 0)], 0) for name in has_axes if len(call.tensors) > 1]


def _missing_axes(call: Call, reading: Reading) -> Iterator[Call]:
    for parameter, tensor in reading.domain.derived("axis", "axes").items():
        rank = call.tensors[tensor].ndim
        yield from (call.with_args({parameter: axis}) for axis in (rank, -rank - 1))
    for parameter in reading.domain.derived("axes"):
        yield call.with_args({parameter: [0, rank]})


def _other_ranks(call: Call, reading: Reading) -> Iterator[Call]:
    for name, tensor in call.tensors.items():
        for rank in range(tensor.ndim):
            yield call.with_args({name: np.array(tensor[(0,) * (tensor.ndim - rank)])})
        yield call.with_args({name: np.stack([tensor, tensor])})
    for parameter in reading.domain.derived("axes"):
        yield call.with_args({parameter: [0, 0]})


def _unconstrained(spec: Spec, call: Call, reading: Reading) -> Iterator[Call]:
    """For each name in a constraint, the first value tried that breaks it."""
    names = (name for one in reading.domain.where for name in constraints.names_in(one))
    for name in dict.fromkeys(names):
        given = spec.with_defaults(call.args)
        values = _OUT_OF_RANGE if name in given else ()
        tried = [call.with_args({name: _in_place_of(given[name], value)}) for value in values]
        for dimension in reading.dimensions:
            is_named = dimension.name == name or (name == LENGTH and dimension.is_along)
            if is_named and (name == LENGTH or not is_group(dimension.name)):
                tried += [_with_length(call, dimension.places, length) for length in (0, 1, 16)]
        yield from [one for one in tried if read_call(spec, one) is None][:1]


def _in_place_of(argument: Any, value: int) -> Any:
    if not isinstance(argument, np.ndarray):
        return float(value) if isinstance(argument, float) else value
    tensor = argument.copy()
    tensor.flat[:1] = dtypes.cast(value, tensor.dtype.name)
    return tensor
