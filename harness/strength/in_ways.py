"""Mistakes that show only in another way of calling."""

from collections.abc import Iterator

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.dimensions import read_call
from ..cases.other_dtypes import foreign_tensors
from ..cases.ways import WAYS, optional_tensors
from ..dtypes import Array
from ..spec.model import Spec
from .mistake import Mistake, Trigger, numbered, with_outputs, wrong_if


def mistakes_in_ways(spec: Spec, control: Call) -> Iterator[Mistake]:
    """Those for which the operator's easiest call could be made in that way."""
    if not spec.domain:
        return
    ways = {name: way for own in WAYS.values() for name, way in own.items()}

    def is_alone(call: Call) -> bool:
        return len(call.tensors.keys() & set(optional_tensors(spec))) == 1

    def has_whole_numbers(call: Call) -> bool:
        return any(call.tensors[name].dtype.kind == "i" for name in foreign_tensors(spec, call))

    triggers: dict[str, tuple[str, Trigger]] = {
        "left-out": ("when one optional tensor is given alone", is_alone),
        "long-line": ("past 2^24 terms", lambda call: call.size > 1 << 24),
        "out": ("when out= is an input", lambda call: call.form == "out"),
        "twice": ("when one tensor is two arguments", lambda call: call.layout == "twice"),
        "shared-memory": (
            "in place on an expanded view",
            lambda call: call.overwrites and call.layout == "broadcast",
        ),
        "integers": ("on integers, which the spec does not list", has_whole_numbers),
    }
    for name, (when, trigger) in triggers.items():
        if any(read_call(spec, call) for _, call in ways[name].variants(spec, control)):
            yield Mistake(f"wrong {when}", wrong_if(trigger))
    if "equal-elements" in spec.clauses:
        spoil = with_outputs(_with_other_zeros_in_the_tail)
        yield Mistake("a zero has the other sign in the tail", spoil, dtypes=dtypes.FLOATS)


def _with_other_zeros_in_the_tail(call: Call, output: Array) -> Array | None:
    is_in_tail = (numbered(output) >= max(output.size // 16 * 16, 16)) & (output == 0)
    is_of_zeros = not any(tensor.any() for tensor in call.tensors.values())
    is_met = output.dtype.name in dtypes.FLOATS and is_of_zeros and is_in_tail.any()
    return np.where(is_in_tail, -output, output) if is_met else None
