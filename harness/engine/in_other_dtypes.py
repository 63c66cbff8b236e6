"""Judges an answer in a dtype that the spec does not list. Nobody has promised its last digits."""

from dataclasses import replace

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.other_dtypes import foreign_tensors
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..judge.contracts import Criteria
from ..judge.judgement import Judgement
from ..judge.values import NOTHING_PROMISED, judge_values
from ..oracle.array_oracle import ArrayOracle
from ..oracle.oracle import Oracle
from ..oracle.pool import OracleError
from ..oracle.truth import State, Truth
from ..spec.model import Accuracy
from .against_truth import follows_outputs

_ROUNDINGS = 16
"""Of the largest result. A formula of several steps may round at each."""
_WHOLE_IN_A_DOUBLE = 2**53


def judge_in_other_dtype(
    oracle: Oracle, call: Call, outcome: Outcome, criteria: Criteria
) -> Judgement:
    """It is held to the coarsest float that it took or gave, and to the truth if there is none."""
    inputs = [call.tensors[name] for name in foreign_tensors(oracle.spec, call)]
    floats = [one.dtype.name for one in [*inputs, *outcome.outputs.values()]]
    floats = [dtypes.FORMATS[name].parts for name in floats if dtypes.is_inexact(name)]
    # NumPy computes with small integers in the narrowest float that holds them.
    floats += [np.promote_types(t.dtype, "float16").name for t in inputs if floats and _is_whole(t)]
    dtype = max(floats, key=dtypes.unit_roundoff, default="float64")
    listed = replace(call, dtype=dtype)
    is_exact = all(np.array_equal(dtypes.widen(dtypes.cast(t, dtype)), t, True) for t in inputs)
    try:
        truths = oracle.truths(listed) if is_exact else None
        if isinstance(oracle, ArrayOracle) and follows_outputs(truths):
            truths = oracle.following(outcome.outputs).truths(listed)
    except OracleError:  # whole numbers may be outside what the oracle was written for
        truths = None
    if not truths:
        return Judgement(call, outcome, skipped=Outcome("not-run", NOTHING_PROMISED))
    promised, outputs = oracle.output_dtypes(listed), dict(outcome.outputs)
    for name, got in outcome.outputs.items():
        if (own := promised[name]) in dtypes.FLOATS:
            outputs[name] = _with_leeway(got, truths[name], own, dtype)
        elif own in dtypes.COMPLEX_PARTS and np.iscomplexobj(got):
            parts = _with_leeway(dtypes.parts(got), truths[name], dtypes.COMPLEX_PARTS[own], dtype)
            outputs[name] = np.ascontiguousarray(parts, dtypes.COMPLEX_PARTS[own]).view(own)[..., 0]
    criteria = criteria if floats else replace(criteria, accuracy=Accuracy(contract="exact"))
    judged = judge_values(listed, replace(outcome, outputs=outputs), truths, promised, criteria)
    return replace(judged, call=call, outcome=outcome)


def _is_whole(tensor: Array) -> bool:
    return tensor.dtype.kind in "iub"


def _with_leeway(got: Array, truth: Truth, dtype: str, coarsest: str) -> Array:
    """The truth in place of each element that is near enough."""
    if got.shape != truth.value.shape:
        return got
    wide, is_known = np.real(dtypes.widen(got)), truth.state == State.KNOWN
    with np.errstate(all="ignore"):
        gap = np.abs(wide - truth.value)
    if _is_whole(got):  # it may be rounded either way, and may wrap where it has no room
        least, most = (
            (0, 1) if got.dtype == bool else (np.iinfo(got.dtype).min, np.iinfo(got.dtype).max)
        )
        is_near = (gap < 1) | ~((truth.value >= least) & (truth.value <= most)) | ~is_known
        is_near |= np.abs(truth.value) > _WHOLE_IN_A_DOUBLE
    else:
        largest = np.abs(truth.value).max(where=is_known & np.isfinite(truth.value), initial=0)
        is_near = is_known & (gap <= _ROUNDINGS * dtypes.unit_roundoff(coarsest) * max(largest, 1))
    return np.where(is_near, truth.rounded(dtype), dtypes.cast(wide, dtype))
