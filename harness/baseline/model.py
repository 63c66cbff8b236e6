"""What a baseline remembers of each cell, and how a run is recorded in it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Self

import pydantic

from ..documents import Strict
from ..judge.judgement import Kind
from ..results.model import Cell, Finding, RegionStats, Results
from ..spec.model import Contract, Spec

RAN = ("pass", "fail")
FATAL = ("crash", "hang")
INPUT_DIGITS = 4


class EntryKey(NamedTuple):
    op: str
    impl: str
    device: str


class Variant(NamedTuple):
    """Tells the cells of one subject apart."""

    dtype: str
    mode: str


class Place(NamedTuple):
    clause: str
    region: str


class Fault(NamedTuple):
    place: Place
    kind: Kind

    @classmethod
    def of(cls, finding: Finding) -> Self:
        return cls(Place(finding.clause, finding.region), finding.kind)


class Extent(NamedTuple):
    """How many points show a fault, and its largest error if it has a size."""

    points: int
    error: float | None

    @classmethod
    def of(cls, finding: Finding) -> Self:
        if finding.kind in FATAL:
            return cls(1, None)
        error = finding.max_error
        return cls(finding.count, None if error is None else _two_digits(error))


class Precision(NamedTuple):
    max: float
    p90: float
    contract: Contract
    inputs: str

    @classmethod
    def of(cls, stats: RegionStats) -> Self | None:
        if stats.max is None or stats.p90 is None:
            return None
        inputs = stats.inputs[:INPUT_DIGITS]
        return cls(_two_digits(stats.max), _two_digits(stats.p90), stats.contract, inputs)


class Conditions(Strict):
    """What a cell's figures depend on, besides the code under test."""

    model_config = pydantic.ConfigDict(coerce_numbers_to_str=True)

    platform: str
    simd: str
    version: str
    spec: str
    seed: Annotated[int, pydantic.Field(ge=0)]
    strict: bool

    def has_kernels_of(self, other: Self) -> bool:
        return (self.platform, self.simd) == (other.platform, other.simd)

    @classmethod
    def of(cls, results: Results, op: str, impl: str) -> Self:
        environment = results.environment
        return cls(
            platform=f"{environment.system} {environment.machine}",
            simd=environment.processor,
            version=environment.implementations[impl].version,
            spec=results.operators[op].digest,
            seed=environment.seed,
            strict=environment.strict,
        )


class Note(NamedTuple):
    """What a person has written about a fault."""

    reason: str | None = None
    link: str | None = None


@dataclass
class Record:
    """Of one cell."""

    conditions: Conditions
    clauses: set[str] = field(default_factory=set)
    """Those that ran."""
    faults: dict[Fault, Extent] = field(default_factory=dict)
    precision: dict[Place, Precision] = field(default_factory=dict)

    @property
    def unsteady(self) -> set[Place]:
        """A crash or hang ends its region, and not at the same point in every run."""
        return {fault.place for fault in self.faults if fault.kind in FATAL}


@dataclass
class Entry:
    """Of one subject."""

    records: dict[Variant, Record] = field(default_factory=dict)
    signatures: dict[Fault, str] = field(default_factory=dict)
    """What is wrong with the signature, which all cells share."""
    notes: dict[Fault, Note] = field(default_factory=dict)

    @property
    def faults(self) -> set[Fault]:
        return set(self.signatures).union(*(record.faults for record in self.records.values()))


Baseline = dict[EntryKey, Entry]


@dataclass(frozen=True)
class Scope:
    """The cells that a run was asked for, whether or not they ran."""

    specs: Mapping[str, Spec]
    modes: Mapping[str, Collection[str]]
    """By implementation. Empty, like `dtypes`, means all."""
    dtypes: Collection[str]
    device: str
    named: bool
    """Whether the implementations were asked for by name."""

    @property
    def subjects(self) -> list[EntryKey]:
        return [EntryKey(op, impl, self.device) for op in self.specs for impl in self.modes]

    def covered(self, subject: EntryKey, entry: Entry) -> dict[Variant, Record]:
        return {
            variant: record
            for variant, record in entry.records.items()
            if variant.dtype in (self.dtypes or [variant.dtype])
            and variant.mode in (self.modes[subject.impl] or [variant.mode])
        }


def by_subject(results: Results) -> dict[EntryKey, tuple[list[Cell], list[Finding]]]:
    shares: dict[EntryKey, tuple[list[Cell], list[Finding]]] = {}
    for cell in results.cells:
        shares.setdefault(EntryKey(*cell.key[:3]), ([], []))[0].append(cell)
    for finding in results.findings:
        shares[EntryKey(*finding.cell_key[:3])][1].append(finding)
    return shares


def has_run(cell: Cell, clause: str) -> bool:
    return clause in cell.clauses and cell.clauses[clause].status in RAN


def record_run(baseline: Baseline, results: Results, scope: Scope) -> None:
    """Replaces what the run covered, and leaves all else alone."""
    shares = by_subject(results)
    for subject in scope.subjects:
        entry = baseline.pop(subject, Entry())
        cells, findings = shares.get(subject, ([], []))
        for variant in scope.covered(subject, entry):
            del entry.records[variant]
        for cell in cells:
            own = [f for f in findings if f.cell_key == cell.key and f.kind != "signature"]
            if cell.status in RAN:
                entry.records[Variant(cell.dtype, cell.mode)] = _record(results, cell, own)
        entry.signatures = {
            fault: message
            for fault, message in entry.signatures.items()
            if not any(has_run(cell, fault.place.clause) for cell in cells)
            and any(fault.place.clause in record.clauses for record in entry.records.values())
        } | {Fault.of(f): f.message for f in findings if f.kind == "signature"}
        remaining = entry.faults
        entry.notes = {fault: note for fault, note in entry.notes.items() if fault in remaining}
        if entry.records:
            baseline[subject] = entry


def _record(results: Results, cell: Cell, findings: list[Finding]) -> Record:
    promises = results.operators[cell.op].clauses
    is_competitor = results.environment.implementations[cell.impl].competitor
    record = Record(
        Conditions.of(results, cell.op, cell.impl),
        clauses={
            name
            for name in cell.clauses
            if has_run(cell, name) and (promises[name].source == "math" or not is_competitor)
        },
        faults={Fault.of(finding): Extent.of(finding) for finding in findings},
    )
    for stats in cell.regions:
        place, precision = Place(stats.clause, stats.region), Precision.of(stats)
        if precision and place.clause in record.clauses and place not in record.unsteady:
            record.precision[place] = precision
    return record


def _two_digits(error: float) -> float:
    """More would only make the file change from one machine to the next."""
    return float(f"{error:.2g}")
