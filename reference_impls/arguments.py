"""Checking arguments, and laying arrays out as the kernels expect."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FLOATS = ("float32", "float64")
HALVES = ("float16", "bfloat16")
INDICES = ("int32", "int64")
SMALL_INTEGERS = ("int8", "int16", "uint8")


@cache
def name_of(dtype: np.dtype[Any]) -> str:
    """NumPy takes microseconds to work it out each time."""
    return dtype.name


def tensor(name: str, value: object, dtypes: Sequence[str]) -> Array:
    """`value` as a contiguous, aligned array in native byte order; copied only if needed."""
    if not isinstance(value, np.ndarray | np.generic):
        raise TypeError(f"{name} must be a NumPy array, not {type(value).__name__}")
    if name_of(value.dtype) not in dtypes:
        raise TypeError(f"{name} must be one of {', '.join(dtypes)}, not {value.dtype.name}")
    native = value.dtype if value.dtype.isnative else value.dtype.newbyteorder()
    array = np.asarray(value, native, order="C")
    return array if array.flags.aligned else array.copy()


def upstream_gradient(grad_out: object, out: Array, shape: Sequence[int] | None = None) -> Array:
    """`grad_out`, which must have the dtype of `out`, and its shape unless another is given."""
    checked = tensor("grad_out", grad_out, [name_of(out.dtype)])
    if checked.shape != (wanted := out.shape if shape is None else tuple(shape)):
        raise ValueError(f"grad_out must have the result's shape {wanted}, not {checked.shape}")
    return checked


def integer(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    return int(value)


def accumulator(x: Array) -> type[np.floating[Any]]:
    return np.float64 if x.dtype == np.float64 else np.float32


def rounded(result: Array, like: Array) -> Array:
    """In the dtype of `like`. What is too large for it becomes infinite, without a warning."""
    with np.errstate(over="ignore"):
        return np.asarray(result, like.dtype)


def axis_of(x: Array, axis: object) -> int:
    """Counted from the front. A 0-d array has the axes 0 and -1."""
    rank, given = max(x.ndim, 1), integer("axis", axis)
    if not -rank <= given < rank:
        raise ValueError(f"axis must be from {-rank} to {rank - 1}, not {given}")
    return given % rank


def floats_as(x: object, dtype: Any) -> Array:
    """A tensor of floats, cast as a `dtype` parameter asks."""
    checked = tensor("x", x, FLOATS + HALVES)
    return checked if dtype is None else tensor("dtype", checked.astype(dtype), FLOATS + HALVES)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be a bool, not {type(value).__name__}")
    return bool(value)
