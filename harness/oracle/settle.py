"""Turns what an oracle returns into stored numbers, raising the precision until they are sure."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from .. import dtypes
from .numbers import Allowed, Complex, Conditioned, Marker, Numbers, has_value
from .truth import State

SURE_TO_ULPS = 2.0**-16


@dataclass
class Piece:
    """One output for one member of a batch, flattened."""

    shape: tuple[int, ...]
    values: list[Any] = field(default_factory=list)
    residuals: list[float] = field(default_factory=list)
    radii: list[float] = field(default_factory=list)
    states: list[int] = field(default_factory=list)
    normwise: Any = None
    entrywise: Any = None
    allowed: dict[int, list[tuple[float, float]]] = field(default_factory=dict)
    """By place, where several answers are right."""
    sharers: dict[tuple[int, bool], list[int]] = field(default_factory=dict)
    """The places that split one total, for each such total and its `or_all`."""

    def add(self, value: Any, residual: float = 0, radius: float = 0, state: int = 0) -> None:
        self.values.append(value)
        self.residuals.append(residual)
        self.radii.append(radius)
        self.states.append(state)

    def unsure(self) -> list[int]:
        if sum(self.radii) <= SURE_TO_ULPS:
            return []
        spacing = dtypes.ulp(np.array(self.values), "float64")
        needed = spacing
        if self.normwise is not None:
            # The scaled contract looks at a slice's norm, which its small entries cannot move.
            slices = spacing.reshape(np.size(self.normwise), -1)
            needed = np.broadcast_to(slices.max(axis=1, keepdims=True), slices.shape).reshape(-1)
        with np.errstate(all="ignore"):
            sure = np.array(self.radii) * (spacing / needed) <= SURE_TO_ULPS
        return [int(index) for index in np.flatnonzero(~sure)]


def settle(
    m: Numbers,
    compute: Callable[[], Sequence[Any]],
    output_dtypes: Sequence[str],
    precisions: Sequence[int],
) -> list[Piece]:
    for bits in precisions:
        if m.bits != bits:
            m.set_precision(bits)
        answers = zip(compute(), output_dtypes, strict=True)
        pieces = [_to_piece(m, answer, dtype) for answer, dtype in answers]
        if not any(piece.unsure() for piece in pieces):
            return pieces
    for piece in pieces:
        for index in piece.unsure():
            piece.states[index] = State.UNDECIDED
    return pieces


def _to_piece(m: Numbers, answer: Any, dtype: str) -> Piece:
    piece = Piece(())
    if isinstance(answer, Conditioned):
        piece.normwise, piece.entrywise, answer = answer.normwise, answer.entrywise, answer.values
    items = [answer]
    if isinstance(answer, np.ndarray) and answer.dtype.kind == "f" and dtype in dtypes.FLOATS:
        # Plain floats need no settling, and there may be very many.
        zeros: list[Any] = [0] * answer.size
        piece.shape, piece.values = answer.shape, answer.reshape(-1).tolist()
        piece.residuals, piece.radii, piece.states = zeros, zeros, zeros
        return piece
    if isinstance(answer, (list, np.ndarray)):
        array = np.asarray(answer, dtype=object)
        piece.shape, items = array.shape, array.reshape(-1).tolist()
    if dtype in dtypes.COMPLEX_PARTS:
        piece.shape += (2,)
        items = [part for item in items for part in parts_of(item)]
    inexact = dtypes.is_inexact(dtype)
    for item in items:
        if isinstance(item, Marker):
            piece.add(0, state=item.value)
        elif isinstance(item, Allowed):
            piece.allowed[len(piece.values)] = [(float(a), float(b)) for a, b in item.ranges]
            if item.even_share is None:
                piece.add((float if inexact else int)(item.ranges[0][0]))
            else:
                piece.sharers.setdefault((id(item), item.or_all), []).append(len(piece.values))
                piece.add(item.even_share)
        elif not inexact:
            piece.add(int(item))
        elif isinstance(item, float) or (isinstance(item, int) and abs(item) < 2**53):
            piece.add(float(item))
        else:
            piece.add(*m.split(m.real(item)))
    return piece


def parts_of(item: Any) -> tuple[Any, Any]:
    if isinstance(item, (Complex, complex)):
        return item.real, item.imag
    return (item, item) if isinstance(item, Marker) else (item, 0.0)


def root_slack(m: Numbers, function: Callable[[Any], Any], x: float, dtype: str) -> float:
    """|f'| ulp(min(|x|, 1)) where |f f''| <= 0.9 f'^2, and zero elsewhere."""
    if not math.isfinite(x):
        return 0.0
    if m.bits != 160:
        m.set_precision(160)
    scale = min(abs(x), 1.0)
    # Under half the way to the next float64, so no pole lies between the three points.
    step = Fraction(math.ulp(scale)) / 16
    values = [function(Fraction(x) + offset) for offset in (-step, 0, step)]
    values = [value.values if isinstance(value, Conditioned) else value for value in values]
    if not all(map(has_value, values)):
        return 0.0
    below, here, above = map(m.real, values)
    rise = (above - below) / 2
    if not abs(here * (above - 2 * here + below)) <= 0.9 * rise * rise:
        return 0.0
    return float(abs(rise) / m.real(step) * float(dtypes.ulp(scale, dtype)))
