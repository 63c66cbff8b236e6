"""Structural cases: legal calls in which every two choices of shape, argument and layout meet."""

import functools
import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np

from .. import dtypes
from ..errors import OpgateError
from ..spec.model import CONTROL_REGION, Accuracy, Check, Clause, Spec
from .backward import backward, with_drawn_grad_out
from .call import Call, bits_of, repeated
from .case import Case
from .covering import Picks, at_random, pairwise
from .dimensions import read_call
from .expressions import is_generator
from .filling import ELEMENTS_DRAWN, filled
from .geometry import OMITTED, Geometer, Geometry
from .slices import first_periods, repeated_like
from .variations import with_equal_rows

_LAYOUTS = ["contiguous", "stepped", "transposed", "padded", "broadcast", "reversed"]
_PAST_A_TILE = ("block", "wide", "tile", "long", "vector")
_MILLION = 1_048_583
_MOST_EXCUSED_TERMS = 32_768
_MOST_SUMMED = 4200
"""Elements in a broadcast gradient, whose truth is a sum that cannot be judged by slices."""


@dataclass(frozen=True)
class Recipe:
    """A case without its values, which cost more to draw than all the rest."""

    chosen: dict[str, Any]
    picks: frozenset[tuple[str, int]]
    geometry: Geometry
    seed: int

    def with_values(self, region: str) -> "Recipe":
        return replace(self, chosen=self.chosen | {"values": region})

    @property
    def size(self) -> int:
        return math.prod(one.length for one in self.geometry.reading.dimensions)


