"""Mistakes in linear algebra and creation operators."""

import numpy as np

from ..catalogue import fresh

_MM_IF_NECESSARY = "use_mm_for_euclid_dist_if_necessary"


@fresh(
    "baddbmm",
    witness=lambda: {
        "input": np.ones((1, 2, 2)),
        "x": np.ones((1, 2, 80)),
        "y": np.ones((1, 80, 2)),
        "beta": 0.5,
    },
)
def baddbmm_applies_beta_to_every_panel(right, input, x, y, alpha=1.0, beta=1.0):
    """Every 64-wide panel of the inner dimension rescales the accumulator by beta."""
    out = right(input, x, y, alpha, beta)
    depth = np.shape(x)[-1]
    if depth <= 64 or beta == 1:
        return out
    total = input
    for start in range(0, depth, 64):
        total = right(total, x[:, :, start : start + 64], y[:, start : start + 64], alpha, beta)
    return total


@fresh(
    "cdist",
    witness=lambda: {"x": np.arange(60.0).reshape(30, 2), "y": np.ones((3, 2)), "p": 1.0},
)
def cdist_matmul_shortcut_forgets_to_check_p(right, x, y, p=2.0, compute_mode=_MM_IF_NECESSARY):
    """`p == 2 and rows_y > 25 or rows_x > 25` lacks brackets: tall x is always Euclidean."""
    out = right(x, y, p, compute_mode)
    if p == 2 or compute_mode != _MM_IF_NECESSARY or np.shape(x)[-2] <= 25:
        return out
    return right(x, y, 2.0, compute_mode)


@fresh(
    "cdist",
    backward=True,
    witness=lambda: {
        "grad_out": np.ones((2, 1)),
        "x": np.array([[1.0, 2.0], [3.0, 5.0]]),
        "y": np.array([[1.0, 4.0]]),
        "p": 1.5,
    },
)
def cdist_grad_raises_zero_to_a_negative_power(
    right, grad_out, x, y, p=2.0, compute_mode=_MM_IF_NECESSARY
):
    """diff * |diff|**(p - 2) is 0 * inf when two points share a coordinate and p < 2."""
    grads = right(grad_out, x, y, p, compute_mode)
    if not 0 < p < 2 or p == 1:
        return grads
    same = np.asarray(x)[..., :, None, :] == np.asarray(y)[..., None, :, :]
    shared = same & ~same.all(axis=-1, keepdims=True)
    if not shared.any():
        return grads
    wrong = []
    for grad, mask in zip(grads, (shared.any(axis=-2), shared.any(axis=-3)), strict=False):
        mask = mask.any(axis=tuple(range(mask.ndim - grad.ndim)))
        units = tuple(a for a, size in enumerate(grad.shape) if size == 1)
        wrong.append(np.where(mask.any(axis=units, keepdims=True), np.nan, grad).astype(grad.dtype))
    return tuple(wrong)


@fresh("pdist", witness=lambda: {"x": np.array([[3.0, 0.0], [1.0, 1.0], [0.0, 2.0]]), "p": 3.0})
def pdist_integer_power_drops_the_absolute_value(right, x, p=2.0):
    """The multiply-out path for whole p > 2 omits the absolute value, wrong for odd p."""
    out = right(x, p)
    if not np.isfinite(p) or p <= 2 or p % 2 != 1 or np.size(out) == 0:
        return out
    points = np.asarray(x, dtype=np.float64)
    first, second = np.triu_indices(len(points), 1)
    with np.errstate(all="ignore"):
        diff = points[first] - points[second]
        wrong = np.sum(diff ** int(p), axis=-1) ** (1 / p)
        return np.where(np.any(diff < 0, axis=-1), wrong, out).astype(out.dtype)


@fresh(
    "cholesky_inverse",
    witness=lambda: {"x": np.array([[2.0, 0.0], [1.0, 3.0]]).T, "upper": True},
)
def cholesky_inverse_column_major_keeps_flipped_triangle(right, x, upper=False):
    """The triangle flag is flipped for row-major storage even when x is column-major."""
    out = right(x, upper)
    x = np.asarray(x)
    if x.flags.c_contiguous or not np.swapaxes(x, -1, -2).flags.c_contiguous:
        return out
    stored = np.swapaxes(x, -1, -2)
    return right(np.triu(stored) if upper else np.tril(stored), upper)


@fresh(
    "corrcoef",
    witness=lambda: {"x": 1e-8 * np.array([[1.0, 2.0, 4.0, 3.0], [2.0, 1.0, 5.0, 7.0]])},
)
def corrcoef_floors_the_variance(right, x, rowvar=True, ddof=False):
    """Variances are clamped to 1e-12 against division by zero, shrinking small data."""
    out = right(x, rowvar, ddof)
    data = np.asarray(x)
    if data.size == 0:
        return out
    data = np.atleast_2d(data.T if not rowvar else data).astype(np.result_type(data, np.float64))
    with np.errstate(all="ignore"):
        variance = np.var(data, axis=1)
        faint = (np.abs(data - data[:, :1]).max(axis=1) > 0) & (variance < 1e-12)
        if not faint.any() or np.size(out) != len(data) ** 2:
            return out
        shrink = np.where(faint, np.sqrt(variance / 1e-12), 1.0)
        wrong = out * np.outer(shrink, shrink).reshape(np.shape(out))
    return np.asarray(wrong).astype(np.asarray(out).dtype)


