"""Roundings to a format, and steps that only say what else a right kernel may do."""

from typing import Any

import numpy as np

from .... import dtypes
from ....dtypes import Array
from ..graph import Node, Primitive, each, finite_or_zero, passed_on, plus


def _unchanged(x: Node, **_: Any) -> Array:
    return x.value


def _error_of_storing(out: Node, x: Node, *, dtype: str | None = None, magnified: Any = 1) -> Array:
    return plus(x.model.of_storing(x.magnitude * magnified, dtype), x.error)


def _is_kept_whole(x: Node) -> bool:
    return x.error is None or x.is_number


def _saved(x: Node, *, magnified: Any) -> Array:
    if _is_kept_whole(x):
        return x.value
    return x.graph.system.keep_saved(x.value, x.model.format.name, magnified)


def _error_of_saving(out: Node, x: Node, *, magnified: Any) -> Array | None:
    return x.error if _is_kept_whole(x) else _error_of_storing(out, x, magnified=magnified)


def _error_of_storing_exactly(out: Node, x: Node, *, dtype: str) -> Array | None:
    moved = finite_or_zero(np.abs(dtypes.widen(dtypes.cast(x.rough, dtype)) - x.rough))
    x.model.has_stored |= bool(moved.any())
    return plus(moved * x.model.counts_stores, x.error) if moved.any() else x.error


def _coarser(*formats: str) -> str:
    return max(formats, key=dtypes.unit_roundoff)


STORE: Primitive = Primitive(
    lambda x, dtype: x.graph.system.keep(x.value, dtype),
    _error_of_storing,
    each(lambda g, out, x, dtype: STORE(g, dtype=dtype)),
)
STORE_EXACT = Primitive(
    lambda x, dtype: x.graph.system.keep_exact(x.value, dtype),
    _error_of_storing_exactly,
    each(lambda g, out, x, dtype: STORE(g, dtype=dtype)),
)
"""For a constant or an argument, which a kernel may round or keep."""
SAVE = Primitive(_saved, _error_of_saving, each(passed_on), is_exact=True)
WIDEN = Primitive(_unchanged, lambda out, x, by: plus(by, x.error), each(passed_on))
CHANGE_GRADIENT = Primitive(
    _unchanged,
    lambda out, x, change: x.error,
    each(lambda g, out, x, change: change(g)),
    is_exact=True,
)
ROUND_EXACTLY = Primitive(
    lambda x, dtype: dtypes.widen(dtypes.cast(x.rough.astype(float), dtype)),
    lambda out, x, dtype: None,
    each(lambda g, out, x, dtype: STORE(g, dtype=_coarser(dtype, x.model.format.name))),
)
