"""Several runs as one set of results, in which each implementation is named with its platform."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..faults.grouping import with_faults
from ..faults.relations import relate
from ..results.model import Environment, Results


@dataclass(frozen=True)
class Merged:
    results: Results
    frameworks: dict[str, str]
    """For each column of the report, the implementation's own name."""
    environments: list[tuple[str, Environment]]
    changed_specs: set[str]
    """Operators whose runs were made with different versions of the spec."""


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
