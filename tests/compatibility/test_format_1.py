"""format-1/ holds the files of one run of opgate 0.1.0. Never regenerate or edit them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import opgate
import pytest
from opgate.report.precision import write_precision_report
from opgate.report.repro import repro_script
from opgate.spec.loader import find_specs

STORED = Path(__file__).with_name("format-1")


@pytest.fixture
def stored():
    return opgate.read_results(STORED / "results.json")


def test_every_stored_key_is_still_read(stored):
    written = json.loads((STORED / "results.json").read_text("utf-8"))
    assert stored.model_dump(mode="json", exclude_unset=True, exclude={"faults"}) == written
    held = [one for fault in stored.faults for one in fault.findings]
    assert sorted(held) == sorted(finding.id for finding in stored.findings)


def test_the_results_give_a_report_and_scripts_that_show_their_findings(stored, tmp_path):
    page = write_precision_report([stored], tmp_path).read_text("utf-8")
    shutil.copy(STORED / "faulty.py", tmp_path)
    assert len(stored.findings) == 4
    for finding in stored.findings:
        assert finding.id in page
        script = repro_script(stored, finding)
        done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
        assert b"AssertionError" in done.stderr


def test_the_spec_gives_the_same_findings_and_the_baseline_knows_them(stored):
    impls = [f"{STORED / 'faulty.py'}:digamma", "scipy"]
    results = opgate.check(
        STORED / "digamma.yaml", impl=impls, dtype="float32", baseline=STORED / "baseline.yaml"
    )
    assert results.passed
    assert results.baseline.changes == []
    assert sorted(results.baseline.known) == sorted(finding.id for finding in stored.findings)


def test_an_operator_that_a_released_baseline_never_saw_is_newly_checked(tmp_path):
    shutil.copy(STORED / "baseline.yaml", tmp_path)
    (tmp_path / "mine.py").write_text("def mean(x, *rest, **more):\n    return x\n")
    impl, baseline = f"{tmp_path / 'mine.py'}:mean", tmp_path / "baseline.yaml"
    results = opgate.check("mean", impl=impl, dtype="float32", effort="quick", baseline=baseline)
    assert {one.excuse.split(":")[0] for one in results.findings} == {"newly checked"}
    assert not results.passed
    assert sum(spec.since == 1 for spec in find_specs([])) == 47
