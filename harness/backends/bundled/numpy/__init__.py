"""NumPy's arrays, which contributions take unless they ask for others."""

from __future__ import annotations

from ... import Adapter, Backend, Script, ScriptedCall, glue_beside


class NumpyScript(Script):
    def gradient(self, call: ScriptedCall) -> list[str]:
        name, count = call.differentiated, len(call.dtypes)
        arguments = call.expression.partition("(")[2]
        backward = f"subject_grad(grad_out := {call.grad_out}.astype({name}.dtype), {arguments}"
        lines = [f"out = {call.output}", f"got = {backward}"]
        if count > 1:  # it gives a gradient for each tensor, or for those that have one
            place = f"{list(call.dtypes).index(name)} if len(got) == {count} else {call.position}"
            lines.append("got = got if isinstance(got, (tuple, list)) else [got]")
            lines.append(f"got = got[{place}]")
        return lines


class Numpy(Backend):
    name = "numpy"
    rank = 60
    modules = {"numpy": "numpy"}
    glue = glue_beside(__file__)
    compilers: tuple[str, ...] = ("numba/core/compiler.py",)
    has_operators = False
    takes_numpy = True
    script: Script = NumpyScript()

    def adapter(self, device: str) -> Adapter:
        from .adapter import NumpyAdapter

        return NumpyAdapter(device)


BACKEND = Numpy
