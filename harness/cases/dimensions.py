"""A call's shapes read against its spec's domain: its dimensions, and whether it is legal."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..dtypes import Array
from ..spec import constraints
from ..spec.domain import BATCH, LENGTH, RANK, Domain, Pattern, Shapes, is_group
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

    def taken(self, call: Call, indices: Array | slice) -> Call:
        """The call with only these positions along this dimension."""
        tensors = dict(call.tensors)
        for name, axis in self.places:
            tensors[name] = np.array(tensors[name][(slice(None),) * axis + (indices,)], order="C")
        return call.with_args(tensors)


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
            if all(item in known or item.isdigit() or is_group(item) for item in pattern)
            else None
            for pattern in self.shapes.outputs
        ]

    def _lengths(self, item: str) -> list[int]:
        return (
            [int(item)] if item.isdigit() else [d.length for d in self.dimensions if d.name == item]
        )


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
    patterns = {n: p for n, p in zip(spec.tensors, alternative.inputs, strict=True) if n in shapes}
    items = _items_by_axis(domain, patterns, shapes)
    if items is None:
        return None
    rank = max(
        (-offset for axes in items.values() for item, offset in axes if item == BATCH), default=0
    )
    along: list[int] | None = []
    if domain.axis_parameter:
        along = named_axes(args.get(domain.axis_parameter), rank)
    if along is None:
        return None
    found: dict[tuple[str, int], Dimension] = {}
    for tensor, axes in items.items():
        for axis, key in enumerate(axes):
            if key[0] == LENGTH and len(along) == 1:
                key = (BATCH, along[0] - rank)
            if not _place(found, key, tensor, axis, shapes[tensor][axis], domain):
                return None
    for axis in along:
        found[BATCH, axis - rank].is_along = True
    for parameter, name in domain.derived("size").items():
        if isinstance(args.get(parameter), int):
            found.setdefault((name, 0), Dimension(name, args[parameter]))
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
