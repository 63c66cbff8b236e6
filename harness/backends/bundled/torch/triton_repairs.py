"""Makes Triton's interpreter compute as a GPU does, where by itself it does not.

It holds bfloat16 as integers, so that it adds and multiplies their bits, and it cuts where a cast
should round. It passes a float argument as Python's own, and it has no libdevice.
"""

from __future__ import annotations

import functools
import importlib
from typing import Any, Callable

import numpy as np
import triton.language as tl
from triton.runtime import interpreter
from triton.runtime.autotuner import Autotuner
from triton.runtime.interpreter import InterpreterBuilder, ReduceOps, TensorHandle

from ... import tensor_cores
from .triton_libdevice import FUNCTIONS

_LIBDEVICES = ("triton.language.extra.libdevice", "triton.language.extra.cuda.libdevice")


@functools.cache
def repair() -> None:
    bfloat16 = np.dtype(importlib.import_module("ml_dtypes").bfloat16)

    @_in_place_of(interpreter, "_get_np_dtype")
    def numpy_dtype(usual: Any, dtype: Any) -> Any:
        is_bfloat16 = not isinstance(dtype, tl.pointer_type) and dtype.scalar == tl.bfloat16
        return bfloat16 if is_bfloat16 else usual(dtype)

    interpreter._interpreter = _Native(interpreter._interpreter, bfloat16)

    @_in_place_of(InterpreterBuilder, "cast_impl")
    def cast(usual: Any, builder: Any, source: Any, dtype: Any) -> Any:
        if tl.bfloat16 not in (source.dtype.scalar, dtype.scalar):
            return usual(builder, source, dtype)
        wide = source.data.astype(np.float32)
        return TensorHandle(wide.astype(numpy_dtype(dtype)), dtype.scalar)

    @_in_place_of(InterpreterBuilder, "create_fp_to_fp")
    def convert(usual: Any, builder: Any, source: Any, dtype: Any, rounding: Any) -> Any:
        if source.dtype.scalar == tl.bfloat16:
            source = builder.cast_impl(source, tl.float32)
        if dtype.scalar != tl.bfloat16:
            is_done = dtype.scalar == source.dtype.scalar
            return source if is_done else usual(builder, source, dtype, rounding)
        if source.dtype.scalar != tl.float32:
            source = usual(builder, source, tl.float32, None)
        if str(rounding).endswith("RTZ"):
            cut = source.data.view(np.uint32) & np.uint32(0xFFFF0000)
            source = TensorHandle(cut.view(np.float32), tl.float32)
        return builder.cast_impl(source, dtype)

    @_in_place_of(InterpreterBuilder, "create_dot")
    def dot(usual: Any, builder: Any, a: Any, b: Any, start: Any, *options: Any) -> Any:
        if a.dtype.scalar not in (tl.bfloat16, tl.float16):
            return usual(builder, a, b, start, *options)
        rows, columns = a.data[..., :, None, :], b.data.swapaxes(-1, -2)[..., None, :, :]
        core = tensor_cores.CORES["H100"]
        total = tensor_cores.dot(core, a.data.dtype.name, rows, columns, start.data)
        return TensorHandle(total.astype(start.data.dtype), start.dtype.scalar)

    @_in_place_of(InterpreterBuilder, "create_atomic_rmw")
    def atomic(
        usual: Any, builder: Any, op: Any, at: Any, value: Any, mask: Any, *more: Any
    ) -> Any:
        if value.dtype.scalar != tl.bfloat16 or not str(op).endswith("FADD"):
            return usual(builder, op, at, value, mask, *more)
        return TensorHandle(_added_in_turn(at.data, value.data, mask.data), tl.bfloat16)

    @_in_place_of(ReduceOps, "sum")
    def add_up(usual: Any, reduction: Any, tensor: Any) -> Any:
        if tensor.dtype not in (tl.bfloat16, tl.float16):
            return usual(reduction, tensor)
        total = _added_as_a_tree(tensor.handle.data, reduction.axis, reduction.keep_dims)
        return reduction.to_tensor(total, tensor.dtype)

    @_in_place_of(interpreter, "_implicit_cvt")
    def argument(usual: Any, value: Any) -> Any:
        if not isinstance(value, float):
            return usual(value)
        return tl.tensor(TensorHandle(np.array([value], np.float32), tl.float32), tl.float32)

    # There is no clock to tune by, so the first configuration is taken.
    Autotuner._bench = lambda *_, **__: [0.0] * 3

    for module in map(importlib.import_module, _LIBDEVICES):
        for name in FUNCTIONS.keys() & vars(module).keys():
            _redirect(getattr(module, name), functools.partial(_elementwise, FUNCTIONS[name]))


