"""Loads code that is no part of a framework: a contribution, a kernel, or our reference."""

from __future__ import annotations

import difflib
import importlib
import importlib.util
import re
import sys
import traceback
from pathlib import Path
from typing import Any

from ...backends import Unsupported

_IMPORTED: dict[Path, Any] = {}


class CannotLoad(Exception):
    pass


def load_functions(request: dict[str, Any], device: str) -> dict[str, Any]:
    """The function, and those beside it for the gradient and the in-place form, by suffix."""
    source, name = request["source"], request["function"]
    if request["kind"] == "kernel":
        return _kernel(Path(source), name, request["is_tensor"], device)
    if request["kind"] == "reference":
        module = importlib.import_module(source)
        if name not in module.__all__:
            raise Unsupported("there is no reference implementation of it")
        module.prepare(name, device)
    else:
        module = import_source(source)
    if not (callable(getattr(module, name, None)) or request["is_companion"]):
        raise CannotLoad(f"{source}: defines no function '{name}'")
    found = {suffix: getattr(module, name + suffix, None) for suffix in ("", "_grad", "_")}
    return {suffix: function for suffix, function in found.items() if function is not None}


def native_libraries(kind: str) -> dict[str, str]:
    """Digests of the libraries that were built for it."""
    if kind not in ("kernel", "reference"):
        return {}
    loaded = importlib.import_module("opgate.reference_impls.builder").LOADED
    return {str(path): path.stem for path in loaded}


def near_misses(source: str, name: str) -> dict[str, str]:
    """By suffix, a function that looks as if it were meant to be `NAME_grad` or `NAME_`."""
    taken = {name, f"{name}_grad", f"{name}_"}
    others = [key for key, value in vars(import_source(source)).items() if callable(value)]
    others = [other for other in others if other not in taken]
    words = {"_grad": "grad|back|bwd|vjp|deriv", "_": "in_?place"}
    hints = {}
    for suffix, pattern in words.items():
        meant = [o for o in others if name.lower() in o.lower() and re.search(pattern, o, re.I)]
        if suffix == "_grad":
            meant += difflib.get_close_matches(name + suffix, others, 1, 0.85)
            meant += [other for other in others if other in ("grad", "gradient", "backward")]
        if meant:
            hints[suffix] = meant[0]
    return hints


def _kernel(path: Path, name: str, is_tensor: list[bool], device: str) -> dict[str, Any]:
    contributed = importlib.import_module("opgate.reference_impls.contributed")
    kernel = contributed.load_kernel(path, name, is_tensor, device)

    def checked(function: Any) -> Any:
        def call(*args: Any) -> Any:
            dtype = next(arg.dtype.name for arg in args if hasattr(arg, "dtype"))
            if dtype not in kernel.dtypes:
                raise Unsupported(f"kernels are built for {' and '.join(kernel.dtypes)} only")
            return function(*args)

        return call

    found = {"": kernel.forward, "_grad": kernel.backward}
    return {suffix: checked(function) for suffix, function in found.items() if function}


def import_source(source: str) -> Any:
    # Bytecode would litter the user's folder, and can go stale within one second of an edit.
    sys.dont_write_bytecode = True
    try:
        if not source.endswith(".py"):
            sys.path.insert(0, str(Path.cwd()))
            return importlib.import_module(source)
        path = Path(source).resolve()
        if path not in _IMPORTED:
            sys.path.append(str(path.parent))
            name = "contribution" + "_" * len(_IMPORTED)
            found = importlib.util.spec_from_file_location(name, path)
            assert found is not None
            assert found.loader is not None
            _IMPORTED[path] = sys.modules[name] = importlib.util.module_from_spec(found)
            found.loader.exec_module(_IMPORTED[path])
        return _IMPORTED[path]
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f.lineno for f in frames if Path(f.filename).name == Path(source).name]
        line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
        place = f"{source}:{line}" if line else source
        raise CannotLoad(f"{place}: {type(error).__name__}: {error}") from None
