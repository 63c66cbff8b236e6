"""The geometry of the error plots; templates/plot.svg.jinja draws it.

They are plain SVG so that they take milliseconds, follow the page into dark mode, wrap panel by
panel on a phone, and change only where the results do.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..results.model import HISTOGRAM_EDGES, Cell, Operator, RegionStats
from .pages import number

WIDTH, HEIGHT = 360, 236
LEFT, RIGHT, TOP, BOTTOM = 40, 308, 44, 196
HISTOGRAM_LEFT, HISTOGRAM_WIDTH = 314, 42
# Algorithms switch between these powers of ten, so the decades beyond them are squeezed aside.
_CORE = (-2.0, 3.0)
_TAIL_WIDTH = 36
_LEAST_ERROR, _MOST_ERROR = -1, 12
_SHARE_DECADES = 5
_X_LABELS = {"elementwise": "|x|", "matrix": "1-norm of the matrix", "array": "largest |x|"}
UNITS = {"ulp": "ULP", "scaled": "u × condition", "exact": "exact"}
UNITS["accumulated"] = "× the allowance"


@dataclass(frozen=True)
class Panel:
    title: str
    worst: str
    within: list[tuple[int, int]]
    over: list[tuple[int, int]]
    special: list[int]
    bars: list[tuple[int, int, int, bool]]
    """Top, height and length of each bar of the distribution, and whether it is over budget."""


@dataclass(frozen=True)
class Plot:
    dtype: str
    x_label: str
    unit: str
    budget: float
    budget_y: int
    x_ticks: list[tuple[int, str]]
    y_ticks: list[tuple[int, str]]
    squeezed: list[tuple[int, int]]
    panels: list[Panel]


class _Axes:
    """From powers of ten to pixels."""

    def __init__(self, least: float, most: float, top_error: int) -> None:
        low, high = math.floor(least), max(math.ceil(most), math.floor(least) + 1)
        core = max(low, _CORE[0]), min(high, _CORE[1])
        if core[1] - core[0] < 1 or high - low <= 8:
            core = low, high
        left, right = LEFT + _TAIL_WIDTH * (low < core[0]), RIGHT - _TAIL_WIDTH * (high > core[1])
        self._knots = {low: LEFT, high: RIGHT} | {core[0]: left, core[1]: right}
        self._top_error = top_error
        self.squeezed = [(a, b - a) for a, b in ((LEFT, left), (right, RIGHT)) if b > a]
        step = math.ceil((core[1] - core[0]) / 6)
        self.x_ticks = [(self.x(p), _power(p)) for p in range(int(core[0]), int(core[1]) + 1, step)]
        self.x_ticks += [(self.x(end), _power(end)) for end in (low, high) if end not in core]
        errors = range(0, top_error + 1, math.ceil(top_error / 6))
        self.y_ticks = [(self.y(10.0**power), _power(power)) for power in errors]

    def x(self, power: float) -> int:
        powers, pixels = zip(*sorted(self._knots.items()), strict=True)
        return round(float(np.interp(power, powers, pixels)))

    def y(self, error: float) -> int:
        power = math.log10(error) if error > 0 else _LEAST_ERROR
        return round(float(np.interp(power, (_LEAST_ERROR, self._top_error), (BOTTOM, TOP))))


def _power(power: int) -> str:
    return f"{10.0**power:g}" if -2 <= power <= 2 else f"1e{power}"


def error_plot(operator: Operator, dtype: str, cells: dict[str, list[Cell]]) -> Plot | None:
    """One panel per implementation, from its cells in this dtype; None if nothing has an error."""
    regions = {name: [_forward(operator, cell) for cell in own] for name, own in cells.items()}
    regions = {name: own for name, own in regions.items() if any(own)}
    bins = [b for own in regions.values() for stats in itertools.chain(*own) for b in stats.bins]
    if not bins:
        return None
    budget = max(stats.budget for own in regions.values() for stats in itertools.chain(*own))
    worst = max(100 * budget, 10, *(each.max or 0 for each in bins))
    # The middle of a wide bin can lie beyond the largest float.
    powers = [min(each.log2 * math.log10(2), 308) for each in bins]
    axes = _Axes(min(powers), max(powers), math.ceil(min(math.log10(worst), _MOST_ERROR)))
    return Plot(
        dtype,
        _X_LABELS.get(operator.kind, "size"),
        UNITS[operator.accuracy.contract],
        budget,
        axes.y(budget),
        axes.x_ticks,
        axes.y_ticks,
        axes.squeezed,
        [_panel(name, own, axes, budget) for name, own in regions.items()],
    )


def _forward(operator: Operator, cell: Cell) -> list[RegionStats]:
    """The statistics that are in the operator's own unit and under its budget."""
    # Stored results may hold a half type to the budget of the others.
    budgets = operator.accuracy.limit, operator.accuracy.in_dtype(cell.dtype).limit
    return [
        stats
        for stats in cell.regions
        if stats.bins
        and stats.contract == operator.accuracy.contract
        and stats.budget in budgets
        and (clause := operator.clauses.get(stats.clause))
        and clause.check == "values"
    ]


def _panel(title: str, by_mode: Sequence[list[RegionStats]], axes: _Axes, budget: float) -> Panel:
    worst: dict[int, float] = {}
    special = set()
    for stats in itertools.chain(*by_mode):
        for each in stats.bins:
            x = axes.x(each.log2 * math.log10(2))
            if each.max is not None:
                worst[x] = max(worst.get(x, 0), each.max)
            if each.special:
                special.add(x - x % 4)
    marks = sorted(worst.items())
    return Panel(
        title,
        number(max(worst.values(), default=None)),
        within=[(x, axes.y(error)) for x, error in marks if error <= budget],
        over=[(x, axes.y(error)) for x, error in marks if error > budget],
        special=sorted(special),
        # Graph modes repeat some of the first mode's inputs, and would count them twice.
        bars=_bars(next(filter(None, by_mode)), axes, budget),
    )


def _bars(
    regions: list[RegionStats], axes: _Axes, budget: float
) -> list[tuple[int, int, int, bool]]:
    histograms = (stats.histogram for stats in regions)
    counts = [sum(column) for column in itertools.zip_longest(*histograms, fillvalue=0)]
    edges = itertools.pairwise([0, *HISTOGRAM_EDGES, math.inf])
    bars = []
    for count, (low, high) in zip(counts, edges, strict=False):
        if count > 0:
            length = max(0.05, 1 + math.log10(count / sum(counts)) / _SHARE_DECADES)
            height = max(axes.y(low) - axes.y(high) - 1, 1)
            bars.append((axes.y(high), height, round(length * HISTOGRAM_WIDTH), low >= budget))
    return bars
