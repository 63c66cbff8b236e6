"""The path to a GPU, with stand-ins where there is none."""

import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import opgate
import pytest
from opgate.backends.registry import backend_named
from opgate.reference_impls.toolchain import find_cxx, find_nvcc

HERE = Path(__file__).parent
KERNEL = HERE.parents[1] / "examples" / "kernels" / "digamma.cu"
NOT_ITS_API = ("signature", "method", "illegal-x")


@pytest.fixture
def on_sim(run_opgate, install):
    found = install((HERE / "simulated.py").read_text(), sim="Sim")
    options = ["--impl", "sim", "--device", "sim", "--dtype", "float32"]
    return lambda *more, **fault: run_opgate("check", "isposinf", *options, *more, **found, **fault)


def kinds_by_clause(done):
    findings = done.results["findings"]
    return {one["clause"]: one["kind"] for one in findings if one["clause"] not in NOT_ITS_API}


def test_a_plugin_s_device_is_held_to_what_cuda_is_promised(on_sim):
    done = on_sim("--baseline", "known.yaml", "--update-baseline")
    [cell] = done.results["cells"]
    assert (cell["device"], kinds_by_clause(done)) == ("sim", {})
    assert (cell["points"] > 1000, done.results["environment"]["tf32"]) == (True, False)
    # An assertion on the device costs a restart, and is a refusal and no crash.
    [refusal] = [one for one in done.results["findings"] if one["clause"] == "illegal-x"]
    assert refusal["message"].startswith("raised RuntimeError")
    assert on_sim("--baseline", "known.yaml").returncode == 0


@pytest.mark.parametrize(
    ("fault", "kind"), [("reads-wildly", "crash"), ("traps", "error-handling")]
)
def test_only_a_deliberate_stop_on_the_device_is_a_refusal(on_sim, fault, kind):
    results = on_sim("--effort", "quick", SIM_FAULT=fault).results
    assert [one["kind"] for one in results["findings"] if one["clause"] == "illegal-x"] == [kind]
    assert results["environment"]["implementations"]["sim"]["switches"] == {"plugin.FAULT": fault}


def test_an_illegal_access_spoils_no_other_case(on_sim):
    done = on_sim(SIM_FAULT="illegal-access")
    assert kinds_by_clause(done) == {"sizes": "crash", "long-input": "crash"}  # both reach 70001
    assert "illegal memory access" in done.results["findings"][0]["message"]


def test_a_result_from_the_cpu_is_no_pass(on_sim):
    done = on_sim(SIM_FAULT="falls-back")
    assert done.returncode == 1
    assert "a tensor on cpu, and not on sim" in done.stdout


def test_a_device_that_runs_nothing_is_no_operator_s_fault(on_sim):
    done = on_sim(SIM_FAULT="old-driver")
    assert (done.returncode, done.results) == (2, None)
    assert "driver version is insufficient" in done.stderr


def test_a_contribution_that_wrecks_its_process_is_restarted(run_opgate, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import numpy as np\nlost = []\n"
        "def isposinf(x, name=None):\n"
        "    if not isinstance(x, np.ndarray): raise TypeError\n"
        "    lost.extend([1] * (x.size == 70001))\n"
        "    if lost: raise RuntimeError('an illegal memory access was encountered')\n"
        "    return np.isposinf(x)"
    )
    done = run_opgate("check", "isposinf", "--impl", "mine.py:isposinf", "--dtype", "float32")
    assert kinds_by_clause(done) == {"sizes": "crash", "long-input": "crash"}  # both reach 70001
    assert len(done.results["faults"]) == 1


