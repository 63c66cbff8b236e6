"""Mistakes in cumulative operators."""

import numpy as np

from ..catalogue import fresh


def _to_rows(array, axis):
    """The array with the scanned axis last; flattened when there is no axis."""
    array = np.asarray(array)
    return array.reshape(-1) if axis is None or array.ndim == 0 else np.moveaxis(array, axis, -1)


def _from_rows(rows, like, axis):
    """The inverse of `_to_rows`, in the shape and dtype of `like`."""
    like = np.asarray(like)
    if axis is not None and like.ndim:
        rows = np.moveaxis(rows, -1, axis)
    with np.errstate(all="ignore"):
        return rows.reshape(like.shape).astype(like.dtype, order="C")


@fresh("cummax", witness=lambda: {"x": np.arange(40.0) % 5, "axis": 0})
def cummax_carry_wins_ties_between_blocks(right, x, axis=None, dtype="int64"):
    """Blocks of 32 are joined with a strict comparison, so the carry keeps tied indices."""
    values, indices = out = right(x, axis, dtype)
    best, where = _to_rows(values, axis), _to_rows(indices, axis).copy()
    if best.size == 0 or best.shape[-1] <= 32:
        return out
    for start in range(32, best.shape[-1], 32):
        block, carry = np.s_[..., start : start + 32], np.s_[..., start - 1 : start]
        where[block] = np.where(best[block] == best[carry], where[carry], where[block])
    return values, _from_rows(where, indices, axis)


@fresh("cummax", witness=lambda: {"x": np.arange(27.0).reshape(3, 3, 3), "axis": 0})
def cummax_undoes_moveaxis_with_a_swap(right, x, axis=None, dtype="int64"):
    """The scanned axis is moved to the end, but brought back by swapping two axes."""
    out = right(x, axis, dtype)
    rank = np.ndim(x)
    if axis is None or rank < 3 or axis % rank >= rank - 2:
        return out
    return tuple(np.swapaxes(np.moveaxis(part, axis, -1), axis, -1).copy() for part in out)


@fresh("cummin", witness=lambda: {"x": np.array([np.inf, np.inf, 2.0, 3.0]), "axis": 0})
def cummin_starts_from_the_largest_finite_value(right, x, axis=None, dtype="int64"):
    """The running minimum starts at the dtype's maximum, which leading +inf never beats."""
    values, indices = out = right(x, axis, dtype)
    unset = np.isposinf(values)
    if not unset.any():
        return out
    return (
        np.where(unset, np.finfo(values.dtype).max, values).astype(values.dtype),
        np.where(unset, 0, indices).astype(indices.dtype),
    )


@fresh("cumulative_trapezoid", witness=lambda: {"y": np.ones(300), "dx": 0.5})
def cumulative_trapezoid_carries_only_the_last_tile(right, y, x=None, dx=None, axis=-1):
    """Each tile of 128 panels is offset by the previous tile's sum, not the running total."""
    out = right(y, x, dx, axis)
    rows = _to_rows(out, axis)
    if rows.size == 0 or rows.shape[-1] <= 256:
        return out
    wrong = rows.copy()
    with np.errstate(all="ignore"):
        for start in range(256, rows.shape[-1], 128):
            wrong[..., start : start + 128] -= rows[..., start - 129 : start - 128]
    return _from_rows(wrong, out, axis)


@fresh(
    "logcumsumexp",
    witness=lambda: {"x": np.array([0.5, 1.0, 2.0]), "axis": 0, "exclusive": True, "reverse": True},
)
def logcumsumexp_exclusive_shift_ignores_reverse(
    right, x, axis=None, exclusive=False, reverse=False, dtype=None
):
    """The exclusive result is the inclusive one shifted right, even for a reverse scan."""
    out = right(x, axis, exclusive, reverse, dtype)
    if not (exclusive and reverse) or np.size(out) < 2:
        return out
    inclusive = _to_rows(right(x, axis, False, True, dtype), axis)
    identity = _to_rows(out, axis)[..., -1:]
    return _from_rows(np.concatenate([identity, inclusive[..., :-1]], axis=-1), out, axis)


@fresh("logcumsumexp", witness=lambda: {"x": np.array([-60.0, 0.0, 70.0], np.float32), "axis": 0})
def logcumsumexp_shifts_by_the_whole_row_maximum(
    right, x, axis=None, exclusive=False, reverse=False, dtype=None
):
    """One maximum per row is subtracted, so prefixes far below it underflow to -inf."""
    out = right(x, axis, exclusive, reverse, dtype)
    if np.size(out) < 2:
        return out
    rows = _to_rows(out, axis)
    with np.errstate(all="ignore"):
        peak = _to_rows(x, axis).max(axis=-1, keepdims=True).astype(rows.dtype)
        summed = rows > np.finfo(rows.dtype).min
        lost = summed & np.isfinite(peak) & (np.exp(rows - peak) == 0)
    return _from_rows(np.where(lost, -np.inf, rows), out, axis) if lost.any() else out


@fresh(
    "logcumsumexp",
    backward=True,
    witness=lambda: {
        "grad_out": np.array([1.0, -2.0, 0.5]),
        "x": np.array([0.1, 0.7, 0.3]),
        "axis": 0,
    },
)
def logcumsumexp_grad_adds_the_negative_part(
    right, grad_out, x, axis=None, exclusive=False, reverse=False, dtype=None
):
    """The upstream gradient is split by sign for log space, and the two parts are added."""
    if np.any(np.asarray(grad_out) < 0):
        grad_out = np.asarray(np.abs(grad_out))
    return right(grad_out, x, axis, exclusive, reverse, dtype)
