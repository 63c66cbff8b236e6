"""Judges outputs that the caller has computed, with no implementation to run."""

from collections.abc import Sequence

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..errors import OpgateError
from ..impls.outcome import Outcome
from ..judge.contracts import Criteria
from ..judge.judgement import Judgement
from ..judge.values import judge_values
from ..oracle.oracle import Oracle


def judge_given(
    oracle: Oracle, call: Call, outputs: Sequence[Array], *, strict: bool, flushes: bool
) -> Judgement:
    spec = oracle.spec
    if len(outputs) != len(spec.outputs):
        raise OpgateError(
            f"{spec.op} returns {', '.join(spec.outputs)}: give {len(spec.outputs)} arrays, "
            f"not {len(outputs)}"
        )
    truths = oracle.truths(call)
    if truths is None:
        raise OpgateError(f"the oracle of {spec.op} ran out of time; try a smaller input")
    outcome = Outcome("ok", outputs=dict(zip(spec.outputs, outputs, strict=True)))
    criteria = Criteria(spec.accuracy, strict, float(flushes and dtypes.is_inexact(call.dtype)))
    return judge_values(call, outcome, truths, oracle.output_dtypes(call), criteria)