# By framework: what makes its CPU build claim a GPU, and how to read the settings back.
PRETENCES = {
    "paddle": (
        "paddle.device.cuda.device_count = lambda: 1; paddle.set_device = lambda name: None",
        "[paddle.base.core.get_cublas_switch(), paddle.base.core.get_cudnn_switch()]",
        "paddle.get_flags('FLAGS_enable_api_kernel_fallback').popitem()[1]",
    ),
    "torch": (
        "torch.cuda.is_available = lambda: True; torch.set_default_device = lambda name: None; "
        "torch.tensor = lambda data, device=None, make=torch.tensor: make(data)",
        "[torch.backends.cuda.matmul.allow_tf32, torch.backends.cudnn.allow_tf32, "
        "torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction, "
        "torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction, "
        "os.getenv('TRITON_F32_DEFAULT') != 'ieee']",
        "False",
    ),
    "tensorflow": (
        "tensorflow.config.list_physical_devices = lambda kind: ['GPU']",
        "[tensorflow.config.experimental.tensor_float_32_execution_enabled()]",
        "tensorflow.config.get_soft_device_placement()",
    ),
    "jax": (
        "jax.default_backend = lambda: 'gpu'",
        "[jax.config.jax_default_matmul_precision != 'highest']",
        "False",
    ),
}
STARTS = """
import json, os, {name}
from opgate.backends.registry import backend_named
from opgate.impls.requests import start_request
from opgate.impls.worker.server import handle

def start(tf32):
    reply = handle(start_request(backend_named({name!r}), "cuda", tf32))
    return dict(reply, tf32={tf32}, falls_back={falls_back})

honest = start(False)
{pretence}
print(json.dumps([honest, start(False), start(True)]))
"""


@pytest.mark.parametrize("name", PRETENCES)
def test_a_framework_cannot_pass_the_cpu_off_as_cuda(name):
    pytest.importorskip(name)
    pretence, tf32, falls_back = PRETENCES[name]
    code = STARTS.format(name=name, pretence=pretence, tf32=tf32, falls_back=falls_back)
    hidden = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    shown = subprocess.check_output([sys.executable, "-c", code], text=True, env=hidden)
    honest, strict, with_tf32 = json.loads(shown.splitlines()[-1])
    assert "this is a CPU build" in honest["message"]
    assert strict["status"] != "ok"
    assert "not on cuda" in strict["message"] or "GPU:0" in strict["message"]
    assert (any(strict["tf32"]), all(with_tf32["tf32"])) == (False, True)
    assert not strict["falls_back"]


def test_paddle_s_flags_for_tf32_are_set_where_a_build_has_them():
    flags = {"FLAGS_cudnn_allow_tf32": True}
    paddle = Mock(set_flags=flags.update)
    paddle.base.core.globals().is_public = flags.__contains__
    exec("\n".join(backend_named("paddle").set_up("cuda", False)), {"paddle": paddle})
    assert flags == {"FLAGS_cudnn_allow_tf32": False, "FLAGS_enable_api_kernel_fallback": False}


@pytest.mark.parametrize(
    ("dtypes", "is_contribution", "default", "is_efficient"),
    [
        (["float32"], False, "meta", False),
        (["bfloat16"], True, "cpu", True),
        ([], True, "meta", True),
    ],
)
def test_torch_s_settings_follow_the_call(dtypes, is_contribution, default, is_efficient):
    """meta stands for the GPU: it is a device that a wrapper may forget to name."""
    torch = pytest.importorskip("torch")
    lines = backend_named("torch").before_call("meta", False, dtypes, is_contribution)
    try:
        exec("\n".join(lines), {"torch": torch})
        assert torch.empty(1).device.type == default
        assert torch.backends.cuda.mem_efficient_sdp_enabled() == is_efficient
    finally:
        torch.set_default_device(None)
        torch.backends.cuda.enable_mem_efficient_sdp(True)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_a_bias_may_be_added_after_rounding_as_cudnn_s_is(dtype):
    torch = pytest.importorskip("torch")
    seeded = torch.Generator().manual_seed(0)
    x, weight, bias = (
        torch.randn(shape, generator=seeded).to(getattr(torch, dtype))
        for shape in ((2, 16, 9, 9), (6, 16, 3, 3), (6,))
    )
    rounded = torch.conv2d(x.float(), weight.float()).to(x.dtype)
    result = rounded + (8 * bias)[:, None, None]
    opgate.assert_conforms(result, "conv2d", x, weight, 8 * bias)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(result, "conv2d", x, weight, 8 * bias, strict=True)


