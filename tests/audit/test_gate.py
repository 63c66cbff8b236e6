"""The audit gates only what a test's author can change, and its own patch clears that."""

import subprocess

SUITE = """
import numpy as np
from numpy.testing import assert_allclose

x = np.linspace(0.5, 2, 50)

class OpTest:
    def check_grad(self, got, want, max_relative_error=0.005):
        if got.dtype == np.float64:
            max_relative_error = 1e-7
        assert_allclose(got, want, rtol=max_relative_error)

class TestExp(OpTest):
    def test_forced(self):
        self.check_grad(np.exp(x), np.e**x, max_relative_error=0.5)

def test_empty():
    assert_allclose(np.exp(x[:0]), x[:0])

def test_loose():
    assert_allclose(np.exp(x.astype("float32")), np.e**x, rtol=1e-2, atol=1e-3)
"""


def test_the_patch_clears_the_gate_and_is_not_patched_again(run_opgate, tmp_path):
    (tmp_path / "test_exp.py").write_text(SUITE)
    done = run_opgate("audit", "--max-slack", "2")
    assert (done.returncode, "digits of slack: 1." in done.stdout) == (1, True), done.stdout
    subprocess.run(["git", "apply", "opgate-out/audit.patch"], cwd=tmp_path, check=True)
    assert run_opgate("audit", "--max-slack", "2").returncode == 0
    assert not (tmp_path / "opgate-out" / "audit.patch").exists()


def test_a_baseline_accepts_a_line_that_moves_and_not_one_that_changes(run_opgate, tmp_path):
    gate, suite = (
        ["audit", "--max-slack", "2", "--baseline", "known.yaml"],
        tmp_path / "test_exp.py",
    )
    suite.write_text(SUITE)
    assert run_opgate(*gate, "--update-baseline").returncode == 0
    suite.write_text("\n\n" + SUITE)
    assert run_opgate(*gate).returncode == 0
    suite.write_text(SUITE.replace("rtol=1e-2", "rtol=1e-1"))
    assert run_opgate(*gate).returncode == 1
