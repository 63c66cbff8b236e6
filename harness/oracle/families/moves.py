"""Operators that only move elements about, and so are exact in every dtype."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ...dtypes import Array
from ..numbers import Conditioned, Numbers


def _gradient_of(move: Callable[..., Any], *names: str) -> Callable[..., Any]:
    """Moving the elements' numbers in their place shows where each weight has to go back to."""

    def gradient(m: Numbers, grad_out: Array, **args: Any) -> Any:
        numbered, count = {}, 1  # 0 stands for what comes from no argument
        for name in names:
            size = np.size(args[name])
            numbered[name] = np.arange(count, count + size).reshape(np.shape(args[name]))
            count += size
        moved = move(m, **args | numbered)
        sources = moved[0] if isinstance(moved, tuple) else moved
        if sources.dtype == object:
            return {name: np.full(one.shape, m.FREE, object) for name, one in numbered.items()}
        sums = _sums(m, sources.reshape(-1), np.ravel(grad_out), count)
        return {
            name: Conditioned(*(part[one.reshape(-1)].reshape(one.shape) for part in sums))
            for name, one in numbered.items()
        }

    return gradient


def _sums(m: Numbers, groups: Array, weights: Array, count: int) -> tuple[Array, Array]:
    """Of each group's weights, with its condition number."""
    sums = np.bincount(groups, weights, count).astype(object)
    conditions, counts = np.ones(count), np.bincount(groups, minlength=count)
    ordered, ends = weights[np.argsort(groups)].tolist(), np.cumsum(counts)
    for group in np.flatnonzero(counts > 1):
        terms = ordered[ends[group] - counts[group] : ends[group]]
        total = math.fsum(terms)
        rest = math.fsum([*terms, -total])
        sums[group] = m.real(total) + rest if rest else total
        conditions[group] = math.fsum(map(abs, terms)) / abs(total) if total else 1
    return sums, conditions


def _written(x: Array, where: Any, value: Any) -> Array:
    out = x.copy()
    try:
        out[where] = value
    except IndexError as error:
        raise ValueError(error) from None
    return out


def _along(x: Array, axis: int, item: Any) -> tuple[Any, ...]:
    return (*[slice(None)] * range(x.ndim)[axis], item, ...)


def take(m: Numbers, x: Array, index: Array, mode: str) -> Array:
    places = index.astype(np.int64).reshape(-1)
    if places.size and not x.size:
        return np.full(index.shape, m.FREE, object)
    if mode == "wrap":
        places = places % x.size
    elif mode == "clip":
        places = np.minimum(np.maximum(places, 0), x.size - 1)
    elif mode != "raise" or ((places < -x.size) | (places >= x.size)).any():
        raise ValueError("needs a known mode, and for 'raise' indices within x")
    return x.reshape(-1)[places].reshape(index.shape)


def index_fill(m: Numbers, x: Array, index: Array, axis: int, value: Any) -> Array:
    return _written(x, _along(x, axis, index), value)


def masked_fill(m: Numbers, x: Array, mask: Array, value: Any) -> Array:
    x, mask = np.broadcast_arrays(x, mask)
    return _written(x, mask, value)


def masked_scatter(m: Numbers, x: Array, mask: Array, value: Array) -> Array:
    mask = np.broadcast_to(mask, x.shape)
    if mask.sum() > value.size:
        return np.full(x.shape, m.FREE, object)
    return _written(x, mask, value.reshape(-1)[: mask.sum()])


def select_scatter(m: Numbers, x: Array, value: Array, axis: int, index: int) -> Array:
    return _written(x, _along(x, axis, index), value)


def slice_scatter(
    m: Numbers,
    x: Array,
    value: Array,
    axes: Sequence[int],
    starts: Sequence[int],
    ends: Sequence[int],
    strides: Sequence[int],
) -> Array:
    where = [slice(None)] * x.ndim
    for axis, *bounds in zip(axes, starts, ends, strides, strict=True):
        where[axis] = slice(*bounds)
    return _written(x, tuple(where), value)


