"""Answers kept on disk. An entry that fails its checksum is treated as missing."""

import contextlib
import hashlib
import os
import zlib
from pathlib import Path
from typing import Any

from ..errors import OpgateError
from ..files import cache_dir, write_atomically
from ..ipc import wire
from . import cache_limit


def _path(key: str) -> Path:
    return cache_dir() / "truth" / key[:2] / key[2:]


def _checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + body).digest()


def load(key: str) -> Any | None:
    try:
        content = _path(key).read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):  # what is in use is the last to be removed
        os.utime(_path(key))
    checksum, body = content[:32], content[32:]
    return wire.decode(zlib.decompress(body)) if checksum == _checksum(key, body) else None


def store(key: str, value: Any) -> None:
    body = zlib.compress(wire.encode(value), 1)
    with contextlib.suppress(OpgateError):  # a full or read-only cache only costs time
        write_atomically(_path(key), _checksum(key, body) + body, durable=False)
        cache_limit.count(32 + len(body))
