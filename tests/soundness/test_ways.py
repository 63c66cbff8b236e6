"""Wrong code that is right in the usual way of calling, its right twin, and real faults like it."""

import subprocess
import sys

import opgate
import pytest
from opgate.report.repro import repro_script

KERNELS = """\
import torch
import torch.nn.functional as F

def right(x, shape, weight=None, bias=None, eps=1e-5):
    return F.layer_norm(x, shape, weight, bias, eps)

def bias_needs_a_weight(x, shape, weight=None, bias=None, eps=1e-5):
    return right(x, shape, weight, None if weight is None else bias, eps)

def forgets_a_frozen_weight(x, shape, weight=None, bias=None, eps=1e-5):
    if weight is not None and x.requires_grad and not weight.requires_grad:
        plain = right(x, shape, None, bias, eps)
        return plain + (right(x, shape, weight, bias, eps) - plain).detach()
    return right(x, shape, weight, bias, eps)

def product(x, y):
    return x @ y

def drops_the_tail_when_tiled(x, y):
    if x.ndim > 1 and y.ndim > 1 and min(*x.shape[-2:], y.shape[-1]) > 64:
        whole = x.shape[-1] // 64 * 64
        return x[..., :whole] @ y[..., :whole, :]
    return x @ y
"""
QUICKLY = {"mode": "eager", "effort": "quick"}


@pytest.mark.parametrize(
    ("op", "name", "regions"),
    [
        ("layer_norm", "right", set()),
        ("layer_norm", "bias_needs_a_weight", {"left-out"}),
        ("layer_norm", "forgets_a_frozen_weight", {"frozen"}),
        ("matmul", "product", set()),
        ("matmul", "drops_the_tail_when_tiled", {"ragged"}),
    ],
)
def test_a_mistake_shows_in_its_own_way_alone(tmp_path, op, name, regions):
    pytest.importorskip("torch")
    (tmp_path / "mine.py").write_text(KERNELS)
    impl = f"{tmp_path / 'mine.py'}:{name}"
    results = opgate.check(op, impl=impl, like="torch", dtype="float32", **QUICKLY)
    assert {one.region for one in results.gating} == regions
    assert results.passed == (not regions)


def test_a_crash_in_the_forward_mode_leaves_the_structural_cases_to_be_judged():
    pytest.importorskip("paddle")
    results = opgate.check("solve", impl="paddle", dtype="float32", **QUICKLY)
    [cell] = results.cells
    assert ("forward-mode", "crash") in {(one.clause, one.kind) for one in results.findings}
    assert cell.clauses["structure"].status == "pass"


@pytest.mark.parametrize(
    ("op", "impl", "dtype", "region", "title"),
    [
        ("layer_norm", "paddle", "float32", "frozen", "when only x"),
        ("solve", "paddle", "float32", "frozen", "crashes"),
        ("matmul", "torch", "float32", "out", "when out= is its first input"),
        ("less", "torch", "uint8", "number-too-large", "less"),
    ],
)
def test_a_real_fault_is_found_and_its_script_fails(tmp_path, op, impl, dtype, region, title):
    pytest.importorskip(impl)
    results = opgate.check(op, impl=impl, dtype=dtype, **QUICKLY)
    found = {one.id: one for one in results.gating if one.region == region}
    faults = [one for one in results.faults if found.keys() & set(one.findings)]
    assert any(title in one.title for one in faults), [one.title for one in faults]
    (tmp_path / "repro.py").write_text(repro_script(results, next(iter(found.values()))))
    done = subprocess.run([sys.executable, tmp_path / "repro.py"], capture_output=True, check=False)
    assert done.returncode != 0
    assert b"AssertionError" in done.stderr or title == "crashes"
