"""Confirms a crash, a hang or an unsteady result in a fresh worker, and finds the call to blame.

A call that damages its process often returns as if all were well, and an innocent one then fails.
"""

import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..cases.call import Call
from ..impls.outcome import Outcome
from ..impls.process import Worker
from ..spec.model import Spec

# Each costs a new start of the operator. Code with so many has been judged.
MOST_CULPRITS = 24
_MOST_UNSTEADY_CONFIRMED = 8
_CLEAN_RUNS = 3
# A call that is stopped once, and then takes this share of its limit, is only slow.
_SLOW_SHARE = 0.25


@dataclass(frozen=True)
class Attempt:
    spec: Spec
    call: Call
    mode: str
    seconds: float
    again: bool = False

    @property
    def key(self) -> tuple[object, ...]:
        return self.spec.part, self.mode, self.call.key


class CulpritFound(Exception):
    """All that was judged since that call is in doubt, so the operator must start again."""


class Inquest:
    """For one operator on one worker."""

    def __init__(self, worker: Worker, *, traces: bool = False) -> None:
        """With `traces` it raises CulpritFound, and from then on answers for the culprit."""
        self._worker, self._traces = worker, traces
        self._history: list[Attempt] = []
        """The calls that the present process has made."""
        self._culprits: dict[tuple[object, ...], Outcome] = {}
        self._slowest, self._unsteady_confirmed = 0.0, 0
        self.has_seen_damage = False

    def run(self, attempt: Attempt) -> Outcome:
        if verdict := self._culprits.get(attempt.key):
            return verdict
        was_fresh = not self._worker.calls_made
        outcome = self._run(attempt)
        self.has_seen_damage |= outcome.status == "overrun"
        if not outcome.is_fatal or was_fresh:
            return outcome
        earlier = self._history[:-1]
        # A first call may import or compile what the others found ready.
        alone = self._run(replace(attempt, seconds=attempt.seconds + self._slowest))
        if alone.is_fatal or alone.status == "overrun":
            return replace(outcome, printed=alone.printed) if alone.status == "hang" else alone
        is_slow = outcome.status == "hang" and self._worker.took > _SLOW_SHARE * attempt.seconds
        if is_slow or len(self._culprits) >= MOST_CULPRITS:
            return alone
        self._trace(earlier, attempt, lambda one: one.is_fatal, "crashes or hangs")
        return replace(outcome, is_unsteady=True)

    def confirm_unsteady(self, attempt: Attempt) -> None:
        """For a call that has given several results. If this returns, the fault is its own."""
        if not self._traces or self._unsteady_confirmed >= _MOST_UNSTEADY_CONFIRMED:
            return
        self.has_seen_damage, earlier = True, self._history
        self._worker.stop()
        runs = (self._run(replace(attempt, again=bool(turn))) for turn in range(_CLEAN_RUNS))
        clean = next(runs)
        if not clean.is_fatal and all(one.is_like(clean) for one in runs):
            self._trace(earlier, attempt, lambda one: not one.is_like(clean), "goes wrong")
        self._unsteady_confirmed += 1

    def _run(self, attempt: Attempt) -> Outcome:
        if not self._worker.calls_made:
            self._history = []
        if self._traces:
            self._history.append(attempt)
        spec, call, mode, seconds = attempt.spec, attempt.call, attempt.mode, attempt.seconds
        outcome = self._worker.run(spec, call, mode, seconds, again=attempt.again)
        if not outcome.is_fatal:
            self._slowest = max(self._slowest, self._worker.took)
        return outcome

    def _trace(
        self,
        earlier: Sequence[Attempt],
        victim: Attempt,
        is_harmed: Callable[[Outcome], bool],
        harm: str,
    ) -> None:
        """The culprit is the last call from which on the earlier ones still do the harm."""

        def does_harm(calls: Sequence[Attempt]) -> bool:
            self._worker.stop()
            patient = (replace(one, seconds=one.seconds + self._slowest) for one in calls)
            if any(self._run(one).is_fatal for one in patient):
                return True
            repeats = (replace(victim, seconds=victim.seconds + self._slowest),) * _CLEAN_RUNS
            return any(is_harmed(self._run(one)) for one in repeats)

        try:
            if not earlier or len(self._culprits) >= MOST_CULPRITS or not does_harm(earlier):
                return
            starts = range(1, len(earlier))
            at = bisect.bisect_left(starts, True, key=lambda start: not does_harm(earlier[start:]))
            culprit, rest = earlier[at], earlier[at + 1 :]
            # A race, or code that counts its calls, harms no matter which call stands there.
            if culprit.key == victim.key or does_harm([victim, *rest]):
                return
            if does_harm([culprit, *rest]):
                message = f"damages its process, so that a later call {harm}"
                self._culprits[culprit.key] = Outcome("crash", message, is_unsteady=True)
                raise CulpritFound
        finally:
            self._worker.stop()
