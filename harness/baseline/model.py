"""What a baseline remembers of each cell, and how a run is recorded in it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, Self

import pydantic

from ..documents import Strict
from ..faults.grouping import Arrangement, faults_among
from ..impls.outcome import Cause
from ..judge.judgement import Kind
from ..judge.marks import Marks
from ..judge.policy import Policy
from ..results.model import Cell, Environment, Fault, Finding, Gap, RegionStats, Results
from ..spec.model import CALLED_AGAIN, Contract, Spec

RECORDED = ("pass", "fail", "incomplete")
"""The cells of which a baseline keeps a record."""
FATAL = ("crash", "hang")
INPUT_DIGITS = 4
EVERY = "*"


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


class FindingKey(NamedTuple):
    """What a baseline tells findings apart by, in one cell."""

    place: Place
    kind: Kind

    def __str__(self) -> str:
        return f"{self.kind} in {'/'.join(self.place)}"

    @classmethod
    def of(cls, finding: Finding) -> Self:
        return cls(Place(*finding.place), finding.kind)


class Extent(NamedTuple):
    """How many points show a finding, and its largest error if it has a size."""

    points: int
    error: float | None

    @classmethod
    def of(cls, findings: list[Finding]) -> Self:
        """Of the findings of one key, one for each symptom."""
        if findings[0].kind in FATAL:
            return cls(1, None)
        errors = [_two_digits(one.max_error) for one in findings if one.max_error is not None]
        return cls(
            sum(one.count for one in findings if not one.is_recount), max(errors, default=None)
        )


class Omission(NamedTuple):
    """A gap, as far as it is the same in every run."""

    clause: str
    region: str
    cause: Cause

    @classmethod
    def of(cls, gap: Gap) -> Self:
        return cls(gap.clause or EVERY, gap.region or EVERY, gap.cause)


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
    effort: str = "normal"
    dims: str | None = None
    """None if that was not recorded."""
    tf32: bool | None = None

    @pydantic.model_validator(mode="before")
    @classmethod
    def _without_edition(cls, data: Any) -> Any:
        """Format 1 allows this key, which means nothing."""
        return {k: v for k, v in data.items() if k != "edition"} if isinstance(data, dict) else data

    def has_kernels_of(self, other: Self) -> bool:
        return (self.platform, self.simd) == (other.platform, other.simd)

    @classmethod
    def of(cls, results: Results, op: str, impl: str) -> Self:
        return cls.on(results.environment, results.operators[op].digest, impl)

    @classmethod
    def on(cls, environment: Environment, spec: str, impl: str) -> Self:
        return cls(
            platform=f"{environment.system} {environment.machine}",
            simd=environment.processor,
            version=environment.implementations[impl].version,
            spec=spec,
            seed=environment.seed,
            strict=environment.strict,
            effort=environment.effort,
            dims=dims_text(environment.dims),
            tf32=environment.tf32,
        )


def dims_text(dims: Mapping[str, int]) -> str:
    return " ".join(f"{name}={length}" for name, length in sorted(dims.items()))


class Note(NamedTuple):
    """What a person has written about a fault or a finding."""

    reason: str | None = None
    link: str | None = None


class KnownFault(NamedTuple):
    severity: str = ""
    title: str = ""
    findings: frozenset[FindingKey] = frozenset()
    note: Note = Note()
    same_as: str | None = None
    """A person has merged it into this one."""


@dataclass
class Record:
    """Of one cell."""

    conditions: Conditions
    clauses: set[str] = field(default_factory=set)
    """Those that ran."""
    findings: dict[FindingKey, Extent] = field(default_factory=dict)
    precision: dict[Place, Precision] = field(default_factory=dict)
    marks: dict[Place, Marks] = field(default_factory=dict)
    gaps: set[Omission] = field(default_factory=set)
    promised: set[str] = field(default_factory=set)
    """The spec's clauses then, and its regions, each after a slash."""
    cases: set[str] = field(default_factory=set)
    """As in a cell. Like `promised`, it may not have been recorded."""
    declined: Counter[Place] | None = None
    """How many cases a contribution declined. None if that was not recorded."""

    @property
    def unsteady(self) -> set[Place]:
        """A crash or hang ends its region, and not at the same point in every run."""
        return {key.place for key in self.findings if key.kind in FATAL}

    @property
    def is_erratic(self) -> bool:
        """Whether a call that had passed failed when made again, as then any call may."""
        return any(key.place.region == CALLED_AGAIN for key in self.findings)

    def is_unsteady_at(self, place: Place) -> bool:
        return self.is_erratic or place in self.wild

    @property
    def wild(self) -> set[Place]:
        """The regions with calls that may crash, hang or give anything."""
        return {place for place, marks in self.marks.items() if marks.has_wild_calls}


