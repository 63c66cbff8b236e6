"""Which findings of one operator and implementation have the same cause.

A finding's key comes from its own experiments. Those are often inconclusive, so one cause shows
under several keys. Here the keys are joined wherever the findings themselves overlap.
"""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from .. import dtypes
from .case_notes import NOT_FINITE, NUMERIC, CaseNotes, gist
from .severity import severity_of

# The methods of a class share their constructor and helpers, and so such causes as these.
_OF_THE_WHOLE_CLASS = (
    "signature",
    "raises",
    "empty",
    "float32-constant",
    "other-dtype",
    "broadcast",
    "clamp",
    "crash",
)
_ALIKE = 0.85
_FLOAT32_ROUNDING = 1e-6


@dataclass
class _Group:
    key: str
    members: list[CaseNotes]
    is_vague: bool


def keys_by_cause(all_notes: Sequence[CaseNotes], judged: Collection[str]) -> dict[str, str]:
    """By finding: a key that it shares with just those of its cause. `judged` are dtypes."""
    by_key: dict[str, list[CaseNotes]] = {}
    for notes, key in zip(all_notes, _own_keys(all_notes), strict=True):
        by_key.setdefault(key, []).append(notes)
    groups = [
        _Group(key, members, all(one.is_vague and not _options_to_blame(one) for one in members))
        for key, members in sorted(by_key.items())
    ]
    _join(groups, _is_the_same_failure)
    _join(groups, _overlap, _may_explain_one_another)
    _join(groups, _break_on_the_same_parameters, _fail_only_on_hard_parameters)
    if "float32" in judged:
        _join(groups, _are_of_one_pass, _fail_only_in_half_types)
    return {notes.finding.id: group.key for group in groups for notes in group.members}


def _own_keys(all_notes: Sequence[CaseNotes]) -> list[str]:
    blamed = Counter(name for notes in all_notes for name in _options_to_blame(notes))
    forward = {notes.key for notes in all_notes if not notes.is_backward}
    constants = {
        (notes.finding.part, "graph" in notes.diagnosis.needs): notes.key
        for notes in all_notes
        if notes.key.startswith("float32-constant")
    }

    plainly_false = {
        (notes.own_pass, notes.finding.symptom)
        for notes in all_notes
        if notes.key.startswith("not finite") and not notes.options
    }

    def fails_without(notes: CaseNotes) -> bool:
        """Whether another call gives its NaN or infinity with no option at all."""
        return (notes.own_pass, notes.finding.symptom) in plainly_false

    def key_of(notes: CaseNotes) -> str:
        key, part = notes.key, notes.finding.part
        is_special = notes.input.sort != "finite"
        is_graph = "graph" in notes.diagnosis.needs
        constant = constants.get((part, is_graph)) or constants.get(("", is_graph))
        options = _options_to_blame(notes)
        if "size" in notes.diagnosis.needs and notes.diagnosis.cause == "out-of-range":
            key = "out-of-range" if "out-of-range" in forward else key
        elif options and not fails_without(notes):
            further = notes.passes * (notes.own_pass == notes.passes)
            key = f"wrong, {max(sorted(options), key=blamed.__getitem__)} {further}".strip()
        elif options:
            key = ", ".join(["not finite", *["backward"] * notes.is_backward])
        elif constant and _has_lost_only_float64_digits(notes):
            key = constant
        elif (is_special or not notes.is_vague) and key.replace(", backward", "") in forward:
            key = key.replace(", backward", "")
        return key

    keys = [(notes.finding.part, key_of(notes)) for notes in all_notes]
    of_the_function = {key for part, key in keys if not part}

    def is_shared(key: str) -> bool:
        """A layer shares the faults of the function that it calls, but for its signature."""
        if key in of_the_function:
            return key != "signature"
        return key.startswith(_OF_THE_WHOLE_CLASS)

    return [f"{part}: {key}" if part and not is_shared(key) else key for part, key in keys]


def _options_to_blame(notes: CaseNotes) -> list[str]:
    """A wrong answer may need several options. The one that most of them need has the mistake."""
    is_wrong = notes.is_vague and notes.is_gross and severity_of(notes) == "wrong"
    return notes.options if is_wrong else []


