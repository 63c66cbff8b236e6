"""The oracles of the special functions, against published values, closed forms and identities."""

import math

import mpmath
import numpy as np
import pytest
from opgate.cases.plan import Plan
from opgate.oracle.evaluate import Question, answer
from opgate.oracle.families import bessel, incomplete_gamma, log_gamma, trigonometry
from opgate.oracle.numbers import ArbNumbers, MpmathNumbers
from opgate.oracle.oracle import ARB_BITS
from opgate.oracle.truth import State
from opgate.spec.loader import find_spec

FAMILIES = {
    **dict.fromkeys(["gammaln", "multigammaln"], log_gamma),
    **dict.fromkeys(["gammainc", "gammaincc"], incomplete_gamma),
    **dict.fromkeys(["i0", "i0e", "i1", "i1e"], bessel),
    "sinc": trigonometry,
}
EULER = 0.5772156649015329


def truth(op, by=None, *, closed_form=True, bits=None, **args):
    """The value, or the gradient by one argument. With `bits`, from mpmath."""
    family = FAMILIES[op]
    args = {name: v if name == "p" else np.asarray(v, float) for name, v in args.items()}
    question = Question(args, 0, {by or "out": "float64"}, bits or ARB_BITS, by and [1.0])
    backward = getattr(family, f"{op}_grad") if closed_form else None
    numbers = MpmathNumbers() if bits else ArbNumbers()
    with mpmath.workprec(53):  # restores the precision that the oracle sets
        return answer(numbers, getattr(family, op), backward, question)[by or "out"]


def value(op, by=None, **args):
    result = truth(op, by, **args)
    assert (result.state == State.KNOWN).all()
    return result.rounded("float64")


@pytest.mark.parametrize(
    ("op", "args", "right"),
    [
        ("gammaln", {"x": 0.5}, math.log(math.pi) / 2),
        ("gammaln", {"x": 21}, math.log(math.factorial(20))),
        ("gammaln", {"x": -0.5}, math.log(2 * math.sqrt(math.pi))),
        ("gammaln", {"x": -2.5}, math.log(8 * math.sqrt(math.pi) / 15)),
        ("gammaln", {"x": -1e-300}, 300 * math.log(10)),
        ("gammaln", {"x": [1, 2, 0, -7, math.inf]}, [0, 0, math.inf, math.inf, math.inf]),
        ("multigammaln", {"x": 1, "p": 2}, math.log(math.pi)),
        ("multigammaln", {"x": 2, "p": 3}, math.log(math.pi**2 / 2)),
        ("gammainc", {"a": 1, "x": 1e-30}, 1e-30),
        ("gammainc", {"a": 0.5, "x": 2.25}, math.erf(1.5)),
        ("gammainc", {"a": [2, 2, math.inf], "x": [0, math.inf, 3]}, [0, 1, 0]),
        ("gammaincc", {"a": 1, "x": 700}, math.exp(-700)),
        ("gammaincc", {"a": 0.5, "x": 25}, math.erfc(5)),
        ("gammaincc", {"a": 3, "x": 2}, 5 * math.exp(-2)),
        ("gammaincc", {"a": 1e-200, "x": 1}, 0.21938393439552029e-200),  # a E1(1)
        ("gammaincc", {"a": math.inf, "x": 3}, 1),
        ("i0", {"x": 711.5}, 1.4976931400353646e307),
        ("i0", {"x": [0, -1, -math.inf, 715]}, [1, 1.2660658777520084, math.inf, math.inf]),
        ("i0e", {"x": -1}, 1.2660658777520084 / math.e),
        ("i0e", {"x": [1e300, math.inf]}, [1 / math.sqrt(2e300 * math.pi), 0]),
        ("i1", {"input": [-1, 1e-200, -math.inf]}, [-0.565159103992485, 5e-201, -math.inf]),
        ("i1e", {"input": -1}, -0.565159103992485 / math.e),
        ("sinc", {"x": [0, 0.5, -1.5, 3, 1e300]}, [1, 2 / math.pi, -2 / (3 * math.pi), 0, 0]),
        ("sinc", {"x": 2.0**50 + 0.5}, 1 / (math.pi * (2.0**50 + 0.5))),
    ],
)
def test_known_values(op, args, right):
    np.testing.assert_allclose(value(op, **args), right, rtol=4e-15, atol=0)


