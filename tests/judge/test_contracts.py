from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate import dtypes
from opgate.impls.outcome import Outcome, Parameter
from opgate.judge.behaviour import describe
from opgate.judge.contracts import Criteria, assess
from opgate.judge.signature import signature_faults
from opgate.oracle.truth import State, Truth
from opgate.spec.model import Accuracy
from opgate.spec.signature import parse_signature

ULP, EXACT = Accuracy(contract="ulp"), Accuracy(contract="exact")
SCALED = Accuracy(contract="scaled", budget=128, reason="for the test")
INF, NAN = np.inf, np.nan
MAX32, TINY32 = float(np.finfo("float32").max), float(np.finfo("float32").tiny)


def truth(value, residual=0.0, state=State.KNOWN, **rest):
    value = np.array(value, float, ndmin=1)
    more = {name: np.array(item, float) for name, item in rest.items()}
    return Truth(value, np.full(value.shape, residual), np.full(value.shape, int(state)), **more)


def verdict(got, right, dtype="float32", accuracy=ULP, **criteria):
    points = assess(np.array(got, float, ndmin=1), right, dtype, Criteria(accuracy, **criteria))
    if not points.judged.any():
        return "unjudged"
    return "special" if points.special.any() else "fail" if (points.excess > 1).any() else "pass"


@given(
    st.floats(1e-300, 1e300), st.floats(-0.5, 0.5), st.integers(-20, 20), st.sampled_from([1, -1])
)
def test_the_error_in_ulp_equals_exact_arithmetic(size, residual, steps, sign):
    value, spacing = sign * size, Fraction(np.spacing(size))
    got = value + steps * float(spacing)
    exact = abs((Fraction(got) - Fraction(value)) / spacing - Fraction(residual))
    points = assess(np.array([got]), truth(value, residual), "float64", Criteria(ULP))
    assert points.error[0] == pytest.approx(float(exact), abs=1e-9)


@given(st.sampled_from(dtypes.FLOATS), st.floats(-6e4, 6e4), st.floats(-0.49, 0.49))
def test_the_rounded_truth_is_within_half_an_ulp(dtype, value, residual):
    if dtype in dtypes.SMALL:  # most have no infinity, and one has neither a sign nor a zero
        info = dtypes.finfo(dtype)
        value = float(np.clip(abs(value), float(info.smallest_normal), float(info.max)))
    right = truth(value, residual)
    points = assess(dtypes.widen(right.rounded(dtype)), right, dtype, Criteria(ULP))
    assert not points.error[0] > 0.50001
    assert points.excess[0] < 1


def test_rounding_twice_does_not_invent_a_tie():
    tie = 1 + 2.0**-24
    assert truth(tie, 0.25).rounded("float32")[0] == np.float32(1 + 2.0**-23)
    assert truth(tie, -0.25).rounded("float32")[0] == 1


@pytest.mark.parametrize(
    ("got", "right", "expected"),
    [
        (1 + 8 * 2.0**-23, truth(1), "pass"),
        (1 + 9 * 2.0**-23, truth(1), "fail"),
        (NAN, truth(1), "special"),
        (0, truth(1e-30), "special"),
        (0, truth(1e-50), "pass"),
        (INF, truth(1e38), "special"),
        (INF, truth(MAX32), "pass"),
        (-INF, truth(MAX32), "special"),
        (INF, truth(1e39), "pass"),
        (MAX32, truth(1e39), "special"),
        (NAN, truth(NAN), "pass"),
        (INF, truth(NAN), "special"),
        (1e15, truth(INF), "special"),
        (MAX32, truth(INF), "special"),
        (-INF, truth(INF), "special"),
        (-INF, truth(0, state=State.NONFINITE), "pass"),
        (1e15, truth(0, state=State.NONFINITE), "special"),
        (5, truth(0, state=State.UNDECIDED), "unjudged"),
        (-0.0, truth(0), "pass"),
    ],
)
def test_ulp_verdicts(got, right, expected):
    assert verdict(got, right) == expected


