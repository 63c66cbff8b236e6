"""What quick effort asks of a competitor that cannot gate, and is only there for comparison."""

import copy

from ..cases.plan import Plan
from ..impls.implementation import Implementation


def glance_at(impl: Implementation, plans: list[Plan]) -> list[tuple[Plan, bool]]:
    """The plans to run, each with whether in the graph modes too.

    The first dtype gets every clause and mode, and the others the basic clauses. Where even eager
    calls are compiled, there is time only for the basic clauses of the first.
    """
    if impl.backend.compiles:
        return [(_basic(plan), True) for plan in plans[:1]]
    return [(_basic(plan) if at else plan, not at) for at, plan in enumerate(plans)]


def _basic(plan: Plan) -> Plan:
    """The promised clauses whose regions a graph mode runs too. The cases are `plan`'s own."""
    shorter = copy.copy(plan)
    shorter.clauses = {
        name: clause
        for name, clause in plan.clauses.items()
        if clause.graph_sample and not (clause.derived or clause.optional)
    } or plan.clauses
    return shorter
