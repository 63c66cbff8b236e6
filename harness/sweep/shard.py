"""Judges one shard: through a screen where one can be trusted, and else by the oracle alone."""

from typing import Any

import numpy as np

from .. import dtypes
from ..cases.json_args import to_json
from ..dtypes import Array
from ..impls.call_text import binding_of
from ..impls.outcome import Outcome
from . import codes
from .core import SweepCore
from .fitting import BEYOND, BINADE, FREE, TERMS, UNFITTED, Screen, fit_screen
from .floats import Shard
from .library import screen_library, triage_library
from .model import Status, Tally
from .verdicts import Verdicts

ORACLE_POINTS = 1024
"""A shard of no more points needs no screen; and this many are a sample."""
_GRACE_SECONDS = 2
_REASON_LENGTH = 300


class _Untrusted(Exception):
    """Why the screen cannot speak for this shard."""


def judge_shard(core: SweepCore, shard: Shard) -> Tally:
    ends = np.sort(dtypes.widen(shard.inputs(np.array([0, shard.count - 1]))))
    low, high = to_json(ends)
    if shard.count <= ORACLE_POINTS:
        found = _by_oracle(core, shard.inputs(np.arange(shard.count)))
    else:
        try:
            found = _by_screen(core, shard)
        except _Untrusted as reason:
            chance = np.random.default_rng(shard.first)
            sample = np.sort(chance.choice(shard.count, ORACLE_POINTS, replace=False))
            found = _by_oracle(core, shard.inputs(sample))
            if found["status"] == "exhaustive":
                found |= {"status": "sampled", "reason": str(reason)}
    return Tally(binade=shard.binade, low=low, high=high, inputs=shard.count, **found)


def failure(outcome: Outcome) -> dict[str, Any]:
    """The fields of a Tally whose call gave no results."""
    statuses: dict[str, Status] = {"hang": "too-slow", "crash": "crashed"}
    reason = ": ".join([*outcome.classes[:1], " ".join(outcome.message.split())])
    return {"status": statuses.get(outcome.status, "raised"), "reason": reason[:_REASON_LENGTH]}


def _by_oracle(core: SweepCore, inputs: Array) -> dict[str, Any]:
    got = core.run(inputs, seconds=core.job.shard_seconds + _GRACE_SECONDS)
    if isinstance(got, Outcome):
        return failure(got)
    verdicts = core.judge(got, inputs)
    return {"status": "exhaustive", **verdicts.findings(verdicts.counts())}


def _by_screen(core: SweepCore, shard: Shard) -> dict[str, Any]:
    subject, seconds = core.subject, core.job.shard_seconds
    screen, start = _screen_for(core, shard), shard.first % BINADE
    outputs = list(binding_of(core.spec, core.impl).outputs or core.spec.outputs)
    triage = triage_library(core.job.selection.device)
    order = {
        "library": str(screen_library()),
        "triage": triage and str(triage),
        "name": subject.free[0],
        "output": outputs.index(subject.output),
        "first": shard.first,
        "count": shard.count,
        "seconds": seconds,
        "rules": _rules(core, screen),
        "pieces": screen.pieces,
        "coefficients": screen.coefficients,
    }
    call = subject.call(shard.inputs(np.arange(1)))
    reply = core.worker.screen(core.spec, call, core.mode, order, seconds + _GRACE_SECONDS)
    if isinstance(reply, Outcome):
        return failure(reply)
    if "distrust" in reply:
        raise _Untrusted(reply["distrust"])

    counts, picks = reply["counts"], reply["picks"]
    places, got, claimed, value, bound, _ = picks[np.unique(picks[:, 0], return_index=True)[1]].T
    doubtful = claimed == codes.DOUBTFUL
    if doubtful.sum() < counts[codes.DOUBTFUL]:
        raise _Untrusted("the screen leaves too many points in doubt")
    verdicts = core.judge(got, shard.inputs(places - start))
    screen_error = _screen_error(verdicts, value, bound)
    if screen_error > 1 or (verdicts.codes != claimed)[~doubtful].any():
        raise _Untrusted("the screen disagrees with the oracle")
    counts[codes.DOUBTFUL] = 0
    counts += verdicts.take(doubtful).counts()
    is_whole = counts.sum() == shard.count
    return {
        "status": "exhaustive" if is_whole else "too-slow",
        "reason": "" if is_whole else f"a shard needs over {seconds:g} s of CPU time",
        "ceiling": max(reply["ceiling"], 0),
        "screen_error": screen_error,
        **verdicts.findings(counts),
    }


def _screen_for(core: SweepCore, shard: Shard) -> Screen:
    subject, criteria, start = core.subject, core.criteria, shard.first % BINADE
    if criteria.flush_below and shard.binade % 256 == 0:
        # The back end sees zeros here, so only the zero itself is judged; the oracle does that.
        pieces = np.array([[0, 1, 0, 1, UNFITTED, 1], [1, BINADE, 0, 1, FREE, 1]], float)
        return Screen(BINADE, pieces, np.zeros((2, 3, 1, TERMS)))
    if criteria.accuracy.contract == "scaled":
        raise _Untrusted("there is no screen for the scaled contract")
    if subject.output_dtype in dtypes.FLOATS and subject.output_dtype != "float32":
        raise _Untrusted(f"there is no screen for {subject.output_dtype} results")
    if criteria.accuracy.roots not in (None, subject.free[0]):
        raise _Untrusted("there is no screen for roots in a fixed argument")
    screen = fit_screen(
        lambda inputs, slack: core.truth(inputs, slack=slack),
        shard.binade,
        start,
        start + shard.count,
        roots=bool(criteria.accuracy.roots),
    )
    if screen is None:
        raise _Untrusted("the function is too rough here for a screen")
    return screen


def _rules(core: SweepCore, screen: Screen) -> Array:
    """As `Rules` in screen.h."""
    criteria, accuracy = core.criteria, core.criteria.accuracy
    exact = accuracy.contract == "exact" or core.subject.output_dtype != "float32"
    flush_below = criteria.flush_below * 2.0**-126 * (1 + accuracy.budget * 2.0**-23 * (not exact))
    shape = [screen.period, BINADE // screen.period, screen.coefficients.shape[2]]
    flags = [exact, accuracy.signed_zero, bool(accuracy.roots), criteria.strict]
    return np.array([*shape, accuracy.budget, flush_below, *flags], float)


def _screen_error(verdicts: Verdicts, value: Array, bound: Array) -> float:
    """The screen's largest error at these points, as a share of what it claims."""
    with np.errstate(all="ignore"):
        gap = np.abs(np.clip(value, -BEYOND, BEYOND) - np.clip(verdicts.value, -BEYOND, BEYOND))
        measured = (bound >= 0) & (gap > 0) & (verdicts.codes != codes.UNDECIDED)
        return float((gap / bound).max(initial=0, where=measured))
