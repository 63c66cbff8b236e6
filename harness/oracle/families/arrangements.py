"""Operators that put the elements of their tensors in other places, as array code."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ...dtypes import Array
from ..core.toolbox import Toolbox, formula


@formula
def reshape(m: Toolbox, x: Any, shape: Any) -> Any:
    """A 0 stands for the length that this axis has."""
    return x.reshape([length or x.shape[at] for at, length in enumerate(shape)])


@formula
def transpose(m: Toolbox, x: Any, perm: Any) -> Any:
    return m.moved(lambda a: a.transpose(perm), x)


@formula
def t(m: Toolbox, x: Any) -> Any:
    return m.moved(np.transpose, x)


@formula
def matrix_transpose(m: Toolbox, x: Any) -> Any:
    return x.mT


@formula
def moveaxis(m: Toolbox, x: Any, source: Any, destination: Any) -> Any:
    return m.moved(lambda a: np.moveaxis(a, source, destination), x)


@formula
def clone(m: Toolbox, x: Any) -> Any:
    return x


@formula
def ravel(m: Toolbox, x: Any) -> Any:
    return x.reshape(x.size)


@formula
def flatten(m: Toolbox, x: Any, start_axis: Any, stop_axis: Any) -> Any:
    if not x.ndim:
        return x.reshape(1)
    start, stop = range(x.ndim)[start_axis], range(x.ndim)[stop_axis] + 1
    return x.reshape(*x.shape[:start], math.prod(x.shape[start:stop]), *x.shape[stop:])


@formula
def squeeze(m: Toolbox, x: Any, axis: Any) -> Any:
    named = range(x.ndim) if axis is None else [at % max(x.ndim, 1) for at in np.ravel(axis)]
    return x.reshape([n for at, n in enumerate(x.shape) if n != 1 or at not in named])


@formula
def unsqueeze(m: Toolbox, x: Any, axis: Any) -> Any:
    """Each axis counts in the shape that those before it have left."""
    return m.moved(lambda a: functools.reduce(np.expand_dims, np.ravel(axis).tolist(), a), x)


@formula
def concat(m: Toolbox, a: Any, b: Any, c: Any, axis: Any) -> Any:
    return m.moved(lambda *parts: np.concatenate(parts, axis), a, b, c)


@formula
def stack(m: Toolbox, a: Any, b: Any, c: Any, axis: Any) -> Any:
    return m.moved(lambda *parts: np.stack(parts, axis), a, b, c)


def _pieces(m: Toolbox, cut: Callable[..., Sequence[Array]], *tensors: Any) -> tuple[Any, Array]:
    """All their elements, and a table of their shapes."""
    joined = m.moved(lambda *a: np.concatenate([one.ravel() for one in cut(*a)]), *tensors)
    shapes = [one.shape for one in cut(*(np.empty(one.shape, bool) for one in tensors))]
    return joined, np.array(shapes, np.int64).reshape(len(shapes), len(shapes[0]))


@formula
def split(m: Toolbox, x: Any, num_or_sections: Any, axis: Any) -> Any:
    if isinstance(cuts := num_or_sections, list):
        rest = x.shape[axis] - sum(cuts) - 1
        cuts = np.cumsum([rest if one == -1 else one for one in cuts])[:-1]
    return _pieces(m, lambda a: np.split(a, cuts, axis), x)


@formula
def chunk(m: Toolbox, x: Any, chunks: Any, axis: Any) -> Any:
    return split(m, x, chunks, axis)


@formula
def unbind(m: Toolbox, x: Any, axis: Any) -> Any:
    return _pieces(m, lambda a: [one[...] for one in np.moveaxis(a, axis, 0)], x)


@formula
def broadcast_tensors(m: Toolbox, a: Any, b: Any) -> Any:
    return _pieces(m, np.broadcast_arrays, a, b)


@formula
def meshgrid(m: Toolbox, a: Any, b: Any, c: Any) -> Any:
    return _pieces(m, lambda *lines: np.meshgrid(*lines, indexing="ij"), a, b, c)


@formula
def tile(m: Toolbox, x: Any, repeat_times: Any) -> Any:
    return m.moved(lambda a: np.tile(a, repeat_times), x)


@formula
def expand(m: Toolbox, x: Any, shape: Any) -> Any:
    lengths = [x.shape[at - len(shape)] if n == -1 else n for at, n in enumerate(shape)]
    return m.moved(lambda a: np.broadcast_to(a, lengths), x)


@formula
def expand_as(m: Toolbox, x: Any, y: Any) -> Any:
    return expand(m, x, y.shape)


@formula
def view_as(m: Toolbox, x: Any, other: Any) -> Any:
    return x.reshape(other.shape)


@formula
def repeat_interleave(m: Toolbox, x: Any, repeats: Any, axis: Any) -> Any:
    return m.moved(lambda a: np.repeat(a, repeats, axis), x)


@formula
def roll(m: Toolbox, x: Any, shifts: Any, axis: Any) -> Any:
    return m.moved(lambda a: np.roll(a, shifts, axis) if a.size else a, x)


@formula
def flip(m: Toolbox, x: Any, axis: Any) -> Any:
    return m.moved(lambda a: np.flip(a, axis), x)


@formula
def rot90(m: Toolbox, x: Any, k: Any, axes: Any) -> Any:
    return m.moved(lambda a: np.rot90(a, k, axes), x)


def _shifted(m: Toolbox, x: Any, axes: Any, way: int) -> Any:
    axes = list(range(x.ndim)) if axes is None else np.ravel(axes).tolist()
    return roll(m, x, [way * (x.shape[at] // 2) for at in axes], axes)


@formula
def fftshift(m: Toolbox, x: Any, axes: Any) -> Any:
    return _shifted(m, x, axes, 1)


@formula
def ifftshift(m: Toolbox, x: Any, axes: Any) -> Any:
    return _shifted(m, x, axes, -1)


@formula
def strided_slice(m: Toolbox, x: Any, axes: Any, starts: Any, ends: Any, strides: Any) -> Any:
    index = [slice(None)] * x.ndim
    for axis, *bounds in zip(axes, starts, ends, strides, strict=True):
        index[axis] = slice(*bounds)
    return x[tuple(index)]


@formula
def plain_slice(m: Toolbox, x: Any, axes: Any, starts: Any, ends: Any) -> Any:
    return strided_slice(m, x, axes, starts, ends, [1] * len(axes))


@formula
def narrow(m: Toolbox, x: Any, dim: Any, start: Any, size: Any) -> Any:
    start += x.shape[dim] * (start < 0)
    return plain_slice(m, x, [dim], [start], [start + size])


@formula
def crop(m: Toolbox, x: Any, shape: Any, offsets: Any) -> Any:
    starts = offsets or [0] * x.ndim
    ends = [None if n == -1 else start + n for start, n in zip(starts, shape, strict=True)]
    return plain_slice(m, x, range(x.ndim), starts, ends)


@formula
def sliding_windows(m: Toolbox, x: Any, axis: Any, size: Any, step: Any) -> Any:
    def windows(a: Array) -> Array:
        every = np.lib.stride_tricks.sliding_window_view(a, size, axis)
        return every.take(range(0, a.shape[axis] - size + 1, step), axis % a.ndim)

    return m.moved(windows, x)


@formula
def tril(m: Toolbox, x: Any, diagonal: Any) -> Any:
    return m.moved(lambda a: np.tril(a, diagonal), x)


@formula
def triu(m: Toolbox, x: Any, diagonal: Any) -> Any:
    return m.moved(lambda a: np.triu(a, diagonal), x)


@formula
def diagonal(m: Toolbox, x: Any, offset: Any, axis1: Any, axis2: Any) -> Any:
    return m.moved(lambda a: a.diagonal(offset, axis1, axis2), x)


@formula
def diag(m: Toolbox, x: Any, offset: Any, padding_value: Any) -> Any:
    return m.moved(lambda a: np.diag(a, offset), x, fill=padding_value)


@formula
def diagflat(m: Toolbox, x: Any, offset: Any) -> Any:
    return m.moved(lambda a: np.diagflat(a, offset), x)


@formula
def diag_embed(m: Toolbox, x: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    def embedded(a: Array) -> Array:
        on_it, side = np.arange(a.shape[-1]), a.shape[-1] + abs(offset)
        matrices = np.zeros((*a.shape[:-1], side, side), int)
        matrices[..., on_it + max(-offset, 0), on_it + max(offset, 0)] = a
        return np.moveaxis(matrices, (-2, -1), (dim1, dim2))

    return m.moved(embedded, x)


@formula
def pad(
    m: Toolbox, x: Any, pad: Any, mode: Any, value: Any, data_format: Any, pad_from_left_axis: Any
) -> Any:
    """A pair for every axis counts from the left. Fewer count back from the last axis of space."""
    pairs = np.reshape(pad, (-1, 2)).tolist()
    if len(pairs) == x.ndim:
        widths = pairs if pad_from_left_axis else pairs[::-1]
    else:
        after = [[0, 0]] * (data_format or "").endswith("C")
        widths = [[0, 0]] * (x.ndim - len(pairs) - len(after)) + pairs[::-1] + after
    how: Any = {"replicate": "edge", "circular": "wrap"}.get(mode, mode)
    return m.moved(lambda a: np.pad(a, widths, how), x, fill=value)


@formula
def zeropad2d(m: Toolbox, x: Any, padding: Any, data_format: Any) -> Any:
    return pad(m, x, padding, "constant", 0, data_format, True)


def _channels_first(m: Toolbox, move: Callable[[Array], Array], x: Any, data_format: str) -> Any:
    channel = data_format.index("C")
    return m.moved(lambda a: np.moveaxis(move(np.moveaxis(a, channel, 1)), 1, channel), x)


@formula
def pixel_shuffle(m: Toolbox, x: Any, upscale_factor: Any, data_format: Any) -> Any:
    def shuffled(a: Array) -> Array:
        (batch, channels, height, width), r = a.shape, upscale_factor
        split = a.reshape(batch, channels // r**2, r, r, height, width).transpose(0, 1, 4, 2, 5, 3)
        return split.reshape(batch, channels // r**2, height * r, width * r)

    return _channels_first(m, shuffled, x, data_format)


@formula
def temporal_shift(m: Toolbox, x: Any, seg_num: Any, shift_ratio: Any, data_format: Any) -> Any:
    def shifted(a: Array) -> Array:
        clips = a.reshape(len(a) // seg_num, seg_num, *a.shape[1:])
        padded = np.pad(clips, [(0, 0), (1, 1), (0, 0), (0, 0), (0, 0)])
        one, two = (int(a.shape[1] * shift_ratio * times) for times in (1, 2))
        parts = padded[:, :-2, :one], padded[:, 2:, one:two], clips[:, :, two:]
        return np.concatenate(parts, 2).reshape(a.shape)

    return _channels_first(m, shifted, x, data_format)


@formula
def as_real(m: Toolbox, x: Any) -> Any:
    return m.stack([x.real, x.imag], -1)


@formula
def as_complex(m: Toolbox, x: Any) -> Any:
    return m.complex(x[..., 0], x[..., 1])


@formula
def from_parts(m: Toolbox, real: Any, imag: Any) -> Any:
    return m.complex(real, imag)
