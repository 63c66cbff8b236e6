"""A spec whose every case has the lengths that a kernel's author asks for with --dims."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

from .. import dtypes
from ..errors import OpgateError, unknown_name
from ..spec.domain import BATCH, LENGTH, is_group
from ..spec.model import CONTROL_REGION, Clause, Region, Spec, checked_shape
from ..spec.parts import whole_of
from ..spec.sizing import Lengths, Sizing, dimension_names, plain_name, sizing_of
from .dimensions import read_shapes
from .expressions import is_generator

MANY_ELEMENTS, MOST_ELEMENTS = 1 << 23, 1 << 26
"""Of all the inputs in one dtype. Past the first, regions get one case each. Past the second, some
are left out."""


class _TooLarge(ValueError):
    pass


def at_dims(specs: Sequence[Spec], dims: Mapping[str, int]) -> list[Spec]:
    """Each takes the names that it has."""
    if any(len(spec.all_parts) > 1 for spec in specs):
        return [whole_of(at_dims(spec.all_parts, dims)) for spec in specs]
    specs = [spec.all_parts[0] for spec in specs]
    names = [dimension_names(spec.domain) if spec.domain else [] for spec in specs]
    known = list(dict.fromkeys(itertools.chain(*names)))
    for name in dims:
        if name not in known:
            advice = f"; the dimensions are {', '.join(known)}" if known else ""
            raise OpgateError(f"--dims: {unknown_name('dimension', name, known)}{advice}")
    return [
        _at(spec, {name: length for name, length in dims.items() if name in own})
        for spec, own in zip(specs, names, strict=True)
    ]


def _at(spec: Spec, dims: dict[str, int]) -> Spec:
    if not dims or spec.domain is None:
        raise OpgateError(f"--dims: {spec.op} has none of these dimensions")
    regions: dict[str, Region] = {}
    about_other_shapes = []
    for name in sorted(spec.regions, key=lambda name: name != CONTROL_REGION):
        try:
            regions[name] = _resized(spec, name, dims)
        except ValueError as error:
            if name == CONTROL_REGION:
                raise OpgateError(f"--dims: for {spec.op}, {error}") from None
            about_other_shapes += [name] * (not isinstance(error, _TooLarge))
    if sum(_elements(spec, one) for one in regions.values()) > MANY_ELEMENTS:
        regions = {name: _with_one_case(one) for name, one in regions.items()}
        totals = itertools.accumulate(_elements(spec, one) for one in regions.values())
        regions = dict(list(regions.items())[: max(1, sum(n <= MOST_ELEMENTS for n in totals))])
    is_huge = _elements(spec, regions[CONTROL_REGION]) > MANY_ELEMENTS
    clauses = {name: _within(one, regions) for name, one in spec.clauses.items()}
    values = [name for name in spec.domain.values or [] if name in regions]
    domain = spec.domain.model_copy(update={"fixed": dims, "values": values or None})
    kept = {name: one for name, one in clauses.items() if one and not (is_huge and one.via)}
    sized = spec.model_copy(update={"regions": regions, "clauses": kept, "domain": domain})
    sized._left_out = [name for name in spec.regions if name not in regions]
    sized._too_large = {
        name: spec.regions[name].dtypes or list(dtypes.NAMES)
        for name in sized._left_out
        if name not in about_other_shapes
    }
    return sized


def _within(clause: Clause, regions: Mapping[str, Region]) -> Clause | None:
    has_other_sizes = clause.shapes or clause.check in ("rejects", "survives")
    kept = [name for name in clause.regions if name in regions]
    if has_other_sizes or not kept or {"alone", "broadcast"} & set(clause.variations):
        return None
    in_graphs = clause.graph_regions and [name for name in clause.graph_regions if name in kept]
    return clause.model_copy(update={"regions": kept, "graph_regions": in_graphs or kept[:1]})


def _resized(spec: Spec, name: str, dims: dict[str, int]) -> Region:
    """Raises ValueError if the region is about other shapes, or its calls would be illegal."""
    assert spec.domain is not None
    region, axis = spec.regions[name], spec.domain.axis_parameter
    arguments = dict(region.arguments)
    if axis and not region.dims:
        if name not in (spec.domain.values or [CONTROL_REGION]):
            raise ValueError("the region is about other axes")
        arguments[axis] = -1
    if not all(is_generator(one) for t in spec.tensors for one in _listed(arguments.get(t, []))):
        raise ValueError("its tensors are written out, and not drawn")
    usual = _lengths_in(spec, spec.regions[CONTROL_REGION])
    own = _lengths_in(spec, region)
    lengths = {key: min(one, usual.get(key, one), key=_count) for key, one in own.items()} | dims
    sizing = sizing_of(spec, lengths, arguments)
    for parameter in sizing.arguments:
        arguments.pop(parameter, None)
    if not _is_legal(spec, sizing, arguments) or not all(map(_count, lengths.values())):
        raise ValueError(
            f"these lengths break a rule of its domain: {'; '.join(spec.domain.where)}"
        )
    for what, shape in [*sizing.shapes.items(), *_results(spec, sizing, arguments)]:
        try:
            checked_shape(shape)
        except ValueError as error:
            raise _TooLarge(f"{what} is too large: {error}") from None
    return Region(**arguments, dtypes=region.dtypes, dims=[lengths])


def _lengths_in(spec: Spec, region: Region) -> Lengths:
    """Those of its first case."""
    if region.dims:
        return region.dims[0]
    assert spec.domain is not None
    entry = (region.shapes or [[256]])[0]
    shapes = entry if isinstance(entry, dict) else dict.fromkeys(spec.tensors, entry)
    shapes = {name: shape for name, shape in shapes.items() if name in region.arguments}
    args = spec.with_defaults({name: _listed(one)[0] for name, one in region.arguments.items()})
    if axis := spec.domain.axis_parameter:
        args[axis] = -1
    readings = (read_shapes(spec, one, shapes, args) for one in spec.domain.alternatives)
    if not (reading := next(filter(None, readings), None)):
        raise ValueError("its first case is outside the domain")
    lengths: dict[str, Any] = {}
    for one in reading.dimensions:
        if is_group(one.name) and not one.is_along:
            lengths.setdefault(plain_name(one.name), []).append(one.length)
        else:
            lengths[LENGTH if one.name == BATCH else one.name] = one.length
    return lengths


def _is_legal(spec: Spec, sizing: Sizing, arguments: dict[str, Any]) -> bool:
    assert spec.domain is not None
    plain = {name: _listed(one) for name, one in arguments.items() if name not in spec.tensors}
    return all(
        any(
            read_shapes(spec, one, sizing.shapes, spec.with_defaults(sizing.arguments | chosen))
            for one in spec.domain.alternatives
        )
        for chosen in (dict(zip(plain, c, strict=True)) for c in itertools.product(*plain.values()))
    )


def _results(spec: Spec, sizing: Sizing, arguments: dict[str, Any]) -> list[tuple[str, list[int]]]:
    """Their shapes, as far as the domain states them."""
    assert spec.domain is not None
    plain = {name: _listed(one)[0] for name, one in arguments.items() if name not in spec.tensors}
    args = spec.with_defaults(sizing.arguments | plain)
    readings = (read_shapes(spec, one, sizing.shapes, args) for one in spec.domain.alternatives)
    shapes = (shape for one in filter(None, readings) for shape in one.output_shapes())
    return [("the result", list(shape)) for shape in shapes if shape]


def _with_one_case(region: Region) -> Region:
    firsts = {name: _listed(one)[:1] for name, one in region.arguments.items()}
    return region.model_copy(update=firsts)


def _elements(spec: Spec, region: Region) -> int:
    shapes = sizing_of(spec, (region.dims or [{}])[0], region.arguments).shapes
    cases = math.prod(len(_listed(one)) for one in region.arguments.values())
    return cases * sum(map(math.prod, shapes.values()))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _count(length: int | list[int]) -> int:
    return math.prod(_listed(length))
