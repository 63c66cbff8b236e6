"""Discrete Fourier transforms, as array code."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ..core.tensor import Tensor
from ..core.toolbox import PartlyPromised, Toolbox, formula


def _fitted(m: Toolbox, x: Tensor, length: int, axis: int) -> Tensor:
    """Cut, or padded with zeros."""
    lines = x.moveaxis(axis, -1)[..., :length]
    return m.pad(lines, [(0, length - lines.shape[-1])]).moveaxis(-1, axis)


def _whole_spectrum(m: Toolbox, half: Tensor, length: int, axis: int) -> Tensor:
    lines = _fitted(m, half, length // 2 + 1, axis).moveaxis(axis, -1)
    mirrored = lines[..., 1 : (length + 1) // 2][..., ::-1].conj()
    return m.concatenate([lines, mirrored], -1).moveaxis(-1, axis)


def _transformed(
    m: Toolbox, x: Tensor, sizes: Any, axes: Any, norm: str, sign: int, half: str
) -> PartlyPromised:
    """`half` says which side holds only half of the last axis: `in`, `out`, or neither."""
    axes = list(range(-len(sizes or x.shape), 0) if axes is None else axes)
    usual = [x.shape[at] for at in axes]
    usual[-1] = 2 * (usual[-1] - 1) if half == "in" else usual[-1]
    is_open, lengths = not np.isfinite(x.rough).all(), sizes or usual
    for axis, length in zip(axes, lengths, strict=True):
        fit = _whole_spectrum if half == "in" and axis == axes[-1] else _fitted
        x = m.fft(fit(m, x, length, axis), axis, sign)
    if half:
        x = x.real if half == "in" else _fitted(m, x, lengths[-1] // 2 + 1, axes[-1])
    count = m.tensor(math.prod(lengths))
    is_scaled = norm == ("forward" if sign < 0 else "backward")
    return m.unless(
        is_open, x / m.sqrt(count) if norm == "ortho" else x / count if is_scaled else x
    )


def _pair(sign: int, half: str) -> tuple[Callable[..., Any], Callable[..., Any]]:
    """The transform along one axis, and along several."""

    def along_one(m: Toolbox, x: Tensor, n: int | None, axis: int, norm: str) -> PartlyPromised:
        return _transformed(m, x, n and [n], [axis], norm, sign, half)

    def along_several(m: Toolbox, x: Tensor, s: Any, axes: Any, norm: str) -> PartlyPromised:
        return _transformed(m, x, s, axes, norm, sign, half)

    return formula(along_one), formula(along_several)


fft, fftn = _pair(-1, "")
ifft, ifftn = _pair(1, "")
rfft, rfftn = _pair(-1, "out")
irfft, irfftn = _pair(1, "in")
hfft, hfftn = _pair(-1, "in")
ihfft, ihfftn = _pair(1, "out")


def _window(m: Toolbox, window: Tensor | None, win_length: int | None, n_fft: int) -> Tensor:
    taper = m.tensor(np.ones(win_length or n_fft)) if window is None else window
    return m.pad(taper, [((n_fft - taper.size) // 2, (n_fft - taper.size + 1) // 2)])


@formula
def stft(
    m: Toolbox,
    x: Any,
    n_fft: Any,
    hop_length: Any,
    win_length: Any,
    window: Any,
    center: Any,
    pad_mode: Any,
    normalized: Any,
    onesided: Any,
) -> Any:
    margin = [(0, 0)] * (x.ndim - 1) + [(n_fft // 2 * center,) * 2]
    padded = m.moved(lambda a: np.pad(a, margin, pad_mode), x)
    starts = np.arange(0, padded.shape[-1] - n_fft + 1, hop_length or n_fft // 4)
    frames = (
        padded[..., np.arange(n_fft)[:, None] + starts]
        * _window(m, window, win_length, n_fft)[:, None]
    )
    return (fft if onesided is False else rfft)(
        m, frames, None, -2, "ortho" if normalized else "backward"
    )


@formula
def istft(
    m: Toolbox,
    x: Any,
    n_fft: Any,
    hop_length: Any,
    win_length: Any,
    window: Any,
    center: Any,
    normalized: Any,
    length: Any,
) -> Any:
    frames = irfft(m, x, n_fft, -2, "ortho" if normalized else "backward")
    taper = _window(m, window, win_length, n_fft)[:, None]
    places = np.arange(n_fft)[:, None] + np.arange(x.shape[-1]) * (hop_length or n_fft // 4)
    size = places.max() + 1
    sums = (frames.tensor * taper).scattered((*x.shape[:-2], size), (..., places))
    weights = (taper**2).broadcast_to(places.shape).scattered([size], places)
    start = n_fft // 2 * center
    kept = slice(start, size - start if length is None else start + length)
    return m.unless(frames.is_free.any(), sums[..., kept] / weights[kept])
