"""Glue for sparse operators. It does without `to_dense`, whose faults are not theirs."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch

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
    try:
        result = function(*with_marks_replaced(args, iter(operands)), **keywords)
    except NotImplementedError:
        raise glue_error("unsupported", "it has no kernel for this layout") from None
    for one, operand in zip(marked, operands):
        if not np.array_equal(after := _as_dense(operand), _as_dense(one["dense"]), equal_nan=True):
            one["dense"].data.copy_(torch.tensor(after))  # so that the change shows
    device = marked[0]["dense"].device
    if not isinstance(result, torch.Tensor):
        return torch.tensor(result, device=device) if isinstance(result, int) else result
    dense = torch.tensor(with_enough_axes(_as_dense(result), marked[-1]["layout"]), device=device)
    wanted = [pair for pair in zip(marked, operands) if pair[1].requires_grad]
    if not result.requires_grad:
        return dense

    def backward(_: Any, grad_out: Any) -> Any:
        weights = _sparse_like(result, grad_out.reshape(result.shape))
        found = torch.autograd.grad(result, [operand for _, operand in wanted], weights)
        return tuple(
            torch.tensor(
                where_stored(_as_dense(gradient), _as_dense(one["dense"]), one["layout"]),
                device=device,
            )
            for (one, _), gradient in zip(wanted, found)
        )

    passes = {"forward": lambda *_: dense, "backward": backward}
    link: Any = type(
        "Link", (torch.autograd.Function,), {key: staticmethod(one) for key, one in passes.items()}
    )
    return link.apply(*(one["dense"] for one, _ in wanted))


def _as_sparse(dense: Any, layout: str) -> Any:
    if layout == "dense":
        return dense.detach().requires_grad_(dense.requires_grad)
    places, values = entries_of(dense.numpy(force=True), layout)
    if not layout.startswith("csr"):
        operand = torch.sparse_coo_tensor(
            torch.tensor(places), torch.tensor(values), dense.shape, device=dense.device
        )
        is_raw = layout.endswith(("unsorted", "repeated"))
        return (operand if is_raw else operand.coalesce()).requires_grad_(dense.requires_grad)
    if dense.ndim > 2:
        raise glue_error("unsupported", "its batches of CSR need as many entries in each matrix")
    pointers, columns, values = map(
        torch.tensor, (row_pointers(places, dense.shape), places[1], values)
    )
    operand = torch.sparse_csr_tensor(pointers, columns, values, dense.shape, device=dense.device)
    return operand.requires_grad_(dense.requires_grad)


def _places_of(sparse: Any) -> Any:
    if sparse.is_sparse:
        return sparse._indices().numpy(force=True)
    pointers, columns = sparse.crow_indices(), sparse.col_indices()
    return places_in_rows(pointers.numpy(force=True), columns.numpy(force=True), list(sparse.shape))


def _as_dense(tensor: Any) -> Any:
    tensor = tensor.detach()
    if tensor.layout == torch.strided:
        return tensor.numpy(force=True).copy()
    values = tensor._values() if tensor.is_sparse else tensor.values()
    return dense_from(_places_of(tensor), values.numpy(force=True), list(tensor.shape))


def _sparse_like(result: Any, dense: Any) -> Any:
    if result.layout == torch.strided:
        return dense
    result = result.detach().coalesce() if result.is_sparse else result.detach()
    values = dense[tuple(torch.tensor(_places_of(result)))]
    if result.is_sparse:
        values = values.reshape(result._values().shape)
        return torch.sparse_coo_tensor(result._indices(), values, result.shape, is_coalesced=True)
    return torch.sparse_csr_tensor(
        result.crow_indices(), result.col_indices(), values, result.shape
    )
