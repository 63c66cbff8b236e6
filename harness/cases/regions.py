"""The calls of one region. The same seed gives the same calls, whatever else the spec holds."""

import itertools
import math
import re
import zlib
from typing import Any

import numpy as np

from ..spec.fitting import fitted_shape
from ..spec.model import SEED, Spec
from ..spec.sizing import Sizing, sizings
from .call import Call
from .draw import Draw
from .expressions import generate, is_generator
from .json_args import args_from_json

ELEMENTWISE_SHAPE = [256]
MAX_REGION_CASES = 20_000
MAX_REGION_ELEMENTS = 1 << 25


def region_calls(spec: Spec, name: str, dtype: str, seed: int) -> list[Call]:
    """Every combination of the region's listed values and shapes, `repeat` times."""
    region = spec.regions[name]
    if region.dtypes and dtype not in region.dtypes:
        return []
    choices = {
        parameter: value if isinstance(value, list) else [value]
        for parameter, value in region.arguments.items()
    }
    sized = sizings(spec, name) or [
        Sizing(entry if isinstance(entry, dict) else dict.fromkeys(spec.tensors, entry), {})
        for entry in region.shapes or [ELEMENTWISE_SHAPE]
    ]
    shapes = [one.shapes for one in sized]
    draws = math.prod(map(len, choices.values())) * region.repeat
    elements = draws * sum(math.prod(shape) for entry in shapes for shape in entry.values())
    if not 0 < draws * len(shapes) <= MAX_REGION_CASES or elements > MAX_REGION_ELEMENTS:
        raise spec.error(
            ("regions", name),
            f"has {draws * len(shapes):,} cases and {elements:,} elements; a region may have "
            f"1 to {MAX_REGION_CASES:,} cases and {MAX_REGION_ELEMENTS:,} elements",
        )
    rng = stream(spec, name, dtype, seed)
    return [
        draw_call(
            spec,
            name,
            dtype,
            one.arguments | dict(zip(choices, values, strict=True)),
            one.shapes,
            rng,
        )
        for one in sized
        for values in itertools.product(*choices.values())
        for _ in range(region.repeat)
    ]


def stream(spec: Spec, purpose: str, dtype: str, seed: int) -> np.random.Generator:
    """Random numbers for one purpose alone, so that a change elsewhere moves none of them."""
    return np.random.default_rng([seed, zlib.crc32(f"{spec.op}/{purpose}/{dtype}".encode())])


def draw_call(
    spec: Spec,
    region: str,
    dtype: str,
    chosen: dict[str, Any],
    shapes: dict[str, list[int]],
    rng: np.random.Generator,
) -> Call:
    args: dict[str, Any] = {SEED: int(rng.integers(1 << 30))} if spec.draws else {}
    for name in _in_order(chosen):
        try:
            if spec.domain and name in spec.domain.fitted and name not in shapes:
                fitted = fitted_shape(spec.domain.fitted[name], shapes, spec.with_defaults(args))
                shapes = shapes if fitted is None else shapes | {name: fitted}
            if name in spec.outputs.values() and chosen[name] == "same":
                args[name] = dtype  # a `dtype` parameter that follows the cell's
            elif not is_generator(chosen[name]):
                args |= args_from_json(spec, dtype, {name: chosen[name]})
            elif name not in shapes:
                raise ValueError(f"only a tensor with a shape can be generated, and not '{name}'")
            else:
                tensor_dtype = spec.resolve_dtype(spec.tensors[name], dtype, args)
                args[name] = generate(
                    chosen[name], Draw(rng, tensor_dtype, tuple(shapes[name]), args)
                )
        except ValueError as error:
            raise spec.error(("regions", region, name), str(error)) from None
    return Call(dtype, {name: args[name] for name in spec.promised.parameters if name in args})


def _in_order(chosen: dict[str, Any]) -> list[str]:
    """Fixed values come first, and each generator after the tensors that it names."""
    waiting = [name for name, value in chosen.items() if is_generator(value)]
    done = [name for name in chosen if name not in waiting]
    while waiting:
        named = (set(re.findall(r"\b\w+\b(?!\()", chosen[name])) - {name} for name in waiting)
        ready = next((at for at, names in enumerate(named) if names.isdisjoint(waiting)), 0)
        done.append(waiting.pop(ready))
    return done
