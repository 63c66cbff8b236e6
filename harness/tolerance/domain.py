"""The inputs that a tolerance is meant for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.backward import backward
from ..cases.call import Call
from ..cases.derivatives import differentiated
from ..cases.draw import Draw
from ..cases.expressions import generate
from ..cases.json_args import args_from_json
from ..cases.regions import ELEMENTWISE_SHAPE, region_calls
from ..engine.evaluator import VALUES
from ..errors import OpgateError, unknown_name
from ..spec.model import CONTROL_REGION, Clause, Passes, Spec

# A range of norms that starts at zero is drawn from this far below its top.
_NORM_SPAN = 2.0**-10


def is_about_values(clause: Clause) -> bool:
    """Whether it holds plain calls to the operator's own accuracy."""
    return clause.check == "values" and clause.is_plain and not (clause.accuracy or clause.strict)


def is_about_gradients(clause: Clause, passes: Passes = "reverse") -> bool:
    return (
        clause.check == "gradient"
        and clause.passes == passes
        and clause.is_plain
        and not clause.strict
    )


@dataclass(frozen=True)
class Domain:
    spec: Spec
    dtype: str
    named_regions: Sequence[str] = ()
    bounds: tuple[float, float] | None = None
    """Of the first tensor: its values, or the 1-norms of its matrices."""
    args: dict[str, Any] = field(default_factory=dict)
    is_backward: bool = False
    passes: Passes = "reverse"

    def __post_init__(self) -> None:
        if self.is_backward and not self.clauses:
            raise OpgateError(f"the spec of {self.spec.op} promises no gradient in {self.dtype}")
        for name in self.named_regions:
            if name not in self.spec.regions:
                raise OpgateError(unknown_name("region", name, self.spec.regions))
        if self.bounds:
            low, high = self.bounds
            inexact = dtypes.is_inexact(self.dtype)
            limit = float(dtypes.finfo(self.dtype).max) if inexact else math.inf
            if not -limit <= low < high <= limit or not math.isfinite(high - low):
                raise OpgateError(f"--range {low:g} {high:g}: need LO < HI, both in {self.dtype}")
            if self.spec.kind == "matrix" and low < 0:
                raise OpgateError(f"--range {low:g} {high:g}: a norm cannot be negative")

    @property
    def clauses(self) -> dict[str, Clause]:
        return {
            name: one
            for name, one in self.spec.clauses.items()
            if (is_about_gradients(one, self.passes) if self.is_backward else is_about_values(one))
            if one.applies_in(self.dtype)
        }

    def clause_for(self, region: str) -> tuple[str, Clause]:
        """What the region's calls are held to, and its name."""
        own = [pair for pair in self.clauses.items() if region in pair[1].regions]
        if self.is_backward:
            return (own or list(self.clauses.items()))[0]
        return own[0][0] if own else "values", VALUES

    @property
    def regions(self) -> list[str]:
        if self.named_regions:
            return list(dict.fromkeys(self.named_regions))
        if self.bounds and self.spec.kind != "matrix":
            return [CONTROL_REGION]  # which supplies the other arguments
        names = (region for clause in self.clauses.values() for region in clause.regions)
        in_dtype = (n for n in names if self.dtype in (self.spec.regions[n].dtypes or [self.dtype]))
        return list(dict.fromkeys(in_dtype))

    @property
    def description(self) -> str:
        parts = []
        if self.bounds:
            first = next(iter(self.spec.tensors))
            what = f"the 1-norm of {first}" if self.spec.kind == "matrix" else first
            parts.append(f"{what} from {self.bounds[0]:g} to {self.bounds[1]:g}")
        if self.named_regions:
            parts.append(f"region {', '.join(self.named_regions)}")
        derivative = "the gradients" if self.passes == "reverse" else f"{self.passes} derivatives"
        parts = [derivative] * self.is_backward + (parts or ["every region of the spec"])
        return ", ".join(parts + [f"{name}={value}" for name, value in self.args.items()])

    def calls(self, region: str, seed: int) -> list[Call]:
        calls, clause = self._forward_calls(region, seed), self.clause_for(region)[1]
        if self.passes != "reverse":
            return [one for call in calls for one in differentiated(self.spec, call, clause)]
        return [backward(self.spec, call, clause) for call in calls] if self.is_backward else calls

    def _forward_calls(self, region: str, seed: int) -> list[Call]:
        try:
            fixed = args_from_json(self.spec, self.dtype, self.args)
        except ValueError as error:
            raise OpgateError(f"--args: {error}") from None
        calls = [
            call.with_args(fixed) for call in region_calls(self.spec, region, self.dtype, seed)
        ]
        if self.bounds is None:
            return calls
        rng = np.random.default_rng([seed, list(self.spec.regions).index(region)])
        move = _with_norms if self.spec.kind == "matrix" else self._with_values
        moved = [move(call, *self.bounds, rng) for call in calls]
        return [call for call in moved if call is not None]

    def _with_values(self, call: Call, low: float, high: float, rng: np.random.Generator) -> Call:
        tensors = call.tensors
        if self.spec.kind == "elementwise":
            tensors = {name: np.resize(each, ELEMENTWISE_SHAPE) for name, each in tensors.items()}
        name, first = next(iter(tensors.items()))
        values = f"uniform({low!r}, {high!r})"
        if low > 0 or high < 0:
            values = f"mix({values}, log({low!r}, {high!r}))"
        drawn = generate(values, Draw(rng, first.dtype.name, first.shape))
        return call.with_args(tensors | {name: drawn})


def _with_norms(call: Call, low: float, high: float, rng: np.random.Generator) -> Call | None:
    """The same family of matrices, rescaled; None if it has no norm to scale."""
    name, first = next(iter(call.tensors.items()))
    wide = dtypes.widen(first)
    norms = np.abs(wide).sum(axis=-2).max(axis=-1, initial=0)
    if not (np.isfinite(norms) & (norms > 0)).all():
        return None
    spread = f"mix(uniform({low!r}, {high!r}), log({low or high * _NORM_SPAN!r}, {high!r}))"
    wanted = generate(spread, Draw(rng, "float64", norms.shape))
    scaled = wide / norms[..., None, None] * wanted[..., None, None]
    return call.with_args({name: dtypes.cast(scaled, first.dtype.name)})
