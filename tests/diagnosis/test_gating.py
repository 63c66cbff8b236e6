"""Faults in the gate, the baseline and every output."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import opgate
import pytest
import yaml
from opgate.errors import OpgateError


@pytest.mark.parametrize(
    ("least", "gating"), [("wrong", 1), ("edge", 2), ("imprecise", 2), ("api", 3)]
)
def test_fail_on_spares_milder_faults(planted, least, gating):
    results = planted("with_three_faults", dtype="float32", fail_on=least)
    assert [fault.gating for fault in results.faults] == [True] * gating + [False] * (3 - gating)
    held = {one for fault in results.faults[:gating] for one in fault.findings}
    assert {finding.id for finding in results.gating} == held


def test_fail_on_decides_the_exit_status(run_opgate, impl):
    command = ["check", "i0e", "--impl", impl("slightly_off"), "--dtype=float32", "--fail-on"]
    assert run_opgate(*command, "edge").returncode == 0
    assert run_opgate(*command, "imprecise").returncode == 1
    assert "did you mean 'wrong'" in run_opgate(*command, "wrng").stderr


def test_every_output_counts_the_same_faults(run_opgate, impl, tmp_path):
    done = run_opgate("check", "i0e", "--impl", impl("with_three_faults"), "--findings")
    out = tmp_path / "opgate-out"
    names = ("summary.md", "precision.html", "families/special.md")
    for text in (done.stdout, *((out / name).read_text("utf-8") for name in names)):
        assert set(re.findall(r"FAIL \d+", text)) == {"FAIL 3"}
        assert all(fault["id"] in text for fault in done.results["faults"])
    assert all(finding["id"] in done.stdout for finding in done.results["findings"])
    failures = ElementTree.parse(out / "junit.xml").iter("failure")
    assert f"wrong: {done.results['faults'][0]['title']}" in [f.get("message") for f in failures]


def test_explain_writes_a_report_whose_script_fails(run_opgate, impl):
    fault = run_opgate("check", "i0e", "--impl", impl("clamped")).results["faults"][0]
    report = run_opgate("explain", "opgate-out/results.json", fault["id"]).stdout
    assert report.startswith(f"# {fault['title']}\n")
    for part in ("**Got:**", "**Wanted:**", "inputs above 500", "hidden clamp", "numpy 2", "IEEE"):
        assert part in report
    [script] = re.findall(r"```python\n(.*?)```", report, re.DOTALL)
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert b"AssertionError" in done.stderr
    assert run_opgate("repro", "opgate-out/results.json", fault["id"]).stdout == script
    unknown = run_opgate("explain", "opgate-out/results.json", fault["id"][:-1])
    assert (unknown.returncode, f"did you mean '{fault['id']}'" in unknown.stderr) == (2, True)


@pytest.fixture
def recorded(impl, tmp_path):
    """Checks against a baseline, after `edit` has changed the entry's faults and findings."""
    path = tmp_path / "baseline.yaml"

    def check(edit=None, **options):
        if edit:
            data = yaml.safe_load(path.read_text("utf-8"))
            entry = data["operators"]["i0e"]["planted.py:with_three_faults"]["cpu"]
            edit(entry["faults"], entry["findings"])
            path.write_text(yaml.safe_dump(data), "utf-8")
        options = {"impl": impl("with_three_faults"), "dtype": "float32"} | options
        return opgate.check("i0e", baseline=path, **options)

    return check, [fault.id for fault in check(update_baseline=True).faults]


def test_a_reason_and_a_merge_outlast_an_update(recorded):
    check, (band, infinity, signature) = recorded

    def edit(faults, _):
        faults[band]["reason"], faults[infinity]["same_as"] = "One table.", band

    check(edit, update_baseline=True)
    results = check()
    assert [fault.id for fault in results.faults] == [band, signature]
    assert {one.excuse for one in results.findings_of(results.faults)[0]} == {"known: One table."}
    assert (results.passed, results.faults[0].excuse) == (True, "known: One table.")


def test_a_finding_can_be_split_off(recorded):
    check, ids = recorded

    def edit(_, findings):
        findings["accuracy in values/landmarks"]["fault"] = "the other table"

    check(edit, update_baseline=True)
    results = check()
    [new] = [fault for fault in results.faults if fault.id not in ids]
    assert [one.region for one in results.findings_of([new])[0]] == ["landmarks"]


def test_a_merge_that_leads_nowhere_is_refused(recorded):
    check, (band, infinity, _) = recorded
    with pytest.raises(OpgateError, match=r"baseline.yaml:\d+: .*unknown fault 'i0e-F0'"):
        check(lambda faults, _: faults[band].update(same_as="i0e-F0"))
    with pytest.raises(OpgateError, match="circle"):
        check(lambda f, _: (f[band].update(same_as=infinity), f[infinity].update(same_as=band)))