@dataclass
class Entry:
    """Of one subject."""

    records: dict[Variant, Record] = field(default_factory=dict)
    signatures: dict[FindingKey, str] = field(default_factory=dict)
    """What is wrong with the signature, which all cells share."""
    notes: dict[FindingKey, Note] = field(default_factory=dict)
    faults: dict[str, KnownFault] = field(default_factory=dict)
    moved: dict[FindingKey, str] = field(default_factory=dict)
    """The findings that a person has put in another fault."""

    @property
    def arrangement(self) -> Arrangement:
        return Arrangement(
            lambda finding: self.moved.get(FindingKey.of(finding)),
            {name: fault.same_as for name, fault in self.faults.items() if fault.same_as},
        )

    def note_on(self, fault: Fault, finding: Finding, present: Collection[str]) -> Note:
        """A fault that is no longer `present` may have another id now, and its note still holds."""
        key = FindingKey.of(finding)
        earlier = (
            one for name, one in self.faults.items() if name not in present and key in one.findings
        )
        notes = [one.note for one in [self.faults.get(fault.id, KnownFault()), *earlier]]
        return next(filter(any, [self.notes.get(key, Note()), *notes]), Note())

    @property
    def findings(self) -> set[FindingKey]:
        return set(self.signatures).union(*(record.findings for record in self.records.values()))


Baseline = dict[EntryKey, Entry]


@dataclass(frozen=True)
class Known:
    """What a baseline says of one cell, for the run itself."""

    record: Record | None = None
    same_kernels: bool = True

    def marks_at(self, place: Place, inputs: str, cases: str | None) -> Marks | None:
        """None if the baseline cannot say which of these calls' points failed."""
        if self.record is None:
            return None
        if marks := self.record.marks.get(place):
            return marks if marks.inputs == inputs else None
        has_passed = place.clause in self.record.clauses and not any(
            key.place == place or key.kind in FATAL for key in self.record.findings
        )
        return Marks(inputs) if cases in self.record.cases and has_passed else None

    def has_marks(self, place: Place) -> bool:
        return self.record is not None and place in self.record.marks

    def holds(self, finding: Finding) -> bool:
        return self.record is not None and FindingKey.of(finding) in self.record.findings


def known_of(
    baseline: Baseline, environment: Environment, spec: Spec, impl: str
) -> Callable[[Variant], Known]:
    entry = baseline.get(EntryKey(spec.op, impl, environment.device), Entry())
    now = Conditions.on(environment, spec.digest, impl)

    def known(variant: Variant) -> Known:
        if (record := entry.records.get(variant)) is None:
            return Known()
        return Known(record, now.has_kernels_of(record.conditions))

    return known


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


def by_key(findings: Iterable[Finding]) -> dict[FindingKey, list[Finding]]:
    grouped: dict[FindingKey, list[Finding]] = {}
    for finding in findings:
        grouped.setdefault(FindingKey.of(finding), []).append(finding)
    return grouped


def has_run(cell: Cell, clause: str) -> bool:
    return clause in cell.clauses and cell.clauses[clause].has_run


def declined_in(cell: Cell) -> Counter[Place]:
    return Counter(Place(*one.split("/")) for places in cell.declined.values() for one in places)


