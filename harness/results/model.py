"""The contents of results.json. docs/commands.md describes the file."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

import pydantic.dataclasses
from pydantic import BaseModel, Field, FiniteFloat, model_validator

from ..cases.call import Derivative
from ..cases.corpus import Manner
from ..impls.outcome import Cause
from ..judge.judgement import Kind
from ..judge.tally import Tally
from ..spec.model import Accuracy, Check, Clause, Contract, Source

FORMAT = 1
SEVERITY: tuple[Kind, ...] = get_args(Kind)
HISTOGRAM_EDGES = (0.5, 1, 2, 4, 8, 16, 32, 64, 128, 1e3, 1e4, 1e6, 1e9)
_BUGS: tuple[Cause, ...] = ("oracle-error", "internal-error")

Status: TypeAlias = Literal["pass", "fail", "incomplete", "unsupported", "not-run"]
Severity: TypeAlias = Literal["wrong", "edge", "imprecise", "api"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
"""Of faults, the most serious first. SEVERITY orders the kinds of finding."""
LikelyCause: TypeAlias = Literal[
    "uninitialised-memory", "float32-constant", "through-a-double", "out-of-range", "clamp",
    "short-accumulator",
    "cancellation", "dropped-nan",
]  # fmt: skip
Need: TypeAlias = Literal[
    "refilled", "frozen", "out", "left-out", "one-memory", "other-dtype",
    "unknown-dims", "graph", "view", "in-place", "method", "python-number", "batch", "size",
    "negative", "broadcast",
]  # fmt: skip
What: TypeAlias = Literal[
    "stopped", "new", "grown", "lost-precision", "newly-checked", "fixed", "improved"
]


class ClauseStatus(BaseModel):
    status: Status
    reason: str | None = None
    """Why it did not run, or which of its cases did not."""
    partly: bool = False
    """It is incomplete, but some of it was judged."""

    @property
    def has_run(self) -> bool:
        return self.status in ("pass", "fail") or self.partly


class Gap(BaseModel):
    """Something that was promised, and could not be judged."""

    clause: str | None = None
    """None for the whole cell, like `region` for the whole clause."""
    region: str | None = None
    cause: Cause
    message: str
    gating: bool = True
    excuse: str | None = None
    traceback: str | None = None
    """For an `internal-error`."""

    @property
    def can_be_accepted(self) -> bool:
        return self.cause not in (*_BUGS, "required")


# A run holds a million of these, and a model would take four times the memory.
@pydantic.dataclasses.dataclass(frozen=True, slots=True)
class Bin:
    """The errors of the inputs whose size (|x|, or a matrix's 1-norm) is near 2 ** `log2`."""

    log2: FiniteFloat
    points: int
    median: float | None
    max: float | None
    special: int = 0


class RegionStats(BaseModel):
    """Errors in the contract's unit: ULP, or u x max(1, condition)."""

    clause: str
    region: str
    contract: Contract
    budget: float
    inputs: str
    """A digest of the inputs that were run."""
    points: int
    failed: int = 0
    near_root: int = 0
    undecided: int = 0
    uninformative: int = 0
    max: float | None = None
    p99: float | None = None
    p90: float | None = None
    median: float | None = None
    rtol: float | None = None
    atol: float | None = None
    """With `rtol`, the least pair under which `assert_allclose` would pass the measured points."""
    histogram: list[Annotated[int, Field(ge=0, lt=1 << 63)]] = []
    """Counts up to and including each of HISTOGRAM_EDGES, and beyond the last."""
    bins: list[Bin] = []


@dataclass
class Timing:
    """It is neither stored nor compared, so that two runs of the same code have equal results."""

    seconds: dict[str, float] = field(default_factory=dict, compare=False)
    """By clause."""


class Cell(BaseModel):
    op: str
    impl: str
    device: str
    dtype: str
    mode: str
    status: Status
    reason: str | None = None
    broken: bool = False
    """It could have gated, but the binding or the build kept it from running."""
    points: int = 0
    max_ulp: float | None = None
    """The largest forward error under the operator's own contract, in that contract's unit."""
    flushes_subnormals: bool = False
    at_poles: list[str] = []
    """What it gives where there is no value, as at a two-sided pole."""
    clauses: dict[str, ClauseStatus] = {}
    regions: list[RegionStats] = []
    gaps: list[Gap] = []
    cases: str = ""
    """For each region of each clause, a digest of its calls."""
    failing: dict[str, str] = {}
    """By `clause/region`: which points fail and how, as a baseline keeps it."""
    declined: dict[str, list[str]] = {}
    """By the message of a NotImplementedError: the `clause/region` of each case that raised it."""
    timing: Timing = Field(default_factory=Timing, exclude=True)

    @property
    def key(self) -> tuple[str, str, str, str, str]:
        return self.op, self.impl, self.device, self.dtype, self.mode

    @property
    def is_lost(self) -> bool:
        """To a bug of ours."""
        return any(gap.cause == "internal-error" for gap in self.gaps)

    @property
    def has_run(self) -> bool:
        return self.status in ("pass", "fail") or (self.status == "incomplete" and self.points > 0)


class Witness(Manner):
    """All that it takes, with the finding's `args`, to make the call again and judge it."""

    expression: str
    """The call, over the RFC's parameter names. `subject` is a function of ours or a user's."""
    defaults: dict[str, Any] = {}
    """The RFC's defaults of the parameters that `args` leaves out."""
    tensors: dict[str, str] = {}
    """The dtype of each tensor argument."""
    outputs: int = 1
    """How many tensors the call returns."""
    output: str | None = None
    position: int = 0
    """Of that output among those returned, or of that gradient in `needs_grad`."""
    differentiated: int = 0
    differentiated_dtype: str | None = None
    """For a further derivative: the position of its output among those returned, and its dtype."""
    factors: Literal["qr", "eigh", "svd", "lu", "eig"] | None = None
    """The call returns these, and the outputs are their residuals."""
    at: list[int] | None = None
    """Where in the output `got` and `want` are; None if they are all of it."""
    shape: list[int] | None = None
    """Promised for the output, like `dtype`."""
    dtype: str | None = None
    contract: Contract | None = None
    allowed: float = 0
    """The absolute error that would pass; under the scaled contract, as a Frobenius norm."""
    raises: list[str] = []
    subject: str | None = None
    """What `subject` is called in a contribution, if it is not the function that --impl names."""
    tally: Tally | None = None
    """For a random operator: the count that is out of range."""


class Diagnosis(BaseModel):
    """What experiments with a finding's witness have shown."""

    cause: LikelyCause | None = None
    needs: list[Need] = []
    """Take any of these away, and the witness passes."""
    arguments: list[str] = []
    """The options at whose defaults it passes; for an illegal call, what is illegal."""
    least_size: int | None = None
    """If it needs a size: the fewest elements, or matrices, that fail."""
    in_forward: bool = False
    """It is a gradient's, and the forward pass is wrong there too."""
    in_gradient: bool = False
    """It is a further derivative's, and the plain gradient is wrong there too."""
    systematic: bool = False
    """float32 and float64 are wrong alike, so rounding has no part in it."""
    says: str | None = None
    """The exception in the eager mode, if that raises one too."""
    span: tuple[FiniteFloat | None, FiniteFloat | None] | None = None
    """The sizes of input that fail, around the witness. None at an end where no size passes."""
    pattern: str | None = None
    """Beside a reference: what the wrong result looks like, in its author's terms."""
    occasion: str | None = None
    """Beside a reference: what was hard about the first case that failed."""
    scale: FiniteFloat = 1
    """The size of the operator's results on ordinary input."""
    example: "Finding | None" = None
    """A more ordinary witness, if one was found."""


class Finding(BaseModel):
    id: str
    op: str
    impl: str
    device: str
    dtype: str
    mode: str
    part: str = ""
    """The method of a class, or `layer`. The clause's name begins with it."""
    clause: str
    kind: Kind
    region: str
    gating: bool
    excuse: str | None = None
    """Why it does not gate."""
    message: str
    count: int = 1
    max_error: float | None = None
    absolute_error: FiniteFloat | None = None
    relative_error: FiniteFloat | None = None
    """These two are the witness's."""
    args: dict[str, Any] = {}
    got: Any = None
    want: Any = None
    confirmed: bool | None = None
    """Whether mpmath gave `want` too; None where `want` is no computed number."""
    witness: Witness | None = None
    symptom: str = ""
    """Tells the findings of one kind and region apart."""
    derivative: Derivative | None = None
    """For a finding of kind `gradient`."""
    is_recount: bool = False
    """Its points are counted in another finding of the same kind and region already."""
    cases: str | None = None
    """The one of its cell's `cases` that stands for its clause and region, if one does."""
    unsteady: bool = False
    """The same call does not always fail in this way."""
    worsened: bool = False
    """It has points or a symptom that the baseline lacks, and the witness is one of those."""
    printed: str = ""
    """What a process that crashed or hung had last written."""
    diagnosis: Diagnosis | None = None

    @property
    def plainest(self) -> "Finding":
        """Itself, with its most ordinary witness. A new point in a known finding stays shown."""
        example = self.diagnosis and self.diagnosis.example
        if not example or self.worsened:
            return self
        own = {"id", "impl", "mode", "clause", "region", "gating", "excuse", "diagnosis"}
        return example.model_copy(update={name: getattr(self, name) for name in own})

    @property
    def full_name(self) -> str:
        return f"{self.op}.{self.part}" if self.part else self.op

    @property
    def place(self) -> tuple[str, str]:
        return self.clause, self.region

    @property
    def cell_key(self) -> tuple[str, str, str, str, str]:
        return self.op, self.impl, self.device, self.dtype, self.mode


class Fault(BaseModel):
    """The findings of one operator and implementation that have one cause."""

    id: str
    op: str
    impl: str
    severity: Severity
    title: str
    findings: Annotated[list[str], Field(min_length=1)]
    """The first has the best witness."""
    gating: bool = True
    excuse: str | None = None
    dtypes: list[str] = []
    modes: list[str] = []
    ranges: dict[str, str] = {}
    """By dtype: the sizes of input that fail."""
    cause: str | None = None
    """The likely one, in words, where an experiment shows it."""
    shared_with: list[str] = []
    right_in: list[str] = []
    """Other implementations of the run that pass on the same cases."""
    linked: list[str] = []
    """Faults of other operators that are likely to have the same cause."""
    key: str = ""
    """What its findings have in common. The id comes from this."""
    order: list[int] = []
    """How rare its simplest call is, and how mild its harm. The least comes first."""


class Difference(BaseModel):
    """A competitor's departure from a clause that does not bind it."""

    op: str
    impl: str
    clause: str
    message: str
    dtypes: list[str]
    args: dict[str, Any] = {}
    got: Any = None
    want: Any = None


class ClauseInfo(BaseModel):
    says: str
    source: Source
    section: str | None = None
    check: Check
    strict: bool = False

    @classmethod
    def of(cls, clause: Clause) -> Self:
        return cls(**clause.model_dump(include=set(cls.model_fields)))


class Operator(BaseModel):
    summary: str
    rfc: str | None
    follows: str | None = None
    signature: str
    kind: str
    family: str = "operators"
    digest: str
    accuracy: Accuracy
    readings: list[str] = []
    devices: list[str] = []
    """Those that the spec promises."""
    clauses: dict[str, ClauseInfo]
    signatures: dict[str, str] = {}
    """By implementation."""
    notes: dict[str, str] = {}
    regions: list[str] = []
    left_out: list[str] = []
    """The regions that do not exist, or could not be afforded, at the lengths of `--dims`."""


class ImplementationInfo(BaseModel):
    kind: str
    adapter: str
    competitor: bool
    version: str
    source: str | None = None
    function: str | None = None
    pair: list[str | None] | None = None
    """For a comparison: the kernel, its reference, and what gives their inputs."""
    switches: dict[str, str] = {}
    """On a GPU: each setting and variable that changes precision, with its value."""


class Environment(BaseModel):
    opgate: str
    python: str
    system: str
    machine: str
    processor: str
    cores: int
    device: str
    seed: int
    strict: bool
    implementations: dict[str, ImplementationInfo]
    unavailable: dict[str, str] = {}
    effort: str = "normal"
    dims: dict[str, int] = {}
    """The lengths to which `--dims` held every case."""
    tf32: bool | None = None
    """Whether a GPU was allowed to round float32 factors to TF32; None on the CPU."""


class Change(BaseModel):
    """One way in which a cell departs from its baseline."""

    what: What
    op: str
    impl: str
    dtype: str
    mode: str
    clause: str | None = None
    """None if it concerns the whole cell."""
    region: str | None = None
    gating: bool = False
    message: str
    finding: str | None = None


class Comparison(BaseModel):
    """What a baseline made of the run."""

    file: str
    updated: bool = False
    """Whether the run was written to the file. `changes` are then those that it accepted."""
    known: list[str] = []
    """The ids of the findings that the baseline excuses."""
    changes: list[Change] = []
    notices: list[str] = []
    """What could not be compared, or only in part, and why."""


class Shard(BaseModel):
    """Which part of a larger run these results are."""

    index: int
    count: int
    operators: list[str]
    """Those of all shards, in order."""


class Results(BaseModel):
    format: int = FORMAT
    environment: Environment
    operators: dict[str, Operator]
    cells: list[Cell]
    findings: list[Finding]
    faults: list[Fault] = []
    """The most serious first."""
    differences: list[Difference] = []
    baseline: Comparison | None = None
    unfinished: list[str] = []
    """The operators that the run had yet to check when this was written."""
    shard: Shard | None = None
    resumed: list[str] = []
    """The operators whose results an interrupted run had left."""

    @model_validator(mode="after")
    def _faults_name_findings(self) -> Self:
        known = {(finding.impl, finding.id) for finding in self.findings}
        for fault in self.faults:
            if lost := [one for one in fault.findings if (fault.impl, one) not in known]:
                raise ValueError(f"fault {fault.id} names {lost[0]}, which is not among findings")
        return self

    @property
    def gating(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.gating]

    def copy_to_amend(self) -> Self:
        """One whose verdicts can be changed. It shares the measurements, which are the bulk."""
        cells = [
            cell.model_copy(
                update={"clauses": dict(cell.clauses), "gaps": [g.model_copy() for g in cell.gaps]}
            )
            for cell in self.cells
        ]
        return self.model_copy(
            update={
                "cells": cells,
                "findings": [one.model_copy() for one in self.findings],
                "faults": [one.model_copy() for one in self.faults],
                "baseline": self.baseline and self.baseline.model_copy(deep=True),
            }
        )

    def findings_of(self, faults: Iterable[Fault]) -> list[list[Finding]]:
        """For each of these faults."""
        by_id = {(finding.impl, finding.id): finding for finding in self.findings}
        return [[by_id[fault.impl, one] for one in fault.findings] for fault in faults]

    @property
    def stopped(self) -> list[Change]:
        """What ran when the baseline was recorded, no longer does, and so fails the gate."""
        changes = self.baseline.changes if self.baseline else []
        return [change for change in changes if change.what == "stopped" and change.gating]

    @property
    def broken(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.broken]

    @property
    def incomplete(self) -> list[tuple[Cell, Gap]]:
        """The gaps that neither a waiver nor the baseline accepts."""
        return [(cell, gap) for cell in self.cells for gap in cell.gaps if gap.gating]

    @property
    def errors(self) -> list[str]:
        """Of an oracle, or of opgate itself: the first of each operator."""
        errors: dict[str, str] = {}
        for cell, gap in self.incomplete:
            if gap.cause in _BUGS:
                errors.setdefault(cell.op, gap.message)
        return list(errors.values())

    @property
    def passed(self) -> bool:
        is_whole = not (self.broken or self.incomplete or self.unfinished)
        return self.judged_anything and is_whole and not (self.gating or self.stopped)

    @property
    def judged_anything(self) -> bool:
        return any(cell.has_run for cell in self.cells)


def finding_id(cell: tuple[str, ...], clause: str, kind: str, region: str) -> str:
    digest = hashlib.sha256("\n".join([*cell, clause, kind, region]).encode()).hexdigest()
    return f"{cell[0]}-{digest[:8]}"
