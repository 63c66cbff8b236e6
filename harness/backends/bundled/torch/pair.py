"""A kernel and its reference, each as a plain function of the same tensors: the inputs, and then
the reference's parameters and buffers."""

from __future__ import annotations

import contextlib
import copy
import inspect
import keyword
import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Callable

import torch
from torch.utils._pytree import tree_flatten, tree_unflatten

from ... import Adapter, Malformed, Unsupported
from .examples import Examples, sample_lengths
from .tracing import cost_of, dtype_name, tensors_in, trace

_USED_BY_SCRIPTS = """
    adapter before call f found got grad_out guards load_pair m name np os out outputs seed subject
    subject_reference sys torch trace want whole
""".split()  # noqa: SIM905


class Pair:
    def __init__(self, kernel: Any, reference: Any, examples: Examples) -> None:
        self._examples = examples
        self._leaves, self._structure = tree_flatten(examples.inputs)
        self._inputs = tensors_in(self._leaves)
        floats = [one.dtype for one in self._inputs if one.is_floating_point()]
        own = _state_of(reference)
        floats += [one.dtype for one in own.values()]
        if not floats:
            raise Unsupported("none of the example inputs is a floating-point tensor")
        self.dtype = min(floats, key=lambda one: one.itemsize == 1)  # float8 only holds codes
        self._places = _matched(own, kernel)
        """By the reference's name for each of its tensors that is passed, the kernel's."""
        self._state = {name: own[name] for name in self._places}
        self._by_dtype = {self.dtype: (kernel, reference)}
        tensors = [*self._inputs, *self._state.values()]
        self._leading = [one.dtype for one in tensors].index(self.dtype)

    def kernel(self, *tensors: Any) -> Any:
        return self._run(0, self._places.values(), tensors)

    def reference(self, *tensors: Any) -> Any:
        return self._run(1, self._places, tensors)

    def outline(self, adapter: Adapter) -> dict[str, Any]:
        reference, examples = self._by_dtype[self.dtype][1], self._examples
        cuts = sample_lengths([list(one.shape) for one in self._inputs])
        samples = [one[tuple(slice(cuts.get(n, n)) for n in one.shape)] for one in self._inputs]
        is_trained = any(one.requires_grad for one in self._inputs)
        roles = ["input"] * len(samples) + [_role(one) for one in self._state.values()]
        shapes = examples.shapes + [list(one.shape) for one in self._state.values()]
        arguments = _named_arguments(reference, examples.inputs)
        names = [name for name, value in arguments for _ in tensors_in(value)] + [*self._state]
        tensors = zip(_identifiers(names), roles, shapes, [*samples, *self._state.values()])
        return {
            "dtype": dtype_name(self.dtype),
            "shortened": list(examples.shortened.items()),
            "numbers": _named_numbers(reference, arguments),
            "names_ignored": bool(re.search("ignore|-100", _source_of(reference), re.IGNORECASE)),
            "tensors": [
                {
                    "name": name,
                    "role": role,
                    "shape": shape,
                    "sample": _as_array(adapter, sample, name),
                    "needs_grad": is_trained and sample.requires_grad,
                }
                for name, role, shape, sample in tensors
            ],
        }

    def cost(self, adapter: Adapter, shapes: Sequence[Sequence[int]]) -> dict[str, Any]:
        """None if the reference refuses these shapes, or needs data to say."""
        models = zip([*self._inputs, *self._state.values()], shapes)
        tensors = [torch.empty(shape, dtype=one.dtype, device="meta") for one, shape in models]
        with contextlib.suppress(Exception), torch.no_grad():
            return {"cost": cost_of(self.reference, tensors)}
        return {"cost": None}

    def trace(
        self, adapter: Adapter, arrays: list[Any], needs_grad: list[bool], known: Collection[str]
    ) -> dict[str, Any]:
        tensors = [
            adapter.to_tensor(a).requires_grad_(g).clone() for a, g in zip(arrays, needs_grad)
        ]
        self._in(tensors[self._leading].dtype)
        return trace(lambda *t: tensors_in(self.reference(*t)), tensors, known, adapter.to_numpy)

    def _in(self, dtype: Any) -> tuple[Any, Any]:
        if dtype not in self._by_dtype:
            kernel, reference = (
                copy.deepcopy(one).to(dtype) if isinstance(one, torch.nn.Module) else one
                for one in self._by_dtype[self.dtype]
            )
            self._by_dtype[dtype] = kernel, reference
        return self._by_dtype[dtype]

    def _run(self, which: int, places: Iterable[str], tensors: Sequence[Any]) -> Any:
        function, given = self._in(tensors[self._leading].dtype)[which], iter(tensors)
        leaves = [next(given) if isinstance(one, torch.Tensor) else one for one in self._leaves]
        inputs = tuple(tree_unflatten(leaves, self._structure))
        if isinstance(function, torch.nn.Module):
            # Its other buffers are copied, so that no call leaves a mark on the module.
            state = {name: one.clone() for name, one in function.named_buffers()}
            result = torch.func.functional_call(
                function, {**state, **dict(zip(places, given))}, inputs
            )
        else:
            result = function(*inputs, *given)
        if not (outputs := tensors_in(result)):
            raise Malformed(f"returned no tensor, but a {type(result).__name__}")
        return outputs if len(outputs) > 1 else outputs[0]


