"""What `opgate check` prints and writes, and how it exits, under a baseline."""

import json
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from opgate.faults.grouping import regroup
from opgate.report.junit import junit_xml
from opgate.report.summary import summary_markdown

NAN = "y = np.where(x > 190, np.nan, y)"
MARKUP = "</failure>]]> <img src=x> [a](http://example.org) `tick` | **b** @all \x1b[2J\x00"


def check(project, *more):
    options = ["--impl", "mine.py:digamma", "--dtype", "float32", "--baseline", "baseline.yaml"]
    done = project.run("opgate", "check", "digamma.yaml", *options, "--out", "out", *more)
    files = {path.name: path for path in (project.folder / "out").iterdir()}
    results = json.loads(files["results.json"].read_text(encoding="utf-8"))
    return done, results, files["junit.xml"].read_bytes(), files["summary.md"].read_text("utf-8")


def outcomes(xml):
    root = ElementTree.fromstring(xml)
    found = {case.get("name"): [c.tag for c in case] for case in root.iter("testcase")}
    assert root.get("tests") == str(len(found))
    assert root.get("failures") == str(list(found.values()).count(["failure"]))
    return found


def test_from_a_recorded_fault_to_a_clause_that_stops(project):
    project.contribute(NAN)
    done, results, xml, summary = check(project, "--update-baseline")
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("PASSED")
    assert "Updated baseline baseline.yaml: 1 known fault" in done.stdout
    assert [finding["gating"] for finding in results["findings"]] == [False]
    assert outcomes(xml) == {"signature": [], "values": ["skipped"], "inplace": [], "@baseline": []}
    assert "PASSED" in summary

    project.contribute(inplace="renamed")
    done, results, xml, summary = check(project)
    assert done.returncode == 1
    assert done.stdout.startswith("FAILED: 1 check of the baseline no longer runs")
    for text in (done.stdout, summary):
        assert "no longer runs: digamma on mine.py:digamma, inplace" in text
        assert "fixed: digamma on mine.py:digamma, values/large" in text
    assert outcomes(xml) == {"signature": [], "values": [], "inplace": ["failure"], "@baseline": []}
    assert check(project, "--exit-zero")[0].returncode == 0


def test_junit_gives_each_clause_its_time_and_sums_them(plain_results):
    results = plain_results("import time; time.sleep(0.1 * (x > 99).any())")
    root = ElementTree.fromstring(junit_xml(results).encode())
    times = {case.get("name"): float(case.get("time")) for case in root.iter("testcase")}
    assert times["values"] >= 0.1
    for whole in (root, *root):
        assert float(whole.get("time")) == pytest.approx(sum(times.values()), abs=0.003)
    assert "timing" not in results.model_dump_json()


def test_a_crash_of_opgate_is_not_a_failed_gate(project):
    (project.folder / "crashing.py").write_text(
        "from opgate.cli import app\napp.app = lambda prog_name: 1 / 0\napp.main()\n"
    )
    done = project.run("crashing")
    assert (done.returncode, "ZeroDivisionError" in done.stderr) == (2, True)


def test_a_run_that_judged_nothing_fails_in_junit_too(plain_results):
    results = plain_results()
    results.cells = []
    assert outcomes(junit_xml(results).encode())["judged"] == ["failure"]


def test_markup_in_a_message_stays_text(plain_results):
    results = plain_results(f"if (x > 99).any(): raise ValueError({MARKUP!r})")
    (failure,) = ElementTree.fromstring(junit_xml(results).encode()).iter("failure")
    assert MARKUP.partition("\x1b")[0] in failure.get("message")
    results.environment.unavailable = {MARKUP: MARKUP}
    summary = summary_markdown(results)
    blocks = MarkdownIt().enable("table").parse(summary)
    inline = [token for block in blocks for token in block.children or []]
    assert not {"html_inline", "link_open", "image"} & {token.type for token in inline}
    assert sum("<img src=x>" in token.content for token in inline) == 3
    assert "\x1b" not in summary


def test_the_summary_stays_short(plain_results):
    results = plain_results(NAN)
    (finding,), (cell,), (operator,) = results.findings, results.cells, results.operators.values()
    names = [f"op{number}" for number in range(500)]
    results.operators = dict.fromkeys(names, operator)
    results.cells = [cell.model_copy(update={"op": op}) for op in names]
    results.findings = [
        finding.model_copy(update={"op": op, "message": "long " * 999}) for op in names[250:]
    ]
    regroup(results)
    summary = summary_markdown(results)
    assert len(summary) < 6000
    assert "| op250 | FAIL 1 |" in summary
    assert "242 more gating faults" in summary
