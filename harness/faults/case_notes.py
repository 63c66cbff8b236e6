"""All that is known of one finding, and what it must share with another to be the same fault."""

import functools
import math
import re
from dataclasses import dataclass, replace

from .. import dtypes
from ..cases.ways import IN_OTHER_DTYPES
from ..judge.digits import FLOAT64_NOISE, PLAINLY_WRONG
from ..results.model import ClauseInfo, Diagnosis, Finding, Need
from ..spec.model import TAILS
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
    r"""\[Hint:.* | ;\ the\ same\ call.*
    | \[[^][]*\] | \([\d,\ -]*\)    # shapes
    | \b(?:b?float|complex|u?int)\d+\b | '\w*'    # dtypes and names
    | 0x\w+ | [-+]?\d[\d.e+-]*""",
    re.VERBOSE,
)
_VAGUE = ("inexact", "wrong", "not finite", "negative", "view", "size")
NOT_FINITE = ("a false NaN", "a false infinity")
_FEW_ROUNDINGS = 16
_SMALL, _MODERATE = 1e-3, 10
_GIST_WORDS = 14
_FEW_ELEMENTS = 1024
_FAR_OUT = 0.48


def gist(message: str) -> str:
    """An exception's words, without the shapes, numbers and dtypes of one call."""
    return " ".join(re.findall(r"\w+", _PARTICULARS.sub(" ", message))[:_GIST_WORDS])