@pytest.mark.parametrize(
    ("op", "by", "args", "right"),
    [
        ("gammaln", "x", {"x": [1, -0.5]}, [-EULER, 0.03648997397857652]),
        ("multigammaln", "x", {"x": 1, "p": 2}, -2 * EULER - 2 * math.log(2)),
        ("gammainc", "x", {"a": 3, "x": 2}, 2 * math.exp(-2)),
        ("gammaincc", "x", {"a": 1, "x": 5}, -math.exp(-5)),
        ("i0", "x", {"x": [0, 1]}, [0, 0.565159103992485]),
        ("i0e", "x", {"x": 1e100}, -0.5e-150 / math.sqrt(2 * math.pi)),
        ("i1", "input", {"input": 0}, 0.5),
        ("i1e", "input", {"input": 0}, 0.5),
        ("sinc", "x", {"x": [0, 1, 1e-30]}, [0, -1, -1e-30 * math.pi**2 / 3]),
    ],
)
def test_known_gradients(op, by, args, right):
    np.testing.assert_allclose(value(op, by, **args), right, rtol=4e-15, atol=0)


@pytest.mark.parametrize("op", FAMILIES)
def test_closed_form_gradient_is_the_slope_of_the_forward_oracle(op):
    by = "input" if op.startswith("i1") else "x"
    others = {"multigammaln": {"p": 3}, "gammainc": {"a": 2.5}, "gammaincc": {"a": 2.5}}.get(op, {})
    args = {by: [1.25, 3.7, 40.1] + ([] if others else [-0.3, -9.6])} | others
    closed, differenced = truth(op, by, **args), truth(op, by, closed_form=False, **args)
    assert (differenced.state == State.KNOWN).all()
    assert np.abs(closed.error_of(differenced.value) + differenced.residual).max() < 1e-3


@pytest.mark.parametrize("op", FAMILIES)
def test_mpmath_agrees_with_arb_in_every_region(op):
    spec = find_spec(op)
    for region, calls in Plan(spec, "float32", 0).calls.items():
        call = calls[-1]
        args = call.args | {name: t.reshape(-1)[:3] for name, t in call.tensors.items()}
        first, second = truth(op, **args), truth(op, bits=[320], **args)
        np.testing.assert_array_equal(first.state, second.state, err_msg=region)
        np.testing.assert_allclose(first.value, second.value, rtol=3e-16, err_msg=region)


@pytest.mark.parametrize(("a", "x"), [(30.5, 29), (30.5, 31), (2000, 1900), (2000, 2100), (0.1, 4)])
def test_incomplete_gamma_keeps_its_recurrence_across_both_methods(a, x):
    with mpmath.workdps(40):
        step = float(mpmath.mpf(x) ** a * mpmath.exp(-x) / mpmath.gamma(mpmath.mpf(a) + 1))
    total = value("gammainc", a=a + 1, x=x) + step + value("gammaincc", a=a, x=x)
    assert total == pytest.approx(1, abs=1e-15)


def test_incomplete_gamma_reports_its_condition():
    # Q(1, x) = exp(-x) moves by x times a change of x, and by about ln x + gamma for one of a.
    assert truth("gammaincc", a=1, x=100).normwise == pytest.approx(105.19, abs=0.01)


@pytest.mark.parametrize(
    ("op", "by", "args", "state"),
    [
        ("gammaln", None, {"x": -math.inf}, State.NONFINITE),
        ("gammaln", "x", {"x": -2}, State.FREE),
        ("multigammaln", None, {"x": 1, "p": 3}, State.FREE),
        ("gammainc", None, {"a": [0, 1, math.inf], "x": [1, -1, math.inf]}, State.FREE),
    ],
)
def test_points_without_a_value(op, by, args, state):
    assert (truth(op, by, **args).state == state).all()


def test_at_a_corner_any_slope_between_the_two_sides_will_do():
    assert truth("i0e", "x", x=0).allowed.tolist() == [[-1, 1]]
