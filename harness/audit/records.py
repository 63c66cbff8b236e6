"""What the suite's processes write down: one JSON line per test."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# The argument in which a checker takes its tolerance.
Unit = Literal[
    "rtol", "rel", "rel_tol", "max_relative_error", "delta",
    "decimal", "places", "significant", "nulp", "maxulp",
]  # fmt: skip
Part = Literal["rtol", "atol"]


class Unmeasurable(Exception):
    """The check passed, but on something other than numbers that we can read."""


class Place(NamedTuple):
    file: str
    line: int


class Tolerance(NamedTuple):
    rtol: float
    atol: float
    unit: Unit = "rtol"


class Span(NamedTuple):
    """A number in a call or, without `text`, the place where `keyword` can be added to it."""

    file: str
    line: int
    column: int  # in bytes of UTF-8
    text: str
    keyword: str
    call_end: tuple[int, int]


class Origin(NamedTuple):
    """Where one part of a tolerance comes from."""

    part: Part
    # What the outermost call that takes it calls it.
    name: str
    span: Span | None = None
    # The line of a helper that decides it, if the test does not.
    set_at: Place | None = None
    # The test's call takes a value for it, `given`, which then has no effect.
    overwritten: bool = False
    given: float | None = None
    # A helper raises anything smaller to this.
    floor: float = 0.0
    floor_at: Place | None = None


class Check(NamedTuple):
    """Comparisons that agree in all of this are measured together."""

    site: Place
    via: Place | None
    checker: str
    dtype: str
    epsilon: float
    tolerance: Tolerance


@dataclass
class Measure:
    comparisons: int = 0
    # Comparisons that could not have failed, by reason.
    empty: int = 0
    with_itself: int = 0
    zero_would_pass: int = 0
    finite_elements: int = 0
    max_abs_error: float = 0.0
    max_rel_error: float = 0.0
    # The largest error, and the largest expected value, each as a multiple of its allowance.
    used: float = 0.0
    reach: float = 0.0
    needs_float64_range: bool = False
    origins: set[Origin] = field(default_factory=set)

    def add(self, other: "Measure") -> None:
        self.comparisons += other.comparisons
        self.empty += other.empty
        self.with_itself += other.with_itself
        self.zero_would_pass += other.zero_would_pass
        self.finite_elements += other.finite_elements
        self.max_abs_error = max(self.max_abs_error, other.max_abs_error)
        self.max_rel_error = max(self.max_rel_error, other.max_rel_error)
        self.used = max(self.used, other.used)
        self.reach = max(self.reach, other.reach)
        self.needs_float64_range |= other.needs_float64_range
        self.origins |= other.origins

    @property
    def vacuous(self) -> int:
        return self.empty + self.with_itself + self.zero_would_pass


@dataclass
class Record:
    # Both are None for checks made while modules are imported.
    test: str | None = None
    outcome: str | None = None
    measures: list[tuple[Check, Measure]] = field(default_factory=list)
    # Checks that raised or returned False, as those under `pytest.raises` are meant to.
    rejected: int = 0
    # Why a check went unmeasured, and how often.
    unmeasured: dict[str, int] = field(default_factory=dict)
