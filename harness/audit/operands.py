"""The two sides of a comparison, from any framework, as NumPy arrays of a known precision."""

import functools
import math
import sys
import warnings
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .records import Unmeasurable

_PYTHON_VALUES = (int, float, complex, list, tuple)
_PLAIN_VALUES = (np.ndarray, np.generic, *_PYTHON_VALUES)
# Formats that NumPy lacks, by the bits of their fraction.
_FRACTION_BITS = {"bfloat16": 7, "complex32": 10, "float8_e4m3": 3, "float8_e5m2": 2}


class Precision(NamedTuple):
    dtype: str
    epsilon: float  # 0 for integers and booleans


def read_operand(given: Any, converted: Any) -> tuple[NDArray[Any], Precision]:
    """`converted` is what the checker made of `given`, or `given` again."""
    if isinstance(converted, _PLAIN_VALUES):
        values = np.asanyarray(converted)
    else:
        # A warning of ours could fail a test that records them.
        with warnings.catch_warnings(action="ignore"):
            values, dtype = _from_framework(converted)
        if dtype is not None:
            return values, _named_precision(dtype)
    precision = _precision(values.dtype)
    if precision.epsilon and values.dtype.kind not in "fc":
        values = values.astype(np.float32)
    elif (
        type(given) in _PYTHON_VALUES
        and precision.dtype == "float64"
        and _came_from_float32(values)
    ):
        precision = _precision(np.dtype(np.float32))
    return values, precision


def coarser(first: Precision, second: Precision) -> Precision:
    """The precision that limits a comparison: a float32 result has a float64 reference."""
    return second if second.epsilon > first.epsilon else first


def declared_precision(test: object, actual: NDArray[Any], seen: Precision) -> Precision:
    """The `dtype` that a test's class names, if the results were only widened from it."""
    if test is None or not seen.epsilon or actual.dtype.kind != "f":
        return seen
    declared = getattr(test, "__dict__", {}).get("dtype", getattr(type(test), "dtype", None))
    name = str(getattr(declared, "__name__", declared)).rpartition(".")[2]
    with np.errstate(all="ignore"):
        if name in ("bfloat16", "uint16"):  # Paddle's tests say uint16 for bfloat16
            precision = _named_precision("bfloat16")
            narrowed = (actual.astype(np.float32).view(np.uint32) >> 16 << 16).view(np.float32)
        elif name in ("float16", "float32") and name != seen.dtype:
            precision, narrowed = _precision(np.dtype(name)), actual.astype(name)
        else:
            return seen
    return coarser(seen, precision) if np.array_equal(narrowed, actual, equal_nan=True) else seen


def all_true(verdict: Any) -> bool:
    if type(verdict).__name__ in ("Value", "Variable", "Proxy"):
        raise Unmeasurable("a node of a static graph has no values yet")
    return bool(np.ma.filled(read_operand(verdict, verdict)[0], True).all())


def same_memory(first: NDArray[Any], second: NDArray[Any]) -> bool:
    return (
        (first.base is not None or second.base is not None)
        and (first.shape, first.strides, first.dtype)
        == (second.shape, second.strides, second.dtype)
        and np.may_share_memory(first, second)
        and first.ctypes.data == second.ctypes.data
    )


@functools.cache
def _precision(dtype: np.dtype[Any]) -> Precision:
    if dtype.name.startswith(tuple(_FRACTION_BITS)):
        return _named_precision(dtype.name)
    if dtype.kind in "fc":
        return Precision(dtype.name, float(np.finfo(dtype).eps))
    if dtype.kind in "biu":
        return Precision(dtype.name, 0.0)
    raise Unmeasurable(f"values of dtype {dtype.name}")


def _named_precision(dtype: str) -> Precision:
    for prefix, bits in _FRACTION_BITS.items():
        if dtype.startswith(prefix):
            return Precision(dtype, 2.0**-bits)
    raise Unmeasurable(f"values of dtype {dtype}")


def _came_from_float32(values: NDArray[np.float64]) -> bool:
    """`.item()` and `.tolist()` lose the dtype, but leave 29 zero bits after a busy fraction."""
    if values.size == 0 or math.frexp(values.item(0))[0] * 2**24 % 1:  # the usual, quick answer
        return False
    bits = int(np.bitwise_or.reduce(np.ascontiguousarray(values).view(np.uint64), axis=None))
    whole = all(value.is_integer() for value in values.flat)
    return bits % 2**29 == 0 and bits % 2**37 != 0 and not whole


def _from_framework(tensor: Any) -> tuple[NDArray[Any], str | None]:
    """The values, and the name of their dtype if they had to be widened."""
    torch, paddle = sys.modules.get("torch"), sys.modules.get("paddle")
    if paddle is not None and isinstance(tensor, paddle.Tensor):
        values = tensor.numpy()
        if tensor.dtype == paddle.bfloat16:  # arrives as its bits, in uint16
            return (values.astype(np.uint32) << 16).view(np.float32), "bfloat16"
        return values, None
    if torch is not None and isinstance(tensor, torch.Tensor):
        # A test of subclasses or modes must not see our calls.
        with torch._C.DisableTorchFunction(), torch._C._DisableTorchDispatch():
            return _from_torch(torch, tensor.detach())
    return np.asarray(tensor), None


def _from_torch(torch: Any, tensor: Any) -> tuple[NDArray[Any], str | None]:
    if tensor.is_quantized:
        tensor = tensor.dequantize()
    elif tensor.is_sparse:
        tensor = tensor.coalesce().values()
    elif tensor.layout != torch.strided:
        tensor = tensor.values()
    dtype = str(tensor.dtype).removeprefix("torch.")
    if not dtype.startswith(tuple(_FRACTION_BITS)):
        return tensor.numpy(force=True), None
    wide = torch.complex64 if tensor.is_complex() else torch.float32
    return tensor.to(wide).numpy(force=True), dtype
