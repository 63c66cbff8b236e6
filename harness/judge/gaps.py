"""Whether a region was left unjudged, and why."""

from collections.abc import Sequence

import numpy as np

from .. import dtypes
from ..impls.outcome import Cause, Outcome
from .judgement import Judgement
from .values import NOTHING_PROMISED


def incomplete(cause: Cause, message: str) -> Outcome:
    return Outcome("incomplete", message, cause=cause)


def cut_short(judgements: Sequence[Judgement]) -> list[Outcome]:
    """One for each cause that kept a case from being run or judged."""
    causes: dict[Cause, Outcome] = {}
    for one in judgements:
        if one.skipped and one.skipped.status == "incomplete":
            causes.setdefault(one.skipped.cause, one.skipped)
    return list(causes.values())


def judged_nothing(judgements: Sequence[Judgement], *, flushes: bool) -> Outcome | None:
    """Why cases that did run could not have failed, if none could."""
    ran = [one for one in judgements if not one.skipped or one.skipped.message == NOTHING_PROMISED]
    if flushes:  # it cannot be asked about subnormals, which is no gap of ours
        ran = [one for one in ran if not _has_subnormals(one)]
    if not ran or any(one.says_something or one.failures or one.shared for one in judgements):
        return None
    points = [points for one in ran for points in one.points.values()]
    if any(np.any(one.uninformative) for one in points):
        return incomplete("ill-conditioned", "every point is too ill-conditioned for this dtype")
    if any(one.undecided.any() for one in points):
        return incomplete("undecided", "the oracle could settle no point")
    return incomplete("no-point", "the oracle promises nothing at any of its points")


def _has_subnormals(judgement: Judgement) -> bool:
    return any(dtypes.is_subnormal(tensor).any() for tensor in judgement.call.tensors.values())