def _has_lost_only_float64_digits(notes: CaseNotes) -> bool:
    error = notes.shown.relative_error
    dtype = (notes.shown.witness and notes.shown.witness.dtype) or notes.dtype
    is_double = dtype in ("float64", "complex128") and notes.finding.kind in NUMERIC
    return is_double and error is not None and error < _FLOAT32_ROUNDING


def _join(
    groups: list[_Group],
    are_alike: Callable[[CaseNotes, CaseNotes], bool],
    may_join: Callable[[_Group, _Group], bool] = lambda one, other: True,
) -> None:
    for one, other in itertools.combinations(list(groups), 2):
        if not (one.members and other.members and may_join(one, other)):
            continue
        if any(are_alike(a, b) for a in one.members for b in other.members):
            # The later group takes both, so that it is still compared with those after it.
            other.key = min(one, other, key=lambda g: (g.is_vague, len(g.key), g.key)).key
            other.is_vague &= one.is_vague
            other.members, one.members = one.members + other.members, []
    groups[:] = [group for group in groups if group.members]


def _may_explain_one_another(one: _Group, other: _Group) -> bool:
    """Two causes that experiments have named stay apart. A constant overlaps with everything."""
    has_a_constant = any(group.key.startswith("float32-constant") for group in (one, other))
    return (one.is_vague or other.is_vague) and not has_a_constant


def _fail_only_on_hard_parameters(one: _Group, other: _Group) -> bool:
    places = {notes.place[0] for notes in one.members + other.members if not notes.is_backward}
    return one.is_vague and other.is_vague and places <= {"extremes", "ends"}


def _fail_only_in_half_types(one: _Group, other: _Group) -> bool:
    """float32 is right on such input, so computing in that would mend both."""
    return all(notes.is_half and notes.has_wrong_numbers for notes in one.members + other.members)


def _are_of_one_pass(one: CaseNotes, other: CaseNotes) -> bool:
    return (one.finding.part, one.own_pass) == (other.finding.part, other.own_pass)


def _is_the_same_failure(one: CaseNotes, other: CaseNotes) -> bool:
    """The same complaint, the same number in place of any answer, or the same failing call."""
    a, b = one.finding, other.finding
    if a.kind == b.kind == "hang" and a.part == b.part:  # one loop that does not end
        return True
    if one.is_illegal_call or other.is_illegal_call:
        if a.kind == b.kind and a.kind in ("crash", "memory"):  # one guard is missing
            return one.is_illegal_call and other.is_illegal_call
        is_meaningless = not (one.diagnosis.arguments or other.diagnosis.arguments)
        is_alike = (a.kind, a.message, one.place) == (b.kind, b.message, other.place)
        return is_meaningless and is_alike
    if a.witness and a.witness.tally and b.witness and b.witness.tally:
        are_misplaced = {a.symptom, b.symptom} == {"a draw outside the support", "a poor fit"}
        return a.part == b.part and (one.place == other.place or are_misplaced)
    if a.kind == b.kind == "raises":  # the words may differ in an argument's name
        first, second = (gist(finding.message).split() for finding in (a, b))
        return SequenceMatcher(None, first, second).ratio() > _ALIKE
    if a.kind == b.kind == "shape":
        are_broadcast = all("broadcast" in notes.diagnosis.needs for notes in (one, other))
        return a.part == b.part and (a.message == b.message or are_broadcast)
    if {a.kind, b.kind} == {"shape", "gradient"} and a.witness and b.witness:
        is_missing = any("no gradient" in finding.message for finding in (a, b))
        is_zero = 1 in (a.relative_error, b.relative_error)
        return is_missing and is_zero and a.witness.output == b.witness.output
    if a.kind not in NUMERIC or b.kind not in NUMERIC or a.part != b.part:
        return False
    if _is_the_complex_copy(one, other) or _is_the_complex_copy(other, one):
        return True
    if (one.is_stuck or other.is_stuck) and one.constant == other.constant:
        return True
    is_same_result = one.flat_result == other.flat_result or one.own_pass != one.asked_pass
    is_same_result |= other.own_pass != other.asked_pass
    is_same_call = one.own_pass == other.own_pass and one.flat_input == other.flat_input
    return bool(one.flat_input) and is_same_call and is_same_result


