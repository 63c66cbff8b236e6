"""Glue for sparse operators. It does without `to_dense`, whose faults are not theirs."""

from __future__ import annotations

from typing import Any

import numpy as np
import paddle

from ..glue_entries import (
    dense_from,
    entries_of,
    glue_error,
    marked_among,
    places_in_rows,
    row_pointers,
    where_stored,
    with_enough_axes,
    with_marks_replaced,
)


def densely(function: Any, *args: Any, **keywords: Any) -> Any:
    """Calls it with each `stored` argument in its layout, and makes the result dense."""
    marked = marked_among(args)
    operands = [_as_sparse(one["dense"], one["layout"]) for one in marked]
    result = function(*with_marks_replaced(args, iter(operands)), **keywords)
    for one, operand in zip(marked, operands):
        if not np.array_equal(after := _as_dense(operand), one["dense"].numpy(), equal_nan=True):
            paddle.assign(after, one["dense"])  # so that the change shows
    if not isinstance(result, paddle.Tensor):
        return paddle.to_tensor(np.array(result)) if isinstance(result, int) else result
    layout = marked[-1]["layout"]
    if not (result.is_sparse_csr() if layout.startswith("csr") else result.is_sparse_coo()):
        raise glue_error("malformed", f"gave a result that is not {layout[:3]}, as its input is")
    dense = with_enough_axes(_as_dense(result), layout)
    wanted = [pair for pair in zip(marked, operands) if not pair[1].stop_gradient]
    if result.stop_gradient or not wanted:
        return paddle.to_tensor(dense)

    def backward(_: Any, grad_out: Any) -> Any:
        paddle.autograd.backward([result], [_sparse_like(result, grad_out.numpy())])
        return tuple(_gradient_by(one, operand) for one, operand in wanted)

    passes = {"forward": lambda *_: paddle.to_tensor(dense), "backward": backward}
    link: Any = type(
        "Link", (paddle.autograd.PyLayer,), {key: staticmethod(one) for key, one in passes.items()}
    )
    return link.apply(*(one["dense"] for one, _ in wanted))


def _gradient_by(marked: Any, operand: Any) -> Any:
    if operand.grad is None:
        return None
    array = marked["dense"].numpy()
    return paddle.to_tensor(where_stored(_as_dense(operand.grad), array, marked["layout"]))


def _as_sparse(dense: Any, layout: str) -> Any:
    if layout == "dense":
        operand = dense.detach()
    else:
        places, values = entries_of(dense.numpy(), layout)
        operand = _built(places, values, list(dense.shape), layout.startswith("csr"))
    operand = operand.coalesce() if layout.endswith("coalesced") else operand
    operand.stop_gradient = dense.stop_gradient
    return operand


def _built(places: Any, values: Any, shape: Any, is_csr: bool) -> Any:
    if is_csr:
        parts = (row_pointers(places, shape).ravel(), places[-1], values)
        crows, columns, values = map(paddle.to_tensor, parts)
        return paddle.sparse.sparse_csr_tensor(crows, columns, values, shape)
    if values.dtype in (bool, "int8"):  # the constructor has no kernel for these
        wide = _built(places, values.astype("int16"), shape, is_csr)
        return paddle.sparse.cast(wide, value_dtype=values.dtype.name)
    indices, values = paddle.to_tensor(places), paddle.to_tensor(values)
    if not places.size:  # its Python wrapper fails to find the largest of no indices
        return paddle._C_ops.sparse_sparse_coo_tensor(values, indices, shape)
    return paddle.sparse.sparse_coo_tensor(indices, values, shape)


def _places_of(sparse: Any) -> Any:
    if sparse.is_sparse_coo():
        return np.atleast_2d(sparse.indices().numpy())  # the sum of all entries has them flat
    return places_in_rows(sparse.crows().numpy(), sparse.cols().numpy(), list(sparse.shape))


def _as_dense(tensor: Any) -> Any:
    if not tensor.is_sparse():
        return tensor.numpy()
    return dense_from(_places_of(tensor), tensor.detach().values().numpy(), list(tensor.shape))


def _sparse_like(result: Any, dense: Any) -> Any:
    places, shape = _places_of(result), list(result.shape)
    values = dense.reshape(shape)[tuple(places)]
    if result.is_sparse_csr():
        places = places.astype(result.cols().numpy().dtype)
    return _built(places, values, shape, result.is_sparse_csr())
