"""A fault as a bug report that can be filed as it stands."""

from ..errors import OpgateError
from ..results.model import Fault, Finding, Results
from . import wording
from .fault_view import FaultView
from .pages import render_markdown
from .repro import repro_script

_SOURCES = {
    "math": "the mathematical definition, or IEEE 754",
    "rfc": "the RFC",
    "review": "what reviewers ask of every operator",
    "convention": "convention, since the RFC is silent",
}


def explanation(results: Results, fault: Fault, example: Finding, with_script: bool = True) -> str:
    operator, impl = results.operators.get(fault.op), results.environment.implementations
    if operator is None or example.clause not in operator.clauses or fault.impl not in impl:
        raise OpgateError(f"it does not describe the clause and implementation of {fault.id}")
    clause = operator.clauses[example.clause]
    return render_markdown(
        "explanation.md.jinja",
        view=FaultView(fault, results.findings_of([fault])[0], example),
        operator=operator,
        clause=clause,
        source=_SOURCES[clause.source],
        environment=results.environment,
        script=repro_script(results, example) if example.witness and with_script else None,
        linked=[other for other in results.faults if other.id in fault.linked],
        wording=wording,
    )
