"""Diagnoses the findings of one operator on one implementation, and adds those that they hid."""

import contextlib
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...cases.call import Call
from ...faults.case_notes import NUMERIC, CaseNotes
from ...faults.severity import order_of
from ...judge.judgement import Failure
from ...oracle.pool import OracleError
from ...results.model import ClauseInfo, Diagnosis, Finding, finding_id
from ...spec.model import Clause
from ..finding_log import FindingLog, Lead
from ..shrink import shrink
from ..witness import Sighting, held_to, with_witness
from .conditions import copies
from .examination import Examination, examine, usual_size
from .lab import Caution, Lab

_EXAMINED = (*NUMERIC, "raises", "shape")
_WITHOUT_A_TRUTH = ("rejects", "survives", "uniform")
_PAST_VECTOR_WIDTHS = 64


def diagnose(logs: Sequence[FindingLog], controls: Mapping[str, Call]) -> None:
    """`controls` has the control case of each dtype."""
    is_fragile = any(one.kind in ("crash", "hang") for log in logs for one in log.findings)
    clinic = _Clinic(Caution(is_fragile), controls)
    cases = [
        (log, finding, log.leads[finding.id])
        for log in logs
        for finding in log.findings
        if finding.id in log.leads
    ]
    for _, finding, lead in cases:
        with _advisory(finding):
            clinic.diagnose(finding, lead)
    for log, finding, lead in cases:
        with _advisory(finding):
            log.findings += clinic.hidden_by(finding, lead)
    clinic.find_spans()


@contextlib.contextmanager
def _advisory(finding: Finding) -> Iterator[None]:
    """An experiment makes calls that no spec foresaw. If one goes wrong, the verdict stands."""
    try:
        yield
    except (ArithmeticError, LookupError, ValueError, TypeError, OracleError) as error:
        warnings.warn(f"{finding.id} could not be diagnosed: {error!r}", stacklevel=1)


def name_what_is_illegal(logs: Sequence[FindingLog], controls: Mapping[str, Call]) -> None:
    """These calls may damage the process, so none is made again."""
    for log in logs:
        for finding in log.findings:
            lead = log.leads.get(finding.id)
            if lead and lead.clause.calls and lead.clause.check in ("rejects", "survives"):
                usual = controls[finding.dtype].args
                changed = [k for k, v in lead.call.args.items() if not _is_same(v, usual.get(k))]
                finding.diagnosis = Diagnosis(arguments=changed)


def _is_same(one: object, other: object) -> bool:
    if isinstance(one, np.ndarray) and isinstance(other, np.ndarray):
        return (one.dtype, one.shape, one.tobytes()) == (other.dtype, other.shape, other.tobytes())
    return type(one) is type(other) and one == other


def _alike(seen: Sighting, symptom: str) -> Failure | None:
    """A wrong dtype has no symptom, and neither has a plain wrong value."""
    others = (one for one in seen[0].failures if one.kind != "dtype")
    return next((one for one in others if one.symptom == symptom), None)


