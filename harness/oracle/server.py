"""The oracle's side of its process. Arb and mpmath ignore signals, so a time limit must kill."""

import functools
import runpy
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from ..imports import imported_files
from ..ipc import wire
from .core.evaluate import IN_PLAIN_NUMBERS, Task, in_high_precision
from .differences import PlainFloats, is_ours
from .evaluate import Question, answer
from .laws import tabulate
from .numbers import ArbNumbers, MpmathNumbers
from .source import describe_failure
from .truth import Truth

_LIBRARIES = {"arb": ArbNumbers(), "mpmath": MpmathNumbers()}
_FAMILIES = Path(__file__).resolve().with_name("families")
_AT_START = frozenset(sys.modules)


def _is_ours(file: str) -> bool:
    return Path(file).resolve().parent == _FAMILIES


@functools.cache
def _definitions(file: str, digest: str) -> dict[str, Any]:
    """The digest makes a file that has been edited load again."""
    if _is_ours(file):
        return vars(import_module(f".families.{Path(file).stem}", __package__))
    sys.dont_write_bytecode = True  # it can go stale within one second of an edit
    return runpy.run_path(file)


def _answer(definitions: dict[str, Any], name: str, request: dict[str, Any]) -> Mapping[str, Truth]:
    function, library = definitions[name], _LIBRARIES.get(request["library"])
    if "task" in request:
        task = Task(**request["task"])
        if library is None:
            return IN_PLAIN_NUMBERS[request["library"]](function, task)
        return in_high_precision(function, task, library, request["precisions"])
    assert library is not None
    if "law" in request:
        return {request["output"]: tabulate(library, function, **request["law"])}
    question = Question(**request["question"])
    if getattr(function, "is_formula", False):
        asked = question.args, question.outputs, question.grad_out
        task = Task(*asked, further=question.further, gives_conditions=True, to_the_last_bit=True)
        return in_high_precision(function, task, library, question.precisions)
    backward = definitions.get(f"{name}_grad")
    if question.grad_out is not None and backward is None and not is_ours(function):
        wire.remark(f"its gradient comes from differences, which a {name}_grad in the oracle saves")
    return answer(library, function, backward, question)


def handle(request: dict[str, Any]) -> dict[str, Any]:
    file, name = request["file"], request["function"]
    try:
        definitions = _definitions(file, request["digest"])
        if name not in definitions:
            return {"error": f"{file}: defines no function '{name}'"}
        truths = _answer(definitions, name, request)
    except PlainFloats as error:
        return {"error": f"{file}: {error}"}
    except Exception as error:
        return {"error": describe_failure(error, file)}
    return {
        "truths": {output: vars(truth) for output, truth in truths.items()},
        "imports": {} if _is_ours(file) else imported_files(_AT_START),
    }
