"""One implementation's worker, as the main process sees it. It is restarted when it is lost."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .. import dtypes
from ..cases.call import Call
from ..cases.other_dtypes import foreign_tensors
from ..dtypes import Array
from ..errors import OpgateError
from ..ipc.child import Child, ChildLost
from ..ipc.launching import CAN_FORK, Process, Template, boot_command, spawn
from ..ipc.usage import resident_bytes
from ..residuals import residuals_of
from ..spec.binding import function_in, is_call
from ..spec.model import Spec
from .call_text import Inexpressible, binding_of, call_text
from .heap_watch import preloading
from .implementation import Implementation
from .outcome import Description, Outcome, Parameter
from .requests import (
    failure_in,
    further_request,
    load_request,
    run_request,
    start_request,
    without_gradient,
)

START_SECONDS = 120
IMPORT_SECONDS = 20
BUILD_SECONDS = 600
COMPILE_LIMIT = "OPGATE_COMPILE_SECONDS"
_PRODUCT = "multiply(a, b)"
_ENVIRONMENT = {
    "TF_CPP_MIN_LOG_LEVEL": "2",
    "GLOG_minloglevel": "2",
    # Workers share the cores, so an idle thread should sleep and not spin.
    "OPENBLAS_THREAD_TIMEOUT": "4",
    "OMP_WAIT_POLICY": "PASSIVE",
    # Several workers may share one GPU.
    "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
    "TF_FORCE_GPU_ALLOW_GROWTH": "true",
}


class Unavailable(OpgateError):
    """The implementation cannot run here."""


class Worker:
    def __init__(self, impl: Implementation, device: str, tf32: bool = False) -> None:
        self.impl, self.device, self.tf32 = impl, device, tf32
        self.version = ""
        self.switches: dict[str, str] = {}
        self.takes_any_call = impl.kind == "framework"
        """Whether it answers for calls that no spec promises, unless it refuses them."""
        self.environment = _ENVIRONMENT | impl.backend.environment(device)
        self.overrides: dict[str, str] = {}
        """Variables that outrank the user's."""
        self.compiled_for = self.took = 0.0
        """Seconds, of the last call. `took` leaves out compiling, and waiting for a core."""
        self.seconds_in_calls = 0.0
        """All the CPU time that the implementation itself has taken."""
        self.calls_made = 0
        """By its present process."""
        self.compiles_inside = False
        """Whether the operator's eager calls run code that is compiled for each new shape."""
        self._sound_request: tuple[Spec, dict[str, Any]] | None = None
        self._too_long: tuple[Spec, str, Outcome] | None = None
        self._child: Child | None = None
        self._template: Template | None = None
        self._scratch: str | None = None
        self._closed = False
        self._loaded: Spec | Implementation | None = None
        self._suffixes: list[str] = []
        self._hints: dict[str, str] = {}
        self._load_failure: Outcome | None = None
        self._probed: dict[tuple[str, str], Array | None] = {}

    def start(self) -> None:
        """Raises Unavailable, with the remedy."""
        if self._closed:
            raise Unavailable("the run was stopped")
        if self._child is not None:
            return
        python = self.impl.python
        if python and not shutil.which(python):
            raise Unavailable(f"--python {python}: no such program")
        backend, limit = self.impl.backend, _compiling_limit()
        if self.device not in backend.devices:
            whose = "NumPy's arrays live" if backend.takes_numpy else "it runs"
            raise Unavailable(f"{whose} on {' and '.join(backend.devices)} only")
        self._child = Child(self._launch())
        self._child.compiling_limit, self._loaded = limit, None
        reply = self._request(start_request(backend, self.device, self.tf32), START_SECONDS)
        if reply["status"] != "ok":
            self.stop()
            raise Unavailable(self._why_unavailable(reply))
        self.version, self._scratch = reply["version"], reply["scratch"]
        self.switches = reply["switches"]
        self._child.own_threads = reply["own_threads"]

    @property
    def compiling_for(self) -> float:
        """Seconds, of the request in hand. Another thread may ask."""
        child = self._child
        return child.compiled_for if child else 0

    @property
    def memory(self) -> int:
        return resident_bytes(self._child.pid) if self._child else 0

    def stop(self) -> None:
        child, self._child, self.calls_made = self._child, None, 0
        if child is not None:
            child.kill()
        scratch, self._scratch = self._scratch, None
        if scratch is not None:
            shutil.rmtree(scratch, ignore_errors=True)

    def close(self) -> None:
        self._closed = True
        self._close_template()
        self.stop()

    def run(
        self,
        spec: Spec,
        call: Call,
        mode: str,
        seconds: float,
        keywords: Sequence[str] = (),
        again: bool = False,
        impl: Implementation | None = None,
    ) -> Outcome:
        """With `keywords`, just those arguments are passed, by the RFC's names. With `again`,
        memory that the call has not written holds other bytes, where that can be arranged.
        `impl` may be the framework that a contribution is called like."""
        impl = impl or self.impl
        try:
            expression = call_text(spec, impl, call)
            if keywords:
                passed = ", ".join(f"{name}={name}" for name in keywords)
                expression = f"{function_in(expression)}({passed})"
            if failure := self.load(spec):
                return failure
            self._require_expressible(spec, call)
        except Inexpressible as gap:
            return Outcome(gap.status, gap.reason)
        if self._too_long and self._too_long[0] is spec and self._too_long[1] == mode:
            return self._too_long[2]  # each further try would cost as much
        is_eager = not self.impl.is_graph(mode)
        guarded = is_eager and impl.kind == "contribution"
        request = run_request(expression, call, spec.with_defaults(call.args), mode, guarded)
        names = list(binding_of(spec, self.impl).outputs or spec.outputs)
        if call.is_further:
            if (of := call.of or next(iter(spec.outputs))) not in names:
                return Outcome("unsupported", f"it returns no {of}")
            dtype = spec.resolve_dtype(spec.outputs[of], call.dtype, call.args)
            request["further"], names = further_request(call, names.index(of), dtype), [of]
        self.calls_made += 1
        reply = self._request(request | {"again": again}, seconds)
        if reply["status"] != "ok":
            return self._failure(spec, call, mode, reply)
        if not (self._sound_request and self._sound_request[0] is spec):
            self._sound_request = spec, request
            self.compiles_inside = is_eager and reply["has_compiled"]
        if call.grad_out is not None:
            names = list(call.needs_grad)
        elif spec.factors:
            try:
                reply["outputs"], reply["reused"] = residuals_of(spec.factors, reply["outputs"]), []
            except ValueError as error:
                return Outcome("malformed", str(error))
        elif call.form == "inplace":
            names = names[:1]
        if len(names) != len(reply["outputs"]):
            count = len(reply["outputs"])
            if call.grad_out is not None and count < len(names):
                return without_gradient(names[count])
            return Outcome("malformed", f"returned {count} tensors for {', '.join(names)}")
        return Outcome(
            "ok",
            outputs=dict(zip(names, reply["outputs"], strict=True)),
            target=request["inplace"],
            changed=tuple(name for name in reply["changed"] if name not in spec.updates),
            shared=tuple(
                name for name in reply["shared"] if name not in spec.updates + spec.shares
            ),
            reused=tuple(names[position] for position in reply["reused"]),
        )

    def screen(
        self, spec: Spec, call: Call, mode: str, order: dict[str, Any], seconds: float
    ) -> Outcome | dict[str, Any]:
        """Runs a sweep's `order` on a call that `run` can make. An Outcome is a failure."""
        if failure := self.load(spec):
            return failure
        expression = call_text(spec, self.impl, call)
        request = run_request(expression, call, spec.with_defaults(call.args), mode)
        reply = self._request(request | {"do": "screen", "order": order}, seconds)
        return reply if reply["status"] == "ok" else failure_in(reply)

    def ask_pair(self, what: str, *arguments: Any) -> Any:
        """A method of the `Pair` of a kernel and its reference. An Outcome is a failure."""
        if failure := self.load(None):
            return failure
        request = {"do": "ask_pair", "for": what, "arguments": arguments}
        reply = self._request(request, START_SECONDS)
        return reply["answer"] if reply["status"] == "ok" else failure_in(reply)

    def load(self, spec: Spec | None) -> Outcome | None:
        """Readies the operator, or says what became of that. Code that is unreadable raises."""
        if self._load_failure and self.impl.kind == "contribution":
            return self._load_failure
        self.start()
        subject = self.impl if self.impl.pair else spec
        if self._loaded is not subject:
            self.compiles_inside &= bool(self._sound_request and self._sound_request[0] is spec)
            if spec and self.impl.kind == "kernel" and spec.kind != "elementwise":
                return Outcome(
                    "not-run", "a scalar kernel can stand only for an elementwise operator"
                )
            request = load_request(self.impl, spec)
            seconds = IMPORT_SECONDS if self.impl.kind == "contribution" else BUILD_SECONDS
            reply = self._request(request, seconds)
            if reply["status"] == "raised":
                raise Unavailable(reply["message"])
            self._loaded, self._suffixes = subject, reply.get("suffixes", [])
            self._hints = reply.get("hints", {})
            self._load_failure = None if reply["status"] == "ok" else failure_in(reply)
        return self._load_failure

    def describe(self, spec: Spec, control: Call, function: str | None = None) -> Description:
        """The binding's function, or another. Raises Inexpressible."""
        binding = binding_of(spec, self.impl)
        written = function or binding.function or binding.call
        if written and not self.impl.is_competitor:
            # A subject is held to the RFC's signature even if we had to call it in another way.
            written = function_in(written)
        if self.impl.kind == "kernel":
            raise Inexpressible("not-run", "a kernel has no Python signature")
        if written is None or is_call(written) or self.load(spec):
            raise Inexpressible("unsupported", "its signature is not the RFC's")
        request = {"do": "describe", "expression": written, "tensors": control.tensors}
        reply = self._request(request, IMPORT_SECONDS)
        if reply["status"] != "ok":
            raise Inexpressible("not-run", reply["message"])
        receiver = written.rpartition(".")[0]
        bound = [Parameter(receiver, "POSITIONAL_OR_KEYWORD", None)] * (receiver in control.args)
        parameters = bound + [Parameter(*fields) for fields in reply["parameters"]]
        return Description(parameters, reply["doc"], reply["module"])

    def public_functions(self, also: list[str]) -> tuple[list[str], dict[str, int]]:
        """Their names; and for those and these others, a number that aliases share."""
        self.start()
        reply = self._request({"do": "functions_of", "also": also}, START_SECONDS)
        if reply["status"] != "ok":
            raise Unavailable(reply["message"])
        return reply["public"], reply["identities"]

    def imported_files(self) -> dict[str, str]:
        """Those that the loaded operator has imported so far, each with its digest."""
        files: dict[str, str] = self._request({"do": "imports"}, IMPORT_SECONDS).get("files", {})
        return files

    def flushes_subnormals(self, dtype: str, mode: str) -> bool:
        """Found by multiplying in that very mode: the processor's flags do not show it.
        Small floats are computed in float32, where none of their values is subnormal."""
        if not dtypes.is_inexact(dtype) or dtype in dtypes.SMALL:
            return False
        products = self._products(dtypes.COMPLEX_PARTS.get(dtype, dtype), mode)
        return products is not None and not products.all()

    def can_run_mode(self, mode: str) -> bool:
        """Whether a plain product runs in it now. If not, no operator is to blame."""
        self._probed.pop(("float32", mode), None)
        return self._products("float32", mode) is not None

    def may_lack(self, spec: Spec, call: Call) -> bool:
        """Whether it never promised the call's dtype."""
        return self.impl.kind == "framework" and call.dtype in spec.optional_dtypes

    def _launch(self) -> Process:
        backend, is_on_cpu = self.impl.backend, self.device == "cpu"
        ours = self.environment | (preloading() if backend.needs_heap_watch and is_on_cpu else {})
        variables = ours | dict(os.environ) | self.overrides
        command = boot_command("impls.worker.server", self.impl.python)
        if backend.forks and is_on_cpu and CAN_FORK:
            imports = list(backend.modules.values())
            self._template = self._template or Template(command, variables, imports)
            if process := self._template.fork(START_SECONDS):
                return process
            self._close_template()
        return spawn(command, variables)

    def _close_template(self) -> None:
        template, self._template = self._template, None
        if template:
            template.close()

    def _products(self, dtype: str, mode: str) -> Array | None:
        if (dtype, mode) not in self._probed:
            self.start()
            tiny = float(dtypes.finfo(dtype).smallest_normal)
            args = {"a": dtypes.cast([tiny, tiny / 4], dtype), "b": dtypes.cast([0.5, 8], dtype)}
            request = run_request(_PRODUCT, Call(dtype, args), args, mode)
            outputs = self._request(request, START_SECONDS).get("outputs")
            self._probed[dtype, mode] = dtypes.widen(outputs[0]) if outputs else None
        return self._probed[dtype, mode]

    def _failure(self, spec: Spec, call: Call, mode: str, reply: dict[str, Any]) -> Outcome:
        if reply.get("missing") is not None:
            return without_gradient(call.needs_grad[reply["missing"]])
        failure = failure_in(reply)
        if reply.get("is_wrecked"):
            self.stop()
        elif failure.cause == "compile-time":
            self._too_long = spec, mode, failure
        elif self._is_wrecked_by(spec, failure):
            self.stop()
            what = ": ".join([*failure.classes[:1], failure.message])
            # An assertion on the device is how a GPU kernel refuses an illegal call. It may come
            # out only at the copy back, whose message names the exception.
            is_refusal = any(one in failure.message for one in self.impl.backend.device_refusals)
            named = tuple(re.findall(r"(\w+Error): ", failure.message)[:1]) or ("Exception",)
            classes = (failure.classes or named) if is_refusal else ()
            message = f"every later call failed after {what}"
            return Outcome("crash", message, refusal=classes)
        return self._lacking(spec, call, mode, failure)

    def _is_wrecked_by(self, spec: Spec, failure: Outcome) -> bool:
        """After an illegal access CUDA fails every later call, and each would become a finding."""
        is_at_risk = self.device != "cpu" or self.impl.kind == "contribution"
        is_error = failure.status in ("raised", "malformed") or (
            failure.status == "incomplete" and failure.cause == "worker-error"
        )
        if not (is_at_risk and is_error):
            return False
        if self._sound_request and self._sound_request[0] is spec:
            probe = self._sound_request[1]
        else:
            args = dict.fromkeys("ab", dtypes.cast([1, 1], "float32"))
            probe = run_request(_PRODUCT, Call("float32", args), args, self.impl.backend.modes[0])
        # More than once, since a subject may raise now and then by itself.
        return not any(
            self._child and self._request(probe, START_SECONDS)["status"] == "ok" for _ in range(3)
        )

    def _lacking(self, spec: Spec, call: Call, mode: str, failure: Outcome) -> Outcome:
        """An exception may say no more than that something was never promised."""
        if self.impl.kind == "contribution" and "NotImplementedError" in failure.classes:
            return replace(failure, status="unsupported", is_declined=True)
        if (model := self.impl.model) and failure.status == "raised" and not call.is_further:
            expression, args = call_text(spec, model, call), spec.with_defaults(call.args)
            own = self._request(run_request(expression, call, args, mode), START_SECONDS)
            if own["status"] != "ok":
                message = f"{model.name} refuses it too"
                return replace(failure, status="unsupported", message=message)
        if self.may_lack(spec, call) and failure.status == "raised":
            message = f"it refuses this in {call.dtype}, which it never promised"
            return replace(failure, status="unsupported", message=message)
        return failure

    def _require_expressible(self, spec: Spec, call: Call) -> None:
        backend = self.impl.backend
        on_numpy, is_backward = backend.takes_numpy, call.derivative != "none"
        if spec.companion and self.impl.kind != "framework" and "" not in self._suffixes:
            raise Inexpressible("not-run", f"there is no {spec.companion} beside it")
        # A NAME_grad can only stand for a call whose last step is the function itself.
        if on_numpy and is_backward and spec.call and function_in(spec.call) != spec.api.function:
            raise Inexpressible("not-run", "its gradient needs a framework's tensors")
        if call.is_further and not backend.script.derivatives:
            raise Inexpressible("unsupported", "it has no way to ask for this derivative")
        if call.twice and not backend.script.nests_forward_mode:
            raise Inexpressible("unsupported", "its forward mode cannot be nested")
        if call.is_further and (self.compiles_inside or self.impl.kind == "kernel"):
            raise Inexpressible("unsupported", "compiled code has only the plain gradient")
        if on_numpy and call.needs_grad and not is_backward:
            raise Inexpressible("not-run", "a NumPy array cannot be marked as needing a gradient")
        if is_backward and not backend.has_gradients:
            raise Inexpressible("unsupported", "it has no gradients")
        held = [call.tensors[name].dtype.name for name in foreign_tensors(spec, call)]
        for dtype in held or [call.dtype] * self.may_lack(spec, call):
            if dtype in backend.borrowed_dtypes:
                raise Inexpressible("unsupported", f"it has no {dtype} of its own")
        suffix = "_grad" if on_numpy and is_backward else "_" if call.form == "inplace" else None
        if suffix and self.impl.kind != "framework" and suffix not in self._suffixes:
            reason = f"there is no {self.impl.function or spec.op}{suffix} beside it"
            if suffix in self._hints:
                reason += f"; is {self._hints[suffix]} meant to be that?"
            raise Inexpressible("not-run", reason)

    def _request(self, request: dict[str, Any], seconds: float) -> Any:
        child = self._child
        if child is None:
            raise Unavailable("the run was stopped")
        try:
            reply = child.request(request, seconds)
            self.seconds_in_calls += reply["seconds"]
            return reply
        except ChildLost as lost:
            self.stop()
            if lost.kind == "compile-time":
                message = f"{lost}; {COMPILE_LIMIT} sets that limit"
                return {"status": "incomplete", "cause": lost.kind, "message": message}
            return {"status": lost.kind, "message": str(lost), "log": lost.log}
        finally:
            self.compiled_for, self.took = child.compiled_for, child.took

    def _why_unavailable(self, reply: dict[str, Any]) -> str:
        extra, python = self.impl.backend.extra, self.impl.python
        if extra and "ModuleNotFoundError" in reply.get("classes", ()):
            if python:
                return f"{reply['message']} in {python}"
            return f"not installed; it comes with the extra '{extra}': pip install \".[{extra}]\""
        last_words = reply.get("log", "").splitlines()[-1:]
        return ": ".join([reply["message"], *last_words])


def _compiling_limit() -> float:
    written = os.environ.get(COMPILE_LIMIT) or str(BUILD_SECONDS)
    if not written.strip().isdecimal() or not int(written):
        raise OpgateError(f"{COMPILE_LIMIT} must be a whole number of seconds, not '{written}'")
    return int(written)
