"""All the experiments on one witness."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ... import dtypes
from ...cases.call import Call
from ...cases.derivatives import plain_gradients
from ...cases.simpler import rounder_calls
from ...faults.case_notes import NUMERIC
from ...faults.inputs import ORDINARY_DECADES
from ...judge.digits import PLAINLY_WRONG
from ...results.model import Diagnosis
from ..evaluator import VALUES, gradient_clause
from ..witness import Sighting
from . import causes, conditions
from .lab import MOST_ELEMENTS, Lab, given, relative_error
from .ranges import Walk

# A failure so near its budget comes and goes with the last bit, and has no edges.
_CLEAR_EXCESS = 4
_MOST_WALKED = 4096


@dataclass
class Examination:
    diagnosis: Diagnosis
    lab: Lab
    example: Sighting
    """The most ordinary call that fails in this way."""
    walk: Walk | None = None

    def find_span(self) -> None:
        """It takes many calls, so it is for the witnesses that will be shown."""
        cause, failure = self.diagnosis.cause, self.example[1]
        # A whole array has no one size, unless the size is what goes wrong.
        has_a_size = self.lab.evaluator.spec.kind != "array" or cause in ("out-of-range", "clamp")
        has_edges = has_a_size and failure.excess > _CLEAR_EXCESS and cause != "float32-constant"
        if self.walk and has_edges and (span := self.walk.span()):
            size = given(self.example[0].call).size
            is_inside = (span[0] or 0) * 0.99 <= size <= (span[1] or math.inf) * 1.01
            self.diagnosis.span = span if is_inside else None


def examine(lab: Lab, seen: Sighting) -> Examination:
    diagnosis, is_numeric = Diagnosis(), lab.kind in NUMERIC
    if is_numeric and causes.is_unsteady(lab, seen):
        diagnosis.cause = "uninitialised-memory"
    lab, seen = conditions.find_manner(lab, seen, diagnosis)
    if lab.kind == "raises":
        diagnosis.says = seen[1].message
    has_its_reason = diagnosis.cause or set(diagnosis.needs) - {"graph", "python-number"}
    if has_its_reason or seen[0].call.size > MOST_ELEMENTS:
        return Examination(diagnosis, lab, seen)
    if is_numeric:
        seen = conditions.find_company(lab, seen, diagnosis)
    if "batch" in diagnosis.needs:
        return Examination(diagnosis, lab, seen)
    seen = conditions.without_idle_specials(lab, seen)
    if not lab.evaluator.is_graph:
        diagnosis.arguments = list(conditions.options_that_matter(lab, seen[0].call))
    return (
        _examine_numbers(lab, seen, diagnosis) if is_numeric else Examination(diagnosis, lab, seen)
    )


def _examine_numbers(lab: Lab, seen: Sighting, diagnosis: Diagnosis) -> Examination:
    call, walk = seen[0].call, None
    values = given(call)
    is_scalable = values.sort == "finite" and values.size and dtypes.is_inexact(call.dtype)
    if is_scalable and call.size <= _MOST_WALKED:
        walk = Walk(lab, seen)
    # A wrong truth value or index has no size from which to read a cause.
    has_digits = seen[1].want is not None and dtypes.is_inexact(seen[1].want.dtype.name)
    is_clear = has_digits and seen[1].excess > _CLEAR_EXCESS
    is_negative = bool(is_scalable and is_clear and conditions.needs_a_minus(lab, call))
    diagnosis.needs += ["negative"] if is_negative else []
    diagnosis.cause = causes.cause_of(lab, seen, walk if is_clear else None, is_negative)
    if forward := _in_forward(lab, seen):
        diagnosis.in_forward = True
        inherited = _examine_numbers(*forward, Diagnosis()).diagnosis
        diagnosis.cause = inherited.cause or diagnosis.cause
    elif backward := _in_the_gradient(lab, seen):
        diagnosis.in_gradient = True
        diagnosis.cause = _examine_numbers(*backward, Diagnosis()).diagnosis.cause
    example = _most_ordinary(lab, seen, walk, diagnosis)
    if diagnosis.cause is None and relative_error(example[1]) > 1e-6:
        diagnosis.systematic = causes.is_systematic(lab, example)
    return Examination(diagnosis, lab, example, walk)


def _in_forward(lab: Lab, seen: Sighting) -> tuple[Lab, Sighting] | None:
    """The forward pass's failure on the same input, if it is large enough to explain this one."""
    call = seen[0].call
    if call.derivative == "none":
        return None
    return _explaining(replace(lab, clause=VALUES), call.undifferentiated(), seen)


def _in_the_gradient(lab: Lab, seen: Sighting) -> tuple[Lab, Sighting] | None:
    """Likewise the plain gradient's: the other derivatives are often made from its formula."""
    call = seen[0].call
    spec = lab.evaluator.spec
    if not call.is_further or not set(call.needs_grad) <= plain_gradients(spec, call.dtype):
        return None
    plain = replace(call.undifferentiated(), needs_grad=call.needs_grad, grad_out=(1.0,))
    return _explaining(replace(lab, clause=gradient_clause(spec, plain)), plain, seen)


def _explaining(lab: Lab, call: Call, seen: Sighting) -> tuple[Lab, Sighting] | None:
    there = lab.sighting(call)
    explains = there and min(relative_error(seen[1]), 1) <= 100 * relative_error(there[1])
    return (lab, there) if there and explains else None


def _most_ordinary(lab: Lab, seen: Sighting, walk: Walk | None, diagnosis: Diagnosis) -> Sighting:
    """Among the calls of the walk, the least extreme that is as plainly wrong as the witness."""
    if walk is None or given(seen[0].call).is_ordinary:
        return seen
    least = min(relative_error(seen[1]) / 10, PLAINLY_WRONG)

    def is_as_bad(other: Sighting) -> bool:
        is_alike = other[1].symptom == seen[1].symptom or diagnosis.cause != "out-of-range"
        return is_alike and relative_error(other[1]) >= least

    def merit(other: Sighting) -> tuple[float, float]:
        decades = given(other[0].call).decades
        return max(decades, ORDINARY_DECADES), -(other[1].distance.absolute or 0)

    best = min(
        (one for one in walk.seen.values() if one and is_as_bad(one)), key=merit, default=seen
    )
    rounder = map(lab.sighting, rounder_calls(lab.evaluator.spec, best[0].call))
    return seen if best is seen else next((one for one in rounder if one and is_as_bad(one)), best)


def usual_size(lab: Lab, control: Call) -> float:
    """Of the operator's first result on its easiest case."""
    judgement = lab.judge(control)
    outputs = list(judgement.outcome.outputs.values()) if judgement else []
    sizes = np.abs(dtypes.widen(outputs[0]).astype(complex)) if outputs else np.ones(1)
    sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
    return float(f"{np.median(sizes):.2g}") if sizes.size else 1.0
