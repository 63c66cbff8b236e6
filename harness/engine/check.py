"""The main job: every chosen operator on every chosen implementation."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..baseline.model import Baseline
from ..cases.corpus import Entry, read_corpus
from ..errors import OpgateError, unknown_name
from ..faults.joining import joined
from ..oracle.source import locate_oracle
from ..results.model import Results, Shard
from ..spec.model import Spec
from .checkpoint import Checkpoint
from .fingerprints import digest_of, own_code
from .runner import Runner
from .selection import Selection
from .share import Share
from .sites import Here, Order, Site, on_cluster

Progress = Callable[[str, int, int], None]
"""Told what has just been done, how many steps are done, and how many there are."""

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
    if scheduler:
        with on_cluster(scheduler, selection) as cluster:
            return run.on(cluster)
    with selection.runner() as runner:
        return run.on(Here(runner, selection, run.announce))


def check_with(
    runner: Runner, specs: Sequence[Spec], selection: Selection, baseline: Baseline | None = None
) -> Results:
    """As `check`, on a runner whose workers stay alive for the caller's next run."""
    return _Run(specs, selection, Observer(), baseline or {}, None).on(Here(runner, selection))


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
        self._orders = {
            spec.op: Order(
                spec,
                [e for part in spec.all_parts for e in _corpus_of(part, selection)],
                {key: entry for key, entry in baseline.items() if key.op == spec.op},
            )
            for spec in selection.in_shard(specs)
        }
        self._parts: dict[tuple[str, str], Results] = {}
        self._identities: dict[tuple[str, str], str] = {}
        self._delivering = threading.Lock()
        self._next_keeping, self._is_over = 0.0, False

    def on(self, site: Site) -> Results:
        self._environment = site.start(next(iter(self._orders.values())))
        self._impls = list(self._environment.implementations)
        self._total = len(self._orders) * len(self._impls)
        if self._checkpoint and self._total > 1:
            self._resume(self._checkpoint, site.installations())
        orders = [
            replace(order, impls=impls, with_imports=bool(self._identities))
            for op, order in self._orders.items()
            if (impls := [impl for impl in self._impls if (op, impl) not in self._parts])
        ]
        try:
            site.run(orders, self._deliver)
        finally:
            # Workers are killed next, which a share that is still running would take for a crash.
            with self._delivering:
                self._is_over = True
        return self._results()

    def announce(self, what: str) -> None:
        self._observer.progress(what, len(self._parts), self._total)

    def _resume(self, checkpoint: Checkpoint, installations: dict[str, str]) -> None:
        environment = self._environment
        platform = environment.system, environment.machine, environment.processor
        for op, order in self._orders.items():
            spec = order.spec
            parts = [
                (part.model_dump_json(), locate_oracle(part, self._selection.oracles).digest)
                for part in spec.all_parts
            ]
            asked = digest_of(own_code(), parts, order.corpus)
            for impl, info in environment.implementations.items():
                identity = digest_of(asked, platform, impl, info, installations[impl])
                self._identities[op, impl] = identity
                if share := checkpoint.load(identity):
                    self._parts[op, impl] = share.as_results(spec, environment)
        if self._parts:
            self.announce("resumed")

    def _deliver(self, share: Share) -> None:
        op, impl = share.op, share.impl
        with self._delivering:
            if self._is_over:
                return
            if self._checkpoint and self._identities:
                self._checkpoint.store(self._identities[op, impl], share)
            part = self._parts[op, impl] = share.as_results(
                self._orders[op].spec, self._environment
            )
            self.announce(f"{op} on {impl}: {self._observer.verdict(impl, part)}")
            is_due = self._is_finished(op) and time.monotonic() >= self._next_keeping
            if self._observer.keep and is_due and len(self._parts) < self._total:
                started = time.monotonic()
                self._observer.keep(self._results())
                self._next_keeping = started + (time.monotonic() - started) * _PAUSE_OVER_WRITING

    def _is_finished(self, op: str) -> bool:
        return all((op, impl) in self._parts for impl in self._impls)

    def _results(self) -> Results:
        finished = filter(self._is_finished, self._orders)
        parts = [self._parts[op, impl] for op in finished for impl in self._impls]
        results = joined(parts, self._environment, list(self._orders))
        if shard := self._selection.shard:
            results.shard = Shard(index=shard[0], count=shard[1], operators=self._all_ops)
        return results


def _corpus_of(spec: Spec, selection: Selection) -> list[Entry]:
    return read_corpus(selection.corpus, spec) if selection.corpus else []


def _require_sense(specs: Sequence[Spec], selection: Selection) -> None:
    names = ", ".join(spec.op for spec in specs[:5])
    for part in (part for spec in specs for part in spec.all_parts):
        locate_oracle(part, selection.oracles)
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