def diagonal_scatter(m: Numbers, x: Array, y: Array, offset: int, axis1: int, axis2: int) -> Array:
    matrices = np.moveaxis(x, (axis1, axis2), (-2, -1))
    rows, columns = matrices.shape[-2:]
    on_it = np.arange(max(-offset, 0), min(rows, columns - offset))
    written = _written(matrices, (..., on_it, on_it + offset), y)
    return np.moveaxis(written, (-2, -1), (axis1, axis2))


def _triangle(row: int, col: int | None, is_in: Callable[[Array], Array]) -> Array:
    columns = row if col is None else col
    if min(row, columns) < 0:
        raise ValueError("a length is negative")
    places = np.indices((row, columns)).reshape(2, -1)
    return places[:, is_in(places[1] - places[0])]


def tril_indices(m: Numbers, row: int, col: int | None, offset: int, dtype: str) -> Array:
    return _triangle(row, col, lambda diagonal: diagonal <= offset)


def triu_indices(m: Numbers, row: int, col: int | None, offset: int, dtype: str) -> Array:
    return _triangle(row, col, lambda diagonal: diagonal >= offset)


def combinations(m: Numbers, x: Array, r: int, with_replacement: bool) -> Array:
    if x.ndim != 1 or r < 0:
        raise ValueError("needs a vector, and an r that is not negative")
    if r == 0:
        return x[:0]
    choose = itertools.combinations_with_replacement if with_replacement else itertools.combinations
    return np.asarray(x[np.array(list(choose(range(x.size), r)), int).reshape(-1, r)])


def unflatten(m: Numbers, x: Array, axis: int, shape: Sequence[int]) -> Array:
    axis = range(x.ndim)[axis]
    lengths = np.empty(x.shape[axis], bool).reshape(np.asarray(shape, int).tolist()).shape
    return x.reshape(*x.shape[:axis], *lengths, *x.shape[axis + 1 :])


def _with_rank(x: Any, rank: int) -> Array:
    """A vector becomes a row, and a matrix gets a last axis."""
    array = np.asarray(x)
    while array.ndim < rank:
        array = array[None] if array.ndim < 2 else array[..., None]
    return array


def _of_rank(rank: int) -> Callable[..., Any]:
    def raised(m: Numbers, x: Any, y: Any = None) -> Any:
        return _with_rank(x, rank) if y is None else (_with_rank(x, rank), _with_rank(y, rank))

    return raised


atleast_1d, atleast_2d, atleast_3d = map(_of_rank, (1, 2, 3))


def _joined(arrays: Sequence[Array], axis: int) -> Array:
    lines = [np.moveaxis(one, axis, 0) for one in arrays]
    if len({one.shape[1:] for one in lines}) > 1:
        raise ValueError("the other lengths disagree")
    out = np.empty((sum(map(len, lines)), *lines[0].shape[1:]), lines[0].dtype)
    for one, end in zip(lines, itertools.accumulate(map(len, lines)), strict=True):
        out[end - len(one) : end] = one
    return np.moveaxis(out, 0, axis)


def _of_a_list(operator: Callable[[list[Array]], Array]) -> Callable[..., Array]:
    def oracle(m: Numbers, a: Array, b: Array, c: Array, picks: Sequence[int]) -> Array:
        return operator([(a, b, c)[pick] for pick in picks])

    return oracle


@_of_a_list
def hstack(arrays: list[Array]) -> Array:
    return _joined([_with_rank(one, 1) for one in arrays], int(arrays[0].ndim > 1))


@_of_a_list
def vstack(arrays: list[Array]) -> Array:
    return _joined([_with_rank(one, 2) for one in arrays], 0)


@_of_a_list
def dstack(arrays: list[Array]) -> Array:
    return _joined([_with_rank(one, 3) for one in arrays], 2)


@_of_a_list
def column_stack(arrays: list[Array]) -> Array:
    return _joined([one if one.ndim > 1 else _with_rank(one, 2).T for one in arrays], 1)


@_of_a_list
def block_diag(arrays: list[Array]) -> Array:
    blocks = [_with_rank(one, 2) for one in arrays]
    if any(one.ndim > 2 for one in blocks):
        raise ValueError("a block has more than 2 axes")
    corners = np.cumsum([(0, 0), *(one.shape for one in blocks)], axis=0)
    out = np.zeros(corners[-1], blocks[0].dtype)
    for block, start, end in zip(blocks, corners, corners[1:], strict=False):
        out[start[0] : end[0], start[1] : end[1]] = block
    return out


