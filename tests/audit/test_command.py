import importlib.util
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

CHECK = """
    import os, pytest
    from numpy.testing import assert_allclose

    def test_first():
        assert_allclose(1.0, 1.0 + 1e-12, rtol=1e-3)
"""


def test_nothing_is_imported_for_the_suite(run_audit):
    run = run_audit(
        {
            "test_bare.py": """
            import sys

            def test_modules():
                assert not {"numpy", "torch", "paddle", "tensorflow", "jax"} & set(sys.modules)
                import numpy
                assert type(numpy.__loader__).__name__ == "SourceFileLoader"
            """
        }
    )
    assert run.status == 0, run.stdout


def test_a_suite_without_numpy_is_measured(run_audit):
    test = """
        import math, sys

        def test_first():
            assert "numpy" not in sys.modules
            assert math.isclose(0.1 + 0.2, 0.3, rel_tol=1e-3)  # site: float64 loose
    """
    run = run_audit({"test_bare.py": test})
    assert (run.status, run.recorded()) == (0, run.planted())


def test_a_failing_test_fails_in_its_own_words(run_audit):
    failing = "\n    def test_wrong():\n        assert_allclose(1.0, 2.0)\n"
    run = run_audit({"test_a.py": CHECK + failing})
    assert run.status == 1
    assert run.result["outcomes"] == {"passed": 1, "failed": 1}
    assert "Not equal to tolerance rtol=1e-07" in run.stdout
    assert "recorder.py" not in run.stdout


def test_a_crash_keeps_what_came_before(run_audit):
    run = run_audit({"test_a.py": CHECK + "\n    def test_crash():\n        os._exit(9)\n"})
    assert run.status == 2
    assert "the audit is incomplete" in run.stderr
    assert [site["flags"] for site in run.result["sites"]] == [["loose"]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--", "missing.py"], "nothing was audited"),
        (["--max-slack", "nan"], "give a number of digits"),
        (["--out", "test_a.py"], "--out test_a.py"),
    ],
)
def test_bad_usage(run_audit, arguments, message):
    run = run_audit({"test_a.py": CHECK}, *arguments)
    assert run.status == 2
    assert message in run.stderr
    assert "Traceback" not in run.stderr


def test_scipy_s_own_tests_end_as_they_do_without_the_audit(run_audit, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # on a busy machine, its threads fight
    scipy = Path(importlib.util.find_spec("scipy").origin).parent
    files = [scipy / "linalg/tests/test_matfuncs.py", scipy / "special/tests/test_basic.py"]
    (tmp_path / "pytest.ini").touch()
    # These take most of the time; benchmarks/audit_overhead.py compares their outcomes too.
    quick = "not (Factorial or mass_test or gh18086 or fuzz)"
    arguments = [*map(str, files), f"-c{tmp_path / 'pytest.ini'}", "-k", quick]
    plain, audited = tmp_path / "plain.xml", tmp_path / "audited.xml"
    command = [sys.executable, "-m", "pytest", *arguments, f"--junitxml={plain}"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)

    run = run_audit({}, "--", *arguments, f"--junitxml={audited}")

    def outcomes(report):
        cases = ElementTree.parse(report).iter("testcase")
        return [(case.get("name"), [child.tag for child in case]) for case in cases]

    assert outcomes(audited) == outcomes(plain)
    assert len(run.result["lines"]) > 300
    assert {site["file"] for site in run.result["sites"]} == {file.as_posix() for file in files}
    assert 0 < len(run.result["tests_without_checks"]) < run.result["outcomes"]["passed"]