def _state_of(thing: Any) -> dict[str, Any]:
    if not isinstance(thing, torch.nn.Module):
        return {}
    named = [*thing.named_parameters(), *thing.named_buffers()]
    return {name: one for name, one in named if one.is_floating_point()}


def _role(tensor: Any) -> str:
    return "parameter" if isinstance(tensor, torch.nn.Parameter) else "buffer"


def _matched(own: dict[str, Any], kernel: Any) -> dict[str, str]:
    """By name, then by the last part of the name, and then in order among those of one shape.
    A function is given the parameters after its inputs."""
    parameters = [name for name, one in own.items() if _role(one) == "parameter"]
    if not isinstance(kernel, torch.nn.Module):
        return dict(zip(parameters, parameters))
    left, places = _state_of(kernel), {}
    tests: list[Callable[[str, str], bool]] = [
        lambda ours, theirs: ours == theirs,
        lambda ours, theirs: ours.rpartition(".")[2] == theirs.rpartition(".")[2],
        lambda ours, theirs: ours in parameters,
    ]
    for is_alike in tests:
        for name in [name for name in own if name not in places]:
            fits = (
                n for n, one in left.items() if one.shape == own[name].shape and is_alike(name, n)
            )
            if (place := next(fits, None)) is not None:
                places[name] = place
                del left[place]
    for name in (name for name in parameters if name not in places):
        shape = list(own[name].shape)
        raise Unsupported(f"the kernel has no parameter for the reference's '{name}', of {shape}")
    for name in (name for name, one in left.items() if _role(one) == "parameter" and not own):
        raise Unsupported(f"the reference has no parameter for the kernel's '{name}'")
    return {name: places[name] for name in own if name in places}


def _signature(reference: Any) -> inspect.Signature:
    try:
        return inspect.signature(getattr(reference, "forward", reference))
    except ValueError:  # it is built in
        return inspect.Signature()


def _source_of(reference: Any) -> str:
    with contextlib.suppress(OSError, TypeError):
        is_a_module = isinstance(reference, torch.nn.Module)
        return inspect.getsource(type(reference) if is_a_module else reference)
    return ""


def _named_arguments(reference: Any, inputs: list[Any]) -> list[tuple[str, Any]]:
    parameters = _signature(reference).parameters.values()
    names = [one.name for one in parameters if one.kind <= one.POSITIONAL_OR_KEYWORD]
    return list(zip(names + ["x"] * len(inputs), inputs))


def _named_numbers(reference: Any, arguments: list[tuple[str, Any]]) -> dict[str, float]:
    """Those by which its author would know a constant of the trace."""
    named = {name: one.default for name, one in _signature(reference).parameters.items()}
    for module in reference.modules() if isinstance(reference, torch.nn.Module) else ():
        named.update(vars(module))
    named.update(arguments)
    return {name: value for name, value in named.items() if type(value) is float}


def _identifiers(names: list[str]) -> list[str]:
    taken: list[str] = []
    for written in names:
        name = re.sub(r"^(?![A-Za-z])", "p", re.sub(r"\W", "_", written, flags=re.ASCII))
        stem, count = name, 1
        while name in (*taken, *_USED_BY_SCRIPTS) or keyword.iskeyword(name):
            name = f"{stem}{(count := count + 1)}"
        taken.append(name)
    return taken


def _as_array(adapter: Adapter, tensor: Any, name: str) -> Any:
    try:
        return adapter.to_numpy(tensor).copy()
    except (TypeError, RuntimeError) as error:
        raise Unsupported(f"the input '{name}' cannot be read: {error}") from None
