"""How small an error a verdict would have caught, measured by planting errors in the truth."""

import math
from collections.abc import Callable

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..engine.evaluator import VALUES, criteria_for
from ..impls.outcome import Outcome
from ..judge.digits import short
from ..judge.judgement import Judgement
from ..judge.values import judge_values
from ..oracle.oracle import Oracle
from ..oracle.truth import Truth

_HALVINGS = 7


def sharpness_of(oracle: Oracle, call: Call) -> str | None:
    """Of the first floating-point result or gradient that says anything."""
    promised = oracle.output_dtypes(call)
    criteria = criteria_for(oracle.spec, call, VALUES, strict=False, flushes=False)
    for name, truth in (oracle.truths(call) or {}).items():
        if promised[name] not in dtypes.FLOATS:
            continue

        def judged(share: float, name: str = name, truth: Truth = truth) -> Judgement:
            got = Outcome(
                "ok", outputs={name: dtypes.cast(truth.value * (1 + share), promised[name])}
            )
            return judge_values(call, got, {name: truth}, promised, criteria)

        points = judged(0).points[name]
        is_counted = points.judged & (truth.value != 0) & np.isfinite(truth.value)
        if is_counted.any() and judged(1).failures:
            alone = np.median(points.allowed[is_counted] / np.abs(truth.value[is_counted]))
            whole = _least(lambda share: bool(judged(share).failures))
            return f"{_percent(whole)} throughout, or of {_percent(alone)} in one typical element"
    return None


def _least(is_caught: Callable[[float], bool]) -> float:
    missed, caught = 1e-17, 1.0
    for _ in range(_HALVINGS + 1):
        middle = math.sqrt(missed * caught)
        missed, caught = (missed, middle) if is_caught(middle) else (middle, caught)
    return caught


def _percent(share: float) -> str:
    return f"{short(100 * share)}%" if share >= 1e-4 else short(share)
