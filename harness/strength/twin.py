"""Implementations that are right by construction, since they are made from the oracle."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ..cases.call import Call, bits_of
from ..impls.call_text import Inexpressible, call_text
from ..impls.implementation import Implementation
from ..impls.outcome import Outcome, incomplete
from ..impls.process import Worker
from ..judge.values import wanted
from ..oracle.array_oracle import ArrayOracle
from ..oracle.oracle import Oracle, Truths
from ..oracle.pool import OracleError
from ..oracle.truth import LawTruth, State, Truth
from ..spec.model import SEED, Spec
from .in_draws import drawn

TWIN = Implementation("twin", "contribution", "numpy", "twin", "twin")


class Twin:
    """The oracle's answer, correctly rounded."""

    def __init__(self, oracle: Oracle) -> None:
        self.oracle, self.spec = oracle, oracle.spec
        self._outcomes: dict[tuple[object, ...], Outcome] = {}

    def __call__(self, call: Call) -> Outcome:
        """The same object each time, so that its judgement can be looked up."""
        if call.key not in self._outcomes:
            self._outcomes[call.key] = self.answer(call)
        return self._outcomes[call.key]

    def promises_anything(self, call: Call) -> bool:
        truths = self.oracle.truths(call) if self(call).status == "ok" else None
        return any((one.state != State.FREE).any() for one in (truths or {}).values())

    def allows(self, call: Call, other: Outcome) -> bool:
        """Whether it is this twin's own outcome, but for points where nothing is promised."""
        own, truths = self(call), self.oracle.truths(call) or {}
        if (own.changed, own.shared, own.status) != (other.changed, other.shared, other.status):
            return False
        for name, output in own.outputs.items():
            theirs = other.outputs[name]
            if (theirs.shape, theirs.dtype) != (output.shape, output.dtype):
                return False
            if self.spec.draws:
                return own.is_like(other)
            is_free = (
                (truths[name].state == State.FREE)
                .reshape(output.size, -1 if output.size else 1)
                .all(axis=1)
            )
            is_same = (bits_of(theirs) == bits_of(output)) | np.ravel(
                (theirs != theirs) & (output != output)
            )
            if not (is_same | is_free).all():
                return False
        return True

    def answer(self, call: Call) -> Outcome:
        try:
            truths = self._numbers(call)
        except OracleError as error:
            return Outcome("raised", str(error), classes=("ValueError",))
        if truths is None:
            return incomplete("oracle-time", "the oracle ran out of time")
        promised = self.oracle.output_dtypes(call)
        outputs = {
            name: drawn(one, call.args.get(SEED, 0), promised[name])
            if isinstance(one, LawTruth)
            else np.asarray(wanted(one, promised[name]))
            for name, one in truths.items()
        }
        outcome = Outcome("ok", outputs=outputs)
        if call.form != "inplace":
            return outcome
        first = dict(list(outputs.items())[:1])
        return replace(outcome, outputs=first, changed=tuple(call.tensors)[:1])

    def _numbers(self, call: Call) -> Truths | None:
        return self.oracle.truths(call)


class KernelTwin(Twin):
    """Array code in the dtype's own arithmetic. It fails if a bound cannot be attained."""

    oracle: ArrayOracle

    def _numbers(self, call: Call) -> Truths | None:
        truths, computed = self.oracle.truths(call), self.oracle.as_a_kernel(call)
        if truths is None or computed is None:
            return None
        return {name: _where_in_range(computed[name], truth) for name, truth in truths.items()}


def _where_in_range(computed: Truth, truth: Truth) -> Truth:
    """A formula states the roundings, and need not keep its steps from overflowing."""
    is_in_range = (computed.state == State.KNOWN) & np.isfinite(computed.value)
    return replace(
        truth,
        value=np.where(is_in_range, computed.value, truth.value),
        residual=np.where(is_in_range, 0, truth.residual),
    )


class LocalWorker(Worker):
    """Answers in this process, by a function of the call."""

    def __init__(self, answer: Callable[[Call], Outcome]) -> None:
        super().__init__(TWIN, "cpu")
        self._answer, self.takes_any_call = answer, True

    def run(
        self,
        spec: Spec,
        call: Call,
        mode: str,
        seconds: float,
        keywords: Sequence[str] = (),
        again: bool = False,
        impl: Implementation | None = None,
    ) -> Outcome:
        try:
            call_text(
                spec.model_copy(update={"call": None}) if spec.call else spec, self.impl, call
            )
        except Inexpressible as gap:
            return Outcome(gap.status, gap.reason)
        return self._answer(call)

    def load(self, spec: Spec | None) -> None:
        return None

    def flushes_subnormals(self, dtype: str, mode: str) -> bool:
        return False

    def can_run_mode(self, mode: str) -> bool:
        return True
