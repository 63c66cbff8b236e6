"""What a baseline never saw checked, and so cannot hold against the code."""

from ..results.model import Finding, Gap
from ..spec.model import Spec
from .model import Baseline, EntryKey, Record

_FIRST_EDITION_WITH_GAPS = 2


class Novelty:
    def __init__(self, baseline: Baseline, subject: EntryKey, spec: Spec, edition: int) -> None:
        self._spec, self._is_recorded = spec, subject in baseline
        entries = [baseline[subject]] if self._is_recorded else baseline.values()
        editions = (record.conditions.edition for e in entries for record in e.records.values())
        self._edition = max(editions, default=edition)

    def has_finding(self, record: Record | None, finding: Finding) -> bool:
        return self._is_new(record, finding.since, finding.clause, finding.region)

    def has_gap(self, record: Record | None, gap: Gap) -> bool:
        return self._is_new(
            record, max(gap.since, _FIRST_EDITION_WITH_GAPS), gap.clause, gap.region
        )

    def _is_new(
        self, record: Record | None, since: int, clause: str | None, region: str | None
    ) -> bool:
        if not self._is_recorded:
            # Nothing vouches for this code, unless its operator is newer than the baseline.
            return self._spec.since > self._edition
        if since > (record.conditions.edition if record else self._edition):
            return True
        names = {clause} if clause else set()
        names |= {f"/{region}"} if region in self._spec.regions else set()
        return bool(record and record.promised and names - record.promised)
