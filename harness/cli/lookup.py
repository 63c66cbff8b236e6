"""Finds a fault or a finding in stored results."""

import contextlib
import difflib
from collections.abc import Iterator
from pathlib import Path

from ..errors import OpgateError
from ..faults.grouping import with_faults
from ..results.model import Fault, Finding, Results
from ..results.storage import read_results


@contextlib.contextmanager
def looked_up(path: Path, name: str) -> Iterator[tuple[Results, Fault, Finding]]:
    """For a fault's id, the finding has its best witness. Errors are given the file's name."""
    results = with_faults(read_results(path))
    known: dict[str, tuple[Fault, Finding]] = {}
    for fault, findings in zip(results.faults, results.findings_of(results.faults), strict=True):
        known[fault.id] = fault, findings[0].plainest
        known |= {finding.id: (fault, finding) for finding in findings}
    try:
        if name not in known:
            nearest = difflib.get_close_matches(name, known, 1)
            hint = "".join(f"; did you mean '{near}'?" for near in nearest)
            raise OpgateError(f"holds no finding '{name}', and no such fault{hint}")
        yield results, *known[name]
    except OpgateError as error:
        raise OpgateError(f"{path}: {error}") from None
