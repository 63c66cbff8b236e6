"""Glue: short functions of a back end that a binding may call, where one expression will not do.

The main process only reads these files, since they import the framework. Workers run them, and a
repro script holds the text of those that it needs.
"""

from __future__ import annotations

import ast
import copy
import functools
import importlib
import runpy
from collections.abc import Iterable
from pathlib import Path
from typing import Any

_HERE = Path(__file__).parent


def glue_beside(file: str) -> tuple[Path, ...]:
    """With the files that several back ends share, which need only NumPy."""
    folders = (_HERE / "bundled", Path(file).parent)
    return tuple(path for folder in folders for path in sorted(folder.glob("glue_*.py")))


@functools.cache
def definitions_in(files: tuple[Path, ...]) -> dict[str, ast.FunctionDef]:
    modules = (ast.parse(file.read_bytes()) for file in files)
    return {
        node.name: node
        for module in modules
        for node in module.body
        if isinstance(node, ast.FunctionDef)
    }


def glue_names(files: tuple[Path, ...]) -> list[str]:
    return [name for name in definitions_in(files) if not name.startswith("_")]


def load_glue(files: tuple[Path, ...]) -> dict[str, Any]:
    found = {name: value for file in files for name, value in _run(file).items()}
    return {name: found[name] for name in glue_names(files)}


def _run(file: Path) -> dict[str, Any]:
    if not file.is_relative_to(_HERE):
        return runpy.run_path(str(file))
    module = ".".join(file.relative_to(_HERE).with_suffix("").parts)
    return vars(importlib.import_module(f".{module}", __package__))


def glue_source(files: tuple[Path, ...], names: Iterable[str]) -> list[str]:
    """The lines that define these functions, and those that they call."""
    definitions = definitions_in(files)
    needed = sorted(definitions.keys() & set(names))
    for name in needed:  # which grows as it goes
        used = {node.id for node in ast.walk(definitions[name]) if isinstance(node, ast.Name)}
        needed += sorted(used & definitions.keys() - set(needed))
    return [
        line for name in needed for line in _unannotated(definitions[name]).splitlines() if line
    ]


def _unannotated(function: ast.FunctionDef) -> str:
    function = copy.deepcopy(function)
    for node in ast.walk(function):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(function)
