"""The cases of each clause: its regions' calls, sampled and varied, or what the domain gives."""

import functools
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, TypeVar

import numpy as np

from .. import dtypes
from ..spec.model import CONTROL_REGION, Check, Clause, Spec
from . import off_domain
from .backward import backward, with_drawn_grad_out
from .call import Call
from .case import Case, evenly
from .corpus import CORPUS_REGION, Entry
from .derivatives import differentiated
from .dimensions import read_call
from .geometry import SQUARES
from .json_args import args_from_json
from .regions import region_calls, stream
from .structure import Recipe, Structure, covering_sample, region_of
from .variations import varied
from .ways import WAYS, in_this_way

DRAWN_GRAD_OUT = "drawn-grad-out"
_NEEDS_GRAD = "needs-grad"
_OTHER_SEEDS = 1 << 32
_COMPILED_ELEMENTS = 4200
_EACH_CHOICE = 32
_AT_FIXED_SIZES = 12
_COMPILED_INSIDE = 4

Cases: TypeAlias = dict[str, list[Case]]
Made = TypeVar("Made")


@dataclass(frozen=True)
class Effort:
    sample: int | None
    """The most cases to take from a region."""
    rounds: int
    """How often each region is drawn, and the domain covered."""
    structural: int | None
    """The most structural cases, if not enough for all pairs of choices."""
    compiled: int
    """How many of them to run where each new shape is compiled."""
    per_way: int
    """How many of them to make in each other way."""

    @property
    def is_whole(self) -> bool:
        return self.sample is None


EFFORTS = {
    "quick": Effort(sample=2, rounds=1, structural=24, compiled=2, per_way=2),
    "normal": Effort(sample=None, rounds=1, structural=None, compiled=4, per_way=4),
    "deep": Effort(sample=None, rounds=4, structural=None, compiled=16, per_way=16),
}


def _at_zero(spec: Spec, control: Call) -> list[Call]:
    """Formulas for derivatives often divide by their argument."""
    first = next(iter(control.tensors), None)
    calls = [control.with_args({first: np.zeros_like(control.tensors[first])})] if first else []
    return [call.member(0, 0) for call in calls if read_call(spec, call)]


def _shares_graphs(clause: Clause) -> bool:
    is_of_numbers = clause.check in ("values", "gradient") and clause.passes == "reverse"
    return is_of_numbers and clause.is_plain and not clause.risky


