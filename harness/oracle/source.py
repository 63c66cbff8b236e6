"""Where a spec's oracle lives, and whether the user has agreed to run it."""

import functools
import hashlib
import os
import traceback
from collections.abc import Collection
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from ..errors import unknown_name
from ..spec.model import Spec

_HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class OracleSource:
    file: Path
    function: str

    @property
    def is_ours(self) -> bool:
        return self.file.parent == _HERE / "families"

    @functools.cached_property
    def digest(self) -> str:
        """Covers our code and the oracle's file. The pool watches what that file imports."""
        # The same text in another folder, or on another path, may import other modules.
        where = "" if self.is_ours else f"{self.file} {os.environ.get('PYTHONPATH')}"
        named = os.fsencode(f"{self.function} {where}")
        return hashlib.sha256(_shared_digest() + self.file.read_bytes() + named).hexdigest()


@functools.cache
def _shared_digest() -> bytes:
    # The rest of the package only asks: what it asks is in each key.
    askers = ("oracle", "array_oracle", "law_oracle", "pool", "sensitivity")
    files = [path for path in sorted(_HERE.glob("*.py")) if path.stem not in askers]
    files += sorted(_HERE.glob("core/**/*.py"))
    files += [_HERE.parent / name for name in ("dtypes.py", "callables.py", "ipc/wire.py")]
    versions = " ".join(map(version, ("python-flint", "mpmath", "numpy", "ml_dtypes")))
    return hashlib.sha256(
        b"".join(path.read_bytes() for path in files) + versions.encode()
    ).digest()


def describe_failure(error: Exception, file: str) -> str:
    """With the last line of the oracle's own file that was running."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f":{frame.lineno}" for frame in frames if frame.filename == file]
    return f"{file}{''.join(lines[-1:])}: {type(error).__name__}: {error}"


def locate_oracle(spec: Spec, allowed: Collection[Path]) -> OracleSource:
    """A spec may come from anyone, so a file that it names runs only if `allowed` names it too."""
    place, _, function = spec.oracle.rpartition(":")
    if not place or not function.isidentifier():
        raise spec.error(("oracle",), "write FAMILY:NAME or FILE.py:NAME")
    if not place.endswith(".py"):
        families = {path.stem: path for path in (_HERE / "families").glob("[!_]*.py")}
        if place not in families:
            raise spec.error(("oracle",), unknown_name("family of oracles", place, families))
        return OracleSource(families[place], function)
    file = spec.document.path.parent / place
    if not file.is_file():
        raise spec.error(("oracle",), f"there is no file {file}")
    if file.resolve() not in {path.resolve() for path in allowed}:
        raise spec.error(("oracle",), f"this is Python code; to let it run, pass --oracle {file}")
    return OracleSource(file.resolve(), function)
