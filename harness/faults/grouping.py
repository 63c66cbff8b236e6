"""Sorts findings into faults, and ranks them."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..results.model import SEVERITIES, Cell, Fault, Finding, Results
from .case_notes import CaseNotes
from .relations import relate
from .severity import order_of
from .titles import cause_of, range_of, title_of

Item = TypeVar("Item")
Key = TypeVar("Key")

# These say little, so the same finding in another dtype may well say more.
_VAGUE = ("inexact", "wrong", "not finite")
_OF_ANY_DTYPE = ("out-of-range", "clamp")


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
    keys = _settled_keys(all_notes)

    def id_of(notes: CaseNotes) -> str:
        name = arrangement.moved(notes.finding) or keys[notes.finding.id]
        own = name if name.startswith(f"{first.op}-F") else _fault_id(notes.finding, name)
        for _ in arrangement.merged:
            own = arrangement.merged.get(own, own)
        return own

    cells = [cell for cell in results.cells if (cell.op, cell.impl) == (first.op, first.impl)]
    return [_fault(one, members, keys, cells) for one, members in grouped(all_notes, id_of).items()]


def _fault_id(finding: Finding, key: str) -> str:
    digest = hashlib.sha256("\n".join([*finding.cell_key[:3], key]).encode()).hexdigest()
    return f"{finding.op}-F{digest[:6]}"


def _explained(all_notes: list[CaseNotes]) -> list[CaseNotes]:
    """float64 has no wider type to be tried in, so it takes the cause that float32 has shown."""
    causes = {
        notes.copy_of: notes.diagnosis.cause for notes in all_notes if notes.key in _OF_ANY_DTYPE
    }

    def explained(notes: CaseNotes) -> CaseNotes:
        is_vague = notes.key.startswith(_VAGUE) and notes.input.sort == "finite"
        if not (is_vague and notes.is_gross) or notes.copy_of not in causes:
            return notes
        diagnosis = notes.diagnosis.model_copy(update={"cause": causes[notes.copy_of]})
        return replace(notes, finding=notes.finding.model_copy(update={"diagnosis": diagnosis}))

    return list(map(explained, all_notes))


def _settled_keys(all_notes: list[CaseNotes]) -> dict[str, str]:
    """By finding. Those that give one and the same number, whatever for, share a key."""
    keys = {notes.finding.id: notes.key for notes in all_notes}
    for constant, alike in grouped(all_notes, lambda notes: notes.constant).items():
        if constant is not None:
            keys |= {notes.finding.id: min(one.key for one in alike) for notes in alike}
    # Each method has faults of its own, but a layer shares those of the function that it calls.
    shared = {keys[one.finding.id] for one in all_notes if not one.finding.part} - {"signature"}
    for finding in (notes.finding for notes in all_notes):
        if finding.part and keys[finding.id] not in shared:
            keys[finding.id] = f"{finding.part}: {keys[finding.id]}"
    return keys


def _fault(
    fault_id: str, members: list[CaseNotes], keys: dict[str, str], cells: list[Cell]
) -> Fault:
    orders = {notes.finding.id: order_of(notes) for notes in members}
    dtypes = list(dict.fromkeys(notes.finding.dtype for notes in members))
    modes = list(dict.fromkeys(notes.finding.mode for notes in members))

    def plainness(notes: CaseNotes) -> tuple[object, ...]:
        finding = notes.finding
        is_inherited = notes.diagnosis.in_forward or notes.diagnosis.in_gradient
        is_aside = is_inherited or notes.key != keys[finding.id].removeprefix(f"{finding.part}: ")
        severity, distance, harm = orders[finding.id]
        simplicity = (finding.dtype != "float32", modes.index(finding.mode), notes.input.elements)
        is_special = notes.input.sort != "finite"
        return severity, is_aside, notes.is_backward, is_special, harm, distance, simplicity

    members = sorted(members, key=plainness)
    lead, order = members[0], min(orders.values())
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
        severity=SEVERITIES[order[0]],
        title=title_of(lead, dtypes, len(dtypes) == 1 and any(map(holds_there, cells))),
        findings=[finding.id for finding in findings],
        gating=findings[0].gating,
        excuse=findings[0].excuse,
        dtypes=dtypes,
        modes=modes,
        ranges=ranges,
        cause=next(filter(None, map(cause_of, members)), None),
        key=keys[lead.finding.id],
        order=order[1:],
    )


def _ranges_in(members: list[CaseNotes]) -> str:
    forward = [notes for notes in members if not notes.is_backward] or members
    return ", and ".join(list(dict.fromkeys(filter(None, map(range_of, forward))))[:2])
