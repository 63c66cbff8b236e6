"""From choices of rank, size, axis and broadcast to the shapes of one legal call."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..spec.domain import BATCH, LENGTH, Shapes, derived_choice, factors_of, is_group
from ..spec.fitting import fitted_shape
from ..spec.model import CONTROL_REGION, Spec
from ..spec.sizing import plain_name
from .dimensions import Reading, named_axes, read_shapes
from .slices import PERIODS, REPEATS_ABOVE

MOST_AXES = 5
MOST_ELEMENTS = 300_000
MOST_SQUARED_ELEMENTS = 1_500_000
"""For a tensor that has one dimension on several axes, as an attention mask has."""
MOST_HARD_ELEMENTS = 70_001
"""For values other than the easy ones, whose many failing points are slow to sort."""
# Both sides of vector widths, of tiles and blocks, and of 16-bit indices.
LENGTHS = {
    "small": (2, 3, 4, 5, 6, 7, 8, 9, 1),
    "vector": (15, 16, 17, 31, 32, 33, 63, 64, 65, 12, 48),
    "tile": (127, 128, 129, 255, 256, 257, 511, 512, 513, 100, 300),
    "block": (1023, 1024, 1025, 2049, 4096, 4097, 1500, 5003),
    "long": (8193, 16385, 32769, 65537, 70001),
    "wide": (33, 65, 130, 257, 48, 300),
    "empty": (0,),
}
OMITTED = "left out"
_TILES = (128, 64, 32)
SQUARES = {"small-square": 20, "middling-square": 53, "large-square": 129}
"""Whether a BLAS overwrites an input that it still needs depends on its path, which it picks by the
processor, the size and the threads. On a Xeon with two threads, MKL's does at 53, but not at 20."""
_AXIS_SETS = ("one", "adjacent", "apart", "descending", "all")
_BROADCASTS = ("scalar", "leading", "first", "inner", "last", "mixed")


@dataclass(frozen=True)
class Geometry:
    shapes: dict[str, list[int]]
    arguments: dict[str, Any]
    """As a region would give them, but for OMITTED."""
    reading: Reading


