"""Messages as JSON followed by raw array bytes. Needs only NumPy, and never unpickles."""

from __future__ import annotations

import functools
import json
import math
import struct
from collections.abc import Callable
from typing import IO, Any

import numpy as np

GREETING = b"\0opgate\n"
REMARK = bytes(8)
"""Begins what a child says of its work before it answers. No message has so short a header."""
COMPILING = "compiling"
"""The remark that a child makes, again and again, while it compiles."""

_LENGTH = struct.Struct("<Q")
_OF_ANOTHER_PACKAGE = 2


def bits_dtype(name: str, size: int = 1) -> np.dtype[Any]:
    """How a process without ml_dtypes holds a dtype that NumPy lacks: as bits, under its name."""
    return np.dtype([(name, f"<u{size}")])


BFLOAT16_BITS = bits_dtype("bfloat16", 2)


@functools.cache
def borrowed_name(dtype: np.dtype[Any]) -> str | None:
    """The name of one of ml_dtypes' dtypes, or of its bits. None for one of NumPy's own."""
    if dtype.names:
        return dtype.names[0]
    return dtype.name if dtype.isbuiltin == _OF_ANOTHER_PACKAGE else None


def remark(text: str) -> None:
    """In a child process, `boot` replaces this by what sends the text."""


def encode(message: Any) -> bytes:
    blobs: list[bytes] = []

    def describe(value: Any) -> Any:
        if isinstance(value, complex):
            return {"$complex": [value.real, value.imag]}
        if isinstance(value, np.generic):
            return value.item()
        if not isinstance(value, np.ndarray):
            raise TypeError(f"cannot send a {type(value).__name__}")
        if name := borrowed_name(value.dtype):
            blobs.append(value.tobytes())
            return {"$array": [name, value.shape], "bytes": value.itemsize}
        blobs.append(value.astype(value.dtype.newbyteorder("="), copy=False).tobytes())
        return {"$array": [_name_of(value.dtype), value.shape]}

    header = json.dumps(message, default=describe).encode()
    return b"".join([_LENGTH.pack(len(header)), header, *blobs])


@functools.cache
def _name_of(dtype: np.dtype[Any]) -> str:
    return dtype.name


def decode(data: bytes, dtype_named: Callable[[str], np.dtype[Any]] | None = None) -> Any:
    """Without `dtype_named`, what NumPy lacks comes as its bits."""
    offset = _LENGTH.size + _LENGTH.unpack_from(data)[0]

    def restore(item: dict[str, Any]) -> Any:
        nonlocal offset
        if "$complex" in item:
            return complex(*item["$complex"])
        if "$array" not in item:
            return item
        name, shape = item["$array"]
        is_bits = "bytes" in item and not dtype_named
        dtype = bits_dtype(name, item["bytes"]) if is_bits else (dtype_named or np.dtype)(name)
        array = np.frombuffer(data, dtype, math.prod(shape), offset)
        offset += array.nbytes
        return array.reshape(shape).copy()

    return json.loads(data[_LENGTH.size : offset], object_hook=restore)


def send(stream: IO[bytes], data: bytes) -> None:
    stream.write(_LENGTH.pack(len(data)) + data)  # in one piece, which wakes the reader once
    stream.flush()


def receive(stream: IO[bytes]) -> bytes | None:
    """The next message's bytes, or None once the other side has gone."""
    prefix = stream.read(_LENGTH.size)
    if len(prefix) < _LENGTH.size:
        return None
    (length,) = _LENGTH.unpack(prefix)
    data = stream.read(length)
    return data if len(data) == length else None
