"""Reads a baseline file. docs/gate.md describes it."""

import contextlib
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args

import pydantic

from .. import dtypes
from ..backends import registry
from ..documents import Document, Strict, read_document, settle_format
from ..errors import unknown_name
from ..impls.implementation import default_implementations
from ..impls.outcome import Cause
from ..judge.marks import Marks
from ..results.model import SEVERITY
from .model import (
    INPUT_DIGITS,
    Baseline,
    Conditions,
    Entry,
    EntryKey,
    Extent,
    FindingKey,
    KnownFault,
    Note,
    Omission,
    Place,
    Precision,
    Record,
    Variant,
)

FORMAT = 1
NOTHING = "nothing"
MAX_BASELINE_BYTES = 16 << 20

_NUMBER = r"(\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)"
_PLACE = r"([\w.-]+)/([\w.-]+)"

Value = TypeVar("Value")
# Keyed by modes and then by dtypes. A key may hold several names, separated by spaces.
_ByCell: TypeAlias = dict[str, dict[str, Value]]


def _fields(pattern: str, text: object, example: str) -> tuple[Any, ...]:
    match = re.fullmatch(pattern, " ".join(str(text).split()))
    if not match:
        raise ValueError(f"cannot read '{text}'; expected something like '{example}'")
    return match.groups()


def _extent(text: object) -> Extent:
    points, error = _fields(rf"(\d{{1,15}})(?: up to {_NUMBER})?", text, "12 up to 340")
    return Extent(int(points), None if error is None else float(error))


def _precision(text: object) -> Precision:
    pattern = rf"{_NUMBER} {_NUMBER}(?: (scaled|accumulated))? @([0-9a-f]{{{INPUT_DIGITS}}})"
    largest, p90, contract, inputs = _fields(pattern, text, "3.1 0.9 @5e0c")
    return Precision(float(largest), float(p90), contract or "ulp", inputs)


def _counts(text: object) -> Counter[Place]:
    items = [] if text == NOTHING else str(text).split()
    fields = (_fields(rf"{_PLACE}\*(\d{{1,9}})", one, "values/long*2") for one in items)
    return Counter({Place(clause, region): int(count) for clause, region, count in fields})


class _Section(Strict):
    model_config = pydantic.ConfigDict(coerce_numbers_to_str=True)


class _Finding(_Section):
    reason: str | None = None
    link: str | None = None
    fault: str | None = None
    says: str | None = None
    seen: _ByCell[Annotated[Extent, pydantic.PlainValidator(_extent)]] = {}


def _finding_key(title: object) -> FindingKey:
    kind, *place = _fields(rf"(\S+) in {_PLACE}", title, "accuracy in values/typical")
    if kind not in SEVERITY:
        raise ValueError(unknown_name("kind", kind, SEVERITY))
    return FindingKey(Place(*place), kind)


class _Fault(_Section):
    severity: str = ""
    title: str = ""
    reason: str | None = None
    link: str | None = None
    same_as: str | None = None
    findings: list[Annotated[FindingKey, pydantic.PlainValidator(_finding_key)]] = []


class _Entry(_Section):
    faults: dict[str, _Fault] = {}
    recorded: _ByCell[Conditions]
    ran: _ByCell[str]
    promised: _ByCell[str] = {}
    cases: _ByCell[str] = {}
    declined: _ByCell[Annotated[Counter[Place], pydantic.PlainValidator(_counts)]] = {}
    findings: dict[str, _Finding] = {}
    incomplete: dict[str, _ByCell[bool]] = {}
    failing: dict[str, _ByCell[Annotated[Marks, pydantic.PlainValidator(Marks.read)]]] = {}
    precision: dict[str, _ByCell[Annotated[Precision, pydantic.PlainValidator(_precision)]]] = {}


class _File(_Section):
    format: Literal[1]
    operators: dict[str, dict[str, dict[str, _Entry]]] = {}


def read_baseline(path: Path) -> Baseline:
    return baseline_in(read_document(path, MAX_BASELINE_BYTES))


def require_a_baseline(document: Document) -> None:
    data = document.data
    if not isinstance(data, dict) or "format" not in data or "op" in data or "cells" in data:
        raise document.error((), "not a baseline of opgate; --update-baseline writes one")
    try:
        settle_format(data, FORMAT)
    except ValueError as error:
        raise document.error(("format",), str(error)) from None


def baseline_in(document: Document) -> Baseline:
    require_a_baseline(document)
    baseline = {}
    for op, impls in document.validate(_File, document.data).operators.items():
        for impl, devices in impls.items():
            if message := _misspelt("implementation", impl, default_implementations()):
                raise document.error(("operators", op, impl), message)
            for device, written in devices.items():
                if device == "gpu" or registry.backend_named(impl):
                    try:
                        registry.known_device(device)
                    except ValueError as error:
                        raise document.error(("operators", op, impl, device), str(error)) from None
                subject = EntryKey(op, impl, device)
                baseline[subject] = _EntryReader(document, subject).read(written)
    return baseline


