"""A call's shapes read against its spec's domain: its dimensions, and whether it is legal."""

import itertools
import math
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..dtypes import Array
from ..spec import constraints
from ..spec.domain import BATCH, LENGTH, RANK, Domain, Pattern, Shapes, factors_of, is_group
from ..spec.fitting import fitted_shape
from ..spec.model import Spec
from .call import Call


@dataclass
class Dimension:
    """A length that several axes may share. One that is broadcast is not among its `places`."""

    name: str
    """As in the domain. All the axes of `...` have that name."""
    length: int
    places: list[tuple[str, int]] = field(default_factory=list)
    """Each a tensor and its axis."""
    is_along: bool = False
    """Whether the axis argument names it."""
    products: list[tuple[str, int, int, int]] = field(default_factory=list)
    """Axes of which it is a factor: a tensor, its axis, and the factors before and after."""
    stated_by: list[tuple[str, int | None]] = field(default_factory=list)
    """Arguments that state its length: each a parameter, and the place if that is a list."""

    def taken(self, call: Call, indices: Array | slice) -> Call:
        """The call with only these positions along this dimension."""
        tensors = dict(call.tensors)
        for name, axis in self.places:
            tensors[name] = np.array(tensors[name][(slice(None),) * axis + (indices,)], order="C")
        kept = np.arange(self.length)[indices]
        for name, axis, before, after in self.products:
            positions = np.arange(before * self.length * after).reshape(before, -1, after)
            tensors[name] = np.take(tensors[name], positions[:, kept].reshape(-1), axis)
        args: dict[str, Any] = dict(tensors)
        for name, place in self.stated_by:
            if name in call.args:
                listed = list(np.ravel(args.get(name, call.args[name])).tolist())
                listed[place or 0] = kept.size
                args[name] = kept.size if place is None else listed
        return call.with_args(args)


@dataclass(frozen=True)
class Reading:
    """One way in which a call fits the domain."""

    domain: Domain
    shapes: Shapes
    dimensions: list[Dimension]

    @property
    def independent(self) -> list[Dimension]:
        names = self.domain.independent
        return [one for one in self.dimensions if one.name in names and not one.is_along]

    @property
    def terms(self) -> int:
        """How many inputs may go into one output."""
        apart = self.independent
        return math.prod(one.length for one in self.dimensions if all(one is not a for a in apart))

    def output_shapes(self) -> list[tuple[int, ...] | None]:
        """As the domain states them; None where it names what this call does not show."""
        known = {one.name for one in self.dimensions}
        return [
            tuple(length for item in pattern for length in self._lengths(item))
            if all(f in known or f.isdigit() or is_group(f) for i in pattern for f in factors_of(i))
            else None
            for pattern in self.shapes.outputs
        ]

    def _lengths(self, item: str) -> list[int]:
        if item.isdigit():
            return [int(item)]
        if "*" in item:
            return [math.prod(self._lengths(name)[0] for name in factors_of(item))]
        lengths = [one.length for one in self.dimensions if one.name == item]
        return lengths if is_group(item) else [math.prod(lengths)]


def read_call(spec: Spec, call: Call) -> Reading | None:
    """None if the call is illegal, or the spec has no domain."""
    args = spec.with_defaults(call.args)
    shapes = {name: tensor.shape for name, tensor in call.tensors.items()}
    for alternative in spec.domain.alternatives if spec.domain else ():
        if reading := read_shapes(spec, alternative, shapes, args):
            return reading
    return None


def read_shapes(
    spec: Spec, alternative: Shapes, shapes: Mapping[str, Sequence[int]], args: Mapping[str, Any]
) -> Reading | None:
    """Constraints on the values of a tensor are tested only if `args` holds it."""
    domain = spec.domain
    assert domain is not None
    if not domain.goes_with(alternative, args, spec.promised.defaults):
        return None
    if domain.none_means:
        args = {name: domain.meaning(name, value) for name, value in args.items()}
    of_tensor = dict(zip(spec.tensors, alternative.inputs, strict=True))
    patterns = {name: pattern for name, pattern in of_tensor.items() if name in shapes}
    patterns = {name: one for name, one in patterns.items() if name not in domain.fitted}
    moved = [name for name in itertools.compress(of_tensor, alternative.along) if name in shapes]
    items = _items_by_axis(domain, patterns | dict.fromkeys(moved, (BATCH,)), shapes)
    if items is None or not _all_fit(domain, shapes, args):
        return None
    rank = max(
        (-offset for axes in items.values() for item, offset in axes if item == BATCH), default=0
    )
    along: list[int] | None = []
    if domain.axis_parameter:
        along = named_axes(args.get(domain.axis_parameter), rank)
    if along is None:
        return None
    for tensor in moved:
        if len(along) != 1 or len(shapes[tensor]) != rank:
            return None
        # The first of them states the length, and only the others may be broadcast to it.
        first = next(name for name in moved if patterns[name] == patterns[tensor])
        if shapes[tensor][along[0]] not in (1, shapes[first][along[0]]):
            return None
        items[tensor][along[0]] = patterns[tensor][1], 0
    found: dict[tuple[str, int], Dimension] = {}
    products: list[tuple[str, str, int]] = []
    for tensor, axes in items.items():
        for axis, key in enumerate(axes):
            if key[0] == LENGTH and len(along) == 1:
                key = (BATCH, along[0] - rank)
            if "*" in key[0]:
                products.append((key[0], tensor, axis))
            elif not _place(found, key, tensor, axis, shapes[tensor][axis], domain):
                return None
    for axis in along:
        found[BATCH, axis - rank].is_along = True
    if not _read_arguments(found, domain, of_tensor, args):
        return None
    if not all(_factorise(found, item, at, shapes, domain) for item, *at in products):
        return None
    dimensions = [found[key] for key in sorted(found, key=lambda key: key[1])]
    values = {
        **args,
        **{one.name: one.length for one in dimensions},
        LENGTH: math.prod(one.length for one in dimensions if one.is_along),
        RANK: len(next(iter(shapes.values()), ())),
    }
    if all(constraints.holds(constraint, values) for constraint in domain.where):
        return Reading(domain, alternative, dimensions)
    return None


