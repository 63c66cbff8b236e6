"""The discrete Fourier transform of each line, with real and imaginary parts on a first axis."""

import math
from typing import Any

import numpy as np

from ....dtypes import Array
from ..graph import Node, Primitive, each, error_of, plus
from ..number_systems import Approximate
from .functions import ATAN, COS, SIN

_Pair = tuple[Array, Array]
_BESIDE_THE_STAGES, _IN_A_STAGE = 8, 4
"""Roundings. A stage multiplies by a rounded root of unity, and adds."""


def _roots(x: Any, steps: Array, period: int) -> _Pair:
    """exp(2 pi i steps / period), in the graph's numbers."""
    nearest = (steps + period // 2) % period - period // 2
    angles = ATAN(x.lift(1)) * (8 * nearest) / period
    return COS(angles).value, SIN(angles).value


def _times(one: _Pair, other: _Pair) -> _Pair:
    return one[0] * other[0] - one[1] * other[1], one[0] * other[1] + one[1] * other[0]


def _by_halves(line: _Pair, roots: _Pair) -> _Pair:
    """For a length that is a power of 2. Each column holds the transform of every nth element."""
    length, table = line[0].shape[-1], tuple(part[..., None, :] for part in line)
    while half := table[0].shape[-1] // 2:
        cosines, sines = (part[::half, None] for part in roots)
        turned = _times((table[0][..., half:], table[1][..., half:]), (cosines, sines))
        table = tuple(
            np.concatenate([part[..., :half] + odd, part[..., :half] - odd], -2)
            for part, odd in zip(table, turned, strict=True)
        )
    return table[0].reshape(*line[0].shape[:-1], length), table[1].reshape(line[1].shape)


def _by_a_chirp(x: Node, line: _Pair, sign: int) -> _Pair:
    """For any length: j k = (j^2 + k^2 - (k - j)^2) / 2 turns it into a convolution."""
    length = line[0].shape[-1]
    size = 1 << (2 * length - 2).bit_length()
    chirp = _roots(x, sign * np.arange(length) ** 2, 2 * length)
    roots = _roots(x, np.arange(size // 2), size)
    zeros = x.graph.system.array(np.zeros((*line[0].shape[:-1], size - length)))
    real, imag = (np.concatenate([part, zeros], -1) for part in _times(line, chirp))
    distances = np.minimum(np.arange(size), size - np.arange(size)).clip(max=length - 1)
    kernel = chirp[0][distances], -chirp[1][distances]
    product = _times(_by_halves((real, imag), roots), _by_halves(kernel, roots))
    real, imag = (part[..., :length] / size for part in _by_halves(product, (roots[0], -roots[1])))
    return _times((real, imag), chirp)


def _transform(x: Node, *, sign: int) -> Array | Approximate:
    length, line = x.shape[-1], (x.value[0], x.value[1])
    x.graph.work += 12 * x.value.size * length.bit_length()
    if length & (length - 1):
        parts = np.stack(_by_a_chirp(x, line, sign))
    else:
        parts = np.stack(_by_halves(line, _roots(x, sign * np.arange(length // 2), length)))
    return (
        parts
        if parts.dtype == object
        else Approximate(parts, _lost(parts) * x.graph.system.roundoff * 4)
    )


def _lost(spectrum: Array) -> Array:
    """In roundings. No partial transform is larger than the largest result, and a fast transform
    has log2(n) stages of them. The error of a peak may come out in any other place."""
    peak = np.hypot(*spectrum.astype(float)).max(-1, keepdims=True)
    return np.asarray(peak * (_BESIDE_THE_STAGES + _IN_A_STAGE * math.log2(spectrum.shape[-1])))


def _error(out: Node, x: Node, *, sign: int) -> Array:
    """Inherited errors are turned every way, and so add up as noise does."""
    inherited = None if x.error is None else np.hypot.reduce(np.hypot(*error_of(x)), -1)[..., None]
    return np.broadcast_to(plus(_lost(out.rough) * x.model.u, inherited), out.shape)


FOURIER: Primitive = Primitive(
    _transform, _error, each(lambda g, out, x, sign: FOURIER(g, sign=-sign))
)
