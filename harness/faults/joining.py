"""The parts of one run, put together as if they had never been apart."""

from collections import defaultdict
from collections.abc import Sequence

from ..results.model import SEVERITY, Environment, Results
from .relations import relate


def joined(parts: Sequence[Results], environment: Environment, ops: Sequence[str]) -> Results:
    """`ops` are the run's operators, in order. Those that no part has are unfinished."""
    results = Results(environment=environment, operators={}, cells=[], findings=[])
    for part in parts:
        for op, operator in part.operators.items():
            earlier = results.operators.get(op, operator).signatures
            signatures = {"signatures": earlier | operator.signatures}
            results.operators[op] = operator.model_copy(update=signatures)
        results.cells += part.cells
        results.findings += part.findings
        results.faults += part.faults
        results.resumed += part.resumed
        results.differences += part.differences
    place = defaultdict(lambda: len(ops), {op: position for position, op in enumerate(ops)})
    results.operators = dict(sorted(results.operators.items(), key=lambda pair: place[pair[0]]))
    results.unfinished = [op for op in ops if op not in results.operators]
    results.cells.sort(key=lambda cell: place[cell.op])
    results.findings.sort(key=lambda one: (not one.gating, SEVERITY.index(one.kind), place[one.op]))
    results.differences.sort(key=lambda difference: place[difference.op])
    relate(results)
    return results
