"""Makes variants of a witness, and says which of them still fail."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

import numpy as np

from ... import dtypes
from ...cases.call import Call
from ...cases.dimensions import read_call
from ...dtypes import Array
from ...faults.case_notes import NUMERIC
from ...faults.inputs import Input, input_of
from ...judge.judgement import Failure, Judgement
from ...oracle.pool import OracleError
from ...spec.model import Clause
from ..evaluator import Evaluator
from ..witness import Sighting

MOST_ELEMENTS = 1 << 16
"""A larger witness is only replayed in other forms."""
_ORACLE_SECONDS = 1
_OTHER_PRECISION = dict.fromkeys(dtypes.FLOATS, "float64") | {
    "float64": "float32",
    "complex64": "complex128",
    "complex128": "complex64",
}


@dataclass
class Caution:
    """Shared by the experiments on one operator and implementation."""

    is_fragile: bool
    """It has crashed or hung, or the oracle has stalled: no input is made more extreme."""


@dataclass(frozen=True)
class Lab:
    evaluator: Evaluator
    clause: Clause
    kind: str
    """Of the failure that is looked for. All ways of giving a wrong number count as one."""
    caution: Caution

    def judge(self, call: Call) -> Judgement | None:
        """None if the call is illegal."""
        try:
            if not self.evaluator.oracle.answers_within(call, _ORACLE_SECONDS):
                self.caution.is_fragile = True
                return None
            judgement = self.evaluator.judge(call, self.clause)
        except OracleError:
            return None
        self.caution.is_fragile |= judgement.outcome.is_fatal
        return judgement

    def sighting(self, call: Call) -> Sighting | None:
        judgement = self.judge(call)
        alike = [one for one in judgement.failures if self._is_alike(one)] if judgement else []
        return (judgement, max(alike, key=lambda one: one.excess)) if judgement and alike else None

    def passes(self, call: Call | None) -> bool:
        """Not the opposite of failing: a call may be illegal, or fail in another way."""
        judgement = call and self.judge(call)
        if not judgement or not judgement.says_something:
            return False
        if self.kind == "raises":
            return judgement.outcome.status == "ok"
        return all(one.kind == "dtype" for one in judgement.failures)

    def legal(self, variant: Call, original: Call) -> Call | None:
        spec = self.evaluator.spec
        return variant if read_call(spec, variant) or not read_call(spec, original) else None

    def unscalable(self, call: Call) -> list[str]:
        """The tensors that have no legal size but their own, as labels of 1 and -1 do."""
        return [
            name
            for name in call.tensors
            for others in [call.tensors.keys() - {name}]
            if not any(self.legal(scaled(call, way, others), call) for way in (-1, 1))
        ]

    def _is_alike(self, failure: Failure) -> bool:
        return failure.kind in NUMERIC if self.kind in NUMERIC else failure.kind == self.kind


def given(call: Call) -> Input:
    return input_of(call.tensors.values())


def with_floats(call: Call, change: Callable[[Array], Array], kept: Collection[str] = ()) -> Call:
    """`change` gets and gives wide numbers."""
    with np.errstate(all="ignore"):
        changed = {
            name: dtypes.cast(change(dtypes.widen(tensor)), tensor.dtype.name)
            for name, tensor in call.tensors.items()
            if dtypes.is_inexact(tensor.dtype.name) and name not in kept
        }
    return call.with_args(changed)


def scaled(call: Call, octaves: float, kept: Collection[str] = ()) -> Call:
    # In three steps, since one factor may be out of range. Whole octaves are exact.
    third = 2.0 ** (octaves // 3)
    return with_floats(call, lambda x: x * third * third * (third * 2 ** (octaves % 3)), kept)


def in_other_precision(call: Call) -> Call | None:
    """float32 for float64, and float64 for any other float. None if the numbers do not fit."""
    if (dtype := _OTHER_PRECISION.get(call.dtype)) is None:
        return None
    tensors = {
        name: dtypes.cast(dtypes.widen(tensor), dtype)
        for name, tensor in call.tensors.items()
        if tensor.dtype.name == call.dtype
    }
    other = replace(call.with_args(tensors), dtype=dtype)
    return other if math.isclose(given(other).size, given(call).size, rel_tol=1e-6) else None


def relative_error(failure: Failure) -> float:
    return math.inf if failure.distance.relative is None else failure.distance.relative
