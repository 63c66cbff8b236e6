"""Makes calls again, for faults that show only now and then."""

from collections.abc import Sequence
from dataclasses import replace

from ..judge.judgement import Judgement
from .caller import LARGE
from .evaluator import VALUES, Evaluator

REPEATS = 100
"""What is wrong one time in twenty then escapes in 6 runs of 1,000."""
FIRST_REPEATS = 20
"""So many of them are of one and the same call."""
_MOST_RETRIED = 8
_TRIES_IF_ERRATIC = 16


def first_lapse(evaluator: Evaluator, passed: Judgement, repeats: int) -> Judgement | None:
    """The first failure among repeats of a call that has passed."""
    for _ in range(repeats):
        outcome = evaluator.caller.run_again(passed.call)
        if not outcome.is_like(passed.outcome):
            again = evaluator.judge_outcome(passed.call, outcome, passed.clause or VALUES)
            if any(failure.kind != "dtype" for failure in again.failures):
                evaluator.caller.confirm_unsteady(passed.call)
                return replace(again, unsteady=True)
    return None


def right_for_once(evaluator: Evaluator, failed: Judgement) -> Judgement | None:
    """The first pass among repeats of a call that has failed."""
    for _ in range(_TRIES_IF_ERRATIC):
        outcome = evaluator.caller.run_again(failed.call)
        again = evaluator.judge_outcome(failed.call, outcome, failed.clause or VALUES)
        if outcome.status == "ok" and not again.failures:
            return again
    return None


def with_unsteady_marked(
    evaluator: Evaluator, judgements: Sequence[Judgement], is_erratic: bool
) -> list[Judgement]:
    """A baseline must not hold a call to its points, if they change from one time to the next."""
    marked, retried = list(judgements), 0
    for index, one in enumerate(judgements):
        has_run = one.outcome.status in ("ok", "raised")
        if not (one.failures or one.shared) or not has_run or retried >= _MOST_RETRIED:
            continue
        tries = _TRIES_IF_ERRATIC if is_erratic else 2 if one.call.size <= LARGE else 1
        outcomes = (evaluator.caller.run_again(one.call) for _ in range(tries))
        if all(outcome.is_like(one.outcome) for outcome in outcomes):
            # A graph that cannot be built is slow to say so, and says the same each time.
            retried += _MOST_RETRIED if evaluator.is_graph and not one.outcome.outputs else 1
        else:
            evaluator.caller.confirm_unsteady(one.call)
            marked[index] = replace(one, unsteady=True)
    return marked
