"""The content of audit.json."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Flag = Literal["vacuous", "loose", "fragile"]


class _Model(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="strings")


class Suggestion(_Model):
    rtol: float
    atol: float
    # The same, in the arguments that the checker takes.
    text: str
    # The line of a helper, if that is where the tolerance is written.
    at: str | None = None


class Overwrite(_Model):
    """An argument of the test's call that a helper replaces."""

    argument: str
    given: float | None
    in_force: float
    at: str


class Edit(_Model):
    """A change in audit.patch. The column counts bytes of UTF-8, from 0."""

    file: str
    line: int
    column: int
    old: str
    new: str


class Assessment(_Model):
    """A tolerance, and how the comparisons made under it went."""

    file: str
    line: int
    via: str | None
    checker: str
    dtype: str
    rtol: float
    atol: float
    tolerance: str
    comparisons: int
    vacuous_comparisons: int
    max_abs_error: float
    max_rel_error: float
    slack_digits: float | None
    flags: list[Flag]
    remark: str
    overwritten: list[Overwrite] = []
    suggested: Suggestion | None


class Site(Assessment):
    """One line, in one test, for one dtype."""

    test: str | None


class Line(Assessment):
    """One line over all the tests that run it: what an edit of that line must satisfy."""

    tests: int


class Audit(_Model):
    format: Literal[1] = 1
    pytest_args: list[str]
    pytest_exit_status: int
    outcomes: dict[str, int]
    tests_without_checks: list[str]
    rejected_checks: int
    unmeasured: dict[str, int]
    max_slack: float | None
    over_max_slack: list[Line]
    lines: list[Line]
    helpers: list[Line]
    sites: list[Site]
    edits: list[Edit] = []