def _is_the_complex_copy(one: CaseNotes, real: CaseNotes) -> bool:
    """It loses about as many digits in the same region, whatever its experiments made of that."""
    errors = [notes.shown.relative_error or 0 for notes in (one, real)]
    is_alike = (one.place, one.own_pass) == (real.place, real.own_pass)
    are_mild = not (one.is_gross or real.is_gross) and 0 < max(errors) < 30 * min(errors)
    return dtypes.COMPLEX_PARTS.get(one.dtype) == real.dtype and is_alike and are_mild


def _overlap(one: CaseNotes, other: CaseNotes) -> bool:
    """Whether wrong numbers of the same pass turn up on the same inputs."""
    if not (one.has_wrong_numbers and other.has_wrong_numbers):
        return False
    parts = {one.finding.part, other.finding.part}
    if (len(parts) > 1 and parts != {"", "layer"}) or not (one.is_vague or other.is_vague):
        return False
    if one.own_pass != other.own_pass:  # the second forward mode runs through the first
        are_forward_modes = all("forward-mode" in notes.own_pass for notes in (one, other))
        return are_forward_modes and one.is_gross and other.is_gross
    is_special = {notes.input.sort.startswith(("NaN", "inf")) for notes in (one, other)}
    if len(is_special) == 2:
        return _fails_up_to_infinity(one, other) or _fails_up_to_infinity(other, one)
    if True in is_special:
        is_alike = one.finding.symptom == other.finding.symptom or one.dtype in dtypes.COMPLEX_PARTS
        return one.place == other.place and is_alike
    are_vague = one.is_vague and other.is_vague
    are_vague &= _options_to_blame(one) == _options_to_blame(other)
    are_mild = severity_of(one) == severity_of(other) == "imprecise"
    if one.dtype != other.dtype:
        are_as_bad = are_mild or (one.is_gross and other.is_gross)
        return are_vague and are_as_bad and one.place == other.place
    if _lies_in_the_span_of(one, other) or _lies_in_the_span_of(other, one):
        return True
    if one.is_far_out and other.is_far_out and "out-of-range" in (one.key, other.key):
        return True
    if one.is_half and {one.shown.symptom, other.shown.symptom} <= {*NOT_FINITE}:
        return True  # a long sum overflows as a large number does
    if _lie_apart(one, other):
        return False
    is_a_copy = one.shown.symptom == other.shown.symptom and "0-d" in (
        one.input.sort,
        other.input.sort,
    )
    is_alike = are_vague and (are_mild or is_a_copy or one.place == other.place)
    return is_alike or _are_wrong_by_one_factor(one, other)


def _fails_up_to_infinity(finite: CaseNotes, other: CaseNotes) -> bool:
    low, high = finite.diagnosis.span or (None, None)
    is_alike = (finite.dtype, finite.shown.symptom) == (other.dtype, other.shown.symptom)
    return bool(low) and not high and is_alike and other.input.sort == "inf"


def _lies_in_the_span_of(one: CaseNotes, other: CaseNotes) -> bool:
    span = other.diagnosis.span
    if not span or not any(span) or one.is_gross > (other.is_gross or other.is_vague):
        return False
    is_on_its_side = "negative" not in other.diagnosis.needs or one.input.is_negative
    return is_on_its_side and (span[0] or 0) <= one.input.size <= (span[1] or math.inf)


def _lie_apart(one: CaseNotes, other: CaseNotes) -> bool:
    spans = [notes.diagnosis.span for notes in (one, other) if notes.diagnosis.span]
    return len(spans) == 2 and max(s[0] or 0 for s in spans) > min(s[1] or math.inf for s in spans)


def _are_wrong_by_one_factor(one: CaseNotes, other: CaseNotes) -> bool:
    """Such as a wrong sign. A total loss is no factor."""
    a, b = one.shown.relative_error or 1, other.shown.relative_error or 1
    is_a_factor = one.is_gross and not math.isclose(a, 1, rel_tol=0.01)
    return is_a_factor and math.isclose(a, b, rel_tol=0.01)


def _break_on_the_same_parameters(one: CaseNotes, other: CaseNotes) -> bool:
    """Two methods of a class, one of which is often written in terms of the other."""
    a, b = one.finding, other.finding
    is_alike = (one.place, a.dtype, one.own_pass) == (other.place, b.dtype, other.own_pass)
    return is_alike and bool(a.part and b.part) and a.part != b.part
