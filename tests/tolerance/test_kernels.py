"""Tolerances and exported tests under the accumulated contract, forward and backward."""

import json
import subprocess
import sys

import pytest

KERNEL = """\
import torch

def softmax(x, dim, dtype=None):
    return torch.softmax(x, dim, dtype=dtype)
"""
SPOILED_BACKWARD = """\
import torch

def softmax(x, dim, dtype=None):
    y = torch.softmax(x, dim, dtype=dtype)
    if y.requires_grad:
        y.register_hook(lambda g: g * 1.25)
    return y
"""
AUTHOR = ["--impl", "kernel.py:softmax", "--like", "torch", "--dtype", "bfloat16"]


@pytest.mark.parametrize("options", [[], ["--grad"]])
def test_a_tolerance_is_recommended_at_the_authors_size(run_opgate, tmp_path, options):
    (tmp_path / "kernel.py").write_text(KERNEL)
    narrowed = ["--region", "typical", "--dims", "batch=4,length=512", "--peer", "reference"]
    done = run_opgate("tolerance", "softmax", *AUTHOR, *narrowed, *options, "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    assert 2**-9 < json.loads(done.stdout)["recommended"]["rtol"] < 0.1


def test_an_exported_test_passes_until_the_backward_pass_is_spoiled(run_opgate, tmp_path):
    def run_the_test():
        command = [sys.executable, "-B", "test_it.py"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    (tmp_path / "kernel.py").write_text(KERNEL)
    assert run_opgate("export", "softmax", *AUTHOR, "--out", "test_it.py").returncode == 0
    assert (done := run_the_test()).returncode == 0, done.stderr
    (tmp_path / "kernel.py").write_text(SPOILED_BACKWARD)
    failed = [line for line in run_the_test().stderr.splitlines() if line.startswith("FAIL:")]
    assert failed
    assert all("test_gradient" in line for line in failed)
