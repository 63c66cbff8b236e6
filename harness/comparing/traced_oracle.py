"""The truth of a reference: its trace at each call's shapes, replayed in the numerical core."""

from dataclasses import replace
from pathlib import Path

from .. import dtypes
from ..cases.call import Call
from ..impls.outcome import Outcome
from ..impls.process import Worker
from ..judge.behaviour import describe
from ..oracle.array_oracle import ArrayOracle
from ..oracle.core.evaluate import Task, in_floats
from ..oracle.oracle import Truths
from ..oracle.pool import OracleError, OraclePool
from ..oracle.source import OracleSource
from ..spec.model import Spec
from .operators import OPERATORS
from .replay import Replay, Trace


class Tracer:
    """Traces a reference once for each shape, and for each value of its whole numbers."""

    def __init__(self, worker: Worker, needs_grad: tuple[str, ...]) -> None:
        self._worker, self._needs_grad = worker, needs_grad
        self._traces: dict[object, Trace | str] = {}

    def __call__(self, call: Call) -> Trace:
        """Raises OracleError."""
        tensors = call.tensors.values()
        key = tuple((t.shape, t.dtype, t.dtype.kind in "iub" and t.tobytes()) for t in tensors)
        if key not in self._traces:
            self._traces[key] = self._traced(call)
        if isinstance(trace := self._traces[key], str):
            raise OracleError(f"{self._worker.impl.reference} {trace}")
        return trace

    def _traced(self, call: Call) -> Trace | str:
        needs_grad = [name in self._needs_grad for name in call.tensors]
        made = self._worker.ask_pair("trace", list(call.tensors.values()), needs_grad, [*OPERATORS])
        if isinstance(made, Outcome):
            is_ours = made.status in ("unsupported", "malformed")
            return made.message if is_ours else f"fails in {call.dtype}: {describe(made)}"
        names = ["out"] if len(made["outputs"]) == 1 else map("out{}".format, range(99))
        inputs = dict(zip(call.tensors, made["inputs"], strict=True))
        trace = Trace(inputs, made["steps"], dict(zip(names, made["outputs"], strict=False)))
        for dtype in trace.dtypes - {*dtypes.NAMES} | trace.dtypes & {*dtypes.COMPLEX_PARTS}:
            return f"computes in {dtype}, which opgate cannot follow"
        return trace


class TracedOracle(ArrayOracle):
    def __init__(self, spec: Spec, tracer: Tracer, pool: OraclePool, *, strict: bool) -> None:
        source = OracleSource(Path(__file__), "trace")
        super().__init__(spec, source, pool, remembers=True, strict=strict)
        self.tracer = tracer

    def of_another_trace(self, call: Call, trace: Trace) -> tuple[Replay, Task]:
        task = replace(super()._task(call), working_dtype=_working_dtype(call.dtype, trace))
        return Replay(trace), task

    def _task(self, call: Call) -> Task:
        formula, task = self.of_another_trace(call, self.tracer(call))
        return replace(task, args=task.args | {"trace": formula})

    def _computed(self, task: Task, size: int, library: str = "floats") -> Truths | None:
        args = dict(task.args)
        formula = args.pop("trace")
        try:
            return dict(in_floats(formula, replace(task, args=args)))
        except (ValueError, TypeError, IndexError) as error:
            raise OracleError(f"opgate cannot follow {self.spec.follows}: {error}") from None

    def precisely(self, call: Call, rough: Truths) -> None:
        """float64 has at least 29 bits more than a kernel, and long double 11 more than that."""

    def best_truths(self, call: Call) -> Truths | None:
        return self.truths(call)

    def _can_confirm(self, call: Call, truths: Truths) -> bool:
        return False


def _working_dtype(dtype: str, trace: Trace) -> str:
    """float64 stays so only if every step does."""
    return (
        "float32"
        if dtype == "float64" and trace.dtypes & {"float32", *dtypes.NARROW_FLOATS}
        else dtype
    )
