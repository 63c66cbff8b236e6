"""Each fusion's spec passes a right kernel, and fails a subtly wrong one for the right reason."""

from pathlib import Path

import opgate
import pytest
from opgate.spec.loader import find_specs

pytest.importorskip("torch")

KERNELS = Path(__file__).with_name("kernels.py")
MISTAKES = {
    "swiglu": ("that_overflows", "values"),
    "geglu": ("always_with_tanh", "values"),
    "rotary_embedding": ("not_turned_back", "gradient"),
    "add_rms_norm": ("without_the_sums_gradient", "total.gradient"),
    "linear_cross_entropy": ("over_all_rows", "ignored"),
    "topk_routing": ("that_repeats_a_tie", "values"),
    "windowed_attention": ("one_key_short", "masks"),
    "varlen_attention": ("that_stops_at_an_empty_sequence", "values"),
}


def check(op, name):
    impl = f"{KERNELS}:{name}"
    return opgate.check(op, impl=impl, framework="torch", dtype="bfloat16", effort="quick")


@pytest.mark.parametrize("op", [spec.op for spec in find_specs(["fusions"])])
def test_a_right_kernel_passes(op):
    results = check(op, op)
    assert (results.gating, results.incomplete, results.passed) == ([], [], True)
    assert results.cells[0].clauses["gradient"].status == "pass"


@pytest.mark.parametrize("op", MISTAKES)
def test_a_wrong_kernel_fails(op):
    mistake, clause = MISTAKES[op]
    assert clause in {finding.clause for finding in check(op, f"{op}_{mistake}").gating}