def test_an_error_near_a_root_fails_only_when_strict():
    right = truth(1e-7, root_slack=[2.0**-23])
    assert verdict(2e-7, right) == verdict(0, right) == "pass"
    assert verdict(2e-7, right, strict=True) == verdict(0, right, strict=True) == "fail"
    assert verdict(1e-5, right) == "fail"
    assert verdict(NAN, right) == "special"


def test_flushing_excuses_only_subnormal_results():
    assert verdict(0, truth(TINY32 / 2)) == "special"
    assert verdict(0, truth(TINY32 / 2), flush_below=1) == "pass"
    assert verdict(0, truth(TINY32 * 2), flush_below=1) == "special"


@pytest.mark.parametrize("contract", ["exact", "ulp"])
def test_the_sign_of_zero_counts_where_the_clause_says_so(contract):
    assert verdict(-0.0, truth(0), accuracy=Accuracy(contract=contract)) == "pass"
    assert verdict(-0.0, truth(0), accuracy=Accuracy(contract=contract, signed_zero=True)) != "pass"


def test_exact_means_exact():
    assert verdict([NAN, 1], truth([NAN, 1]), accuracy=EXACT) == "pass"
    assert verdict(1 + 2.0**-52, truth(1), "float64", EXACT) == "fail"


@pytest.mark.parametrize(
    ("got", "value", "condition", "expected"),
    [
        ([1, 100 * 2.0**-24], [1, 0], 1, "pass"),
        ([1, 200 * 2.0**-24], [1, 0], 1, "fail"),
        ([1, 200 * 2.0**-24], [1, 0], 2, "pass"),
        ([1, 0], [1, 0], 1e4, "unjudged"),
        ([1, NAN], [1, 0], 1, "special"),
        ([INF, NAN], [1e50, 1], 1, "pass"),
        ([1, 1], [1e50, 1], 1, "special"),
        ([0, 0], [1e-60, 1e-70], 1, "pass"),
        ([0, 0], [1e-30, 0], 1, "fail"),
        ([0, 1e-30], [0, 0], 1, "fail"),
    ],
)
def test_scaled_verdicts(got, value, condition, expected):
    assert verdict(got, truth(value, normwise=condition), accuracy=SCALED) == expected


def test_a_large_member_of_a_batch_hides_no_small_one():
    right = truth([[1e30, 0], [1, 0]], normwise=[1, 1])
    points = assess(np.array([[1e30, 0], [1.1, 0]]), right, "float32", Criteria(SCALED))
    assert (points.excess > 1).tolist() == [False, True]


@pytest.mark.parametrize(
    ("shown", "fault"),
    [
        ("x, axis=None, p=2, name=None, *out=None", None),
        ("x, axis=None, p=2.0", "its parameters are (x, axis, p)"),
        ("x, p=2.0, axis=None, name=None", "its parameters are"),
        ("x, axis=-1, p=2.0, name=None", "'axis' defaults to -1, not None"),
        ("x, axis, p=2.0, name=None", "'axis' has no default"),
        ("x, axis=None, p=2.0, name=None, *out", "it requires 'out'"),
    ],
)
def test_signatures(shown, fault):
    parameters = [
        Parameter(
            name.lstrip("*"),
            "KEYWORD_ONLY" if "*" in name else "POSITIONAL_OR_KEYWORD",
            default or None,
        )
        for name, _, default in (part.partition("=") for part in shown.split(", "))
    ]
    faults = signature_faults(parse_signature("f(x, axis=None, p=2.0, name=None)"), "f", parameters)
    assert [fault in text for text in faults] == [True] * bool(fault)


def test_a_message_keeps_its_cause_and_loses_its_folders():
    text = "In user code:\n  File x\n    ValueError: bad \x1b[31mshape (at /home/a/b/c.cc:7)\n"
    outcome = Outcome("raised", text, classes=("ValueError",))
    assert describe(outcome) == r"ValueError: bad \x1b[31mshape (at c.cc:7)"
