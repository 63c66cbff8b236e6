"""What the precision report says about each operator, the same for HTML and Markdown."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from ..faults.grouping import grouped
from ..results.model import Cell, Difference, Operator, RegionStats
from . import wording
from .fault_view import FaultView
from .merging import Merged
from .plots import Plot, error_plot

Item = TypeVar("Item")


@dataclass(frozen=True)
class Column:
    """One implementation of one operator."""

    name: str
    summary: str
    signature: str | None
    note: str | None
    dtypes: list[str]
    remarks: list[str]
    """How it differs without being at fault."""
    clauses: dict[str, list[tuple[str, str]]]
    """Each status that a clause has, and in which dtypes and modes: "" for all."""


@dataclass(frozen=True)
class Section:
    op: str
    operator: Operator
    spec_changed: bool
    columns: dict[str, Column]
    faults: list[FaultView]
    plots: list[Plot]
    regions: dict[str, dict[tuple[str, str], dict[str, RegionStats]]]
    """By dtype, then clause and region, then implementation."""
    gaps: list[tuple[str, str, str, str]]
    """Implementation, status, what did not run, and why."""

    @property
    def running(self) -> list[Column]:
        return [column for column in self.columns.values() if column.clauses]

    def worst(self, dtype: str, impl: str) -> RegionStats | None:
        """The region with the largest forward error under the operator's own contract."""
        own = [
            row[impl]
            for (name, _), row in self.regions[dtype].items()
            if impl in row and row[impl].contract == self.operator.accuracy.contract
            if (clause := self.operator.clauses.get(name)) and clause.check == "values"
        ]
        return max(own, key=lambda stats: stats.max or 0, default=None)


def _unique(items: Iterable[Item]) -> list[Item]:
    return list(dict.fromkeys(items))


def sections(merged: Merged, views: list[FaultView]) -> list[Section]:
    results = merged.results
    cells = grouped(results.cells, lambda cell: cell.op)
    faults = grouped(views, lambda view: view.fault.op)
    return [_section(merged, op, cells.get(op, []), faults.get(op, [])) for op in results.operators]


def _section(merged: Merged, op: str, cells: list[Cell], views: list[FaultView]) -> Section:
    operator = merged.results.operators[op]
    unordered = grouped(cells, lambda cell: cell.impl)
    by_impl = {name: unordered[name] for name in merged.frameworks if name in unordered}
    plots, regions = [], {}
    for dtype in _unique(cell.dtype for cell in cells):
        in_dtype = {name: [c for c in own if c.dtype == dtype] for name, own in by_impl.items()}
        if plot := error_plot(operator, dtype, in_dtype):
            plots.append(plot)
        if table := _region_table(in_dtype):
            regions[dtype] = table
    return Section(
        op,
        operator,
        op in merged.changed_specs,
        {name: _column(merged, op, name, own, views) for name, own in by_impl.items()},
        views,
        plots,
        regions,
        _by_reason([gap for name, own in by_impl.items() for gap in _gaps(name, own)]),
    )


def _column(
    merged: Merged, op: str, name: str, cells: list[Cell], views: list[FaultView]
) -> Column:
    operator = merged.results.operators[op]
    ran = [cell for cell in cells if cell.points]
    is_absent = all(cell.status == "unsupported" for cell in cells)
    return Column(
        name,
        wording.summary(cells, [view.fault for view in views if view.fault.impl == name]),
        operator.signatures.get(name),
        operator.notes.get(merged.frameworks[name]),
        _unique(cell.dtype for cell in ran),
        _remarks(ran, [d for d in merged.results.differences if (d.op, d.impl) == (op, name)]),
        {} if is_absent else {clause: _statuses(cells, clause) for clause in operator.clauses},
    )


