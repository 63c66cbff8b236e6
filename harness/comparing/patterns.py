"""What a wrong result looks like, in the terms of the kernel's author."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..engine.witness import Sighting
from ..judge.contracts import Criteria
from ..judge.digits import short
from ..judge.judgement import Failure, Judgement
from ..judge.values import judge_values
from ..oracle.core.evaluate import in_floats, values_alone
from ..oracle.core.number_systems import Floats
from .replay import Trace, read_by
from .traced_oracle import TracedOracle

_TILES = (4096, 2048, 1024, 512, 256, 128, 64, 32, 16, 8)
_MOST_GUESSES, _MOST_GUESSED_ELEMENTS = 48, 1 << 20
_OF_NUMBERS = ("add", "sub", "rsub", "mul", "div", "clamp", "clamp_min", "clamp_max")
_LEAST_LINE, _STANDARD_ERRORS = 8, 6


def pattern_of(
    oracle: TracedOracle,
    failing: Sequence[Sighting],
    criteria: Criteria,
    numbers: Mapping[str, float],
) -> str | None:
    """`criteria` are those of the first. `numbers` are the reference's named constants."""
    judgement, failure = failing[0]
    if failure.got is None or not dtypes.is_inexact(failure.got.dtype.name):
        return None
    truths = oracle.truths(judgement.call) or {}
    got, want = dtypes.widen(failure.got), truths[str(failure.output)].value
    tails = set.intersection(*(set(_tails(one)) for _, one in failing))
    is_guessed = judgement.call.size <= _MOST_GUESSED_ELEMENTS
    with np.errstate(all="ignore"):
        guess = _as_if(oracle, judgement, failure, criteria, numbers) if is_guessed else None
        return guess or max(tails, default=(0, None))[1] or _scaled(got, want, failure)


def _as_if(
    oracle: TracedOracle,
    judgement: Judgement,
    failure: Failure,
    criteria: Criteria,
    numbers: Mapping[str, float],
) -> str | None:
    """The slip in the reference that comes nearest, if the kernel passes against that."""
    assert failure.got is not None
    call, got = judgement.call, dtypes.widen(failure.got)
    promised = oracle.output_dtypes(call)
    position = list(promised).index(str(failure.output))

    def distance(guess: tuple[str, Call, Trace]) -> float:
        values = values_alone(*oracle.of_another_trace(*guess[1:]), Floats(np.float64))[position]
        gaps = np.abs(values - got)[np.isfinite(got)]
        return float(np.nan_to_num(gaps / (np.abs(got).max() or 1), nan=1).clip(max=1).sum())

    guesses = list(_slips(call, oracle.tracer(call), numbers))[:_MOST_GUESSES]
    if not guesses or not np.isfinite(got).any():
        return None
    words, *best = min(guesses, key=distance)
    formula, task = oracle.of_another_trace(*best)  # type: ignore[arg-type]
    truths = in_floats(formula, replace(task, looks_closely=True))
    own = {str(failure.output): truths[str(failure.output)]}
    there = judge_values(call, judgement.outcome, {**own}, promised, criteria)
    is_judged = there.points[str(failure.output)].judged[failure.at]
    return words if is_judged and not there.failures else None


def _slips(
    call: Call, trace: Trace, numbers: Mapping[str, float]
) -> Iterator[tuple[str, Call, Trace]]:
    def with_step(at: int, **changes: Any) -> Trace:
        steps = [step | changes if place == at else step for place, step in enumerate(trace.steps)]
        return replace(trace, steps=steps)

    for at, step in enumerate(trace.steps):
        op, args = step["op"], step["args"]
        for place, value in enumerate(args):
            if type(value) is float and (op in _OF_NUMBERS or op.endswith("_norm")):
                name = next((n for n, one in numbers.items() if one == value), f"{value:.4g}")
                for other in dict.fromkeys(
                    (1 if op in ("mul", "div") else 0, value * 10, value / 10)
                ):
                    changed = with_step(at, args=[*args[:place], other, *args[place + 1 :]])
                    yield f"as if {name} were {other:.4g}", call, changed
        if op in ("var", "std"):
            correction = 1 - step["options"].get("correction", 1)
            changed = with_step(at, options=step["options"] | {"correction": correction})
            yield f"as if the variance divided by n{' - 1' * int(correction)}", call, changed
        read = read_by(step)
        is_alone = len(read) == 1 and op not in ("_to_copy", "clone", "copy", *_OF_NUMBERS[:5])
        if is_alone and read[0]["shape"] == step["results"][0]["shape"]:
            skipped = with_step(at, op="clone", args=read, options={})
            yield f"as if {op.strip('_')} were left out", call, skipped
    for name, tensor in list(call.tensors.items())[1:]:
        for neutral in (0, 1) if tensor.dtype.name in dtypes.FLOATS else ():
            changed_call = call.with_args({name: np.full_like(tensor, neutral)})
            yield f"as if {name} were all {neutral}", changed_call, trace


def _tails(failure: Failure) -> Iterator[tuple[int, str]]:
    """Each tile that could explain where it is wrong."""
    where = np.asarray(failure.where)
    for axis, length in enumerate(where.shape if where.sum() > 1 else ()):
        first, along = np.nonzero(where)[axis].min(), f" along axis {axis}" * (where.ndim > 1)
        for tile in (one for one in _TILES if first >= one and first % one <= 1):
            if length - first < tile:
                yield tile + 1, f"only past the last multiple of {tile}{along}"
            if first < 2 * tile:
                yield tile, f"only past the first {tile}{along}"


def _scaled(got: Array, want: Array, failure: Failure) -> str | None:
    """By one factor: the whole, or else the failing element's row or column."""
    at, found, least = failure.at, None, 0.0
    parts: dict[str, Any] = {"every element": ...}
    if len(at) > 1:
        row = at[0] if len(at) == 2 else list(at[:-1])
        parts |= {f"row {row}": at[:-1], f"column {at[-1]}": (..., at[-1])}
    rounding = 2 * dtypes.unit_roundoff(np.asarray(failure.got).dtype.name)
    for name, index in parts.items():
        sizes, errors = want[index].reshape(-1), (got - want)[index].reshape(-1)
        shares = (errors / sizes)[np.abs(sizes) > np.median(np.abs(sizes)) / 4]
        if shares.size >= _LEAST_LINE and np.isfinite(shares).all():
            share, scatter = float(shares.mean()), shares.std()
            is_clear = abs(share) * np.sqrt(shares.size) > _STANDARD_ERRORS * scatter
            if is_clear and scatter < max(abs(share) / 4, rounding) and abs(share) > least:
                way, least = "large" if share > 0 else "small", 1.9 * abs(share)
                found = f"{name} is {short(100 * abs(share))}% too {way}"
    return found
