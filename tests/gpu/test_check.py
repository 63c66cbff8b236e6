"""`opgate check --device cuda`, as a user runs it."""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.gpu

OPS = """apply cummax cummin digamma isin isneginf isposinf isreal matrix_exp polygamma
    sum softmax log_softmax cross_entropy layer_norm rms_norm"""
EXAMPLE = Path(__file__).parents[2] / "examples" / "kernels" / "digamma.cu"


def check(out, device, *arguments):
    command = [sys.executable, "-m", "opgate", "check", *arguments, "--device", device]
    done = subprocess.run([*command, "--out", out], capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    results = json.loads((out / "results.json").read_text())
    judged = [cell for cell in results["cells"] if cell["status"] in ("pass", "fail")]
    assert {cell["device"] for cell in judged} == {device}
    return done, judged, results["findings"]


@pytest.mark.parametrize("op", OPS.split())
def test_the_reference_meets_the_strict_clauses_too(gpu, tmp_path, op):
    done, cells, findings = check(tmp_path, gpu, op, "--impl", "reference", "--strict")
    of_reals = [one for one in findings if "complex" not in one["dtype"]]  # the others are waived
    lacks = {"range-ends"} if op in ("cross_entropy", "layer_norm", "rms_norm") else set()
    found = {one["clause"] for one in of_reals}
    assert (done.returncode, found) == (len(lacks), lacks), done.stdout
    assert {cell["op"] for cell in cells} == {op}


def test_the_example_kernel_passes(gpu, tmp_path):
    done, _, _ = check(tmp_path, gpu, "digamma", "--impl", f"{EXAMPLE}:digamma")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("framework", ["torch", "jax"])
def test_a_framework_is_judged(gpu, tmp_path, framework):
    if importlib.util.find_spec(framework) is None:
        pytest.skip(f"needs {framework}")
    _, cells, _ = check(tmp_path, gpu, "cummax", "polygamma", "--impl", framework)
    assert {cell["op"] for cell in cells if cell["points"] > 0} == {"cummax", "polygamma"}
