"""The cases of a comparison, all derived from the reference's examples."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .. import dtypes
from ..cases.backward import with_drawn_grad_out
from ..cases.call import Call, Layout
from ..cases.case import Case, evenly
from ..cases.plan import Cases, Plan
from ..cases.variations import with_equal_rows
from ..oracle.pool import OracleError
from ..spec.model import CONTROL_REGION, Spec
from . import hard_values
from .examples import Draw, Example
from .sizes import Lengths, Sizes
from .traced_oracle import Tracer

_LAYOUTS: tuple[Layout, ...] = ("transposed", "padded", "stepped", "broadcast")
_OVER_LINES = ("_softmax", "_log_softmax", "logsumexp")
_MOST_LEADING = 3
_IGNORED_BY_DEFAULT = -100


@dataclass(frozen=True)
class Budget:
    """In numbers that the oracle handles for one call."""

    usual: int
    long: int
    example: int
    most_cases: int | None = None
    """Of each kind."""


BUDGETS = {
    "quick": Budget(1 << 16, 1 << 19, 1 << 19, most_cases=3),
    "normal": Budget(1 << 18, 1 << 21, 1 << 22),
    "deep": Budget(1 << 21, 1 << 23, 1 << 24),
}


@dataclass
class Material:
    """What the cases of every dtype are made of."""

    examples: Sequence[Example]
    dtype: str
    """The examples' own."""
    sizes: Sizes
    tracer: Tracer
    budget: Budget
    typical: Lengths
    usual: Lengths
    """For hard values."""
    names_ignored: bool
    """Whether the reference speaks of ignored labels, which torch's losses have in any case."""

    def call(
        self,
        dtype: str,
        lengths: Lengths,
        rng: np.random.Generator,
        draws: Mapping[str, Draw] | None = None,
    ) -> Call:
        """With no draws it has the examples' own values, and otherwise varied weights."""
        args, cuts = {}, self.sizes.cuts(lengths)
        for one, shape in zip(self.examples, self.sizes.shapes(lengths), strict=True):
            if draws and one.name in draws:
                values = draws[one.name](rng, shape) * one.size
            else:
                values = (one.as_given if draws is None else one.varied)(shape, cuts, rng)
            own = one.sample.dtype.name
            args[one.name] = dtypes.cast(values, dtype if own == self.dtype else own)
        return Call(dtype, args)


