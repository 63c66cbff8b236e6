"""Images read between their pixels, and windows that follow from a size, as array code."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ...dtypes import Array
from ..core.graph import error_of
from ..core.images import for_each_axis, place_of_largest, places_in
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula

_CHANNELS_FIRST = "NC"


def _hat(m: Toolbox, distance: Tensor) -> Tensor:
    return m.maximum(1 - abs(distance), 0)


def _cubic(m: Toolbox, distance: Tensor, a: float) -> Tensor:
    """Keys's kernel."""
    d = m.minimum(abs(distance), 2)
    return m.where(
        d.rough <= 1, ((a + 2) * d - (a + 3)) * d * d + 1, ((d - 5) * d + 8) * d * a - 4 * a
    )


def _taps(source: Tensor, reach: int) -> Array:
    """One more on each side than has weight, for a source that rounding may move past a pixel."""
    return np.asarray(np.floor(source.rough).astype(int)[..., None] + np.arange(-reach, reach + 2))


def _adaptive_windows(length: int, count: int) -> tuple[Array, Array]:
    """The places of each window, and which of them lie in it."""
    starts, ends = np.arange(count) * length // count, -(-np.arange(1, count + 1) * length // count)
    places = starts[:, None] + np.arange((ends - starts).max())
    return places.clip(max=length - 1), places < ends[:, None]


def _adaptive(m: Toolbox, x: Tensor, output_size: Any, border: float) -> tuple[Tensor, Array]:
    """What each window holds, on one more axis, and how many elements that is."""
    rank, index, is_inside = x.ndim - 2, list[Array](), np.array(True)
    for axis, (length, count) in enumerate(
        zip(x.shape[2:], for_each_axis(x, output_size), strict=True)
    ):
        others = [at for at in range(2 * rank) if at % rank != axis]
        places, inside = (
            np.expand_dims(one, others) for one in _adaptive_windows(length, count or length)
        )
        index, is_inside = [*index, places], is_inside & inside
    held = m.where(is_inside, x[:, :, *index], border)
    counts = is_inside.sum(tuple(range(rank, 2 * rank)))
    return held.reshape(*held.shape[: x.ndim], math.prod(held.shape[x.ndim :])), counts


@formula
def adaptive_avg_pool(
    m: Toolbox, x: Any, output_size: Any, data_format: str = _CHANNELS_FIRST
) -> Any:
    held, counts = _adaptive(m, x.moveaxis(data_format.index("C"), 1), output_size, 0)
    return (held.sum(-1).commonly_stored() / counts).moveaxis(1, data_format.index("C"))


@formula
def adaptive_max_pool(m: Toolbox, x: Any, output_size: Any) -> Any:
    return _adaptive(m, x, output_size, -math.inf)[0].max(-1)


@formula
def adaptive_max_pool_with_mask(m: Toolbox, x: Any, output_size: Any) -> Any:
    numbered = m.tensor(places_in(x.shape[2:]))
    places, _ = _adaptive(m, numbered, output_size, -1)
    windows, _ = _adaptive(m, x, output_size, -math.inf)
    mask, is_tied = place_of_largest(windows.rough, places.rough)
    return windows.max(-1), m.unless(is_tied, m.tensor(mask))


@formula
def interpolate(
    m: Toolbox,
    x: Any,
    size: Any,
    scale_factor: Any,
    mode: Any,
    align_corners: Any,
    align_mode: Any,
    data_format: Any,
    recompute_scale_factor: Any = None,
    antialias: bool = False,
) -> Any:
    channel = (data_format or _CHANNELS_FIRST).index("C")
    image, is_open = x.moveaxis(channel, 1), np.array(not np.isfinite(x.rough).all())
    factors = np.broadcast_to(scale_factor or 0, x.ndim - 2).tolist()
    counts = size or [int(n * factor) for n, factor in zip(image.shape[2:], factors, strict=True)]
    if mode == "area":
        return adaptive_avg_pool(m, x, counts, data_format or _CHANNELS_FIRST)
    for axis, (count, factor) in enumerate(zip(for_each_axis(x, counts), factors, strict=True), 2):
        lines, length = image.moveaxis(axis, -1), image.shape[axis]
        if align_corners:
            step = Fraction(length - 1, max(count - 1, 1))
        else:
            step = (
                1 / Fraction(factor)
                if factor and not recompute_scale_factor
                else Fraction(length, count)
            )
        if mode == "nearest":
            picks = [math.floor(at * step) for at in range(count)]
            image = lines[..., np.minimum(picks, length - 1)].moveaxis(-1, axis)
            is_open = is_open | _may_round_across(step, count).reshape(
                -1, *[1] * (x.ndim - 1 - axis)
            )
            continue
        is_centred = antialias or (not align_corners and (align_mode == 0 or mode == "bicubic"))
        source = m.tensor(step.numerator) / step.denominator * (np.arange(count) + is_centred / 2)
        taps, weights = _weights(
            m, source - is_centred / 2, length, mode, max(step, 1) if antialias else None
        )
        image = (lines[..., taps] * weights).sum(-1).moveaxis(-1, axis)
    return m.unless(
        np.moveaxis(np.broadcast_to(is_open, image.shape), 1, channel), image.moveaxis(1, channel)
    )


