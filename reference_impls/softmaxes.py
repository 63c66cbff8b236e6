"""softmax, log_softmax and cross_entropy. A gradient starts again from the input, so no rounded
result gets into it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import DTypeLike

from .arguments import (
    FLOATS,
    HALVES,
    INDICES,
    Array,
    accumulator,
    axis_of,
    floats_as,
    integer,
    name_of,
    tensor,
    upstream_gradient,
)
from .kernels import launch
from .sums import wide_sums


def softmax(
    x: Array, axis: int = -1, dtype: DTypeLike | None = None, name: str | None = None
) -> Array:
    return _along(floats_as(x, dtype), None, axis, is_log=False)


def log_softmax(
    x: Array, axis: int = -1, dtype: DTypeLike | None = None, name: str | None = None
) -> Array:
    return _along(floats_as(x, dtype), None, axis, is_log=True)


def softmax_grad(
    grad_out: Array,
    x: Array,
    axis: int = -1,
    dtype: DTypeLike | None = None,
    name: str | None = None,
) -> Array:
    return _along(floats_as(x, dtype), grad_out, axis, is_log=False).astype(x.dtype, copy=False)


def log_softmax_grad(
    grad_out: Array,
    x: Array,
    axis: int = -1,
    dtype: DTypeLike | None = None,
    name: str | None = None,
) -> Array:
    return _along(floats_as(x, dtype), grad_out, axis, is_log=True).astype(x.dtype, copy=False)


def _along(x: Array, grad_out: Array | None, axis: int, is_log: bool) -> Array:
    axis = axis_of(x, axis)

    def rows_of(array: Array) -> Array:
        return np.ascontiguousarray(np.atleast_1d(array).swapaxes(axis, -1))

    rows = rows_of(x)
    upstream = None if grad_out is None else rows_of(upstream_gradient(grad_out, x))
    result, length = np.empty_like(rows), rows.shape[-1]
    if x.size:
        symbol = f"softmax_{name_of(x.dtype)}"
        launch("rows", symbol, rows, upstream, result, x.size // length, length, is_log)
    return result.swapaxes(axis, -1).reshape(x.shape)


def cross_entropy(
    input: Array,
    label: Array,
    weight: Array | None = None,
    ignore_index: int = -100,
    reduction: str = "mean",
    soft_label: bool = False,
    axis: int = -1,
    use_softmax: bool = True,
    label_smoothing: float = 0.0,
    name: str | None = None,
) -> Array:
    """For class indices, and logits along the last axis."""
    options = ignore_index, reduction, soft_label, axis, use_softmax, label_smoothing
    batch = _batch(input, label, weight, *options)
    losses = np.empty(batch.labels.shape, batch.weights.dtype)
    batch.launch(None, losses, None)
    with np.errstate(all="ignore"):
        losses = np.where(batch.counts, losses * batch.weights, 0)
        if reduction != "none":
            losses = _total(losses) / (_total(batch.weights) if reduction == "mean" else 1)
        return np.asarray(losses, batch.logits.dtype)


def cross_entropy_grad(
    grad_out: Array,
    input: Array,
    label: Array,
    weight: Array | None = None,
    ignore_index: int = -100,
    reduction: str = "mean",
    soft_label: bool = False,
    axis: int = -1,
    use_softmax: bool = True,
    label_smoothing: float = 0.0,
    name: str | None = None,
) -> Array:
    """By `input`."""
    options = ignore_index, reduction, soft_label, axis, use_softmax, label_smoothing
    batch = _batch(input, label, weight, *options)
    shape = batch.labels.shape if reduction == "none" else ()
    scales = upstream_gradient(grad_out, batch.logits, shape).astype(batch.weights.dtype)
    with np.errstate(all="ignore"):
        scales = scales * batch.weights / (_total(batch.weights) if reduction == "mean" else 1)
    gradient = np.empty_like(batch.logits)
    batch.launch(np.where(batch.counts, scales, 0), None, gradient)
    return gradient


@dataclass(frozen=True)
class _Batch:
    logits: Array
    labels: Array
    counts: Array
    """False for a line that is ignored, whose label and weight are then 0."""
    weights: Array
    smoothing: float

    def launch(self, scales: Array | None, losses: Array | None, gradient: Array | None) -> None:
        if self.labels.size:
            arrays = self.logits, self.labels, scales, losses, gradient
            sizes = self.labels.size, self.logits.shape[-1]
            symbol = f"cross_entropy_{self.logits.dtype.name}"
            launch("rows", symbol, *arrays, *sizes, np.array(self.smoothing, float))


def _batch(
    input: Array,
    label: Array,
    weight: Array | None,
    ignore_index: int,
    reduction: str,
    soft_label: bool,
    axis: int,
    use_softmax: bool,
    smoothing: float,
) -> _Batch:
    logits, label = tensor("input", input, FLOATS + HALVES), tensor("label", label, INDICES)
    if soft_label or not use_softmax or axis_of(logits, axis) != logits.ndim - 1:
        raise ValueError("it takes only class indices, for logits along the last axis")
    if reduction not in ("none", "mean", "sum"):
        raise ValueError(f"reduction must be 'none', 'mean' or 'sum', not {reduction!r}")
    if not 0 <= smoothing <= 1 or (smoothing and weight is not None):
        raise ValueError("label_smoothing must be from 0 to 1, and 0 if there is a weight")
    counts, classes = label != integer("ignore_index", ignore_index), logits.shape[-1]
    labels = np.where(counts, label, 0).astype(np.int64)
    if label.shape != logits.shape[:-1] or ((labels < 0) | (labels >= classes)).any():
        raise ValueError(
            f"label must have shape {logits.shape[:-1]}, and be from 0 to {classes - 1}"
        )
    weights = np.asarray(counts, accumulator(logits))
    if weight is not None:
        if tensor("weight", weight, [logits.dtype.name]).shape != (classes,):
            raise ValueError(f"weight must have shape {(classes,)}, not {weight.shape}")
        weights = np.where(counts, weight[labels].astype(weights.dtype), 0)
    return _Batch(logits, labels, counts, weights, smoothing)


def _total(values: Array) -> Array:
    return wide_sums(values.reshape(1, values.size, 1)).reshape(())
