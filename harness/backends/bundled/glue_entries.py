"""What the glue for sparse operators shares: from a dense array to its entries, and back.

The places of n entries are an array with a row for each sparse axis, and n columns.
"""

from __future__ import annotations

from typing import Any

import numpy as np


def stored(tensor: Any, layout: str) -> dict[str, Any]:
    """Marks an argument of `densely`, which the operator is to get in that layout."""
    return {"dense": tensor, "layout": layout}


def glue_error(status: str, message: str) -> Exception:
    """An exception that the worker does not take for a refusal by the operator."""
    error = ValueError(message)
    vars(error)["glue_status"] = status
    return error


def marked_among(argument: Any) -> list[dict[str, Any]]:
    if isinstance(argument, (list, tuple)):
        return [one for item in argument for one in marked_among(item)]
    return [argument] if isinstance(argument, dict) else []


def with_marks_replaced(argument: Any, tensors: Any) -> Any:
    """`tensors` is an iterator, in the order of `marked_among`."""
    if isinstance(argument, (list, tuple)):
        return type(argument)(with_marks_replaced(item, tensors) for item in argument)
    return next(tensors) if isinstance(argument, dict) else argument


def stored_places(array: Any, layout: str) -> Any:
    """A mask over the sparse axes."""
    if layout.endswith(("zeros", "dense")):
        return np.ones(array.shape, bool)
    is_hybrid = layout.endswith("hybrid") and array.ndim > 1
    return (array != 0).any(-1) if is_hybrid else array != 0


def entries_of(array: Any, layout: str) -> tuple[Any, Any]:
    """The places and the values."""
    if array.ndim not in ((2, 3) if layout.startswith("csr") else range(1, 65)):
        raise glue_error("unsupported", f"{layout} holds no tensor of {array.ndim} axes")
    is_stored = stored_places(array, layout)
    places, values = np.argwhere(is_stored).T, array[is_stored]
    order = np.arange(len(values))
    if layout.endswith("unsorted"):
        order = np.concatenate([order[::-1][::2], order[::-1][1::2]])
    if layout.endswith(("repeated", "coalesced")):
        order = np.repeat(order, 2 - order % 2)
    places, values = places[:, order], values[order]
    twice = np.flatnonzero(order[1:] == order[:-1])
    if twice.size and values.dtype != bool:
        half = (np.where(np.isfinite(values[twice]), values[twice], 0) / 2).astype(values.dtype)
        values[twice], values[twice + 1] = half, values[twice] - half
    return np.array(places, "int32" if layout.endswith("int32") else "int64", order="C"), values


def row_pointers(places: Any, shape: Any) -> Any:
    """Those of each matrix start from 0."""
    counts = np.zeros((*shape[:-2], shape[-2] + 1), places.dtype)
    np.add.at(counts, (*places[:-2], places[-2] + 1), 1)
    return counts.cumsum(-1, dtype=places.dtype)


def places_in_rows(pointers: Any, columns: Any, shape: Any) -> Any:
    if len(shape) < 2 or pointers.size != np.prod(shape[:-2]) * (shape[-2] + 1):
        raise glue_error("malformed", f"gave {pointers.size} row pointers for the shape {shape}")
    pointers = pointers.reshape(-1, shape[-2] + 1)
    counts = np.diff(pointers).ravel()
    if pointers[:, 0].any() or (counts < 0).any() or counts.sum() != columns.size:
        raise glue_error("malformed", "gave row pointers that do not rise from 0 to its entries")
    rows = np.indices(shape[:-1]).reshape(len(shape) - 1, counts.size)
    return np.vstack([np.repeat(rows, counts, axis=1), columns.ravel()])


def dense_from(places: Any, values: Any, shape: Any) -> Any:
    """Entries in one place add up."""
    axes, count = places.shape if places.ndim == 2 else (len(shape) + 1, 0)
    if axes > len(shape) or min(shape, default=0) < 0:
        raise glue_error("malformed", f"gave indices of shape {places.shape} for the shape {shape}")
    if values.size != count * np.prod(shape[axes:]):
        raise glue_error("malformed", f"gave {values.size} values for {count} entries of {shape}")
    if ((places < 0) | (places >= np.reshape(shape[:axes], (axes, 1)))).any():
        raise glue_error("malformed", f"gave an index outside its shape {shape}")
    dense = np.zeros((1, *shape), values.dtype)
    np.add.at(dense, (np.zeros(count, int), *places), values.reshape(count, *shape[axes:]))
    return dense.reshape(shape)


def with_enough_axes(dense: Any, layout: str) -> Any:
    """COO has at least one axis and CSR two, so a reduction may have to keep some."""
    return dense.reshape(dense.shape + (1,) * (1 + layout.startswith("csr") - dense.ndim))


def where_stored(gradient: Any, array: Any, layout: str) -> Any:
    """Only what is stored has a gradient."""
    if gradient.shape != array.shape:
        raise glue_error("malformed", f"gave a gradient of shape {gradient.shape}")
    gradient[~stored_places(array, layout)] = 0
    return gradient
