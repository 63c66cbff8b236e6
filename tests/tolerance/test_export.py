import ast
import json
import subprocess
import sys
from importlib.util import find_spec

import pytest


def run_file(folder):
    command = [sys.executable, "exported.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_the_file_passes_today_and_notices_a_lost_digit(run_opgate, tmp_path):
    done = run_opgate("export", "digamma", "--impl=mine.py:exact", "--dtype=float32")
    (tmp_path / "exported.py").write_text(done.stdout)
    assert "def test_typical(" in done.stdout
    assert run_file(tmp_path).returncode == 0

    with (tmp_path / "mine.py").open("a") as file:
        file.write("\nright = exact\nexact = lambda x: right(x) * np.float32(1 + 1e-5)\n")
    assert "FAIL: test_typical" in run_file(tmp_path).stderr


def test_a_known_fault_is_marked_until_it_is_mended(run_opgate, tmp_path):
    run_opgate("export", "digamma", "--impl=mine.py:banded", "--dtype=fp32", "--out=exported.py")
    before = run_file(tmp_path)
    assert (before.returncode, "expected failures=" in before.stderr) == (0, True)

    with (tmp_path / "mine.py").open("a") as file:
        file.write("\nbanded = exact\n")
    assert "unexpected successes=" in run_file(tmp_path).stderr


@pytest.mark.skipif(not find_spec("paddle"), reason="Paddle is not installed")
def test_it_needs_only_numpy_and_the_framework(run_opgate, tmp_path):
    run_opgate("export", "cummax", "--impl=paddle", "--dtype=int64", "--out=exported.py")
    source = (tmp_path / "exported.py").read_text()
    imports = [node for node in ast.walk(ast.parse(source)) if "Import" in type(node).__name__]
    assert {node.names[0].name for node in imports} == {"unittest", "numpy", "paddle"}
    assert "check(got[1]" in source
    # On 0-d input it reads stray memory, which may or may not make it raise.
    assert run_file(tmp_path).stderr.endswith("OK (skipped=1)\n")


def test_an_operator_that_is_missing_exports_nothing(run_opgate):
    done = run_opgate("export", "digamma", "--impl=mine.py:refusing")
    assert (done.returncode, done.stdout) == (2, "")
    assert "no kernel" in done.stderr


def test_the_files_pass_the_audit(run_opgate, tmp_path):
    # The budget of matrix_exp allows for conditioning, and is far above some of SciPy's errors.
    for op, impl in (("digamma", "mine.py:exact"), ("matrix_exp", "numpy")):
        run_opgate("export", op, f"--impl={impl}", "--dtype=float32", f"--out=test_{op}.py")
    done = run_opgate("audit", "--max-slack=3", "--out=audit")
    lines = json.loads((tmp_path / "audit/audit.json").read_text())["lines"]
    assert done.returncode == 0, done.stdout
    assert {(line["file"], line["dtype"]) for line in lines} == {
        ("test_digamma.py", "float32"),
        ("test_matrix_exp.py", "float32"),
    }
    assert not {flag for line in lines for flag in line["flags"]} - {"fragile"}
