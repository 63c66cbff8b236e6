"""Answers the main process's requests: start, load, describe, run, screen and imports."""

from __future__ import annotations

import importlib
import inspect
import sys
import warnings
from typing import Any

import numpy as np

from ... import callables
from ...imports import imported_files
from .adapter import Adapter, Job, Malformed, NoGradient, OurError, Unsupported, blaming
from .expressions import Scope, parse
from .screening import screen_run
from .subjects import load_functions, native_libraries, near_misses

_ADAPTERS = {
    "paddle": "on_paddle.PaddleAdapter",
    "torch": "on_torch.TorchAdapter",
    "tensorflow": "on_tensorflow.TensorflowAdapter",
    "jax": "on_jax.JaxAdapter",
    "scipy": "on_numpy.ScipyAdapter",
    "numpy": "on_numpy.NumpyAdapter",
    "reference": "on_reference.ReferenceAdapter",
}


class Server:
    adapter: Adapter
    device: str

    def __init__(self) -> None:
        self.functions: dict[str, Any] = {}
        self._framework_modules: frozenset[str] = frozenset()
        self._kind = "framework"

    def start(self, request: dict[str, Any]) -> dict[str, Any]:
        warnings.simplefilter("ignore")
        module, name = _ADAPTERS[request["adapter"]].split(".")
        self.device = request["device"]
        self.adapter = getattr(importlib.import_module(f".{module}", __package__), name)(
            self.device
        )
        self._framework_modules = frozenset(sys.modules)
        return {"version": self.adapter.version(), "scratch": self.adapter.scratch}

    def load(self, request: dict[str, Any]) -> dict[str, Any]:
        """Readies one operator, and drops the graphs of the one before."""
        self.adapter.graphs.clear()
        found = load_functions(request, self.device) if request["source"] else {}
        self.functions = {f"subject{suffix}": function for suffix, function in found.items()}
        self._kind = request["kind"]
        is_contribution = request["kind"] == "contribution"
        hints = near_misses(request["source"], request["function"]) if is_contribution else {}
        return {"suffixes": list(found), "hints": hints}

    def imports(self, request: dict[str, Any]) -> dict[str, Any]:
        """The files that the operator has brought in. A version stands for a framework's."""
        own = {name for name in sys.modules if name.partition(".")[0] in self.adapter.packages}
        return {
            "files": {
                **imported_files(self._framework_modules | own),
                **native_libraries(self._kind),
            }
        }

    def describe(self, request: dict[str, Any]) -> dict[str, Any]:
        tensors = {name: self.adapter.to_tensor(a) for name, a in request["tensors"].items()}
        function = self._scope(tensors).value(parse(request["expression"]))
        try:
            parameters = inspect.signature(function).parameters.values()
        except ValueError:
            raise Unsupported("it is built in, and shows no signature") from None
        return {
            "parameters": [
                [
                    item.name,
                    item.kind.name,
                    None if item.default is item.empty else repr(item.default),
                ]
                for item in parameters
            ]
        }

    def run(self, request: dict[str, Any]) -> dict[str, Any]:
        arrays = request["tensors"]
        with blaming(OurError, "opgate could not build the arguments"):
            job = self._job(request)
            # Read back rather than assumed: a back end may flush subnormals on the way in.
            before = [self._bits(tensor) for tensor in job.tensors]
        outputs = self.adapter.run(job)
        with blaming(Malformed, "its result cannot be read"):
            results = [self.adapter.to_numpy(output) for output in outputs]
        with blaming(OurError, "opgate could not inspect the arguments after the call"):
            return {"outputs": results, **self._side_effects(list(arrays), job, before, outputs)}

    def _side_effects(
        self, arrays: list[str], job: Job, before: list[Any], outputs: list[Any]
    ) -> dict[str, Any]:
        shared = [
            name
            for name, tensor in zip(arrays, job.tensors)
            if any(self.adapter.shares_memory(output, tensor) for output in outputs)
        ]
        changed = [
            name
            for name, tensor, bits in zip(arrays, job.tensors, before)
            if self._bits(tensor) != bits
        ]
        return {
            "changed": changed + ["grad_out"] * job.grad_out_changed,
            "shared": shared,
            "reused": self.adapter.reused(outputs),
        }

    def screen(self, request: dict[str, Any]) -> dict[str, Any]:
        order = request.pop("order")

        def function(inputs: Any) -> Any:
            job = self._job({**request, "tensors": {**request["tensors"], order["name"]: inputs}})
            return self.adapter.to_numpy(self.adapter.run(job)[order["output"]])

        return screen_run(order, function)

    def _bits(self, tensor: Any) -> tuple[Any, ...]:
        array = self.adapter.to_numpy(tensor)
        return array.shape, array.dtype, array.tobytes()

    def _scope(self, names: dict[str, Any]) -> Scope:
        return Scope(
            {"multiply": lambda a, b: a * b, **self.functions, **names}, self.adapter.packages
        )

    def _job(self, request: dict[str, Any]) -> Job:
        arrays, expression = request["tensors"], request["expression"]
        plain = {name: callables.resolve(value) for name, value in request["plain"].items()}
        plain.update({name: tuple(plain[name]) for name in request.get("tuples", ())})

        def resolve(tensors: Any) -> Any:
            scope = self._scope({**plain, **dict(zip(arrays, tensors))})
            function, args, keywords = scope.call_parts(parse(expression))
            if not request["inplace"]:
                return function, args, keywords
            # What counts is its target afterwards, whatever the call returns.
            target = scope.names[request["inplace"]]
            return (lambda: (function(*args, **keywords), target)[1]), [], {}

        def gradient(grad_out: Any, tensors: Any) -> Any:
            _, args, keywords = resolve(tensors)
            return self.functions["subject_grad"](grad_out, *args, **keywords)

        views = request["views"] or arrays
        shapes = {name: (array.shape, array.dtype) for name, array in arrays.items()}
        return Job(
            resolve=resolve,
            gradient=gradient,
            mode=request["mode"],
            tensors=[
                self._laid_out(array, request["layout"] if name in views else "contiguous")
                for name, array in arrays.items()
            ],
            unknown_dims=[name in request["unknown_dims"] for name in arrays],
            needs_grad=[list(arrays).index(name) for name in request["needs_grad"]],
            grad_out=request["grad_out"],
            graph_key=repr({**request, "tensors": shapes}),
        )

    def _laid_out(self, array: Any, layout: str) -> Any:
        """A tensor with the array's values that is a view, made by the framework itself."""
        adapter = self.adapter
        if layout == "contiguous" or array.ndim == 0 or array.size == 0:
            return adapter.to_tensor(array)
        if layout == "transposed":
            return adapter.transposed(adapter.to_tensor(array.T.copy()))
        if layout == "broadcast":
            return adapter.expanded(adapter.to_tensor(array[:1]), array.shape)
        if layout == "reversed":
            return adapter.stepped(adapter.to_tensor(array[..., ::-1].copy()), -1, -1)
        if layout == "padded":
            padded = np.concatenate([np.flip(array)[..., :1], array], axis=-1)
            return adapter.stepped(adapter.to_tensor(padded), 1, 1)
        woven = np.stack([np.flip(array), array], axis=-1).reshape(*array.shape[:-1], -1)
        return adapter.stepped(adapter.to_tensor(woven), 1, 2)


_server = Server()


def handle(request: dict[str, Any]) -> dict[str, Any]:
    try:
        return {"status": "ok", **getattr(_server, request["do"])(request)}
    except Unsupported as reason:
        return {"status": "unsupported", "message": str(reason)}
    except NoGradient as reason:
        return {"status": "malformed", "message": str(reason), "missing": reason.position}
    except Malformed as reason:
        return {"status": "malformed", "message": str(reason)}
    except OurError as reason:
        return {"status": "incomplete", "message": str(reason)[:400]}
    except Exception as error:
        classes = [kind.__name__ for kind in type(error).__mro__]
        return {"status": "raised", "message": str(error)[:20_000], "classes": classes}
