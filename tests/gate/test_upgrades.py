"""`opgate diff`, and a baseline in a folder, on three versions of one function."""

import shutil
from pathlib import Path

import opgate
import pytest
from opgate.baseline.storage import load_baseline, store_baseline
from opgate.baseline.writing import as_data
from opgate.report.versions import developments
from opgate.results.storage import write_results

SOURCE = """
import numpy as np
def isposinf(x, name=None):
    if not isinstance(x, np.ndarray) or x.dtype.kind == "c":
        raise TypeError
    {}
    return np.asarray(x == np.inf)
"""
VERSIONS = {
    "right": "pass",
    "wrong": "if x.size > 4000: return np.asarray(x != np.inf)",
    "raising": "if x.size > 4000: raise ValueError('too long')",
}


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    def run(version, **options):
        (file := tmp_path_factory.mktemp(version) / "mine.py").write_text(
            SOURCE.format(VERSIONS[version])
        )
        return opgate.check(
            "isposinf", impl=f"{file}:isposinf", dtype="float32", effort="quick", **options
        )

    return run


@pytest.fixture(scope="module")
def runs(check):
    return {version: check(version) for version in VERSIONS}


@pytest.mark.parametrize(
    ("old", "new", "fates"),
    [
        ("right", "wrong", {"new"}),
        ("wrong", "right", {"fixed"}),
        ("wrong", "raising", {"changed"}),
        ("wrong", "wrong", set()),
    ],
)
def test_what_became_of_each_fault(runs, old, new, fates):
    assert {one.fate for one in developments(runs[old], runs[new])} == fates


def test_what_was_not_run_is_not_fixed(runs):
    without = runs["right"].model_copy(update={"cells": []})
    assert {one.fate for one in developments(runs["wrong"], without)} == {"no longer checked"}


def test_the_command_names_both_versions(runs, run_opgate, tmp_path):
    for name in ("right", "wrong"):
        results = runs[name].model_copy(deep=True)
        results.environment.implementations["mine.py:isposinf"].version = f"the {name} one"
        write_results(results, tmp_path / f"{name}.json")
    done = run_opgate("diff", "right.json", "wrong.json")
    assert (done.returncode, "from the right one to the wrong one: " in done.stdout) == (1, True)
    assert run_opgate("diff", "wrong.json", "right.json").returncode == 0


def test_a_folder_gates_keeps_reasons_and_calls_no_exception_a_fix(check, tmp_path):
    known = tmp_path / "known"
    check("wrong", baseline=known, update_baseline=True)
    notes = known / "isposinf.yaml"
    assert "failing:" not in notes.read_text()
    notes.write_text(notes.read_text().replace("severity:", "reason: later\n            severity:"))
    assert check("wrong", baseline=known).passed
    raising = check("raising", baseline=known)
    assert not raising.passed
    assert "fixed" not in {one.what for one in raising.baseline.changes}
    check("wrong", baseline=known, update_baseline=True)
    assert "reason: later" in notes.read_text()


def test_a_file_moved_into_a_folder_is_split_without_loss(tmp_path):
    (folder := tmp_path / "known").mkdir()
    old = Path(shutil.copy(Path(__file__).with_name("baseline-format-1.yaml"), folder))
    whole = load_baseline(old)
    store_baseline(load_baseline(folder), folder)
    assert not old.exists()
    assert as_data(load_baseline(folder)) == as_data(whole)


def test_a_check_reads_only_the_files_of_a_folder_that_name_its_operators(check, tmp_path):
    known = tmp_path / "known"
    check("wrong", baseline=known, update_baseline=True)
    (known / "tanh.yaml").write_text("operators: {tanh: [")
    for place in (known, known / "packed"):
        (place / "isposinf.yaml").rename(place / "renamed.yaml")
    assert check("wrong", baseline=known).passed
    assert not check("raising", baseline=known).passed
    with pytest.raises(opgate.OpgateError, match=r"tanh\.yaml"):
        check("wrong", baseline=known, update_baseline=True)
