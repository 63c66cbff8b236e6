"""format-1/ holds the files of one run of opgate 0.1.0. Never regenerate or edit them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import opgate
import pytest
from opgate.baseline.reading import read_baseline
from opgate.report.precision import write_precision_report
from opgate.report.repro import repro_script
from opgate.spec.loader import load_spec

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


def test_a_baseline_and_a_spec_that_name_editions_open_and_keep_their_reasons(stored, tmp_path):
    spec, baseline = tmp_path / "digamma.yaml", tmp_path / "baseline.yaml"
    text = (STORED / "digamma.yaml").read_text("utf-8")
    spec.write_text(text.replace("graph_sample: 1", "graph_sample: 1, since: 3") + "since: 2\n")
    assert load_spec(spec).digest == load_spec(STORED / "digamma.yaml").digest
    text = (STORED / "baseline.yaml").read_text("utf-8")
    text = text.replace("            seen:", "            reason: It is old.\n            seen:")
    baseline.write_text(text, "utf-8")
    before = read_baseline(baseline)
    baseline.write_text(text.replace("strict: false", "strict: false, edition: 2"), "utf-8")
    assert read_baseline(baseline) == before
    impls = [f"{STORED / 'faulty.py'}:digamma", "scipy"]
    opgate.check(spec, impl=impls, dtype="float32", baseline=baseline, update_baseline=True)
    notes = {subject: entry.notes for subject, entry in read_baseline(baseline).items()}
    assert notes == {subject: entry.notes for subject, entry in before.items()}
    assert any(notes.values())
