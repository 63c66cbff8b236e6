"""All that is known of one finding, and what it must share with another to be the same fault."""

import functools
import re
from dataclasses import dataclass

from .. import dtypes
from ..judge.digits import PLAINLY_WRONG
from ..results.model import ClauseInfo, Diagnosis, Finding, Need
from .inputs import Input, witness_input

NUMERIC = ("value", "special-value", "gradient", "accuracy")
# With one of these, what comes out is a matter of chance.
_WHOLE_REASONS: tuple[Need, ...] = (
    "unknown-dims",
    "one-memory",
    "view",
    "refilled",
    "in-place",
    "out",
    "frozen",
    "left-out",
    "method",
    "broadcast",
    "batch",
)
_PARTICULARS = re.compile(
    r"""\[Hint:.* | \[[^][]*\] | \([\d,\ -]*\)    # shapes
    | \b(?:b?float|complex|u?int)\d+\b | '\w*'    # dtypes and names
    | 0x\w+ | [-+]?\d[\d.e+-]*""",
    re.VERBOSE,
)
_GIST_WORDS = 14
_FEW_ELEMENTS = 1024


def gist(message: str) -> str:
    """An exception's words, without the shapes, numbers and dtypes of one call."""
    return " ".join(re.findall(r"\w+", _PARTICULARS.sub(" ", message))[:_GIST_WORDS])


@dataclass(frozen=True)
class CaseNotes:
    finding: Finding
    clause: ClauseInfo | None

    @functools.cached_property
    def diagnosis(self) -> Diagnosis:
        """Results of an older opgate have none."""
        return self.finding.diagnosis or Diagnosis()

    @functools.cached_property
    def shown(self) -> Finding:
        return self.finding.plainest

    @functools.cached_property
    def input(self) -> Input:
        return witness_input(self.shown)

    @property
    def dtype(self) -> str:
        """Of the witness, whose tensors may lack that of its cell."""
        witness = self.shown.witness if "other-dtype" in self.diagnosis.needs else None
        return next(iter(witness.tensors.values())) if witness else self.shown.dtype

    @property
    def is_illegal_call(self) -> bool:
        return self.clause is not None and self.clause.check in ("rejects", "survives")

    @property
    def is_backward(self) -> bool:
        witness = self.finding.witness
        return self.finding.kind == "gradient" or bool(
            witness and (witness.grad_out or witness.along)
        )

    @property
    def passes(self) -> str:
        """In words; empty for the plain gradient."""
        witness = self.finding.witness
        if not witness or not witness.along:
            return ""
        if witness.grad_out or witness.twice:
            return "second forward-mode derivative" if witness.twice else "second derivative"
        return "forward-mode derivative"

    @property
    def is_gross(self) -> bool:
        """Wrong, and not merely short of digits."""
        shown = self.shown
        if shown.max_error is None or not dtypes.is_inexact(shown.dtype):
            return True
        if shown.absolute_error is None:  # it is only known in the contract's unit
            return shown.max_error * dtypes.unit_roundoff(shown.dtype) > self._plainly_wrong
        return shown.relative_error is None or shown.relative_error > self._plainly_wrong

    @property
    def _plainly_wrong(self) -> float:
        return max(PLAINLY_WRONG, 16 * dtypes.unit_roundoff(self.shown.dtype))

    @property
    def copy_of(self) -> tuple[str, ...]:
        """Equal for the same finding in other dtypes and modes."""
        finding = self.finding
        return finding.clause, finding.kind, finding.region, finding.symptom

    @functools.cached_property
    def key(self) -> str:
        """It comes from the finding's own experiments alone, so it is the same in any run."""
        return ", ".join(filter(None, self._key_parts()))

    def _key_parts(self) -> list[str]:
        finding, diagnosis = self.finding, self.diagnosis
        sort, kind = self.input.sort.replace("finite", ""), finding.kind
        if kind == "signature":
            return [kind]
        if finding.witness and finding.witness.tally:
            return [finding.symptom]
        if kind == "dtype":
            return ["lacks a dtype" if self.clause and self.clause.check == "dtypes" else kind]
        if self.is_illegal_call:
            is_of_another_class = finding.message.startswith("raised")
            return ["illegal call", finding.clause, "" if is_of_another_class else finding.region]
        if kind == "memory":
            return [kind, finding.symptom, "backward" * self.is_backward]
        if kind == "aliasing":
            return [kind, finding.symptom, str(finding.witness and finding.witness.output)]
        if "other-dtype" in diagnosis.needs:
            return ["other-dtype", "float" * dtypes.is_inexact(self.dtype)]
        if reason := next((need for need in _WHOLE_REASONS if need in diagnosis.needs), None):
            return [reason, "raises" * (kind == "raises" and reason != "unknown-dims")]
        if diagnosis.pattern:
            return [gist(diagnosis.pattern)]
        if diagnosis.cause == "uninitialised-memory":
            return [diagnosis.cause]
        backward = "backward" * (self.is_backward and not diagnosis.in_forward)
        if backward and self.passes and not diagnosis.in_gradient:
            backward = str(finding.derivative or self.passes)
        if kind == "raises":
            return [kind, gist(diagnosis.says or finding.message)]
        if kind in ("crash", "hang"):
            # No single element would do, so nothing shows that the values matter.
            return [kind, sort * (self.input.elements <= _FEW_ELEMENTS)]
        if kind == "shape":
            tensor = finding.witness.output if backward and finding.witness else None
            return [kind, backward, tensor or "", sort, gist(finding.message)]
        if finding.diagnosis is None:
            return [finding.clause, kind, finding.symptom]
        if "size" in diagnosis.needs:
            return ["size", backward, sort]
        if diagnosis.cause in ("float32-constant", "through-a-double", "out-of-range", "clamp"):
            return [diagnosis.cause, *(need for need in diagnosis.needs if need != "negative")]
        if sort:
            return [diagnosis.cause or "wrong", backward, sort, *diagnosis.needs]
        if "negative" in diagnosis.needs:
            return ["negative", backward]
        strictly = finding.clause if self.clause and self.clause.strict else ""
        has_no_size = self.shown.max_error is None and "conditioning" not in self.shown.symptom
        if (has_no_size or diagnosis.systematic) and diagnosis.cause != "cancellation":
            is_false = finding.symptom in ("a false NaN", "a false infinity")
            if not strictly:
                what = "not finite" if is_false else "wrong"
                return [what, backward, *diagnosis.needs, *diagnosis.arguments]
        return ["inexact", backward, *diagnosis.needs, strictly]

    @property
    def constant(self) -> float | None:
        """A number that it gives in place of the answer, as a clamp or a fill value does."""
        got, cause = self.finding.got, self.diagnosis.cause
        while isinstance(got, list) and len(got) == 1:
            got = got[0]
        if not isinstance(got, float) or got == 0 or self.is_backward or not self.is_gross:
            return None
        is_filled = self.input.sort != "finite" or (cause == "out-of-range" and got.is_integer())
        return float(f"{got:.5g}") if is_filled or cause == "clamp" else None