class _Native:
    """The interpreter's compiled part, which can move bfloat16 only as bits."""

    def __init__(self, module: Any, bfloat16: Any) -> None:
        self._module, self._bfloat16 = module, bfloat16

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)

    def load(self, addresses: Any, mask: Any, other: Any, dtype: Any) -> Any:
        if dtype != self._bfloat16:
            return self._module.load(addresses, mask, other, dtype)
        bits = other.view(np.uint16)
        return self._module.load(addresses, mask, bits, bits.dtype).view(dtype)

    def store(self, addresses: Any, values: Any, mask: Any) -> None:
        is_bfloat16 = values.dtype == self._bfloat16
        self._module.store(addresses, values.view(np.uint16) if is_bfloat16 else values, mask)


def _in_place_of(owner: Any, name: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """The function is given the one that it replaces first."""

    def replace(function: Callable[..., Any]) -> Callable[..., Any]:
        usual = getattr(owner, name)
        setattr(owner, name, lambda *args: function(usual, *args))
        return getattr(owner, name)  # type: ignore[no-any-return]

    return replace


def _added_as_a_tree(values: Any, axis: int | None, keeps_axes: bool) -> Any:
    """A block's lengths are powers of two."""
    lines = values.reshape(-1) if axis is None else np.moveaxis(values, axis, 0)
    while len(lines) > 1:
        lines = lines[: len(lines) // 2] + lines[len(lines) // 2 :]
    total = lines[0, ...]
    return (
        np.expand_dims(total, tuple(range(values.ndim)) if axis is None else axis)
        if keeps_axes
        else total
    )


def _added_in_turn(addresses: Any, values: Any, mask: Any) -> Any:
    """Returns what was there before each addition."""
    native, before, left = interpreter._interpreter, np.zeros_like(values), np.array(mask, bool)
    while left.any():
        places = np.flatnonzero(left)
        turn = np.zeros(left.shape, bool)
        turn.flat[places[np.unique(addresses.flat[places], return_index=True)[1]]] = True
        before = native.load(addresses, turn, before, values.dtype)
        native.store(addresses, before + values, turn)
        left &= ~turn
    return before


def _elementwise(function: Callable[..., Any], *arguments: Any) -> Any:
    tensors = [one for one in arguments if isinstance(one, tl.tensor)]
    if not tensors:
        return float(function(*(np.float64(getattr(one, "value", one)) for one in arguments)))
    plain = (
        one.handle.data if isinstance(one, tl.tensor) else getattr(one, "value", one)
        for one in arguments
    )
    with np.errstate(all="ignore"):
        result = np.asarray(function(*(np.asarray(one, float) for one in plain)))
    dtype = tl.int1 if result.dtype == bool else tensors[0].dtype.scalar
    handle = TensorHandle(result.astype(interpreter._get_np_dtype(dtype)), dtype)
    is_a_block = any(one.type.is_block() for one in tensors)
    return tl.tensor(handle, tl.block_type(dtype, list(result.shape)) if is_a_block else dtype)


def _redirect(stub: Any, function: Callable[..., Any]) -> None:
    """In the object itself, since kernels have imported it by name. Its new code must close over
    as many variables as its old."""

    def plain(*args: Any, _to: Any, **_: Any) -> Any:
        return _to(*args)

    def closing(*args: Any, _to: Any, **_: Any) -> Any:
        return _to(*args) if stub else None

    stub.__code__ = (closing if stub.__closure__ else plain).__code__
    stub.__defaults__, stub.__kwdefaults__ = None, {"_to": function}