class Structure:
    """The structural cases of one spec and dtype, forward or backward."""

    def __init__(self, spec: Spec, dtype: str, check: Check, rng: np.random.Generator) -> None:
        assert spec.domain is not None
        self.spec, self.domain, self.dtype, self.rng = spec, spec.domain, dtype, rng
        self.is_backward = check == "gradient"
        self.clauses = clauses_by_region(spec, dtype, check)
        self._summing = _summing_clause(spec, dtype)
        self._geometer = Geometer(spec, rng, is_backward=self.is_backward)
        self._factors = self._geometer.factors() | self._own_factors()
        self._counts = {name: len(choices) for name, choices in self._factors.items()}

    def covering(self, enough: int | None = None) -> list[Recipe]:
        if not self.clauses:
            return []
        recipes = list(pairwise(self._counts, self._recipe, self.rng, enough))
        if not recipes and not self.domain.fixed:
            raise self.spec.error(("domain",), "no call meets all of its constraints")
        return recipes + self._very_long()

    def at_random(self) -> Recipe | None:
        return at_random(self._counts, self._recipe, self.rng) if self.clauses else None

    def plainest(self) -> Iterator[Recipe]:
        """One small call for each way of giving the shapes."""
        for alternative in range(self._counts["shapes"]):
            for longest in range(self._counts["longest"]):
                picks = dict.fromkeys(self._counts, 0) | {"shapes": alternative, "longest": longest}
                recipes = filter(None, (self._recipe(picks) for _ in range(16)))
                if recipe := next((r for r in recipes if _is_all_above_one(r.geometry)), None):
                    yield recipe
                    break

    def all_long(self, size: str) -> Iterator[Case]:
        """With several dimensions long at once, which the covering's sizes never are. The size is
        `ragged`, or one of SQUARES."""
        for recipe in self.plainest() if self.clauses and not self.domain.fixed else ():
            geometry = self._geometer.realise(recipe.chosen | {"size": size, "rank": 0})
            if geometry and (case := self.case(replace(recipe, geometry=geometry))):
                yield case

    def option_pairs(self, most: int | None) -> Iterator[Case]:
        """Every two values of options meet at each class of size, where the covering has them meet
        at one. If there may be only so many cases, those with the most options set."""
        axis, defaults = self.domain.axis_parameter, self.spec.promised.defaults
        options = {
            name: count
            for name, count in self._counts.items()
            if name.startswith("=") and name[1:] != axis and count > 1
        }
        if len(options) < 2 or self.domain.fixed or not self.clauses:
            return

        def at_size(size: str, picks: Picks) -> Recipe | None:
            free = ("shapes", "rank", "longest", f"={axis}")
            drawn = {n: int(self.rng.integers(c)) * (n in free) for n, c in self._counts.items()}
            return self._recipe(drawn | picks | {"size": self._factors["size"].index(size)})

        def options_set(recipe: Recipe) -> int:
            chosen = ((name[1:], recipe.chosen[name]) for name in options)
            return sum(value not in (OMITTED, defaults.get(name)) for name, value in chosen)

        recipes = [
            recipe
            for size in _PAST_A_TILE[:most]
            for made in [pairwise(options, functools.partial(at_size, size), self.rng)]
            for recipe in (heapq.nlargest(1, islice(made, 8), options_set) if most else made)
        ]
        yield from filter(None, map(self.case, recipes))

    def with_all_values(self, recipe: Recipe) -> list[Recipe]:
        """Values cost no compiling. Each new grad_out does, so a backward pass keeps its own."""
        return [recipe] if self.is_backward else list(map(recipe.with_values, self.clauses))

    def case(self, recipe: Recipe) -> Case | None:
        """None if its values break a constraint."""
        spec, chosen, rng = self.spec, recipe.chosen, np.random.default_rng(recipe.seed)
        region = chosen["values"]
        try:
            call = filled(spec, self.dtype, region, recipe.geometry, rng)
        except OpgateError:  # as when there are too few distinct values for so many places
            if region == CONTROL_REGION or CONTROL_REGION not in self.clauses:
                raise
            return self.case(recipe.with_values(CONTROL_REGION))
        names = list(call.tensors)
        views = {"first": names[:1], "others": names[1:]}.get(chosen["views"], [])
        if spec.updates:
            views = [name for name in views or names if name not in spec.updates] or names[:1]
        # Whatever is added must repeat as the values do, or few truths would not serve.
        short = call if spec.kind == "elementwise" else first_periods(spec, call)[0]
        short = _with_equal_arguments(short, self._equal_names(), chosen["equal"], rng)
        call = repeated_like(self._with_landmarks(short, chosen["landmarks"], rng), call)
        call = replace(call, layout=chosen["layout"], views=tuple(views), form=chosen["form"])
        clause = self.clauses[region]
        if self.is_backward:
            clause = (self._summing if chosen["broadcast"] else None) or clause
            call = with_drawn_grad_out(
                spec,
                backward(spec, call, clause),
                clause,
                rng,
                is_easy=region == CONTROL_REGION,
                length=ELEMENTS_DRAWN if spec.kind == "elementwise" else None,
            )
        call = with_equal_rows(call) if call.layout == "broadcast" else call
        reading = read_call(spec, call)
        if reading is None:
            return None
        is_summed = self.is_backward and (spec.kind == "array" or chosen["broadcast"])
        terms = max(reading.terms, call.size if is_summed else 1)
        accuracy = _accuracy_for(call, clause.accuracy or spec.accuracy, terms)
        return Case(call, values=region, clause=clause.model_copy(update={"accuracy": accuracy}))

    def _own_factors(self) -> dict[str, list[Any]]:
        clauses = [one for one in self.spec.clauses.values() if one.applies_in(self.dtype)]
        vias = {name for clause in clauses for name in clause.variations}
        has_inplace = "inplace" in vias and not self.is_backward
        landmarks = ["none", "zeros"]
        # What a forward pass makes of a NaN is a promise of its own, which regions state.
        landmarks += ["specials"] * (self.is_backward and self.spec.kind == "elementwise")
        return {
            "values": list(self.clauses),
            "layout": _LAYOUTS[: 1 if self.domain.contiguous else None],
            "views": ["all", "first", "others"] if len(self.spec.tensors) > 1 else ["all"],
            "equal": ["none", "all", "some"] if self._equal_names() else ["none"],
            "form": ["function", *["inplace"] * has_inplace],
            "landmarks": landmarks,
        }

    def _equal_names(self) -> list[str]:
        names = self.domain.equal or self.domain.broadcast
        return names if len(names) > 1 and len({self.spec.tensors[n] for n in names}) == 1 else []

    def _recipe(self, picks: Picks) -> Recipe | None:
        chosen = {name: self._factors[name][pick] for name, pick in picks.items()}
        is_view, is_inplace = chosen["layout"] != "contiguous", chosen["form"] == "inplace"
        is_summed = self.is_backward and chosen["broadcast"] and self.spec.kind == "elementwise"
        if (
            (is_view and chosen["size"] == "empty")
            or (is_inplace and (chosen["broadcast"] or chosen["layout"] == "broadcast"))
            or (chosen["layout"] == "broadcast" and self._overwrites_a_view(chosen["views"]))
            or (chosen["equal"] != "none" and chosen["broadcast"])
            or (is_summed and not (self._summing and chosen["values"] == CONTROL_REGION))
        ):
            return None
        geometry = self._geometer.realise(chosen)
        if geometry is None or (is_view and not any(geometry.shapes.values())):
            return None
        seed = int(self.rng.integers(1 << 62))
        recipe = Recipe(chosen, frozenset(picks.items()), geometry, seed)
        return None if is_summed and recipe.size > _MOST_SUMMED else recipe

    def _overwrites_a_view(self, views: str) -> bool:
        is_first_updated = next(iter(self.spec.tensors), None) in self.spec.updates
        return self.spec.updates_all or (views == "first" and is_first_updated)

    def _very_long(self) -> list[Recipe]:
        """Past a million elements, where the oracle's work does not grow with the length."""
        if self.spec.kind != "elementwise" or self.is_backward or self.domain.longest:
            return []
        return [
            replace(
                one,
                geometry=replace(one.geometry, shapes={n: [_MILLION] for n in self.spec.tensors}),
            )
            for one in self.plainest()
        ]

    def _with_landmarks(self, call: Call, kind: str, rng: np.random.Generator) -> Call:
        """Code divides by inputs and by results, and forgets what those can be."""
        pools = {"zeros": [0.0, -0.0], "specials": [1, -1, 0, np.inf, -np.inf, np.nan]}
        spoilt, is_elementwise = {}, self.spec.kind == "elementwise"
        for name in list(call.tensors)[: None if is_elementwise else 1] if kind in pools else ():
            tensor = call.tensors[name]
            if dtypes.is_inexact(tensor.dtype.name):
                places = repeated(rng.random(ELEMENTS_DRAWN) < 0.25, tensor.shape)
                marks = repeated(rng.choice(pools[kind], ELEMENTS_DRAWN), tensor.shape)
                spoilt[name] = np.where(places, dtypes.cast(marks, tensor.dtype.name), tensor)
        marked = call.with_args(spoilt)
        return marked if read_call(self.spec, marked) else call


