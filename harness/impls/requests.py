"""What is sent to a worker, and what its replies mean."""

import functools
import sys
from typing import Any

import numpy as np

from .. import dtypes
from ..backends import Backend
from ..backends.registry import backends
from ..cases.call import Call
from ..spec.binding import first_named
from ..spec.model import Spec
from .implementation import Implementation
from .outcome import Outcome


def start_request(backend: Backend, device: str, tf32: bool) -> dict[str, Any]:
    return {
        "do": "start",
        "backend": location_of(backend),
        "device": device,
        "tf32": tf32,
        "compilers": [part for one in backends() for part in one.compilers],
        "watched": {module: location_of(one) for one in backends()[::-1] for module in one.watches},
    }


@functools.cache
def location_of(backend: Backend) -> dict[str, Any]:
    kind = type(backend)
    package = sys.modules[kind.__module__.partition(".")[0]]
    where = {"module": kind.__module__, "class": kind.__name__, "file": package.__file__}
    return where | {"given": backend.given}


def load_request(impl: Implementation, spec: Spec | None) -> dict[str, Any]:
    """A kernel and its reference are loaded before there is a spec, which is made from them."""
    request = {"do": "load", "kind": impl.kind, "source": impl.source, "pair": impl.pair}
    return request | (
        {
            "function": spec.companion or impl.function or spec.op,
            "is_companion": spec.companion is not None,
            "is_tensor": [p in spec.tensors for p in spec.promised.parameters if p != "name"],
        }
        if spec
        else {}
    )


def run_request(
    expression: str, call: Call, args: dict[str, Any], mode: str, guarded: bool = False
) -> dict[str, Any]:
    tensors = {name: value for name, value in args.items() if isinstance(value, np.ndarray)}
    return {
        "do": "run",
        "expression": expression,
        "mode": mode,
        "guarded": guarded,
        "tensors": tensors,
        "plain": {name: value for name, value in args.items() if name not in tensors},
        "tuples": [name for name, value in args.items() if isinstance(value, tuple)],
        "inplace": first_named(expression, tensors) if call.overwrites else None,
        **call.manner,
    }


def further_request(call: Call, position: int, dtype: str) -> dict[str, Any]:
    """`position` and `dtype` are those of the output that is differentiated."""
    weights, direction = call.grad_out and np.array(call.grad_out), call.direction
    if direction is not None:
        direction = dtypes.cast(direction, call.tensors[call.along].dtype.name)
    if isinstance(weights, np.ndarray):
        weights = dtypes.cast(weights * 1j if call.imaginary and not call.along else weights, dtype)
    along = call.needs_grad.index(call.along) if call.along else 0
    return {"output": position, "weights": weights, "direction": direction, "along": along}


def failure_in(reply: dict[str, Any]) -> Outcome:
    return Outcome(
        reply["status"],
        reply["message"],
        classes=tuple(reply.get("classes", ())),
        cause=reply.get("cause", "worker-error"),
        printed=reply.get("log", ""),
        is_misbuilt=reply.get("is_misbuilt", False),
    )


def without_gradient(tensor: str) -> Outcome:
    return Outcome("malformed", f"gives no gradient for '{tensor}'", missing=tensor)
