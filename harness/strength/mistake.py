"""What a generic mistake is, and the few ways in which all of them are built."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.dimensions import read_call
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..spec.model import Passes
from .twin import Twin

Spoil: TypeAlias = Callable[[Twin, Call], Outcome | None]
"""The outcome with the mistake, or None if this call does not meet it."""
Trigger: TypeAlias = Callable[[Call], Any]

_MOST_MISREAD = 1024
"""Elements. A larger call, misread, may ask the oracle for a result of its size squared."""
_MOST_MISREAD_BY_ARRAY_CODE = 16_384


@dataclass(frozen=True)
class Mistake:
    name: str
    spoil: Spoil
    passes: Passes | None = None
    """The derivative that it spoils; None for the values."""
    dtypes: tuple[str, ...] = dtypes.NAMES


def garbled(output: Array) -> Array:
    """Every element plainly wrong."""
    if output.dtype == bool:
        return np.asarray(~output)
    if not dtypes.is_inexact(output.dtype.name):
        return np.asarray(output ^ 1)
    wide = dtypes.widen(output)
    wrong = np.where(np.isfinite(wide) & (wide != 0), wide / -2, 1)
    return dtypes.cast(wrong, output.dtype.name)


def with_outputs(change: Callable[[Call, Array], Array | None], position: int = 0) -> Spoil:
    """Changes one output. `change` gives None where the mistake is not met."""

    def spoil(twin: Twin, call: Call) -> Outcome | None:
        outcome = twin(call)
        for name, output in list(outcome.outputs.items())[position : position + 1]:
            with np.errstate(all="ignore"):
                if output.size and (changed := change(call, output)) is not None:
                    return replace(outcome, outputs=outcome.outputs | {name: np.asarray(changed)})
        return None

    return spoil


def wrong_at(places: Callable[[Call, Array], Any], position: int = 0) -> Spoil:
    """Wrong at some elements of an output, given by a mask."""

    def change(call: Call, output: Array) -> Array | None:
        mask = places(call, output)
        return np.where(mask, garbled(output), output) if np.any(mask) else None

    return with_outputs(change, position)


def wrong_if(trigger: Trigger, position: int = 0) -> Spoil:
    """Wrong in the second half of an output, so that a look at its start is not enough."""

    def spoil(twin: Twin, call: Call) -> Outcome | None:
        if not trigger(call):
            return None
        if not any(output.size for output in twin(call).outputs.values()):
            return Outcome("raised", "it cannot make an empty result", classes=("ValueError",))
        half = wrong_at(lambda _, output: numbered(output) >= output.size // 2, position)
        return half(twin, call)

    return spoil


def misreading(change: Callable[[Call], Call | None]) -> Spoil:
    """Gives the right answer to another call, if that one is legal."""

    def spoil(twin: Twin, call: Call) -> Outcome | None:
        most = _MOST_MISREAD_BY_ARRAY_CODE if twin.spec.accuracy.is_accumulated else _MOST_MISREAD
        with np.errstate(all="ignore"):
            other = change(call) if call.size <= most else None
        if other is None or other.key == call.key:
            return None
        return (
            None if read_call(twin.spec, call) and not read_call(twin.spec, other) else twin(other)
        )

    return spoil


def numbered(array: Array) -> Array:
    return np.arange(array.size).reshape(array.shape)
