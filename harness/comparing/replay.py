"""A trace of a reference as a formula. Its dtypes mark where a kernel may round."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from .. import dtypes
from ..oracle.core.primitives.marks import STORE, STORE_EXACT
from ..oracle.core.primitives.moves import VIEW, dense_order, places_of
from ..oracle.core.tensor import Tensor
from ..oracle.core.toolbox import PartlyPromised, Toolbox
from .blends import Blends
from .operators import OPERATORS, SELECTING
from .step import IN_DOUBT, Picks, Step

View: TypeAlias = dict[str, Any]
"""A storage with its size and dtype, and a shape, strides and an offset within it."""


@dataclass(frozen=True)
class Trace:
    inputs: dict[str, View]
    steps: list[dict[str, Any]]
    outputs: dict[str, View]

    @property
    def dtypes(self) -> set[str]:
        written = (view for step in self.steps for view in step["results"])
        return {view["dtype"] for view in (*self.inputs.values(), *written)}

    @property
    def overwritten(self) -> list[str]:
        written = {view["storage"] for step in self.steps for view in step["results"]}
        return [name for name, view in self.inputs.items() if view["storage"] in written]


def views_in(value: Any) -> list[View]:
    if isinstance(value, list):
        return [view for one in value for view in views_in(one)]
    return [value] if isinstance(value, dict) else []


def read_by(step: dict[str, Any]) -> list[View]:
    return views_in([step["args"], list(step["options"].values())])


@dataclass(frozen=True)
class _Storage:
    view: View
    tensor: Tensor
    is_unrounded: bool
    """It is rounded when a step reads it. A result's own rounding is the judge's to allow."""

    def seen_as(self, view: View) -> Tensor:
        return self.tensor if _place(view) == _place(self.view) else VIEW(self.line, **_place(view))

    @property
    def line(self) -> Tensor:
        order = _dense_order(self.view)
        assert order is not None
        return self.tensor.transpose(*order).reshape(-1)


def _place(view: View) -> dict[str, Any]:
    return {key: view[key] for key in ("shape", "strides", "offset")}


def _dense_order(view: View) -> list[int] | None:
    return dense_order(view["size"], view["shape"], view["strides"])


@dataclass
class Replay:
    """The formula, for one call."""

    trace: Trace
    _picks: dict[int, Picks] = field(default_factory=dict)
    """By step. Runs with noise keep to those of the first run."""

    def __call__(self, m: Toolbox, **inputs: Any) -> tuple[PartlyPromised, ...]:
        trace, memory = self.trace, _Memory(m)
        for name, view in trace.inputs.items():
            memory.write(view, m.tensor(inputs[name]), is_unrounded=False)
        last_uses = {v["storage"]: at for at, step in enumerate(trace.steps) for v in read_by(step)}
        last_uses |= {view["storage"]: len(trace.steps) for view in trace.outputs.values()}
        for at, step in enumerate(trace.steps):
            is_used = [last_uses.get(view["storage"], -1) > at for view in step["results"]]
            if any(is_used):
                self._take(at, step, is_used, memory)
            memory.keep_only({storage for storage, last in last_uses.items() if last > at})
        return tuple(_promised(m, memory.read(view), view) for view in trace.outputs.values())

    def _take(self, at: int, step: dict[str, Any], is_used: list[bool], memory: "_Memory") -> None:
        m, read, results = memory.m, read_by(step), step["results"]
        floats = [view["dtype"] for view in (*results, *read) if view["dtype"] in dtypes.FLOATS]
        # Selecting commutes with rounding, but the gradient goes to what the rounding has chosen.
        passes_through = step["op"] in SELECTING and not m.is_backward and not any(is_used[1:])
        passes_through &= set(floats) == {results[0]["dtype"]}

        def argument(value: Any) -> Any:
            if isinstance(value, dict):
                return memory.read(value) if passes_through else memory.use(value)
            if isinstance(value, np.ndarray):
                return m.tensor(dtypes.widen(value))
            return list(map(argument, value)) if isinstance(value, list) else value

        given = Step(m, (floats or ["float64"])[0], is_used, self._picks.setdefault(at, Picks()))
        given.output = self._output_of(results[-1])
        given.takes_float8 = any(one["dtype"] in dtypes.SMALL for one in self.trace.inputs.values())
        options = {key: argument(value) for key, value in step["options"].items()}
        run = partial(OPERATORS[step["op"]], given, **options)
        storages = read[0]["storage"] if read else -1, results[0]["storage"]
        made = memory.blends.step(step["op"], *storages, run, *argument(step["args"]))
        is_unrounded = passes_through and any(map(memory.is_unrounded, read))
        made = made if isinstance(made, tuple) else (made,)
        for position, view in enumerate(results):
            if is_used[position] and position >= len(made):
                raise ValueError(f"it uses a further result of {step['op']}, which opgate lacks")
            if is_used[position]:
                is_new = step["op"] not in SELECTING or given.has_rounded or len(set(floats)) > 1
                is_new |= any(one["dtype"] in dtypes.INTEGERS for one in read[:1])
                memory.write(view, _as(m, made[position], view), is_unrounded or is_new)

    def _output_of(self, view: View) -> str | None:
        """The output that these indices become, if one does."""
        storages = {view["storage"]}
        for step in self.trace.steps:
            if step["op"] == "_to_copy" and read_by(step)[0]["storage"] in storages:
                storages.add(step["results"][0]["storage"])
        outputs = self.trace.outputs.items()
        return next((name for name, one in outputs if one["storage"] in storages), None)


def _as(m: Toolbox, value: Any, view: View) -> Tensor:
    tensor, kind = m.tensor(value), dtypes.FORMATS[view["dtype"]].kind
    if kind == "integer" and (tensor.rough % 1).any():
        tensor = m.trunc(tensor)
    elif (
        kind == "bool"
        and isinstance(value, Tensor)
        and ((value.rough != 0) & (value.rough != 1)).any()
    ):
        tensor = m.tensor(tensor != 0)
    return tensor if list(tensor.shape) == view["shape"] else tensor.broadcast_to(view["shape"])


def _promised(m: Toolbox, tensor: Tensor, view: View) -> PartlyPromised:
    """Nothing is promised where the reference overflows, or has no value. A mask's -inf is."""
    if view["dtype"] not in dtypes.FLOATS:
        return m.unless(tensor.error is not None and ~(tensor.error < IN_DOUBT), tensor)
    is_in_range = tensor.magnitude <= float(dtypes.finfo(view["dtype"]).max)
    return m.unless(~is_in_range & (tensor.rough != -np.inf), tensor)


