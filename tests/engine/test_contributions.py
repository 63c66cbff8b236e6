"""Contributions, well behaved and otherwise, through the command line."""

import os
import signal
import subprocess
import sys
import textwrap
import time
import venv
from pathlib import Path

import numpy as np
import psutil
import pytest

HEADER = "import ctypes, os, sys, time\nimport numpy as np\n\ndef f(x, name=None):\n"
RIGHT = "return x == np.inf"


@pytest.fixture
def check(run_opgate, tmp_path):
    def run(body, *options, op="isposinf"):
        (tmp_path / "mine.py").write_text(HEADER + textwrap.indent(body, "    ") + "\n")
        return run_opgate("check", op, "--impl", "mine.py:f", "--dtype", "float32", *options)

    return run


def faults(done):
    return {(finding["clause"], finding["kind"]) for finding in done.results["findings"]}


def test_a_right_function_passes_and_what_did_not_run_is_not_passed(check):
    done = check(RIGHT)
    [cell] = done.results["cells"]
    assert (done.returncode, cell["status"], cell["impl"]) == (0, "pass", "mine.py:f")
    assert cell["clauses"]["method"]["status"] == "not-run"
    assert done.stdout.startswith("PASSED")
    assert "not run on mine.py:f: isposinf method" in done.stdout


def test_printing_and_reading_disturb_nothing(check):
    body = f"os.write(1, b'\\xff\\0' * 50_000); print('{{', sys.stdin.read())\n{RIGHT}"
    assert check(body).returncode == 0


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        ("ctypes.string_at(0)", "crash", "Segmentation fault"),
        ("sys.exit(0)", "crash", "exited with status 0"),
        ("os._exit(3)", "crash", "exited with status 3"),
        ("while True: pass", "hang", "CPU time"),
        ("time.sleep(1e6)", "hang", "no work being done"),
        ("return None", "shape", "returned None"),
        ("return 'rubbish'", "shape", "returned a str"),
        ("return np.array([None])", "shape", "holds no numbers"),
        ("return x, x", "shape", "returned 2 tensors"),
        ("raise KeyError('[bold]oops')", "raises", "[bold]oops"),
    ],
)
def test_a_function_that_gives_no_answer_gets_one_finding(check, body, kind, words):
    done = check(body)
    [finding] = done.results["findings"]
    assert (done.returncode, finding["kind"]) == (1, kind)
    assert words in finding["message"]
    assert words in done.stdout


def test_a_function_that_eats_memory_gets_a_finding(check):
    [finding] = check("kept = []\nwhile True: kept.append(np.ones(1 << 24))").results["findings"]
    assert (finding["kind"], finding["message"]) == ("crash", "took more than 4 GiB of memory")


@pytest.mark.parametrize("fault", ["os.abort()", "raise ValueError"])
def test_a_fault_is_narrowed_to_its_input_and_the_run_goes_on(check, fault):
    done = check(f"if np.isnan(x).any(): {fault}\n{RIGHT}")
    [finding] = (one for one in done.results["findings"] if one["clause"] != "equal-elements")
    assert (finding["region"], finding["args"]) == ("special", {"x": ["nan"]})
    assert len(done.results["faults"]) == 1
    assert done.results["cells"][0]["clauses"]["inputs-unchanged"]["status"] == "pass"


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return np.isinf(x)", ("values", "value")),
        ("return (x == np.inf).astype('uint8')", ("output", "dtype")),
        ("return np.atleast_1d(x == np.inf)", ("zero-dim", "shape")),
        ("return (x == np.inf) & (x.size < 100_000)", ("sizes", "value")),
        ("return (x.ravel('K') == np.inf).reshape(x.shape)", ("strided", "value")),
        (
            "out = x == np.inf\nif x.flags.writeable: x[...] = 0\nreturn out",
            ("inputs-unchanged", "aliasing"),
        ),
    ],
)
def test_a_fault_is_blamed_on_its_own_clause_and_its_script_shows_it(
    check, run_opgate, tmp_path, body, fault
):
    done = check(body)
    assert faults(done) == {fault}
    script = run_opgate(
        "repro", "opgate-out/results.json", done.results["findings"][0]["id"]
    ).stdout
    run = [sys.executable, "-c", script]
    assert b"AssertionError" in subprocess.run(run, cwd=tmp_path, capture_output=True).stderr
    (tmp_path / "mine.py").write_text(f"{HEADER}    {RIGHT}\n")
    assert subprocess.run(run, cwd=tmp_path).returncode == 0