class _Clinic:
    def __init__(self, caution: Caution, controls: Mapping[str, Call]) -> None:
        self._caution, self._controls = caution, controls
        self._done: dict[tuple[object, ...], Examination] = {}
        self._notes: list[tuple[CaseNotes, Examination]] = []
        self._scale: float | None = None

    def diagnose(self, finding: Finding, lead: Lead) -> None:
        if finding.kind not in _EXAMINED or lead.clause.check in _WITHOUT_A_TRUTH:
            return
        if lead.evaluator.spec.draws:  # the experiments need one right answer
            return
        lab = Lab(lead.evaluator, lead.clause, finding.kind, self._caution)
        examination = self._examine(lab, lead.call, finding.symptom)
        if examination is None or finding.unsteady:
            finding.diagnosis = Diagnosis(needs=examination.diagnosis.needs if examination else [])
            if finding.kind in NUMERIC and CaseNotes(finding, None).is_gross:
                finding.diagnosis.cause = "uninitialised-memory"
            return
        self._notes.append((self._apply(finding, lead, examination), examination))

    def hidden_by(self, finding: Finding, lead: Lead) -> list[Finding]:
        """A rival with the same cause may be a better witness. One with a new cause is new."""
        hidden: list[Finding] = []
        if finding.diagnosis is None or finding.unsteady:
            return hidden
        for call, own_clause in lead.rivals:
            lab = Lab(lead.evaluator, held_to(lead.clause, own_clause), finding.kind, self._caution)
            if not (seen := self._narrowed(lab, call, finding.symptom)):
                continue
            examination = self._examine(lab, seen[0].call, finding.symptom)
            if examination is None:
                continue
            rival = with_witness(finding, lab.evaluator, lab.clause, seen, confirm=False)
            rival.worsened = False
            notes = self._apply(rival, replace(lead, call=seen[0].call), examination)
            own = CaseNotes(finding, notes.clause)
            if notes.key == own.key and order_of(notes) < order_of(own):
                finding.diagnosis = notes.diagnosis.model_copy(
                    update={"example": notes.shown.model_copy(update={"diagnosis": None})}
                )
                self._notes.append((CaseNotes(finding, notes.clause), examination))
            elif seen[1].excess > 4 and all(notes.key != one.key for one, _ in self._notes):
                name = f"{finding.kind}: {finding.symptom}: {notes.key}"
                rival.id = finding_id(finding.cell_key, finding.clause, name, finding.region)
                rival.count, rival.is_recount = 1, True
                rival.confirmed = finding.confirmed and lab.evaluator.oracle.confirm(seen[0].call)
                hidden.append(rival)
                self._notes.append((CaseNotes(rival, notes.clause), examination))
        return hidden

    def find_spans(self) -> None:
        """For the plainest witness of each fault: in each dtype, and on each side of 1."""
        done = set()
        for notes, examination in sorted(self._notes, key=lambda pair: order_of(pair[0])):
            finding = notes.finding
            side = notes.key, finding.dtype, notes.is_backward, notes.input.size > 1
            if side not in done:
                done.add(side)
                with _advisory(finding):
                    examination.find_span()
        for notes, examination in self._notes:
            if notes.finding.diagnosis:
                notes.finding.diagnosis.span = examination.diagnosis.span

    def _examine(self, lab: Lab, call: Call, symptom: str) -> Examination | None:
        """A graph mode's witness that fails eagerly too is examined once, for all modes."""
        if lab.evaluator.is_graph and not call.unknown_dims:
            eager = replace(lab, evaluator=lab.evaluator.eager)
            lab = eager if eager.sighting(call) else lab
        key = lab.evaluator.mode, call.key, lab.kind in NUMERIC or lab.kind, symptom
        if key not in self._done:
            if not (seen := lab.sighting(call)):
                return None
            self._done[key] = examine(lab, (seen[0], _alike(seen, symptom) or seen[1]))
        return self._done[key]

    def _narrowed(self, lab: Lab, call: Call, symptom: str) -> Sighting | None:
        core_dims, seen = lab.evaluator.spec.core_dims, lab.sighting(call)
        if not seen and core_dims == 0 and call.size == 1:
            seen = lab.sighting(copies(call, _PAST_VECTOR_WIDTHS, 0))
        alike = seen and _alike(seen, symptom)
        return shrink(lab.evaluator, lab.clause, seen[0], alike) if seen and alike else None

    def _apply(self, finding: Finding, lead: Lead, examination: Examination) -> CaseNotes:
        diagnosis = examination.diagnosis.model_copy(deep=True)
        lab, example = examination.lab, examination.example
        if finding.kind in NUMERIC:
            if self._scale is None:
                forward = replace(lab, evaluator=lab.evaluator.eager, clause=_PLAIN)
                self._scale = usual_size(forward, self._controls[finding.dtype])
            diagnosis.scale = self._scale
        if example[0].call.key != lead.call.key:
            diagnosis.example = with_witness(finding, lab.evaluator, lab.clause, example, False)
            diagnosis.example.diagnosis = None
        finding.diagnosis = diagnosis
        clause = lab.evaluator.spec.clauses[finding.clause]
        return CaseNotes(finding, ClauseInfo.of(clause))


_PLAIN = Clause(says="It runs.", source="math", check="survives")
