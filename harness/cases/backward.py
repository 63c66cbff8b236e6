"""Calls that ask for gradients, and the `grad_out` that they are given."""

import math
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..spec.model import Clause, Spec
from .call import GRAD_OUT, Call
from .draw import Draw, power

# Primes, so that no row of a larger output repeats another.
_LENGTHS = (37, 67, 131, 263)


def backward(spec: Spec, call: Call, clause: Clause) -> Call:
    """The call that asks for the clause's gradients, with the fixed pattern."""
    names = [name for name in clause.outputs or spec.tensors if name in call.tensors]
    inexact = [name for name in names if dtypes.is_inexact(call.tensors[name].dtype.name)]
    grad_out = GRAD_OUT
    if _is_exact(spec, clause) and call.dtype == "float64":
        # One weight must need all of float64, if a detour through float32 is to show.
        grad_out = (GRAD_OUT[0] + 2.0**-26, *GRAD_OUT[1:])
    return replace(call, needs_grad=tuple(inexact), grad_out=grad_out)


def with_drawn_grad_out(
    spec: Spec,
    call: Call,
    clause: Clause,
    rng: np.random.Generator,
    *,
    is_easy: bool,
    length: int | None = None,
) -> Call:
    """Only easy inputs get weights of all sizes: elsewhere the derivative may be out of range."""
    length = length or next((n for n in _LENGTHS if n > call.size), _LENGTHS[-1])
    real = dtypes.COMPLEX_PARTS.get(call.dtype, call.dtype)
    draw, digits = Draw(rng, real, (length,)), dtypes.finfo(real).nmant + 1
    if _is_exact(spec, clause):
        # An exact gradient only moves and adds weights, so any sum of them must be exact too.
        bits = max(2, min(digits - call.size.bit_length(), 40))
        sizes = np.floor(power(2, draw.spread(0, bits))) / 2.0 ** (bits // 2)
    else:
        reach = min(12, digits // 2)
        sizes = power(2, draw.spread(-reach, reach) if is_easy else draw.spread(0, 1))
    if is_easy:
        sizes[rng.permutation(length)[: math.ceil(length / 16)]] = 0
    weights = dtypes.widen(draw.rounded(sizes * draw.signs()))
    return replace(call, grad_out=tuple(weights.tolist()))


def _is_exact(spec: Spec, clause: Clause) -> bool:
    return (clause.accuracy or spec.accuracy).contract == "exact"
