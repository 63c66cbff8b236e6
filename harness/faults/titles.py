"""A fault in plain words: what goes wrong, where, and the likely cause."""

import json
import re
from typing import Any

from ..judge.behaviour import BY_PLACE
from ..judge.digits import Distance, in_words, short
from ..results.model import Finding, LikelyCause
from .case_notes import NUMERIC, CaseNotes

CAUSES: dict[LikelyCause, str] = {
    "uninitialised-memory": "uninitialised memory or a race: the same call gives other results",
    "float32-constant": "a float32 constant: float64 keeps about 7 digits, and float32 passes",
    "through-a-double": "integers pass through a float: smaller ones are right",
    "out-of-range": "overflow or underflow on the way to a result that is in range",
    "clamp": "a hidden clamp: the result stays put while the truth moves",
    "cancellation": "cancellation: digits fade as the input is scaled or shifted",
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
_PLACES = {
    "unknown-dims": "when a graph's first axis is unknown",
    "graph": "in a graph",
    "broadcast": "when a tensor is broadcast",
    "view": "on a strided view",
    "refilled": "once its input has been updated in place",
    "one-memory": "when two arguments share memory",
    "in-place": "in place",
    "out": "when out= is its first input",
    "method": "as a Tensor method",
    "python-number": "with a Python number for a tensor",
    "batch": "beside another member of its batch",
    "negative": "for negative input",
}
_SORTS = {
    "empty": "on empty input",
    "0-d": "on 0-d input",
    "NaN and inf": "when an infinity meets a NaN",
    "NaN": "when the input holds a NaN",
    "inf": "when the input holds an infinity",
}
_LONG = 256
_WIDTH = 90


def title_of(notes: CaseNotes, dtypes: list[str], is_of_one_dtype: bool) -> str:
    """`dtypes` are the fault's. It is of one dtype if its clause holds in another."""
    finding = notes.shown
    if finding.kind == "signature":
        owner = str(finding.want).partition("(")[0] if finding.part else finding.op
        return f"{owner} departs from the RFC's signature: {finding.message}"
    if notes.key == "lacks a dtype":
        return f"{finding.full_name} does not run in {' or '.join(dtypes)}"
    if finding.witness and finding.witness.tally:
        place = f" {_PLACES['view']}" * (finding.witness.layout != "contiguous")
        return f"{finding.full_name} draws wrongly{place}: {finding.message.partition(';')[0]}"
    if finding.symptom == BY_PLACE:
        return f"in {finding.dtype} {finding.full_name}, {finding.message}"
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
    return " ".join([subject, how, *_where(notes)]) + (f": {_cut(detail)}" if detail else "")


def cause_of(notes: CaseNotes) -> str | None:
    diagnosis = notes.diagnosis
    needs = [need for need in diagnosis.needs if need != "graph" or len(diagnosis.needs) == 1]
    causes = [CAUSES[diagnosis.cause]] if diagnosis.cause else []
    return "; ".join(causes + [_CAUSES_BY_NEED[n] for n in needs if n in _CAUSES_BY_NEED]) or None


def range_of(notes: CaseNotes) -> str | None:
    if (span := notes.diagnosis.span) is None:
        return None
    low, high = (end and short(end) for end in span)
    if "negative" in notes.diagnosis.needs:
        if not high:
            return f"inputs below {f'-{low}' if low else 0}"
        return f"inputs near -{low}" if low == high else f"inputs from -{high} to -{low or 0}"
    if low and high:
        return f"inputs of size {low}" if low == high else f"inputs of size {low} to {high}"
    if low or high:
        return f"inputs above {low}" if low else f"inputs below {high}"
    return "inputs of any size"


def _wrongly(notes: CaseNotes) -> str:
    finding, cause = notes.shown, notes.diagnosis.cause
    if finding.witness is None:
        return f"has {finding.message.partition(';')[0]}"
    if cause == "uninitialised-memory":
        return "gives another result from one call to the next"
    got, want = (_one_value(value) for value in derivative_or_value(finding))
    if cause == "clamp" and got:
        return f"is stuck at {got}"
    if cause == "dropped-nan":
        return f"gives {got or 'a number'} in place of NaN"
    verbs = {"a false NaN": "gives NaN", "a false infinity": "gives inf", "a false zero": "gives 0"}
    if cause == "out-of-range":
        verbs |= {"a false infinity": "overflows to inf", "a false zero": "underflows to 0"}
    if finding.symptom in verbs:
        return verbs[finding.symptom] + (f" for {want}" if want and cause != "out-of-range" else "")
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
    return _cut(message.replace("returned", "returns", 1)), ""


def _where(notes: CaseNotes) -> list[str]:
    finding, diagnosis, given = notes.shown, notes.diagnosis, notes.input
    stated = " and ".join(
        _argument(name, finding.args[name]) for name in diagnosis.arguments if name in finding.args
    )
    if notes.is_illegal_call:
        call = f"an illegal call with {stated}" if stated else "an illegal call"
        return [call if finding.message.startswith("accepted") else f"on {call}"]
    if finding.kind in ("aliasing", "dtype", "memory"):
        return []
    needs = [
        need
        for need in diagnosis.needs
        if need in _PLACES and not (need == "graph" and "unknown-dims" in diagnosis.needs)
        if not (need == "negative" and diagnosis.span and any(diagnosis.span))
    ]
    places = [_PLACES[need] for need in needs] + [f"with {stated}"] * bool(stated)
    if "frozen" in diagnosis.needs and finding.witness:
        wanted = finding.witness.needs_grad
        places.append(f"when only {' and '.join(wanted)} need{'s' * (len(wanted) == 1)} a gradient")
    if "left-out" in diagnosis.needs and finding.witness:
        places.append(f"when it is given only {' and '.join(finding.witness.tensors)}")
    if diagnosis.occasion:
        return [*places, diagnosis.occasion]
    if given.sort != "finite" and "batch" not in needs:
        places.append(_SORTS[given.sort])
    elif diagnosis.span and any(diagnosis.span):
        low, high = diagnosis.span
        is_open = low and not high and finding.witness and len(finding.witness.tensors) > 1
        places.append(
            f"once an argument passes {short(low or 0)}" if is_open else f"on {range_of(notes)}"
        )
    elif not given.is_ordinary and "batch" not in needs:
        places.append(f"on an input of size {short(given.size)}")
    if diagnosis.least_size:
        places.append(f"from {diagnosis.least_size:,} elements on")
    elif given.elements > _LONG:
        places.append(f"at {given.elements:,} elements")
    return places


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


def _one_value(value: Any) -> str | None:
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, float):
        return short(value, 4)
    return None if isinstance(value, list) else str(value).replace("nan", "NaN")[:40]


def _argument(name: str, value: Any) -> str:
    if isinstance(value, dict) and "python" in value:
        return f"a Python {type(value['python']).__name__} for {name}"
    if isinstance(value, dict) and "shape" in value:
        return f"{name} of dtype {value.get('dtype')} and shape {value['shape']}"
    text = json.dumps(value.get("tuple") if isinstance(value, dict) else value).replace('"', "")
    shape: list[int] = []
    while isinstance(value, list):
        shape, value = [*shape, len(value)], value[0] if value else None
    return f"{name}={text}" if len(text) <= 24 or not shape else f"{name} of shape {shape}"


def _cut(text: str) -> str:
    return text if len(text) <= _WIDTH else text[: _WIDTH - 3] + "..."