class Geometer:
    """Knows the choices that a spec's domain leaves about shapes and plain arguments."""

    def __init__(self, spec: Spec, rng: np.random.Generator, *, is_backward: bool) -> None:
        assert spec.domain is not None
        self.spec, self.domain, self.rng = spec, spec.domain, rng
        self._is_backward, self._multiples = is_backward, spec.domain.multiples
        self._names_by_pattern = {
            frozenset(name for item in pattern for name in factors_of(item))
            for shapes in self.domain.alternatives
            for pattern in (*shapes.inputs, *shapes.outputs)
        }
        self._turns: dict[tuple[str, str], Iterator[int]] = {}

    def factors(self) -> dict[str, list[Any]]:
        """The choices of each, the plainest first."""
        domain = self.domain
        names = [name for shapes in domain.alternatives for name in shapes.names]
        named = [n for n in (*names, *domain.derived("size").values()) if n not in (BATCH, LENGTH)]
        in_batch = ["last", "first", "middle"] * (BATCH in names)
        factors: dict[str, list[Any]] = {
            "shapes": list(domain.alternatives),
            "rank": [2, 0, 1, 3, 4, 5] if BATCH in names else [0],
            "size": list(LENGTHS),
            "longest": [*dict.fromkeys(named), *in_batch, *["along"] * bool(domain.axis_parameter)]
            or [""],
            "others": ["unequal", "equal", "ones"],
            "broadcast": [None, *itertools.product(_BROADCASTS, domain.broadcast)],
        }
        factors["broadcast"] += [("outer", "")] * (len(domain.broadcast) > 1)
        for parameter, listed in domain.arguments.items():
            choices = [one for choice in listed for one in _spelt_out(choice)]
            # A length that the shapes depend on cannot be left to its default.
            is_needed = domain.derived("size").get(parameter) in (names or named)
            can_be_omitted = parameter in self.spec.promised.defaults and not is_needed
            factors[f"={parameter}"] = choices + [OMITTED] * can_be_omitted
        return factors

    def realise(self, chosen: dict[str, Any]) -> Geometry | None:
        """None if the choices exclude one another, or the domain excludes them."""
        alternative: Shapes = chosen["shapes"]
        patterns = zip(alternative.inputs, alternative.along, strict=True)
        core = max((sum(not is_group(i) for i in p) - moved for p, moved in patterns), default=0)
        rank = chosen["rank"] if BATCH in alternative.names else 0
        arguments = {key[1:]: value for key, value in chosen.items() if key.startswith("=")}
        arguments |= dict(alternative.given)
        along: list[int] | None = []
        if parameter := self.domain.axis_parameter:
            along = self._choose_axes(arguments, parameter, rank)
        if along is None or rank + core > MOST_AXES:
            return None
        axes = self._axes_by_name(alternative, arguments, rank)
        lengths = self._lengths(axes, [(BATCH, axis) for axis in along], chosen)
        if lengths is None:
            return None
        # A constraint such as m >= n is met by handing the same lengths round.
        named = [key for key in lengths if not is_group(key[0])][:4]
        for order in dict.fromkeys(itertools.permutations(lengths[key] for key in named)):
            moved = lengths | dict(zip(named, order, strict=True))
            if geometry := self._geometry(alternative, axes, moved, along, arguments, chosen):
                return geometry
        return None

    def _choose_axes(
        self, arguments: dict[str, Any], parameter: str, rank: int
    ) -> list[int] | None:
        choice = arguments[parameter]
        if isinstance(choice, tuple):
            axes = _axis_set(choice[1], rank, self.rng)
            if not axes:
                return None
            order = axes[::-1] if choice[1] == "descending" else self.rng.permutation(axes)
            arguments[parameter] = [int(axis - rank * self.rng.integers(2)) for axis in order]
            return axes
        value = self.spec.promised.defaults[parameter] if choice == OMITTED else choice
        value = self.domain.meaning(parameter, value)
        return named_axes(value, rank) if rank or value is None else None

    def _axes_by_name(
        self, alternative: Shapes, arguments: dict[str, Any], rank: int
    ) -> dict[str, int]:
        """How many axes each name stands for."""
        axes = {name: 1 for name in alternative.names if name != LENGTH}
        axes |= {name: int(self.rng.integers(4)) for name in axes if is_group(name)}
        derived = filter(None, map(derived_choice, arguments.values()))
        sizes = {name: 1 for word, name in derived if word == "size"}
        return axes | sizes | ({BATCH: rank} if BATCH in axes else {})

    def _lengths(
        self, axes: dict[str, int], along: list[tuple[str, int]], chosen: dict[str, Any]
    ) -> dict[tuple[str, int], int] | None:
        keys = [(name, axis) for name, count in axes.items() for axis in range(count)]
        size, where, batch = chosen["size"], chosen["longest"], [k for k in keys if k[0] == BATCH]
        if not keys:
            return {} if size == "small" else None
        candidates = {"first": batch[:1], "middle": batch[1:-1], "last": batch[-1:], "along": along}
        if size == "ragged" or size in SQUARES:
            return self._all_long(keys, along, chosen)
        picked = candidates.get(where) or [key for key in keys if key[0] == where]
        if not picked or (size == "wide" and len(keys) < 2):
            return None
        focus = picked[self.rng.integers(len(picked))]
        others = [keys[at] for at in self.rng.permutation(len(keys)) if keys[at] != focus]
        lengths = dict(zip(keys, itertools.cycle(self.rng.permutation([2, 3, 4, 5, 7]).tolist())))
        if chosen["others"] == "equal":
            lengths = dict.fromkeys(keys, lengths[focus])
        if size != "small" or chosen["others"] != "equal":
            lengths[focus] = self._next_length(size, where)
        if size == "wide":
            second = others.pop()
            is_equal = chosen["others"] == "equal"
            lengths[second] = lengths[focus] if is_equal else self._next_length(size, "second")
            others.append(second)
        if chosen["others"] == "ones":
            lengths |= dict.fromkeys(others[: (len(others) + (size != "wide")) // 2], 1)
        is_easy = self.spec.kind != "elementwise" or chosen["values"] == CONTROL_REGION
        most = MOST_ELEMENTS if is_easy else MOST_HARD_ELEMENTS
        fixed = self._fixed(keys, along)
        if fixed is None:
            return None
        free = [key for key in (*others, focus) if key not in fixed]
        return self._within_limits(lengths | fixed, along, free, most, chosen["shapes"])

    def _all_long(
        self, keys: list[tuple[str, int]], along: list[tuple[str, int]], chosen: dict[str, Any]
    ) -> dict[tuple[str, int], int] | None:
        """Ragged: as many named dimensions as can be afforded, and at least three, are past a tile,
        and none is a multiple of it. Square: they are all alike, so a result fits in an input."""
        named = [key for key in keys if not is_group(key[0])]

        def is_affordable(lengths: dict[tuple[str, int], int]) -> bool:
            limits = along, keys, MOST_ELEMENTS, chosen["shapes"]
            return self._within_limits(dict(lengths), *limits) == lengths

        if side := SQUARES.get(chosen["size"]):
            lengths = dict.fromkeys(keys, 1) | dict.fromkeys(named, side)
            return lengths if is_affordable(lengths) else None
        named.sort(key=lambda key: -self.domain.longest.get(key[0], MOST_ELEMENTS))
        for count, tile in itertools.product(range(len(named), 2, -1), _TILES):
            past = {key: tile + 2 * at + 1 for at, key in enumerate(named[:count])}
            if is_affordable(lengths := dict.fromkeys(keys, 1) | past):
                return lengths
        return None

    def _fixed(
        self, keys: list[tuple[str, int]], along: list[tuple[str, int]]
    ) -> dict[tuple[str, int], int] | None:
        """None if these axes cannot have the lengths that the domain fixes."""
        fixed = {}
        for name, length in self.domain.fixed.items():
            own = [key for key in keys if plain_name(key[0]) == name and key not in along]
            own = along if name == LENGTH else own
            if len(own) != 1:
                return None
            fixed[own[0]] = length
        return fixed

    def _next_length(self, size: str, where: str) -> int:
        """Each dimension takes the lengths of a class in turn, so that none is missed."""
        if (size, where) not in self._turns:
            self._turns[size, where] = itertools.cycle(self.rng.permutation(LENGTHS[size]).tolist())
        return next(self._turns[size, where])

    def _within_limits(
        self,
        lengths: dict[tuple[str, int], int],
        along: list[tuple[str, int]],
        dispensable: list[tuple[str, int]],
        most: int,
        alternative: Shapes,
    ) -> dict[tuple[str, int], int] | None:
        """Shortens dimensions, the most dispensable first, until the call can be afforded."""
        domain = self.domain
        steps = {key: self._multiples.get(LENGTH if key in along else key[0], 1) for key in lengths}

        def set_length(key: tuple[str, int], length: int) -> None:
            lengths[key] = length and max(steps[key], length - length % steps[key])

        for key in dispensable:
            longest = domain.longest.get(LENGTH if key in along else key[0], lengths[key])
            set_length(key, min(lengths[key], longest))
        work = domain.work // 4 if self._is_backward else domain.work
        is_sliced = not self._is_backward

        def excess() -> float:
            if self.spec.kind == "elementwise":
                is_stated = "work" in domain.model_fields_set
                return math.prod(lengths.values()) / (min(most, domain.work) if is_stated else most)
            if self.spec.accuracy.is_accumulated:
                return max(
                    math.prod(lengths.values()) / work,
                    self._largest(lengths) / most,
                    _largest_squared(alternative, lengths) / MOST_SQUARED_ELEMENTS,
                )
            costs = (
                PERIODS[0]
                if is_sliced
                and key[0] in domain.independent
                and key not in along
                and n > REPEATS_ABOVE
                else n
                for key, n in lengths.items()
            )
            return max(math.prod(costs) / work, math.prod(lengths.values()) / most)

        for least in (2, 1):
            for key in dispensable[:-1]:
                while excess() > 1 and lengths[key] > max(least, steps[key]):
                    set_length(key, max(least, lengths[key] // 2))
        while excess() > 1:
            if not dispensable or lengths[dispensable[-1]] <= max(2, steps[dispensable[-1]]):
                return None
            set_length(dispensable[-1], lengths[dispensable[-1]] // 2 + 1)
        return lengths

    def _largest(self, lengths: dict[tuple[str, int], int]) -> int:
        """The elements of the largest tensor, or output whose shape the domain states."""
        return max(
            (
                math.prod(length for key, length in lengths.items() if key[0] in names)
                for names in self._names_by_pattern
            ),
            default=1,
        )

    def _geometry(
        self,
        alternative: Shapes,
        axes: dict[str, int],
        lengths: dict[tuple[str, int], int],
        along: list[int],
        arguments: dict[str, Any],
        chosen: dict[str, Any],
    ) -> Geometry | None:
        def of_item(item: str) -> list[int]:
            if item == LENGTH:
                return [math.prod(lengths[BATCH, axis] for axis in along)]
            if "*" in item:
                return [math.prod(of_item(name)[0] for name in factors_of(item))]
            return [int(item)] if item.isdigit() else [lengths[item, n] for n in range(axes[item])]

        def of_argument(value: Any) -> Any:
            word, name = derived_choice(value) or (None, "")
            return value if not word else shapes[name] if word == "shape" else lengths[name, 0]

        for (name, _), length in lengths.items():
            longest = self.domain.longest.get(name, length)
            if self.domain.fixed.get(name, min(length, longest)) != length:
                return None
        shapes = {
            tensor: [length for item in pattern for length in of_item(item)]
            for tensor, pattern in zip(self.spec.tensors, alternative.inputs, strict=True)
        }
        for tensor in itertools.compress(self.spec.tensors, alternative.along):
            shapes[tensor][along[0]] = shapes[tensor].pop()
        for tensor, rule in self.domain.fitted.items():
            stated = {name: value for name, value in arguments.items() if value != OMITTED}
            if (fitted := fitted_shape(rule, shapes, self.spec.with_defaults(stated))) is None:
                return None
            shapes[tensor] = fitted
        if chosen["broadcast"]:
            narrowed = self._broadcast(shapes, *chosen["broadcast"])
            if narrowed == shapes:
                return None
            shapes = narrowed
        arguments = {parameter: of_argument(value) for parameter, value in arguments.items()}
        given = {name: value for name, value in arguments.items() if value != OMITTED}
        reading = read_shapes(self.spec, alternative, shapes, self.spec.with_defaults(given))
        return Geometry(shapes, arguments, reading) if reading else None

    def _broadcast(
        self, shapes: dict[str, list[int]], how: str, tensor: str
    ) -> dict[str, list[int]]:
        if how == "outer":
            names = self.domain.broadcast
            return shapes | {
                name: [n if at % len(names) == turn else 1 for at, n in enumerate(shapes[name])]
                for turn, name in enumerate(names)
            }
        shape, is_elementwise = shapes[tensor], self.spec.kind == "elementwise"
        cut = int(self.rng.integers(1, max(len(shape), 2)))
        inner = int(self.rng.integers(1, max(len(shape) - 1, 2)))
        ones = {"first": [0], "inner": [inner], "last": [len(shape) - 1], "leading": range(cut)}
        ones["mixed"] = [0, len(shape) - 1] if len(shape) > 2 else []
        narrowed = [1 if at in ones.get(how, [at]) else n for at, n in enumerate(shape)]
        if is_elementwise and how in ("scalar", "leading"):
            narrowed = shape[cut:] if how == "leading" else []
        elif is_elementwise and how == "mixed" and len(shape) > 2:
            narrowed = [1 if at == inner else n for at, n in enumerate(shape)][1:]
        return shapes | {tensor: narrowed}


def _largest_squared(alternative: Shapes, lengths: dict[tuple[str, int], int]) -> int:
    """The elements of the largest tensor, with each dimension counted on all of its axes."""
    patterns = ([name for item in one for name in factors_of(item)] for one in alternative.inputs)
    return max(
        (
            math.prod(length ** names.count(key[0]) for key, length in lengths.items())
            for names in patterns
            if len(set(names)) < len(names)
        ),
        default=0,
    )


def _spelt_out(choice: Any) -> list[Any]:
    word, _ = derived_choice(choice) or (None, None)
    if word == "axis":
        return [axis for count in range(MOST_AXES) for axis in (count, -1 - count)]
    return [("axes", kind) for kind in _AXIS_SETS] if word == "axes" else [choice]


def _axis_set(kind: str, rank: int, rng: np.random.Generator) -> list[int]:
    if kind == "all" or not rank:
        return list(range(rank))
    if kind == "one":
        return [int(rng.integers(rank))]
    sets = [
        list(axes)
        for count in range(2, rank)
        for axes in itertools.combinations(range(rank), count)
        if kind == "descending" or (axes[-1] - axes[0] < count) == (kind == "adjacent")
    ]
    return sets[rng.integers(len(sets))] if sets else []
