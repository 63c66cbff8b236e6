"""What a baseline never saw checked, so that a finding there may be old or new."""

from ..results.model import Finding
from ..spec.model import Spec
from .model import Baseline, EntryKey, Record


class Novelty:
    def __init__(self, baseline: Baseline, subject: EntryKey, spec: Spec, edition: int) -> None:
        self._spec, self._is_recorded = spec, subject in baseline
        entries = [baseline[subject]] if self._is_recorded else baseline.values()
        editions = (record.conditions.edition for e in entries for record in e.records.values())
        self._edition = max(editions, default=edition)

    def has_finding(self, record: Record | None, finding: Finding) -> bool:
        if not self._is_recorded:
            # Nothing vouches for this code, unless its operator is newer than the baseline.
            return self._spec.since > self._edition
        if finding.since > (record.conditions.edition if record else self._edition):
            return True
        names = {finding.clause}
        names |= {f"/{finding.region}"} if finding.region in self._spec.regions else set()
        return bool(record and record.promised and names - record.promised)
