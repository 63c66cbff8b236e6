"""The accumulated contract, through `assert_conforms`."""

import numpy as np
import opgate
import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate import dtypes
from opgate.oracle.core import number_systems

HALVES = ["float16", "bfloat16"]


def draw(shape, dtype, seed=0, low=-1):
    return dtypes.cast(np.random.default_rng(seed).uniform(low, 1, shape), dtype)


def conforms(*arguments, **options):
    try:
        opgate.assert_conforms(*arguments, **options)
    except AssertionError:
        return False
    return True


@given(
    st.integers(1, 32_768),
    st.sampled_from(dtypes.USUAL_FLOATS),
    st.integers(1, 9),
    st.integers(0, 99),
)
def test_a_running_sum_passes_however_few_values_it_adds(length, dtype, distinct, seed):
    x = np.resize(draw(distinct, dtype, seed, low=0), length)
    total = x.astype(np.float64 if dtype == "float64" else np.float32).cumsum()[-1:]
    assert conforms(total.astype(dtype), "sum", x, keepdim=True)


def test_a_running_sum_of_millions_fails():
    x = np.full(3_000_000, 0.1, np.float32)
    assert not conforms(x.cumsum()[-1], "sum", x)
    assert conforms(x.sum(), "sum", x)


@pytest.mark.parametrize("dtype", HALVES)
def test_a_product_at_a_models_size_is_judged_to_its_last_bit(dtype):
    x, y = draw((256, 1024), dtype), draw((1024, 256), dtype, 1)
    right = (x.astype(np.float32) @ y.astype(np.float32)).astype(dtype)
    assert conforms(right, "matmul", x, y)
    assert not conforms(np.zeros_like(right), "matmul", x, y)
    largest = np.unravel_index(dtypes.widen(right).argmax(), right.shape)
    right.view(np.uint16)[largest] += 2
    assert not conforms(right, "matmul", x, y)


@pytest.mark.parametrize("wrong", [np.nan, np.inf, 0])
def test_a_false_special_value_fails(wrong):
    x = draw((3, 50), "float32", low=0)
    sums = x.sum(-1)
    sums[1] = wrong
    assert not conforms(sums, "sum", x, -1)


def test_a_sum_past_the_dtypes_range_must_overflow():
    x = np.full(3, 30_000, np.float16)
    assert conforms(np.float16(np.inf), "sum", x)
    assert not conforms(np.finfo(np.float16).max, "sum", x)
    assert not conforms(np.float16(np.inf), "mean", x)


def test_a_result_that_zeros_would_pass_for_is_not_judged():
    with pytest.raises(opgate.OpgateError, match="could be judged"):
        opgate.assert_conforms(np.float32(0), "sum", np.float32([1e9, 1, -1e9]))


@pytest.mark.parametrize("widest", [np.longdouble, np.float64])
def test_float64_is_judged_with_and_without_a_long_double(widest, monkeypatch):
    monkeypatch.setattr(number_systems, "WIDEST_FLOAT", widest)
    x = draw((4, 30), "float64")
    right = np.exp(x) / np.exp(x).sum(-1, keepdims=True)
    assert conforms(right, "softmax", x)
    assert not conforms(right * (1 + 2e-14), "softmax", x)


def test_tied_maxima_may_share_a_gradient_in_any_usual_way():
    x, grad_out = np.float32([[[[2, 1], [2, 0]]]]), np.float32([[[[4]]]])
    for shares, is_right in [((4, 0), True), ((0, 4), True), ((2, 2), True), ((4, 4), False)]:
        gradient = np.float32([[[[shares[0], 0], [shares[1], 0]]]])
        assert conforms(gradient, "max_pool2d", x, 2, grad_out=grad_out) == is_right


@pytest.mark.parametrize(
    ("gradients", "grad_out", "message"),
    [
        ({"z": np.ones(2)}, np.ones(()), "floating-point tensor 'z'"),
        ([np.ones(2), np.ones(2)], np.ones(()), "too many"),
        (np.ones(2), np.ones(3), "grad_out has shape"),
    ],
)
def test_gradients_that_do_not_fit_are_refused(gradients, grad_out, message):
    with pytest.raises(opgate.OpgateError, match=message):
        opgate.assert_conforms(gradients, "sum", np.ones(2), grad_out=grad_out)


def test_a_product_may_be_added_onto_its_addend_term_by_term():
    start, x, y = (
        np.float32([[1000]]),
        np.full((1, 500), 0.01, np.float32),
        np.ones((500, 1), np.float32),
    )
    total = np.concatenate([start, x], 1).cumsum(1)[:, -1:]
    assert conforms(total, "addmm", start, x, y)
    assert not conforms(start, "addmm", start, x, y)
