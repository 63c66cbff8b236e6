"""JUnit XML, in the dialect that pytest writes: an excused finding is a skipped test."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeAlias
from xml.etree import ElementTree

from ..errors import printable
from ..results.model import Results
from . import wording
from .clause_tests import ClauseTest, clause_tests

Seconds: TypeAlias = Mapping[tuple[str, str, str], float]
"""By operator, implementation and clause, over all dtypes and modes."""

_TAGS = {"failed": "failure", "incomplete": "error", "excused": "skipped", "skipped": "skipped"}


def junit_xml(results: Results) -> str:
    tests = clause_tests(results)
    is_idle = not (results.judged_anything or results.stopped or results.incomplete)
    if results.unfinished or is_idle:
        tests.append(ClauseTest("opgate", "run", "judged", "failed", wording.verdict(results)))
    elif not results.passed and not any(
        _TAGS.get(t.outcome) in ("failure", "error") for t in tests
    ):
        tests.append(ClauseTest("opgate", "run", "judged", "incomplete", wording.verdict(results)))
    return _xml(tests, _seconds(results))


def unfinished_xml(message: str) -> str:
    return _xml([ClauseTest("opgate", "run", "judged", "incomplete", message)], {})


def _seconds(results: Results) -> Seconds:
    seconds: defaultdict[tuple[str, str, str], float] = defaultdict(float)
    for cell in results.cells:
        for clause, spent in cell.timing.seconds.items():
            seconds[cell.op, cell.impl, clause] += spent
    return seconds


def _xml(tests: Sequence[ClauseTest], seconds: Seconds) -> str:
    root = ElementTree.Element("testsuites", _totals(tests, seconds), name="opgate")
    for (op, impl), group in groupby(tests, lambda test: (test.op, printable(test.impl))):
        own = list(group)
        totals = _totals(own, seconds)
        suite = ElementTree.SubElement(root, "testsuite", totals, name=f"{op} on {impl}")
        for test in own:
            case = ElementTree.SubElement(
                suite, "testcase", classname=f"{op}.{impl}", name=test.name
            )
            case.set("time", _time([test], seconds))
            if test.outcome in _TAGS:
                element = ElementTree.SubElement(case, _TAGS[test.outcome], message=test.message)
                element.set("type", f"opgate.{test.outcome}")
                element.text = test.details
            elif test.details:
                ElementTree.SubElement(case, "system-out").text = test.details
    ElementTree.indent(root)
    body = ElementTree.tostring(root, "unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{body}\n'


def _time(tests: Sequence[ClauseTest], seconds: Seconds) -> str:
    return f"{sum(seconds.get((test.op, test.impl, test.name), 0) for test in tests):.3f}"


def _totals(tests: Sequence[ClauseTest], seconds: Seconds) -> dict[str, str]:
    tags = Counter(_TAGS.get(test.outcome) for test in tests)
    counts = {
        "tests": len(tests),
        "failures": tags["failure"],
        "errors": tags["error"],
        "skipped": tags["skipped"],
    }
    return {name: str(count) for name, count in counts.items()} | {"time": _time(tests, seconds)}
