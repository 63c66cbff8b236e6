"""Contributions with planted faults, each of one known cause."""

import os

import numpy as np
import scipy.special


def sound(x):
    if x.dtype.kind != "f":
        raise TypeError(x.dtype)
    return np.asarray(scipy.special.i0e(x.astype(float)))


def right(x, name=None):
    return sound(x).astype(x.dtype)


def with_a_float32_constant(x, name=None):
    return (sound(x) * float(np.float32(np.pi)) / np.pi).astype(x.dtype)


def clamped(x, name=None):
    return right(x.clip(-500, 500))


def dropping_nan(x, name=None):
    return right(np.where(np.isnan(x), x.dtype.type(0.25), x))


def wrong_in_vectors(x, name=None):
    return right(x) * x.dtype.type(1.5 if x.size >= 12 else 1)


def reading_stray_memory(x, name=None):
    return np.where(np.abs(x) > 100, np.frombuffer(os.urandom(1), "u1")[0] + 2.0, sound(x)).astype(
        x.dtype
    )


def in_a_band(x, name=None):
    return (sound(x) * np.where((np.abs(x) > 10) & (np.abs(x) < 20), 1.015, 1)).astype(x.dtype)


def slightly_off(x, name=None):
    return (sound(x) * (1 + 40 * float(np.finfo(x.dtype).eps))).astype(x.dtype)


def with_three_faults(x, label=None):
    return np.where(np.isinf(x), x.dtype.type(np.nan), in_a_band(x))


def crashing(x, name=None):
    if np.isinf(x).any():
        print("the table has no row for inf")
        os.abort()
    return right(x)


def naive_hypot(x, y, name=None):
    with np.errstate(all="ignore"):
        return np.where(np.isinf(x) | np.isinf(y), np.hypot(x, y), np.sqrt(x * x + y * y))


def hypot_with_two_false_nans(x, y, name=None):
    """Both show as a false NaN in the region of special values."""
    is_lost = np.isnan(x + y) | (np.isinf(x) & (np.size(x) >= 8))
    return np.where(is_lost, np.nan, np.hypot(x, y)).astype(np.result_type(x, y))


def hypot(x, y, name=None):
    return np.hypot(x, y)


one_gradient = no_second_gradient = twice_by_y = hypot


def one_gradient_grad(grad_out, x, y, name=None):
    return grad_out * (x / np.hypot(x, y))


def no_second_gradient_grad(grad_out, x, y, name=None):
    return one_gradient_grad(grad_out, x, y), None


def twice_by_y_grad(grad_out, x, y, name=None):
    return one_gradient_grad(grad_out, x, y), 2 * one_gradient_grad(grad_out, y, x)


def sinc(x, name=None):
    return np.sinc(x.astype(float)).astype(x.dtype)


def sinc_grad(grad_out, x, name=None):
    with np.errstate(all="ignore"):
        slope = (np.cos(x.dtype.type(np.pi) * x) - sinc(x)) / x
    return grad_out * np.where(x == 0, x, slope)


def hypot_that_tiles(x, y, name=None):
    shape = np.broadcast_shapes(np.shape(x), np.shape(y))
    return np.hypot(np.resize(x, shape), np.resize(y, shape))
