"""A fault in plain words: what goes wrong, and the likely cause."""

import re
from typing import Any

from ..judge.behaviour import BY_PLACE
from ..judge.digits import Distance, in_words
from ..results.model import Finding, LikelyCause
from .case_notes import NUMERIC, CaseNotes
from .quoting import cut, one_value
from .triggers import PLACES, trigger_of

CAUSES: dict[LikelyCause, str] = {
    "uninitialised-memory": "uninitialised memory or a race: the same call gives other results",
    "float32-constant": "a float32 constant, or a short series: float64 keeps 7 to 10 digits",
    "short-accumulator": "its 13-bit accumulator is not promoted to float32 every 128 terms",
    "through-a-double": "integers pass through a float: smaller ones are right",
    "out-of-range": "overflow or underflow on the way to a result that is in range",
    "clamp": "a hidden clamp: the result stays put while the truth moves",
    "cancellation": "cancellation: digits fade with the scale or offset; or else a poor series",
    "dropped-nan": "a NaN is dropped, as by a comparison or a maximum",
}
_CAUSES_BY_NEED = {
    "size": "a path that is chosen by size: fewer elements are right",
    "batch": "members of a batch affect each other: this one is right alone",
    "broadcast": "broadcasting: the same numbers in tensors of one shape are right",
    "frozen": "a path for tensors that need no gradient: it is right when they all need one",
    "out": "the result overwrites an input that is still being read: a new result is right",
    "left-out": "a path for a missing optional tensor: it is right when all are given",
    "one-memory": "two arguments share memory: separate copies are right",
    "other-dtype": "a dtype that it accepts and gets wrong: the same numbers as floats are right",
    "view": "strides: a contiguous copy is right",
    "refilled": "something is kept from the last call on the same tensor: a new tensor is right",
    "unknown-dims": "it needs a static shape: the same graph with known lengths is right",
    "graph": "graph mode only: the eager mode is right",
    "python-number": "the conversion of a Python number: the same number as a tensor is right",
}
_LOST = 0.9


def title_of(notes: CaseNotes, dtypes: list[str], is_of_one_dtype: bool) -> str:
    """`dtypes` are the fault's. It is of one dtype if its clause holds in another."""
    finding = notes.shown
    if finding.kind == "signature":
        owner = str(finding.want).partition("(")[0] if finding.part else finding.op
        return f"{owner} departs from the RFC's signature: {finding.message}"
    if notes.key == "lacks a dtype":
        return f"{finding.full_name} does not run in {' or '.join(dtypes)}"
    if finding.witness and finding.witness.tally:
        place = f" {PLACES['view']}" * (finding.witness.layout != "contiguous")
        return f"{finding.full_name} draws wrongly{place}: {finding.message.partition(';')[0]}"
    if finding.symptom == BY_PLACE:
        of = "the gradient of " * notes.is_backward
        return f"in {of}{finding.dtype} {finding.full_name}, {finding.message}"
    if finding.kind in NUMERIC:
        how, detail = _wrongly(notes), notes.diagnosis.pattern or ""
    else:
        how, detail = _otherwise(notes)
    subject = finding.full_name
    # The figures in a title are those of one dtype.
    if is_of_one_dtype or finding.kind in NUMERIC or notes.dtype != finding.dtype:
        subject = f"{notes.dtype} {subject}"
    if notes.is_backward and finding.kind != "aliasing":
        names_it = finding.kind in NUMERIC and finding.witness and finding.witness.output
        if notes.passes and finding.witness:
            subject = f"the {notes.passes} of {subject} along {finding.witness.along}"
        elif names_it:
            subject = f"the gradient of {subject} by {names_it}"
        else:
            subject = f"{subject}'s backward pass"
    elif finding.kind in (*NUMERIC, "shape", "dtype") and (witness := finding.witness):
        if witness.factors:
            subject = f"the residual '{witness.output}' of {subject}'s factors"
        elif witness.outputs > 1:
            subject = f"the output '{witness.output}' of {subject}"
    return " ".join([subject, how, *trigger_of(notes)]) + (f": {cut(detail)}" if detail else "")


def other_methods(members: list[CaseNotes]) -> str:
    """The end of a title that is about the first of these."""
    _, *others = dict.fromkeys(notes.finding.part for notes in members)
    return f" (also in {cut(', '.join(filter(None, others)))})" if any(others) else ""


