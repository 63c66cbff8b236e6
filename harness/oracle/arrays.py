"""Arrays of high-precision numbers, for the oracles of reductions and linear algebra.

Beside each value such an oracle works out its *size*: the same sum with nothing cancelling.
Rounding errors are a few u times the size, so size / |value| is the condition number.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import flint
import mpmath
import numpy as np

from ..dtypes import Array
from .numbers import Complex, Conditioned, Number, Numbers, has_value

Axes: TypeAlias = int | Sequence[int] | None


def mapped(function: Callable[..., Any], *arrays: Any) -> Array:
    """The function of each element, as an array of objects even with no axes."""
    arrays = np.broadcast_arrays(*(np.asarray(array, dtype=object) for array in arrays))
    results = map(function, *(array.reshape(-1).tolist() for array in arrays))
    return np.fromiter(results, object, arrays[0].size).reshape(arrays[0].shape)


def exact(m: Numbers, array: Array | float) -> Array:
    """Real or complex floats as the library's numbers; 0 for those that are not finite."""
    finite = np.where(np.isfinite(array), array, 0)
    if not np.iscomplexobj(finite):
        return mapped(m.real, finite)
    return mapped(lambda z: m.complex_number(z.real, z.imag), finite)


def conjugate(values: Array) -> Array:
    return mapped(lambda z: z.conjugate() if _is_complex(z) else z, values)


def magnitudes(values: Array) -> Array:
    """As float64, with 0 where there is no finite value."""
    return mapped(lambda z: float(abs(z)) if has_value(z) else 0.0, values).astype(float)


def lines(x: Array, axis: Axes, keepdim: bool = False) -> Array:
    """The shape of the reduction's result, and one more axis that holds what each entry reduces."""
    if x.ndim == 0 and axis in (None, 0, -1):
        return x.reshape(1)
    axes = np.lib.array_utils.normalize_axis_tuple(range(x.ndim) if axis is None else axis, x.ndim)
    shape = [1 if at in axes else n for at, n in enumerate(x.shape) if keepdim or at not in axes]
    moved = np.moveaxis(x, axes, range(-len(axes), 0))
    return moved.reshape(*shape, math.prod(x.shape[at] for at in axes))


def conditioned(m: Numbers, values: Any, sizes: Any, slice_dims: int = 0) -> Conditioned:
    """For the scaled contract: each element on its own, or slices of the last `slice_dims` axes."""
    if slice_dims:
        within = tuple(range(-slice_dims, 0))
        size, norm = (np.hypot.reduce(magnitudes(a), within, initial=0) for a in (sizes, values))
        conditions = mapped(_ratio, size, norm)
    else:
        conditions = mapped(_ratio, sizes, values)
    return m.conditioned(mapped(as_answer, values), conditions.astype(float))


def as_answer(number: Any) -> Any:
    return Complex(number.real, number.imag) if _is_complex(number) else number


def _ratio(size: Number, value: Number) -> float:
    if not has_value(value) or size == 0:
        return 1.0
    return float(size / abs(value)) if abs(value) > 0 else math.inf


def _is_complex(value: Number) -> bool:
    return isinstance(value, flint.acb | mpmath.mpc)
