"""Mistakes in reductions."""

import numpy as np

from ..catalogue import fresh


def _axes(axis, ndim):
    """The reduced axes as non-negative numbers, in the order given."""
    if axis is None or np.size(axis) == 0 or ndim == 0:
        return list(range(ndim))
    return [int(a) % ndim for a in np.atleast_1d(axis)]


@fresh("count_nonzero", witness=lambda: {"x": np.array([0.0, 1.0, np.nan, -2.0])})
def count_nonzero_tests_magnitude_above_zero(right, x, axis=None, keepdim=False):
    """Elements are counted when |x| > 0, which leaves out NaN."""
    out = right(x, axis, keepdim)
    x = np.asarray(x)
    if x.dtype.kind != "f" or not np.isnan(x).any():
        return out
    return right(np.where(np.isnan(x), x.dtype.type(0), x), axis, keepdim)


@fresh(
    "nanmean",
    witness=lambda: {"x": np.array([[[1.0, np.nan, np.nan], [4.0, 5.0, 9.0]]]), "axis": [1, 2]},
)
def nanmean_takes_a_mean_of_means(right, x, axis=None, keepdim=False):
    """Listed axes are averaged one at a time, which misweights rows with fewer numbers."""
    out = right(x, axis, keepdim)
    if axis is None or np.size(axis) < 2 or not np.isnan(x).any():
        return out
    for a in sorted(_axes(axis, np.ndim(x)), reverse=True):
        x = right(x, a, True)
    return np.reshape(x, np.shape(out))


@fresh(
    "nanmean",
    backward=True,
    witness=lambda: {
        "grad_out": np.array([1.0, 2.0, 3.0]),
        "x": np.arange(9.0).reshape(3, 3),
        "axis": 0,
    },
)
def nanmean_grad_infers_kept_axes_from_sizes(right, grad_out, x, axis=None, keepdim=False):
    """The kept axes are found by matching sizes from the left, ambiguous for equal sizes."""
    grad = right(grad_out, x, axis, keepdim)
    x = np.asarray(x)
    if keepdim or np.ndim(grad_out) == 0 or x.size == 0:
        return grad
    axes = _axes(axis, x.ndim)
    pending, guessed = list(np.shape(grad_out)), []
    for size in x.shape:
        guessed.append(pending.pop(0) if pending and pending[0] == size else 1)
    if guessed == [1 if a in axes else size for a, size in enumerate(x.shape)]:
        return grad
    spread = np.broadcast_to(np.reshape(grad_out, guessed), x.shape)
    if np.array_equal(spread, np.broadcast_to(np.expand_dims(grad_out, tuple(axes)), x.shape)):
        return grad
    weight = right(np.ones_like(grad_out), x, axis, keepdim)
    with np.errstate(all="ignore"):
        return np.where(np.isnan(x), grad, weight * spread).astype(grad.dtype)


@fresh(
    "nanmedian",
    witness=lambda: {"x": np.arange(120.0).reshape(2, 3, 4, 5), "axis": [2, 0], "keepdim": True},
)
def nanmedian_restores_axes_in_the_order_given(right, x, axis=None, keepdim=False):
    """keepdim reinserts the unit axes one by one without sorting the axis list."""
    out = right(x, axis, keepdim)
    axes = _axes(axis, np.ndim(x))
    if not keepdim or axes == sorted(axes):
        return out
    shape = [size for a, size in enumerate(np.shape(x)) if a not in axes]
    for a in axes:
        shape.insert(a, 1)
    return np.reshape(out, shape)


