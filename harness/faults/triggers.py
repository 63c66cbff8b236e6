"""What sets a fault off, in words: its options, its way of calling and its input."""

import math
from typing import Any

from ..dtypes import COMPLEX_PARTS, FORMATS, INTEGERS
from ..judge.digits import short
from ..results.model import Finding
from .case_notes import NUMERIC, CaseNotes
from .quoting import argument, in_full, one_value
from .severity import severity_of

PLACES = {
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
_ORDINARY = (1e-3, 50)
_FEW_NUMBERS = 4
_LONG = 256


def trigger_of(notes: CaseNotes) -> list[str]:
    finding, diagnosis, given = notes.shown, notes.diagnosis, notes.input
    stated = (", " if notes.is_illegal_call and not notes.options else " and ").join(
        argument(name, finding.args[name], is_shape=not notes.options and notes.is_illegal_call)
        for name in dict.fromkeys(_arguments_to_name(notes))
        if name in finding.args
    )
    if notes.is_illegal_call:
        call = f"an illegal call with {stated}" if stated else "an illegal call"
        return [call if finding.message.startswith("accepted") else f"on {call}"]
    if finding.kind in ("aliasing", "dtype", "memory"):
        return [_SORTS["empty"]] * (given.sort == "empty")
    point, has_a_range = _point(notes), _has_a_range(notes)
    needs = [
        need
        for need in diagnosis.needs
        if need in PLACES and not (need == "graph" and "unknown-dims" in diagnosis.needs)
        if not (need == "negative" and (has_a_range or point))
    ]
    places = [PLACES[need] for need in needs] + [f"with {stated}"] * bool(stated)
    if "frozen" in diagnosis.needs and finding.witness:
        wanted = finding.witness.needs_grad
        places.append(f"when only {' and '.join(wanted)} need{'s' * (len(wanted) == 1)} a gradient")
    if "left-out" in diagnosis.needs and finding.witness:
        places.append(f"when it is given only {' and '.join(finding.witness.tensors)}")
    if diagnosis.occasion:
        return [*places, diagnosis.occasion]
    if finding.kind in NUMERIC and notes.is_half and not notes.is_gross and not has_a_range:
        return [*places, *filter(None, [point])]  # a few roundings too many, on any input
    if given.sort != "finite" and "batch" not in needs:
        places.append(_SORTS[given.sort])
    elif diagnosis.span and has_a_range:
        low, high = diagnosis.span
        is_open = low and not high and finding.witness and len(finding.witness.tensors) > 1
        places.append(
            f"once an argument passes {short(low or 0)}" if is_open else f"on {range_of(notes)}"
        )
    elif point:
        places.append(point)
    elif not given.is_ordinary and "batch" not in needs:
        places.append(f"on an input of size {short(given.size)}")
    if diagnosis.least_size:
        places.append(f"from {diagnosis.least_size:,} elements on")
    elif given.elements > _LONG:
        places.append(f"({given.elements:,} elements)")
    return places


def range_of(notes: CaseNotes) -> str | None:
    if (span := notes.diagnosis.span) is None:
        return None
    low, high = (end and short(end) for end in span)
    if "negative" in notes.diagnosis.needs and notes.dtype not in COMPLEX_PARTS:
        if not high:
            return f"inputs below {f'-{low}' if low else 0}"
        inner = f"-{low}" if low else 0
        return f"inputs near {inner}" if low == high else f"inputs from -{high} to {inner}"
    if low and high:
        return f"inputs of size {low}" if low == high else f"inputs of size {low} to {high}"
    if low or high:
        size = " in size" * (notes.input.is_negative and notes.input.elements == 1)
        return f"inputs above {low}{size}" if low else f"inputs below {high}{size}"
    return "inputs of any size"


def _arguments_to_name(notes: CaseNotes) -> list[str]:
    finding = notes.shown
    if notes.is_illegal_call:  # if no one argument is, their combination is illegal
        return notes.options or list(finding.args)
    if finding.kind not in NUMERIC:
        return notes.options
    other_dtypes = [one for one in FORMATS if one != finding.dtype]
    casts = [name for name, value in finding.args.items() if value in other_dtypes]
    # Any option changes a half type's roundings enough to let one witness pass.
    is_chance = notes.is_half and severity_of(notes) == "imprecise"
    # A range holds for this order or exponent alone.
    numbers = [name for name, value in finding.args.items() if type(value) in (int, float)]
    has_orders = notes.input.elements == 1 and notes.input.sort == "finite" and _has_a_range(notes)
    orders = [name for name in numbers if has_orders and name not in ("axis", *_tensors(finding))]
    return casts if is_chance else casts + notes.options + orders


def _tensors(finding: Finding) -> list[str]:
    return list(finding.witness.tensors) if finding.witness else []


def _has_a_range(notes: CaseNotes) -> bool:
    """Several tensors were scaled together, which says little unless their size is the cause."""
    diagnosis, witness = notes.diagnosis, notes.shown.witness
    is_alone = not witness or len(witness.tensors) == 1
    is_telling = is_alone or (diagnosis.cause == "out-of-range" and not notes.finding.part)
    if witness and not is_alone and {*witness.tensors.values()} & {*INTEGERS}:
        is_telling = False  # an exponent, say, which was not scaled with the rest
    low, high = diagnosis.span or (None, None)
    # Nor does a range that holds all ordinary sizes.
    is_bounded = (low or 0) > _ORDINARY[0] or (high or math.inf) < _ORDINARY[1]
    if notes.is_half and not notes.is_gross and notes.input.elements > 1:
        return False
    if high and not low and notes.input.size > 0.9 * high:  # as at the end of a domain
        is_telling = False
    return is_bounded and (is_telling or not _point(notes))


def _point(notes: CaseNotes) -> str | None:
    """The witness, if it is a few numbers and nothing else is to blame."""
    finding, diagnosis = notes.shown, notes.diagnosis
    is_everywhere = diagnosis.cause == "float32-constant"
    has_a_reason = {*diagnosis.needs} - {"negative", "python-number"}
    if finding.kind not in NUMERIC or not finding.witness or is_everywhere or has_a_reason:
        return None
    write = in_full if notes.is_gross else one_value
    values = {
        name: write(value.get("python") if isinstance(value, dict) else value)
        for name, value in finding.args.items()
        if name in finding.witness.tensors or _is_a_number(value)
        if name not in (*notes.options, "axis")
    }
    if not 0 < len(values) <= _FEW_NUMBERS or notes.input.elements != 1:
        return None
    return "at " + ", ".join(f"{name}={value}" for name, value in values.items())


def _is_a_number(value: Any) -> bool:
    return type(value) in (int, float) or (isinstance(value, dict) and "python" in value)