def record_run(baseline: Baseline, results: Results, scope: Scope | None = None) -> None:
    """Replaces what the run covered, and leaves all else alone. By default that is its cells."""
    shares = by_subject(results)
    for subject in scope.subjects if scope else shares:
        entry = baseline.pop(subject, Entry())
        cells, findings = shares.get(subject, ([], []))
        earlier = dict(entry.records)
        ran = {Variant(cell.dtype, cell.mode) for cell in cells}
        for variant in scope.covered(subject, entry) if scope else ran & earlier.keys():
            del entry.records[variant]
        untouched = entry.findings - set(entry.signatures)
        for cell in cells:
            own = [f for f in findings if f.cell_key == cell.key and f.kind != "signature"]
            if cell.status in RECORDED:
                variant, record = Variant(cell.dtype, cell.mode), _record(results, cell, own)
                entry.records[variant] = _with_earlier_symptoms(record, earlier.get(variant))
        entry.signatures = {
            key: message
            for key, message in entry.signatures.items()
            if not any(has_run(cell, key.place.clause) for cell in cells)
            and any(key.place.clause in record.clauses for record in entry.records.values())
        } | {FindingKey.of(f): f.message for f in findings if f.kind == "signature"}
        remaining = entry.findings
        entry.notes = {key: note for key, note in entry.notes.items() if key in remaining}
        entry.moved = {key: name for key, name in entry.moved.items() if key in remaining}
        has_titles_by_chance = any(record.wild for record in earlier.values())
        if not (entry.faults and has_titles_by_chance and entry.records == earlier):
            _record_faults(entry, results, findings, untouched)
        if entry.records:
            baseline[subject] = entry


def _with_earlier_symptoms(record: Record, earlier: Record | None) -> Record:
    """Where the same calls are wild as before, what they did this time is no news."""
    if earlier is not None:
        same = {place for place in record.wild if record.marks[place] == earlier.marks.get(place)}
        same &= {key.place for key in earlier.findings}
        record.findings = {
            key: one for key, one in record.findings.items() if key.place not in same
        }
        record.findings |= {key: one for key, one in earlier.findings.items() if key.place in same}
    return record


def _record_faults(
    entry: Entry, results: Results, findings: list[Finding], untouched: set[FindingKey]
) -> None:
    """An earlier fault stays for its findings in other cells, or for what a person wrote on it."""
    targets, remaining = {fault.same_as for fault in entry.faults.values()}, entry.findings
    keys = {finding.id: FindingKey.of(finding) for finding in findings}
    faults, seen = {}, set(keys.values())
    for name, old in entry.faults.items():
        is_edited = any(old.note) or old.same_as or name in targets
        if left := old.findings & (remaining if is_edited else remaining - seen | untouched):
            faults[name] = old._replace(findings=left)
    for fault in faults_among(findings, results, entry.arrangement):
        old = entry.faults.get(fault.id, KnownFault())
        own = frozenset(keys[one] for one in fault.findings) | (old.findings & untouched)
        faults[fault.id] = KnownFault(fault.severity, fault.title, own, old.note)
    entry.faults = {
        name: fault if fault.same_as in faults else fault._replace(same_as=None)
        for name, fault in faults.items()
    }


def _record(results: Results, cell: Cell, findings: list[Finding]) -> Record:
    operator = results.operators[cell.op]
    info = results.environment.implementations[cell.impl]
    policy = Policy(info.competitor)
    record = Record(
        Conditions.of(results, cell.op, cell.impl),
        clauses={
            name
            for name in cell.clauses
            if has_run(cell, name) and policy.binds(operator.clauses[name].source)
        },
        findings={key: Extent.of(own) for key, own in by_key(findings).items()},
        marks={Place(*title.split("/")): Marks.read(text) for title, text in cell.failing.items()},
        gaps={Omission.of(gap) for gap in cell.gaps if gap.can_be_accepted},
        promised={*operator.clauses, *(f"/{region}" for region in operator.regions)},
        cases=set(cell.cases.split()),
        declined=declined_in(cell) if info.kind == "contribution" else None,
    )
    for stats in cell.regions:
        place, precision = Place(stats.clause, stats.region), Precision.of(stats)
        if precision and place.clause in record.clauses and place not in record.unsteady:
            record.precision[place] = precision
    return record


def _two_digits(error: float) -> float:
    """More would only make the file change from one machine to the next."""
    return float(f"{error:.2g}")
