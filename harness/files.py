"""Reading users' files, and writing ours so that a kill or a full disk loses nothing."""

import os
import tempfile
import uuid
from pathlib import Path

import platformdirs

from .errors import OpgateError


def cache_dir() -> Path:
    return Path(os.environ.get("OPGATE_CACHE") or platformdirs.user_cache_dir("opgate"))


def read_text(path: Path, limit: int) -> str:
    """The UTF-8 text of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise OpgateError(f"{path}: {error.strerror}") from None
    if len(content) > limit:
        raise OpgateError(f"{path}: larger than the limit of {limit:,} bytes")
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise OpgateError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Replaces `path` in one step. Only a file that can be recomputed may skip `durable`."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OpgateError(f"cannot write {path}: {error.strerror}") from None


def require_writable(path: Path) -> None:
    """Fails now as `write_atomically` would at the end of a long run. It makes the folder."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise OpgateError(f"cannot write {path}: {error.strerror}") from None
    if path.is_dir():
        raise OpgateError(f"cannot write {path}: it is a folder")
