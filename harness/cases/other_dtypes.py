"""Calls in the dtypes that a spec does not list. They stay in the cell of its first dtype."""

from collections.abc import Callable, Iterator

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..spec.model import Spec
from .call import Call

_PAST_FLOAT32, _NEAR_THE_END_OF_INT16 = 1 << 24, 30_000
_LONG = 1024


def unlisted_dtypes(spec: Spec) -> list[str]:
    """Those that are tried all the same. Real numbers of any dtype have the truth of floats."""
    listed = spec.dtypes_on_first_device
    can_be_judged = listed[0] in dtypes.USUAL_FLOATS and spec.domain and not spec.draws
    real = [name for name in dtypes.USUAL if can_be_judged and name not in dtypes.COMPLEX_PARTS]
    return [name for name in real if name not in listed and name not in spec.excludes]


def foreign_tensors(spec: Spec, call: Call) -> list[str]:
    """Those that should have the cell's dtype, if none of them has it."""
    names = _of_the_cells_dtype(spec, call)
    is_foreign = all(call.tensors[name].dtype.name != call.dtype for name in names)
    return names if is_foreign and call.dtype in dtypes.FLOATS else []


def in_own_dtype(spec: Spec, call: Call) -> Call:
    return in_dtype(spec, call, call.dtype)


def in_dtype(
    spec: Spec, call: Call, dtype: str, change: Callable[[Array], Array] = lambda values: values
) -> Call:
    wide = {name: dtypes.widen(call.tensors[name]) for name in _of_the_cells_dtype(spec, call)}
    if dtype not in dtypes.COMPLEX_PARTS:
        wide = {name: np.real(one) for name, one in wide.items()}
    return call.with_args({name: dtypes.cast(change(one), dtype) for name, one in wide.items()})


def in_other_floats(spec: Spec, call: Call) -> Iterator[tuple[object, Call]]:
    for dtype in unlisted_dtypes(spec) if _of_the_cells_dtype(spec, call) else ():
        if dtype in dtypes.FLOATS:
            yield dtype, in_dtype(spec, call, dtype)


def in_integers(spec: Spec, call: Call) -> Iterator[tuple[object, Call]]:
    """Small ones, and in int64 also a first tensor that no float32 can hold."""
    names = _of_the_cells_dtype(spec, call)
    for dtype in unlisted_dtypes(spec) if names else ():
        if dtype not in dtypes.FLOATS and _can_hold_the_options(spec, call, dtype):
            small = in_whole_numbers(spec, call, dtype)
            yield dtype, small
            if dtype == "int64":
                wide = small.tensors[names[0]] * _PAST_FLOAT32 + 1
                yield "wide", small.with_args({names[0]: np.asarray(wide)})


def large_in_other_dtypes(spec: Spec, call: Call) -> Iterator[tuple[object, Call]]:
    """Sums and counts of half types overflow on long input, and so do differences of integers."""
    names, unlisted = _of_the_cells_dtype(spec, call), unlisted_dtypes(spec)
    if not names or spec.kind == "elementwise" or spec.call:
        return
    if "float16" in unlisted and call.size > _LONG:
        yield "float16", in_dtype(spec, call, "float16", np.abs)
    if (
        "int16" in unlisted
        and 1 < call.size <= _LONG
        and _can_hold_the_options(spec, call, "int16")
    ):
        small = in_whole_numbers(spec, call, "int16")
        ends = np.where(
            small.tensors[names[0]] % 2, _NEAR_THE_END_OF_INT16, -_NEAR_THE_END_OF_INT16
        )
        yield "int16", small.with_args({names[0]: ends.astype("int16")})


def _can_hold_the_options(spec: Spec, call: Call, dtype: str) -> bool:
    """Frameworks differ in whether a factor of 0.5 is first cast to the tensor's dtype."""
    axis = spec.domain and spec.domain.axis_parameter
    numbers = [one for name, one in call.args.items() if type(one) in (int, float) and name != axis]
    return np.array_equal(dtypes.cast(numbers, dtype), numbers)


def in_whole_numbers(spec: Spec, call: Call, dtype: str) -> Call:
    def whole(values: Array) -> Array:
        values = np.nan_to_num(values.astype(float)).clip(-9, 9)
        away_from_zero = np.copysign(np.ceil(np.abs(values)), values)
        if dtype == "bool":
            return np.asarray(away_from_zero % 2)
        return np.asarray(away_from_zero if np.iinfo(dtype).min else np.abs(away_from_zero))

    return in_dtype(spec, call, dtype, whole)


def _of_the_cells_dtype(spec: Spec, call: Call) -> list[str]:
    return [name for name in call.tensors if spec.tensors.get(name) == "same"]
