"""Arguments and values as JSON: the form of `probe --args` and of a finding's witness."""

import math
from typing import Any

import numpy as np

from .. import callables, dtypes
from ..dtypes import Array
from ..errors import unknown_name
from ..spec.model import Spec, checked_shape
from .call import Call, period, repeated

LONG = 64
_TENSOR_KEYS = ("values", "shape", "dtype")


def to_json(value: Any) -> Any:
    """Nested lists of numbers that read back to the same bits."""
    if isinstance(value, np.ndarray | np.generic):
        return to_json(dtypes.widen(np.asarray(value)).tolist())
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    if isinstance(value, complex):
        return repr(value).strip("()")
    if isinstance(value, float) and not math.isfinite(value):
        return repr(value)
    return value


def args_to_json(spec: Spec, call: Call) -> dict[str, Any]:
    args = {}
    for name, value in call.args.items():
        if isinstance(value, tuple):
            args[name] = {"tuple": to_json(value)}
            continue
        if not isinstance(value, np.ndarray):
            plain = to_json(value)
            args[name] = {"python": plain} if name in spec.tensors and value is not None else plain
            continue
        length = period(value) if value.size > LONG else value.size
        usual_dtype = spec.resolve_dtype(spec.tensors[name], call.dtype, call.args)
        if 0 < length == value.size and value.dtype.name == usual_dtype:
            args[name] = _shortest(value)
        else:
            args[name] = {
                "values": _shortest(value.reshape(-1)[:length]),
                "shape": list(value.shape),
                "dtype": value.dtype.name,
            }
    return args


def _shortest(tensor: Array) -> Any:
    """Writes float32 7.8 as 7.8: an argument is always read back in its own dtype."""
    if tensor.dtype.name not in ("float16", "float32", "complex64"):
        return to_json(tensor)
    short = tensor.astype(str).astype(dtypes.widen(tensor).dtype)
    exact = dtypes.cast(short, tensor.dtype.name) == tensor
    return to_json(np.where(exact, short, tensor))


def args_from_json(spec: Spec, dtype: str, args: dict[str, Any]) -> dict[str, Any]:
    """The arguments of a call. Raises ValueError with the argument's name and the cause."""
    parsed: dict[str, Any] = {}
    for name, value in args.items():
        if name not in spec.promised.parameters:
            raise ValueError(unknown_name("argument", name, spec.promised.parameters))
        if isinstance(value, str) and value.startswith(callables.PREFIX):
            names = [callables.PREFIX + known for known in callables.SOURCES]
            if value not in names:
                raise ValueError(unknown_name("function", value, names))
        if isinstance(value, dict) and isinstance(value.get("tuple"), list):
            parsed[name] = tuple(value["tuple"])
        elif name not in spec.tensors or value is None:
            parsed[name] = float(value) if value in ("nan", "inf", "-inf") else value
        elif isinstance(value, dict) and "python" in value:
            parsed[name] = value["python"]
        else:
            try:
                parsed[name] = tensor_from_json(
                    value, spec.resolve_dtype(spec.tensors[name], dtype, args)
                )
            except (ValueError, TypeError, OverflowError) as error:
                raise ValueError(f"argument '{name}': {error}") from None
    return parsed


def tensor_from_json(value: Any, dtype: str) -> Array:
    """Reads nested lists, or `{"values", "shape", "dtype"}` whose values repeat to the shape."""
    if isinstance(value, dict):
        for key in value:
            if key not in _TENSOR_KEYS:
                raise ValueError(unknown_name("key", key, _TENSOR_KEYS))
        tensor = tensor_from_json(
            value.get("values", [1]), dtypes.canonical(value.get("dtype", dtype))
        )
        return repeated(tensor, checked_shape(value.get("shape", tensor.shape)))
    items = np.array(value, dtype=object)
    numbers = [_number(item, dtype) for item in items.reshape(-1)]
    wide = np.array(numbers, dtype=None if dtypes.is_inexact(dtype) else dtypes.numpy_dtype(dtype))
    return dtypes.cast(wide, dtype).reshape(items.shape)


def _number(item: Any, dtype: str) -> complex:
    if isinstance(item, list):
        raise ValueError("its rows differ in length")
    try:
        if dtype in dtypes.COMPLEX_PARTS:
            return complex(item)
        if dtype in dtypes.FLOATS:
            return float(item)
        if int(item) == item and (dtype != "bool" or item in (0, 1)):
            return int(item)
    except (ValueError, TypeError, OverflowError):
        pass
    raise ValueError(f"{item!r} is not a number of dtype {dtype}")
