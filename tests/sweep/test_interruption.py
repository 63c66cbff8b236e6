"""Sweeps that are killed, or lose a worker, against one that is left alone."""

import json
import subprocess
import sys
import time

import distributed
import pytest

# It waits while a file exists, so that the test decides how far a sweep gets.
HELD = """
import os
import time
from pathlib import Path

from scipy import special

HERE = Path(__file__).parent

def i0e(x):
    if x[0] >= 2 and x.size == 3:
        (HERE / f"reached-{os.getppid()}").touch()
        while (HERE / "hold").exists():
            time.sleep(0.02)
    return special.i0e(x)
"""


@pytest.fixture
def arguments(tmp_path):
    (tmp_path / "held.py").write_text(HELD)
    impl = f"{tmp_path / 'held.py'}:i0e"
    return ["i0e", "--impl", impl, "--dtype", "float32", "--range", "1.9", "4.1"]


def start(arguments, folder):
    command = [sys.executable, "-m", "opgate", "sweep", *arguments, "--out", "cut"]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)


def wait_for(folder, pattern):
    deadline = time.monotonic() + 120
    while not (found := list(folder.glob(pattern))):
        assert time.monotonic() < deadline, f"no {pattern} appeared"
        time.sleep(0.02)
    return found


def test_a_killed_sweep_resumes_and_gives_the_same_result(run_sweep, arguments, tmp_path):
    whole = run_sweep(*arguments).sweep
    for mark in tmp_path.glob("reached-*"):
        mark.unlink()
    # From here the order is [2, 4), [4, 8), [1, 2); only the last is held.
    (tmp_path / "held.py").write_text(HELD.replace("x[0] >= 2 and", "x[0] < 2 and"))
    (tmp_path / "hold").touch()
    with start([*arguments, "--jobs", "1"], tmp_path) as process:
        wait_for(tmp_path, "reached-*")
        stored = wait_for(tmp_path, "cut/*.partial/40800000.json")
        process.kill()
    (tmp_path / "hold").unlink()
    stored[0].write_text('{"binade": 12')

    resumed = run_sweep(*arguments, out="cut")
    assert "[1/3] resumed" in resumed.stderr
    assert resumed.sweep == whole
    assert not list(tmp_path.glob("cut/*.partial"))


def test_a_killed_sweep_starts_again_if_an_import_of_its_subject_is_edited(
    run_sweep, arguments, tmp_path
):
    held = HELD.replace("x[0] >= 2 and", "x[0] < 2 and").replace("special.i0e(x)", "helper.f(x)")
    (tmp_path / "held.py").write_text("import helper" + held)
    (tmp_path / "helper.py").write_text("from scipy.special import i0e as f")
    (tmp_path / "hold").touch()
    with start([*arguments, "--jobs", "1"], tmp_path) as process:
        wait_for(tmp_path, "reached-*")
        wait_for(tmp_path, "cut/*.partial/40800000.json")
        process.kill()
    (tmp_path / "hold").unlink()
    (tmp_path / "helper.py").write_text("from scipy.special import i0e; f = lambda x: i0e(x)")
    assert "resumed" not in run_sweep(*arguments, out="cut").stderr


def test_a_cluster_that_loses_a_worker_gives_the_local_result(run_sweep, arguments, tmp_path):
    whole = run_sweep(*arguments).sweep
    for mark in tmp_path.glob("reached-*"):
        mark.unlink()
    (tmp_path / "hold").touch()
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", processes=True
    ) as cluster:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--host=127.0.0.1", "--dashboard-address=127.0.0.1:0", "--no-dashboard"]
        command += ["--no-nanny", "--nthreads=1", f"--local-directory={tmp_path}"]
        workers = {worker.pid: worker for worker in [subprocess.Popen(command) for _ in range(2)]}
        process = start([*arguments, "--scheduler", cluster.scheduler_address], tmp_path)
        try:
            busy = int(wait_for(tmp_path, "reached-*")[0].name.removeprefix("reached-"))
            workers[busy].kill()
            (tmp_path / "hold").unlink()
            assert process.wait(300) == 0
        finally:
            for each in [process, *workers.values()]:
                each.kill()
                each.wait()
    assert json.loads((tmp_path / "cut" / "sweep.json").read_text("utf-8")) == whole
