"""A worker in the caller's own process, for functions that no file holds."""

import warnings
from collections.abc import Sequence
from typing import Any

from .. import dtypes
from ..backends import Unsupported
from ..errors import OpgateError
from ..impls.implementation import Implementation
from ..impls.process import Worker
from ..impls.requests import start_request
from ..impls.worker.server import Server, answer
from ..ipc import wire


def worker_for(kernel: Any, reference: Any, inputs: Sequence[Any]) -> Worker:
    from ..backends.bundled.torch.examples import given_examples
    from ..backends.bundled.torch.pair import Pair
    from ..backends.bundled.torch.tracing import tensors_in

    for thing in (kernel, reference):
        if isinstance(thing, type) or not callable(thing):
            raise OpgateError(
                f"assert_matches takes a function or a built module, and not {thing!r}"
            )
    try:
        pair = Pair(kernel, reference, given_examples(list(inputs)))
    except Unsupported as reason:
        raise OpgateError(str(reason)) from None
    names = [_name_of(kernel), _name_of(reference)]
    function = names[0].replace("<lambda>", "kernel")
    impl = Implementation(names[0], "contribution", "torch", None, function, reference=names[1])
    devices = (one.device.type for one in tensors_in(inputs))
    return InProcessWorker(impl, next((one for one in devices if one != "cpu"), "cpu"), pair)


def _name_of(thing: Any) -> str:
    """An autograd function is passed as its method `apply`."""
    owner = getattr(thing, "__self__", None)
    return str(
        getattr(owner if isinstance(owner, type) else thing, "__name__", type(thing).__name__)
    )


class InProcessWorker(Worker):
    """It has no time limits, and a crash ends the caller."""

    def __init__(self, impl: Implementation, device: str, pair: Any) -> None:
        super().__init__(impl, device)
        self._server = Server()
        self._server.attach(start_request(impl.backend, device, tf32=False))
        self._server.take_pair(pair)
        self.version = impl.backend.version()

    def start(self) -> None:
        pass

    def load(self, spec: object) -> None:
        return None

    def _is_wrecked_by(self, *_: object) -> bool:
        return False

    def _request(self, request: dict[str, Any], seconds: float) -> Any:
        with warnings.catch_warnings(action="ignore"):
            reply = answer(self._server, wire.decode(wire.encode(request)))
        return wire.decode(wire.encode(reply), dtypes.numpy_dtype)
