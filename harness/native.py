"""Compiles the harness's own C++. Only the compilers and their cache are the reference's."""

import importlib
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from .errors import OpgateError


def toolchain() -> ModuleType:
    return importlib.import_module("opgate.reference_impls.toolchain")


def build(device: str, source: Path, flags: Sequence[str] = (), *headers: Path) -> Path:
    """The shared library. Raises OpgateError if there is no compiler, or it fails."""
    builder = importlib.import_module("opgate.reference_impls.builder")
    text = "".join(path.read_text("utf-8") for path in (*headers, source))
    try:
        return Path(builder.build(toolchain().compiler_for(device), source, flags, text))
    except builder.BuildError as error:
        raise OpgateError(str(error)) from None
