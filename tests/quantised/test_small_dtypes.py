"""Small dtypes on their way through frameworks, scripts, and the Python API."""

import subprocess
import sys

import numpy as np
import opgate
import pytest
from opgate import dtypes
from opgate.backends.registry import backend_named
from opgate.cases.regions import region_calls
from opgate.ipc import wire
from opgate.spec.loader import find_spec

E4M3 = "float8_e4m3fn"


def every(name):
    return dtypes.cast(dtypes.all_values(name), name)


@pytest.mark.parametrize("name", dtypes.SMALL)
def test_every_value_crosses_a_worker_that_lacks_ml_dtypes(name):
    held = wire.decode(wire.encode(every(name)))
    assert held.dtype == wire.bits_dtype(name)
    back = wire.decode(wire.encode(held), dtypes.numpy_dtype)
    assert (back.dtype.name, back.tobytes()) == (name, every(name).tobytes())


@pytest.mark.parametrize(
    ("framework", "name"),
    [("paddle", E4M3), *(("torch", name) for name in dtypes.SMALL)],
)
def test_an_adapter_and_a_script_keep_every_value(framework, name):
    modules = {framework: pytest.importorskip(framework), "ml_dtypes": __import__("ml_dtypes")}
    backend, values = backend_named(framework), every(name).reshape(2, -1)
    adapter, script = backend.adapter("cpu"), backend.script
    tensor = adapter.to_tensor(wire.decode(wire.encode(values)))
    names = modules | {"np": np, "values": values, "tensor": tensor}
    for back in (
        wire.decode(wire.encode(adapter.to_numpy(tensor)), dtypes.numpy_dtype),
        eval(script.small_array("tensor", name), names),
        wire.decode(
            wire.encode(adapter.to_numpy(eval(script.small_tensor("values", name), names))),
            dtypes.numpy_dtype,
        ),
    ):
        np.testing.assert_array_equal(dtypes.widen(back), dtypes.widen(values))


def test_a_binary_operator_meets_every_pair():
    [call] = region_calls(find_spec("multiply"), "every-pair", E4M3, 0)
    x, y = (one.view(np.uint8).astype(int) for one in call.tensors.values())
    assert len(set(x * 256 + y)) == 256 * 256


def test_paddle_s_cast_of_nan_is_found_and_its_script_fails(run_opgate, tmp_path):
    pytest.importorskip("paddle")
    options = ["--impl", "paddle", "--dtype", "float32", "--mode", "eager", "--effort", "quick"]
    findings = run_opgate("check", "cast", *options).results["findings"]
    [lost] = [one for one in findings if one["args"] == {"x": ["nan"], "dtype": E4M3}]
    assert (lost["got"], lost["want"], lost["gating"]) == ([448], ["nan"], True)
    script = run_opgate("repro", "opgate-out/results.json", lost["id"]).stdout
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "AssertionError" in done.stderr


def test_assert_conforms_takes_either_overflow_and_no_mixture():
    torch = pytest.importorskip("torch")
    x = torch.tensor([0.3, 470, 1e6])
    for right in (x.to(torch.float8_e4m3fn), dtypes.cast(x.numpy(), E4M3)):
        opgate.assert_conforms(right, "cast", x, torch.float8_e4m3fn)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(dtypes.cast([0.3, np.nan, 448], E4M3), "cast", x, E4M3)


def test_a_comparison_follows_float8_in_and_out():
    torch = pytest.importorskip("torch")
    seeded, codes = torch.Generator().manual_seed(0), torch.float8_e4m3fn
    a, b = (torch.randn(8, 256, generator=seeded).to(codes) for _ in "ab")
    scales = torch.rand(8, 1, generator=seeded) + 0.5

    def product(a, b, scales):
        return (a.float() @ b.float().t()) * scales

    def fused(a, b, scales):
        ones = torch.ones(1, len(b))
        return torch._scaled_mm(
            a.contiguous(), b.contiguous().t(), scales.contiguous(), ones, out_dtype=torch.float32
        )

    def quantised(x):
        return (x * 3).clamp(-448, 448).to(codes)

    def cut(x):
        return quantised(((x * 3).view(torch.int32) & -(1 << 20)).view(torch.float32) / 3)

    opgate.assert_matches(fused, product, a, b, scales, effort="quick")
    opgate.assert_matches(product, fused, a, b, scales, effort="quick")
    opgate.assert_matches(quantised, quantised, a.float() * 1.1, effort="quick")
    with pytest.raises(AssertionError):
        opgate.assert_matches(
            lambda a, b, s: fused(a, b, s.roll(1)), product, a, b, scales, effort="quick"
        )
    with pytest.raises(AssertionError):
        opgate.assert_matches(cut, quantised, a.float() * 1.1, effort="quick")


def test_a_tolerance_is_given_for_float8(run_opgate):
    done = run_opgate("tolerance", "scaled_matmul", "--impl", "reference", "--dtype", "e4m3")
    assert (done.returncode, "rtol" in done.stdout) == (0, True), done.stdout + done.stderr