class _Memory:
    def __init__(self, m: Toolbox) -> None:
        self.m, self.blends = m, Blends()
        self._storages: dict[int, _Storage] = {}

    def keep_only(self, storages: set[int]) -> None:
        self._storages = {
            number: one for number, one in self._storages.items() if number in storages
        }

    def is_unrounded(self, view: View) -> bool:
        return self._storages[view["storage"]].is_unrounded

    def read(self, view: View) -> Tensor:
        tensor = self._storages[view["storage"]].seen_as(view)
        return Tensor(tensor.graph, tensor.value, tensor.error) if view["is_stopped"] else tensor

    def use(self, view: View) -> Tensor:
        tensor, dtype = self.read(view), view["dtype"]
        if dtype not in dtypes.NARROW_FLOATS:
            return tensor
        if self.is_unrounded(view):
            return (STORE_EXACT if tensor.error is None else STORE)(tensor, dtype=dtype)
        return (
            tensor.with_gradient(lambda g: STORE(g, dtype=dtype)) if tensor.is_tracked else tensor
        )

    def write(self, view: View, tensor: Tensor, is_unrounded: bool) -> None:
        before, size = self._storages.get(view["storage"]), view["size"]
        if _dense_order(view) is None:
            places, is_written = places_of(size, **_place(view)), np.zeros(size, bool)
            is_written[places] = True
            rest = before.line if before else np.nan
            tensor = self.m.where(is_written, tensor.scattered([size], places), rest)
            view = view | {"shape": [size], "strides": [1], "offset": 0}
            is_unrounded |= bool(before and before.is_unrounded)
        self._storages[view["storage"]] = _Storage(view, tensor, is_unrounded)
