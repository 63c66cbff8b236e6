"""Makes the calls of one operator in one mode: each once, and within a time limit."""

import math

from ..cases.call import Call
from ..impls.outcome import Outcome, incomplete
from ..impls.process import Worker
from ..spec.model import Spec
from .inquest import Attempt, Inquest

CALL_SECONDS = 8
COMPILING_SECONDS = 60
# A correct but slow function is spared the largest sizes rather than accused of hanging.
SLOWEST_EXPECTED_SECONDS = 20
LARGE = 4096
_MOST_KEPT_BYTES = 32 << 20


class Caller:
    def __init__(self, spec: Spec, worker: Worker, mode: str, inquest: Inquest) -> None:
        self.spec, self.worker, self.mode, self.inquest = spec, worker, mode, inquest
        self.compiles = worker.impl.is_graph(mode) or worker.impl.backend.compiles
        self._failed: dict[tuple[object, ...], Outcome] = {}
        self._recent: dict[tuple[object, ...], Outcome] = {}
        self._kept_bytes = 0
        # Seconds for each element. The least ever seen is what a busy machine cannot inflate.
        self._latest_rate, self._least_rate = 0.0, math.inf

    def run(self, call: Call, seconds: float | None = None, grace: float = 0) -> Outcome:
        """The outcome of a call, which is made only if it has not been lately."""
        outcome = self._failed.get(call.key) or self._recent.get(call.key)
        if outcome is None:
            outcome = self._make(call, seconds, grace, again=False)
            self._keep(call, outcome)
        return outcome

    def run_again(self, call: Call) -> Outcome:
        return self._make(call, None, 0, again=True)

    def confirm_unsteady(self, call: Call) -> None:
        """Raises CulpritFound if it is another call's doing that this one's results differ."""
        self.inquest.confirm_unsteady(Attempt(self.spec, call, self.mode, self._limit(call, 0)))

    def _make(self, call: Call, seconds: float | None, grace: float, *, again: bool) -> Outcome:
        expected = min(self._least_rate, self._latest_rate) * call.size
        if expected > SLOWEST_EXPECTED_SECONDS and call.size > LARGE:
            return incomplete("too-slow", f"it is too slow for inputs of {call.size:,} elements")
        limit = seconds or self._limit(call, grace)
        outcome = self.inquest.run(Attempt(self.spec, call, self.mode, limit, again))
        has_compiled = self.compiles or self.worker.compiles_inside or self.worker.compiled_for
        if outcome.status == "ok" and call.size >= LARGE and not has_compiled:
            self._latest_rate = self.worker.took / call.size
            self._least_rate = min(self._least_rate, self._latest_rate)
        return outcome

    def _limit(self, call: Call, grace: float) -> float:
        usual = COMPILING_SECONDS if self.compiles else CALL_SECONDS
        return usual + max(grace, 5 * self._latest_rate * call.size)

    def forget_outputs(self) -> None:
        self._recent, self._kept_bytes = {}, 0

    def _keep(self, call: Call, outcome: Outcome) -> None:
        if outcome.status != "ok":
            self._failed[call.key] = outcome
            return
        self._recent[call.key] = outcome
        self._kept_bytes += _bytes_in(outcome)
        while self._kept_bytes > _MOST_KEPT_BYTES and len(self._recent) > 1:
            self._kept_bytes -= _bytes_in(self._recent.pop(next(iter(self._recent))))


def _bytes_in(outcome: Outcome) -> int:
    return 1024 + sum(output.nbytes for output in outcome.outputs.values())