def clauses_by_region(spec: Spec, dtype: str, check: Check) -> dict[str, Clause]:
    """The regions whose values suit any shape, each with what its own clauses ask of it."""
    assert spec.domain is not None
    is_elementwise = spec.kind == "elementwise"
    wanted = spec.domain.values or (list(spec.regions) if is_elementwise else [CONTROL_REGION])
    plain = [clause for _, clause in spec.plain_clauses(check, dtype)]
    of_check = [one for one in spec.clauses.values() if one.check == check and one.optional]
    if any(one.derived == "structure" for one in of_check):  # nobody promised it at any shape
        of_check = [one for one in of_check if one.is_plain and one.passes == "reverse"]
        plain += [one for one in of_check if one.applies_in(dtype)]
    found = {}
    for name in sorted(wanted, key=lambda name: name != CONTROL_REGION):
        region = spec.regions[name]
        own = [clause for clause in plain if name in clause.regions]
        is_drawn = all(_is_drawn(region.arguments.get(tensor)) for tensor in spec.tensors)
        if own and dtype in (region.dtypes or [dtype]) and (is_drawn or not is_elementwise):
            outputs = [output for clause in own for output in clause.outputs or []]
            merged = list(dict.fromkeys(outputs)) if all(c.outputs for c in own) else None
            source = next((c.source for c in own if c.source != "math"), "math")
            found[name] = own[0].model_copy(update={"outputs": merged, "source": source})
    return found


