"""Right quantisers and scaled products pass, on the model of an H100 too, and wrong ones fail."""

import runpy
from pathlib import Path

import numpy as np
import opgate
import pytest
from opgate import dtypes
from opgate.cases.plan import Plan
from opgate.engine.evaluator import Evaluator
from opgate.engine.selection import Selection
from opgate.impls.outcome import Outcome
from opgate.spec.loader import find_spec
from opgate.strength.trial import faults_of, first_catch
from opgate.strength.twin import LocalWorker

FILE = Path(__file__).with_name("kernels.py")
KERNELS = runpy.run_path(str(FILE))
E4M3, FLOAT4 = "float8_e4m3fn", "float4_e2m1fn"


@pytest.fixture(scope="module")
def trial():
    def evaluator_and_plan(op, dtype, effort="quick", **options):
        spec = find_spec(op)

        def answer(call):
            with np.errstate(all="ignore"):
                given = KERNELS[op](**call.args, **options)
            outputs = given if isinstance(given, tuple) else [np.asarray(given)]
            return Outcome("ok", outputs=dict(zip(spec.outputs, outputs, strict=True)))

        clauses = {n: c for n, c in spec.clauses.items() if c.check == "values" and not c.strict}
        clauses.pop("unpromised-ways", None)
        plan = Plan(spec.model_copy(update={"clauses": clauses}), dtype, 0, effort)
        return Evaluator(runner.oracle(spec), LocalWorker(answer), "eager", strict=False), plan

    with Selection().runner() as runner:
        yield evaluator_and_plan


@pytest.mark.parametrize(
    ("op", "dtype", "options"),
    [
        ("cast", "float32", {}),
        ("cast", "float32", {"bug": "saturating"}),
        ("cast", "float8_e5m2", {"bug": "saturating"}),
        ("quantize", "float32", {}),
        ("quantize", "bfloat16", {}),
        ("dequantize", "int4", {}),
        ("dequantize", E4M3, {}),
        ("mx_quantize", "float32", {}),
        ("mx_quantize", "bfloat16", {}),
        ("nvfp4_quantize", "float32", {}),
        ("mx_dequantize", E4M3, {}),
        ("nvfp4_dequantize", FLOAT4, {}),
        ("scaled_matmul", "int8", {}),
        ("scaled_matmul", E4M3, {}),
        ("scaled_matmul", E4M3, {"card": "H100"}),
        ("scaled_matmul", "float8_e5m2", {"card": "H100"}),
        ("scaled_matmul", E4M3, {"card": "Ada"}),
        ("mx_matmul", E4M3, {"card": "H100"}),
        ("mx_matmul", FLOAT4, {}),
        ("weight_only_matmul", "bfloat16", {}),
    ],
    ids=str,
)
def test_a_right_kernel_passes(trial, op, dtype, options):
    assert faults_of(*trial(op, dtype, **options)) == []


WRONG = {
    ("cast", "float32"): ["mixture", "flushing", "ties-away"],
    ("quantize", "float32"): ["truncation", "block-edge", "short-scale", "no-clamp"],
    ("dequantize", E4M3): ["block-edge"],
    ("mx_quantize", "bfloat16"): ["truncation", "block-edge", "ties-away", "no-clamp"],
    ("nvfp4_quantize", "float32"): ["truncation", "block-edge", "unrounded-scale"],
    ("mx_dequantize", FLOAT4): ["block-edge"],
    ("scaled_matmul", E4M3): ["swapped-scales", "block-edge", "via-bfloat16"],
    ("scaled_matmul", "float8_e5m2"): ["finite-only"],
    ("scaled_matmul", "int8"): ["swapped-scales"],
    ("mx_matmul", "float8_e5m2"): ["finite-only"],
    ("mx_matmul", FLOAT4): ["swapped-scales", "block-edge"],
    ("weight_only_matmul", "bfloat16"): ["block-edge", "unsigned", "via-float16"],
}


@pytest.mark.parametrize(
    ("op", "dtype", "bug"), [(*cell, bug) for cell, bugs in WRONG.items() for bug in bugs]
)
def test_a_wrong_kernel_fails(trial, op, dtype, bug):
    _, judgement = first_catch(*trial(op, dtype, bug=bug))
    assert judgement.failures[0].kind in ("value", "special-value", "accuracy")


def test_an_unpromoted_accumulator_fails_and_is_named():
    impl = f"{FILE}:never_promoted"
    results = opgate.check("scaled_matmul", impl=impl, dtype=E4M3, effort="quick")
    assert "long" in {one.clause for one in results.gating}
    assert "fast-accum" not in {one.clause for one in results.findings}
    assert any("not promoted to float32" in str(one.cause) for one in results.faults)


@pytest.mark.parametrize(("name", "passes"), [("mx_dequantize", True), ("halves_dropped", False)])
def test_no_worker_is_taken_to_flush_float4(name, passes):
    results = opgate.check("mx_dequantize", impl=f"{FILE}:{name}", dtype=FLOAT4, effort="quick")
    assert not any(cell.flushes_subnormals or cell.gaps for cell in results.cells)
    assert ("values" not in {one.clause for one in results.gating}) == passes


@pytest.mark.parametrize("dtype", ["float16", E4M3, FLOAT4])
def test_flushing_float32_excuses_no_subnormal_of_a_narrower_range(dtype):
    x = np.float32([dtypes.finfo(dtype).smallest_normal]) / 2
    narrow = dtypes.cast(x, dtype)
    opgate.assert_conforms(narrow, "cast", x, dtype, flushes_subnormals=True)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(np.zeros_like(narrow), "cast", x, dtype, flushes_subnormals=True)
