"""Roundings to a format, and steps that only say what else a right kernel may do."""

from typing import Any

from .... import dtypes
from ....dtypes import Array
from ..graph import Node, Primitive, each, passed_on, plus


def _unchanged(x: Node, **_: Any) -> Array:
    return x.value


def _error_of_storing(out: Node, x: Node, *, dtype: str | None = None, magnified: Any = 1) -> Array:
    return plus(x.model.of_storing(x.magnitude * magnified, dtype), x.error)


def _error_of_saving(out: Node, x: Node, *, magnified: Any) -> Array | None:
    is_kept_whole = x.error is None or x.is_number
    return x.error if is_kept_whole else _error_of_storing(out, x, magnified=magnified)


def _coarser(*formats: str) -> str:
    return max(formats, key=dtypes.unit_roundoff)


STORE: Primitive = Primitive(
    lambda x, dtype: x.graph.system.keep(x.value, dtype),
    _error_of_storing,
    each(lambda g, out, x, dtype: STORE(g, dtype=dtype)),
)
SAVE = Primitive(_unchanged, _error_of_saving, each(passed_on))
WIDEN = Primitive(_unchanged, lambda out, x, by: plus(by, x.error), each(passed_on))
CHANGE_GRADIENT = Primitive(
    _unchanged, lambda out, x, change: x.error, each(lambda g, out, x, change: change(g))
)
ROUND_EXACTLY = Primitive(
    lambda x, dtype: dtypes.widen(dtypes.cast(x.rough.astype(float), dtype)),
    lambda out, x, dtype: None,
    each(lambda g, out, x, dtype: STORE(g, dtype=_coarser(dtype, x.model.format.name))),
)