def _summing_clause(spec: Spec, dtype: str) -> Clause | None:
    """The clause that promises gradients of broadcast tensors, and has a budget for sums."""
    clauses = (one for one in spec.clauses.values() if one.applies_in(dtype))
    summing = (one for one in clauses if one.check == "gradient" and one.via == "broadcast")
    return next((one.model_copy(update={"via": None}) for one in summing), None)


def covering_sample(recipes: list[Recipe], count: int, most_elements: int) -> list[Recipe]:
    """A few recipes that between them make as many different choices as they can."""
    left = [
        one
        for one in recipes
        if max(map(math.prod, one.geometry.shapes.values()), default=1) <= most_elements
    ]
    sample: list[Recipe] = []
    seen: set[tuple[str, int]] = set()
    while left and len(sample) < count:
        sample.append(left.pop(max(range(len(left)), key=lambda at: len(left[at].picks - seen))))
        seen |= sample[-1].picks
    return sample


def region_of(call: Call) -> str:
    """Structural cases are reported in four groups, which fail for different reasons."""
    tensors = list(call.tensors.values())
    if not all(tensor.size for tensor in tensors):
        return "empty"
    if tensors and not any(tensor.ndim for tensor in tensors):
        return "zero-dim"
    return "small" if call.size <= 1024 else "large"


def _is_drawn(value: Any) -> bool:
    return all(map(is_generator, value if isinstance(value, list) else [value]))


def _is_all_above_one(geometry: Geometry) -> bool:
    return all(one.length > 1 for one in geometry.reading.dimensions)


def _with_equal_arguments(call: Call, names: list[str], how: str, rng: np.random.Generator) -> Call:
    if how == "none" or not set(names) <= call.tensors.keys():
        return call
    first, share = call.tensors[names[0]], 1 if how == "all" else 0.4
    equal = {}
    for name in names[1:] if first.size else ():
        tensor = call.tensors[name]
        places = repeated(rng.random(ELEMENTS_DRAWN) < share, tensor.shape)
        equal[name] = np.where(places, np.resize(first, tensor.shape), tensor)
    return call.with_args(equal)


def _accuracy_for(call: Call, accuracy: Accuracy, terms: int) -> Accuracy:
    """A region's budget, for a call in which each result comes from so many terms."""
    if accuracy.contract in ("exact", "accumulated"):
        return accuracy
    if call.dtype in dtypes.NARROW_FLOATS:
        return accuracy  # half types are to accumulate in float32
    budget = accuracy.budget
    if call.derivative != "none":
        # A drawn grad_out adds a rounding, and may move a result to where an ULP is half as wide.
        budget = budget * (2 if accuracy.contract == "ulp" else 1) + 1
    # Roundings add up like the root of their number; those of equal terms, like the number.
    budget *= max(1, math.sqrt(terms) / 2)
    largest = max(call.tensors.values(), key=np.size, default=np.zeros(0))
    if terms > budget and 2 * np.unique(bits_of(largest)).size < terms:
        budget = max(budget, min(terms, _MOST_EXCUSED_TERMS))
    is_same = budget == accuracy.budget
    return accuracy if is_same else accuracy.model_copy(update={"budget": float(math.ceil(budget))})
