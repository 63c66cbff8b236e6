"""Packs the bulk of a large run's results, which only programs read, into one string."""

import base64
import lzma
from typing import Any

import pydantic_core

from .model import Results

PACKED_FORMAT = 2
_KEY = "packed"
_BULK = {"cells": ("clauses", "regions", "failing"), "findings": ("args", "witness", "diagnosis")}


def packed(results: Results) -> bytes:
    """A line of JSON for each cell and finding, so that all of it is never text at once."""
    compressor, chunks = lzma.LZMACompressor(preset=2), []
    for name, keys in _BULK.items():
        for item in getattr(results, name):
            line = pydantic_core.to_json(item, include=set(keys)) + b"\n"
            chunks.append(compressor.compress(line))
    bulk = base64.b64encode(b"".join([*chunks, compressor.flush()])).decode()
    rest = results.model_dump(
        exclude={name: {"__all__": set(keys)} for name, keys in _BULK.items()}
    )
    return pydantic_core.to_json(rest | {"format": PACKED_FORMAT, _KEY: bulk})


def unpack(data: dict[str, Any], most_bytes: int) -> None:
    """Puts everything back in its place. Raises ValueError."""
    try:
        decompressor = lzma.LZMADecompressor()
        lines = decompressor.decompress(base64.b64decode(data.pop(_KEY)), most_bytes).splitlines()
        if not decompressor.eof:
            raise ValueError
        items = [item for name in _BULK for item in data[name]]
        for item, line in zip(items, lines, strict=True):
            item.update(pydantic_core.from_json(line))
    except (lzma.LZMAError, ValueError, TypeError, KeyError, AttributeError):
        raise ValueError(
            f"'{_KEY}' is damaged, holds over {most_bytes:,} bytes, or is not of these cells"
        ) from None
