"""Reading and writing at indices, as array code."""

from typing import Any

import numpy as np

from ...backends.bundled.glue_subscripts import subscript
from ...dtypes import Array
from ..core.toolbox import Toolbox, formula


def _along(x: Any, axis: int, index: Array) -> tuple[Any, ...]:
    return (*[slice(None)] * range(x.ndim)[axis], index)


def _at_each(index: Array, axis: int) -> tuple[Any, ...]:
    """The places that have these indices along the axis, and their own along the others."""
    places: list[Array] = list(np.indices(index.shape, sparse=True))
    places[axis] = index
    return tuple(places)


def _added(m: Toolbox, x: Any, index: tuple[Any, ...], terms: Any) -> Any:
    """The terms of one place may be added to x one by one."""
    numbers = np.arange(x.size).reshape(x.shape)
    places = np.concatenate([numbers.ravel(), np.ravel(numbers[index])])
    spread = m.tensor(terms).broadcast_to(np.shape(numbers[index]))
    both = m.concatenate([x.reshape(x.size), spread.reshape(spread.size)])
    return both.scattered([x.size], places).reshape(x.shape)


def _written(m: Toolbox, x: Any, index: tuple[Any, ...], value: Any) -> Any:
    """Nothing is promised if a place is written twice."""

    def write(a: Array, b: Array) -> Array:
        a[index] = b
        return a

    places = np.ravel(np.arange(x.size).reshape(x.shape)[index])
    result = m.moved(write, x, value)
    if len(np.unique(places)) == len(places):
        return result
    return m.unless(True, m.tensor(result) + value.sum())  # which leaves all gradients open too


@formula
def index_select(m: Toolbox, x: Any, index: Any, axis: Any) -> Any:
    return x[_along(x, axis, index)]


@formula
def gather(m: Toolbox, x: Any, index: Any, axis: Any) -> Any:
    return index_select(m, x, index, axis or 0)


@formula
def gather_nd(m: Toolbox, x: Any, index: Any) -> Any:
    return x[tuple(np.moveaxis(index, -1, 0))]


@formula
def take_along_axis(m: Toolbox, x: Any, indices: Any, axis: Any) -> Any:
    return m.moved(lambda a: np.take_along_axis(a, indices, axis), x)


@formula
def index_sample(m: Toolbox, x: Any, index: Any) -> Any:
    return take_along_axis(m, x, index, 1)


@formula
def masked_select(m: Toolbox, x: Any, mask: Any) -> Any:
    return m.moved(lambda a: np.broadcast_arrays(a, mask)[0][np.broadcast_arrays(a, mask)[1]], x)


@formula
def multiplex(m: Toolbox, a: Any, b: Any, c: Any, index: Any) -> Any:
    return m.moved(lambda *parts: np.stack(parts)[index[:, 0], np.arange(len(index))], a, b, c)


@formula
def getitem(m: Toolbox, x: Any, index: Any, key: Any) -> Any:
    return m.moved(lambda a: a[subscript(key, index)], x)


@formula
def setitem(m: Toolbox, x: Any, index: Any, value: Any, key: Any) -> Any:
    return _written(m, x, subscript(key, index), value)


@formula
def index_put(m: Toolbox, x: Any, rows: Any, columns: Any, value: Any, accumulate: Any) -> Any:
    return (_added if accumulate else _written)(m, x, (rows, columns), value)


@formula
def index_add(m: Toolbox, x: Any, index: Any, axis: Any, value: Any, alpha: Any) -> Any:
    return _added(m, x, _along(x, axis, index), value * alpha)


@formula
def scatter_add(m: Toolbox, x: Any, dim: Any, index: Any, src: Any) -> Any:
    return _added(m, x, _at_each(index, dim), src)


@formula
def scatter_nd_add(m: Toolbox, x: Any, index: Any, updates: Any) -> Any:
    return _added(m, x, tuple(np.moveaxis(index, -1, 0)), updates)


@formula
def scatter_nd(m: Toolbox, index: Any, updates: Any, shape: Any) -> Any:
    return scatter_nd_add(m, m.tensor(np.zeros(shape)), index, updates)


@formula
def embedding(m: Toolbox, x: Any, weight: Any, padding_idx: Any, scale_grad_by_freq: Any) -> Any:
    if ((x < 0) | (x >= weight.shape[0])).any():
        raise ValueError("an id lies outside the table")
    if scale_grad_by_freq:
        counts = np.bincount(x.ravel(), minlength=weight.shape[0]).clip(1)[:, None]
        weight = weight.with_gradient(lambda g: g / counts)
    is_padding = padding_idx is not None and x == padding_idx % weight.shape[0]
    return m.where(np.asarray(is_padding)[..., None], 0, weight[x])


@formula
def one_hot(m: Toolbox, x: Any, num_classes: Any) -> Any:
    count = x.max(initial=0) + 1 if num_classes == -1 else num_classes
    return m.unless(num_classes == -1 and not x.size, m.tensor(x[..., None] == np.arange(count)))


@formula
def sequence_mask(m: Toolbox, x: Any, maxlen: Any, dtype: Any) -> Any:
    return np.arange(x.max(initial=0) if maxlen is None else maxlen) < x[..., None]


@formula
def shard_index(
    m: Toolbox, x: Any, index_num: Any, nshards: Any, shard_id: Any, ignore_value: Any
) -> Any:
    shard, within = np.divmod(x, -(-index_num // nshards))
    return np.where(shard == shard_id, within, ignore_value)
