"""Loading the bundled kernels, and calling a compiled function as `native/export.h` describes."""

import ctypes
import functools

import numpy as np

from .arguments import Array
from .builder import NATIVE, build, load
from .device import check_device, current_device
from .errors import KernelError
from .toolchain import compiler_for

_SOURCE_OF = {
    "apply": None,
    "apply_": None,
    "cummax": "cumulative",
    "cummin": "cumulative",
    "digamma": "polygamma",
    "isin": "isin",
    "isneginf": "predicates",
    "isposinf": "predicates",
    "isreal": "predicates",
    "matrix_exp": "matrix_exp",
    "polygamma": "polygamma",
    **dict.fromkeys(("cross_entropy", "log_softmax", "softmax"), "rows"),
    **dict.fromkeys(("layer_norm", "rms_norm", "sum"), "rows"),
    **dict.fromkeys(("cdist", "pdist", "gammainc", "gammaincc", "sgn", "sinc"), "functions"),
    **dict.fromkeys(("i0", "i0e", "i1", "i1e"), "functions"),
    **dict.fromkeys(("cast", "mx_matmul", "mx_quantize", "scaled_matmul"), "quantised"),
    "half_matmul": "half_matmul",
}


def prepare(op: str, device: str) -> None:
    """Compiles and loads what `op` and its gradient need, so that no later call waits for it."""
    check_device(device)
    if op not in _SOURCE_OF:
        raise ValueError(f"no reference for {op!r}; there is one for {', '.join(_SOURCE_OF)}")
    if source := _SOURCE_OF[op]:
        _library(source, device)


def launch(source: str, symbol: str, *arguments: Array | int | None) -> None:
    """Calls a function of `native/cpu/SOURCE.cc` or `native/cuda/SOURCE.cu`, by current device."""
    call(_library(source, current_device.get()), symbol, *arguments)


def call(library: ctypes.CDLL, symbol: str, *arguments: Array | int | None) -> None:
    """Arrays must be contiguous and aligned. None is a null pointer."""
    words = [each.ctypes.data if isinstance(each, np.ndarray) else each or 0 for each in arguments]
    function = getattr(library, symbol)
    function.restype = ctypes.c_char_p
    if (message := function((ctypes.c_int64 * len(words))(*words))) is not None:
        raise KernelError(f"{symbol}: {message.decode(errors='replace')}")


@functools.cache
def _library(source: str, device: str) -> ctypes.CDLL:
    suffix = "cu" if device == "cuda" else "cc"
    return load(build(compiler_for(device), NATIVE / device / f"{source}.{suffix}"))
