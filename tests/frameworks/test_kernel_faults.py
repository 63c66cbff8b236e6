"""Real faults in the operators that models are made of, found from the general generators."""

import opgate
import pytest


@pytest.mark.parametrize(
    ("op", "impl", "dtype", "clause", "kind"),
    [
        ("logcumsumexp", "paddle", "float32", "millions", "accuracy"),
        ("log_softmax", "paddle", "float32", "values", "accuracy"),
        ("group_norm", "paddle", "float32", "offset", "accuracy"),
        ("cumsum", "tensorflow", "bfloat16", "long", "accuracy"),
        ("prod", "paddle", "float32", "gradient", "gradient"),
    ],
)
def test_it_is_found(op, impl, dtype, clause, kind):
    results = opgate.check(op, impl=impl, dtype=dtype, mode="eager", effort="quick")
    assert (clause, kind) in {(one.clause, one.kind) for one in results.gating}


def test_a_convention_on_the_last_window_is_shown_and_does_not_gate():
    results = opgate.check(
        "avg_pool2d", impl="paddle", dtype="float32", mode="eager", effort="quick"
    )
    assert ("last-window", "shape", False) in {
        (f.clause, f.kind, f.gating) for f in results.findings
    }


def test_torchs_own_kernels_pass_where_they_are_right():
    ops = ["sum", "mean", "cumsum", "matmul", "softmax", "rms_norm", "scaled_dot_product_attention"]
    results = opgate.check(*ops, impl="torch", dtype=["float32", "bfloat16"], seed=3)
    # A product that overwrites its own factor is torch's fault, and the only one here.
    assert {(one.op, one.region) for one in results.gating} == {("matmul", "out")}
    assert not any(cell.gaps for cell in results.cells)


def test_a_dtype_that_was_never_promised_is_no_fault():
    for impl in ("paddle", "scipy"):
        results = opgate.check("mean", impl=impl, dtype="bfloat16")
        assert {cell.status for cell in results.cells} == {"unsupported"}
