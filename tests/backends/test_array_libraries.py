"""MLX, and namespaces of the array API."""

import opgate
import pytest


@pytest.mark.parametrize("module", ["numpy", "array_api_strict", "dask.array"])
def test_a_namespace_is_judged(module):
    pytest.importorskip(module)
    options = {"impl": f"array-api:{module}", "dtype": "float32", "effort": "quick"}
    results = opgate.check("copysign", "hypot", "mean", **options)
    assert results.passed, [fault.title for fault in results.faults]
    assert all(cell.points > 100 for cell in results.cells)


def test_a_wrong_namespace_fails_with_a_script(run_opgate, run_script, tmp_path):
    wrong = "from numpy import *\ndef hypot(x, y): return sqrt(x * x + y * y)"
    (tmp_path / "naive.py").write_text(wrong)
    found = {"PYTHONPATH": str(tmp_path)}
    done = run_opgate("check", "hypot", "--impl", "array-api:naive", "--dtype", "float32", **found)
    assert done.returncode == 1
    assert "AssertionError" in run_script(done.results["findings"][0], **found).stderr


@pytest.mark.parametrize(
    ("impl", "said"),
    [
        ("array-api", "write it as array-api:MODULE"),
        ("array-api:a b", "write it as array-api:MODULE"),
        ("array-api:no_such_module", "No module named 'no_such_module'"),
        ("array-api:json", "json is no array API namespace"),
    ],
)
def test_what_is_no_namespace_is_refused(run_opgate, impl, said):
    done = run_opgate("check", "hypot", "--impl", impl)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


def test_mlx_adds_up_a_bfloat16_softmax_in_bfloat16(run_opgate, run_script):
    """4096 zeros give shares that sum to 16."""
    mx = pytest.importorskip("mlx.core")
    shares = mx.softmax(mx.zeros(4096, mx.bfloat16)).astype(mx.float32)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(shares, "softmax", mx.zeros(4096))
    done = run_opgate("check", "softmax", "--impl=mlx", "--dtype=bfloat16", "--dtype=float32")
    findings = done.results["findings"]
    [long] = [one for one in findings if (one["clause"], one["region"]) == ("long", "long")]
    assert (done.returncode, long["dtype"]) == (1, "bfloat16")
    for finding in (long, next(one for one in findings if one["kind"] == "gradient")):
        assert "AssertionError" in run_script(finding).stderr


def test_tensorflow_s_numpy_predicates_are_bound():
    pytest.importorskip("tensorflow")
    options = {"impl": "tensorflow", "dtype": "float32", "mode": "eager", "effort": "quick"}
    results = opgate.check("isposinf", "isneginf", **options)
    assert [cell.status for cell in results.cells] == ["pass", "pass"]
