"""Writes a baseline file: sorted, one line per region, and with equal cells folded together."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import filelock
import yaml

from ..errors import OpgateError
from ..files import write_atomically
from .model import Baseline, Entry, Extent, FindingKey, KnownFault, Note, Place, Precision, Variant
from .reading import FORMAT, NOTHING

LOCK_SECONDS = 300
HEADER = """\
# A baseline, written by `opgate check --update-baseline`.
# Give a finding a `reason` and a `link`: updates keep those, but no comments.
# Under `seen`: how many points fail, and the largest error.
# Under `precision`: the largest error and the 90th percentile, in ULP unless `scaled`, and a
# digest of the inputs.
"""
_ON_FAULTS = """\
# A fault takes a `reason` and a `link` too, for all its findings. `same_as: ID` on a fault merges
# it into another; `fault: NAME` on a finding splits that off.
"""
NOTES_HEADER = (
    "# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.\n"
)
PACKED_HEADER = "# What was run, and how precisely. Only opgate reads and writes this.\n"
_ON_MARKS = "# Under `failing`: which points fail and how, packed.\n"


class _Row(dict[str, Any]):
    """A mapping that is written on one line."""


class _Line(list[str]):
    """A list that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    # Opgate reads `1e5`, `inf` and `None` as values, though YAML 1.1 does not. Only double quotes
    # keep the rarer line breaks.
    is_risky = re.fullmatch(r"None|[-+.]*(?i:inf|nan)|[-+.\d][-+.\deE_]*", text)
    style = '"' if is_risky or not text.isprintable() else None
    return dumper.represent_scalar(dumper.DEFAULT_SCALAR_TAG, text, style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(
    _Row, lambda dumper, row: dumper.represent_mapping(dumper.DEFAULT_MAPPING_TAG, row, True)
)
_Dumper.add_representer(
    _Line, lambda dumper, line: dumper.represent_sequence(dumper.DEFAULT_SEQUENCE_TAG, line, True)
)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other updates out between reading and writing, and leaves no file behind."""
    path = path.resolve()
    lock = filelock.SoftFileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise OpgateError(
            f"{path}: another update has held it for {LOCK_SECONDS} s; "
            f"if none is running, delete {lock.lock_file}"
        ) from None
    except OSError as error:
        raise OpgateError(f"cannot write {path}: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def as_data(baseline: Baseline) -> dict[str, Any]:
    operators: dict[str, dict[str, dict[str, Any]]] = {}
    for subject in sorted(baseline):
        impls = operators.setdefault(subject.op, {})
        impls.setdefault(subject.impl, {})[subject.device] = _entry(baseline[subject])
    return {"format": FORMAT, "operators": operators}


def as_text(data: dict[str, Any], width: int = 1 << 30) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width)


def write_baseline(baseline: Baseline, path: Path) -> None:
    text = as_text(as_data(baseline))
    has_marks = any(one.marks for entry in baseline.values() for one in entry.records.values())
    has_faults = any(entry.faults for entry in baseline.values())
    header = HEADER + _ON_MARKS * has_marks + _ON_FAULTS * has_faults
    write_atomically(path.resolve(), header + text)


def _entry(entry: Entry) -> dict[str, Any]:
    records = entry.records.items()
    written = {
        "faults": {name: _fault(entry.faults[name]) for name in sorted(entry.faults)},
        "recorded": _by_cell(
            {v: _Row(record.conditions.model_dump(exclude_defaults=True)) for v, record in records}
        ),
        "ran": _by_cell({v: " ".join(sorted(record.clauses)) for v, record in records}),
        "promised": _by_cell({v: " ".join(sorted(r.promised)) for v, r in records if r.promised}),
        "declined": _by_cell(
            {v: _counts(r.declined) for v, r in records if r.declined is not None}
        ),
        "findings": {str(key): _finding(entry, key) for key in sorted(entry.findings)},
        "incomplete": {
            f"{gap.cause} in {gap.clause}/{gap.region}": _Row(
                _by_cell({v: True for v, record in records if gap in record.gaps})
            )
            for gap in sorted({gap for _, record in records for gap in record.gaps})
        },
        "precision": _precision_tables(entry),
        "cases": _by_cell({v: " ".join(sorted(r.cases)) for v, r in records if r.cases}),
        "failing": {
            "/".join(place): _Row(
                _by_cell({v: str(r.marks[place]) for v, r in records if place in r.marks})
            )
            for place in sorted({place for _, record in records for place in record.marks})
        },
    }
    return {key: value for key, value in written.items() if value}


def _fault(fault: KnownFault) -> dict[str, Any]:
    written = {
        "severity": fault.severity,
        "title": fault.title,
        **fault.note._asdict(),
        "same_as": fault.same_as,
        "findings": _Line(map(str, sorted(fault.findings))),
    }
    return {key: value for key, value in written.items() if value}


def _finding(entry: Entry, key: FindingKey) -> dict[str, Any]:
    extents = {
        variant: _extent(record.findings[key])
        for variant, record in entry.records.items()
        if key in record.findings
    }
    written = entry.notes.get(key, Note())._asdict() | {
        "fault": entry.moved.get(key),
        "says": entry.signatures.get(key),
        "seen": _Row(_by_cell(extents)),
    }
    return {key: value for key, value in written.items() if value}


def _precision_tables(entry: Entry) -> dict[str, Any]:
    tables: dict[str, dict[str, dict[str, str]]] = {}
    for (dtype, mode), record in entry.records.items():
        for place, precision in record.precision.items():
            row = tables.setdefault(mode, {}).setdefault("/".join(place), {})
            row[dtype] = _precision(precision)
    return _folded(
        {
            mode: {place: _Row(sorted(table[place].items())) for place in sorted(table)}
            for mode, table in tables.items()
        }
    )


def _counts(counts: Mapping[Place, int]) -> str:
    return " ".join(f"{'/'.join(place)}*{n}" for place, n in sorted(counts.items())) or NOTHING


def _extent(extent: Extent) -> int | str:
    return extent.points if extent.error is None else f"{extent.points} up to {extent.error:g}"


def _precision(precision: Precision) -> str:
    unit = "" if precision.contract == "ulp" else f" {precision.contract}"
    return f"{precision.max:g} {precision.p90:g}{unit} @{precision.inputs}"


def _by_cell(values: Mapping[Variant, Any]) -> dict[str, Any]:
    rows: dict[str, dict[str, Any]] = {}
    for (dtype, mode), value in values.items():
        rows.setdefault(mode, {})[dtype] = value
    return _folded({mode: _folded(row) for mode, row in rows.items()})


def _folded(values: Mapping[str, Any]) -> dict[str, Any]:
    """Names with equal values share one key."""
    groups: dict[str, list[str]] = {}
    for name in sorted(values):
        first = next((other for other in groups if values[other] == values[name]), name)
        groups.setdefault(first, []).append(name)
    return {" ".join(names): values[first] for first, names in groups.items()}