def _may_round_across(step: Fraction, count: int) -> Array:
    """Where a multiple of the step, as float32 has it, may fall on the other side of a pixel."""
    sources = np.arange(count) * float(step)
    is_exact = float(np.float32(step)) == step and step.numerator * count < 2**24
    return np.asarray((abs(sources - np.rint(sources)) < sources * 2.0**-22) & (not is_exact))


def _weights(
    m: Toolbox, source: Tensor, length: int, mode: str, stretch: Any
) -> tuple[Array, Tensor]:
    """With a stretch, the kernel is wider, and its weights within the image add up to 1."""
    reach = math.ceil((2 if mode == "bicubic" else 1) * (stretch or 1))
    taps = _taps(source, reach)
    distances = source[:, None] - taps
    if stretch:
        distances = distances / stretch.numerator * stretch.denominator
    weights = (
        _cubic(m, distances, -0.5 if stretch else -0.75)
        if mode == "bicubic"
        else _hat(m, distances)
    )
    if stretch:
        weights = weights * ((taps >= 0) & (taps < length))
        weights = weights / weights.sum(-1, keepdims=True)
    return taps.clip(0, length - 1), weights


def _pixel_of(
    m: Toolbox, place: Tensor, length: int, padding_mode: str, align_corners: bool
) -> Tensor:
    """From -1 to 1 across the image."""
    pixel = (place + 1) * (length - 1) / 2 if align_corners else ((place + 1) * length - 1) / 2
    low, span = (0, length - 1) if align_corners else (-0.5, length)
    if padding_mode == "reflection" and span:
        pixel = low + abs(pixel - low - 2 * span * np.rint((pixel.rough - low) / (2 * span)))
    return (
        pixel
        if padding_mode == "zeros"
        else m.minimum(m.maximum(pixel, 0), length - 1) * (length > 1)
    )


@formula
def grid_sample(
    m: Toolbox, x: Any, grid: Any, mode: Any, padding_mode: Any, align_corners: Any
) -> Any:
    rank, index, is_open = x.ndim - 2, [], np.array(not np.isfinite(x.rough).all())
    weights = m.tensor(1)
    for axis, length in enumerate(x.shape[2:]):
        pixel = _pixel_of(m, grid[..., rank - 1 - axis], length, padding_mode, align_corners)
        if mode == "nearest":
            taps, own = np.rint(pixel.rough).astype(int)[..., None], m.tensor(1)
            is_open = is_open | (abs(pixel.rough % 1 - 0.5) <= error_of(pixel))[..., None]
        else:
            own = _hat(m, pixel[..., None] - (taps := _taps(pixel, 1)))
        shape = (*taps.shape[:-1], *(taps.shape[-1] if at == axis else 1 for at in range(rank)))
        weights = weights * (own * ((taps >= 0) & (taps < length))).reshape(shape)
        index.append(taps.clip(0, length - 1).reshape(shape))
    batch = np.arange(x.shape[0]).reshape(-1, *[1] * (2 * rank))
    sums = (x.moveaxis(1, -1)[batch, *index] * weights[..., None]).sum(tuple(range(-rank - 1, -1)))
    return m.unless(np.moveaxis(np.broadcast_to(is_open, sums.shape), -1, 1), sums.moveaxis(-1, 1))


@formula
def affine_grid(m: Toolbox, theta: Any, out_shape: Any, align_corners: Any) -> Any:
    space, parts = out_shape[2:], []
    for steps, n in zip(np.indices(space), space, strict=True):
        ramp = m.tensor(2 * steps + 1 - n) / (n - 1 if align_corners else n)
        parts.append(ramp.give_or_take(4 * theta.model.u))  # it may be counted from -1
    points = m.stack([*parts[::-1], np.ones(space)], -1).reshape(-1, len(space) + 1)
    return (points @ theta.mT).reshape(theta.shape[0], *space, len(space))