@fresh(
    "nanmedian",
    backward=True,
    witness=lambda: {"grad_out": np.array(1.0), "x": np.array([1.0, 2.0, 2.0, 2.0, np.nan, 7.0])},
)
def nanmedian_grad_pays_every_tie_in_full(right, grad_out, x, axis=None, keepdim=False):
    """The gradient goes to all elements equal to a middle value, undivided among ties."""
    grad = right(grad_out, x, axis, keepdim)
    x = np.asarray(x)
    if x.size < 2:
        return grad
    axes = sorted(_axes(axis, x.ndim))
    order = [a for a in range(x.ndim) if a not in axes] + axes
    moved = x.transpose(order)
    rows = moved.reshape(-1, int(np.prod([x.shape[a] for a in axes])))
    valid = np.sum(~np.isnan(rows), axis=1, keepdims=True)
    ranked = np.sort(rows, axis=1)
    low = rows == np.take_along_axis(ranked, np.maximum(valid - 1, 0) // 2, axis=1)
    high = rows == np.take_along_axis(ranked, valid // 2, axis=1)
    hits = low | high
    tied = hits.sum(axis=1, keepdims=True) > 2 - valid % 2
    if not tied.any():
        return grad
    share = np.reshape(grad_out, (-1, 1)) / (2 - valid % 2)
    wrong = np.where(tied, np.where(hits, share, 0), grad.transpose(order).reshape(rows.shape))
    return wrong.reshape(moved.shape).transpose(np.argsort(order)).astype(grad.dtype, order="C")


@fresh("quantile", witness=lambda: {"x": np.arange(9.0), "q": [0.75, 0.25]})
def quantile_returns_levels_in_sorted_order(right, x, q, axis=None, keepdim=False):
    """The levels are sorted for one selection pass and never put back in their order."""
    out = right(x, q, axis, keepdim)
    if np.ndim(q) != 1 or list(q) == sorted(q):
        return out
    return out[np.argsort(q, kind="stable")]


@fresh(
    "quantile", witness=lambda: {"x": np.arange(24.0).reshape(2, 3, 4), "q": 0.5, "axis": [0, 2]}
)
def quantile_merges_distant_axes_without_moving(right, x, q, axis=None, keepdim=False):
    """Listed axes are merged by a reshape alone, which is valid only for adjacent ones."""
    out = right(x, q, axis, keepdim)
    x = np.asarray(x)
    axes = sorted(_axes(axis, x.ndim))
    if x.size == 0 or len(axes) < 2 or axes[-1] - axes[0] == len(axes) - 1:
        return out
    outer = int(np.prod(x.shape[: axes[0]]))
    merged = int(np.prod([x.shape[a] for a in axes]))
    return np.reshape(right(x.reshape(outer, merged, -1), q, 1, False), np.shape(out))


@fresh("nanquantile", witness=lambda: {"x": np.array([1.0, 2.0, 3.0, np.inf, np.nan]), "q": 0.5})
def nanquantile_masks_with_isfinite(right, x, q, axis=None, keepdim=False):
    """Valid elements are picked with isfinite, so infinities are skipped along with NaN."""
    out = right(x, q, axis, keepdim)
    x = np.asarray(x)
    if not np.isinf(x).any():
        return out
    return right(np.where(np.isinf(x), x.dtype.type(np.nan), x), q, axis, keepdim)


@fresh(
    "trapezoid",
    witness=lambda: {"y": np.array([1.0, 2.0, 4.0, 3.0]), "x": np.array([0.0, 2.0, 1.0, 0.5])},
)
def trapezoid_uses_unsigned_widths(right, y, x=None, dx=None, axis=-1):
    """Panel widths are |x[i + 1] - x[i]|, so steps backwards count as positive."""
    out = right(y, x, dx, axis)
    if x is None or np.size(x) == 0 or np.size(y) == 0:
        return out
    points, values = np.asarray(x, np.float64), np.moveaxis(np.asarray(y, np.float64), axis, -1)
    with np.errstate(all="ignore"):
        along = -1 if points.ndim == 1 else axis
        widths = np.diff(np.moveaxis(points, along, -1))
        backwards = np.any(widths < 0, axis=-1)
        if not backwards.any():
            return out
        wrong = np.sum(np.abs(widths) * (values[..., 1:] + values[..., :-1]) / 2, axis=-1)
        return np.where(backwards, wrong, out).astype(np.asarray(out).dtype)


@fresh(
    "trapezoid",
    backward=True,
    witness=lambda: {"grad_out": np.ones(3), "y": np.array([[1.0], [2.0], [3.0]]), "dx": 2.0},
)
def trapezoid_grad_weights_a_lone_sample(right, grad_out, y, x=None, dx=None, axis=-1):
    """With even spacing the end weights are set to dx / 2, even if there is no panel."""
    grad = right(grad_out, y, x, dx, axis)
    if x is not None or np.shape(y)[axis] != 1:
        return grad
    half = 0.5 if dx is None else np.asarray(dx, np.float64) / 2
    wrong = np.reshape(np.asarray(grad_out) * half, np.shape(y))
    if isinstance(grad, tuple):
        return (wrong.astype(grad[0].dtype), *grad[1:])
    return wrong.astype(grad.dtype)


@fresh(
    "isin",
    witness=lambda: {"elements": np.array([101, 101, 4]), "test_elements": np.arange(40)},
)
def isin_sorting_path_skips_deduplication(
    right, elements, test_elements, assume_unique=False, invert=False
):
    """The sorting path for large test sets lets repeated elements match one another."""
    out = right(elements, test_elements, assume_unique, invert)
    count = np.size(elements)
    if assume_unique or count < 2 or np.size(test_elements) < 10 * count**0.145:
        return out
    flat = np.ravel(elements)
    order = np.argsort(flat, kind="stable")
    repeated = np.zeros(count, dtype=bool)
    repeated[order[:-1]] = flat[order[:-1]] == flat[order[1:]]
    return np.where(repeated.reshape(np.shape(out)), not invert, out)


@fresh(
    "isin",
    witness=lambda: {
        "elements": np.array([1.0, 2.0]),
        "test_elements": np.zeros(0),
        "invert": True,
    },
)
def isin_empty_test_set_ignores_invert(
    right, elements, test_elements, assume_unique=False, invert=False
):
    """The early return for an empty test set gives all False before invert is applied."""
    out = right(elements, test_elements, assume_unique, invert)
    return np.zeros_like(out) if invert and np.size(test_elements) == 0 else out
