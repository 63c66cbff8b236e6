"""One operator's truth: computed once per input, and confirmed by mpmath on request."""

import contextlib
import functools
import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, Literal, TypeAlias

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.dimensions import read_call
from ..cases.json_args import args_to_json
from ..cases.other_dtypes import foreign_tensors
from ..cases.slices import REPEATS_ABOVE, distinct_elements, first_periods
from ..dtypes import Array
from ..spec.model import Spec
from .further import Further
from .pool import OracleError, OraclePool
from .source import OracleSource
from .truth import BoundedTruth, State, Truth, truth_from

Truths: TypeAlias = dict[str, Truth]

ARB_BITS = [128, 256, 512, 1024, 2048, 4096, 8192]
MPMATH_BITS = [160, 640, 2560, 5120]
ARB_SECONDS = 120
MPMATH_SECONDS = 5
_LONG = 1024


class Oracle:
    def __init__(self, spec: Spec, source: OracleSource, pool: OraclePool) -> None:
        self.spec, self._source, self._pool = spec, source, pool
        self._known: dict[str, Truths | str | None] = {}
        """An error is kept as its message."""

    def output_dtypes(self, call: Call) -> dict[str, str]:
        """The dtype promised for each output, or for each gradient."""
        if call.grad_out is not None:
            return {name: dtypes.name_of(call.tensors[name].dtype) for name in call.needs_grad}
        rules = self.spec.outputs
        names = [call.of or next(iter(rules))] if call.along else rules
        return {name: self.spec.resolve_dtype(rules[name], call.dtype, call.args) for name in names}

    def truths(self, call: Call) -> Truths | None:
        """By output, or by argument for a gradient. None if the oracle ran out of time."""
        if call.size > REPEATS_ABOVE and call.values_digest not in self._known:
            by_slices = self._of_elements if self.spec.kind == "elementwise" else self._of_periods
            if (truths := by_slices(call)) is not False:
                return truths
        return self._whole(call)

    def answers_within(self, call: Call, seconds: float) -> bool:
        """For a call that is not worth the usual wait. Raises OracleError."""
        is_new = call.size <= REPEATS_ABOVE and call.values_digest not in self._known
        if is_new and self._ask(call, "arb", ARB_BITS, seconds) is None:
            return False
        return self.truths(call) is not None

    def prepare(self, calls: Iterable[Call]) -> None:
        """Computes many truths at once, on every core. An error comes when its truth is used."""

        def attempt(call: Call) -> None:
            with contextlib.suppress(OracleError):
                if self.spec.kind != "elementwise":
                    self._whole(first_periods(self.spec, call)[0])
                elif call.size <= _LONG:
                    self.truths(call)

        if self._pool.size == 1:  # then a truth that nobody asks for need not be computed
            return
        threads = ThreadPoolExecutor(self._pool.size)
        try:
            list(threads.map(attempt, calls))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def best_truths(self, call: Call) -> Truths | None:
        """For showing, where `truths` may be only as precise as judging needs."""
        return self.truths(call)

    def confirm(self, call: Call) -> bool:
        """Whether mpmath gives the same truth in time. Raises if it is sure of another."""
        truths, previous = self.truths(call), None
        if truths is None or not self._can_confirm(call, truths):
            return False
        for bits in MPMATH_BITS:
            second = self._ask(call, "mpmath", [bits], MPMATH_SECONDS)
            if second is None:
                return False
            if _agree(truths, second):
                return True
            if call.derivative != "none" and _promises_less(second, truths):
                return False  # with no error bounds, mpmath takes its noise for a kink
            steady, previous = previous is not None and _agree(previous, second), second
        if steady:
            raise OracleError(
                f"Arb and mpmath disagree on {self.spec.op} at {args_to_json(self.spec, call)}: "
                f"{self._source.file} is wrong there"
            )
        return False

    def _can_confirm(self, call: Call, truths: Truths) -> bool:
        return call.size <= _LONG

    def _whole(self, call: Call) -> Truths | None:
        if call.values_digest not in self._known:
            try:
                truths = self._ask(call, "arb", ARB_BITS, ARB_SECONDS + call.size / 100)
                self._require_stated_shapes(call, truths)
                self._known[call.values_digest] = truths
            except OracleError as error:
                self._known[call.values_digest] = f"{error} (for {self._describe(call)})"
        known = self._known[call.values_digest]
        if isinstance(known, str):
            raise OracleError(known)
        return known

    def _of_elements(self, call: Call) -> Truths | Literal[False] | None:
        """A long elementwise call usually repeats a short one. False if that is no help."""
        short = distinct_elements(call)
        if short is None or 2 * short.call.size > call.members(0):
            return False
        truths = self._whole(short.call)
        return truths and {name: truth.map(short.spread) for name, truth in truths.items()}

    def _of_periods(self, call: Call) -> Truths | Literal[False] | None:
        """Each period is a length that no other axis has, so it shows where the outputs repeat."""
        short, lengths = first_periods(self.spec, call)
        if not lengths:
            return False
        truths = dict(self._whole(short) or {})
        for name, truth in truths.items():
            if any(truth.value.shape.count(step) != 1 for step in lengths):
                return False
            for step, length in lengths.items():
                axis = truth.value.shape.index(step)
                truth = truth.map(functools.partial(_repeated, axis=axis, length=length))
            truths[name] = truth
        return truths or None

    def _require_stated_shapes(self, call: Call, truths: Truths | None) -> None:
        reading = read_call(self.spec, call) if truths and call.derivative == "none" else None
        promised = self.output_dtypes(call)
        for name, shape in zip(promised, reading.output_shapes() if reading else (), strict=False):
            assert truths is not None
            given = truths[name].value.shape[
                : -1 if promised[name] in dtypes.COMPLEX_PARTS else None
            ]
            if shape is not None and given != shape:
                raise OracleError(
                    f"{self._source.file} gives '{name}' the shape {given}, and the domain {shape}"
                )

    def _describe(self, call: Call) -> str:
        args = json.dumps(args_to_json(self.spec, call)) if call.size <= _LONG else ""
        if not 0 < len(args) <= 400:
            shapes = {name: f"shape {list(t.shape)}" for name, t in call.tensors.items()}
            args = ", ".join(f"{name}: {shapes.get(name, v)}" for name, v in call.args.items())
        return f"{self.spec.op} in {call.dtype} at {args}"

    def _arguments(self, call: Call) -> dict[str, Any]:
        args = self.spec.with_defaults(call.args)
        args.pop("name", None)
        if self.spec.kind == "elementwise" and not call.tensors:  # all are Python numbers
            given = [name for name in self.spec.tensors if args.get(name) is not None]
            args |= {name: np.asarray(args[name]) for name in given}
        args |= {name: dtypes.widen(tensor) for name, tensor in call.tensors.items()}
        whole = (n for n in foreign_tensors(self.spec, call) if args[n].dtype.kind in "iub")
        return args | {name: args[name].astype(float) for name in whole}

    def _further(self, call: Call) -> Further | None:
        if not call.is_further:
            return None
        return Further(
            output=list(self.spec.outputs).index(call.of) if call.of else 0,
            along=call.along,
            direction=call.direction,
            twice=call.twice,
            imaginary=call.imaginary and not call.along,
            by_hand=bool(call.along) and not call.of,
        )

    def _ask(self, call: Call, library: str, bits: list[int], seconds: float) -> Truths | None:
        question: dict[str, Any] = {
            "core_dims": self.spec.core_dims,
            "outputs": self.output_dtypes(call),
            "precisions": bits,
            "grad_out": call.grad_out,
            "roots": self.spec.accuracy.roots if library == "arb" and not call.is_further else None,
        }
        identity = (
            self._source.digest, library, repr(question), self.spec.signature, call.values_digest
        )  # fmt: skip
        question |= {"args": self._arguments(call), "further": self._further(call)}
        return self._request({"library": library, "question": question}, identity, seconds)

    def _request(self, request: dict[str, Any], identity: object, seconds: float) -> Truths | None:
        source = self._source
        where = {"file": str(source.file), "function": source.function, "digest": source.digest}
        truths = self._pool.ask(where | request, identity, seconds)
        return truths and {name: truth_from(arrays) for name, arrays in truths.items()}


