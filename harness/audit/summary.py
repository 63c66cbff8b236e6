"""Joins the records of all tests and processes into one audit."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from . import applicable, assessment
from .arguments import as_arguments
from .edits import choose_edits
from .model import Audit, Edit, Line, Site
from .records import Check, Measure, Place, Record, Tolerance

# A line with more tolerances than this in one test computes them from its data.
_MOST_TOLERANCES = 8
_Row = tuple[Check, str | None, Measure]


def summarise(
    records: Sequence[Record], pytest_args: Sequence[str], status: int, max_slack: float | None
) -> Audit:
    rows = [(check, each.test, measure) for each in records for check, measure in each.measures]
    rows, computed = _join_computed_tolerances(rows)
    # Inside a helper, any part of the tolerance can be changed.
    helpers = _lines(
        [
            (_at_helper(check), test, replace(measure, origins=set()))
            for check, test, measure in rows
            if check.via
        ],
        set(map(_at_helper, computed)),
    )
    lines, totals = _lines(rows, computed), _totals(rows)
    for check, line in lines.items():
        origins = totals[check].origins
        if check.via and (place := applicable.place_in_helper(check, origins)):
            for_all = helpers[_at_helper(check)].suggested
            line.suggested = for_all and for_all.model_copy(update={"at": _shown_place(place)})
        else:
            line.suggested = applicable.restrict(line.suggested, check, origins)
    by_test: defaultdict[tuple[Check, str | None], Measure] = defaultdict(Measure)
    for check, test, measure in rows:
        by_test[check, test].add(measure)
    sites = [
        # A line is edited once for all its tests, so each gets the suggestion that suits them all.
        Site.model_validate(
            _assess(check, measure, computed) | {"test": test, "suggested": lines[check].suggested}
        )
        for (check, test), measure in by_test.items()
    ]
    edits = choose_edits((check, totals[check], line.suggested) for check, line in lines.items())
    ordered = sorted(lines.values(), key=_order)
    return Audit(
        pytest_args=list(pytest_args),
        pytest_exit_status=status,
        outcomes=dict(sorted(Counter(each.outcome for each in records if each.outcome).items())),
        tests_without_checks=sorted(
            each.test
            for each in records
            if each.test
            and each.outcome in ("passed", "xpassed")
            and not (each.measures or each.rejected or each.unmeasured)
        ),
        rejected_checks=sum(each.rejected for each in records),
        unmeasured=dict(sorted(sum((Counter(r.unmeasured) for r in records), Counter()).items())),
        max_slack=max_slack,
        over_max_slack=[line for line in ordered if _exceeds(line, max_slack)],
        lines=ordered,
        helpers=sorted((line for line in helpers.values() if line.tests > 1), key=_order),
        sites=sorted(sites, key=lambda site: (*_order(site), site.test or "")),
        edits=_within_this_folder(edits),
    )


def _at_helper(check: Check) -> Check:
    return check._replace(site=check.via or check.site, via=None)


def _exceeds(line: Line, max_slack: float | None) -> bool:
    if max_slack is None:
        return False
    if "vacuous" in line.flags:  # a test of empty tensors is meant to have no element
        return line.remark.partition(";")[0] != assessment.ALL_EMPTY
    return (line.slack_digits or 0) > max_slack and _is_the_authors(line)


def _is_the_authors(line: Line) -> bool:
    """Whether the tolerance is one that the test's author can tighten, and no helper forces."""
    if line.suggested:
        return not (line.suggested.at and line.overwritten)
    return not (line.via or line.overwritten)


def _order(line: Line | Site) -> tuple[Any, ...]:
    return line.file, line.line, line.via or "", line.checker, line.dtype, line.rtol, line.atol


def _join_computed_tolerances(rows: Iterable[_Row]) -> tuple[list[_Row], set[Check]]:
    """Files each run of computed tolerances under the one that came nearest to failing."""
    groups: defaultdict[tuple[Check, str | None], list[_Row]] = defaultdict(list)
    for row in rows:
        groups[row[0]._replace(tolerance=Tolerance(0, 0)), row[1]].append(row)
    joined, computed = [], set()
    for group in groups.values():
        if len({check for check, _, _ in group}) > _MOST_TOLERANCES:
            nearest = max(group, key=lambda row: row[2].used)[0]
            computed.add(nearest)
            group = [(nearest, test, measure) for _, test, measure in group]
        joined += group
    return joined, computed


def _totals(rows: Iterable[_Row]) -> dict[Check, Measure]:
    totals: defaultdict[Check, Measure] = defaultdict(Measure)
    for check, _, measure in rows:
        totals[check].add(measure)
    return totals


def _lines(rows: Sequence[_Row], computed: set[Check]) -> dict[Check, Line]:
    tests = defaultdict(set)
    for check, test, _ in rows:
        tests[check].add(test)
    return {
        check: Line(**_assess(check, measure, computed), tests=len(tests[check]))
        for check, measure in _totals(rows).items()
    }


def _assess(check: Check, measure: Measure, computed: set[Check]) -> dict[str, Any]:
    tolerance = as_arguments(check.tolerance, check.epsilon)
    origins = () if check in computed else measure.origins
    overwritten = applicable.overwrites(check, origins, _shown_place)
    remarks = [assessment.remark(check, measure), *map(applicable.describe, overwritten)]
    return {
        "file": _shown(check.site.file),
        "line": check.site.line,
        "via": check.via and _shown_place(check.via),
        "checker": check.checker,
        "dtype": check.dtype,
        "rtol": check.tolerance.rtol,
        "atol": check.tolerance.atol,
        "tolerance": f"varies; once {tolerance}" if check in computed else tolerance,
        "comparisons": measure.comparisons,
        "vacuous_comparisons": measure.vacuous,
        "max_abs_error": measure.max_abs_error,
        "max_rel_error": measure.max_rel_error,
        "slack_digits": assessment.slack_digits(check, measure),
        "flags": assessment.flags(check, measure),
        "remark": "; ".join(filter(None, remarks)),
        "overwritten": overwritten,
        "suggested": None if check in computed else assessment.suggest(check, measure),
    }


def _within_this_folder(edits: Iterable[Edit]) -> list[Edit]:
    """git applies no patch outside its folder, nor through a symbolic link."""
    moved = (
        edit.model_copy(update={"file": _shown(os.path.realpath(edit.file))}) for edit in edits
    )
    return [edit for edit in moved if not Path(edit.file).is_absolute()]


def _shown_place(place: Place) -> str:
    return f"{_shown(place.file)}:{place.line}"


def _shown(file: str) -> str:
    path, here = Path(file), Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