class ComparisonPlan(Plan):
    def __init__(self, spec: Spec, dtype: str, seed: int, effort: str, material: Material) -> None:
        super().__init__(spec, dtype, seed, effort)
        self._material, self._most = material, material.budget.most_cases
        self._data = [one.name for one in material.examples if one.is_data]
        self._rng = self._stream("values")
        self.words: dict[str, str] = {}
        """By the digest of a call's tensors: what is hard about them."""

    @cached_property
    def control(self) -> Call:
        material = self._material
        return material.call(self.dtype, material.typical, self._stream("example"))

    def cases_beyond(self, clause: str, region: str, taken: Sequence[Case]) -> list[Case]:
        return []

    def _build(self, name: str, graph: bool, most: int | None = None) -> Cases:
        regions = {} if graph else self._regions(name)
        return {region: list(map(Case, calls)) for region, calls in regions.items() if calls}

    def _regions(self, clause: str) -> dict[str, list[Call]]:
        hard, ragged = self._hard_and_ragged
        if clause == "values":
            return {CONTROL_REGION: [self.control], "hard": hard}
        if clause == "sizes":
            return {"ragged": ragged}
        if clause == "layouts":
            return {"views": list(self._as_views(hard[0]))}
        if clause == "gradient":
            marked = [call for call in hard if self.words[call.values_digest].startswith("where")]
            calls = self._backward(hard[: hard_values.FOR_GRADIENTS + 1 + len(marked)])
            return {CONTROL_REGION: self._backward([self.control]), "hard": calls}
        if clause == "gradient-ways":
            ways = [*self._backward(_some_and_the_longest(ragged)), *self._in_part(hard[0])]
            return {"ways": ways + self._backward(itertools.islice(self._as_views(hard[0]), 2))}
        return {CONTROL_REGION: [self.control]}

    @cached_property
    def _hard_and_ragged(self) -> tuple[list[Call], list[Call]]:
        """Made at once, so that the random numbers do not depend on which is asked for first."""
        material = self._material
        usual = self._with(material.usual, {}, "")
        hard = [*self._hard(), *self._far(usual)]
        hard = [*hard[:1], usual, *self._marked(usual), *hard[1:]]
        hard = list(filter(self._can_be_traced, hard))[: self._most]
        budget, seen = material.budget, [material.usual]
        for lengths in material.sizes.ragged(material.usual, budget.usual, budget.long):
            seen += [lengths] * (lengths not in seen)
            if self._most and len(seen) > self._most:
                break
        # Where negative input has no value, the examples' own has.
        turns = itertools.cycle([hard_values.off_centre, None, hard_values.signed])
        ragged = [
            self._with(lengths, dict.fromkeys(self._data, draw) if draw else {}, "")
            for lengths, draw in zip(seen[1:], turns, strict=False)
        ]
        return hard, list(filter(self._can_be_traced, ragged))

    def _with(self, lengths: Lengths, draws: Mapping[str, Draw], words: str) -> Call:
        call = self._material.call(self.dtype, lengths, self._rng, draws)
        self.words[call.values_digest] = words
        return call

    def _hard(self) -> Iterator[Call]:
        """Were all tensors hard at once, their products would leave nothing to judge."""
        leading, usual = self._data[:_MOST_LEADING], self._material.usual
        for words, draw in hard_values.HARD.items() if leading else ():
            is_for_all = words in ("on signed input", "on small input")
            yield self._with(
                usual, dict.fromkeys(self._data if is_for_all else leading[:1], draw), words
            )
        for name, words in itertools.product(
            leading[1:], ("on large input", "on input in the hundreds")
        ):
            yield self._with(usual, {name: hard_values.HARD[words]}, f"{words} for {name}")

    def _far(self, usual: Call) -> Iterator[Call]:
        steps = self._material.tracer(usual).steps if self._can_be_traced(usual) else []
        is_over_lines = any(step["op"] in _OVER_LINES for step in steps)
        if is_over_lines and self._data and not any("mm" in step["op"] for step in steps):
            draws = {self._data[0]: hard_values.masked}
            yield self._with(self._material.usual, draws, "on lines that begin with -inf")
        # Not for a softmax, whose kernels may hide an element behind a finite number.
        if self.dtype == "bfloat16" and self._data and not is_over_lines:
            draws = {self._data[0]: hard_values.past_float16}
            yield self._with(self._material.usual, draws, "on input past the range of float16")

    def _marked(self, usual: Call) -> Iterator[Call]:
        """Integers take a value that the reference tests them for, and that their example lacks."""
        if not self._can_be_traced(usual):
            return
        trace = self._material.tracer(usual)
        tests = [step["args"] for step in trace.steps if step["op"] in ("eq", "ne")]
        tests += [step["args"][1::3] for step in trace.steps if step["op"] == "nll_loss_forward"]
        for one in self._material.examples:
            if one.is_float or one.is_kept or one.is_sorted:
                continue
            own, limits = trace.inputs[one.name]["storage"], usual.args[one.name].dtype
            marks = {n for view, n in tests if view["storage"] == own and type(n) is int}
            marks -= set() if self._material.names_ignored else {_IGNORED_BY_DEFAULT}
            for mark in sorted(marks):
                if mark not in one.values and np.array(mark).astype(limits) == mark:
                    values = usual.args[one.name].copy()
                    values.flat[1::3] = mark
                    call = replace(usual, args=usual.args | {one.name: values})
                    self.words[call.values_digest] = f"where {one.name} is {mark}"
                    yield call

    def _can_be_traced(self, call: Call) -> bool:
        try:
            self._material.tracer(call)
        except OracleError:
            return False
        return True

    def _as_views(self, call: Call) -> Iterator[Call]:
        inputs = tuple(name for name in self._data if name not in self.spec.updates)
        for layout in _LAYOUTS[: self._most] if inputs else ():
            viewed = replace(call, layout=layout, views=inputs)
            yield with_equal_rows(viewed) if layout == "broadcast" else viewed
        for name in inputs[1:_MOST_LEADING]:
            yield replace(call, layout="padded", views=(name,))

    def _backward(self, calls: Iterable[Call]) -> list[Call]:
        """Once for each floating-point output."""
        wanted = tuple(one.name for one in self._material.examples if one.needs_grad)
        clause, made = self.clauses["gradient"], []
        for call in calls:
            rng = self._stream(f"grad-out/{call.values_digest}")
            start = replace(call, needs_grad=wanted)
            start = with_drawn_grad_out(self.spec, start, clause, rng, is_easy=False)
            for at, (name, view) in enumerate(self._material.tracer(call).outputs.items()):
                if not view["is_stopped"]:
                    made.append(replace(start, of=name if at else ""))
        return made

    def _in_part(self, call: Call) -> Iterator[Call]:
        """Each tensor alone needs a gradient."""
        for one in self._backward([call])[:1]:
            for name in one.needs_grad[: _MOST_LEADING * (len(one.needs_grad) > 1)]:
                yield replace(one, needs_grad=(name,))


def _some_and_the_longest(calls: list[Call]) -> list[Call]:
    """The gradient of a weight is a sum along the batch, whose errors grow with its length."""
    shapes = [[n for one in call.tensors.values() for n in one.shape] for call in calls]
    longest = np.argmax(shapes, 0).tolist() if calls else []
    return [calls[at] for at in sorted({*evenly(range(len(calls)), 4), *longest})]