def test_ids_depend_on_neither_the_seed_nor_the_folder(check, run_opgate, tmp_path):
    first = check("return np.isinf(x)").results["findings"]
    (tmp_path / "别处").mkdir()
    (tmp_path / "mine.py").rename(tmp_path / "别处" / "mine.py")
    options = ["--impl", "别处/mine.py:f", "--dtype", "FP32", "--seed", "9", "--exit-zero"]
    again = run_opgate("check", "isposinf", *options)
    assert again.returncode == 0
    assert [one["id"] for one in again.results["findings"]] == [one["id"] for one in first]


def test_gradients_are_judged_when_the_function_brings_them(run_opgate, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from opgate.reference_impls import digamma as f, polygamma\n"
        "def f_grad(grad_out, x, name=None):\n"
        "    return polygamma(x, 1)\n"
    )
    done = run_opgate("check", "digamma", "--impl", "mine:f", "--dtype", "float32")
    assert faults(done) == {("gradient", "gradient")}
    assert all(finding["confirmed"] for finding in done.results["findings"])


def test_a_contribution_may_take_a_frameworks_tensors(check):
    done = check("return x == float('inf')", "--framework", "torch", "--dtype", "int8")
    assert [cell["status"] for cell in done.results["cells"]] == ["fail", "fail"]
    assert faults(done) == {("illegal-x", "error-handling")}


def test_another_interpreter_needs_only_numpy(check, tmp_path):
    venv.create(tmp_path / "bare", symlinks=True)
    site = next((tmp_path / "bare").glob("lib/*/site-packages"))
    for folder in Path(np.__file__).parents[1].glob("numpy*"):
        (site / folder.name).symlink_to(folder)
    body = f"import importlib.util\nassert not importlib.util.find_spec('opgate')\n{RIGHT}"
    assert check(body, "--python", tmp_path / "bare/bin/python").returncode == 0
    done = check(RIGHT, "--python", tmp_path / "bare/bin/python", "--impl", "paddle")
    assert done.returncode == 2
    assert "No module named 'paddle'" in done.stderr


def test_code_that_cannot_be_read_is_bad_input(check):
    done = check("return (")
    assert done.returncode == 2
    assert "mine.py:5: SyntaxError" in done.stderr


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_run(tmp_path, how):
    (tmp_path / "mine.py").write_text(f"{HEADER}    open('busy', 'w').close(); 9**9**9**9\n")
    command = [sys.executable, "-m", "opgate", "check", "isposinf", "--impl", "mine.py:f"]
    run = subprocess.Popen(
        command,
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not (tmp_path / "busy").exists():
        assert run.poll() is None
        time.sleep(0.05)
    children = psutil.Process(run.pid).children(recursive=True)
    os.kill(run.pid, how)
    assert b"Traceback" not in run.communicate(timeout=60)[1]
    assert children
    _, alive = psutil.wait_procs(children, timeout=5)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


def test_stray_values_in_a_view_do_not_make_the_gate_flake(check):
    body = "wrong = np.arange(x.size).reshape(x.shape) < {} * (not x.flags.c_contiguous)\n"
    body += "return (x == np.inf) ^ wrong"
    check(body.format(2), "--baseline", "known.yaml", "--update-baseline")
    done = check(body.format(30), "--baseline", "known.yaml")
    assert (done.returncode, faults(done)) == (0, {("strided", "value")})
