"""One operator on one implementation in one mode: runs calls and has them judged."""

import functools
import time
from collections.abc import Sequence

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.plan import Case
from ..impls.outcome import Outcome
from ..impls.process import Worker
from ..judge.behaviour import judge_inputs_unchanged, judge_rejection, judge_survival
from ..judge.contracts import Criteria
from ..judge.judgement import Judgement
from ..judge.values import blame_variation, judge_values
from ..oracle.oracle import Oracle
from ..spec.model import Clause
from .repetition import first_repeat

CALL_SECONDS = 8
COMPILING_SECONDS = 60
POINT_SECONDS = 1
# A correct but slow function is spared the largest sizes rather than accused of hanging.
SLOWEST_EXPECTED_SECONDS = 20
_LADDER_FROM = 4096
_LADDER_RUNGS = (1, 0.75, 0.5, 0.25)
_LARGE = 4096

VALUES = Clause(says="The values are right.", source="math")
GRADIENT = Clause(says="The gradient is right.", source="math", check="gradient")


class Evaluator:
    def __init__(self, oracle: Oracle, worker: Worker, mode: str, strict: bool) -> None:
        self.oracle, self.worker, self.mode, self.strict = oracle, worker, mode, strict
        self.spec, self.impl = oracle.spec, worker.impl
        self.is_graph = self.impl.is_graph(mode)
        self.compiles = self.is_graph or self.impl.framework.compiles
        self.history: dict[tuple[object, ...], tuple[Call, Outcome]] = {}
        """Every call made, with its outcome."""
        self._seconds_per_element = 0.0

    @functools.cached_property
    def eager(self) -> "Evaluator":
        """The same operator and implementation in the eager mode."""
        if not self.is_graph:
            return self
        return Evaluator(self.oracle, self.worker, self.impl.framework.modes[0], self.strict)

    def evaluate(self, cases: Sequence[Case], clause: Clause = VALUES) -> list[Judgement]:
        """Judges cases in order. A crash or a hang, narrowed to its input, is the last one."""
        judgements = []
        for case in cases:
            call = case.call
            if (
                case.original is None
                and not self.is_graph
                and clause.check in ("values", "gradient")
            ):
                call = self.too_slow_point(call) or call
            if call is case.call and self.run(call).is_fatal:
                call = self._narrowed(call)
            judgement = self.judge(call, clause)
            if case.original is not None and judgement.failures:
                judgement = blame_variation(judgement, self.judge(case.original, clause))
            judgements.append(judgement)
            if judgement.outcome.is_fatal:
                break
        return judgements

    def judge(self, call: Call, clause: Clause = VALUES) -> Judgement:
        outcome = self.run(call)
        if clause.check == "rejects":
            return judge_rejection(call, outcome, clause.raises)
        if clause.check == "unchanged":
            return judge_inputs_unchanged(call, outcome)
        if clause.check == "survives" or outcome.is_skipped:
            return judge_survival(call, outcome)
        is_long = self.spec.kind == "elementwise" and call.size > _LARGE
        if is_long and (short := first_repeat(call, outcome)):
            judgement = self._against_truth(*short, clause)
            if not judgement.failures:
                return judgement
        return self._against_truth(call, outcome, clause)

    def _against_truth(self, call: Call, outcome: Outcome, clause: Clause) -> Judgement:
        truths = self.oracle.truths(call)
        if truths is None:
            return Judgement(
                call, outcome, skipped=Outcome("not-run", "the oracle ran out of time")
            )
        chosen = {name: truths[name] for name in truths if name in (clause.outputs or truths)}
        promised = self.oracle.output_dtypes(call)
        return judge_values(call, outcome, chosen, promised, self.criteria(call, clause))

    def criteria(self, call: Call, clause: Clause) -> Criteria:
        # A flushed derivative is then scaled by grad_out, which is at most 2.
        largest_scale = max(map(abs, call.grad_out or [1.0]))
        flushes = self.worker.flushes_subnormals(call.dtype, self.mode)
        return Criteria(clause.accuracy or self.spec.accuracy, self.strict, largest_scale * flushes)

    def run(self, call: Call, seconds: float | None = None) -> Outcome:
        """The outcome of a call. A call that has been made is not made again."""
        if call.key in self.history:
            return self.history[call.key][1]
        expected = self._seconds_per_element * call.size
        if expected > SLOWEST_EXPECTED_SECONDS and call.size > _LARGE:
            return Outcome("not-run", "it is too slow for the largest inputs")
        limit = seconds or (COMPILING_SECONDS if self.compiles else CALL_SECONDS) + 5 * expected
        self.worker.load(self.spec)
        started = time.monotonic()
        outcome = self.worker.run(self.spec, call, self.mode, limit)
        if outcome.status == "ok" and call.size >= _LARGE and not self.compiles:
            self._seconds_per_element = (time.monotonic() - started) / call.size
        self.history[call.key] = call, outcome
        return outcome

    def too_slow_point(self, call: Call) -> Call | None:
        """Tries a few large inputs alone, so that a slow range costs one second and not a whole
        call's limit. The largest goes first: it makes the plainest witness."""
        if self.spec.kind != "elementwise" or not 1 < call.size < _LARGE:
            return None
        sizes = np.max(
            np.broadcast_arrays(*(np.abs(dtypes.widen(t)) for t in call.tensors.values())), axis=0
        ).reshape(-1)
        order = [int(index) for index in np.argsort(sizes) if np.isfinite(sizes[index])]
        if not order or sizes[order[-1]] < _LADDER_FROM or self.spec.accuracy.contract == "exact":
            return None
        rungs = [order[int(share * (len(order) - 1))] for share in _LADDER_RUNGS]
        return self._first_fatal([call.member(index, 0) for index in [order[0], *rungs]])

    def _narrowed(self, call: Call) -> Call:
        """One member that is fatal alone, if there is one. This costs one restart at most."""
        core_dims = self.spec.core_dims
        if core_dims is None or not 1 < call.members(core_dims) <= _LARGE:
            return call
        members = [call.member(index, core_dims) for index in range(call.members(core_dims))]
        return self._first_fatal(members) or call

    def _first_fatal(self, members: list[Call]) -> Call | None:
        """The first member has the usual limit, since it may compile; the rest a short one."""
        deadline = time.monotonic() + COMPILING_SECONDS
        for position, member in enumerate(members):
            if self.run(member, POINT_SECONDS if position else None).is_fatal:
                return member
            if time.monotonic() > deadline:
                break
        return None
