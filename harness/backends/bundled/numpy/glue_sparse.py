"""Glue for sparse operators. NumPy has no sparse arrays, so these are SciPy's."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..glue_entries import (
    dense_from,
    entries_of,
    glue_error,
    marked_among,
    places_in_rows,
    row_pointers,
    with_enough_axes,
    with_marks_replaced,
)


def densely(function: Any, *args: Any, **keywords: Any) -> Any:
    """Calls it with each `stored` argument in its layout, and makes the result dense."""
    marked = marked_among(args)
    operands = [_as_sparse(one["dense"], one["layout"]) for one in marked]
    result = function(*with_marks_replaced(args, iter(operands)), **keywords)
    for one, operand in zip(marked, operands):
        if not np.array_equal(after := _as_dense(operand), one["dense"], equal_nan=True):
            one["dense"][...] = after  # so that the change shows
    if not hasattr(result, "shape"):
        return np.array(result) if isinstance(result, int) else result
    return with_enough_axes(_as_dense(result), marked[-1]["layout"])


def _as_sparse(dense: Any, layout: str) -> Any:
    if layout == "dense":
        return dense
    try:
        from scipy import sparse
    except ImportError:
        raise glue_error("unsupported", "sparse arrays need SciPy") from None
    is_csr = layout.startswith("csr")
    if layout.endswith("hybrid") or (is_csr and dense.ndim > 2) or dense.dtype == "float16":
        raise glue_error("unsupported", "SciPy has no such sparse array")
    places, values = entries_of(dense, layout)
    if is_csr:
        return sparse.csr_array((values, places[1], row_pointers(places, dense.shape)), dense.shape)
    operand = sparse.coo_array((values, tuple(places)), dense.shape)
    if layout.endswith("coalesced"):
        operand.sum_duplicates()
    return operand


def _as_dense(array: Any) -> Any:
    if not hasattr(array, "tocoo"):
        return np.asarray(array)
    shape = list(array.shape)
    if array.format == "csr" and len(shape) == 2:
        return dense_from(places_in_rows(array.indptr, array.indices, shape), array.data, shape)
    array = array.tocoo()
    return dense_from(np.array(array.coords), array.data, shape)
