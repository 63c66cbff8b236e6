"""Tapered windows, and resampling with a windowed sinc."""

import functools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from ...dtypes import Array
from ..arrays import conditioned, exact
from ..numbers import Conditioned, Number, Numbers

_NUTTALL = [Fraction(one, 10**7) for one in (3635819, -4891775, 1365995, -106411)]
_RESAMPLING_BETA = 14.769656459379492


def get_window(
    m: Numbers, window: str | Sequence[Any], win_length: int, fftbins: bool, dtype: str
) -> Conditioned:
    """A periodic window is the symmetric one of one point more, without its last."""
    name, *parameters = [window] if isinstance(window, str) else list(window)
    shapes: dict[str, Any] = {"bartlett": _bartlett, "nuttall": _nuttall, "kaiser": _kaiser}
    if name not in shapes or win_length < 0:
        raise ValueError(f"needs one of {', '.join(shapes)}, and a length that is not negative")
    span = win_length - (not fftbins)
    places = [Fraction(2 * at - span, span) if win_length > 1 else 0 for at in range(win_length)]
    pairs = [shapes[name](m, place, *parameters) for place in places]
    return conditioned(m, *np.array(pairs, object).reshape(-1, 2).T)


def _bartlett(m: Numbers, place: Fraction) -> tuple[Number, Number]:
    """At a place from -1 to 1. With the value goes the size of what was rounded to make it."""
    return m.real(1 - abs(place)), m.real(1)


def _nuttall(m: Numbers, place: Fraction) -> tuple[Number, Number]:
    terms = (m.real(weight) * m.cospi(k * (place + 1)) for k, weight in enumerate(_NUTTALL))
    return sum(terms), m.real(2)


def _kaiser(m: Numbers, place: Fraction, beta: float) -> tuple[Number, Number]:
    root, shape = m.sqrt(1 - place * place), m.real(abs(beta))
    ratio = m.bessel_i_scaled(0, shape * root) / m.bessel_i_scaled(0, shape)
    value = ratio * m.exp(shape * (root - 1))
    # How much the logarithm of the value moves with the square under the root.
    slope = min(beta * beta / 4, abs(beta) / max(2 * float(root), 1e-300))
    return value, value * (2 + abs(beta) + slope)


def resample(m: Numbers, waveform: Array, orig_freq: int, new_freq: int, **filter: Any) -> Any:
    length = -(-waveform.shape[-1] * new_freq // orig_freq)
    taps = _taps(m, waveform.shape[-1], length, orig_freq, new_freq, **filter)
    return _filtered(m, waveform, length, taps)


def resample_grad(
    m: Numbers, grad_out: Array, waveform: Array, orig_freq: int, new_freq: int, **filter: Any
) -> Any:
    taps = _taps(m, waveform.shape[-1], grad_out.shape[-1], orig_freq, new_freq, **filter)
    backwards = ((source, target, *rest) for target, source, *rest in taps)
    return _filtered(m, grad_out, waveform.shape[-1], backwards)


def _filtered(m: Numbers, signals: Array, length: int, taps: Iterator[Any]) -> Conditioned:
    """Zeros in a kernel may spread a NaN or an infinity anywhere along its own signal."""
    shape = (*signals.shape[:-1], length)
    lines = signals.reshape(math.prod(shape[:-1]), signals.shape[-1])
    samples, magnitudes = exact(m, lines), np.abs(np.where(np.isfinite(lines), lines, 0))
    values, sizes = exact(m, np.zeros((len(lines), length))), np.zeros((len(lines), length))
    for target, source, weight, size in taps:
        values[:, target] += samples[:, source] * weight
        sizes[:, target] += magnitudes[:, source] * size
    # Beyond its window, a kernel's weights are roundings of 0.
    sizes += magnitudes.max(-1, keepdims=True, initial=0)
    values[~np.isfinite(lines).all(-1)] = m.FREE
    return conditioned(m, values.reshape(shape), sizes.reshape(shape))


def _taps(
    m: Numbers,
    sources: int,
    targets: int,
    orig_freq: int,
    new_freq: int,
    lowpass_filter_width: int,
    rolloff: float,
    resampling_method: str,
    beta: float | None,
) -> Iterator[tuple[int, int, Number, float]]:
    """Each a place in the result, one in the signal, their weight, and the size of its error."""
    if orig_freq == new_freq:
        yield from ((at, at, m.real(1), 1.0) for at in range(sources))
        return
    step, width = Fraction(orig_freq, new_freq), lowpass_filter_width
    gain = Fraction(rolloff) / max(step, Fraction(1))
    # Time counts in lobes of the sinc. A kernel counts it from the start of a whole period.
    latest = float(gain * step.numerator) + width

    @functools.cache
    def tap(offset: int) -> tuple[Number, float]:
        time = gain * offset / step.denominator
        place = min(time / width, Fraction(1))
        if resampling_method == "sinc_interp_hann":
            taper = m.cospi(place / 2) ** 2
        else:
            taper = _kaiser(m, place, _RESAMPLING_BETA if beta is None else beta)[0]
        sinc = m.sinpi(place * width) / (m.pi * m.real(time)) if time else m.real(1)
        return sinc * taper * m.real(gain), float(gain) * latest / (1 + float(time))

    reach = math.ceil(width / gain)
    for target in range(targets):
        middle = math.floor(target * step)
        for source in range(max(middle - reach, 0), min(middle + reach + 2, sources)):
            yield target, source, *tap(abs(source * step.denominator - target * step.numerator))