@_of_a_list
def cartesian_prod(arrays: list[Array]) -> Array:
    if any(one.ndim != 1 for one in arrays):
        raise ValueError("needs vectors")
    places = np.indices([one.size for one in arrays]).reshape(len(arrays), -1)
    columns = [one[own, None] for one, own in zip(arrays, places, strict=True)]
    return _joined(columns, 1) if len(arrays) > 1 else arrays[0]


def tensor_split(m: Numbers, x: Array, num_or_indices: Any, axis: int) -> tuple[Array, Array]:
    """The pieces' elements, one piece after another, and a row for each piece's shape."""
    cuts = num_or_indices
    if isinstance(cuts, int):
        if cuts < 1:
            raise ValueError("needs at least one piece")
        each, left_over = divmod(x.shape[axis], cuts)
        cuts = [count * each + min(count, left_over) for count in range(1, cuts)]
    pieces = [x[_along(x, axis, slice(*ends))] for ends in itertools.pairwise([0, *cuts, None])]
    return _joined([one.reshape(-1) for one in pieces], 0), np.array([one.shape for one in pieces])


def hsplit(m: Numbers, x: Array, num_or_indices: Any) -> tuple[Array, Array]:
    return tensor_split(m, x, num_or_indices, int(x.ndim > 1))


def vsplit(m: Numbers, x: Array, num_or_indices: Any) -> tuple[Array, Array]:
    return tensor_split(m, x, num_or_indices, 0)


def dsplit(m: Numbers, x: Array, num_or_indices: Any) -> tuple[Array, Array]:
    return tensor_split(m, x, num_or_indices, 2)


def set_(
    m: Numbers,
    x: Array,
    source: Array | None,
    shape: Sequence[int] | None,
    stride: Sequence[int] | None,
    offset: int,
) -> Array:
    """The offset counts bytes, and the strides elements."""
    if source is None:
        return x.reshape(-1)[:0]
    shape = source.shape if shape is None else shape
    if stride is None:
        stride = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
    places = np.full(shape, offset // np.dtype(m.dtype.replace("bfloat", "float")).itemsize)
    for counts, step in zip(np.indices(shape, sparse=True), stride, strict=True):
        places += counts * step
    return take(m, source, places, "raise")


def resize_(m: Numbers, x: Array, shape: Sequence[int], fill_zero: bool) -> Array:
    kept = x.reshape(-1)[: math.prod(shape)]
    out = np.zeros(math.prod(shape), x.dtype)
    if kept.size < out.size and not fill_zero:
        out = np.full(out.size, m.FREE, object)
    out[: kept.size] = kept
    return out.reshape(shape)


take_grad = _gradient_of(take, "x")
index_fill_grad = _gradient_of(index_fill, "x", "value")
masked_fill_grad = _gradient_of(masked_fill, "x", "value")
masked_scatter_grad = _gradient_of(masked_scatter, "x", "value")
select_scatter_grad = _gradient_of(select_scatter, "x", "value")
slice_scatter_grad = _gradient_of(slice_scatter, "x", "value")
diagonal_scatter_grad = _gradient_of(diagonal_scatter, "x", "y")
combinations_grad = _gradient_of(combinations, "x")
unflatten_grad = _gradient_of(unflatten, "x")
atleast_1d_grad = _gradient_of(atleast_1d, "x")
atleast_2d_grad = _gradient_of(atleast_2d, "x")
atleast_3d_grad = _gradient_of(atleast_3d, "x")
hstack_grad = _gradient_of(hstack, "a", "b", "c")
vstack_grad = _gradient_of(vstack, "a", "b", "c")
dstack_grad = _gradient_of(dstack, "a", "b", "c")
column_stack_grad = _gradient_of(column_stack, "a", "b", "c")
block_diag_grad = _gradient_of(block_diag, "a", "b", "c")
cartesian_prod_grad = _gradient_of(cartesian_prod, "a", "b", "c")
tensor_split_grad = _gradient_of(tensor_split, "x")
hsplit_grad = _gradient_of(hsplit, "x")
vsplit_grad = _gradient_of(vsplit, "x")
dsplit_grad = _gradient_of(dsplit, "x")
