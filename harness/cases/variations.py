"""Other ways of making a call. Each takes a case and gives cases, so they compose."""

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from ..spec.model import Clause, Spec
from .call import Call, Layout
from .case import Case, evenly

MEMBERS_ALONE = 32
_VIEWS: tuple[Layout, ...] = ("stepped", "transposed", "broadcast", "reversed")

Vary: TypeAlias = Callable[[Spec, Call], Iterable[Case]]


def varied(spec: Spec, call: Call, clause: Clause) -> list[Case]:
    """Each case names as its original the call before the last step, which alone is blamed."""
    steps: list[Vary] = [functools.partial(_resized, clause.shapes)] if clause.shapes else []
    steps += [step for name in clause.variations for step in _STEPS[name]]
    cases = [Case(call)]
    for step in steps:
        cases = [made for case in cases for made in step(spec, case.call)]
    return cases


def with_equal_rows(call: Call) -> Call:
    """The values that a broadcast view can hold."""
    return call.with_args(
        {
            name: np.broadcast_to(tensor[:1], tensor.shape).copy()
            for name, tensor in call.tensors.items()
            if tensor.ndim and name in (call.views or [name])
        }
    )


def _resized(shapes: list[list[int]], spec: Spec, call: Call) -> Iterator[Case]:
    for shape in shapes:
        tensors = {name: np.resize(tensor, shape) for name, tensor in call.tensors.items()}
        yield Case(call.with_args(tensors), call)


def _method(spec: Spec, call: Call) -> Iterator[Case]:
    is_inplace = call.form == "inplace"
    yield Case(
        replace(call, inplace_method=True) if is_inplace else replace(call, form="method"), call
    )


def _inplace(spec: Spec, call: Call) -> Iterator[Case]:
    if call.layout != "broadcast":  # nothing can be stored in such a view
        yield Case(replace(call, form="inplace", inplace_method=call.is_method), call)


def _strided(spec: Spec, call: Call) -> Iterator[Case]:
    if spec.updates:  # nothing can be stored in a broadcast view
        call = replace(call, views=tuple(n for n in call.tensors if n not in spec.updates))
    for layout in _VIEWS:
        if layout != "broadcast" or not (call.form == "inplace" or spec.updates_all):
            original = with_equal_rows(call) if layout == "broadcast" else call
            yield Case(replace(original, layout=layout), original)


def _unknown_dims(spec: Spec, call: Call) -> Iterator[Case]:
    names = [name for name, tensor in call.tensors.items() if tensor.ndim > (spec.core_dims or 0)]
    yield Case(replace(call, unknown_dims=tuple(names)), call)


def _alone(spec: Spec, call: Call) -> Iterator[Case]:
    core_dims = spec.core_dims or 0
    for index in evenly(range(call.members(core_dims)), MEMBERS_ALONE):
        yield Case(call.member(index, core_dims), call)


def _broadcast(spec: Spec, call: Call) -> Iterator[Case]:
    """Cuts the first tensor and the others so that they lack an axis, or have one of length 1."""
    cuts: list[tuple[Any, Any]] = [(..., -1), (np.s_[..., :1], np.s_[:1]), (np.s_[:1], ...)]
    for first, others in cuts:
        parts = {
            name: np.array(tensor[others if position else first])
            for position, (name, tensor) in enumerate(call.tensors.items())
        }
        spread = dict(zip(parts, map(np.array, np.broadcast_arrays(*parts.values())), strict=True))
        yield Case(call.with_args(parts), call.with_args(spread))


_STEPS: dict[str, list[Vary]] = {
    "method": [_method],
    "inplace": [_inplace],
    "strided": [_strided],
    "unknown-dims": [_unknown_dims],
    "alone": [_alone],
    "broadcast": [_broadcast],
    "inplace-method": [_inplace, _method],
    "inplace-strided": [_inplace, _strided],
}
