"""How serious a finding is: by how common its call is, and then by how wrong its result."""

from .. import dtypes
from ..judge.behaviour import BY_PLACE
from ..judge.digits import PLAINLY_WRONG
from ..results.model import SEVERITIES, Severity
from ..spec.model import TAILS
from .case_notes import NUMERIC, CaseNotes
from .inputs import ORDINARY_DECADES

_NEGLIGIBLE = 1e-6
"""Of the function's own scale."""
_HARMS = ("a wrong answer or a crash", "a refusal", "lost digits", "an illegal call")
_RARE = 3
_RARITY_OF_NEEDS = {
    **dict.fromkeys(("view", "in-place", "graph", "unknown-dims", "python-number"), 1),
    **dict.fromkeys(("other-dtype", "one-memory", "out"), _RARE),
}


def severity_of(notes: CaseNotes) -> Severity:
    finding, diagnosis = notes.finding, notes.diagnosis
    is_a_form = finding.part or {"method", "in-place"} & {*diagnosis.needs}
    is_absent = is_a_form and finding.symptom in ("AttributeError", "NotImplementedError")
    if finding.kind in ("signature", "dtype", "error-handling") or is_absent:
        return "api"
    if finding.kind in ("aliasing", "memory"):
        return "edge" if finding.symptom == "shared" else "wrong"
    if finding.symptom == BY_PLACE or {"other-dtype", "one-memory"} & {*diagnosis.needs}:
        return "edge"
    if finding.kind not in NUMERIC:
        return "wrong" if notes.input.is_ordinary else "edge"
    # It is only less precise than its baseline, or than the spec's scale asks for.
    if finding.witness is None or finding.clause.endswith(TAILS):
        return "imprecise"
    # What should have warned of bad data, or was never near it, is now silently wrong.
    if diagnosis.cause in ("dropped-nan", "uninitialised-memory") or "batch" in diagnosis.needs:
        return "wrong"
    if notes.is_half and not notes.is_gross:
        return "imprecise"
    if diagnosis.cause == "out-of-range":
        is_everyday = notes.is_gross and notes.input.is_ordinary and not diagnosis.arguments
        return "wrong" if is_everyday and _wants_an_ordinary_number(notes) else "edge"
    if diagnosis.cause == "float32-constant":
        return "wrong" if notes.input.is_ordinary else "imprecise"
    if not notes.is_gross or _is_negligible(notes) or _is_a_nicety(notes):
        return "imprecise"
    is_only_a_sign = notes.shown.absolute_error == 0
    is_ordinary = notes.input.is_ordinary and not _needs_its_last_digits(notes)
    return "wrong" if is_ordinary and not is_only_a_sign else "edge"


def order_of(notes: CaseNotes) -> list[int]:
    """The severity's place, how rare the call is, and the harm's place."""
    return [SEVERITIES.index(severity_of(notes)), _rarity(notes), _HARMS.index(_harm(notes))]


def _rarity(notes: CaseNotes) -> int:
    """0 for what any model does: real numbers of an ordinary size, the result or its gradient,
    plain tensors and default options. Each departure from that adds its points."""
    given, needs, witness = notes.input, notes.diagnosis.needs, notes.shown.witness
    is_ordinary = given.is_ordinary or "batch" in needs
    points = [
        _RARE * (notes.dtype in dtypes.COMPLEX_PARTS),
        _RARE * bool(witness and (witness.along or witness.imaginary)),
        _RARE * notes.is_illegal_call,
        _RARE * bool(notes.clause and notes.clause.strict),
        bool(notes.diagnosis.arguments) and not notes.is_illegal_call,
        0 if is_ordinary else 1 if given.is_masked else 2 + int(given.decades / ORDINARY_DECADES),
        *(_RARITY_OF_NEEDS.get(need, 0) for need in needs),
    ]
    if witness and not needs:  # no experiment is made on a crash
        points += [witness.layout != "contiguous", _RARE * (witness.form == "out")]
    return sum(points)


def _harm(notes: CaseNotes) -> str:
    kind = notes.finding.kind
    if notes.is_illegal_call:
        return "an illegal call"
    if kind in ("raises", "dtype", "signature"):
        return "a refusal"
    return "lost digits" if kind in NUMERIC and not notes.is_gross else "a wrong answer or a crash"


def _needs_its_last_digits(notes: CaseNotes) -> bool:
    """Such as the float next to a pole: no rounder number would have failed in its place."""
    shown, size = notes.shown, notes.input.size
    is_rounded = not (shown.worsened or shown.unsteady) and shown.max_error is not None
    if not is_rounded or notes.input.elements != 1 or shown.dtype != "float64":
        return False
    return float(f"{size:.9g}") != size and abs(float(f"{size:.3g}") - size) < 1e-9 * size


def _is_negligible(notes: CaseNotes) -> bool:
    """Such as 0 for 6e-9, in a function whose values are about 1."""
    shown = notes.shown
    is_exact = shown.witness is not None and shown.witness.contract == "exact"
    if is_exact or not shown.absolute_error or not dtypes.is_inexact(shown.dtype):
        return False
    share = max(_NEGLIGIBLE, 16 * dtypes.unit_roundoff(shown.dtype))
    return shown.absolute_error <= share * notes.diagnosis.scale


def _is_a_nicety(notes: CaseNotes) -> bool:
    """A last digit that only a strict clause asks for, such as that of a cast that rounds twice."""
    is_strict = bool(notes.clause and notes.clause.strict)
    return is_strict and (notes.shown.relative_error or 1) < PLAINLY_WRONG


def _wants_an_ordinary_number(notes: CaseNotes) -> bool:
    want = notes.shown.want
    while isinstance(want, list) and want:
        want = want[0]
    return isinstance(want, float) and 10.0**-ORDINARY_DECADES <= abs(want) <= 10**ORDINARY_DECADES
