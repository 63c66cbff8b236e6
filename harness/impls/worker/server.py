"""Answers the main process's requests, each by the method of its name."""

from __future__ import annotations

import contextlib
import importlib
import inspect
import os
import signal
import sys
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from ...backends import Adapter, Backend, Guards, Job, borrowed_name, within_bounds
from ...backends.adapter import (
    Malformed,
    NoGradient,
    NotCompiled,
    OurError,
    Unjudgeable,
    Unsupported,
    blaming,
)
from ...backends.glue import load_glue
from ...backends.guards import Overrun
from ...imports import imported_files
from . import heap
from .compiling import Watchers, announce_compiling
from .expressions import Scope, parse
from .further import differentiate
from .jobs import after_an_earlier_call, job_for
from .pairs import load_pair
from .plugins import load_backend
from .screening import screen_run
from .subjects import load_functions, native_libraries, near_misses

_PRECISION_VARIABLES = (
    "NVIDIA_TF32_OVERRIDE", "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE", "TRITON_F32_DEFAULT", "XLA_FLAGS",
)  # fmt: skip


class Server:
    backend: Backend
    adapter: Adapter
    device: str
    watchers: Watchers

    def __init__(self) -> None:
        self.functions: dict[str, Any] = {}
        self._framework_modules: frozenset[str] = frozenset()
        self._kind = "framework"
        self._glue: dict[str, Any] = {}
        self._settings: dict[str, Any] = {}
        """What the set-up has assigned, which lives as long as we do."""
        self._tf32: bool | None = None
        """None on the CPU, and in a user's own process, whose settings are left alone."""
        self._has_answered = False
        self.seconds_in_calls = 0.0
        """Of CPU time, during the request in hand."""

    def start(self, request: dict[str, Any]) -> dict[str, Any]:
        warnings.simplefilter("ignore")
        own_thread = announce_compiling(request["compilers"])
        self.attach(request)
        exec("\n".join(self.backend.set_up(self.device, request["tf32"])), self._settings)
        if self.device != "cpu":  # a driver that does not suit the build is no operator's fault
            self._tf32 = request["tf32"]
            with blaming(Unsupported, f"it cannot even multiply two tensors on {self.device}"):
                ones = self.adapter.to_tensor(np.ones(2, "float32"))
                self._results([ones * ones])
        self._framework_modules = frozenset(sys.modules)
        _die_plainly_on("SIGABRT", "SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL")
        version, scratch = self.backend.version(), self.adapter.scratch
        return {
            "version": version,
            "scratch": scratch,
            "own_threads": [own_thread],
            "switches": self._switches(),
        }

    def _switches(self) -> dict[str, str]:
        if self.device == "cpu":
            return {}
        found = {name: os.environ[name] for name in _PRECISION_VARIABLES if name in os.environ}
        for expression in self.backend.switches:
            with contextlib.suppress(AttributeError, ValueError):  # this version has no such switch
                found[expression] = str(eval(expression, self._settings))
        return found

    def _prepare(self, arrays: Iterable[Any] = (), is_contribution: bool = False) -> None:
        if self._tf32 is not None:
            dtypes = [borrowed_name(one.dtype) or one.dtype.name for one in arrays]
            lines = self.backend.before_call(self.device, self._tf32, dtypes, is_contribution)
            exec("\n".join(lines), self._settings)

    def attach(self, request: dict[str, Any]) -> None:
        """The part of starting that leaves the process as it is."""
        self.watchers = Watchers(request["watched"])
        self.backend, self.device = load_backend(request["backend"]), request["device"]
        self.adapter = self.backend.adapter(self.device)
        modules = self.backend.modules.items()
        self._settings = {name: importlib.import_module(module) for name, module in modules}
        exec(self.backend.script.derivatives, self._settings)
        self._glue = load_glue(self.backend.glue)

    def take_pair(self, pair: Any) -> None:
        self._pair, self._kind = pair, "contribution"
        self.functions = {"subject": pair.kernel, "subject_reference": pair.reference}

    def ask_pair(self, request: dict[str, Any]) -> dict[str, Any]:
        self._prepare()
        return {"answer": getattr(self._pair, request["for"])(self.adapter, *request["arguments"])}

    def load(self, request: dict[str, Any]) -> dict[str, Any]:
        """Readies one operator, and drops the graphs of the one before."""
        self._prepare()
        self.adapter.graphs.clear()
        self.watchers.forget()
        self._has_answered = False
        if request["pair"]:
            self.take_pair(load_pair(*request["pair"]))
            return {}
        found = load_functions(request, self.device) if request["source"] else {}
        self.functions = {f"subject{suffix}": function for suffix, function in found.items()}
        self._kind = request["kind"]
        _die_plainly_on("SIGABRT")  # a language's runtime may need its handlers of the others
        is_contribution = request["kind"] == "contribution"
        hints = near_misses(request["source"], request["function"]) if is_contribution else {}
        return {"suffixes": list(found), "hints": hints}

    def imports(self, request: dict[str, Any]) -> dict[str, Any]:
        """The files that the operator has brought in. A version stands for a framework's."""
        own = {name for name in sys.modules if name.partition(".")[0] in self._scope({}).packages}
        return {
            "files": {
                **imported_files(self._framework_modules | own),
                **native_libraries(self._kind),
            }
        }

    def functions_of(self, request: dict[str, Any]) -> dict[str, Any]:
        """Each name with a number, which the other names of the same function share."""
        scope, found = self._scope({}), {}
        for module in self.backend.public_modules or self.backend.modules:
            owner = scope.value(parse(module))
            for name in getattr(owner, "__all__", None) or dir(owner):
                one = getattr(owner, name, None)
                if callable(one) and not inspect.isclass(one) and not name.startswith("_"):
                    found[f"{module}.{name}"] = one
        public = list(found)
        for name in request["also"]:
            with contextlib.suppress(AttributeError, Unsupported):  # this version lacks it
                found[name] = scope.value(parse(name))
        return {"public": public, "identities": {name: id(one) for name, one in found.items()}}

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
            ],
            "doc": inspect.getdoc(function) or "",
            "module": str(getattr(function, "__module__", "")),
        }

    def run(self, request: dict[str, Any]) -> dict[str, Any]:
        def between_guards() -> dict[str, Any]:
            return within_bounds(
                self.adapter, lambda guards: self._call(request, guards), lambda one: one["outputs"]
            )

        call = between_guards if request["guarded"] else lambda: self._call(request)
        # Building a graph takes millions of small blocks, none of which is the operator's.
        is_graph = request["mode"] != self.backend.modes[0]
        with heap.watched(only_tensors=is_graph, again=request.get("again", False)):
            reply = self.watchers.run(call)
        self._has_answered = self._has_answered or "subject" in request["expression"]
        return {**reply, "has_compiled": self.watchers.has_compiled}

    def _call(self, request: dict[str, Any], guards: Guards | None = None) -> dict[str, Any]:
        with blaming(OurError, "opgate could not build the arguments"):
            job = job_for(request, self.adapter, self._scope, guards)
            if request["layout"] == "refilled":
                after_an_earlier_call(job, self.adapter, request["tensors"].values())
            # Read back rather than assumed: a back end may flush subnormals on the way in.
            before = [self._bits(tensor) for tensor in job.tensors]
        # A compiler would trace our allocators, and the first call shows if there is one.
        # torch compiles its rules for further derivatives when they are first needed.
        is_plain = self._has_answered and not (self.watchers.has_compiled or request.get("further"))
        fenced = guards.around_allocations() if guards and is_plain else contextlib.nullcontext()
        is_direct = request["expression"].startswith("subject(") and not request.get("further")
        self._prepare(request["tensors"].values(), is_direct)
        with fenced, self._timed():
            if further := request.get("further"):
                outputs = differentiate(
                    self.adapter, self._settings, job, further, request["twice"]
                )
            else:
                outputs = self.adapter.run(job)
        with blaming(Malformed, "its result cannot be read"), self._timed():  # it may be lazy
            results = self._results(outputs)
        with blaming(OurError, "opgate could not inspect the arguments after the call"):
            names = list(request["tensors"])
            return {"outputs": results, **self._side_effects(names, job, before, outputs)}

    @contextlib.contextmanager
    def _timed(self) -> Iterator[None]:
        started = time.process_time()
        try:
            yield
        finally:
            self.seconds_in_calls += time.process_time() - started

    def _results(self, outputs: list[Any]) -> list[Any]:
        for device in map(self.adapter.device_of, outputs):
            if device != self.device:
                raise Malformed(f"returned a tensor on {device}, and not on {self.device}")
        return [self.adapter.to_numpy(output) for output in outputs]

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
            changed = {**request, "tensors": {**request["tensors"], order["name"]: inputs}}
            outputs = self.watchers.run(
                lambda: self.adapter.run(job_for(changed, self.adapter, self._scope))
            )
            return self._results([outputs[order["output"]]])[0]

        return screen_run(order, function)

    def _bits(self, tensor: Any) -> tuple[Any, ...]:
        array = self.adapter.to_numpy(tensor)
        return array.shape, array.dtype, array.tobytes()

    def _scope(self, names: Mapping[str, Any]) -> Scope:
        ours = {"multiply": _multiply, **self._glue, **self.functions}
        return Scope({**ours, **names}, self.backend.modules)


