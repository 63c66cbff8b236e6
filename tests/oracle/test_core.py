"""The oracles of the core operators, against NumPy and Python's own complex functions."""

import cmath

import numpy as np
import opgate
import pytest
from scipy import special

CHANCE = np.random.default_rng(15)
REALS = np.concatenate([CHANCE.uniform(-1, 1, 12), CHANCE.uniform(-9, 9, 12), [0, 1, -1, np.inf]])
COMPLEX = CHANCE.uniform(-3, 3, 12) + 1j * CHANCE.uniform(-3, 3, 12)
ELEMENTARY = [
    "exp", "expm1", "log", "log1p", "log2", "log10", "sqrt", "sin", "cos", "tan", "asin", "acos",
    "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh", "square", "reciprocal", "round",
]  # fmt: skip


def holds(actual, op, *args, **options):
    try:
        opgate.assert_conforms(np.asarray(actual), op, *args, **options)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize("op", ELEMENTARY)
@pytest.mark.parametrize("x", [REALS, COMPLEX], ids=["real", "complex"])
def test_it_agrees_with_numpy_and_with_nothing_near_it(op, x):
    with np.errstate(all="ignore"):
        want = getattr(np, op)(x)
        assert holds(want, op, x)
        assert not holds(want * (1 + 1e-13), op, x)


@pytest.mark.parametrize("op", ["log", "sqrt", "asin", "acos", "acosh", "atanh"])
def test_the_sign_of_zero_chooses_the_side_of_a_cut(op):
    z = np.array([complex(-2, 0.0), complex(-2, -0.0)])
    want = np.array([getattr(cmath, op)(one) for one in z])
    assert holds(want, op, z)
    assert not holds(want[::-1], op, z)


@pytest.mark.parametrize(
    ("op", "x", "want"),
    [
        ("softplus", -18.0, 1.5229979628736488e-08),
        ("acosh", 1e30, 69.77069997038132),
        ("sigmoid", -40.0, special.expit(-40.0)),
        ("log_sigmoid", 40.0, special.log_expit(40.0)),
        ("gelu", 1.0, special.ndtr(1.0)),
        ("erfinv", 0.999, special.erfinv(0.999)),
        ("elu", -1e-20, -1e-20),
    ],
)
def test_known_values(op, x, want):
    assert holds([want], op, np.array([x]))
    assert not holds([want * (1 + 1e-13)], op, np.array([x]))


def test_the_logarithm_of_a_determinant_that_overflows():
    x = 10 * np.eye(60, dtype="float32")
    assert holds(np.float32([1, 138.15511]), "slogdet", x)
    assert not holds(np.float32([1, np.inf]), "slogdet", x)


def test_an_unstable_sort_may_order_ties_as_it_likes():
    x = np.array([2.0, 1.0, 2.0])
    assert holds([1, 2, 0], "argsort", x)
    assert not holds([1, 2, 0], "argsort", x, stable=True)


def test_factors_may_have_any_signs_but_must_be_orthonormal_and_in_order():
    x = CHANCE.normal(size=(5, 3))
    (q, r), (u, s, vh) = np.linalg.qr(x), np.linalg.svd(x, full_matrices=False)
    opgate.assert_conforms((-q, -r), "qr", x)
    opgate.assert_conforms((-u, s, -vh), "svd", x)
    for op, factors in (("qr", (2 * q, r / 2)), ("svd", (u[:, ::-1], s[::-1], vh[::-1]))):
        with pytest.raises(AssertionError):
            opgate.assert_conforms(factors, op, x)
