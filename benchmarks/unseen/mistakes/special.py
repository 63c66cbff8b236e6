"""Mistakes in special functions."""

import math

import numpy as np

from ..catalogue import fresh


def _patch(out, mask, wrong):
    """`out` with `wrong` in the masked places, in the dtype of `out`."""
    if not np.any(mask):
        return out
    with np.errstate(all="ignore"):
        return np.where(mask, wrong, out).astype(np.asarray(out).dtype)


@fresh("digamma", witness=lambda: {"x": np.array([2.5, -3.00001, -70000.25])})
def digamma_finds_poles_with_isclose(right, x):
    """Negative integers are detected with isclose, so their neighbours also give NaN."""
    out = right(x)
    x = np.asarray(x, dtype=np.float64)
    nearest = np.rint(x)
    return _patch(out, (nearest < 0) & (x != nearest) & np.isclose(x, nearest), np.nan)


@fresh("gammainc", witness=lambda: {"a": np.array([2.0, 2e4]), "x": np.array([1.0, 1.999e4])})
def gammainc_series_stops_after_100_terms(right, x, a):
    """The power series is cut off at 100 terms, too few when both arguments are large."""
    out = right(x, a)
    limit, shape = np.broadcast_arrays(np.asarray(x, np.float64), np.asarray(a, np.float64))
    series = np.isfinite(shape) & (shape > 1) & (limit > 1) & (limit < shape + 1)
    if not series.any():
        return out
    # The terms after the first hundred add up to P(shape + 100, limit).
    with np.errstate(all="ignore"):
        dropped = right(np.where(series, limit, 1.0), np.where(series, shape, 1.0) + 100)
        visible = dropped > np.finfo(np.asarray(out).dtype).eps * out
        return _patch(out, series & visible, np.maximum(out - dropped, 0))


@fresh("gammaincc", witness=lambda: {"a": np.array([2.0, 2.0]), "x": np.array([1.0, 60.0])})
def gammaincc_is_one_minus_the_lower_function(right, x, a):
    """The upper function is 1 - P, so its tail loses every digit and becomes zero."""
    out = right(x, a)
    dtype = np.asarray(out).dtype
    one = dtype.type(1)
    return _patch(out, (out > 0) & (out < np.sqrt(np.finfo(dtype).eps)), one - (one - out))


@fresh("gammaln", witness=lambda: {"x": np.array([2.5, -1.5, -2.5])})
def gammaln_reflection_logs_a_signed_sine(right, x):
    """The reflection formula takes log(sin(pi x)) without the absolute value."""
    out = right(x)
    x = np.asarray(x, dtype=np.float64)
    with np.errstate(all="ignore"):
        below = np.floor(x)
        return _patch(out, (x < 0) & (x != below) & (below % 2 == 1), np.nan)


@fresh("i0", witness=lambda: {"x": np.array([1.0, 90.0], dtype=np.float32)})
def i0_exponential_overflows_before_scaling(right, x):
    """exp(|x|) is formed before the division by sqrt(|x|) and overflows too early."""
    out = right(x)
    with np.errstate(all="ignore"):
        growth = np.exp(np.abs(np.asarray(x, dtype=np.asarray(out).dtype)))
    return _patch(out, np.isinf(growth) & np.isfinite(out), np.inf)


@fresh("i0e", witness=lambda: {"x": np.array([1.0, 1000.0])})
def i0e_scales_a_double_precision_i0(right, x):
    """The result is i0(x) * exp(-|x|) in double, which is inf or NaN once i0 overflows."""
    out = right(x)
    size = np.abs(np.asarray(x, dtype=np.float64))
    with np.errstate(all="ignore"):
        overflow = size + np.log(np.asarray(out, np.float64)) > np.log(np.finfo(np.float64).max)
        return _patch(out, overflow | np.isinf(size), np.inf * np.exp(-size))


@fresh("i1", witness=lambda: {"input": np.array([-2.0, 9.0, -9.0])})
def i1_large_branch_forgets_the_sign(right, input):
    """Only the branch for |x| <= 8 restores the sign of a negative argument."""
    out = right(input)
    return _patch(out, np.asarray(input) < -8, np.abs(out))


@fresh("i1", backward=True, witness=lambda: {"grad_out": np.ones(2), "input": np.array([1.0, 0.0])})
def i1_grad_zeroes_the_quotient_at_the_origin(right, grad_out, input):
    """In i0(x) - i1(x) / x the quotient is taken as 0 at the origin instead of 1/2."""
    return _patch(right(grad_out, input), np.asarray(input) == 0, grad_out)


@fresh("i1e", witness=lambda: {"input": np.linspace(0.5, 4.0, 70)})
def i1e_vector_remainder_is_unscaled(right, input):
    """The 16-lane path, used from 64 elements up, finishes its remainder with plain i1."""
    out = right(input)
    count = np.size(out)
    if count < 64 or count % 16 == 0:
        return out
    remainder = np.arange(count).reshape(out.shape) >= count - count % 16
    with np.errstate(all="ignore"):
        return _patch(out, remainder, out * np.exp(np.abs(np.asarray(input, np.float64))))


@fresh("multigammaln", witness=lambda: {"x": np.array([[2.5], [3.0], [4.0]]), "p": 2})
def multigammaln_squeezes_every_unit_axis(right, x, p):
    """The summed axis is removed by a bare squeeze, which also drops unit axes of x."""
    out = right(x, p)
    return np.squeeze(out) if 1 in np.shape(out) else out


@fresh("polygamma", witness=lambda: {"x": np.array([1.5, 4.0]), "n": 13})
def polygamma_factorial_wraps_in_int32(right, x, n):
    """n! is accumulated in a 32-bit integer, which wraps from n = 13."""
    out = right(x, n)
    if n < 13:
        return out
    exact = math.factorial(int(n))
    wrapped = (exact + 2**31) % 2**32 - 2**31
    with np.errstate(all="ignore"):
        return _patch(out, True, np.asarray(out, np.float64) * (wrapped / exact))


@fresh("sinc", witness=lambda: {"x": np.array([0.0, 0.03, 0.5])})
def sinc_taylor_branch_omits_pi(right, x):
    """The series used for |x| < 1/32 is that of sin(x) / x, without the factor pi."""
    out = right(x)
    x = np.asarray(x, dtype=np.float64)
    near = (x != 0) & (np.abs(x) < 1 / 32)
    square = np.where(near, x, 0.0) ** 2
    return _patch(out, near, 1 - square / 6 * (1 - square / 20 * (1 - square / 42)))


@fresh(
    "sinc",
    backward=True,
    witness=lambda: {
        "grad_out": np.ones(2, dtype=np.float32),
        "x": np.array([0.5, 1e-25], dtype=np.float32),
    },
)
def sinc_grad_divides_by_an_underflowed_square(right, grad_out, x):
    """The quotient rule guards x == 0 only, and gives 0 / 0 where x * x underflows."""
    grad = right(grad_out, x)
    x = np.asarray(x)
    if x.dtype.kind != "f":
        return grad
    with np.errstate(all="ignore"):
        return _patch(grad, (x != 0) & (x * x == 0), np.nan)
