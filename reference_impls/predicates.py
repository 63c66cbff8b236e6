"""isposinf, isneginf and isreal."""

import math

import numpy as np

from .arguments import FLOATS, HALVES, INDICES, SMALL_INTEGERS, Array, tensor
from .device import on_device
from .errors import BuildError, KernelError
from .kernels import launch

_INTEGERS = SMALL_INTEGERS + INDICES
_COMPLEX = ("complex64", "complex128")


def isposinf(x: Array, name: str | None = None) -> Array:
    """Whether each element is +inf."""
    return _is_infinity(x, math.inf)


def isneginf(x: Array, name: str | None = None) -> Array:
    """Whether each element is -inf."""
    return _is_infinity(x, -math.inf)


def isreal(x: Array, name: str | None = None) -> Array:
    """Whether each element's imaginary part is exactly zero."""
    x = tensor("x", x, ("bool", *_INTEGERS, "uint16", *HALVES, *FLOATS, *_COMPLEX))
    if x.dtype.name not in _COMPLEX or not x.size:
        return np.ones(x.shape, np.bool_)
    out = np.empty(x.shape, np.bool_)
    launch("predicates", f"isreal_{x.dtype.name}", x, out, x.size)
    return out


def _is_infinity(x: Array, infinity: float) -> Array:
    x = tensor("x", x, HALVES + FLOATS + _INTEGERS)
    if x.dtype.name in _INTEGERS or not x.size:
        return np.zeros(x.shape, np.bool_)
    pattern = np.array(infinity, x.dtype).view(f"i{x.itemsize}").item()
    out = np.empty(x.shape, np.bool_)
    launch("predicates", f"has_bits_{8 * x.itemsize}", x, out, x.size, pattern)
    return out


def cannot_launch(device: str) -> str | None:
    """Why even the simplest kernel fails on a GPU that seems to be there; None if it runs."""
    if device == "cpu":
        return None
    try:
        with on_device(device):
            isposinf(np.zeros(1, np.float32))
    except (BuildError, KernelError) as error:
        return f"not even the simplest kernel runs on {device}: {error}"
    return None