def _all_fit(domain: Domain, shapes: Mapping[str, Sequence[int]], args: Mapping[str, Any]) -> bool:
    for tensor in domain.fitted.keys() & shapes.keys():
        own, due = list(shapes[tensor]), fitted_shape(domain.fitted[tensor], shapes, args)
        if due is None or len(own) != len(due):
            return False
        if any(
            a != b and not (a == 1 and tensor in domain.broadcast)
            for a, b in zip(own, due, strict=True)
        ):
            return False
    return True


def refitted(spec: Spec, call: Call) -> Call:
    """After a change of lengths: each tensor whose shape a rule gives, cut or repeated to it."""
    shapes, args = {n: t.shape for n, t in call.tensors.items()}, spec.with_defaults(call.args)
    for name, rule in spec.domain.fitted.items() if spec.domain else ():
        if name in shapes and (due := fitted_shape(rule, shapes, args)) is not None:
            call = call.with_args({name: np.resize(call.tensors[name], due)})
    return call


def _read_arguments(
    found: dict[tuple[str, int], Dimension],
    domain: Domain,
    patterns: Mapping[str, Pattern],
    args: Mapping[str, Any],
) -> bool:
    """Adds the lengths that arguments state. False if a stated shape is not that of its tensor."""
    for parameter, name in domain.derived("size").items():
        if isinstance(args.get(parameter), int):
            dimension = found.setdefault((name, 0), Dimension(name, args[parameter]))
            dimension.stated_by.append((parameter, None))
    for parameter, tensor in domain.derived("shape").items():
        stated = np.ravel(args.get(parameter, [])).tolist()
        if len(stated) != len(patterns[tensor]):
            return False
        for place, (name, length) in enumerate(zip(patterns[tensor], stated, strict=True)):
            dimension = found.setdefault((name, 0), Dimension(name, length))
            dimension.stated_by.append((parameter, place))
            if dimension.length != length:
                return False
    return True


def _factorise(
    found: dict[tuple[str, int], Dimension],
    item: str,
    place: list[Any],
    shapes: Mapping[str, Sequence[int]],
    domain: Domain,
) -> bool:
    """Adds an axis such as `g*c` to both its dimensions. One of them has to be known already."""
    tensor, axis = place
    length, keys = shapes[tensor][axis], [(name, 0) for name in factors_of(item)]
    numbers = {key: Dimension(key[0], int(key[0])) for key in keys if key[0].isdigit()}
    factors = ChainMap(found, numbers)
    known = math.prod(factors[key].length for key in keys if key in factors)
    for key in [key for key in keys if key not in factors][:1]:
        found[key] = Dimension(key[0], length // max(known, 1))
    if not all(key in factors for key in keys):
        return False
    outer, inner = (factors[key] for key in keys)
    if outer.length * inner.length != length:
        return length == 1 and tensor in domain.broadcast
    outer.products.append((tensor, axis, 1, inner.length))
    inner.products.append((tensor, axis, outer.length, 1))
    return True


def named_axes(axis: Any, rank: int) -> list[int] | None:
    """Counted from the front; all of them for None. None if the argument is illegal."""
    if axis is None:
        return list(range(rank))
    listed = list(axis) if isinstance(axis, list | tuple) else [axis]
    if not all(type(one) is int and -max(rank, 1) <= one < max(rank, 1) for one in listed):
        return None
    axes = sorted({one % rank for one in listed}) if rank else []
    return axes if not rank or len(axes) == len(listed) else None


def _items_by_axis(
    domain: Domain, patterns: Mapping[str, Pattern], shapes: Mapping[str, Sequence[int]]
) -> dict[str, list[tuple[str, int]]] | None:
    """For each axis its name, and within a group its place, counted back from the group's end."""
    items, ranks = {}, {}
    for tensor, pattern in patterns.items():
        group = pattern[0] if pattern and is_group(pattern[0]) else None
        named = pattern[bool(group) :]
        extra = len(shapes[tensor]) - len(named)
        if extra < 0 or (extra and not group):
            return None
        items[tensor] = [(str(group), at) for at in range(-extra, 0)] + [(n, 0) for n in named]
        ranks[tensor] = group, extra
    for tensor, (group, extra) in ranks.items():
        is_short = any(other == group and rank > extra for other, rank in ranks.values())
        if is_short and tensor not in domain.broadcast:
            return None
    return items


def _place(
    found: dict[tuple[str, int], Dimension],
    key: tuple[str, int],
    tensor: str,
    axis: int,
    length: int,
    domain: Domain,
) -> bool:
    """Adds an axis to its dimension, if their lengths agree."""
    if key[0].isdigit():
        return length == int(key[0])
    dimension = found.setdefault(key, Dimension(key[0], length))
    if length != dimension.length:
        if length == 1 and tensor in domain.broadcast:
            return True
        if dimension.length != 1 or any(n not in domain.broadcast for n, _ in dimension.places):
            return False
        dimension.length, dimension.places = length, []
    dimension.places.append((tensor, axis))
    return True
