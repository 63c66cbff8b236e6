"""Judges what needs no oracle: errors, survival, and inputs left alone."""

import re
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..cases.call import OF_A_PAIR, Call
from ..errors import printable
from ..impls.outcome import Outcome
from .judgement import Failure, Judgement, Kind

BY_PLACE = "a result that depends on its place"
_LAST_DIGITS = 0.02
_MESSAGE_LENGTH = 240
_LINES_KEPT = 20
_KINDS: dict[str, Kind] = {
    "raised": "raises",
    "malformed": "shape",
    "crash": "crash",
    "hang": "hang",
}
# Where a framework's source or a user's file lies is no part of a fault.
_FOLDERS = re.compile(r"(?<![\w/])(?:[A-Za-z]:)?(?:[/\\][\w.+-]+){2,}[/\\]")


def describe(outcome: Outcome) -> str:
    """One line. Of a message that embeds a traceback, the part that states the cause."""
    text = outcome.message
    if outcome.classes:
        causes = list(re.finditer(r"^\s*\w*(?:Error|Exception): ", text, re.MULTILINE))
        text = f"{outcome.classes[0]}: {text[causes[-1].end() :] if causes else text}"
    line = printable(" ".join(_FOLDERS.sub("", text).split()))
    return line if len(line) <= _MESSAGE_LENGTH else line[:_MESSAGE_LENGTH] + "..."


def last_printed(outcome: Outcome) -> str:
    lines = printable(_FOLDERS.sub("", outcome.printed)).splitlines()
    return "\n".join([line for line in lines if line.strip()][-_LINES_KEPT:])


def failure_to_answer(outcome: Outcome) -> Failure:
    if outcome.status == "overrun":
        return Failure("memory", outcome.message, outcome.message.split()[0])
    symptom = "".join(outcome.classes[:1])
    return Failure(_KINDS[outcome.status], describe(outcome), symptom, output=outcome.missing)


def judge_rejection(call: Call, outcome: Outcome, accepted: list[str]) -> Judgement:
    if outcome.is_skipped and outcome.classes:  # however it is meant, it is a refusal
        outcome = replace(outcome, status="raised", is_declined=False)
    classes = outcome.refusal or outcome.classes
    if outcome.is_skipped or _has_done_damage(outcome):
        return judge_survival(call, outcome)
    expected = " or ".join(accepted) or "an exception"
    if outcome.status != "raised" and not outcome.refusal:
        message = f"accepted an illegal call where {expected} was promised"
    elif accepted and not set(accepted) & set(classes):
        message = f"raised {classes[0]} where {expected} was promised"
    else:
        return Judgement(call, outcome)
    return Judgement(call, outcome, [Failure("error-handling", message)])


def judge_survival(call: Call, outcome: Outcome) -> Judgement:
    """Any value and any exception will do."""
    if outcome.is_skipped:
        return Judgement(call, outcome, skipped=outcome)
    failures = [failure_to_answer(outcome)] if _has_done_damage(outcome) else []
    return Judgement(call, outcome, failures)


def _has_done_damage(outcome: Outcome) -> bool:
    return outcome.status == "overrun" or (outcome.is_fatal and not outcome.refusal)


def judge_uniformity(call: Call, outcome: Outcome) -> Judgement:
    """For a call on equal elements. A vector and a scalar loop may differ in their last digits."""
    if outcome.status != "ok":
        return judge_survival(call, outcome)
    for name, output in outcome.outputs.items():
        values = dtypes.parts(dtypes.widen(output.reshape(-1))).astype(float)
        is_alike = np.isclose(values, values[:1], _LAST_DIGITS, 0, equal_nan=True)
        is_alike &= np.isnan(values) | (np.signbit(values) == np.signbit(values[:1]))
        for place, *_ in np.argwhere(~is_alike)[:1]:
            results = f"{output.flat[0]} at place 0, and {output.flat[place]} at place {place}"
            failure = Failure("value", f"equal elements give {results}", BY_PLACE, output=name)
            return Judgement(call, outcome, [failure])
    return Judgement(call, outcome)


def judge_inputs_unchanged(call: Call, outcome: Outcome) -> Judgement:
    if outcome.status != "ok":
        return Judgement(call, outcome, skipped=Outcome("not-run", "the call gave no result"))
    target = (outcome.target or next(iter(call.tensors))) if call.overwrites else None
    targets = call.views if call.layout in OF_A_PAIR and target in call.views else [target]
    who = "" if call.derivative == "none" else "its backward pass "
    failures = [
        Failure("aliasing", message.format(name), symptom, output=name)
        for symptom, message, names in (
            ("changed", f"{who}modified its input '{{}}'", outcome.changed),
            ("shared", "returned a view of its input '{}'", outcome.shared),
        )
        for name in names
        if name not in targets
    ]
    failures += [
        Failure(
            "aliasing", "returned the buffer that holds an earlier result", "reused", output=name
        )
        for name in outcome.reused
        if call.derivative == "none"
    ]
    return Judgement(call, outcome, failures[:1])
