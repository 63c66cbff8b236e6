"""The main job: every chosen operator on every chosen implementation."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..baseline.model import Baseline
from ..errors import OpgateError, unknown_name
from ..faults.joining import joined
from ..oracle.source import locate_oracle
from ..results.model import Results, Shard
from ..spec.model import Spec
from .checker import Checker
from .checkpoint import Checkpoint
from .fingerprints import digest_of, own_code
from .orders import Checked, Order
from .runner import Runner
from .selection import Selection
from .sites import Site, open_site

Progress = Callable[[str, int, int], None]
"""Told what has just been done, how many operators are done, and how many there are."""

# The results so far take ever longer to write, so the pauses between two writings grow too.
_PAUSE_OVER_WRITING = 50


@dataclass(frozen=True)
class Observer:
    """What a caller learns while a check runs."""

    progress: Progress = lambda what, done, total: None
    verdict: Callable[[str, Results], str] = lambda impl, results: "done"
    """Puts the results of one operator on one implementation into words, for `progress`."""
    keep: Callable[[Results], None] | None = None
    """Is given the operators that are finished, from time to time."""


def check(
    specs: Sequence[Spec],
    selection: Selection,
    observer: Observer | None = None,
    baseline: Baseline | None = None,
    *,
    checkpoint: Checkpoint | None = None,
    scheduler: str | None = None,
) -> Results:
    """`baseline` lets new failures be told from known ones while their witnesses are chosen."""
    run = _Run(specs, selection, observer or Observer(), baseline or {}, checkpoint)
    with open_site(selection, len(run.orders), scheduler, run.announce) as site:
        return run.on(site)


def check_with(
    runner: Runner, specs: Sequence[Spec], selection: Selection, baseline: Baseline | None = None
) -> Results:
    """As `check`, in this process, on a runner whose workers stay alive for the next run."""
    run = _Run(specs, selection, Observer(), baseline or {}, None)
    return run.on(Site(Checker(runner, selection)))


class _Run:
    def __init__(
        self,
        specs: Sequence[Spec],
        selection: Selection,
        observer: Observer,
        baseline: Baseline,
        checkpoint: Checkpoint | None,
    ) -> None:
        _require_sense(specs, selection)
        self._selection, self._observer, self._checkpoint = selection, observer, checkpoint
        self._all_ops = [spec.op for spec in specs]
        self.orders = {
            spec.op: Order.of(spec, selection, baseline) for spec in selection.in_shard(specs)
        }
        self._done: dict[str, Checked] = {}
        self._identities: dict[str, str] = {}
        self._resumed: list[str] = []
        self._next_keeping = 0.0

    def on(self, site: Site) -> Results:
        self._environment = site.start()
        # Nobody can list all that contributed code depends on, so it is always checked anew.
        kinds = {info.kind for info in self._environment.implementations.values()}
        if self._checkpoint and len(self.orders) > 1 and kinds <= {"framework", "reference"}:
            self._resume(self._checkpoint, site.installations())
        try:
            for checked in site.run(
                [one for op, one in self.orders.items() if op not in self._done]
            ):
                self._deliver(checked)
        except OpgateError:
            self._keep()
            raise
        if len(self.orders) > 1:
            seconds = sum(checked.seconds_in_calls for checked in self._done.values())
            self.announce(f"the implementations' own calls took {seconds:.0f} s of CPU time")
        return self._results()

    def announce(self, what: str) -> None:
        self._observer.progress(what, len(self._done), len(self.orders))

    def _resume(self, checkpoint: Checkpoint, installations: dict[str, str]) -> None:
        for op, order in self.orders.items():
            parts = [
                (part.model_dump_json(), locate_oracle(part, self._selection.oracles).digest)
                for part in order.spec.all_parts
            ]
            self._identities[op] = digest_of(
                own_code(), parts, order.corpus, self._environment, installations
            )
            if checked := checkpoint.load(self._identities[op]):
                self._done[op] = checked
        self._resumed = list(self._done)
        if self._resumed:
            self.announce("resumed")

    def _deliver(self, checked: Checked) -> None:
        self._done[checked.op] = checked
        if self._checkpoint and self._identities:
            self._checkpoint.store(self._identities[checked.op], checked)
        has_it = {
            impl: results
            for impl, results in checked.results.items()
            if any(cell.status != "unsupported" for cell in results.cells)
        }
        for impl, results in (has_it or checked.results).items():
            self.announce(f"{checked.op} on {impl}: {self._observer.verdict(impl, results)}")
        if time.monotonic() >= self._next_keeping:
            self._keep()

    def _keep(self) -> None:
        if self._observer.keep and 0 < len(self._done) < len(self.orders):
            started = time.monotonic()
            self._observer.keep(self._results())
            self._next_keeping = started + (time.monotonic() - started) * _PAUSE_OVER_WRITING

    def _results(self) -> Results:
        done = (self._done[op] for op in self.orders if op in self._done)
        parts = [results for checked in done for results in checked.results.values()]
        results = joined(parts, self._environment, list(self.orders))
        results.resumed = self._resumed
        if shard := self._selection.shard:
            results.shard = Shard(index=shard[0], count=shard[1], operators=self._all_ops)
        return results


def _require_sense(specs: Sequence[Spec], selection: Selection) -> None:
    names = ", ".join(spec.op for spec in specs[:5])
    selection.require_oracles(specs)
    for dtype in selection.dtypes:
        if not any(dtype in spec.dtypes_on(selection.device) for spec in specs):
            raise OpgateError(f"{dtype} is not a dtype of {names} on {selection.device}")
    require_clauses(specs, selection)


def require_clauses(specs: Sequence[Spec], selection: Selection) -> None:
    """A clause that is required must have a chance to run."""
    for name in selection.required:
        owners = [spec for spec in specs if name in spec.clauses]
        if not owners:
            clauses = {clause for spec in specs for clause in spec.clauses}
            raise OpgateError(f"--require: {unknown_name('clause', name, clauses)}")
        if not any(name in plan.clauses for spec in owners for plan in selection.plans(spec)):
            raise OpgateError(f"--require: '{name}' applies in none of these dtypes")
