"""Which points of a region fail and how, in few bytes, and what fails beyond that."""

import base64
import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
import pydantic

from ..cases.call import Call, period
from ..dtypes import Array
from ..spec.model import MAX_ELEMENTS
from .judgement import Failure, Judgement
from .values import SYMPTOMS

MOST_BYTES = 4096
"""For one region. Past it, neighbouring points share a mark."""
ANYTHING = "unsteady"
"""Marks a call that may do anything, as one that reads stray memory does."""
FATAL = "fatal"
"""Marks the call that ended its region, so that later ones were not made."""
_RAISING = "@raising"
_MOST_UNPACKED = 1 << 26
# Level 1 is over half the budget, 2 is just past it, and each after that is twice as wrong.
_JUST_FAILING, _TOP = 2, 255
_MARGIN = 2


@dataclass(frozen=True)
class _Plane:
    """One output of one call: for each point its symptom, as a bit, and its level."""

    symptoms: Array
    levels: Array

    def packed(self, most: int) -> tuple[int, int, str]:
        size = self.levels.size
        block = -(-size // most)
        starts = np.arange(0, size, block)
        symptoms = np.bitwise_or.reduceat(self.symptoms, starts).astype("<u2")
        marks = symptoms << 8 | np.maximum.reduceat(self.levels, starts)
        return size, block, marks[: period(marks)].astype("<u2").tobytes().hex()

    @classmethod
    def unpacked(cls, size: int, block: int, text: str) -> Self:
        marks = np.frombuffer(bytes.fromhex(text), "<u2")
        marks = marks[np.arange(size) // block % marks.size]
        return cls((marks >> 8).astype(np.uint8), marks.astype(np.uint8))


_Size = pydantic.conint(ge=1, le=2 * MAX_ELEMENTS)
_Hex = pydantic.constr(pattern=r"^([0-9a-f]{4})+$")
_Packed = dict[str, tuple[_Size, _Size, _Hex]]  # type: ignore[valid-type]
_STORED = pydantic.TypeAdapter(dict[int, tuple[list[str], _Packed]])


@dataclass(frozen=True)
class Marks:
    inputs: str = ""
    """A digest of the region's calls."""
    cases: dict[int, tuple[list[str], dict[str, tuple[int, int, str]]]] = field(
        default_factory=dict
    )
    """For each failing case: what is wrong with the whole call, and each output's points."""

    @classmethod
    def of(cls, inputs: str, judgements: Sequence[Judgement]) -> Self:
        found = {
            index: (_labels(one, is_last=index == len(judgements) - 1), _planes(one))
            for index, one in enumerate(judgements)
            if one.failures or one.shared or one.unsteady
        }
        most = max(
            (p.levels.size for _, planes in found.values() for p in planes.values()), default=1
        )
        while True:
            marks = cls(
                inputs,
                {
                    index: (labels, {name: plane.packed(most) for name, plane in planes.items()})
                    for index, (labels, planes) in found.items()
                },
            )
            if most == 1 or marks._fits():
                return marks
            most = -(-most // 4)

    @property
    def has_wild_calls(self) -> bool:
        return any(_are_wild(labels) for labels, _ in self.cases.values())

    @property
    def last_made(self) -> int | None:
        """The case whose crash or hang ended the region, if one did."""
        return min((at for at, (own, _) in self.cases.items() if FATAL in own), default=None)

    def _fits(self) -> bool:
        """Compressing megabytes takes seconds, and they would hardly fit."""
        texts = (text for _, planes in self.cases.values() for *_, text in planes.values())
        return sum(map(len, texts)) <= 64 * MOST_BYTES and len(str(self)) <= MOST_BYTES

    def __str__(self) -> str:
        packed = zlib.compress(json.dumps(self.cases, separators=(",", ":")).encode(), 6, -15)
        return f"@{self.inputs} {base64.b64encode(packed).decode()}"

    @classmethod
    def read(cls, text: object) -> Self:
        """Raises ValueError if it is not what `str` gave."""
        try:
            inputs, packed = str(text).split()
            data = zlib.decompressobj(-15).decompress(base64.b64decode(packed), _MOST_UNPACKED)
            return cls(inputs.removeprefix("@"), _STORED.validate_json(data))
        except (ValueError, zlib.error):
            raise ValueError(
                "these marks are damaged; --update-baseline writes them anew"
            ) from None

    def beyond(
        self, index: int, judgement: Judgement, failure: Failure, *, same_kernels: bool
    ) -> Array | bool:
        """The points of a failure that the marks do not foresee; for a whole call, whether so."""
        labels, planes = self.cases.get(index, ([], {}))
        everywhere = {label for own, _ in self.cases.values() for label in own}
        everywhere |= {ANYTHING} if self.has_wild_calls else set()
        if _are_wild(labels) or (self.last_made is not None and index > self.last_made):
            return False
        if judgement.unsteady and (labels or planes):
            return False
        if failure.where is None or _is_view(judgement.call):
            if _label(failure) not in (labels if same_kernels else everywhere):
                return failure.excess > 2
            if not same_kernels or judgement.raising is None or _RAISING not in planes:
                return False
            before = _Plane.unpacked(*planes[_RAISING]).levels
            return before.size != judgement.raising.size or bool(
                judgement.raising[before == 0].any()
            )
        name = str(failure.output)
        old = self._plane(name, planes, failure.where.size, same_kernels)
        levels = _levels(judgement.points[name].excess).astype(int)
        is_worse = levels >= old.levels.astype(int) + _MARGIN
        is_other = (old.symptoms & _bit(failure) == 0) & (levels > _JUST_FAILING)
        return np.asarray(failure.where & (is_worse | is_other).reshape(failure.where.shape))

    def _plane(
        self, name: str, planes: dict[str, tuple[int, int, str]], size: int, same_kernels: bool
    ) -> _Plane:
        """Other kernels fail at other points, so against them the whole region is one point."""
        if same_kernels and name in planes and planes[name][0] == size:
            return _Plane.unpacked(*planes[name])
        marks = [np.array([1], "<u2")]  # a point without a mark may have been near its budget
        for _, own in () if same_kernels else self.cases.values():
            marks += [np.frombuffer(bytes.fromhex(own[name][2]), "<u2")] if name in own else []
        joined = np.concatenate(marks)
        return _Plane(np.bitwise_or.reduce(joined >> 8), np.max(joined & 0xFF))


def inputs_digest(calls: Sequence[Call]) -> str:
    return hashlib.sha256("".join(call.values_digest for call in calls).encode()).hexdigest()[:8]


def _is_view(call: Call) -> bool:
    """A wrong stride reads stray memory, whose wrong points come and go."""
    return call.layout != "contiguous"


def _are_wild(labels: list[str]) -> bool:
    return any(label.split()[0] in (ANYTHING, FATAL, "memory") for label in labels if label.strip())


def _label(failure: Failure) -> str:
    if failure.kind in ("crash", "hang", "memory"):
        return ANYTHING
    return f"{failure.kind} {failure.symptom}".strip() if failure.where is None else "wrong"


def _labels(judgement: Judgement, *, is_last: bool) -> list[str]:
    if judgement.is_wild:
        return [FATAL if is_last and judgement.outcome.is_fatal else ANYTHING]
    labels = {
        _label(failure)
        for part in judgement.parts
        for failure in (*part.failures, *part.shared)
        if failure.where is None or _is_view(part.call)
    }
    return sorted(labels)


def _planes(judgement: Judgement) -> dict[str, _Plane]:
    planes: dict[str, _Plane] = {}
    if judgement.unsteady or _is_view(judgement.call):
        return planes
    if judgement.raising is not None:
        raising = judgement.raising.astype(np.uint8)
        planes[_RAISING] = _Plane(np.zeros_like(raising), raising)
    for part in judgement.parts:
        for failure in (*part.failures, *part.shared):
            if failure.where is not None:
                name = str(failure.output)
                if name not in planes:
                    levels = _levels(part.points[name].excess)
                    planes[name] = _Plane(np.zeros_like(levels), levels)
                planes[name].symptoms[failure.where.reshape(-1)] |= _bit(failure)
    return planes


def _levels(excess: Array) -> Array:
    with np.errstate(divide="ignore"):
        levels: Array = np.ceil(np.log2(np.ravel(excess))) + 1
    return np.clip(levels, 0, _TOP).astype(np.uint8)


def _bit(failure: Failure) -> np.uint8:
    return np.uint8(1 << SYMPTOMS.index(failure.symptom))
