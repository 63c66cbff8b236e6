"""A run that was killed goes on where it was, but only if nothing can have changed."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

OPS = ["isneginf", "isposinf", "isreal", "signbit", "isnan", "isinf"]
VARIABLES = dict(os.environ)  # pytest changes its own from one phase of a test to the next
CHECK = [sys.executable, "-m", "opgate", "check", *OPS, "--dtype=float32", "--effort=quick"]


def results_of(folder, *options, **variables):
    subprocess.run([*CHECK, *options], cwd=folder, env=VARIABLES | variables, capture_output=True)
    return json.loads((folder / "opgate-out" / "results.json").read_text("utf-8"))


def kill_midway(folder, *options):
    run = subprocess.Popen([*CHECK, *options], cwd=folder, env=VARIABLES, stderr=subprocess.DEVNULL)
    while run.poll() is None and not (folder / "opgate-out" / "results.json").exists():
        time.sleep(0.01)
    run.kill()
    assert run.wait() < 0


@pytest.fixture
def interrupted(tmp_path):
    """Puts back what a killed run has left."""
    kill_midway(tmp_path, "--impl=scipy")
    [folder] = tmp_path.glob("opgate-out/*.partial")
    kept = {path: path.read_bytes() for path in folder.glob("[!.]*")}

    def restore(spoil=lambda content: content):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for path, content in kept.items():
            path.write_bytes(spoil(content))

    return restore


def test_a_framework_resumes_in_the_same_environment_alone(interrupted, tmp_path):
    resumed = results_of(tmp_path, "--impl=scipy", SHLVL="7")
    assert resumed["resumed"]
    assert not list(tmp_path.glob("opgate-out/*.partial"))
    interrupted()
    anew = results_of(tmp_path, "--impl=scipy", NPY_DISABLE_CPU_FEATURES=" ")
    assert anew == resumed | {"resumed": []}
    interrupted(lambda content: content.replace(b'"pass"', b'"fail"'))
    assert results_of(tmp_path, "--impl=scipy") == anew


def test_a_contribution_is_checked_anew_after_what_it_reads_has_changed(tmp_path):
    source = "import numpy as np\nsign = int(open('sign').read())\n"
    (tmp_path / "mine.py").write_text(source + "def f(x, name=None): return np.isneginf(sign * x)")
    (tmp_path / "sign").write_text("1")
    kill_midway(tmp_path, "--impl=mine.py:f")
    (tmp_path / "sign").write_text("-1")
    results = results_of(tmp_path, "--impl=mine.py:f")
    assert (results["resumed"], results["cells"][0]["status"]) == ([], "fail")
