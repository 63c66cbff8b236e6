"""A sweep's screen gives the same result with its GPU part as without."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from opgate.engine.selection import Selection
from opgate.reference_impls import toolchain
from opgate.reference_impls.builder import build
from opgate.sweep import shard as shards
from opgate.sweep.core import SweepCore
from opgate.sweep.floats import Shard
from opgate.sweep.job import Job
from opgate.sweep.summary import figures

SOURCE = Path(shards.__file__).with_name("triage.cu")
HEADER = SOURCE.with_name("screen.h").read_text()
COUNT = 150_001


@pytest.fixture(scope="module")
def core():
    core = SweepCore(Job("digamma", Selection(["scipy"], dtypes=["float32"])))
    with core.resources:
        yield core


@pytest.fixture
def judge(core, monkeypatch):
    def judge_from(x, library):
        monkeypatch.setattr(shards, "triage_library", lambda _: library)
        first = int(np.float32(x).view(np.uint32))
        return shards.judge_shard(core, Shard("float32", first, COUNT))

    return judge_from


def built(compiler, source=SOURCE):
    return build(compiler, source, [f"-I{SOURCE.parent}"], HEADER + source.read_text())


@pytest.mark.parametrize("x", [1.455, 20.0, -2.99, -70000.3, -5e6, -1e20, 2.9e-39, 1e30])
def test_the_emulated_gpu_changes_no_figure(judge, emulating_compiler, x):
    with_gpu, without = judge(x, built(emulating_compiler)), judge(x, None)
    assert (with_gpu.status, with_gpu.counts) == ("exhaustive", without.counts)
    found, wanted = (figures([tally], 256, False) for tally in (with_gpu, without))
    for key in ("max_ulp", "worst_input", "false_ranges", "near_root"):
        assert found[key] == wanted[key]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("bucket(got, want)], 1)", "bucket(got, want) + 1], 1)"), ("top, most)", "top, most / 2)")],
)
def test_a_gpu_that_miscounts_makes_its_shard_sampled(
    judge, emulating_compiler, tmp_path, right, wrong
):
    spoilt = tmp_path / "triage.cu"
    spoilt.write_text(SOURCE.read_text().replace(right, wrong))
    tally = judge(20.0, built(emulating_compiler, spoilt))
    assert tally.status == "sampled"
    assert "other figures on the GPU" in tally.reason


def test_the_real_build_runs_or_says_why_not(judge, nvcc):
    tally = judge(20.0, built(toolchain.cuda_compiler()))
    if toolchain.gpu_architecture():
        assert tally.status == "exhaustive"
    else:
        assert (tally.status, tally.reason[:34]) == (
            "sampled",
            "the screen cannot run on the GPU: ",
        )


@pytest.mark.gpu
def test_a_sweep_on_the_gpu_equals_one_on_the_cpu(gpu, tmp_path):
    sweeps = []
    for device in (gpu, "cpu"):
        command = [sys.executable, "-m", "opgate", "sweep", "digamma", "--impl", "reference"]
        options = ["--dtype", "float32", "--range", "1", "4", "--strict", "--device", device]
        subprocess.run([*command, *options, "--jobs", "2", "--out", tmp_path], check=True)
        sweeps.append(json.loads((tmp_path / "sweep.json").read_text()))
    assert sweeps[0]["exhaustive"]
    for key in ("points", "max_ulp", "histogram"):
        assert sweeps[0][key] == sweeps[1][key]