class Plan:
    """All cases of one operator in one dtype. Each is made when it is first asked for."""

    def __init__(
        self,
        spec: Spec,
        dtype: str,
        seed: int,
        effort: str = "normal",
        corpus: Sequence[Entry] = (),
    ) -> None:
        self.spec, self.dtype, self.seed, self.effort = spec, dtype, seed, EFFORTS[effort]
        self.clauses = {name: one for name, one in spec.clauses.items() if self._applies(one)}
        self._corpus = [entry for entry in corpus if entry.dtype == dtype]
        self._made: dict[object, Any] = {}
        self._making = threading.RLock()  # each implementation asks from a thread of its own

    @property
    def control(self) -> Call:
        return self.calls_in(CONTROL_REGION)[0]

    @property
    def calls(self) -> dict[str, list[Call]]:
        return {region: self.calls_in(region) for region in self.spec.regions}

    def calls_in(self, region: str) -> list[Call]:
        seeds = [self.seed + turn * _OTHER_SEEDS for turn in range(self.effort.rounds)]
        return self._once(
            ("calls", region),
            lambda: [
                c for seed in seeds for c in region_calls(self.spec, region, self.dtype, seed)
            ],
        )

    def cases(self, clause: str, *, graph: bool) -> Cases:
        """The cases of a clause by region, for a graph mode or an eager one."""
        return self._once((clause, graph), lambda: self._build(clause, graph))

    def cases_beyond(self, clause: str, region: str, taken: Sequence[Case]) -> list[Case]:
        """The region's other cases, if this effort takes only some."""
        if not self.effort.sample:
            return []
        whole = self._once("whole", lambda: Plan(self.spec, self.dtype, self.seed))
        plan = self if self.clauses[clause].derived else whole
        keys = {case.call.key for case in taken}
        cases = plan.cases(clause, graph=False).get(region, [])
        return [case for case in cases if case.call.key not in keys]

    def cases_worth_compiling(self, clause: str) -> Cases:
        """Of a structural clause, for an eager function that compiles each new kind of call.

        All would take it many minutes, and a graph mode's few would miss its wrapper's mistakes.
        """
        most = _COMPILED_INSIDE * self.effort.compiled
        return self._once((clause, most), lambda: self._build(clause, False, most))

    def _once(self, key: object, make: Callable[[], Made]) -> Made:
        with self._making:
            if key not in self._made:
                self._made[key] = make()
            made: Made = self._made[key]
            return made

    def _applies(self, clause: Clause) -> bool:
        limits = (self.spec.regions[name].dtypes or [self.dtype] for name in clause.regions)
        return clause.applies_in(self.dtype) and any(self.dtype in names for names in limits)

    def _build(self, name: str, graph: bool, most: int | None = None) -> Cases:
        clause = self.clauses[name]
        if graph and _shares_graphs(clause):
            return self._for_compiled_shapes(name, clause) | self._replayed(name)
        if (graph and not clause.graph_sample) or (
            "unknown-dims" in clause.variations and not graph
        ):
            return {}
        if clause.calls:
            calls = [self._replaced(name, index) for index in range(len(clause.calls))]
            # Each illegal call is a promise of its own, and so a region of its own.
            cases = {f"call-{index + 1}": [Case(call)] for index, call in enumerate(calls)}
        elif clause.derived == "structure":
            cases = self._structural(clause, graph, most)
        elif clause.derived in WAYS:
            cases = self._in_other_ways(name, clause)
        elif clause.derived:
            cases = self._off_domain(clause)
        else:
            cases = self._of_regions(name, clause, graph)
        return cases | self._replayed(name)

    def _replayed(self, name: str) -> Cases:
        replayed = [entry.case(self.spec) for entry in self._corpus if entry.clause == name]
        return {CORPUS_REGION: replayed} if replayed else {}

    def _for_compiled_shapes(self, name: str, clause: Clause) -> Cases:
        """Its own sample, and each other case that some clause's sample has paid the graph for."""
        compiled = {
            case.call.graph_key
            for other, one in self.clauses.items()
            if _shares_graphs(one)
            for own in self._graph_sample(other).values()
            for case in own
        }
        cases = dict(self._graph_sample(name))
        for region, own in self.cases(name, graph=False).items():
            taken = {case.call.key for case in cases.get(region, [])}
            free = [c for c in own if c.call.graph_key in compiled and c.call.key not in taken]
            cases |= {region: cases.get(region, []) + free} if free else {}
        return {region: own for region, own in cases.items() if region != CORPUS_REGION}

    def _graph_sample(self, name: str) -> Cases:
        clause = self.clauses[name]
        return self._once(
            (name, "sample"),
            lambda: self._of_regions(name, clause, graph=True) if clause.graph_sample else {},
        )

    def _at_this_effort(self, calls: list[Call]) -> list[Call]:
        """Each small dtype that a result may be given is a kernel of its own, as a cell is."""
        by_target: dict[object, list[Call]] = {}
        for call in calls:
            named = (call.args.get(rule) for rule in self.spec.outputs.values())
            by_target.setdefault(next((n for n in named if n in dtypes.SMALL), None), []).append(
                call
            )
        return [one for own in by_target.values() for one in evenly(own, self.effort.sample)]

    def _of_regions(self, name: str, clause: Clause, graph: bool) -> Cases:
        spec = self.spec
        cases: Cases = {}
        drawn: list[Case] = []
        rng = stream(spec, f"{name}/{DRAWN_GRAD_OUT}", self.dtype, self.seed)
        for region in (graph and clause.graph_regions) or clause.regions:
            calls = evenly(
                self.calls_in(region), clause.sample and clause.sample * self.effort.rounds
            )
            calls = evenly(self._at_this_effort(calls), clause.graph_sample if graph else None)
            if clause.passes != "reverse":
                calls = [one for call in calls for one in differentiated(spec, call, clause)]
            elif clause.check == "gradient":
                calls = [backward(spec, call, clause) for call in calls]
            own = [case for call in calls for case in varied(spec, call, clause)]
            cases |= {region: own} if own else {}
            # Each new grad_out is compiled anew, so graph modes take just one.
            if clause.check == "gradient" and clause.passes == "reverse" and not (graph and drawn):
                is_easy = region == CONTROL_REGION
                for case in evenly(
                    [c for c in own if c.call.size <= 1024], 1 if graph else 4 if is_easy else 1
                ):
                    call = with_drawn_grad_out(spec, case.call, clause, rng, is_easy=is_easy)
                    # A variation answers for itself, and the plain clause for grad_out.
                    plain = case.original and replace(case.original, grad_out=call.grad_out)
                    drawn.append(Case(call, plain or case.call))
        if clause.passes != "reverse" and self.effort.is_whole and spec.kind == "elementwise":
            at_zero = [
                Case(one)
                for call in _at_zero(spec, self.control)
                for one in differentiated(spec, call, clause)
            ]
            cases |= {"at-zero": at_zero} if at_zero else {}
        return cases | ({DRAWN_GRAD_OUT: cases.get(DRAWN_GRAD_OUT, []) + drawn} if drawn else {})

    def _in_other_ways(self, name: str, clause: Clause) -> Cases:
        check: Check = "gradient" if clause.check == "gradient" else "values"
        structural = [
            case
            for other, one in self.clauses.items()
            if (one.derived, one.check) == ("structure", check)
            for region in ("small", "large")
            for case in self.cases(other, graph=False).get(region, [])
        ]
        if not structural:
            return {}
        spec, count, is_first = self.spec, self.effort.per_way, self.dtype == self._main_dtypes[0]
        structure = Structure(spec, self.dtype, check, self._stream(name))
        # A structural call is often degenerate, so each region's own first call goes before.
        usual = [
            Case(backward(spec, call, own) if structure.is_backward else call, None, region, own)
            for region, own in structure.clauses.items()
            for call in self.calls_in(region)[:1]
        ] + structural
        has_long_ones = self.dtype in self._main_dtypes and spec.kind != "elementwise"
        squares = functools.cache(lambda size: list(structure.all_long(size)))
        cases: Cases = {}
        for region, way in WAYS[str(clause.derived)].items():
            if (is_first or not way.in_one_dtype) and (self.effort.is_whole or not way.is_costly):
                cases[region] = in_this_way(spec, way, usual, count)
                for size in SQUARES if has_long_ones and way.from_square_calls else ():
                    cases[region] += in_this_way(spec, way, squares(size), count)
        if clause.derived == "ways" and has_long_ones:
            cases["ragged"] = evenly(list(structure.all_long("ragged")), count)
        if clause.derived == "ways" and is_first:
            most = None if self.effort.is_whole else count
            cases["option-pairs"] = list(structure.option_pairs(most))
        return {region: own for region, own in cases.items() if own}

    def _off_domain(self, clause: Clause) -> Cases:
        structure = Structure(self.spec, self.dtype, "values", self._stream("edge"))
        if clause.derived == "python-numbers":
            cases = list(off_domain.python_numbers(structure))
        else:
            calls = off_domain.broken_calls(structure, only_meaningless=clause.derived != "illegal")
            cases = list(map(Case, calls))
        return {"any": cases} if cases else {}

    def _structural(self, clause: Clause, graph: bool, most: int | None) -> Cases:
        is_minor = self.dtype not in self._main_dtypes and self.effort.rounds == 1
        # A sample is picked from the first recipes, which meet the most pairs.
        enough = _EACH_CHOICE if is_minor else self.effort.structural and 2 * self.effort.structural

        def cover() -> tuple[Structure, list[Recipe]]:
            structure = Structure(self.spec, self.dtype, clause.check, self._stream(clause.check))
            rounds = range(self.effort.rounds)
            return structure, [one for _ in rounds for one in structure.covering(enough)]

        structure, recipes = self._once(("structure", clause.check, None), cover)
        if graph:
            recipes = covering_sample(recipes, self.effort.compiled, _COMPILED_ELEMENTS)
            recipes = [each for one in recipes for each in structure.with_all_values(one)]
        elif most:
            recipes = covering_sample(recipes, most, 1 << 17)
        elif structure.domain.fixed:  # the sizes, which take most cases to cover, are settled
            recipes = covering_sample(recipes, _AT_FIXED_SIZES * self.effort.rounds, 1 << 19)
        elif self.effort.structural:
            recipes = covering_sample(recipes, self.effort.structural, 1 << 17)
        elif is_minor:
            # The dtype is a choice like any other: it is enough that it meets each of the rest.
            recipes = covering_sample(recipes, _EACH_CHOICE, 1 << 19)
        cases: Cases = {name: [] for name in ("small", "large", "zero-dim", "empty")}
        for case in filter(None, map(structure.case, recipes)):
            cases[region_of(case.call)].append(
                replace(case, call=case.call.plainly()) if graph else case
            )
        return {
            name: sorted(own, key=lambda one: one.call.size) for name, own in cases.items() if own
        }

    @property
    def _main_dtypes(self) -> list[str]:
        first = next(iter(self.spec.dtypes.values()))[0]
        return [first, "float32", "float64"]

    def _stream(self, purpose: str) -> Any:
        return stream(self.spec, f"@{purpose}", self.dtype, self.seed)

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
