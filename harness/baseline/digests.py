"""Lets a baseline know its specs by the digests that an older opgate wrote for them."""

from collections.abc import Mapping
from dataclasses import replace

from ..spec.digest import former_digest_of
from ..spec.model import Spec
from .model import Baseline, Entry


def with_present_digests(baseline: Baseline, specs: Mapping[str, Spec]) -> Baseline:
    """A copy. The digest of a spec that has really changed stays, and so still differs."""
    return {
        subject: _renamed(entry, specs[subject.op]) if subject.op in specs else entry
        for subject, entry in baseline.items()
    }


def _renamed(entry: Entry, spec: Spec) -> Entry:
    editions = {record.conditions.edition for record in entry.records.values()}
    present = {(one, former_digest_of(spec, one)): spec.digest_at(one) for one in editions}
    records = dict(entry.records)
    for variant, record in entry.records.items():
        if digest := present.get((record.conditions.edition, record.conditions.spec)):
            conditions = record.conditions.model_copy(update={"spec": digest})
            records[variant] = replace(record, conditions=conditions)
    return replace(entry, records=records)
