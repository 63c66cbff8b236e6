"""Chooses a few small, hard calls from each region, with the truth and a tolerance for each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.case import Case, evenly
from ..cases.simpler import smaller_legal_calls
from ..dtypes import Array
from ..engine.evaluator import Evaluator
from ..engine.shrink import shrink
from ..engine.witness import simplest
from ..judge.judgement import Judgement
from ..judge.values import wanted
from ..oracle.truth import State
from ..spec.model import Clause, Spec
from .expectation import Expectation, two_digits, two_digits_each

CASES_PER_REGION = {"elementwise": 4, "matrix": 2, "array": 2}
MOST_ELEMENTS = 256
# A point that uses nearly all its budget here would flake on another processor.
MOST_EXCESS = 0.75
_CANDIDATES_PER_CALL = 4


@dataclass(frozen=True)
class HardCase:
    call: Call
    expectations: list[Expectation]
    fault: str | None = None
    is_wild: bool = False
    """It may crash, hang or give anything, and so may even pass."""


def hard_cases(evaluator: Evaluator, clause: Clause, calls: Sequence[Call]) -> list[HardCase]:
    """The passing points that come nearest to the budget, and the plainest failing one."""
    if evaluator.spec.accuracy.is_accumulated:  # its regions have the sizes of real models
        calls = [_cut_down(evaluator.spec, call) for call in calls]
    evaluator.oracle.prepare(calls)
    judgements = evaluator.evaluate([Case(call) for call in calls], clause)
    most = CASES_PER_REGION[evaluator.spec.kind]
    cases: dict[str, HardCase] = {}
    # These would be flagged by `opgate audit`, so they serve only a region that has no other.
    reserves: dict[str, HardCase] = {}
    for call in _hardest_first(evaluator, judgements):
        judgement = evaluator.judge(call, clause)
        if judgement.outcome.is_fatal:
            break
        expectations = _expectations(evaluator, clause, judgement, ())
        if (
            not expectations
            or judgement.excess > MOST_EXCESS
            or not _holds(judgement, expectations)
        ):
            continue
        expectations = [each.capped(_got(judgement, each)) for each in expectations]
        if not (expectations := [each for each in expectations if not each.accepts_a_wrong_zero]):
            continue
        is_telling = all(each.is_telling(_got(judgement, each)) for each in expectations)
        (cases if is_telling else reserves)[call.values_digest] = HardCase(call, expectations)
        if len(cases) == most:
            break
    chosen = list((cases or reserves).values())[:most]
    return [*chosen, *_faulty_case(evaluator, clause, judgements)]


def _cut_down(spec: Spec, call: Call) -> Call:
    while sum(tensor.size for tensor in call.tensors.values()) > MOST_ELEMENTS:
        if not (smaller := next(smaller_legal_calls(spec, call), None)):
            break
        call = smaller
    return call


def _hardest_first(evaluator: Evaluator, judgements: Sequence[Judgement]) -> Iterator[Call]:
    core_dims = evaluator.spec.core_dims
    ranked: list[tuple[float, int, Call, int | None]] = []
    for judgement in judgements:
        call = judgement.call
        if not judgement.points:
            continue
        if core_dims is None:
            ranked.append((-judgement.excess, 0, call, None))
            continue
        members = call.members(core_dims)
        points = next(iter(judgement.points.values()))
        if not members or points.judged.size % members:  # as a gradient that sums over members
            ranked.append((-judgement.excess, 0, call, None))
            continue
        excess = np.where(points.judged, points.excess, np.inf).reshape(members, -1).max(axis=1)
        passing = [int(i) for i in np.argsort(-excess, kind="stable") if excess[i] <= MOST_EXCESS]
        # Where all are exact, none is harder than another, and variety is worth more.
        chosen = (
            passing if passing and excess[passing[0]] else evenly(passing, _CANDIDATES_PER_CALL)
        )
        ranked += [
            (-float(excess[index]), turn, call, index)
            for turn, index in enumerate(chosen[:_CANDIDATES_PER_CALL])
        ]
    for _, _, call, index in sorted(ranked, key=lambda each: (each[1], each[0])):
        alone = call if index is None else call.member(index, core_dims or 0)
        if alone.size <= MOST_ELEMENTS:
            yield alone


def _faulty_case(
    evaluator: Evaluator, clause: Clause, judgements: Sequence[Judgement]
) -> list[HardCase]:
    failures = [(one, f) for one in judgements for f in one.failures if f.kind != "dtype"]
    if not failures:
        return []
    judgement, failure = shrink(evaluator, clause, *simplest(evaluator, failures))
    call = judgement.call
    expectations = _expectations(evaluator, clause, judgement, ())
    expectations = expectations or _expectations(evaluator, clause, judgement, failure.at)
    if call.size > MOST_ELEMENTS or not expectations or _holds(judgement, expectations):
        return []
    is_wild = judgement.is_wild or not evaluator.caller.run_again(call).is_like(judgement.outcome)
    return [HardCase(call, expectations, failure.message, is_wild)]


def _expectations(
    evaluator: Evaluator, clause: Clause, judgement: Judgement, at: tuple[int, ...]
) -> list[Expectation]:
    """The tolerances are the spec's budget, not the error seen. Empty if there is no one truth."""
    call, accuracy = judgement.call, evaluator.spec.accuracy_of(clause, judgement.call.dtype)
    truths, promised = evaluator.oracle.truths(call) or {}, evaluator.oracle.output_dtypes(call)
    expectations = []
    for name in judgement.points or list(truths)[:1]:
        points = judgement.points.get(name)
        if (truths[name].state[at] != State.KNOWN).any() or (
            points and not points.judged[at].all()
        ):
            return []
        want = np.asarray(wanted(truths[name], promised[name])[at])
        if points and accuracy.is_accumulated and dtypes.is_inexact(promised[name]):
            exact = np.where(np.isfinite(dtypes.widen(want)), truths[name].value[at], want)
            within = two_digits_each(np.nan_to_num(points.allowed[at]))
            expectations.append(Expectation(name, at, exact, 0, within, promised[name]))
            continue
        rtol = atol = 0.0
        if dtypes.is_inexact(promised[name]) and accuracy.contract != "exact":
            info = dtypes.finfo(promised[name])
            # One more rounding, that of the expected value.
            rtol = (accuracy.budget + 0.5) * float(info.eps)
            if points is not None:
                allowed = np.asarray(points.allowed[at])
                size = np.abs(dtypes.parts(dtypes.widen(want)))
                if allowed.shape == size.shape and accuracy.contract == "ulp":
                    allowed = np.where(np.isfinite(size) & (size > 0), allowed - rtol * size, 0)
                else:
                    rtol = float(info.eps)
                atol = float(np.max(allowed, where=np.isfinite(allowed), initial=0))
            if evaluator.criteria(call, clause).flush_below:
                atol = max(atol, float(info.smallest_normal))
        tolerance = two_digits(rtol), two_digits(atol)
        expectations.append(Expectation(name, at, want, *tolerance, promised[name]))
    return expectations


def _got(judgement: Judgement, expectation: Expectation) -> Array:
    return np.asarray(judgement.outcome.outputs[expectation.output][expectation.at])


def _holds(judgement: Judgement, expectations: Sequence[Expectation]) -> bool:
    """What the exported assertions will say."""
    return bool(judgement.points) and all(
        each.accepts(_got(judgement, each)) for each in expectations
    )
