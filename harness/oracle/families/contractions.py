"""Sums of products, norms and their kin, as array code."""

import math
from typing import Any

import numpy as np

from ..core.norms import p_norm
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


@formula
def linear(m: Toolbox, x: Any, weight: Any, bias: Any) -> Any:
    product = x @ weight
    return product if bias is None else product.commonly_stored() + bias.joining(x.shape[-1])


@formula
def bilinear(m: Toolbox, x1: Any, x2: Any, weight: Any, bias: Any) -> Any:
    sums = ((x1 @ weight) * x2).sum(-1).mT
    return sums if bias is None else sums + bias


@formula
def product(m: Toolbox, x: Any, y: Any) -> Any:
    return x @ y


@formula
def multi_dot(m: Toolbox, a: Any, b: Any, c: Any) -> Any:
    """Either product may come first."""
    result = (a @ b) @ c
    return result.give_or_take(a.model.of_sum(b.size) * (a.magnitude @ b.magnitude @ c.magnitude))


@formula
def dot(m: Toolbox, x: Any, y: Any) -> Any:
    return (x * y).sum(-1)


@formula
def vecdot(m: Toolbox, x: Any, y: Any, axis: Any) -> Any:
    return (x.conj() * y).sum(axis)


@formula
def outer(m: Toolbox, x: Any, y: Any) -> Any:
    return x.reshape(x.size, 1) * y.reshape(y.size)


@formula
def tensordot(m: Toolbox, x: Any, y: Any, axes: Any) -> Any:
    of_x, of_y = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    left, right = x.moveaxis(of_x, range(-len(of_x), 0)), y.moveaxis(of_y, range(len(of_y)))
    rows, columns, terms = (
        left.shape[: x.ndim - len(of_x)],
        right.shape[len(of_y) :],
        x.count(tuple(of_x)),
    )
    sums = left.reshape(math.prod(rows), terms) @ right.reshape(terms, math.prod(columns))
    return sums.reshape((*rows, *columns))


@formula
def inner(m: Toolbox, x: Any, y: Any) -> Any:
    return tensordot(m, x, y, [[-1], [-1]])


@formula
def einsum(m: Toolbox, equation: Any, a: Any, b: Any) -> Any:
    inputs, arrow, output = equation.replace(" ", "").partition("->")
    words, lengths = [], dict[str, int]()
    for word, one in zip(inputs.split(","), (a, b), strict=True):
        words.append(word.replace("...", "01234"[5 - (one.ndim - len(word) + 3) :]))
        lengths |= {
            c: n for c, n in zip(words[-1], one.shape, strict=True) if lengths.get(c, 1) == 1
        }
    batch, once = (
        "".join(sorted(filter(str.isdigit, lengths))),
        sorted(c for c in lengths if inputs.count(c) == 1),
    )
    kept = output.replace("...", batch) if arrow else batch + "".join(once)
    letters = [*kept, *(c for c in lengths if c not in kept)]
    grid = dict(zip(letters, np.indices([lengths[c] for c in letters], sparse=True), strict=True))
    left, right = (
        one[tuple(grid[c] * (n > 1) for c, n in zip(word, one.shape, strict=True))]
        for word, one in zip(words, (a, b), strict=True)
    )
    return (left * right).sum(tuple(range(len(kept), len(letters))))


@formula
def kron(m: Toolbox, x: Any, y: Any) -> Any:
    rank = max(x.ndim, y.ndim)
    of_x, of_y = (np.array((1,) * (rank - one.ndim) + one.shape, int) for one in (x, y))
    left = x.reshape([n for length in of_x for n in (length, 1)])
    return (left * y.reshape([n for length in of_y for n in (1, length)])).reshape(of_x * of_y)


@formula
def cross(m: Toolbox, x: Any, y: Any, axis: Any) -> Any:
    axis = x.shape.index(3) if axis == 9 else axis
    a, b = x.moveaxis(axis, 0), y.moveaxis(axis, 0)
    return (a[[1, 2, 0]] * b[[2, 0, 1]] - a[[2, 0, 1]] * b[[1, 2, 0]]).moveaxis(0, axis)


