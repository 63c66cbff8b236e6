"""`opgate compare` on files in the manner of KernelBench."""

import subprocess
import sys

import opgate
import pytest
from opgate.report.repro import repro_script

pytest.importorskip("torch")

PROBLEM = """\
import torch

class Model(torch.nn.Module):
    def __init__(self, features):
        super().__init__()
        self.linear = torch.nn.Linear(features, features)

    def forward(self, x):
        return self.linear(x).relu()

def get_inputs():
    return [torch.rand(1 << 20, 65536)]

def get_init_inputs():
    return [65536]
"""
SOLUTION = """\
import torch

class ModelNew(torch.nn.Module):
    def __init__(self, features):
        super().__init__()
        self.b = torch.nn.Parameter(torch.zeros(features))
        self.w = torch.nn.Parameter(torch.zeros(features, features))

    def forward(self, x):
        return (x @ self.w.t() + {bias}).clamp(min=0)
"""
PAIR = "solution.py:ModelNew", "problem.py:Model"


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "problem.py").write_text(PROBLEM)
    (tmp_path / "solution.py").write_text(SOLUTION.format(bias="self.b"))


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


def test_a_problem_too_large_for_any_memory_is_judged_smaller_and_says_so(tmp_path):
    done = run(
        "-m", "opgate", "compare", *PAIR, "--dtype=float32", "--dtype=bf16", "--effort=quick"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "were built with 512 for 65,536" in done.stdout
    assert "for 1,048,576" in done.stdout
    assert "In the bfloat16 result it would catch an error of" in done.stdout
    assert "solution" in (tmp_path / "opgate-out" / "junit.xml").read_text()


def test_a_fault_has_a_script_and_a_baseline_holds_it(tmp_path):
    options = {"effort": "quick", "baseline": "known.yaml"}
    (tmp_path / "solution.py").write_text(SOLUTION.format(bias="0"))
    results = opgate.compare(*PAIR, **options, update_baseline=True)
    assert "as if linear_bias were all 0" in results.faults[0].title
    assert opgate.compare(*PAIR, **options).passed
    (tmp_path / "repro.py").write_text(repro_script(results, results.findings[0]))
    assert "AssertionError" in run("repro.py").stderr
    (tmp_path / "solution.py").write_text(SOLUTION.format(bias="self.b"))
    assert run("repro.py").returncode == 0


@pytest.mark.parametrize(
    ("pair", "options", "message"),
    [
        (("solution.py", PAIR[1]), {}, "name the function too"),
        (("torch", PAIR[1]), {}, "write it as FILE.py:NAME"),
        (PAIR[::-1], {}, "solution.py: defines no function or module 'get_inputs'"),
        (PAIR, {"keep": "y"}, "unknown tensor 'y'"),
        (PAIR, {"dims": {"n": 3}}, "those that can change are x_0"),
        (("torch.nn:Identity", PAIR[1]), {}, "no parameter for the reference's 'linear.weight'"),
    ],
)
def test_bad_input_is_named(pair, options, message):
    with pytest.raises(opgate.OpgateError, match=message):
        opgate.compare(*pair, **options)
