"""One core's share of a sweep: a runner, with the worker and the oracle that it owns."""

import contextlib
import functools
import hashlib
import threading
from dataclasses import replace
from pathlib import Path

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..engine.selection import start_workers
from ..errors import OpgateError
from ..impls.outcome import Outcome
from ..imports import file_digest
from ..judge.contracts import Criteria, assess
from ..judge.values import as_asked
from ..oracle.pool import OracleError
from ..oracle.source import locate_oracle
from ..oracle.truth import State, Truth
from .codes import classify
from .job import Job, SweptFunction
from .library import visible_gpus
from .verdicts import Verdicts

# Each core has a worker of its own.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_WARM_UP_SECONDS = 60
_PACKAGE = Path(__file__).parents[1]
_CODE = (
    "sweep/*",
    "judge/*",
    "impls/**/*.py",
    "backends/**/*",
    "oracle/*",
    "dtypes.py",
    "callables.py",
)

_cores: dict[tuple[str, int], "SweepCore"] = {}
_closed_runs: set[str] = set()
_registering = threading.Lock()


class SweepCore:
    def __init__(self, job: Job, number: int = 0) -> None:
        self.job, self.subject = job, SweptFunction(job)
        self.spec, [self.impl] = self.subject.spec, job.selection.implementations()
        self.mode = self.impl.modes_among(tuple(job.selection.modes))[0]
        self.resources = contextlib.ExitStack()
        self.runner = self.resources.enter_context(job.selection.runner())
        self.worker = self.runner.worker(self.impl)
        self.worker.environment |= _ONE_THREAD
        if job.selection.device == "cuda" and (gpus := visible_gpus()):
            self.worker.overrides["CUDA_VISIBLE_DEVICES"] = gpus[number % len(gpus)]
        rootless = self.spec.accuracy.model_copy(update={"roots": None})
        self._rootless_spec = self.spec.model_copy(update={"accuracy": rootless})

    @functools.cached_property
    def criteria(self) -> Criteria:
        self.start()
        flushes = self.worker.flushes_subnormals(self.subject.dtype, self.mode)
        return Criteria(self.spec.accuracy, self.job.selection.strict, float(flushes))

    def start(self) -> None:
        """Makes sure that the oracle takes the arguments, and that the worker has the operator."""
        start_workers(self.runner, self.job.selection)
        typical = [dtypes.cast([2.5], self.subject.dtype)] * len(self.subject.free)
        try:
            self.truth(*typical)
        except OracleError as error:
            raise OpgateError(
                f"--args: are they legal for {self.spec.signature}? {error}"
            ) from None
        outcome = self.run(*typical, seconds=_WARM_UP_SECONDS)
        if isinstance(outcome, Outcome) and outcome.is_skipped:
            raise OpgateError(f"{self.impl.name} cannot run {self.spec.op}: {outcome.message}")

    @functools.cached_property
    def identity(self) -> tuple[str, str]:
        """The implementation's version, and a digest of all the code that a tally depends on."""
        criteria = self.criteria
        ours = [path for part in _CODE for path in sorted(_PACKAGE.glob(part)) if _is_source(path)]
        oracle = locate_oracle(self.spec, self.job.selection.oracles)
        # By contents alone: the machines of a cluster keep the same files in other places.
        theirs = [*self.worker.imported_files().values(), *self.runner.oracle_imports()]
        facts = self.spec.digest, oracle.digest, criteria, self.worker.version, sorted(theirs)
        digest = hashlib.sha256(repr((facts, list(map(file_digest, ours)))).encode())
        return self.worker.version, digest.hexdigest()

    def truth(self, *columns: Array, slack: bool = False) -> Truth:
        """The slack near roots costs three more evaluations, so it comes only on request."""
        # A fresh Oracle each time, since one keeps all that it has been asked.
        oracle = self.runner.oracle(self.spec if slack else self._rootless_spec)
        truths = oracle.truths(self.subject.call(*columns))
        if truths is None:
            blank = np.zeros(columns[0].shape)
            return Truth(blank, blank, np.full(blank.shape, State.UNDECIDED), blank)
        truth = truths[self.subject.output]
        return replace(truth, value=truth.value.astype(float))

    def run(self, *columns: Array, seconds: float) -> Array | Outcome:
        """The results, or what went wrong."""
        outcome = self.worker.run(self.spec, self.subject.call(*columns), self.mode, seconds)
        if outcome.status != "ok":
            return outcome
        got = outcome.outputs.get(self.subject.output)
        if got is None:
            return Outcome("unsupported", f"it returns no {self.subject.output}")
        if got.shape != columns[0].shape:
            return Outcome("malformed", f"returned shape {got.shape} for shape {columns[0].shape}")
        return np.real(got)

    def judge(self, got: Array, *columns: Array) -> Verdicts:
        dtype, criteria = self.subject.output_dtype, self.criteria
        got = dtypes.widen(dtypes.cast(got, dtype)).astype(float)
        truth = as_asked(self.truth(*columns), self.subject.call(*columns), criteria)
        truth = truth.nearest_to(got, dtype)
        points = assess(got, truth, dtype, criteria)
        over = (points.excess > 1) & np.isfinite(got) & (truth.state == State.KNOWN)
        if criteria.accuracy.roots and over.any():
            slack = np.zeros(got.shape)
            slack[over] = self.truth(*(column[over] for column in columns), slack=True).root_slack
            truth = replace(truth, root_slack=slack)
            points = assess(got, truth, dtype, criteria)
        unexcused = assess(got, truth, dtype, replace(criteria, strict=True)).error
        return Verdicts(
            columns,
            got,
            dtypes.widen(truth.rounded(dtype)).astype(float),
            truth.value,
            classify(got, truth, points, dtype),
            np.array(points.error),
            np.where(np.isnan(points.error), unexcused, np.nan),
        )


def _is_source(path: Path) -> bool:
    return path.is_file() and path.suffix != ".pyc"


def core_for(run: str, job: Job) -> SweepCore:
    """This thread's core, which lasts until `close_cores`."""
    key = run, threading.get_ident()
    with _registering:
        if run in _closed_runs:
            raise OpgateError("the run was stopped")
        if key not in _cores:
            _cores[key] = SweepCore(job, sum(other == run for other, _ in _cores))
        return _cores[key]


def close_cores(run: str) -> None:
    with _registering:
        _closed_runs.add(run)
        for key in [key for key in _cores if key[0] == run]:
            _cores.pop(key).resources.close()
