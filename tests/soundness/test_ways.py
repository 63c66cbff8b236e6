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

def copies_nothing(x, y):
    return x * x if x is y else x - y

def subtract(x, y):
    return x - y

def lesser(x, y):
    return torch.where((x < y) | x.isnan(), x, y)

def lesser_with_its_own_tail(x, y):
    x, y = torch.broadcast_tensors(x, y)
    in_tail = torch.arange(x.numel()).reshape(x.shape) >= max(x.numel() // 16 * 16, 16)
    return torch.where(in_tail & (x == 0) & (y == 0), lesser(y, x), lesser(x, y))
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
        ("subtract", "subtract", set()),
        ("subtract", "copies_nothing", {"twice"}),
        ("minimum", "lesser", set()),
        ("minimum", "lesser_with_its_own_tail", {"zeros"}),
    ],
)
def test_a_mistake_shows_in_its_own_way_alone(tmp_path, op, name, regions):
    pytest.importorskip("torch")
    (tmp_path / "mine.py").write_text(KERNELS)
    impl = f"{tmp_path / 'mine.py'}:{name}"
    results = opgate.check(op, impl=impl, like="torch", dtype="float32", **QUICKLY)
    # torch's own layer_norm has a wrong second derivative in the forward mode.
    inherited = {"forward-twice"} if op == "layer_norm" else set()
    assert {one.region for one in results.gating if one.clause not in inherited} == regions
    assert results.passed == (not regions | inherited)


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
        ("minimum", "torch", "float32", "zeros", "equal elements give"),
        ("matmul", "paddle", "float32", "integers", "int64 matmul"),
        ("mean", "torch", "float32", "scaled", "overflows to inf"),
        ("hypot", "torch", "float32", "shared-memory", "when two arguments share memory"),
        ("baddbmm", "torch", "float32", "twice", "when two arguments share memory"),
        ("norm", "paddle", "float32", "long-line", "norm is wrong by"),
        ("sinc", "paddle", "float32", "at-zero", "second derivative"),
        ("logit", "torch", "float32", "special", "equal elements give"),
        ("nanmean", "torch", "float32", "large-in-other-dtypes", "float16 nanmean gives inf"),
    ],
)
def test_a_real_fault_is_found_and_its_script_fails(tmp_path, op, impl, dtype, region, title):
    pytest.importorskip(impl)
    is_costly = region in ("long-line", "at-zero", "special", "large-in-other-dtypes")
    effort = "normal" if is_costly else "quick"
    results = opgate.check(op, impl=impl, dtype=dtype, mode="eager", effort=effort)
    found = {one.id: one for one in results.findings if one.region == region}
    faults = [one for one in results.faults if found.keys() & set(one.findings)]
    assert any(title in one.title for one in faults), [one.title for one in faults]
    (tmp_path / "repro.py").write_text(repro_script(results, next(iter(found.values()))))
    done = subprocess.run([sys.executable, tmp_path / "repro.py"], capture_output=True, check=False)
    assert done.returncode != 0
    assert b"AssertionError" in done.stderr or title == "crashes"
