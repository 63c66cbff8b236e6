"""What a witness needs in order to fail: each thing is taken away in turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ... import dtypes
from ...cases.call import OF_A_PAIR, Call, Form
from ...cases.derivatives import frozen_tensors
from ...cases.other_dtypes import foreign_tensors, in_own_dtype
from ...cases.slices import Members
from ...cases.ways import with_all_tensors
from ...results.model import Diagnosis, Need
from ..witness import Sighting
from .lab import Lab, given, with_floats

_MOST_OPTIONS = 6
# Without one of these it is another call, which has to pass and not merely to fail otherwise.
_OF_THE_INPUT = ("python-number", "broadcast", "frozen", "left-out")


def find_manner(lab: Lab, seen: Sighting, diagnosis: Diagnosis) -> tuple[Lab, Sighting]:
    """Returns the plainest way of calling in which it still fails."""
    if lab.evaluator.is_graph:
        eager = replace(lab, evaluator=lab.evaluator.eager)
        call = replace(seen[0].call, unknown_dims=())
        if in_eager := eager.sighting(call):
            lab, seen = eager, in_eager
        elif eager.passes(call):
            diagnosis.needs.append("graph")
    for need in (
        "unknown-dims",
        "refilled",
        "other-dtype",
        "one-memory",
        "view",
        "method",
        "in-place",
        "out",
        "frozen",
        "left-out",
        "python-number",
        "broadcast",
    ):
        if plainer := _without(need, seen[0].call, lab):
            if still := lab.sighting(plainer):
                seen = still
            elif need not in _OF_THE_INPUT or lab.passes(plainer):
                diagnosis.needs.append(need)
    return lab, seen


def _without(need: Need, call: Call, lab: Lab) -> Call | None:
    spec = lab.evaluator.spec
    if need == "out" and call.form == "out":
        return replace(call, form="function")
    if need == "frozen" and call.grad_out and lab.clause.derived == "ways":
        wanted = frozen_tensors(spec, call) | set(call.needs_grad)
        every = tuple(name for name in call.tensors if name in wanted)
        return replace(call, needs_grad=every) if every != call.needs_grad else None
    if need == "left-out" and lab.clause.derived == "ways":
        return with_all_tensors(spec, call)
    if need == "other-dtype" and lab.clause.optional and foreign_tensors(spec, call):
        return in_own_dtype(spec, call)
    if need == "one-memory" and call.layout in OF_A_PAIR:
        return replace(call, layout="contiguous", views=())
    if need == "unknown-dims" and call.unknown_dims:
        return replace(call, unknown_dims=())
    if need == "refilled" and call.layout == "refilled":
        return replace(call, layout="contiguous", views=())
    if need == "view" and call.layout not in ("contiguous", "refilled", *OF_A_PAIR):
        return replace(call, layout="contiguous", views=())
    if need == "method" and call.is_method:
        form: Form = "inplace" if call.inplace_method else "function"
        return replace(call, inplace_method=False, form=form)
    if need == "in-place" and call.form == "inplace":
        return replace(call, form="function", inplace_method=False)
    is_broadcast = spec.kind == "elementwise" and len({t.shape for t in call.tensors.values()}) > 1
    if need == "broadcast" and is_broadcast and call.form != "inplace":
        shape = call.batch_shape(0)
        return call.with_args(
            {k: np.broadcast_to(t, shape).copy() for k, t in call.tensors.items()}
        )
    numbers = {k: v for k, v in call.args.items() if k in spec.tensors and type(v) in (int, float)}
    if need == "python-number" and numbers:
        floats = call.dtype if dtypes.is_inexact(call.dtype) else "float64"
        return call.with_args(
            {
                name: dtypes.cast(value, floats if type(value) is float else call.dtype)
                for name, value in numbers.items()
            }
        )
    return None


def find_company(lab: Lab, seen: Sighting, diagnosis: Diagnosis) -> Sighting:
    """Whether the failing element or matrix needs others beside it: any, or these."""
    spec, call, at = lab.evaluator.spec, seen[0].call, seen[1].at
    if spec.core_dims is None or call.layout != "contiguous" or call.unknown_dims:
        return seen
    batch, members = call.batch_shape(spec.core_dims), Members(spec, call)
    if len(members) < 2 or len(at) < len(batch) or seen[1].want is None:
        return seen
    if seen[1].want.shape[: len(batch)] != batch:  # a gradient that is summed over a broadcast
        return seen
    index = int(np.ravel_multi_index(at[: len(batch)], batch))
    if not lab.passes(alone := members.alone(index)):
        return lab.sighting(alone) or seen
    if not lab.sighting(copies(alone, len(members), spec.core_dims)):
        is_broadcast = len({tensor.shape for tensor in call.tensors.values()}) > 1
        is_odd = given(call).sort != given(alone).sort or spec.core_dims > 0
        diagnosis.needs += ["batch"] if is_odd and not is_broadcast else []
        return seen
    passing, failing = 1, len(members)
    while failing - passing > 1 and not lab.evaluator.compiles:
        middle = (passing + failing) // 2
        is_failing = lab.sighting(copies(alone, middle, spec.core_dims))
        passing, failing = (passing, middle) if is_failing else (middle, failing)
    diagnosis.needs.append("size")
    diagnosis.least_size = failing
    return lab.sighting(copies(alone, failing, spec.core_dims)) or seen


def copies(member: Call, count: int, core_dims: int) -> Call:
    return member.with_args(
        {
            name: np.repeat(tensor[None] if core_dims else tensor, count, axis=0)
            for name, tensor in member.tensors.items()
        }
    )


def without_idle_specials(lab: Lab, seen: Sighting) -> Sighting:
    """A NaN or an infinity may just happen to be in the witness."""
    for is_special in (np.isnan, np.isinf):
        call = seen[0].call
        cleaned = with_floats(call, partial(_made_ordinary, is_special))
        if cleaned.values_digest != call.values_digest and lab.legal(cleaned, call):
            still = lab.sighting(cleaned)
            seen = still if still and still[1].symptom == seen[1].symptom else seen
    return seen


def _made_ordinary(is_special: np.ufunc, values: dtypes.Array) -> dtypes.Array:
    return np.where(is_special(values), 1.5, values)


def options_that_matter(lab: Lab, call: Call) -> Iterator[str]:
    """An axis only says which numbers meet, so it does not count."""
    spec, defaults = lab.evaluator.spec, lab.evaluator.spec.promised.defaults
    axis = spec.domain and spec.domain.axis_parameter
    options = [
        name
        for name, value in call.args.items()
        if name in defaults and name not in (axis, *spec.tensors) and value != defaults[name]
    ]
    for name in options[:_MOST_OPTIONS]:
        if lab.passes(lab.legal(call.with_args({name: defaults[name]}), call)):
            yield name


def needs_a_minus(lab: Lab, call: Call) -> bool:
    """For one number: whether it is negative, and its mirror image passes."""
    if lab.evaluator.spec.kind != "elementwise" or len(call.tensors) > 1:
        return False
    mirrored = with_floats(call, np.abs)
    return mirrored.values_digest != call.values_digest and lab.passes(lab.legal(mirrored, call))