def _remarks(cells: list[Cell], differences: list[Difference]) -> list[str]:
    remarks = [
        f"{', '.join(each.clause for each in alike)}: {wording.brief(message, 160)}"
        + (f" (in {', '.join(dtypes)})" if {cell.dtype for cell in cells} - set(dtypes) else "")
        for (message, dtypes), alike in grouped(
            differences, lambda each: (each.message, tuple(each.dtypes))
        ).items()
    ]
    if any(cell.flushes_subnormals for cell in cells):
        remarks.append("flushes subnormals to zero")
    if at_poles := _unique(value for cell in cells for value in cell.at_poles):
        remarks.append(f"where there is no value it gives {', '.join(at_poles)}")
    return remarks


def set_aside(stats: RegionStats) -> str:
    """The points that a region's figures leave out."""
    counts = {
        "near a root": stats.near_root,
        "undecided": stats.undecided,
        "uninformative": stats.uninformative,
    }
    return ", ".join(f"{count} {why}" for why, count in counts.items() if count)


def _statuses(cells: list[Cell], clause: str) -> list[tuple[str, str]]:
    judged = [cell for cell in cells if clause in cell.clauses]
    groups = grouped(judged, lambda cell: cell.clauses[clause].status)
    order = [
        status
        for status in ("fail", "incomplete", "not-run", "unsupported", "pass")
        if status in groups
    ]
    statuses = [(status, _where(groups[status], cells)) for status in order]
    if len(statuses) > 1 and order[-1] == "pass" and len(judged) == len(cells):
        statuses[-1] = ("pass", "the rest")
    return [(str(status), where) for status, where in statuses]


def _where(some: Iterable[Cell], cells: list[Cell]) -> str:
    """Names dtypes and modes briefly: what is not named means all of them."""
    all_dtypes, all_modes = {cell.dtype for cell in cells}, {cell.mode for cell in cells}
    modes = grouped(some, lambda each: each.dtype)
    alike = grouped(modes, lambda dtype: tuple(_unique(each.mode for each in modes[dtype])))
    phrases = []
    for own_modes, dtypes in alike.items():
        parts = [", ".join(dtypes)] * (set(dtypes) != all_dtypes)
        parts += [", ".join(own_modes)] * (set(own_modes) != all_modes)
        phrases.append(" in ".join(parts))
    return "; ".join(phrases)


def _region_table(cells: dict[str, list[Cell]]) -> dict[tuple[str, str], dict[str, RegionStats]]:
    """Each region in the mode in which it is worst."""
    table: dict[tuple[str, str], dict[str, RegionStats]] = {}
    for name, own in cells.items():
        for stats in (stats for cell in own for stats in cell.regions if stats.contract != "exact"):
            row = table.setdefault((stats.clause, stats.region), {})
            if name not in row or (stats.max or 0) > (row[name].max or 0):
                row[name] = stats
    return table


def _by_reason(gaps: list[tuple[str, str, str, str]]) -> list[tuple[str, str, str, str]]:
    """One row for all the implementations that share it, and what is incomplete first."""
    rows = [
        (", ".join(name for name, *_ in alike), *rest)
        for rest, alike in grouped(gaps, lambda gap: gap[1:]).items()
    ]
    return sorted(rows, key=lambda row: (row[1] != "incomplete", row[1]))


def _gaps(name: str, cells: list[Cell]) -> list[tuple[str, str, str, str]]:
    gaps: dict[tuple[str, str], dict[str, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in cells:
        for gap in cell.gaps:
            gaps["incomplete", gap.message][
                "/".join(filter(None, (gap.clause, gap.region))) or "everything"
            ].append(cell)
        if cell.status in ("unsupported", "not-run"):
            gaps[cell.status, cell.reason or ""]["everything"].append(cell)
            continue
        for clause, state in cell.clauses.items():
            if (
                state.reason
                and state.status not in ("fail", "incomplete")
                and not state.reason.startswith("differs:")
            ):
                status: str = "partly run" if state.status == "pass" else state.status
                gaps[status, state.reason][clause].append(cell)
    rows = []
    for (status, reason), clauses in gaps.items():
        places = {clause: _where(some, cells) for clause, some in clauses.items()}
        what = "; ".join(
            ", ".join(names) + (f" ({where})" if where else "")
            for where, names in grouped(places, places.__getitem__).items()
        )
        rows.append((name, status, what, reason))
    return rows
