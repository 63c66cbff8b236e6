"""Mistakes in elementwise operators."""

import numpy as np

from ..catalogue import fresh


def _patch(out, mask, wrong):
    """`out` with `wrong` in the masked places, in the dtype of `out`."""
    if not np.any(mask):
        return out
    with np.errstate(all="ignore"):
        return np.where(mask, wrong, out).astype(np.asarray(out).dtype)


@fresh("copysign", witness=lambda: {"x": np.ones((2, 4)), "y": np.array([[1.0], [-1.0]])})
def copysign_broadcasts_y_by_flat_modulo(right, x, y):
    """A smaller y is read at i % y.size, which only broadcasts over leading axes."""
    out = right(x, y)
    if np.size(y) <= 1 or np.size(y) >= np.size(x) or np.shape(out) != np.shape(x):
        return out
    return right(x, np.resize(y, np.shape(x)))


@fresh(
    "copysign",
    backward=True,
    witness=lambda: {
        "grad_out": np.ones(3),
        "x": np.array([1.5, -2.0, 3.0]),
        "y": np.array([-1.0, 0.0, 2.0]),
    },
)
def copysign_grad_multiplies_by_sign_of_y(right, grad_out, x, y):
    """The gradient of x is grad * sign(x) * sign(y), which vanishes where y is zero."""
    grads = right(grad_out, x, y)
    zero = np.asarray(y) == 0
    if not zero.any():
        return grads
    return right(_patch(grad_out, zero, 0), x, y)


@fresh("frac", witness=lambda: {"x": np.array([1.25, 5.0e9 + 0.5])})
def frac_truncates_through_int32(right, x):
    """The integer part comes from a saturating conversion to int32."""
    out = right(x)
    x = np.asarray(x)
    if x.dtype.kind != "f":
        return out
    wide = x.astype(np.float64)
    outside = np.isfinite(wide) & ((wide >= 2.0**31) | (wide <= -(2.0**31) - 1))
    return _patch(out, outside, wide - np.clip(wide, -(2.0**31), 2.0**31 - 1))


@fresh("frexp", witness=lambda: {"x": np.array([3.0, 1e-41], dtype=np.float32)})
def frexp_splits_subnormal_bits_as_normal(right, x):
    """The bit fields are split without normalising subnormals, which gain a hidden one."""
    mantissa, exponent = out = right(x)
    x = np.asarray(x)
    if x.dtype.kind != "f":
        return out
    info = np.finfo(x.dtype)
    subnormal = (x != 0) & (np.abs(x) < info.tiny)
    if not subnormal.any():
        return out
    fraction = np.where(subnormal, np.abs(x), 0) / info.tiny
    return (
        _patch(mantissa, subnormal, np.copysign((1 + fraction) / 2, x)),
        _patch(exponent, subnormal, info.minexp),
    )


@fresh("heaviside", witness=lambda: {"x": np.array([1e-20, -1e-20, 2.0]), "y": np.full(3, 0.5)})
def heaviside_tests_zero_with_epsilon(right, x, y):
    """The test x == 0 is written as |x| < epsilon."""
    out = right(x, y)
    x = np.asarray(x)
    if x.dtype.kind != "f":
        return out
    return _patch(out, (x != 0) & (np.abs(x) < np.finfo(x.dtype).eps), y)


@fresh("hypot", witness=lambda: {"x": np.array([3.0, np.inf]), "y": np.array([4.0, -np.inf])})
def hypot_ratio_of_two_infinities(right, x, y):
    """hi * sqrt(1 + (lo / hi)**2) guards hi == 0 but not two infinite operands."""
    return _patch(right(x, y), np.isinf(x) & np.isinf(y), np.nan)


@fresh(
    "hypot",
    backward=True,
    witness=lambda: {
        "grad_out": np.ones((2, 3, 4)),
        "x": np.arange(1.0, 25.0).reshape(2, 3, 4),
        "y": np.array([[1.0], [2.0], [3.0]]),
    },
)
def hypot_grad_reduces_leading_axes_or_unit_axes(right, grad_out, x, y):
    """Un-broadcasting sums added axes or else unit axes, never both for one operand."""
    grads = list(right(grad_out, x, y))
    full = np.broadcast_shapes(np.shape(x), np.shape(y))
    for i, operand in enumerate((x, y)):
        added = len(full) - np.ndim(operand)
        if added and np.shape(operand) != full[added:]:
            operands = [x, y]
            operands[i] = np.broadcast_to(operand, full[added:])
            grads[i] = right(grad_out, *operands)[i]
    return tuple(grads)


