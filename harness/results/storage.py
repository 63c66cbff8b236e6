"""results.json on disk."""

import itertools
from pathlib import Path

import pydantic
import pydantic_core

from ..documents import explain, settle_format
from ..errors import OpgateError
from ..files import read_text, write_atomically
from .model import FORMAT, Results
from .packing import PACKED_FORMAT, packed, unpack

MAX_RESULTS_BYTES = 512 << 20
MOST_PLAIN_BYTES = 25_000_000
"""A larger file is packed."""


def write_results(results: Results, path: Path) -> None:
    sizes = (len(pydantic_core.to_json(one)) for one in (*results.cells, *results.findings))
    is_large = any(total > MOST_PLAIN_BYTES for total in itertools.accumulate(sizes))
    write_atomically(
        path, (packed(results) if is_large else pydantic_core.to_json(results)) + b"\n"
    )


def read_results(path: Path) -> Results:
    text = read_text(path, MAX_RESULTS_BYTES)
    try:
        # Unlike `json`, it also refuses deep nesting, endless numbers and half characters.
        data = pydantic_core.from_json(text)
    except ValueError as error:
        cause, _, position = str(error).rpartition(" at line ")
        raise OpgateError(f"{path}:{position.partition(' ')[0]}: not JSON: {cause}") from None
    if not isinstance(data, dict) or "format" not in data:
        raise OpgateError(f"{path}: not a results file of opgate: it names no 'format'")
    try:
        settle_format(data, PACKED_FORMAT)
        if data["format"] == PACKED_FORMAT:
            unpack(data, MAX_RESULTS_BYTES)
            data["format"] = FORMAT
    except ValueError as error:
        raise OpgateError(f"{path}: {error}") from None
    try:
        return Results.model_validate(data)
    except pydantic.ValidationError as error:
        place, cause = explain(error)
        raise OpgateError(f"{path}: {'.'.join(map(str, place)) or 'top level'}: {cause}") from None
