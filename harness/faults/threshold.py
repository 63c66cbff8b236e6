"""`--fail-on`: only faults of some severity gate."""

from ..errors import OpgateError, unknown_name
from ..results.model import SEVERITIES, Results
from .relations import relate


def require_severity(name: str | None) -> None:
    if name is not None and name not in SEVERITIES:
        raise OpgateError(f"--fail-on: {unknown_name('severity', name, SEVERITIES)}")


def failing_on(results: Results, least: str | None) -> Results:
    """A copy of the results in which nothing less serious gates."""
    if least is None:
        return results
    results = results.copy_to_amend()
    milder, spared = SEVERITIES[list(map(str, SEVERITIES)).index(least) + 1 :], set()
    excuse = f"less serious than --fail-on {least}"
    # Where a fault kept all values from being judged, it may hide one of any severity.
    unjudged = {cell.key for cell in results.cells if not cell.points}
    for fault, findings in zip(results.faults, results.findings_of(results.faults), strict=True):
        may_hide = any(one.cell_key in unjudged and one.kind != "signature" for one in findings)
        if fault.gating and fault.severity in milder and not may_hide:
            fault.gating, fault.excuse = False, excuse
            for finding in findings:
                finding.gating, finding.excuse = False, finding.excuse or excuse
                spared.add(finding.id)
    for change in results.baseline.changes if results.baseline else ():
        change.gating &= change.finding not in spared
    relate(results)
    return results
