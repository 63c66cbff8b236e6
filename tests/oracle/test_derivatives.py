"""Derivatives past the plain gradient, against formulas worked out by hand."""

import numpy as np
import opgate
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

X, Z, ONE = np.array([0.3, -1.7]), np.array([0.3 + 0.4j]), np.ones(1)


def only_this(right, wrong, *call, **options):
    opgate.assert_conforms(right, *call, **options)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(wrong, *call, **options)


@settings(max_examples=15)
@given(st.floats(0.1, 1.4), st.floats(0.25, 4))
def test_each_mode_gives_the_derivative_of_its_order(x, speed):
    x, tangent = np.array([x]), np.array([speed])
    for want, options in (
        (np.cos(x) * speed, {}),
        (-np.sin(x) * speed**2, {"twice": True}),
        (-np.sin(x) * speed * 3, {"grad_out": 3 * ONE}),
    ):
        only_this(want, want * (1 + 1e-12), "sin", x, tangent=tangent, **options)


def test_a_complex_gradient_is_conjugated_and_a_tangent_is_not():
    slope = np.cos(Z)
    only_this(slope.conj(), slope, "sin", Z, grad_out=ONE)
    only_this(1j * slope.conj(), 1j * slope, "sin", Z, grad_out=1j * ONE)
    only_this(1j * slope, 1j * slope.conj(), "sin", Z, tangent=1j * ONE)


def test_any_subgradient_will_do_at_a_kink():
    for slope in (-2.0, 0.0, 0.5, 2.0):
        only_this(slope * ONE, 2.1 * ONE, "abs", 0 * ONE, grad_out=2 * ONE)


def test_a_weight_of_zero_promises_nothing_at_a_branch_point():
    z = np.array([1 + 0j, 0.5j])
    gradient = np.array([np.nan, 1 / np.sqrt(1.25)], complex)
    opgate.assert_conforms(gradient, "asin", z, grad_out=np.array([0.0, 1.0]))


def test_the_second_of_two_tensors_may_move():
    y = np.array([2.0, 4.0])
    only_this(-X / y**2, 1 / y, "divide", X, y, tangent={"y": np.ones(2)})


def test_a_second_derivative_keeps_its_digits_in_the_tail():
    x, one = np.float32([21]), np.ones(1, "float32")
    only_this(np.float32([-1.4406865e-8]), 0 * one, "silu", x, grad_out=one, tangent=one)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"tangent": ONE}, r"the tangent has shape \(1,\), and x has \(2,\)"),
        ({"tangent": X * 1j}, "x is real"),
        ({"tangent": X + 1j}, "real or imaginary"),
        ({"tangent": {"z": X}}, "unknown floating-point tensor 'z'"),
        ({"twice": True}, "needs a tangent"),
    ],
)
def test_a_tangent_that_does_not_fit_is_refused(options, said):
    with pytest.raises(opgate.OpgateError, match=said):
        opgate.assert_conforms(X, "sin", X, **options)
