"""Where the search gets its calls: fresh ones, and neighbours of the worst so far."""

from dataclasses import dataclass, replace

import numpy as np

from .. import dtypes
from ..cases.backward import backward, with_drawn_grad_out
from ..cases.call import Call
from ..cases.case import Case
from ..cases.dimensions import read_call
from ..cases.regions import region_calls
from ..cases.structure import Structure
from ..dtypes import Array
from ..judge.judgement import Judgement
from ..spec.model import CONTROL_REGION, Clause, Spec

ANYWHERE = "anywhere"
_POPULATION = 128
_MOST_MUTATED = 4096


@dataclass(frozen=True)
class Lead:
    """A case that has come near to failing."""

    case: Case
    judgement: Judgement
    ancestor: Call
    """The drawn call that it descends from."""


class Trail:
    """The search in one region, for one clause and dtype."""

    def __init__(
        self, spec: Spec, dtype: str, name: str, region: str, rng: np.random.Generator
    ) -> None:
        self.spec, self.dtype, self.name, self.region, self.rng = spec, dtype, name, region, rng
        self.clause: Clause = spec.clauses[name]
        self.lead: Lead | None = None
        self._drawn: list[Call] = []
        self._structure = (
            Structure(spec, dtype, self.clause.check, rng) if self.clause.derived else None
        )

    def fresh(self) -> Case | None:
        if self._structure:
            recipe = self._structure.at_random()
            return self._structure.case(recipe) if recipe else None
        if not self._drawn:
            source = CONTROL_REGION if self.region == ANYWHERE else self.region
            self._drawn = region_calls(
                self.spec, source, self.dtype, int(self.rng.integers(1 << 62))
            )
        if not self._drawn:
            return None
        call = self._drawn.pop(self.rng.integers(len(self._drawn)))
        if self.region == ANYWHERE:
            call = self._legal_part(
                call.with_args({n: self._anywhere(t) for n, t in call.tensors.items()})
            )
        if self.clause.check == "gradient":
            call = backward(self.spec, call, self.clause)
            is_easy = self.region == CONTROL_REGION
            call = with_drawn_grad_out(self.spec, call, self.clause, self.rng, is_easy=is_easy)
        return Case(call, values=self.region) if self.region != ANYWHERE or call.size else None

    def near_lead(self) -> Case | None:
        """Values are only scaled, which keeps signs, zeros and the shape of a triangular matrix."""
        if self.lead is None or not self.lead.case.call.tensors:
            return None
        lead, call = self.lead, self.lead.case.call
        if self.spec.kind == "elementwise":
            call = self._around_worst(lead.judgement)
        elif call.size > _MOST_MUTATED or call.layout == "broadcast":
            return None
        else:
            ancestors = lead.ancestor.tensors
            call = call.with_args(
                {n: _within_double(self._scaled(t), ancestors[n]) for n, t in call.tensors.items()}
            )
        is_legal = self.spec.domain is None or read_call(self.spec, call)
        return replace(lead.case, call=call) if is_legal and call.size else None

    def follow(self, case: Case, judgement: Judgement, is_fresh: bool) -> None:
        """A lead fades, so that a fresh case can take over from a peak that has been climbed."""
        best = self.lead.judgement.excess if self.lead else 0
        if judgement.failures or not judgement.excess > best * (0.8 if is_fresh else 1):
            return
        ancestor = case.call if is_fresh or self.lead is None else self.lead.ancestor
        self.lead = Lead(case, judgement, ancestor)

    def _around_worst(self, judgement: Judgement) -> Call:
        call = judgement.call
        excess = max(judgement.points.values(), key=lambda one: one.excess.max(initial=0)).excess
        shape = call.batch_shape(0)
        per_element = (
            excess.reshape(*shape, -1).max(axis=-1)
            if excess.shape[: len(shape)] == shape
            else np.zeros(1)
        )
        worst = call.plainly().member(int(per_element.argmax()), 0)
        crowd = {name: np.repeat(tensor, _POPULATION) for name, tensor in worst.tensors.items()}
        return self._legal_part(worst.with_args({n: self._scaled(t) for n, t in crowd.items()}))

    def _legal_part(self, call: Call) -> Call:
        """Of an elementwise call, the elements that meet the domain's constraints."""
        if self.spec.domain is None or read_call(self.spec, call):
            return call
        kept = [at for at in range(call.members(0)) if read_call(self.spec, call.member(at, 0))]
        return call.with_args({name: t.reshape(-1)[kept] for name, t in call.tensors.items()})

    def _scaled(self, tensor: Array) -> Array:
        """By steps of every size from one ULP to a factor of 2."""
        if not dtypes.is_inexact(tensor.dtype.name):
            return tensor
        digits = dtypes.finfo(tensor.dtype.name).nmant
        reach = 2.0 ** -self.rng.uniform(0, digits if self.rng.integers(2) else 6)
        factors = 2.0 ** self.rng.uniform(-reach, reach, tensor.shape)
        with np.errstate(all="ignore"):
            scaled = dtypes.cast(dtypes.widen(tensor) * factors, tensor.dtype.name)
        return np.where(np.isfinite(scaled), scaled, tensor)

    def _anywhere(self, like: Array) -> Array:
        """Between the regions too: at times over all of the range, and mostly nearer to 1."""
        if like.dtype.name not in dtypes.FLOATS:
            return np.resize(like, _POPULATION)
        reach = min(self.rng.choice([4, 8, 16, 32, 1024]), dtypes.finfo(like.dtype.name).maxexp - 2)
        sizes = 2.0 ** self.rng.uniform(-reach, reach, _POPULATION)
        return dtypes.cast(sizes * self.rng.choice([-1, 1], _POPULATION), like.dtype.name)


def _within_double(tensor: Array, ancestor: Array) -> Array:
    """Further away, the values might leave what their region's clause promises."""
    with np.errstate(all="ignore"):
        ratio = np.abs(dtypes.widen(tensor) / dtypes.widen(ancestor))
    return np.where((ratio > 2) | (ratio < 0.5), ancestor, tensor)


def trails_of(spec: Spec, dtype: str, rng: np.random.Generator) -> list[Trail]:
    trails = []
    for check in ("values", "gradient"):
        for name, clause in spec.plain_clauses(check, dtype):
            regions = [r for r in clause.regions if dtype in (spec.regions[r].dtypes or [dtype])]
            # What mathematics says of the easy inputs, it says of all legal ones.
            is_general = check == "values" and clause.source == "math" and CONTROL_REGION in regions
            if is_general and spec.kind == "elementwise":
                regions += [ANYWHERE] * (1 + len(regions) // 3)
            trails += [Trail(spec, dtype, name, region, rng) for region in regions]
    for name, clause in spec.clauses.items():
        if clause.derived == "structure" and clause.applies_in(dtype) and not clause.strict:
            trails += [Trail(spec, dtype, name, "any", rng) for _ in range(1 + len(trails) // 4)]
    return trails
