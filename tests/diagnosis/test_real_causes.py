"""One mistake of a real framework is one fault, under a title that says what sets it off."""

import opgate
import pytest
from opgate.faults.grouping import regroup


def titles(op, impl, dtype, word=""):
    pytest.importorskip(impl)
    results = opgate.check(op, impl=impl, dtype=dtype, mode="eager", effort="quick")
    return [fault.title for fault in results.faults if word in fault.title]


@pytest.mark.parametrize(
    ("op", "impl", "dtype", "word"),
    [
        ("hypot", "jax", ["float32"], "gradient"),  # squares, at both ends of the range
        ("det", "jax", ["float64", "complex128"], "correct digits"),
        ("Normal", "paddle", ["complex128"], "mean returns shape"),  # empty or not
    ],
)
def test_it_is_one_fault(op, impl, dtype, word):
    assert len(titles(op, impl, dtype, word)) == 1


def test_an_exponent_that_is_to_blame_is_named():
    [title] = titles("ldexp", "paddle", "float32", "gives 0 for")
    assert "y=-" in title


def test_a_hang_on_integers_says_so():
    [title] = titles("Exponential", "paddle", "float32", "hangs")
    assert title.startswith("int")


def test_a_witness_with_13_digits_shows_no_float32_constant(planted):
    results = planted("with_a_float32_constant").model_copy(deep=True)
    for finding in results.findings:
        finding.relative_error, finding.diagnosis.example = 1e-13, None
    regroup(results)
    assert {(fault.severity, fault.cause) for fault in results.faults} == {("imprecise", None)}
