"""The calls that ask for derivatives past the plain gradient."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..spec.model import Clause, Passes, Spec
from .backward import backward
from .call import GRAD_OUT, Call, Derivative, repeated

# Powers of two, like GRAD_OUT. Of one sign, since a sum of them must not vanish.
TANGENT = (1.0, 2.0, 0.5, 2.0, 1.0)
DERIVATIVES: dict[Passes, Derivative] = {
    "reverse": "reverse",
    "every-gradient": "reverse",
    "forward": "forward",
    "reverse-twice": "second",
    "forward-twice": "second",
}


def differentiated(spec: Spec, call: Call, clause: Clause) -> list[Call]:
    """One tensor moves at a time, so that the terms of two cannot cancel."""
    names = [name for name in backward(spec, call, clause).needs_grad if name not in spec.updates]
    outputs = _inexact_outputs(spec, call)
    if not outputs or not clause.applies_in(call.dtype):
        return []
    if clause.passes == "every-gradient":
        return list(_other_gradients(spec, call, names, outputs))
    if clause.passes == "reverse-twice":
        start = replace(call, needs_grad=tuple(names), grad_out=GRAD_OUT)
        return [one for name in names for one in _along(start, name)]
    twice = clause.passes == "forward-twice"
    return [
        one
        for output in outputs
        for name in names
        for one in _along(replace(call, needs_grad=(name,), of=output, twice=twice), name)
    ]


def in_direction(call: Call, name: str, tangent: Array, *, twice: bool = False) -> Call:
    """The call's output, or its gradients, as one tensor moves. Raises ValueError."""
    weights, imaginary = as_weights(tangent, "the tangent")
    if tangent.shape != (shape := call.tensors[name].shape):
        raise ValueError(f"the tangent has shape {tangent.shape}, and {name} has {shape}")
    if imaginary and call.tensors[name].dtype.kind != "c":
        raise ValueError(f"{name} is real, so its tangent must be")
    wanted = call.needs_grad if call.grad_out else ()
    moved = replace(call, along=name, tangent=weights, imaginary=imaginary, twice=twice)
    return replace(moved, needs_grad=wanted if name in wanted else (*wanted, name))


def as_weights(values: Array, what: str) -> tuple[tuple[float, ...], bool]:
    """As a call holds them, and whether they are imaginary. Raises ValueError."""
    wide = dtypes.widen(values)
    if (imaginary := bool(wide.imag.any())) and wide.real.any():
        raise ValueError(f"{what} must be real or imaginary: give its two parts in turn")
    part = wide.imag if imaginary else wide.real
    return tuple(part.astype(float).reshape(-1).tolist()) or (1.0,), imaginary


def passes_of(call: Call) -> Passes:
    if call.tangent is None:
        return "every-gradient" if call.is_further else "reverse"
    return "reverse-twice" if call.grad_out else "forward-twice" if call.twice else "forward"


def differentiable(call: Call) -> list[str]:
    return [name for name, tensor in call.tensors.items() if dtypes.is_inexact(tensor.dtype.name)]


def plain_gradients(spec: Spec, dtype: str) -> set[str]:
    """The tensors by which some clause asks for the first output's gradient."""
    clauses = [one for one in spec.clauses.values() if one.check == "gradient" and not one.derived]
    return {
        name
        for one in clauses
        if one.passes == "reverse" and one.applies_in(dtype)
        for name in one.outputs or spec.tensors
    }


def frozen_tensors(spec: Spec, call: Call) -> set[str]:
    """Those whose gradients are usually asked for, and are not in this call."""
    return plain_gradients(spec, call.dtype) & set(differentiable(call)) - set(call.needs_grad)


def _inexact_outputs(spec: Spec, call: Call) -> dict[str, str]:
    resolved = {n: spec.resolve_dtype(r, call.dtype, call.args) for n, r in spec.outputs.items()}
    return {name: dtype for name, dtype in resolved.items() if dtypes.is_inexact(dtype)}


def _other_gradients(
    spec: Spec, call: Call, names: list[str], outputs: dict[str, str]
) -> Iterator[Call]:
    """Those that no plain clause asks for."""
    asked = plain_gradients(spec, call.dtype)
    for output, dtype in outputs.items():
        for imaginary in [False, True][: 1 + (dtype in dtypes.COMPLEX_PARTS)]:
            is_usual = output == next(iter(spec.outputs)) and not imaginary
            for name in names:
                if not (is_usual and name in asked):
                    yield replace(
                        call, needs_grad=(name,), grad_out=GRAD_OUT, of=output, imaginary=imaginary
                    )


def _along(call: Call, name: str) -> Iterator[Call]:
    tensor = call.tensors[name]
    moved = replace(call, along=name, tangent=_tangent_for(tensor))
    yield moved
    if tensor.dtype.kind == "c":
        yield replace(moved, imaginary=True)


def _tangent_for(tensor: Array) -> tuple[float, ...]:
    """Symmetric matrices stay so, and triangular ones too: an operator may count on it."""
    if tensor.ndim < 2 or not tensor.size or not 1 < tensor.shape[-1] == tensor.shape[-2]:
        return TANGENT
    steps = repeated(np.array(TANGENT), tensor.shape)
    if np.array_equal(tensor, tensor.mT):
        return tuple((np.tril(steps) + np.tril(steps, -1).mT).reshape(-1).tolist())
    for triangle in (np.tril, np.triu):
        if np.array_equal(tensor, triangle(tensor)):
            return tuple(triangle(steps).reshape(-1).tolist())
    return TANGENT