def _misspelt(what: str, name: str, known: list[str]) -> str | None:
    """A name that is like none of these may be that of a plugin which is not installed here."""
    is_a_slip = name not in known and ":" not in name and get_close_matches(name, known, 1, 0.8)
    return unknown_name(what, name, known) if is_a_slip else None


class _EntryReader:
    def __init__(self, document: Document, subject: EntryKey) -> None:
        self.document, self.subject, self.entry = document, subject, Entry()
        self._given: set[tuple[tuple[str, ...], Variant]] = set()

    def read(self, written: _Entry) -> Entry:
        for variant, conditions in self._variants(written.recorded, "recorded"):
            self.entry.records[variant] = Record(conditions)
        for record, names in self._records(written.ran, "ran"):
            record.clauses = set(names.split())
        for record, names in self._records(written.promised, "promised"):
            record.promised = set(names.split())
        for record, digests in self._records(written.cases, "cases"):
            record.cases = set(digests.split())
        for record, counts in self._records(written.declined, "declined"):
            record.declined = Counter(counts)
        for title, cells in written.incomplete.items():
            self._read_gap(title, cells)
        for title, table in written.failing.items():
            with self._blaming("failing", title):
                place = Place(*_fields(_PLACE, title, "values/typical"))
            for record, marks in self._records(table, "failing", title):
                record.marks[place] = marks
        for title, finding in written.findings.items():
            self._read_finding(title, finding)
        for name in written.faults:
            self._read_fault(name, written.faults)
        for modes, regions in written.precision.items():
            for title, row in regions.items():
                with self._blaming("precision", modes, title):
                    place = Place(*_fields(_PLACE, title, "values/typical"))
                for record, precision in self._records({modes: row}, "precision", below=title):
                    record.precision[place] = precision
        return self.entry

    def _read_fault(self, name: str, faults: dict[str, _Fault]) -> None:
        fault, chain = faults[name], [name]
        with self._blaming("faults", name, "same_as"):
            while target := faults[chain[-1]].same_as:
                if target not in faults:
                    raise ValueError(unknown_name("fault", target, faults))
                if target in chain:
                    raise ValueError(f"it goes round in a circle: {', '.join([*chain, target])}")
                chain.append(target)
        note = Note(fault.reason, fault.link)
        self.entry.faults[name] = KnownFault(
            fault.severity, fault.title, frozenset(fault.findings), note, fault.same_as
        )

    def _read_gap(self, title: str, cells: _ByCell[bool]) -> None:
        with self._blaming("incomplete", title):
            pattern = r"(\S+) in ([\w.*-]+)/([\w.*-]+)"
            cause, clause, region = _fields(pattern, title, "too-slow in sizes/typical")
            if cause not in get_args(Cause):
                raise ValueError(unknown_name("cause", cause, get_args(Cause)))
        for record, is_accepted in self._records(cells, "incomplete", title):
            record.gaps |= {Omission(clause, region, cause)} if is_accepted else set()

    def _read_finding(self, title: str, finding: _Finding) -> None:
        with self._blaming("findings", title):
            key = _finding_key(title)
            needed = "says" if key.kind == "signature" else "seen"
            if not getattr(finding, needed):
                raise ValueError(f"'{needed}' is missing")
        if finding.fault:
            self.entry.moved[key] = finding.fault
        if finding.reason or finding.link:
            self.entry.notes[key] = Note(finding.reason, finding.link)
        if key.kind == "signature":
            self.entry.signatures[key] = str(finding.says)
        for record, extent in self._records(finding.seen, "findings", title, "seen"):
            record.findings[key] = extent

    def _records(
        self, table: Mapping[str, Mapping[str, Value]], *place: str, below: str = ""
    ) -> Iterator[tuple[Record, Value]]:
        for variant, value in self._variants(table, *place, below=below):
            yield self.entry.records[variant], value

    def _variants(
        self, table: Mapping[str, Mapping[str, Value]], *place: str, below: str = ""
    ) -> Iterator[tuple[Variant, Value]]:
        for modes, row in table.items():
            for mode, (names, value) in itertools.product(modes.split(), row.items()):
                with self._blaming(*place, modes, below):
                    variants = [
                        self._variant(name, mode, (*place, below)) for name in names.split()
                    ]
                yield from ((variant, value) for variant in variants)

    def _variant(self, dtype: str, mode: str, table: tuple[str, ...]) -> Variant:
        if message := _misspelt("mode", mode, registry.modes()):
            raise ValueError(message)
        variant = Variant(dtypes.canonical(dtype), mode)
        if (table, variant) in self._given:
            raise ValueError(f"{variant.dtype} {mode} is given twice")
        if table[0] != "recorded" and variant not in self.entry.records:
            raise ValueError(f"{variant.dtype} {mode} is not under 'recorded'")
        self._given.add((table, variant))
        return variant

    @contextlib.contextmanager
    def _blaming(self, *place: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self.document.error(("operators", *self.subject, *place), str(error)) from None