@dataclass(frozen=True)
class CaseNotes:
    finding: Finding
    clause: ClauseInfo | None

    @functools.cached_property
    def diagnosis(self) -> Diagnosis:
        """Results of an older opgate have none. The witness is cut down after the experiments,
        and may then have more digits than a float32 constant would leave."""
        diagnosis = self.finding.diagnosis or Diagnosis()
        is_too_precise = 0 < (self.shown.relative_error or 0) < FLOAT64_NOISE
        is_belied = diagnosis.cause == "float32-constant" and is_too_precise
        return diagnosis.model_copy(update={"cause": None}) if is_belied else diagnosis

    @functools.cached_property
    def shown(self) -> Finding:
        return self.finding.plainest

    @functools.cached_property
    def input(self) -> Input:
        given, finding = witness_input(self.shown), self.finding
        # The parameters of a class, and the tensors of a usual call, may be numbers by nature.
        is_usual = finding.part or (finding.clause in ("values", "gradient", "output", "dtypes"))
        return replace(given, sort="finite") if given.sort == "0-d" and is_usual else given

    @property
    def dtype(self) -> str:
        """Of the witness, whose tensors may lack that of its cell."""
        is_untried = self.finding.kind in ("crash", "hang")  # so no need was found
        is_other = "other-dtype" in self.diagnosis.needs or (
            is_untried and self.finding.region in IN_OTHER_DTYPES
        )
        witness = self.shown.witness if is_other else None
        return next(iter(witness.tensors.values())) if witness else self.shown.dtype

    @property
    def is_far_out(self) -> bool:
        """Its input's square would be near an end of the range, or past it."""
        if self.input.sort != "finite" or self.is_half or not dtypes.is_inexact(self.dtype):
            return False
        return self.input.decades > _FAR_OUT * math.log10(dtypes.finfo(self.dtype).max)

    @property
    def is_half(self) -> bool:
        return self.dtype in dtypes.NARROW_FLOATS and self.dtype not in dtypes.SMALL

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
    def asked_pass(self) -> str:
        return self.passes or ("gradient" if self.is_backward else "result")

    @functools.cached_property
    def own_pass(self) -> str:
        """The first that is wrong on this input. The later ones only inherit that."""
        if self.diagnosis.in_forward:
            return "result"
        return "gradient" if self.diagnosis.in_gradient else self.asked_pass

    @functools.cached_property
    def has_wrong_numbers(self) -> bool:
        """On the plain call: with another reason, any numbers may come out."""
        finding, diagnosis = self.finding, self.diagnosis
        needs = {*diagnosis.needs} & {*_WHOLE_REASONS, "other-dtype", "size", "graph"}
        is_chance = (needs and self._is_sure_of_its_needs) or diagnosis.pattern
        is_judged = finding.kind in NUMERIC and finding.witness and not finding.witness.tally
        return bool(is_judged) and not is_chance and diagnosis.cause != "uninitialised-memory"

    @property
    def _is_sure_of_its_needs(self) -> bool:
        """An error of a rounding or two comes and goes with the order of a sum."""
        if self.is_gross or "other-dtype" in self.diagnosis.needs:
            return True
        return (self.shown.relative_error or 1) > _FEW_ROUNDINGS * dtypes.unit_roundoff(self.dtype)

    @functools.cached_property
    def is_vague(self) -> bool:
        """Its experiments have named no cause, so another finding may well say more."""
        # All the parameters of a class were scaled at once, which finds no overflow reliably.
        is_doubtful = self.finding.part and self.key == "out-of-range"
        is_doubtful = is_doubtful and self.finding.symptom not in NOT_FINITE
        # A strict clause of a spec's own was written for one known cause.
        is_aimed = bool(self.clause and self.clause.strict) and not self.finding.clause.endswith(
            (TAILS, "range-ends", "ways")
        )
        is_unnamed = self.key.startswith(_VAGUE) and not is_aimed
        return self.has_wrong_numbers and (is_unnamed or bool(is_doubtful))

    @property
    def fades_towards_zero(self) -> bool:
        """From an ordinary size on, so it is no underflow that its least inputs give 0."""
        low, high = self.diagnosis.span or (None, None)
        is_ordinary = high is not None and high > _SMALL and (not low or high < _MODERATE)
        return self.shown.symptom == "a false zero" and is_ordinary

    @functools.cached_property
    def place(self) -> tuple[str, str]:
        """Its clause and region, which the methods of a class have in common."""
        clause = self.finding.clause.removeprefix(f"{self.finding.part}.").removesuffix(TAILS)
        return clause, self.finding.region

    @property
    def options(self) -> list[str]:
        """Those that it needs. One that only chooses the dtype is no reason."""
        args = self.shown.args
        return [name for name in self.diagnosis.arguments if args.get(name) != self.finding.dtype]

    @functools.cached_property
    def flat_input(self) -> str:
        return _without_shapes(self.shown.args) if self.shown.args else ""

    @functools.cached_property
    def flat_result(self) -> str:
        return _without_shapes(self.shown.got)

    @functools.cached_property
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
            what = next(iter(diagnosis.arguments), finding.region)
            return ["illegal call", self.place[0], "" if is_of_another_class else what]
        if sort == "empty":  # one missing guard shows as a crash, an exception or a wrong shape
            return [sort]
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
            return ["crash", sort * (self.input.elements <= _FEW_ELEMENTS)]
        if kind == "shape":
            tensor = finding.witness.output if backward and finding.witness else None
            return [kind, backward, tensor or "", sort, gist(finding.message)]
        if finding.diagnosis is None:
            return [finding.clause, kind, finding.symptom]
        if diagnosis.cause == "dropped-nan":
            return [diagnosis.cause, backward, "NaN", *diagnosis.needs]
        if self._has_the_digits_of_float32:
            return ["float32-constant"]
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
        is_a_mistake = (has_no_size or diagnosis.systematic) and diagnosis.cause != "cancellation"
        if is_a_mistake and not strictly:
            what = "not finite" if finding.symptom in NOT_FINITE else "wrong"
            return [what, backward, *diagnosis.needs, *diagnosis.arguments]
        return ["inexact", backward, *diagnosis.needs, strictly]

    @property
    def _has_the_digits_of_float32(self) -> bool:
        """With an option to blame, which a kernel has then kept in float32."""
        error, is_double = self.shown.relative_error or 0, self.dtype in ("float64", "complex128")
        return is_double and 1e-9 < error < 1e-6 and bool(self.diagnosis.arguments)

    @functools.cached_property
    def constant(self) -> float | None:
        """The one number that it gives, unless that is 0."""
        got = self.finding.got
        while isinstance(got, list) and len(got) == 1:
            got = got[0]
        if not isinstance(got, float) or got == 0 or self.is_backward or not self.is_gross:
            return None
        return float(f"{got:.5g}")

    @property
    def is_stuck(self) -> bool:
        """Whether `constant` stands in place of any answer, as a clamp or a fill value does."""
        if self.constant is None:
            return False
        cause, is_special = self.diagnosis.cause, self.input.sort != "finite"
        is_filled = is_special or (cause == "out-of-range" and self.constant.is_integer())
        return cause == "clamp" or (is_filled and abs(self.constant) != 1)


def _without_shapes(value: object) -> str:
    return re.sub(r"[][]", "", repr(value))
