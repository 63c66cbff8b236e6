"""`--shard I/N`: which operators are whose. It depends on the specs and the options alone."""

import re
from collections.abc import Mapping

from ..cases.plan import Plan
from ..errors import OpgateError

_REGIONS_IN_A_DERIVED_CLAUSE = 10


def parse_shard(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    numbers = re.fullmatch(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*", text)
    if not numbers or not 1 <= int(numbers[1]) <= int(numbers[2]):
        raise OpgateError(f"--shard {text}: write I/N with I from 1 to N, as in 2/4")
    return int(numbers[1]), int(numbers[2])


def weight(plans: list[Plan]) -> int:
    """A guess at an operator's cost: how many regions it runs."""
    return sum(
        _REGIONS_IN_A_DERIVED_CLAUSE if clause.derived else len(clause.regions)
        for plan in plans
        for clause in plan.clauses.values()
    )


def dealt(weights: Mapping[str, int], count: int) -> list[set[str]]:
    """In each round every shard takes one operator, and the lightest shard takes the heaviest."""
    if (runnable := sum(map(bool, weights.values()))) < count:
        raise OpgateError(
            f"--shard: an operator is not split, so this run has work for {runnable} of the "
            f"{count} shards"
        )
    shards: list[set[str]] = [set() for _ in range(count)]
    ops = sorted(weights, key=lambda op: (-weights[op], op))
    for start in range(0, len(ops), count):
        lightest_first = sorted(shards, key=lambda own: sum(weights[op] for op in own))
        for own, op in zip(lightest_first, ops[start : start + count], strict=False):
            own.add(op)
    return shards