def _repeated(array: Array, axis: int, length: int) -> Array:
    """Conditions lack the axes within a slice."""
    return (
        array if axis >= array.ndim else np.take(array, np.arange(length) % array.shape[axis], axis)
    )


def _promises_less(first: Truths, second: Truths) -> bool:
    """Whether it leaves some places open, and agrees in all others."""
    opened = {
        name: replace(
            one, state=np.where(first[name].state == State.FREE, State.UNDECIDED, one.state)
        )
        for name, one in second.items()
    }
    return _agree(opened, first)


def _agree(first: Truths, second: Truths) -> bool:
    for name, truth in first.items():
        other = second[name]
        same = truth.value == other.value
        if truth.value.dtype.kind == "f":
            spacing = dtypes.ulp(truth.value, "float64")
            largest = spacing if truth.normwise is None else spacing.max(initial=0)
            with np.errstate(all="ignore"):
                gap = np.abs(truth.error_of(other.value) + other.residual) * (spacing / largest)
            slack = 2.0**-10 * np.maximum(1, np.abs(truth.residual))
            if isinstance(truth, BoundedTruth) and truth.uncertainty:
                with np.errstate(all="ignore"):
                    slack += np.nan_to_num(
                        truth.uncertainty * truth.allowance / spacing, nan=np.inf
                    )
            same = (gap <= slack) | (
                ~np.isfinite(truth.value) & (same | np.isnan(truth.value) & np.isnan(other.value))
            )
            # Past the range of doubles, floats give an infinity, and the others the largest one.
            same |= np.isinf(truth.value) & (np.nan_to_num(truth.value) == other.value)
        if not np.all((truth.state == State.UNDECIDED) | (same & (truth.state == other.state))):
            return False
    return True
