"""What a baseline never saw checked, so that a finding there may be old or new."""

from ..results.model import Finding, RegionStats
from ..spec.model import Spec
from .model import Place, Record


def is_promised_since(record: Record, spec: Spec, finding: Finding) -> bool:
    """Whether the spec has gained its clause, or its region."""
    names = {finding.clause} | ({f"/{finding.region}"} if finding.region in spec.regions else set())
    return bool(record.promised and names - record.promised)


def has_other_cases(record: Record, finding: Finding, stats: RegionStats | None) -> bool:
    """Whether the baseline was recorded on other calls than the finding's."""
    if finding.cases is None:
        return False
    if record.cases:
        return finding.cases not in record.cases
    # A baseline that keeps no such digests may still have one of the inputs that it measured.
    old = record.precision.get(Place(*finding.place))
    return not (old and stats and stats.inputs.startswith(old.inputs))
