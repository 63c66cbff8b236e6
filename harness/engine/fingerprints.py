"""Digests of the code that results depend on, for a run that resumes or spans machines."""

import contextlib
import functools
import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from importlib import resources
from importlib.metadata import version
from pathlib import Path

from ..impls.implementation import Implementation
from ..imports import file_digest

_LIBRARIES = ("numpy", "ml_dtypes", "python-flint", "mpmath")
# The packages are found and not imported, in an interpreter that may lack opgate.
_FIND_PACKAGES = """\
import importlib.util, sys
for found in filter(None, map(importlib.util.find_spec, sys.argv[1:])):
    print(*(found.submodule_search_locations or [found.origin]), sep="\\n")
"""


def digest_of(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


@functools.cache
def own_code() -> str:
    """By contents, since the machines of a cluster keep the same files in other places."""
    folders = Path(__file__).parents[1], Path(str(resources.files("opgate.reference_impls")))
    files = (path for folder in folders for path in _files_in(str(folder)))
    return digest_of(sorted(map(file_digest, files)), list(map(version, _LIBRARIES)))


def installation(impl: Implementation) -> str:
    """Changes when a framework is built anew or edited in place, as its version may not."""
    packages = sorted({module.partition(".")[0] for module in impl.backend.modules.values()})
    found = subprocess.run(
        [impl.python or sys.executable, "-c", _FIND_PACKAGES, *packages],
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    stamps = []
    for place in os.fsdecode(found.stdout).splitlines():
        for path in _files_in(place):
            with contextlib.suppress(OSError):
                status = path.stat()
                stamps.append((str(path), status.st_size, status.st_mtime_ns))
    return digest_of(sorted(stamps))


def _files_in(place: str) -> Iterator[Path]:
    if Path(place).is_file():
        yield Path(place)
    for folder, inner, names in os.walk(place):
        # Bytecode comes and goes, and C++ headers are most of a framework's files.
        inner[:] = [name for name in inner if name not in ("__pycache__", "include")]
        yield from (Path(folder, name) for name in names)
