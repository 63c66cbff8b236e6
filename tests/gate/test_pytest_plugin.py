"""The plugin, in pytest runs of their own."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from opgate.spec.loader import spec_files

ROOT = Path(__file__).parents[2]
MINE = ("--opgate-impl", "mine.py:digamma", "--opgate-dtype", "float32")


def run(project, *arguments):
    done = project.run("pytest", "-q", "--junitxml=junit.xml", *arguments)
    cases = ElementTree.parse(project.folder / "junit.xml").iter("testcase")
    ended = {
        case.get("name"): [
            child.get("type") or child.tag for child in case if child.tag != "properties"
        ]
        for case in cases
    }
    return done, ended


def test_a_run_that_does_not_use_it_imports_nothing_more(project):
    (project.folder / "test_modules.py").write_text(
        "import sys\n"
        "def test_modules():\n"
        "    ours = {name for name in sys.modules if name.startswith('opgate')}\n"
        "    assert ours == {'opgate', 'opgate.pytest_plugin'}\n"
        "    assert not {'numpy', 'pydantic', 'yaml'} & set(sys.modules)\n"
    )
    done, ended = run(project)
    assert ended == {"test_modules": []}, done.stdout


def test_each_clause_is_a_test(project):
    project.contribute("y = np.where(x > 190, np.nan, y)", inplace="renamed")
    (project.folder / "other.yaml").write_text("regions: [north, south]")
    done, ended = run(project, *MINE)
    assert done.returncode == 1
    assert ended == {"signature": [], "values": ["failure"], "inplace": ["pytest.skip"]}
    assert "special-value in values/large (float32, eager)" in done.stdout
    assert "wrong: float32 digamma gives NaN" in done.stdout
    assert "Traceback" not in done.stdout


def test_known_findings_are_xfail_and_xdist_checks_each_subject_once(project):
    pytest.importorskip("xdist")
    log = "open(os.path.join(os.path.dirname(__file__), f'{os.getpid()}.pid'), 'w').close()"
    project.contribute("y = np.where(x > 190, np.nan, y)")
    project.record()
    project.edit(project.baseline, "version: numpy", "version: old numpy")
    project.contribute(f"y = np.where(x > 190, np.nan, y); {log}")
    done, ended = run(project, *MINE, "--opgate-baseline=baseline.yaml", "-n2")
    assert done.returncode == 0, done.stdout
    assert ended == {"signature": [], "values": ["pytest.xfail"], "inplace": [], "@baseline": []}
    assert "recorded with old numpy" in done.stdout
    assert len(list(project.folder.glob("*.pid"))) == 1


def test_lost_precision_and_a_dropped_clause_fail(project):
    project.record()
    project.contribute("y = np.where(x > 99, y + 5 * ulp, y)")
    project.edit(project.spec, "  inplace:", "  #")
    _, ended = run(project, *MINE, "--opgate-baseline=baseline.yaml")
    assert ended == {"signature": [], "values": ["failure"], "@baseline": ["failure"]}


def test_a_run_that_judged_nothing_does_not_pass(project):
    done, _ = run(project, "--opgate-impl=mine.py:digamma", "--opgate-dtype=float16")
    assert done.returncode == pytest.ExitCode.NO_TESTS_COLLECTED
    assert "nothing was judged" in done.stdout


def test_a_misspelt_spec_is_an_error_and_not_left_out(project):
    project.edit(project.spec, "op:", "opp:")
    done, _ = run(project, *MINE)
    assert done.returncode == pytest.ExitCode.INTERRUPTED
    assert "digamma.yaml:1: opp: unknown key 'opp'; did you mean 'op'?" in done.stdout


def test_code_that_cannot_load_fails_every_clause(project):
    project.contribute("(")
    done, ended = run(project, *MINE)
    assert list(ended.values()) == [["failure"]] * 3
    assert "SyntaxError" in done.stdout


def test_an_unknown_implementation_is_bad_usage(project):
    done = project.run("pytest", "--opgate-impl", "padle")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "did you mean 'paddle'?" in done.stderr


def test_this_repository_collects_its_specs_and_not_its_clause_sets():
    command = [sys.executable, "-m", "pytest", "specs/", "--co", "-q", "--opgate-baseline="]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    ids = [line.split("::") for line in done.stdout.splitlines() if "::" in line]
    assert {ROOT / file for file, *_ in ids} == set(spec_files(ROOT / "specs"))
    assert ["specs/special/polygamma.yaml", "reference", "values"] in ids
