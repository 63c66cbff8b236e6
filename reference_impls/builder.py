"""Compiling one source into a shared library, through a cache that survives kills and races.

An entry is a folder named after everything that went into the build. Its library arrives by one
rename and is named after its own hash, so a partial or damaged one is never loaded.
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from .errors import BuildError
from .toolchain import Compiler

NATIVE = Path(__file__).with_name("native")
LOADED: set[Path] = set()
"""The libraries that this process has loaded."""


def build(compiler: Compiler, source: Path, flags: Sequence[str] = (), outside: str = "") -> Path:
    """The library for a source in `native/`. `outside` is the text of whatever else it reads."""
    arguments = [*compiler.command, *compiler.flags, *flags, str(source), *compiler.link_flags]
    inputs = [*arguments, _run(compiler.identify), outside, *_native_sources()]
    with _cache() as cache:
        entry = cache / f"{source.stem}-{_digest(repr(inputs).encode())}"
        return _intact_library(entry) or _compile(arguments, entry)


def preprocess(compiler: Compiler, source: Path, flags: Sequence[str] = ()) -> str:
    """The source with its includes and macros expanded and its comments gone."""
    with _cache() as cache:
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            return _run([*compiler.command, *compiler.flags, *flags, "-E", str(source)], scratch)


def load(library: Path) -> ctypes.CDLL:
    LOADED.add(library)
    try:
        return ctypes.CDLL(str(library))
    except OSError as error:
        raise BuildError(f"cannot load a compiled kernel: {error}") from None


@contextmanager
def _cache() -> Iterator[Path]:
    root = Path(os.environ.get("OPGATE_CACHE") or platformdirs.user_cache_dir("opgate"))
    try:
        yield root.absolute() / "kernels"
    except OSError as error:
        raise BuildError(
            f"cannot use the cache {root}: {error.strerror}; set OPGATE_CACHE to a writable folder"
        ) from None


def _compile(arguments: Sequence[str], entry: Path) -> Path:
    import filelock  # slow to import, and a warm cache does not need it

    entry.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(entry / "lock"):
        if library := _intact_library(entry):
            return library
        for abandoned in entry.glob("scratch-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        for damaged in entry.glob("*.so"):
            damaged.unlink()
        with tempfile.TemporaryDirectory(prefix="scratch-", dir=entry) as scratch:
            draft = Path(scratch, "draft.so")
            _run([*arguments, "-o", str(draft)], scratch)
            return draft.replace(entry / f"{_digest(draft.read_bytes())}.so")


def _intact_library(entry: Path) -> Path | None:
    for library in entry.glob("*.so"):
        try:
            if _digest(library.read_bytes()) == library.stem:
                return library
        except FileNotFoundError:  # it was damaged, and another process has just removed it
            continue
    return None


def _run(command: Sequence[str], scratch: str | None = None) -> str:
    try:
        done = subprocess.run(
            command,
            env=os.environ | ({"TMPDIR": scratch} if scratch else {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"cannot run {command[0]}: {error.strerror}") from None
    if done.returncode != 0:
        silent = f"{command[0]} ended with status {done.returncode}"
        raise BuildError(done.stderr.rstrip() or done.stdout.rstrip() or silent)
    return done.stdout


def _native_sources() -> list[bytes]:
    return [path.read_bytes() for path in sorted(NATIVE.rglob("*.*")) if path.is_file()]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
