"""Which promises bind an implementation, and whether its findings gate."""

from dataclasses import dataclass

import numpy as np

from ..spec.model import Clause, Spec
from .judgement import Failure, Judgement


@dataclass(frozen=True)
class Policy:
    is_competitor: bool
    """It never signed the RFC, so only mathematics binds it."""
    named: bool = True
    """Whether it was asked for by name."""
    strict: bool = False
    is_contribution: bool = False
    """If it is also a competitor, it is called like one, but its mishaps are its own."""

    @property
    def can_gate(self) -> bool:
        return self.named or not self.is_competitor

    def binds(self, source: str) -> bool:
        return source == "math" or not self.is_competitor

    def forbids(self, clause: Clause, judgement: Judgement, failure: Failure) -> bool:
        """Mathematics names no dtype, and does not forbid refusing a NaN or a shape."""
        if not self.is_competitor:
            return True
        if self.is_contribution and _is_a_mishap(clause, judgement, failure):
            return True
        tensors = judgement.call.tensors.values()
        is_refusal = failure.kind == "raises" and (
            clause.derived is not None or not all(np.isfinite(one).all() for one in tensors)
        )
        is_pardoned = failure.kind == "dtype" or is_refusal
        if self.is_contribution:
            is_pardoned = failure.kind == "dtype" and clause.check != "output"
        return self.binds(clause.source) and not is_pardoned

    def pardon(self, spec: Spec, clause: str | None, dtype: str, device: str) -> str | None:
        """Why breaking this clause does not even fail the cell. None stands for the whole cell."""
        if waiver := spec.waiver_for(clause or "dtypes", dtype, device):
            return f"waived: {waiver.reason}"
        if clause in spec.clauses and spec.clauses[str(clause)].strict and not self.strict:
            return "gates only under --strict"
        return None

    def excuse(self, spec: Spec, clause: str | None, dtype: str, device: str) -> str | None:
        """Why breaking it does not gate."""
        bystander = (
            None if self.can_gate else "a competitor's findings gate only when --impl names it"
        )
        return self.pardon(spec, clause, dtype, device) or bystander


def _is_a_mishap(clause: Clause, judgement: Judgement, failure: Failure) -> bool:
    """No convention makes these right. A backward pass may reuse what the forward one saved."""
    if clause.check == "unchanged":
        return failure.symptom == "changed" and judgement.call.derivative == "none"
    is_of_the_control_case = clause.check in ("dtypes", "graph", "output")
    return is_of_the_control_case and failure.kind in ("raises", "crash", "hang")
