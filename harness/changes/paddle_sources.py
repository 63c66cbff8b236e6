"""From a changed file of Paddle's own source to the names of the functions that it reaches."""

import ast
import functools
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .checkout import Checkout

_KERNELS, _PYTHON = "paddle/phi/kernels/", "python/paddle/"
_WITH_OPERATORS = (
    "tensor",
    "nn",
    "distribution",
    "optimizer",
    "sparse",
    "audio",
    "fft.py",
    "signal.py",
)
_REGISTERED = re.compile(r"PD_REGISTER_\w+\(\s*(\w+)")
_OF_A_VARIANT = re.compile(r"(_(double|triple))?_grad$|_raw$|_strided$|_(coo|csr)(_\w+)?$")
_MOST_FILES = 200
_Definition = ast.FunctionDef | ast.ClassDef


class PaddleSources:
    def __init__(self, checkout: Checkout) -> None:
        self._checkout, self._root = checkout, checkout.root

    def names_reached(self, file: str) -> set[str] | None:
        """With all that call them, directly or not. None if that cannot be told."""
        if not (self._root / file).is_file():
            return None
        if file.startswith(_KERNELS):
            names = self._kernels_in(file)
        elif (self._root / file) in self._python_files:
            names = self._definitions_changed(file)
        else:
            return None
        waiting = list(names or ())
        while names and waiting:
            callers = self._callers[waiting.pop()] - names
            names |= callers
            waiting += callers
        return names or None

    def _kernels_in(self, file: str) -> set[str] | None:
        """Those of the file, and of all that include it or its header."""
        files, newest = {file}, {file}
        while newest and len(files) <= _MOST_FILES:
            headers = [f'/{Path(one).stem}.h"' for one in newest]
            newest = set(self._checkout.files_with(headers, _KERNELS)) - files
            files |= newest
        if newest:
            return None
        texts = ((self._root / one).read_text("utf-8", "replace") for one in files)
        return {_OF_A_VARIANT.sub("", name) for text in texts for name in _REGISTERED.findall(text)}

    def _definitions_changed(self, file: str) -> set[str] | None:
        spans = {
            range(
                min(one.lineno for one in (node, *node.decorator_list)), (node.end_lineno or 0) + 1
            ): node.name
            for node in _definitions(self._root / file)
        }
        lines = [line for hunk in self._checkout.changed_lines(file) for line in hunk]
        text = (self._root / file).read_text("utf-8", "replace").splitlines()
        owners = {
            next((name for span, name in spans.items() if line in span), "")
            for line in lines
            if not 0 < line <= len(text) or text[line - 1].strip()
        }
        return None if "" in owners else owners

    @functools.cached_property
    def _python_files(self) -> list[Path]:
        places = (self._root / _PYTHON / one for one in _WITH_OPERATORS)
        return [file for one in places for file in ([one] if one.is_file() else one.rglob("*.py"))]

    @functools.cached_property
    def _callers(self) -> dict[str, set[str]]:
        """By the last name of what is called or derived from, which takes in too many."""
        callers = defaultdict(set)
        for definition in (one for file in self._python_files for one in _definitions(file)):
            used = [node.func for node in ast.walk(definition) if isinstance(node, ast.Call)]
            for node in (*used, *getattr(definition, "bases", ())):
                name = getattr(node, "attr", None) or getattr(node, "id", "")
                callers[name.removeprefix("sparse_").removesuffix("_")].add(definition.name)
                callers[name].add(definition.name)
        return callers


def _definitions(file: Path) -> Iterator[_Definition]:
    try:
        yield from (
            one for one in ast.parse(file.read_bytes()).body if isinstance(one, _Definition)
        )
    except SyntaxError:  # no line then has an owner, so that everything is checked
        return
