"""A NumPy contribution that is right by the oracle, but for one planted mistake."""

import functools

import numpy as np
from opgate import dtypes
from opgate.cases.call import Call, period
from opgate.impls.process import Worker
from opgate.impls.requests import start_request
from opgate.impls.worker import server
from opgate.strength.twin import TWIN, Twin

from .catalogue import Planted


def call_of(spec, *args, **keywords) -> Call:
    given = dict(zip(spec.promised.parameters, args, strict=False)) | keywords
    given = {
        k: np.array(v, order="C") if isinstance(v, np.ndarray) else v for k, v in given.items()
    }
    named = {
        k: np.array(v) if k in spec.tensors and isinstance(v, np.generic) else v
        for k, v in given.items()
    }
    named = {k: v.item() if isinstance(v, np.generic) else v for k, v in named.items()}
    tensors = [
        v for k, v in named.items() if isinstance(v, np.ndarray) and spec.tensors.get(k) == "same"
    ]
    dtype = tensors[0].dtype.name if tensors else named.get("dtype") or "float32"
    return Call(str(dtype), named)


def backward_of(call: Call, grad_out) -> Call:
    weights = np.real(dtypes.widen(np.asarray(grad_out))).reshape(-1).astype(float)
    inexact = [name for name, one in call.tensors.items() if dtypes.is_inexact(one.dtype.name)]
    weights = tuple(weights[: period(weights)].tolist()) or (1.0,)
    return Call(call.dtype, call.args, needs_grad=tuple(inexact), grad_out=weights)


def functions_of(twin: Twin, planted: Planted | None) -> dict:
    """With no mistake, the control that must pass."""
    spec = twin.spec

    def outputs(call):
        outcome = twin.answer(call)
        if outcome.status != "ok":
            raise ValueError(outcome.message)
        return {name: output.copy() for name, output in outcome.outputs.items()}

    def one_or_all(results):
        return results[0] if len(results) == 1 else tuple(results)

    def forward(*args, **keywords):
        call = call_of(spec, *args, **keywords)
        for callback in filter(callable, call.args.values()):  # `apply` is its own oracle
            return callback(*call.tensors.values())
        return one_or_all(list(outputs(call).values()))

    def backward(grad_out, *args, **keywords):
        call = backward_of(call_of(spec, *args, **keywords), grad_out)
        gradients = outputs(call)
        return one_or_all([gradients.get(n, np.zeros_like(t)) for n, t in call.tensors.items()])

    functions = {"subject": forward, "subject_grad": backward}
    if planted:
        name = "subject_grad" if planted.backward else "subject"
        functions[name] = functools.partial(planted.function, functions[name])
    return functions


class InProcess(Worker):
    """The NumPy worker, so that views, modified inputs and exceptions are all real."""

    def __init__(self, functions: dict) -> None:
        super().__init__(TWIN, "cpu")
        self._suffixes = ["", "_grad"]
        if not hasattr(server._server, "adapter"):
            server.handle(start_request(TWIN.backend, "cpu", tf32=False))
        self._functions = functions

    def start(self) -> None:
        server._server.functions = self._functions

    def load(self, spec) -> None:
        self.start()

    def _is_wrecked_by(self, spec, failure) -> bool:
        return False

    def _request(self, request, seconds):
        with np.errstate(all="ignore"):
            reply = server.handle(request)
        return reply | {"outputs": [np.array(one) for one in reply.get("outputs", [])]}