def test_a_script_repeats_the_settings(run_opgate, tmp_path):
    (tmp_path / "mine.py").write_text("def isposinf(x, name=None): return x > 0")
    pytest.importorskip("jax")
    options = ["--framework", "jax", "--dtype", "float32", "--mode", "eager", "--effort", "quick"]
    results = run_opgate("check", "isposinf", "--impl", "mine.py:isposinf", *options).results
    finding = results["findings"][0]
    for tf32, precision in ((False, "highest"), (True, "tensorfloat32")):
        finding["device"], results["environment"]["tf32"] = "cuda", tf32
        (tmp_path / "gpu.json").write_text(json.dumps(results))
        script = run_opgate("repro", "gpu.json", finding["id"]).stdout
        assert f"'jax_default_matmul_precision', '{precision}'" in script
    assert "--tf32 is for a GPU" in run_opgate("check", "isposinf", "--tf32").stderr


DRIVER = """
#include <stdlib.h>
static int number(const char* name) { return atoi(getenv(name)); }
extern "C" {
int cuInit(unsigned) { return 0; }
int cuDriverGetVersion(int* version) { *version = number("STUB_DRIVER"); return 0; }
int cuDeviceGetCount(int* count) { *count = number("STUB_GPUS"); return 0; }
int cuDeviceGet(int* device, int ordinal) { *device = ordinal; return 0; }
int cuDeviceGetAttribute(int* value, int attribute, int) {
  *value = attribute == 75 ? number("STUB_SM") / 10 : number("STUB_SM") % 10;
  return 0;
}
}
"""


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    """The variables under which a driver answers questions, though it can run nothing."""
    if not (find_cxx() and find_nvcc()):
        pytest.skip("needs a C++ compiler and nvcc")
    folder = tmp_path_factory.mktemp("driver")
    command = [*find_cxx(), "-shared", "-fPIC", "-x", "c++", "-", "-o", folder / "libcuda.so.1"]
    subprocess.run(command, input=DRIVER, text=True, check=True)
    usual = {"STUB_DRIVER": "99000", "STUB_GPUS": "1", "STUB_SM": "90"}
    return usual | {"LD_LIBRARY_PATH": str(folder)}


@pytest.mark.parametrize(
    ("stub", "said"),
    [
        ({"STUB_DRIVER": "10020"}, "the driver runs CUDA up to 10.2"),
        ({"STUB_SM": "30"}, "cannot build for the GPU (sm_30)"),
        ({}, "not even the simplest kernel runs"),
    ],
)
def test_a_gpu_that_cannot_run_our_code_is_exit_2(run_opgate, driver, stub, said):
    options = ["--impl", "reference", "--device", "cuda"]
    done = run_opgate("check", "digamma", *options, **driver | stub)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


def test_an_old_gpu_does_not_break_a_check_on_the_cpu(run_opgate, driver):
    options = ["--impl", f"{KERNEL}:digamma", "--dtype", "float32", "--effort", "quick"]
    done = run_opgate("check", "digamma", *options, **driver | {"STUB_SM": "70"})
    assert done.returncode == 0, done.stdout + done.stderr


SWEEP = """
from opgate.engine.selection import Selection
from opgate.sweep import core, run
from opgate.sweep.job import Job

job = Job("digamma", Selection(impls=["torch"], device="cuda", dtypes=["float32"]))
run.usable_cores = lambda: 16
workers = [core.SweepCore(job, number).worker for number in range(run._width(job))]
print(*(worker.overrides["CUDA_VISIBLE_DEVICES"] for worker in workers))
"""


@pytest.mark.parametrize(("visible", "used"), [("", "0 1"), ("5,3", "5 3")])
def test_a_sweep_takes_one_context_on_each_gpu(driver, visible, used):
    variables = os.environ | driver | {"STUB_GPUS": "2", "CUDA_VISIBLE_DEVICES": visible}
    shown = subprocess.check_output([sys.executable, "-c", SWEEP], env=variables, text=True)
    assert shown.strip() == used
