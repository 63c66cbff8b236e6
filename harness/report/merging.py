"""Several runs as one set of results, in which each implementation is named with its platform."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..faults.grouping import with_faults
from ..faults.joining import joined
from ..faults.relations import relate
from ..results.model import Comparison, Environment, Results


@dataclass(frozen=True)
class Merged:
    results: Results
    frameworks: dict[str, str]
    """For each column of the report, the implementation's own name."""
    environments: list[tuple[str, Environment]]
    changed_specs: set[str]
    """Operators whose runs were made with different versions of the spec."""


def with_shards_joined(runs: Sequence[Results]) -> list[Results]:
    """The shards of one run become that run. The operators of a missing shard are unfinished."""
    groups: list[list[Results]] = []
    for run in runs:
        if own := next((one for one in groups if all(_are_siblings(run, o) for o in one)), None):
            own.append(run)
        else:
            groups.append([run])
    return [_whole(group) if group[0].shard else group[0] for group in groups]


def _are_siblings(first: Results, second: Results) -> bool:
    if not (first.shard and second.shard and first.operators.keys().isdisjoint(second.operators)):
        return False
    # The machines of a CI matrix are not all alike.
    machine = {"processor", "cores", "python", "unavailable"}
    facts = [
        (run.environment.model_dump(exclude=machine), shard.count, shard.operators)
        for run, shard in ((first, first.shard), (second, second.shard))
    ]
    return facts[0] == facts[1]


def _whole(shards: list[Results]) -> Results:
    assert shards[0].shard is not None
    results = joined(shards, shards[0].environment, shards[0].shard.operators)
    if comparisons := [shard.baseline for shard in shards if shard.baseline]:
        results.baseline = Comparison(
            file=comparisons[0].file,
            updated=all(one.updated for one in comparisons),
            known=[name for one in comparisons for name in one.known],
            changes=[change for one in comparisons for change in one.changes],
            notices=list(dict.fromkeys(line for one in comparisons for line in one.notices)),
        )
    return results


def platform_names(runs: Sequence[Results]) -> list[str]:
    """Runs share a name if they share a platform and no cell, as the shards of one job do."""
    taken: dict[str, set[tuple[str, ...]]] = {}
    names = []
    for number, run in enumerate(runs, 1):
        environment, cells = run.environment, {cell.key for cell in run.cells}
        name = f"{environment.system} {environment.machine} {environment.device}"
        name += " TF32" * bool(environment.tf32)
        if not taken.setdefault(name, set()).isdisjoint(cells):
            name = f"{name}, run {number}"
        taken.setdefault(name, set()).update(cells)
        names.append(name)
    return names


def merge(runs: Sequence[Results]) -> Merged:
    platforms = platform_names(runs)
    environment = runs[0].environment.model_copy(update={"implementations": {}})
    results = Results(environment=environment, operators={}, cells=[], findings=[])
    frameworks: dict[str, str] = {}
    changed_specs = set()
    for run, platform in zip(runs, platforms, strict=True):
        suffix = f" ({platform})" if len(set(platforms)) > 1 else ""
        impls = [*run.environment.implementations, *(cell.impl for cell in run.cells)]
        frameworks |= {impl + suffix: impl for impl in impls}
        for impl, info in run.environment.implementations.items():
            environment.implementations[impl + suffix] = info
        for op, operator in run.operators.items():
            first = results.operators.setdefault(op, operator.model_copy(deep=True))
            first.clauses = first.clauses | operator.clauses
            first.signatures |= {name + suffix: text for name, text in operator.signatures.items()}
            if first.digest != operator.digest:
                changed_specs.add(op)
        results.unfinished += run.unfinished
        results.cells += [c.model_copy(update={"impl": c.impl + suffix}) for c in run.cells]
        results.findings += [f.model_copy(update={"impl": f.impl + suffix}) for f in run.findings]
        results.faults += [
            fault.model_copy(update={"impl": fault.impl + suffix})
            for fault in with_faults(run).faults
        ]
        results.differences += [
            d.model_copy(update={"impl": d.impl + suffix}) for d in run.differences
        ]
    relate(results)
    order = list(frameworks.values())
    side_by_side = dict(sorted(frameworks.items(), key=lambda item: order.index(item[1])))
    environments = [(name, run.environment) for name, run in zip(platforms, runs, strict=True)]
    return Merged(results, side_by_side, environments, changed_specs)