@fresh(
    "ldexp",
    witness=lambda: {
        "x": np.array([1e-20, 1e20], dtype=np.float32),
        "y": np.array([140, -160], dtype=np.int32),
    },
)
def ldexp_forms_the_power_of_two_first(right, x, y):
    """x * 2**y forms the power in the result dtype, where it overflows or underflows."""
    out = right(x, y)
    dtype = np.asarray(out).dtype
    if dtype.kind != "f":
        return out
    with np.errstate(all="ignore"):
        power = np.exp2(np.asarray(y, dtype=np.float64)).astype(dtype)
        return _patch(out, (power == 0) | np.isinf(power), np.asarray(x) * power)


@fresh("nan_to_num", witness=lambda: {"x": np.array([np.inf, -np.inf, 1.0]), "posinf": 100.0})
def nan_to_num_neginf_defaults_to_minus_posinf(right, x, nan=0.0, posinf=None, neginf=None):
    """The default for neginf negates posinf, even when the caller chose posinf."""
    out = right(x, nan, posinf, neginf)
    if posinf is None or neginf is not None:
        return out
    return right(x, nan, posinf, -posinf)


@fresh("nextafter", witness=lambda: {"x": np.array([1.0, 0.0]), "y": np.array([2.0, -1.0])})
def nextafter_from_zero_keeps_the_sign_of_x(right, x, y):
    """The step away from zero takes the sign bit of x rather than that of y."""
    out = right(x, y)
    leaves_zero = (np.asarray(x) == 0) & (np.abs(y) > 0)
    return _patch(out, leaves_zero, np.copysign(out, x))


@fresh(
    "polar",
    witness=lambda: {"abs": np.array([[1.0], [2.0]]), "angle": np.array([0.1, 0.2, 0.3])},
)
def polar_takes_output_shape_from_abs(right, abs, angle):
    """The angle is expanded to the shape of abs, so abs itself can never broadcast."""
    out = right(abs, angle)
    if np.shape(out) == np.shape(abs):
        return out
    return right(abs, np.broadcast_to(angle, np.shape(abs)))


@fresh("sgn", witness=lambda: {"x": np.array([3 + 4j, 3e-25 + 4e-25j], dtype=np.complex64)})
def sgn_squares_the_complex_parts(right, x):
    """The modulus is sqrt(re**2 + im**2), which overflows or underflows to give zero."""
    out = right(x)
    x = np.asarray(x)
    if x.dtype.kind != "c":
        return out
    with np.errstate(all="ignore"):
        square = x.real * x.real + x.imag * x.imag
    return _patch(out, np.isfinite(x) & (x != 0) & ((square == 0) | np.isinf(square)), 0)


@fresh("isneginf", witness=lambda: {"x": np.full((260, 260), -np.inf, dtype=np.float32)})
def isneginf_capped_grid_has_no_stride_loop(right, x):
    """The launch is capped at 256 blocks of 256 threads, and later elements stay False."""
    out = right(x)
    reach = 256 * 256
    if np.size(out) <= reach:
        return out
    return _patch(out, np.arange(out.size).reshape(out.shape) >= reach, False)


@fresh("isposinf", witness=lambda: {"x": np.array([1.0, np.inf, 1e100])})
def isposinf_compares_with_float32_max(right, x):
    """Every dtype is tested with x > FLT_MAX, so large finite doubles count as infinite."""
    out = right(x)
    x = np.asarray(x)
    if x.dtype != np.float64:
        return out
    return _patch(out, x > float(np.finfo(np.float32).max), True)


@fresh("isreal", witness=lambda: {"x": np.array([1 + 0j, complex(np.nan, 0.0), 2j])})
def isreal_compares_with_the_conjugate(right, x):
    """Complex input is tested with x == conj(x), which fails for a NaN real part."""
    out = right(x)
    x = np.asarray(x)
    if x.dtype.kind != "c":
        return out
    return _patch(out, np.isnan(x.real), False)


@fresh("signbit", witness=lambda: {"x": np.array([[-1.0, -2.0, -3.0], [4.0, 5.0, 6.0]]).T})
def signbit_walks_dense_input_in_memory_order(right, x):
    """A dense permuted input takes the flat loop although the output is row-major."""
    out = right(x)
    x = np.asarray(x)
    if x.ndim < 2 or x.flags.c_contiguous:
        return out
    stored = x.transpose(np.argsort([-step for step in x.strides], kind="stable"))
    if not stored.flags.c_contiguous:
        return out
    return right(stored.reshape(x.shape))