@formula
def trace(m: Toolbox, x: Any, offset: Any, axis1: Any, axis2: Any) -> Any:
    return m.moved(lambda a: a.diagonal(offset, axis1, axis2), x).sum(-1)


@formula
def add_n(m: Toolbox, a: Any, b: Any, c: Any) -> Any:
    return m.stack([a, b, c]).sum(0)


@formula
def nansum(m: Toolbox, x: Any, axis: Any, dtype: Any, keepdim: Any) -> Any:
    return m.where(np.isnan(x.rough), 0, m.cast(x, dtype)).sum(axis, keepdim)


@formula
def reduce_as(m: Toolbox, x: Any, target: Any) -> Any:
    return target.gathered(x)


@formula
def scale(m: Toolbox, x: Any, scale: Any, bias: Any, bias_after_scale: Any) -> Any:
    return x * scale + bias if bias_after_scale else (x + bias) * scale


@formula
def lerp(m: Toolbox, x: Any, y: Any, weight: Any) -> Any:
    """Kernels start from either end."""
    result = x + weight * (y - x)
    return m.unless(
        ~np.isfinite(result.rough), result.give_or_take(4 * x.model.u * (x.magnitude + y.magnitude))
    )


@formula
def diff(m: Toolbox, x: Any, n: Any, axis: Any, prepend: Any, append: Any) -> Any:
    lines = m.concatenate([one for one in (prepend, x, append) if one is not None], axis).moveaxis(
        axis, 0
    )
    for _ in range(n):
        lines = lines[1:] - lines[:-1]
    return lines.moveaxis(0, axis)


@formula
def cov(m: Toolbox, x: Any, rowvar: Any, ddof: Any, fweights: Any, aweights: Any) -> Any:
    data = x if rowvar else x.mT
    counts = np.ones(data.shape[1]) if fweights is None else fweights
    weights = m.tensor(counts) if aweights is None else aweights * counts
    total = weights.sum()
    centred = data - (data * weights).sum(-1, keepdims=True) / total
    lost = 1 if aweights is None else (weights * aweights).sum() / total
    return (centred * weights) @ centred.mT / (total - lost * int(ddof))


@formula
def vector_norm(m: Toolbox, x: Any, p: Any, axis: Any, keepdim: Any) -> Any:
    if math.isinf(p := float(p)) and isinstance(x, Tensor):  # some give each of the ties all of it
        is_top = x.magnitude == p_norm(m, x, p, axis, True).rough
        x = x.with_kinks(is_top & (is_top.sum(x.axes(axis), keepdims=True) > 1))
    return p_norm(m, x, p, axis, keepdim)


@formula
def dist(m: Toolbox, x: Any, y: Any, p: Any) -> Any:
    return vector_norm(m, x - y, p, None, False)


@formula
def matrix_norm(m: Toolbox, x: Any, p: Any, axis: Any, keepdim: Any) -> Any:
    if p == "fro":
        return p_norm(m, x, 2, tuple(axis), keepdim)
    sums = abs(x).sum(axis[math.isinf(float(p))], keepdims=True)
    return (sums.max if float(p) > 0 else sums.min)(tuple(axis), keepdim)


@formula
def normalize(m: Toolbox, x: Any, p: Any, axis: Any, epsilon: Any) -> Any:
    return x / m.maximum(p_norm(m, x, p, axis, True), epsilon)


@formula
def renorm(m: Toolbox, x: Any, p: Any, axis: Any, max_norm: Any) -> Any:
    """Some add 1e-7 to the norm."""
    norms = p_norm(m, x, p, tuple(at for at in range(x.ndim) if at != axis % x.ndim), True)
    return x * (max_norm / m.maximum(norms.give_or_take(1e-7), max_norm))
