"""Holds an outcome to the oracle's answer, and asks for a better answer before it accuses."""

from collections.abc import Callable, Collection

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..impls.outcome import Outcome, incomplete
from ..judge.contracts import Criteria
from ..judge.draws import judge_draws
from ..judge.judgement import Judgement
from ..judge.values import judge_values
from ..oracle.array_oracle import ArrayOracle
from ..oracle.oracle import Oracle, Truths
from ..oracle.sensitivity import with_conditions
from ..oracle.truth import BoundedTruth, LawTruth


def against_truth(
    oracle: Oracle,
    call: Call,
    outcome: Outcome,
    criteria: Criteria,
    run: Callable[[Call], Outcome],
    outputs: Collection[str] | None = None,
) -> Judgement:
    """`outputs` are those to judge, if not all. `run` makes the forward call, if the right
    derivative depends on which of several answers it gives. Raises OracleError."""
    truths = oracle.truths(call)
    if isinstance(oracle, ArrayOracle) and outcome.status == "ok" and follows_outputs(truths):
        forward = outcome if call.derivative == "none" else run(call.undifferentiated())
        oracle = oracle.following(forward.outputs)
        truths = oracle.truths(call)
    if truths is None:
        return Judgement(
            call, outcome, skipped=incomplete("oracle-time", "the oracle ran out of time")
        )

    if isinstance(law := next(iter(truths.values())), LawTruth):
        [dtype], independent = oracle.output_dtypes(call).values(), oracle.spec.draws != "dependent"
        return judge_draws(call, outcome, law, dtype, criteria.accuracy, independent)

    def judge(truths: Truths) -> Judgement:
        chosen = {name: truths[name] for name in truths if name in (outputs or truths)}
        return judge_values(call, outcome, chosen, oracle.output_dtypes(call), criteria)

    judgement = judge(truths)
    if isinstance(oracle, ArrayOracle):
        is_settled = not (_is_imprecise(judgement) or _is_in_doubt(judgement))
        return judgement if is_settled else _on_a_closer_look(oracle, judge, judgement)
    lacks_conditions = any(truths[name].normwise is None for name in judgement.points)
    # A derivative inherits the conditions of the values, and its own may be far larger.
    is_inherited = call.is_further or (call.grad_out and call.dtype in dtypes.COMPLEX_PARTS)
    lacks_conditions |= bool(is_inherited)
    if criteria.accuracy.contract == "scaled" and lacks_conditions and _is_imprecise(judgement):
        return judge(with_conditions(oracle, call, truths))
    return judgement


def _on_a_closer_look(
    oracle: ArrayOracle, judge: Callable[[Truths], Judgement], first: Judgement
) -> Judgement:
    call = first.call
    if not (truths := oracle.closely(call)):
        return first
    judgement = judge(truths)
    if _is_imprecise(judgement):
        has_ties = any(isinstance(one, BoundedTruth) and one.has_ties for one in truths.values())
        others = (oracle.closely(call, ties) for ties in ("last", "even") if has_ties)
        judged = map(judge, filter(None, others))
        return next((one for one in judged if not _is_imprecise(one)), judgement)
    if _is_in_doubt(judgement) and (precise := oracle.precisely(call, truths)):
        return judge(precise)
    return judgement


def follows_outputs(truths: Truths | None) -> bool:
    return any(isinstance(t, BoundedTruth) and t.follows_outputs for t in (truths or {}).values())


def _is_imprecise(judgement: Judgement) -> bool:
    return any(failure.error is not None for failure in judgement.failures)


def _is_in_doubt(judgement: Judgement) -> bool:
    return any(np.any(points.undecided) for points in judgement.points.values())
