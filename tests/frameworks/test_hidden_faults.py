"""Real faults that lie where a spec's own regions judge nothing, or behind another fault."""

import math

import opgate
import pytest

VIEWING = """\
def frac(x, name=None):
    y = x - x.trunc()
    return x.reshape(x.shape) if x.ndim and bool((x.abs() < 1).all()) else y
"""


def findings_of(op, impl, dtype):
    return opgate.check(op, impl=impl, dtype=dtype, mode="eager").findings


def test_tensorflow_takes_a_nan_for_the_step():
    (found,) = findings_of("heaviside", "tensorflow", "float32")
    assert (found.clause, found.region, found.args["x"]) == ("any-float", "special", ["nan"])
    assert found.got == found.args["y"]


def test_jax_has_a_wrong_gradient_of_ldexp_at_zero():
    findings = findings_of("ldexp", "jax", "float32")
    witnesses = [one.args for one in findings if one.clause == "structure-gradient"]
    assert witnesses
    assert all("0.0" in str(one["x"]) for one in witnesses)


def test_numpy_scales_a_python_int_in_half_precision():
    (found,) = [f for f in findings_of("ldexp", "scipy", "float32") if f.clause == "python-numbers"]
    assert isinstance(found.args["x"]["python"], int)
    assert math.isinf(float(found.got[0]))


def test_paddle_misses_an_infinity_in_a_region_that_has_another_fault():
    special = [one for one in findings_of("isin", "paddle", "float64") if one.region == "special"]
    missed = [one for one in special if "inf" in str(one.args["elements"])]
    assert missed
    assert len(special) > len(missed)


@pytest.mark.parametrize("framework", ["paddle", "torch"])
def test_a_view_of_the_input_is_noticed_on_a_framework(framework, tmp_path):
    (tmp_path / "mine.py").write_text(VIEWING)
    impl = f"{tmp_path / 'mine.py'}:frac"
    options = {"framework": framework, "dtype": "float32", "mode": "eager", "effort": "quick"}
    findings = opgate.check("frac", impl=impl, **options).findings
    assert "shared" in {one.symptom for one in findings}
