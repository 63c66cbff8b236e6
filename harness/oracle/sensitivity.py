"""Condition numbers for an oracle that gives none, from how its answer moves with its input."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from .oracle import Oracle, Truths
from .pool import OracleError
from .truth import State, Truth

_MOST_TRIALS = 16


def with_conditions(oracle: Oracle, call: Call, truths: Truths) -> Truths:
    """Each input moves to a neighbouring float, and then to the other. The smaller
    change counts, so that a jump on one side is not taken for ill conditioning."""
    rng = np.random.default_rng(int(call.values_digest[:8], 16))
    conditions = {name: np.ones(truth.value.shape) for name, truth in truths.items()}
    floats = {name: one for name, one in call.tensors.items() if one.dtype.name in dtypes.FLOATS}
    for signs in _sign_patterns(floats, rng):
        sides = [
            _truths(
                oracle, call.with_args({n: _moved(t, way * signs[n]) for n, t in floats.items()})
            )
            for way in (1, -1)
        ]
        for name, truth in truths.items():
            changes = [_change(truth, side[name]) for side in sides if name in side]
            least = np.nan_to_num(np.fmin.reduce(changes), nan=0) if changes else 0
            conditions[name] = np.fmax(conditions[name], least / dtypes.unit_roundoff(call.dtype))
    return {
        name: replace(truth, normwise=conditions[name], entrywise=conditions[name])
        if truth.normwise is None
        else truth
        for name, truth in truths.items()
    }


def _sign_patterns(
    tensors: dict[str, Array], rng: np.random.Generator
) -> Iterator[dict[str, Array]]:
    """The bits of each element's own number, so that any two move together once and apart once."""
    sizes = [tensor.size for tensor in tensors.values()]
    numbers = np.split(2 * rng.permutation(sum(sizes)), np.cumsum(sizes))
    for bit in range(min((2 * sum(sizes)).bit_length(), _MOST_TRIALS)):
        pairs = zip(tensors.items(), numbers, strict=False)
        yield {name: 1 - 2 * (own >> bit & 1).reshape(one.shape) for (name, one), own in pairs}


def _moved(tensor: Array, steps: Array) -> Array:
    wide, dtype = dtypes.widen(tensor), tensor.dtype.name
    return dtypes.cast(np.where(wide == 0, wide, wide + steps * dtypes.ulp(wide, dtype)), dtype)


def _truths(oracle: Oracle, call: Call) -> Truths:
    try:
        return oracle.truths(call) or {}
    except OracleError:  # the step has left the domain
        return {}


def _change(truth: Truth, other: Truth) -> Array:
    """Relative, and halved: a step of one ULP is up to two roundings. NaN where it is unknown."""
    if other.value.shape != truth.value.shape or truth.value.dtype.kind != "f":
        return np.full(truth.value.shape, np.nan)
    with np.errstate(all="ignore"):
        gap = (truth.error_of(other.value) + other.residual) * dtypes.ulp(truth.value, "float64")
        change = np.abs(gap / truth.value) / 2
    return np.where((other.state == State.KNOWN) & np.isfinite(change), change, np.nan)
