"""Joins the cells of an operator's parts, such as a class's methods, into the operator's own."""

from collections.abc import Iterable

from ..faults.grouping import grouped
from ..results.model import Cell

_WORST_FIRST = ("fail", "incomplete", "pass", "not-run", "unsupported")


def joined_cells(cells: Iterable[Cell]) -> list[Cell]:
    return [_joined(alike) for alike in grouped(cells, lambda cell: cell.key).values()]


def _joined(cells: list[Cell]) -> Cell:
    if len(cells) == 1:
        return cells[0]
    declined: dict[str, list[str]] = {}
    for cell in cells:
        for message, places in cell.declined.items():
            declined.setdefault(message, []).extend(places)
    union = {
        "broken": any(cell.broken for cell in cells),
        "points": sum(cell.points for cell in cells),
        "max_ulp": max((cell.max_ulp for cell in cells if cell.max_ulp is not None), default=None),
        "flushes_subnormals": any(cell.flushes_subnormals for cell in cells),
        "at_poles": sorted({one for cell in cells for one in cell.at_poles}),
        "clauses": {name: one for cell in cells for name, one in cell.clauses.items()},
        "regions": [one for cell in cells for one in cell.regions],
        "gaps": [one for cell in cells for one in cell.gaps],
        "cases": " ".join(cell.cases for cell in cells if cell.cases),
        "failing": {place: one for cell in cells for place, one in cell.failing.items()},
        "declined": declined,
    }
    return min(cells, key=lambda cell: _WORST_FIRST.index(cell.status)).model_copy(update=union)
