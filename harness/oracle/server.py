"""The oracle's side of its process. Arb and mpmath ignore signals, so a time limit must kill."""

import functools
import runpy
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

from ..imports import imported_files
from .differences import PlainFloats
from .evaluate import Question, answer
from .numbers import ArbNumbers, MpmathNumbers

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


def handle(request: dict[str, Any]) -> dict[str, Any]:
    file, name = request["file"], request["function"]
    try:
        definitions = _definitions(file, request["digest"])
        if name not in definitions:
            return {"error": f"{file}: defines no function '{name}'"}
        truths = answer(
            _LIBRARIES[request["library"]],
            definitions[name],
            definitions.get(f"{name}_grad"),
            Question(**request["question"]),
        )
    except PlainFloats as error:
        return {"error": f"{file}: {error}"}
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == file]
        return {"error": f"{file}{''.join(lines[-1:])}: {type(error).__name__}: {error}"}
    return {
        "truths": {output: vars(truth) for output, truth in truths.items()},
        "imports": {} if _is_ours(file) else imported_files(_AT_START),
    }
