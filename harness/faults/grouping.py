"""Sorts findings into faults, and ranks them."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..results.model import SEVERITIES, Cell, Fault, Finding, Results
from .case_notes import CaseNotes
from .relations import relate
from .same_cause import keys_by_cause
from .severity import order_of
from .titles import cause_of, other_methods, title_of
from .triggers import range_of

Item = TypeVar("Item")
Key = TypeVar("Key")

_OF_ANY_DTYPE = ("out-of-range", "clamp", "through-a-double")


@dataclass(frozen=True)
class Arrangement:
    """What a person has decided about the faults of one operator and implementation."""

    moved: Callable[[Finding], str | None] = lambda _: None
    """To the fault with this id, or to one of its own under any other name."""
    merged: Mapping[str, str] = field(default_factory=dict)
    """By a fault's id, that of the one which it is part of."""


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def regroup(
    results: Results, arrangements: Mapping[tuple[str, str], Arrangement] | None = None
) -> None:
    """Makes `results.faults` anew. Arrangements are by operator and implementation."""
    results.faults = [
        fault
        for subject, findings in grouped(results.findings, lambda f: (f.op, f.impl)).items()
        for fault in faults_among(findings, results, (arrangements or {}).get(subject))
    ]
    relate(results)


def with_faults(results: Results) -> Results:
    """For stored results, which may be older than faults."""
    if results.findings and not results.faults:
        results = results.model_copy()
        regroup(results)
    return results


def faults_among(
    findings: list[Finding], results: Results, arrangement: Arrangement | None = None
) -> list[Fault]:
    """The findings are those of one operator and implementation."""
    if not findings:
        return []
    arrangement, first = arrangement or Arrangement(), findings[0]
    clauses = results.operators[first.op].clauses if first.op in results.operators else {}
    all_notes = _explained([CaseNotes(one, clauses.get(one.clause)) for one in findings])
    cells = [cell for cell in results.cells if (cell.op, cell.impl) == (first.op, first.impl)]
    keys = keys_by_cause(all_notes, {cell.dtype for cell in cells if cell.regions})

    def id_of(notes: CaseNotes) -> str:
        name = arrangement.moved(notes.finding) or keys[notes.finding.id]
        own = name if name.startswith(f"{first.op}-F") else _fault_id(notes.finding, name)
        for _ in arrangement.merged:
            own = arrangement.merged.get(own, own)
        return own

    return [_fault(one, members, keys, cells) for one, members in grouped(all_notes, id_of).items()]


def _fault_id(finding: Finding, key: str) -> str:
    digest = hashlib.sha256("\n".join([*finding.cell_key[:3], key]).encode()).hexdigest()
    return f"{finding.op}-F{digest[:6]}"


def _explained(all_notes: list[CaseNotes]) -> list[CaseNotes]:
    """Some experiments need a wider dtype, or a narrower one. What they show holds in all."""
    causes = {
        notes.copy_of: notes.diagnosis.cause for notes in all_notes if notes.key in _OF_ANY_DTYPE
    }

    def explained(notes: CaseNotes) -> CaseNotes:
        is_vague = notes.is_vague and notes.input.sort == "finite"
        if not (is_vague and notes.is_gross) or notes.copy_of not in causes:
            return notes
        diagnosis = notes.diagnosis.model_copy(update={"cause": causes[notes.copy_of]})
        return replace(notes, finding=notes.finding.model_copy(update={"diagnosis": diagnosis}))

    return list(map(explained, all_notes))


def _fault(
    fault_id: str, members: list[CaseNotes], keys: dict[str, str], cells: list[Cell]
) -> Fault:
    orders = {notes.finding.id: order_of(notes) for notes in members}
    dtypes = list(dict.fromkeys(notes.finding.dtype for notes in members))
    modes = list(dict.fromkeys(notes.finding.mode for notes in members))

    is_explained = not all(notes.is_vague for notes in members)

    def plainness(notes: CaseNotes) -> tuple[object, ...]:
        finding = notes.finding
        is_inherited = notes.diagnosis.in_forward or notes.diagnosis.in_gradient
        is_aside = is_inherited or (notes.is_vague and is_explained)
        severity, distance, harm = orders[finding.id]
        simplicity = (
            "frozen" in notes.diagnosis.needs,
            finding.dtype != "float32",
            modes.index(finding.mode),
            notes.input.elements,
        )
        is_special = notes.input.sort != "finite"
        return severity, is_aside, notes.is_backward, is_special, harm, distance, simplicity

    members = sorted(members, key=plainness)
    lead, (severity, *_) = members[0], min(orders.values())
    is_serious = severity <= SEVERITIES.index("edge")
    order = min(one[1:] for one in orders.values() if one[0] <= max(severity, is_serious))
    ranges = {
        dtype: text
        for dtype in dtypes
        if (text := _ranges_in([notes for notes in members if notes.finding.dtype == dtype]))
    }

    def holds_there(cell: Cell) -> bool:
        status = cell.clauses.get(lead.finding.clause)
        return cell.dtype not in dtypes and status is not None and status.status == "pass"

    # What gates comes first, so that the witness shown is the one that is news.
    findings = sorted((notes.finding for notes in members), key=lambda one: not one.gating)
    return Fault(
        id=fault_id,
        op=lead.finding.op,
        impl=lead.finding.impl,
        severity=SEVERITIES[severity],
        title=title_of(lead, dtypes, len(dtypes) == 1 and any(map(holds_there, cells)))
        + other_methods(members),
        findings=[finding.id for finding in findings],
        gating=findings[0].gating,
        excuse=findings[0].excuse,
        dtypes=dtypes,
        modes=modes,
        ranges=ranges,
        cause=next(filter(None, map(cause_of, members)), None),
        key=keys[lead.finding.id],
        order=order,
    )


def _ranges_in(members: list[CaseNotes]) -> str:
    forward = [notes for notes in members if not notes.is_backward] or members
    return ", and ".join(list(dict.fromkeys(filter(None, map(range_of, forward))))[:2])
