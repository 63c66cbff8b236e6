"""The truth of an oracle that is array code. It costs little more than the operator does."""

import copy
import threading
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..spec.model import Spec
from .core.evaluate import IN_PLAIN_NUMBERS, Task
from .core.graph import Ties
from .oracle import ARB_BITS, ARB_SECONDS, Oracle, Truths
from .pool import OracleError, OraclePool
from .source import OracleSource, describe_failure
from .truth import BoundedTruth, State, Truth

MOST_ARB_WORK = 5_000_000
MOST_MPMATH_WORK = 100_000
_MOST_KEPT_ELEMENTS = 1 << 24


class ArrayOracle(Oracle):
    def __init__(
        self, spec: Spec, source: OracleSource, pool: OraclePool, *, remembers: bool, strict: bool
    ) -> None:
        super().__init__(spec, source, pool)
        self._remembers, self._strict = remembers, strict
        self._given: dict[str, Array] = {}
        self._recent: dict[object, Truths] = {}
        self._kept_elements, self._keeping = 0, threading.Lock()

    def truths(self, call: Call) -> Truths | None:
        """With the allowance of sums whose roundings fall either way."""
        return self._in_floats(call, looks_closely=False)

    def following(self, outputs: dict[str, Array]) -> "ArrayOracle":
        """For a formula with several right answers: its truths if these were given."""
        follower = copy.copy(self)
        follower._remembers = False
        follower._given = {name: dtypes.widen(one) for name, one in outputs.items()}
        return follower

    def as_a_kernel(self, call: Call) -> Truths | None:
        """No truth: what the formula gives in the dtype's own arithmetic."""
        return self._computed(self._task(call), call.size, "kernel")

    def unpromoted(self, call: Call) -> Truths | None:
        """With the allowance of a kernel that never moves a sum of float8 products to float32."""
        return self._computed(replace(self._task(call), is_unpromoted=True), call.size)

    def closely(self, call: Call, ties: Ties = "first") -> Truths | None:
        """With more allowed to each sum whose roundings may lean one way."""
        return self._in_floats(call, looks_closely=True, ties=ties)

    def precisely(self, call: Call, rough: Truths) -> Truths | None:
        """As `closely`, from Arb. None if that would take too long."""
        if _work(rough) > MOST_ARB_WORK:
            return None
        exact = self._ask(call, "arb", ARB_BITS, ARB_SECONDS)
        return exact and {name: _within(one, rough[name]) for name, one in exact.items()}

    def best_truths(self, call: Call) -> Truths | None:
        rough = self.truths(call)
        if not rough or _work(rough) > MOST_MPMATH_WORK:
            return rough
        exact = self._ask(call, "arb", ARB_BITS, ARB_SECONDS, to_the_last_bit=True)
        is_settled = exact and not any((t.state == State.UNDECIDED).any() for t in exact.values())
        return exact if is_settled else rough

    def answers_within(self, call: Call, seconds: float) -> bool:
        return self.truths(call) is not None

    def prepare(self, calls: Iterable[Call]) -> None:
        """Nothing: these truths are quicker to compute when they are needed than to keep."""

    def _can_confirm(self, call: Call, truths: Truths) -> bool:
        return _work(truths) <= MOST_MPMATH_WORK

    def _in_floats(self, call: Call, *, looks_closely: bool, ties: Ties = "first") -> Truths | None:
        key = (call.values_digest, looks_closely, ties) if self._remembers else None
        if truths := self._recent.get(key):
            return truths
        task = replace(self._task(call), looks_closely=looks_closely, ties=ties)
        try:
            truths = self._computed(task, call.size)
            self._require_stated_shapes(call, truths)
        except OracleError as error:
            raise OracleError(f"{error} (for {self._describe(call)})") from None
        if key and truths:
            self._keep(key, truths)
        return truths

    def _task(self, call: Call) -> Task:
        asked = self._arguments(call), self.output_dtypes(call), call.grad_out
        return Task(*asked, further=self._further(call), is_strict=self._strict, given=self._given)

    def _computed(self, task: Task, size: int, library: str = "floats") -> Truths | None:
        """Another's code may hang or crash, and runs in a process of its own."""
        source = self._source
        if not source.is_ours:
            request = {"library": library, "task": vars(task)}
            return self._request(request, None, ARB_SECONDS + size / 10_000)
        family = import_module(f".families.{source.file.stem}", __package__)
        if not hasattr(getattr(family, source.function, None), "is_formula"):
            raise OracleError(f"{self.spec.oracle} is no array code, as this contract needs")
        try:
            return dict(IN_PLAIN_NUMBERS[library](getattr(family, source.function), task))
        except Exception as error:
            failure = describe_failure(error, str(source.file))
            raise OracleError(f"the oracle failed: {failure}") from None

    def _keep(self, key: object, truths: Truths) -> None:
        with self._keeping:
            self._kept_elements += _elements(truths) * (key not in self._recent)
            self._recent[key] = truths
            while self._kept_elements > _MOST_KEPT_ELEMENTS and len(self._recent) > 1:
                self._kept_elements -= _elements(self._recent.pop(next(iter(self._recent))))

    def _ask(
        self,
        call: Call,
        library: str,
        bits: list[int],
        seconds: float,
        *,
        to_the_last_bit: bool = False,
    ) -> Truths | None:
        task = replace(self._task(call), looks_closely=True, to_the_last_bit=to_the_last_bit)
        request = {"library": library, "task": vars(task), "precisions": bits}
        asked = library, bits, to_the_last_bit, self._strict, task.outputs, self.spec.signature
        identity = None if self._given else (self._source.digest, *asked, call.values_digest)
        return self._request(request, identity, seconds)


def _within(exact: Truth, rough: Truth) -> Truth:
    """Only floats are quick enough to sharpen an allowance."""
    assert isinstance(exact, BoundedTruth)
    assert isinstance(rough, BoundedTruth)
    return replace(exact, allowance=np.fmin(exact.allowance, rough.allowance))


def _elements(truths: Truths) -> int:
    return sum(256 + truth.value.size for truth in truths.values())


def _work(truths: Truths) -> int:
    return max(truth.work for truth in truths.values() if isinstance(truth, BoundedTruth))
