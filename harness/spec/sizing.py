"""From the lengths of a domain's dimensions to the shapes of its tensors."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from ..errors import unknown_name
from .domain import BATCH, LENGTH, Domain, Pattern, Shapes, factors_of, is_group
from .model import Spec

Lengths: TypeAlias = Mapping[str, int | list[int]]
"""By name. A group's, such as `batch` for `...`, is a list."""


@dataclass(frozen=True)
class Sizing:
    shapes: dict[str, list[int]]
    arguments: dict[str, Any]
    """Those that state a length or a shape."""


def plain_name(item: str) -> str:
    return "batch" if item == BATCH else item.removeprefix(BATCH)


def dimension_names(domain: Domain) -> list[str]:
    """As regions and --dims spell them."""
    names = [plain_name(name) for shapes in domain.alternatives for name in shapes.names]
    names += [LENGTH] * bool(domain.axis_parameter) + list(domain.derived("size").values())
    return list(dict.fromkeys(names))


def sizings(spec: Spec, region: str) -> list[Sizing]:
    """One for each entry of a region's `dims`."""
    own, made = spec.regions[region], []
    for index, lengths in enumerate(own.dims or []):
        try:
            made.append(sizing_of(spec, lengths, own.arguments))
        except ValueError as error:
            raise spec.error(("regions", region, "dims", index), str(error)) from None
    return made


def sizing_of(spec: Spec, lengths: Lengths, given: Mapping[str, Any]) -> Sizing:
    """For a region's arguments, by the shapes that use most of the names. Raises ValueError."""
    domain = spec.domain
    assert domain is not None
    for name in lengths:
        if name not in dimension_names(domain):
            raise ValueError(unknown_name("dimension", name, dimension_names(domain)))

    def needs(shapes: Shapes) -> set[str]:
        used = (p for name, p in zip(spec.tensors, shapes.inputs, strict=True) if name in given)
        return {f for p in used for item in p for f in factors_of(item) if not f.isdigit()}

    def missing(shapes: Shapes) -> list[str]:
        return sorted(name for name in needs(shapes) - lengths.keys() if not is_group(name))

    fitting = [s for s in domain.alternatives if domain.goes_with(s, given, spec.promised.defaults)]
    if not fitting:
        raise ValueError("none of the domain's shapes goes with the region's arguments")
    best = min(fitting, key=lambda one: (len(missing(one)), -len(needs(one))))
    if missing(best):
        raise ValueError(f"gives no length for '{missing(best)[0]}'")
    patterns = dict(zip(spec.tensors, best.inputs, strict=True))
    arguments = {p: lengths[name] for p, name in domain.derived("size").items() if name in lengths}
    arguments |= {
        p: _shape(domain, patterns[t], lengths) for p, t in domain.derived("shape").items()
    }
    drawn = given.keys() - domain.fitted.keys()
    shapes = {name: _shape(domain, one, lengths) for name, one in patterns.items() if name in drawn}
    return Sizing(shapes, arguments)


def _shape(domain: Domain, pattern: Pattern, lengths: Lengths) -> list[int]:
    def of_factor(name: str) -> int:
        length = int(name) if name.isdigit() else lengths.get(name)
        if not isinstance(length, int):
            raise ValueError(f"'{name}' needs one length")
        return length

    shape = []
    for item in pattern:
        if is_group(item):
            axes = lengths.get(plain_name(item), [])
            shape += [axes] if isinstance(axes, int) else axes
        else:
            shape.append(math.prod(map(of_factor, factors_of(item))))
    is_along_last = pattern == (BATCH,) and domain.axis_parameter and LENGTH in lengths
    return [*shape, of_factor(LENGTH)] if is_along_last else shape
