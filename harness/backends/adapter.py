"""What the worker needs of a framework."""

from __future__ import annotations

import contextlib
import importlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Callable

import numpy as np

from ..ipc.wire import borrowed_name


class Unsupported(Exception):
    """The framework has no way to express the call."""


class NotCompiled(Unsupported):
    """In a graph mode, the framework ran the call eagerly."""


class Unjudgeable(Exception):
    """Something beneath the subject is known to be wrong here, so its result shows nothing."""


class Malformed(Exception):
    """The call returned something other than tensors."""


class NoGradient(Malformed):
    """One of the tensors that need a gradient got none."""

    def __init__(self, position: int) -> None:
        super().__init__("gave no gradient")
        self.position = position


class OurError(Exception):
    """The worker failed at its own work, which says nothing of the function under test."""


@contextlib.contextmanager
def blaming(culprit: type[Exception], doing: str) -> Iterator[None]:
    """Keeps an exception around the call from passing for one that the function raised."""
    try:
        yield
    except (Unsupported, Malformed, Unjudgeable):
        raise
    except Exception as error:
        raise culprit(f"{doing}: {type(error).__name__}: {error}") from None


@dataclass
class Job:
    """One call, with its tensors left open so that a graph can be traced from it."""

    resolve: Callable[[Any], tuple[Callable[..., Any], list[Any], dict[str, Any]]]
    """Tensors to the function that is to be called, with its arguments and keywords."""
    gradient: Callable[[Any, Any], Any]
    """(grad_out, tensors) to the result of the function's own `NAME_grad`."""
    as_function: Callable[[], Callable[..., Any]]
    """A new plain function of the tensors, for a compiler that reads bytecode."""
    mode: str
    tensors: list[Any]
    unknown_dims: list[bool]
    needs_grad: list[int]
    grad_out: list[float] | None
    graph_key: str
    """Equal for calls that can share a graph."""
    grad_out_changed: bool = False
    """Set by an adapter that hands `grad_out` to the function's own `NAME_grad`."""

    def invoke(self, *tensors: Any) -> Any:
        function, args, keywords = self.resolve(tensors)
        return function(*args, **keywords)

    def tensors_with(self, wanted: Sequence[Any]) -> list[Any]:
        """The tensors, with these in the places of those that need a gradient."""
        changed = dict(zip(self.needs_grad, wanted))
        return [changed.get(at, tensor) for at, tensor in enumerate(self.tensors)]

    def declared_shape(self, position: int) -> list[int]:
        shape = list(self.tensors[position].shape)
        return [-1, *shape[1:]] if self.unknown_dims[position] else shape

    def grad_out_for(self, output: Any, convert: Callable[[Any], Any] = np.asarray) -> Any:
        if min(output.shape, default=0) < 0:
            raise ValueError(f"its result has the impossible shape {list(output.shape)}")
        with blaming(OurError, "opgate could not build grad_out"):
            return convert(np.resize(np.array(self.grad_out), tuple(output.shape)))


class Adapter:
    """Makes calls in a worker. A subclass must give `tensor_types`, `to_tensor` and `to_numpy`."""

    tensor_types: tuple[type, ...]
    scratch: str | None = None
    """A folder that the framework removes at exit, which a killed worker never reaches."""
    allocating_package = ""
    """Its own calls of `allocators` get no guards."""

    def __init__(self, device: str) -> None:
        self.device = device
        self.graphs: dict[str, Any] = {}

    def to_tensor(self, array: Any) -> Any:
        raise NotImplementedError

    def to_numpy(self, tensor: Any) -> Any:
        raise NotImplementedError

    def device_of(self, tensor: Any) -> str:
        """Where a result lives, as --device would call it."""
        return "cpu"

    def allocators(self) -> list[tuple[Any, str]]:
        """The functions with which a kernel's wrapper allocates outputs, by owner and name."""
        return []

    def can_guard(self, tensor: Any) -> bool:
        """Whether `window` can stand in for this tensor."""
        return False

    def window(self, flat: Any, start: int, shape: tuple[int, ...]) -> Any:
        """A contiguous tensor in the memory of a longer vector."""
        raise NotImplementedError

    def transposed(self, tensor: Any) -> Any:
        raise Unsupported("its tensors have no strides")

    def expanded(self, tensor: Any, shape: tuple[int, ...]) -> Any:
        raise Unsupported("its tensors have no strides")

    def stepped(self, tensor: Any, start: int, step: int) -> Any:
        raise Unsupported("its tensors have no strides")

    def shares_memory(self, output: Any, tensor: Any) -> bool:
        """No, where tensors cannot be written to: sharing is then invisible."""
        return False

    def reused(self, outputs: list[Any]) -> list[int]:
        """The positions of the outputs that lie where those of the previous call do."""
        return []

    def run(self, job: Job) -> list[Any]:
        """The outputs, or the gradients if the job asks for them."""
        if job.needs_grad:
            raise Unsupported("it has no gradients")
        return self.outputs(job.invoke(*job.tensors))

    def graph(self, job: Job, build: Callable[[], Any], part: str = "") -> Any:
        key = job.graph_key + part
        if key not in self.graphs:
            self.graphs[key] = build()
        return self.graphs[key]

    def outputs(self, result: Any) -> list[Any]:
        outputs = list(result) if isinstance(result, (tuple, list)) and result else [result]
        for output in outputs:
            if not isinstance(output, self.tensor_types):
                found = "None" if output is None else f"a {type(output).__name__}"
                raise Malformed(f"returned {found} where a tensor was promised")
        return outputs

    def gradients(self, found: Any) -> list[Any]:
        """`found` has an entry for each tensor that needs one."""
        for position, gradient in enumerate(found):
            if gradient is None:
                raise NoGradient(position)
        return self.outputs(found)


def with_ml_dtypes(array: Any) -> Any:
    """For the frameworks that take bfloat16 and the small dtypes as ml_dtypes defines them."""
    if not (name := borrowed_name(array.dtype)):
        return array
    try:
        return array.view(getattr(importlib.import_module("ml_dtypes"), name))
    except ImportError:
        raise Unsupported(f"{name} in NumPy needs the ml_dtypes package") from None


def int4_in_int8(bits: Any) -> Any:
    """For the frameworks that compute nothing in int4, and whose libraries hold it so."""
    return np.asarray((bits.view("uint8") << 4).view("int8") >> 4)
