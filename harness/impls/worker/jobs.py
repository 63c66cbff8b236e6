"""From a request to the job that an adapter runs."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Mapping
from typing import Any, Callable

import numpy as np

from ... import callables
from ...backends import Adapter, Guards, Job
from ...backends.adapter import Unsupported, blaming
from .expressions import Scope, parse


def job_for(
    request: dict[str, Any],
    adapter: Adapter,
    scope_with: Callable[[Mapping[str, Any]], Scope],
    guards: Guards | None = None,
) -> Job:
    arrays, expression, target = request["tensors"], request["expression"], request["inplace"]
    plain = {name: callables.resolve(value) for name, value in request["plain"].items()}
    plain.update({name: tuple(plain[name]) for name in request.get("tuples", ())})

    def resolve(tensors: Any) -> Any:
        scope = scope_with({**plain, **dict(zip(arrays, tensors))})
        function, args, keywords = scope.call_parts(parse(expression))
        if not target:
            return function, args, keywords
        # What counts is its target afterwards, whatever the call returns.
        return (lambda: (function(*args, **keywords), scope.names[target])[1]), [], {}

    def gradient(grad_out: Any, tensors: Any) -> Any:
        _, args, keywords = resolve(tensors)
        return scope_with({}).names["subject_grad"](grad_out, *args, **keywords)

    def as_function() -> Any:
        resolve([adapter.to_tensor(one) for one in arrays.values()])  # which refuses stray names
        body = f"({expression}, {target})[1]" if target else expression
        return scope_with(plain).function(list(arrays), body)

    def tensor_of(name: str) -> Any:
        def stored(array: Any) -> Any:
            tensor = adapter.to_tensor(array)
            return guards.around(tensor, name) if guards else tensor

        is_view = name in (request["views"] or arrays)
        return _laid_out(adapter, stored, arrays[name], request["layout"] if is_view else "")

    tensors = {name: tensor_of(name) for name in arrays}
    if request["layout"] in ("twice", "overlapping"):
        tensors.update(_in_one_memory(adapter, request, tensors))
    shapes = {name: (array.shape, array.dtype) for name, array in arrays.items()}
    return Job(
        resolve=resolve,
        gradient=gradient,
        as_function=as_function,
        mode=request["mode"],
        tensors=list(tensors.values()),
        unknown_dims=[name in request["unknown_dims"] for name in arrays],
        needs_grad=[list(arrays).index(name) for name in request["needs_grad"]],
        grad_out=request["grad_out"],
        graph_key=repr({**request, "tensors": shapes}),
    )


def after_an_earlier_call(job: Job, adapter: Adapter, arrays: Iterable[Any]) -> None:
    """Passes the job's tensors with other values, and then gives them their own again."""
    pairs = zip(job.tensors, arrays)
    floats = [(tensor, array) for tensor, array in pairs if array.dtype.kind not in "biu"]
    with blaming(Unsupported, "its tensors cannot be updated in place"):
        for tensor, _ in floats:
            tensor[...] = tensor / 2
    with contextlib.suppress(Exception):  # those values may be illegal
        adapter.run(job)
    for tensor, array in floats:
        tensor[...] = adapter.to_tensor(array)


def _in_one_memory(
    adapter: Adapter, request: dict[str, Any], tensors: dict[str, Any]
) -> dict[str, Any]:
    """Nothing, if the two arrays have been cut down to values that one memory cannot hold."""
    first, second = request["views"]
    ahead, behind = request["tensors"][first], request["tensors"][second]
    if ahead.shape != behind.shape or not ahead.ndim:
        return {}
    if request["layout"] == "twice":
        return {second: tensors[first]} if ahead.tobytes() == behind.tobytes() else {}
    if ahead[..., :-1].tobytes() != behind[..., 1:].tobytes():
        return {}
    whole = adapter.to_tensor(np.concatenate([behind[..., :1], ahead], axis=-1))
    return {first: adapter.stepped(whole, 1, 1), second: whole[..., :-1]}


def _laid_out(adapter: Adapter, stored: Callable[[Any], Any], array: Any, layout: str) -> Any:
    """A tensor with the array's values that is a view, made by the framework itself."""
    is_plain = layout in ("", "contiguous", "refilled", "twice", "overlapping")
    if is_plain or array.ndim == 0 or array.size == 0:
        return stored(array)
    if layout == "transposed":
        return adapter.transposed(stored(array.T.copy()))
    if layout == "broadcast":
        return adapter.expanded(stored(array[:1]), array.shape)
    if layout == "reversed":
        return adapter.stepped(stored(array[..., ::-1].copy()), -1, -1)
    if layout == "padded":
        padded = np.concatenate([np.flip(array)[..., :1], array], axis=-1)
        return adapter.stepped(stored(padded), 1, 1)
    woven = np.stack([np.flip(array), array], axis=-1).reshape(*array.shape[:-1], -1)
    return adapter.stepped(stored(woven), 1, 2)
