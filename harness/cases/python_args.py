"""A call from arguments as Python code passes them."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from .. import dtypes
from ..backends import with_ml_dtypes
from ..dtypes import Array
from ..errors import OpgateError, unknown_name
from ..spec.model import Spec
from .call import Call
from .json_args import args_from_json


def call_from_python(spec: Spec, args: Sequence[Any], keywords: Mapping[str, Any]) -> Call:
    """The dtype is the first array's. Python numbers and lists are rounded to it."""
    given = _bound(spec, args, keywords)
    tensors = {
        name: as_array(value, f"argument '{name}'")
        for name, value in given.items()
        if name in spec.tensors and value is not None
    }
    typed = {name: tensor for name, tensor in tensors.items() if hasattr(given[name], "dtype")}
    leading = sorted(tensors, key=lambda name: (spec.tensors[name] != "same", name not in typed))
    dtype = tensors[leading[0]].dtype.name if leading else "float64"
    promised = list(dict.fromkeys(name for names in spec.dtypes.values() for name in names))
    if dtype not in promised:
        raise OpgateError(f"the spec of {spec.op} promises {', '.join(promised)}, and not {dtype}")
    try:
        plain = {name: _plain(value) for name, value in given.items() if name not in typed}
        values = args_from_json(spec, dtype, plain) | typed
    except ValueError as error:
        raise OpgateError(f"{spec.op}: {error}") from None
    return Call(dtype, {name: values[name] for name in spec.promised.parameters if name in values})


def as_array(value: Any, what: str) -> Array:
    try:
        array = _from_a_framework(value)
    except (TypeError, ValueError, RuntimeError) as error:
        raise OpgateError(f"{what}: NumPy cannot read it: {error}") from None
    if array.dtype.name not in dtypes.NAMES:
        raise OpgateError(f"{what}: has dtype {array.dtype}; use one of {', '.join(dtypes.NAMES)}")
    return array.astype(array.dtype.newbyteorder("="), copy=False)


def _from_a_framework(value: Any) -> Array:
    """A framework that has made a tensor is loaded already, so none is imported here."""
    torch, paddle = sys.modules.get("torch"), sys.modules.get("paddle")
    if torch and isinstance(value, torch.Tensor):
        from ..backends.bundled.torch.adapter import array_of

        return np.asarray(with_ml_dtypes(array_of(value)))
    if paddle and isinstance(value, paddle.Tensor):  # it gives the bits of what NumPy lacks
        return np.asarray(value.numpy().view(dtypes.numpy_dtype(_plain(value.dtype))))
    return np.asarray(value)


def _bound(spec: Spec, args: Sequence[Any], keywords: Mapping[str, Any]) -> dict[str, Any]:
    parameters, given = spec.promised.parameters, dict(keywords)
    if len(args) > len(parameters):
        raise OpgateError(f"too many arguments for {spec.signature}")
    for name in keywords:
        if name not in parameters:
            raise OpgateError(f"{spec.signature}: {unknown_name('argument', name, parameters)}")
    for name, value in zip(parameters, args, strict=False):
        if name in given:
            raise OpgateError(f"{spec.signature}: '{name}' is given twice")
        given[name] = value
    for name in parameters:
        if name not in spec.with_defaults(given):
            raise OpgateError(f"{spec.signature}: '{name}' is missing")
    return {name: given[name] for name in parameters if name in given}


def _plain(value: Any) -> Any:
    if isinstance(value, np.dtype) or (isinstance(value, type) and issubclass(value, np.generic)):
        return np.dtype(value).name
    if type(value).__name__ in ("dtype", "DataType", "DType"):  # a framework's
        return str(getattr(value, "name", value)).rpartition(".")[2].lower()
    if isinstance(value, tuple):  # such as torch.Size
        return tuple(value)
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else value