def _die_plainly_on(*names: str) -> None:
    """A handler that prints a backtrace needs the heap, and deadlocks if that is what broke."""
    for name in names:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)


def _multiply(a: Any, b: Any) -> Any:
    return a * b


_server = Server()


def handle(request: dict[str, Any]) -> dict[str, Any]:
    return answer(_server, request)


def answer(server: Server, request: dict[str, Any]) -> dict[str, Any]:
    server.seconds_in_calls = 0.0
    return {**_reply_to(server, request), "seconds": server.seconds_in_calls}


def _reply_to(server: Server, request: dict[str, Any]) -> dict[str, Any]:
    try:
        return {"status": "ok", **getattr(server, request["do"])(request)}
    except NotCompiled as reason:
        return {"status": "not-run", "message": str(reason), "cause": "not-compiled"}
    except Unjudgeable as reason:
        return {"status": "incomplete", "message": str(reason), "cause": "interpreter"}
    except heap.HeapOverrun as reason:
        return {"status": "overrun", "message": str(reason), "is_wrecked": not reason.is_contained}
    except Overrun as reason:
        return {"status": "overrun", "message": str(reason)}
    except Unsupported as reason:
        return {"status": "unsupported", "message": str(reason)}
    except NoGradient as reason:
        return {"status": "malformed", "message": str(reason), "missing": reason.position}
    except Malformed as reason:
        return {"status": "malformed", "message": str(reason)}
    except OurError as reason:
        return {"status": "incomplete", "message": str(reason)[:400]}
    except Exception as error:
        if status := vars(error).get(
            "glue_status"
        ):  # scripts hold glue, so it has no class of ours
            return {"status": status, "message": str(error), "is_misbuilt": status == "malformed"}
        classes = [kind.__name__ for kind in type(error).__mro__]
        return {"status": "raised", "message": str(error)[:20_000], "classes": classes}
