"""Rules that no import contract states. Unix-only attributes are left to `make lint`."""

import ast
import re
from pathlib import Path

import numpy as np

from tests.warm import bundled_specs

ROOT = Path(__file__).parents[2]
HARNESS = sorted((ROOT / "harness").rglob("*.py"))
UNPICKLERS = {"pickle", "cloudpickle", "dill", "marshal", "shelve", "joblib", "allow_pickle"}
UNPICKLERS |= {"unsafe_load", "full_load", "UnsafeLoader", "FullLoader"}
UNIX_ONLY = {"fcntl", "grp", "posix", "pty", "pwd", "resource", "termios", "tty", "preexec_fn"}


def nodes(path):
    return ast.walk(ast.parse(path.read_bytes()))


def names_in(path):
    fields = ("id", "attr", "arg", "name", "module")
    return {getattr(node, field, None) for node in nodes(path) for field in fields}


def test_only_oracles_and_their_primitives_name_an_operator():
    # Those of the core that NumPy has too are everyday words, like max and real.
    words = {*dir(np), *dir(np.linalg), "complex", "dist", "fold", "lu", "mode", "scale", "uniform"}
    words |= {"view", "clone"}
    operators = {one.op for one in bundled_specs() if not (one.family and one.op in words)}
    found = {
        (path.name, part)
        for path in HARNESS
        # A comparison knows the steps of a trace by torch's names.
        if not {"families", "core", "comparing"} & set(path.relative_to(ROOT).parts)
        if not path.name.startswith(("triton_", "tracing"))  # whose functions have such names
        for node in nodes(path)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for part in node.value.split(".")[-1:]
        if part in operators
    }
    assert "polygamma" in operators
    # These name an effort, a loss's reductions, a method, and the start of a setter.
    homonyms = {("losses.py", "sum"), ("losses.py", "mean"), ("kinds.py", "mean")}
    homonyms |= {("__init__.py", "matmul")}  # in the names of torch's switches
    homonyms |= {("__init__.py", "set_"), *((file, "normal") for file, _ in found)}
    assert sorted(found - homonyms) == []


def test_nothing_unpickles_or_imports_a_unix_only_module():
    paths = [*HARNESS, *(ROOT / "reference_impls").glob("*.py")]
    found = {(path.name, name) for path in paths for name in names_in(path)}
    assert ("cache.py", "zlib") in found
    found.remove(("toolchain.py", "posix"))  # an option of shlex, and not the module
    assert {(file, name) for file, name in found if name in UNPICKLERS | UNIX_ONLY} == set()


def test_a_back_end_imports_only_from_the_package_of_back_ends():
    """Or else it would not load in an interpreter that lacks opgate."""
    files = list((ROOT / "harness/backends/bundled").glob("*/*.py"))
    assert files
    assert not [file for file in files if re.search(r"from \.{3}[\w.]", file.read_text("utf-8"))]
