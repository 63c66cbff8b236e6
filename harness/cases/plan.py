"""The cases of each clause: its regions' calls, sampled and varied as the clause says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from .. import dtypes
from ..spec.model import CONTROL_REGION, Clause, Spec, Variation
from .call import GRAD_OUT, Call, Layout
from .json_args import args_from_json
from .regions import region_calls

MEMBERS_ALONE = 32
_VIEWS: tuple[Layout, ...] = ("stepped", "transposed", "broadcast", "reversed")
_NEEDS_GRAD = "needs-grad"

Item = TypeVar("Item")


@dataclass(frozen=True)
class Case:
    call: Call
    original: Call | None = None
    """The ordinary call that this one varies. A fault that both share is not the variation's."""


class Plan:
    """All cases of one operator in one dtype."""

    def __init__(self, spec: Spec, dtype: str, seed: int) -> None:
        self.spec, self.dtype = spec, dtype
        self.calls = {name: region_calls(spec, name, dtype, seed) for name in spec.regions}
        self.control = self.calls[CONTROL_REGION][0]
        self.clauses = {
            name: clause for name, clause in spec.clauses.items() if self._applies(clause)
        }
        self._cases = {
            (name, graph): self._build(name, clause, graph)
            for name, clause in self.clauses.items()
            for graph in (False, True)
        }

    def cases(self, clause: str, *, graph: bool) -> dict[str, list[Case]]:
        """The cases of a clause by region, for a graph mode or an eager one."""
        return self._cases[clause, graph]

    def _applies(self, clause: Clause) -> bool:
        if clause.check == "gradient" and not dtypes.is_inexact(self.dtype):
            return False
        in_dtype = clause.dtypes is None or self.dtype in clause.dtypes
        return in_dtype and any(self.calls[region] for region in clause.regions)

    def _build(self, name: str, clause: Clause, graph: bool) -> dict[str, list[Case]]:
        if (graph and not clause.graph_sample) or (clause.via == "unknown-dims" and not graph):
            return {}
        if clause.calls:
            calls = [self._replaced(name, index) for index in range(len(clause.calls))]
            # Each illegal call is a promise of its own, and so a region of its own.
            return {f"call-{index + 1}": [Case(call)] for index, call in enumerate(calls)}
        cases = {}
        for region in (graph and clause.graph_regions) or clause.regions:
            calls = evenly(self.calls[region], clause.sample)
            calls = evenly(calls, clause.graph_sample if graph else None)
            if clause.check == "gradient":
                calls = [self._backward(call, clause) for call in calls]
            if calls:
                cases[region] = [case for call in calls for case in self._varied(call, clause)]
        return cases

    def _replaced(self, clause: str, index: int) -> Call:
        changes: dict[str, Any] = self.spec.clauses[clause].calls[index]
        marked = tuple(name for name, value in changes.items() if value == _NEEDS_GRAD)
        try:
            given = {name: value for name, value in changes.items() if name not in marked}
            args = args_from_json(self.spec, self.dtype, given)
        except ValueError as error:
            raise self.spec.error(("clauses", clause, "calls", index), str(error)) from None
        tensors = self.control.tensors
        # A lone tensor has no other's shape to agree with, and a corner of it reads better.
        corners = {
            name: t[(slice(2),) * t.ndim] for name, t in tensors.items() if len(tensors) == 1
        }
        return replace(self.control.with_args(corners | args), needs_grad=marked)

    def _backward(self, call: Call, clause: Clause) -> Call:
        names = [name for name in clause.outputs or self.spec.tensors if name in call.tensors]
        inexact = [name for name in names if dtypes.is_inexact(call.tensors[name].dtype.name)]
        return replace(call, needs_grad=tuple(inexact), grad_out=self._grad_out(clause))

    def _grad_out(self, clause: Clause) -> tuple[float, ...]:
        """An exact gradient only moves and adds weights, so one of them must need all of float64
        if a detour through float32 is to show. Their sums are still exact."""
        is_exact = (clause.accuracy or self.spec.accuracy).contract == "exact"
        if is_exact and self.dtype == "float64":
            return (GRAD_OUT[0] + 2.0**-26, *GRAD_OUT[1:])
        return GRAD_OUT

    def _varied(self, call: Call, clause: Clause) -> Iterator[Case]:
        if not clause.shapes:
            yield from self._made_via(call, clause.via)
        for shape in clause.shapes or []:
            resized = {name: np.resize(tensor, shape) for name, tensor in call.tensors.items()}
            for case in self._made_via(call.with_args(resized), clause.via):
                yield Case(case.call, case.original or call)

    def _made_via(self, call: Call, via: Variation | None) -> Iterator[Case]:
        core_dims = self.spec.core_dims or 0
        match via:
            case "method" | "inplace":
                yield Case(replace(call, form=via), call)
            case "inplace-method":
                inplace = replace(call, form="inplace")
                yield Case(replace(inplace, inplace_method=True), inplace)
            case "inplace-strided":
                # Nothing can be stored in a broadcast view.
                inplace = replace(call, form="inplace")
                for writable in (view for view in _VIEWS if view != "broadcast"):
                    yield Case(replace(inplace, layout=writable), inplace)
            case "unknown-dims":
                names = [name for name, tensor in call.tensors.items() if tensor.ndim > core_dims]
                yield Case(replace(call, unknown_dims=tuple(names)), call)
            case "alone":
                for index in evenly(range(call.members(core_dims)), MEMBERS_ALONE):
                    yield Case(call.member(index, core_dims), call)
            case "strided":
                for layout in _VIEWS:
                    plain = _equal_rows(call) if layout == "broadcast" else call
                    yield Case(replace(plain, layout=layout), plain)
            case "broadcast":
                yield from _broadcasts(call)
            case None:
                yield Case(call)


def evenly(items: Sequence[Item], count: int | None) -> list[Item]:
    """At most `count` items, evenly spaced from the first."""
    if count is None or count >= len(items):
        return list(items)
    return [items[index * len(items) // count] for index in range(count)]


def _broadcasts(call: Call) -> Iterator[Case]:
    """Cuts the first tensor and the others so that they lack an axis, or have one of length 1."""
    cuts: list[tuple[Any, Any]] = [(..., -1), (np.s_[..., :1], np.s_[:1]), (np.s_[:1], ...)]
    for first, others in cuts:
        parts = {
            name: np.array(tensor[others if position else first])
            for position, (name, tensor) in enumerate(call.tensors.items())
        }
        spread = dict(zip(parts, map(np.array, np.broadcast_arrays(*parts.values())), strict=True))
        yield Case(call.with_args(parts), call.with_args(spread))


def _equal_rows(call: Call) -> Call:
    return call.with_args(
        {
            name: np.broadcast_to(tensor[:1], tensor.shape).copy()
            for name, tensor in call.tensors.items()
            if tensor.ndim
        }
    )
