"""Fills shapes that the domain chose with the values of a region."""

import itertools
import math
from typing import Any

import numpy as np

from ..spec.domain import BATCH
from ..spec.model import Spec
from .call import Call, repeated
from .expressions import is_generator
from .geometry import OMITTED, Geometry
from .json_args import args_from_json
from .regions import draw_call
from .slices import PERIODS, REPEATS_ABOVE, repeated_along

ELEMENTS_DRAWN = 61
"""For an elementwise call. A prime, like PERIODS, to which broadcast tensors are cut further."""


def filled(
    spec: Spec, dtype: str, region: str, geometry: Geometry, rng: np.random.Generator
) -> Call:
    """Raises OpgateError if the region's generators cannot fill such shapes."""
    chosen: dict[str, Any] = {}
    for name, value in spec.regions[region].arguments.items():
        chosen[name] = value[rng.integers(len(value))] if isinstance(value, list) else value
        if name in geometry.arguments:  # a generator may depend on it
            given = geometry.arguments[name]
            chosen[name] = spec.promised.defaults[name] if given == OMITTED else given
    shapes = {
        name: geometry.shapes[name]
        for name in chosen
        if is_generator(chosen[name]) and name in spec.tensors
    }
    fill = _elementwise if spec.kind == "elementwise" else _arrays
    args = fill(spec, dtype, region, chosen, shapes, geometry, rng)
    given = {name: value for name, value in geometry.arguments.items() if name not in chosen}
    args |= args_from_json(spec, dtype, given)
    kept = (
        n for n in spec.promised.parameters if n in args and geometry.arguments.get(n) != OMITTED
    )
    return Call(dtype, {name: args[name] for name in kept})


def _elementwise(
    spec: Spec,
    dtype: str,
    region: str,
    chosen: dict[str, Any],
    shapes: dict[str, list[int]],
    geometry: Geometry,
    rng: np.random.Generator,
) -> dict[str, Any]:
    drawn = draw_call(spec, region, dtype, chosen, {name: [ELEMENTS_DRAWN] for name in shapes}, rng)
    are_alike = len({tuple(shape) for shape in shapes.values()}) == 1
    return drawn.args | {
        name: repeated(drawn.args[name][: None if are_alike else PERIODS[turn % 2]], shape)
        for turn, (name, shape) in enumerate(shapes.items())
    }


def _arrays(
    spec: Spec,
    dtype: str,
    region: str,
    chosen: dict[str, Any],
    shapes: dict[str, list[int]],
    geometry: Geometry,
    rng: np.random.Generator,
) -> dict[str, Any]:
    """Long independent dimensions repeat, and the generators' lines lie along the named axes."""
    reading = geometry.reading
    short = {name: [max(length, 1) for length in shape] for name, shape in shapes.items()}
    repeating = [one for one in reading.independent if one.length > REPEATS_ABOVE]
    # Array code is quick enough to judge every slice.
    for dimension, step in zip(
        repeating, () if spec.accuracy.is_accumulated else PERIODS, strict=False
    ):
        for name, axis in dimension.places:
            if name in short:
                short[name][axis] = step
    batch = [one for one in reading.dimensions if one.name == BATCH]
    along = [axis for axis, one in enumerate(batch) if one.is_along]
    patterns = dict(zip(spec.tensors, reading.shapes.inputs, strict=True))
    lined = [n for n in short if reading.domain.axis_parameter and patterns[n] == (BATCH,)]
    lined += [n for n in itertools.compress(spec.tensors, reading.shapes.along) if n in short]
    as_drawn = dict(short)
    for name in lined:
        length = math.prod(short[name][axis] for axis in along)
        as_drawn[name] = [math.prod(short[name]) // length, length]
    # A generator that looks along the axis, as one of indices does, must see it where it now lies.
    last = {name: -1 for name in chosen.keys() & {reading.domain.axis_parameter} if lined}
    args = dict(draw_call(spec, region, dtype, chosen | last, as_drawn, rng).args)
    args |= args_from_json(spec, dtype, {name: chosen[name] for name in last})
    for name in lined:
        order = [axis for axis in range(len(batch)) if axis not in along] + along
        args[name] = (
            args[name].reshape([short[name][a] for a in order]).transpose(np.argsort(order))
        )
    return args | {
        name: repeated_along(np.array(args[name], order="C"), shape)
        for name, shape in shapes.items()
    }
