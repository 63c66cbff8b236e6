"""Mistakes in what is computed: precision, ranges of input, and special values."""

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.dimensions import read_call
from ..cases.regions import region_calls
from ..dtypes import Array
from ..spec.model import CONTROL_REGION, Spec
from .mistake import Mistake, Spoil, misreading, with_outputs, wrong_at, wrong_if
from .twin import Twin

_INEXACT = (*dtypes.FLOATS, *dtypes.COMPLEX_PARTS)
_WIDE = ("float32", "float64", *dtypes.COMPLEX_PARTS)
_NARROWER = {name: dtypes.NARROWER[name] for name in ("float64", "float32", "complex128")}
_BAND_EDGES = (1e-30, 1e-12, 1e-6, 1e-3, 0.1, 1, 4, 16, 100, 1e4, 1e8, 1e16, 1e30)

Test = Callable[[Array], Any]
# Each with a value that shows whether the domain allows it.
_CLASSES: dict[str, tuple[Test, float]] = {
    "zero": (lambda x: x == 0, 0),
    "negative": (lambda x: np.real(x) < 0, -1),
    "below 1e-6": (lambda x: (x != 0) & (abs(x) < 1e-6), 1e-7),
    "above 1e6": (lambda x: np.isfinite(x) & (abs(x) > 1e6), 1e7),
    "NaN": (np.isnan, np.nan),
    "infinite": (np.isinf, np.inf),
}
_FINER_CLASSES: dict[str, tuple[Test, float]] = {
    "-0.0": (lambda x: (x == 0) & np.signbit(np.real(x)), -0.0),
    "-inf": (lambda x: np.real(x) == -np.inf, -np.inf),
    "a whole number above 1": (
        lambda x: np.isfinite(x) & (np.real(x) > 1) & (np.real(x) % 1 == 0),
        5,
    ),
} | {
    f"between {low:g} and {high:g} in size": (
        functools.partial(lambda low, high, x: (low <= abs(x)) & (abs(x) < high), low, high),
        (low * high) ** 0.5,
    )
    for low, high in itertools.pairwise(_BAND_EDGES)
}


def mistakes_in_values(twin: Twin, control: Call, *, is_backward: bool) -> Iterator[Mistake]:
    """`control` is an easy call, from which to learn what the operator takes."""
    spec = twin.spec
    yield from _in_precision(spec, is_backward)
    floats = [name for name, one in control.tensors.items() if dtypes.is_inexact(one.dtype.name)]
    classes = _CLASSES | (_FINER_CLASSES if spec.kind == "elementwise" else {})
    if is_backward:
        classes = {name: classes[name] for name in ("zero", "negative")}
    controls = [control]
    if control.dtype in dtypes.SMALL:  # what one lacks, such as an infinity, another may hold
        floating = filter(dtypes.is_inexact, spec.dtypes_on_first_device)
        controls = [region_calls(spec, CONTROL_REGION, dtype, 0)[0] for dtype in floating]
    for name in floats[: None if spec.kind == "elementwise" else 1]:
        for label, (test, example) in classes.items():
            if any(_is_promised(twin, one, name, test, example) for one in controls):
                spoil = _wrong_where(spec, name, test)
                yield Mistake(f"wrong where {name} is {label}", spoil, dtypes=_INEXACT)
    if is_backward:
        return
    if spec.kind == "elementwise":
        yield Mistake("subnormal input is flushed", _inputs(_flushed), dtypes=_INEXACT)
    if spec.tensors:
        name = "input is rounded to the next narrower float"
        yield Mistake(name, _inputs(_narrowed), dtypes=tuple(_NARROWER))
        name = "integers pass through float32"
        yield Mistake(name, _inputs(_through_float32), dtypes=("int32", "int64"))
    for dtype in spec.dtypes_on("cpu"):
        yield Mistake(f"wrong in {dtype}", wrong_if(lambda call: True), dtypes=(dtype,))
    for position, name in list(enumerate(spec.outputs))[1:]:
        yield Mistake(f"'{name}' is wrong", wrong_if(lambda call: True, position))


def _in_precision(spec: Spec, is_backward: bool) -> Iterator[Mistake]:
    def inexact(change: Callable[[Array, Any], Array]) -> Spoil:
        def changed(call: Call, output: Array) -> Array | None:
            if not dtypes.is_inexact(output.dtype.name):
                return output
            wide = change(dtypes.widen(output), dtypes.finfo(output.dtype.name))
            return dtypes.cast(wide, output.dtype.name)

        return with_outputs(changed)

    for name, change in {
        "off by a thousandth": lambda y, info: y * 1.001,
        "off by 1,000 ULP": lambda y, info: y * (1 + 1000 * float(info.eps)),
        "the sign of the result is lost": lambda y, info: np.abs(y),
    }.items():
        yield Mistake(name, inexact(change), dtypes=_WIDE)
    narrowed = with_outputs(lambda call, output: _narrowed(output))
    yield Mistake("the result passes through float32", narrowed, dtypes=("float64", "complex128"))
    if not is_backward:
        for name, change in {
            "small results are flushed to zero": lambda y, info: np.where(abs(y) < info.eps, 0, y),
            "NaN results become zero": lambda y, info: np.where(np.isnan(y), 0, y),
            "infinite results become NaN": lambda y, info: np.where(np.isinf(y), np.nan, y),
        }.items():
            yield Mistake(name, inexact(change), dtypes=_INEXACT)


def _wrong_where(spec: Spec, name: str, test: Test) -> Spoil:
    def places(call: Call, output: Array) -> Any:
        if name not in call.tensors:
            return False
        mask = test(dtypes.widen(call.tensors[name]))
        is_aligned = spec.kind == "elementwise" and output.shape == call.batch_shape(0)
        return mask if is_aligned else mask.any()

    return wrong_at(places)


def _is_promised(twin: Twin, control: Call, name: str, test: Test, value: float) -> bool:
    """Whether dtype and domain allow such a value, and the oracle says what comes of it."""
    spec, tensor = twin.spec, control.tensors[name].copy()
    with np.errstate(over="ignore"):
        tensor.flat[: None if spec.kind == "elementwise" else 1] = value
    if tensor.dtype.name in dtypes.SMALL and not test(dtypes.widen(tensor)).any():
        return False
    call = control.with_args({name: tensor})
    return (spec.domain is None or read_call(spec, call) is not None) and twin.promises_anything(
        call
    )


def _inputs(change: Callable[[Array], Array]) -> Spoil:
    def changed(call: Call) -> Call:
        return call.with_args({name: np.asarray(change(t)) for name, t in call.tensors.items()})

    return misreading(changed)


def _flushed(tensor: Array) -> Array:
    return np.where(dtypes.is_subnormal(tensor), np.zeros_like(tensor), tensor)


def _narrowed(tensor: Array) -> Array:
    name = tensor.dtype.name
    return dtypes.cast(dtypes.cast(tensor, _NARROWER.get(name, name)), name)


def _through_float32(tensor: Array) -> Array:
    return dtypes.cast(tensor.astype("float32"), tensor.dtype.name)
