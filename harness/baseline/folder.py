"""A baseline as a folder: a file for each operator, and under packed/ what only a program reads."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..documents import Document, read_document
from ..errors import OpgateError
from ..files import read_text, write_atomically
from .model import Baseline
from .reading import FORMAT, MAX_BASELINE_BYTES, baseline_in, require_a_baseline
from .writing import NOTES_HEADER, PACKED_HEADER, as_data, as_text

_PACKED = "packed"
_FOR_PEOPLE = ("faults", "findings", "incomplete", "declined")
_WIDTH = 100


def is_a_folder(path: Path) -> bool:
    return path.is_dir() or not (path.exists() or path.suffix)


def _files(folder: Path) -> list[Path]:
    found = (file for place in (folder, folder / _PACKED) for file in place.glob("*.y*ml"))
    return sorted(file for file in found if not file.name.startswith("."))


def read_folder(folder: Path, ops: Collection[str] | None) -> Baseline:
    """A file that names none of `ops` is not parsed, which for a catalogue takes half a minute."""
    baseline: Baseline = {}
    for name in dict.fromkeys(file.name for file in _files(folder)):
        pair = [one for one in (folder / name, folder / _PACKED / name) if one.exists()]
        if ops is not None and not any(_names_any(file, ops) for file in pair):
            continue
        first, *packed = (read_document(one, MAX_BASELINE_BYTES) for one in pair)
        own = baseline_in(_joined(first, packed[0]) if packed else first)
        for subject in own.keys() & baseline.keys():
            raise OpgateError(f"{first.path}: another file has {subject.op} on {subject.impl} too")
        baseline |= own
    return baseline


def _names_any(file: Path, ops: Collection[str]) -> bool:
    """As a key. A file that is named for one counts too, so that damage to it is reported."""
    keys = re.findall(r"""(\w+)["']?\s*:""", read_text(file, MAX_BASELINE_BYTES))
    return not {file.name.partition(".")[0], *keys}.isdisjoint(ops)


def _joined(notes: Document, packed: Document) -> Document:
    def merged(one: Any, other: Any, depth: int) -> Any:
        if not (depth and isinstance(one, dict) and isinstance(other, dict)):
            return one
        return other | {key: merged(own, other.get(key), depth - 1) for key, own in one.items()}

    for document in (notes, packed):
        require_a_baseline(document)
    return replace(notes, data=merged(notes.data, packed.data, depth=5))


def write_folder(baseline: Baseline, folder: Path) -> None:
    """Only the files that change are touched, and the old ones go last."""
    texts, stale = {}, _files(folder) if folder.exists() else []
    for op, impls in as_data(baseline)["operators"].items():
        # Normal and normal are two operators, and on some systems one file.
        name = f"{op}.yaml" if op == op.lower() else f"{op}.class.yaml"
        if Path(name).name != name:
            raise OpgateError(f"{folder}: {op!r} cannot be the name of a file")
        texts[folder / _PACKED / name] = PACKED_HEADER + as_text(_part(op, impls, False))
        if (notes := _part(op, impls, True))["operators"][op]:
            texts[folder / name] = NOTES_HEADER + as_text(notes, _WIDTH)
    for file, text in texts.items():
        if not (file.exists() and file.read_bytes() == text.encode()):
            write_atomically(file, text)
    for file in set(stale) - texts.keys():
        file.unlink()


def _part(op: str, impls: dict[str, Any], is_for_people: bool) -> dict[str, Any]:
    part: dict[str, dict[str, Any]] = {}
    for impl, devices in impls.items():
        for device, entry in devices.items():
            own = {key: one for key, one in entry.items() if (key in _FOR_PEOPLE) == is_for_people}
            if own:
                part.setdefault(impl, {})[device] = own
    return {"format": FORMAT, "operators": {op: part}}
