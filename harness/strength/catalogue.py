"""All the mistakes that could be made in one operator."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.derivatives import differentiable, frozen_tensors, plain_gradients
from ..cases.regions import region_calls
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..spec.model import CONTROL_REGION, Spec
from .in_draws import spoilt_samplers
from .in_structure import mistakes_in_structure
from .in_values import mistakes_in_values
from .in_ways import mistakes_in_ways
from .mistake import Mistake, Spoil, misreading, with_outputs, wrong_if
from .twin import Twin

# The backward pass is tried only with these of the structural mistakes.
_IN_BACKWARD = (
    "rank 3",
    "rank 4",
    "transposed",
    "stepped",
    "1,024",
    "tail after",
    "is broadcast",
    "middle axis",
    "is ignored",
)
# No test can tell one stray draw from a rare one, or a reversed sample from another sample.
_AMONG_DRAWS = ("the tail after", "the last element", "the result is in reverse")


def mistakes_for(twin: Twin) -> list[Mistake]:
    spec = twin.spec
    promised = spec.dtypes_on_first_device
    dtype = next(filter(dtypes.is_inexact, promised), promised[0])
    control = region_calls(spec, CONTROL_REGION, dtype, 0)[0]
    structural = list(mistakes_in_structure(twin, control))
    if spec.draws:
        own = (Mistake(*one) for one in spoilt_samplers(spec.draws == "independent"))
        generic = (*structural, *_in_conduct(spec, control))
        return [*own, *(one for one in generic if not one.name.startswith(_AMONG_DRAWS))]
    mistakes = [
        *mistakes_in_values(twin, control, is_backward=False),
        *structural,
        *_in_conduct(spec, control),
        *mistakes_in_ways(spec, control),
    ]
    if spec.plain_clauses("gradient"):
        backward = [
            *mistakes_in_values(twin, control, is_backward=True),
            *(one for one in structural if any(words in one.name for words in _IN_BACKWARD)),
            *_in_grad_out(spec, control),
        ]
        mistakes += [
            replace(one, name=f"gradient: {one.name}", passes="reverse") for one in backward
        ]
    mistakes += [
        Mistake(f"the {one.passes} derivative is wrong", wrong_if(lambda _: True), one.passes)
        for one in spec.clauses.values()
        if one.passes not in ("reverse", "every-gradient")
    ]
    return [one for one in mistakes if set(one.dtypes) & set(promised)]


def _in_conduct(spec: Spec, control: Call) -> Iterator[Mistake]:
    """What an operator does besides computing."""
    yield Mistake("the result has another dtype", with_outputs(lambda _, y: y.astype(_other(y))))
    yield Mistake("the result has one axis more", with_outputs(lambda _, y: y[None]))
    yield Mistake("wrong one time in twenty", _now_and_then())
    for name in (name for name in control.tensors if name not in spec.updates):
        yield Mistake(f"'{name}' is modified", _with_side_effect(name, "changed"))
        if name not in spec.shares:
            yield Mistake(f"the result is a view of '{name}'", _with_side_effect(name, "shared"))
    if any("inplace" in clause.variations for clause in spec.clauses.values()):
        yield Mistake("wrong in place", wrong_if(lambda call: call.form == "inplace"))
        large = wrong_if(lambda call: call.form == "inplace" and call.size > 1024)
        yield Mistake("wrong in place, above 1,024 elements", large)


def _other(output: Array) -> str:
    return "complex128" if output.dtype.name != "complex128" else "complex64"


def _now_and_then() -> Spoil:
    """Only when it has had the same call twenty times: any sooner would be a matter of luck."""
    seen = Counter[str]()

    def is_due(call: Call) -> bool:
        seen[call.values_digest] += 1
        return seen[call.values_digest] % 20 == 0

    return wrong_if(is_due)


def _with_side_effect(name: str, effect: str) -> Spoil:
    def spoil(twin: Twin, call: Call) -> Outcome | None:
        if name not in call.tensors or call.form == "inplace":
            return None
        outcome = twin(call)
        return (
            replace(outcome, changed=(name,))
            if effect == "changed"
            else replace(outcome, shared=(name,))
        )

    return spoil


def _in_grad_out(spec: Spec, control: Call) -> Iterator[Mistake]:
    def reading(change: Callable[[Array], Array]) -> Spoil:
        return misreading(
            lambda c: replace(c, grad_out=tuple(change(np.array(c.grad_out)).tolist()))
        )

    changes: dict[str, Callable[[Array], Array]] = {
        "grad_out is ignored": np.ones_like,
        "the sign of grad_out is lost": np.abs,
        "grad_out is clipped": lambda weights: weights.clip(-4, 4),
        "only the first 7 of grad_out are read": lambda weights: weights[:7],
        "a zero in grad_out counts as 1": lambda weights: np.where(weights == 0, 1, weights),
    }
    yield from (Mistake(name, reading(change)) for name, change in changes.items())
    clauses = [
        clause
        for clause in spec.clauses.values()
        if clause.check == "gradient" and not (clause.derived or clause.optional)
    ]
    if spec.domain and len(plain_gradients(spec, control.dtype) & set(differentiable(control))) > 1:
        yield Mistake("wrong when a tensor is frozen", wrong_if(partial(frozen_tensors, spec)))
    for name in dict.fromkeys(
        name for clause in clauses for name in clause.outputs or spec.tensors
    ):
        if spec.tensors[name] not in dtypes.INTEGERS:
            yield Mistake(f"that by '{name}' is wrong", _by_tensor(name))


def _by_tensor(name: str) -> Spoil:
    def spoil(twin: Twin, call: Call) -> Outcome | None:
        if name not in call.needs_grad:
            return None
        return wrong_if(lambda _: True, call.needs_grad.index(name))(twin, call)

    return spoil