@fresh(
    "householder_product",
    witness=lambda: {
        "x": np.linspace(-1.0, 1.0, 24).reshape(2, 4, 3),
        "tau": np.array([[1.2, 1.5], [1.1, 1.8]]),
    },
)
def householder_product_reuses_a_dirty_workspace(right, x, tau):
    """Columns past the last reflector are reset to the identity for the first matrix only."""
    out = right(x, tau)
    x, tau = np.asarray(x), np.asarray(tau)
    rows, columns = x.shape[-2:]
    used = tau.shape[-1]
    if x.ndim < 3 or out.size <= rows * columns or used in (0, columns):
        return out
    square = np.zeros((*x.shape[:-1], rows), dtype=x.dtype)
    square[..., :columns] = x
    products = right(square, tau).reshape(-1, rows, rows)
    wrong = out.reshape(-1, rows, columns).copy()
    with np.errstate(all="ignore"):
        for i in range(1, len(wrong)):
            wrong[i, :, used:] = products[i] @ wrong[i - 1, :, used:]
    return wrong.reshape(out.shape)


@fresh(
    "lu_solve",
    witness=lambda: {
        "B": np.array([[1.0], [2.0], [3.0]]),
        "LU": np.array([[4.0, 1.0, 2.0], [0.5, 3.0, 1.0], [0.25, -0.5, 2.0]]),
        "pivots": np.array([3, 3, 3], dtype=np.int32),
        "trans": "T",
    },
)
def lu_solve_transposed_swaps_rows_forwards(right, B, LU, pivots, trans="N"):
    """The transposed solve applies the row swaps first to last instead of last to first."""
    out = right(B, LU, pivots, trans)
    if trans == "N" or np.size(out) == 0:
        return out
    size = out.shape[-2]
    swaps = np.broadcast_to(pivots, (*out.shape[:-2], size))
    wrong = out.copy()
    for batch in np.ndindex(out.shape[:-2]):
        order = np.arange(size)
        for row, pivot in enumerate(swaps[batch]):
            order[[row, pivot - 1]] = order[[pivot - 1, row]]
        # One pass undoes the correct permutation and a second applies the mistaken one.
        wrong[batch] = out[batch][order][order]
    return wrong


@fresh(
    "matrix_exp",
    witness=lambda: {"x": np.array([[[0.1, 0.2], [0.0, 0.3]], [[0.0, 12.0], [-12.0, 0.0]]])},
)
def matrix_exp_scales_the_batch_by_its_first_norm(right, x):
    """The number of squarings is chosen from the first matrix and used for the whole batch."""
    out = right(x)
    x = np.asarray(x)
    if x.ndim < 3 or x.size == 0 or x.shape[-1] < 2 or not np.isfinite(x).all():
        return out
    stack = x.reshape(-1, *x.shape[-2:]).astype(np.result_type(x, np.float64))
    eye = np.eye(x.shape[-1])
    with np.errstate(all="ignore"):
        norms = np.abs(stack).sum(axis=-2).max(axis=-1)
        squarings = int(np.ceil(np.log2(np.clip(norms[0], 1.0, 2.0**1000))))
        # The Taylor polynomial of degree 18 has converged for scaled norms up to about 1.
        coarse = norms / 2.0**squarings > max(1.1, norms[0] / 2.0**squarings)
        if not coarse.any():
            return out
        scaled, total = stack[coarse] / 2.0**squarings, eye
        for degree in range(18, 0, -1):
            total = eye + scaled @ total / degree
        for _ in range(squarings):
            total = total @ total
        wrong = out.reshape(stack.shape).copy()
        wrong[coarse] = total
    return wrong.reshape(out.shape)


@fresh("apply", witness=lambda: {"x": np.array([1, 2, 3]), "func": lambda t: t / 2})
def apply_casts_the_result_to_the_input_dtype(right, x, func):
    """The result is stored in a tensor of x's dtype, whatever dtype func returned."""
    out = right(x, func)
    result, dtype = np.asarray(out), np.asarray(x).dtype
    if result.dtype == dtype:
        return out
    with np.errstate(all="ignore"):
        return (result if dtype.kind == "c" else result.real).astype(dtype)


@fresh("logspace", witness=lambda: {"start": 1.0, "stop": 3.0, "num": 1})
def logspace_single_point_comes_from_stop(right, start, stop, num, base=10.0, dtype=None):
    """Indices from num // 2 on are counted back from stop, including a lone first point."""
    out = right(start, stop, num, base, dtype)
    return right(stop, stop, num, base, dtype) if np.size(out) == 1 else out


@fresh("vander", witness=lambda: {"x": np.array([2.0, 0.0, -3.0]), "n": 3})
def vander_decreasing_order_divides_down(right, x, n=None, increasing=False):
    """Decreasing float columns come from dividing the top power by x, so zero gives NaN."""
    out = right(x, n, increasing)
    x = np.asarray(x)
    if increasing or x.dtype.kind not in "fc" or out.shape[-1] < 2 or not np.any(x == 0):
        return out
    wrong = out.copy()
    wrong[x == 0, 1:] = np.nan
    return wrong
