"""Tensors that are made of a few numbers, as array code."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ... import dtypes
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


def _exactly(value: Any) -> Fraction:
    return Fraction(np.asarray(getattr(value, "rough", value)).item())


@formula
def arange(m: Toolbox, start: Any, end: Any, step: Any, dtype: Any) -> Any:
    count = max(0, math.ceil((_exactly(end) - _exactly(start)) / _exactly(step)))
    return start + np.arange(count) * step


@formula
def linspace(m: Toolbox, start: Any, stop: Any, num: Any, dtype: Any) -> Any:
    """Kernels count from either end, so they agree on no infinity, and on a NaN only between."""
    start, stop = m.tensor(start), m.tensor(stop)
    terms = start + (stop - start) / max(num - 1, 1) * np.arange(num)
    terms = terms.give_or_take(
        4 * start.model.u * (start.magnitude + stop.magnitude) * (np.arange(num) > 0)
    )
    ends, is_an_end = [start.rough, stop.rough], np.isin(np.arange(num), (0, num - 1))
    return m.unless(np.isinf(ends).any() | (np.isnan(ends).any() & is_an_end), terms)


@formula
def full(m: Toolbox, shape: Any, fill_value: Any, dtype: Any) -> Any:
    values = np.full(shape, fill_value)
    return (
        values if dtype in dtypes.INTEGERS and values.dtype.kind == "i" else m.cast(values, dtype)
    )


@formula
def zeros(m: Toolbox, shape: Any, dtype: Any) -> Any:
    return full(m, shape, 0, dtype)


@formula
def ones(m: Toolbox, shape: Any, dtype: Any) -> Any:
    return full(m, shape, 1, dtype)


@formula
def full_like(m: Toolbox, x: Any, fill_value: Any, dtype: Any) -> Any:
    return full(m, x.shape, fill_value, dtype or (m.dtype if isinstance(x, Tensor) else "int64"))


@formula
def zeros_like(m: Toolbox, x: Any, dtype: Any) -> Any:
    return np.zeros(x.shape)


@formula
def ones_like(m: Toolbox, x: Any, dtype: Any) -> Any:
    return np.ones(x.shape)


@formula
def eye(m: Toolbox, num_rows: Any, num_columns: Any, dtype: Any) -> Any:
    return np.arange(num_rows)[:, None] == np.arange(
        num_rows if num_columns is None else num_columns
    )


@formula
def fftfreq(m: Toolbox, n: Any, d: Any, dtype: Any) -> Any:
    return m.tensor((np.arange(n) + n // 2) % n - n // 2) * (1 / (m.tensor(d) * n))


@formula
def rfftfreq(m: Toolbox, n: Any, d: Any, dtype: Any) -> Any:
    return m.tensor(np.arange(n // 2 + 1)) * (1 / (m.tensor(d) * n))
