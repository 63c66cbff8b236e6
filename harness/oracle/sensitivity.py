"""Condition numbers for an oracle that gives none, from how its answer moves with its input."""

import math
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
    # A derivative has inherited its conditions from the values, and its own may be larger.
    wanted = {n: t for n, t in truths.items() if t.normwise is None or call.derivative != "none"}
    conditions = {
        name: np.ones(truth.value.shape) if truth.normwise is None else truth.normwise
        for name, truth in wanted.items()
    }
    moving = {n: one for n, one in call.tensors.items() if dtypes.is_inexact(one.dtype.name)}
    # The elements of an elementwise call do not meet, so all of a tensor's can move alike.
    shapes = {
        name: (() if oracle.spec.kind == "elementwise" else one.shape) + (2,) * np.iscomplexobj(one)
        for name, one in moving.items()
    }
    for signs in _sign_patterns(shapes, rng):
        sides = [
            _truths(
                oracle, call.with_args({n: _moved(t, way * signs[n]) for n, t in moving.items()})
            )
            for way in (1, -1)
        ]
        for name, truth in wanted.items():
            changes = [
                _change(truth, side[name], conditions[name]) for side in sides if name in side
            ]
            least = np.nan_to_num(np.fmin.reduce(changes), nan=0) if changes else 0
            conditions[name] = np.fmax(conditions[name], least / dtypes.unit_roundoff(call.dtype))
    return truths | {
        name: replace(truth, normwise=np.asarray(own), entrywise=np.asarray(own))
        for (name, truth), own in zip(wanted.items(), conditions.values(), strict=True)
    }


def _sign_patterns(
    shapes: dict[str, tuple[int, ...]], rng: np.random.Generator
) -> Iterator[dict[str, Array]]:
    """The bits of each element's own number, so that any two move together once and apart once."""
    sizes = [math.prod(shape) for shape in shapes.values()]
    numbers = np.split(2 * rng.permutation(sum(sizes)), np.cumsum(sizes))
    for bit in range(min((2 * sum(sizes)).bit_length(), _MOST_TRIALS)):
        pairs = zip(shapes.items(), numbers, strict=False)
        yield {name: 1 - 2 * (own >> bit & 1).reshape(shape) for (name, shape), own in pairs}


def _moved(tensor: Array, steps: Array) -> Array:
    wide, dtype = dtypes.parts(dtypes.widen(tensor)), tensor.dtype.name
    moved = np.where(wide == 0, wide, wide + steps * dtypes.ulp(wide, dtype))
    return dtypes.cast(moved.view(complex)[..., 0] if np.iscomplexobj(tensor) else moved, dtype)


def _truths(oracle: Oracle, call: Call) -> Truths:
    try:
        return oracle.truths(call) or {}
    except OracleError:  # the step has left the domain
        return {}


def _change(truth: Truth, other: Truth, slices: Array) -> Array:
    """Of each slice; relative, and halved: a step of one ULP is up to two roundings. NaN where it
    is unknown."""
    if other.value.shape != truth.value.shape or truth.value.dtype.kind != "f":
        return np.full(np.shape(slices), np.nan)
    within = tuple(range(np.ndim(slices), truth.value.ndim))
    with np.errstate(all="ignore"):
        gap = (truth.error_of(other.value) + other.residual) * dtypes.ulp(truth.value, "float64")
        gap, size = (np.hypot.reduce(np.abs(one), within, initial=0) for one in (gap, truth.value))
        change = gap / size / 2
    is_known = (other.state == State.KNOWN).all(within)
    return np.where(is_known & np.isfinite(change), change, np.nan)