def cause_of(notes: CaseNotes) -> str | None:
    diagnosis = notes.diagnosis
    needs = [need for need in diagnosis.needs if need != "graph" or len(diagnosis.needs) == 1]
    is_fading = diagnosis.cause == "out-of-range" and notes.fades_towards_zero
    causes = [CAUSES["cancellation" if is_fading else diagnosis.cause]] if diagnosis.cause else []
    return "; ".join(causes + [_CAUSES_BY_NEED[n] for n in needs if n in _CAUSES_BY_NEED]) or None


def _wrongly(notes: CaseNotes) -> str:
    finding, cause = notes.shown, notes.diagnosis.cause
    if finding.witness is None:
        return f"has {finding.message.partition(';')[0]}"
    if cause == "uninitialised-memory":
        return "gives another result from one call to the next"
    got, want = (one_value(value) for value in derivative_or_value(finding))
    if cause == "clamp" and got:
        return f"is stuck at {got}"
    if cause == "dropped-nan":
        return f"gives {got or 'a number'} in place of NaN"
    verbs = {"a false NaN": "gives NaN", "a false infinity": "gives inf", "a false zero": "gives 0"}
    if cause == "out-of-range" and notes.fades_towards_zero:
        return "loses up to all its digits"
    if got and want in ("inf", "-inf"):
        return f"gives {got} for {want}"
    if cause == "out-of-range":
        verbs["a false infinity"] = "overflows to inf"
        if notes.input.size < 1 and not notes.diagnosis.span and got and want and got != want:
            return f"gives {got} for {want}"  # no range was found, so it may as well cancel
        verbs["a false zero"] = "underflows to 0"
    if finding.symptom in verbs and (cause == "out-of-range" or not (got and want)):
        return verbs[finding.symptom] + (f" for {want}" if want and cause != "out-of-range" else "")
    # "Wrong by 100%" would not tell a lost tail from a lost answer.
    if got and want and got != want and not (finding.relative_error or 1) < _LOST:
        return f"gives {got} for {want}"
    error = Distance(finding.absolute_error, finding.relative_error)
    words = in_words(error, finding.witness.dtype or finding.dtype)
    if words and words.endswith("%"):
        return f"is {words}"
    if words and "digits" in words and finding.max_error is not None:
        return f"keeps only {words}"
    return f"gives {got} for {want}" if got and want and got != want else "gives a wrong answer"


def _otherwise(notes: CaseNotes) -> tuple[str, str]:
    finding, witness = notes.shown, notes.shown.witness
    message = (notes.diagnosis.says or finding.message).partition("; it has grown")[0]
    message = message.partition("; the same call does not")[0]
    if finding.kind == "raises":
        name, _, cause = message.partition(": ")
        return f"raises {name}", re.split(r"(?<=[a-z])\.(?: |[A-Z])| \[Hint", cause)[0]
    if finding.kind in ("crash", "hang"):
        return "crashes" if finding.kind == "crash" else "hangs", ""
    if finding.kind == "memory":
        verb, _, place = message.partition(":")[0].partition(" ")
        return f"{'reads' if verb == 'read' else 'writes'} {place}", ""
    if finding.kind == "error-handling":
        is_accepted = message.startswith("accepted")
        return ("does not refuse", "") if is_accepted else ("raises the wrong class", message)
    if finding.kind == "aliasing" and finding.symptom == "changed" and witness:
        return f"overwrites its input '{witness.output}'", ""
    if finding.kind == "aliasing" and not finding.symptom:
        is_out = witness and witness.form == "out"
        return "ignores out=" if is_out else "leaves its tensor unchanged in place", ""
    if message.startswith(("shape", "dtype")):
        message = f"returned {message}"
    return cut(message.replace("returned", "returns", 1)), ""


def derivative_or_value(finding: Finding) -> tuple[Any, Any]:
    """What was got and what was wanted, without the factor of a `grad_out` that is one number."""
    weights = (finding.witness and finding.witness.grad_out) or []
    if finding.kind != "gradient" or len(weights) != 1 or weights[0] in (0, 1):
        return finding.got, finding.want
    return _divided(finding.got, weights[0]), _divided(finding.want, weights[0])


def _divided(value: Any, weight: float) -> Any:
    if isinstance(value, list):
        return [_divided(one, weight) for one in value]
    if value in ("inf", "-inf"):
        return repr(float(value) / weight)
    return value / weight + 0.0 if isinstance(value, float) else value
