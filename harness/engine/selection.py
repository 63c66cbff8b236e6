"""Which implementations, dtypes and modes a run covers."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .. import dtypes
from ..cases.plan import EFFORTS
from ..errors import OpgateError, unknown_name
from ..impls.implementation import BUILT_IN, MODES, Implementation, parse_implementation
from ..impls.process import Unavailable, Worker
from ..judge.policy import Policy
from .runner import Runner

DEVICES = ("cpu", "cuda")


@dataclass(frozen=True)
class Selection:
    """The options of `opgate check`. An empty sequence means all."""

    impls: Sequence[str] = ()
    framework: str | None = None
    python: str | None = None
    device: str = "cpu"
    dtypes: Sequence[str] = ()
    modes: Sequence[str] = ()
    seed: int = 0
    strict: bool = False
    oracles: Sequence[Path] = ()
    effort: str = "normal"
    required: Sequence[str] = ()
    """Clauses that must run."""
    corpus: Path | None = None

    def __post_init__(self) -> None:
        if self.device not in DEVICES:
            raise OpgateError(unknown_name("device", self.device, DEVICES))
        for mode in self.modes:
            if mode not in MODES:
                raise OpgateError(unknown_name("mode", mode, MODES))
        if self.effort not in EFFORTS:
            raise OpgateError(unknown_name("effort", self.effort, EFFORTS))
        if self.seed < 0:
            raise OpgateError(f"the seed must not be negative, and is {self.seed}")
        object.__setattr__(self, "dtypes", tuple(map(parse_dtype, self.dtypes)))

    def implementations(self) -> list[Implementation]:
        impls: dict[str, Implementation] = {}
        for text in self.impls or BUILT_IN:
            impl = parse_implementation(text, self.framework, self.python)
            if impls.setdefault(impl.name, impl) != impl:
                raise OpgateError(f"two implementations are both called {impl.name}; rename one")
            if self.impls and not impl.modes_among(tuple(self.modes)):
                modes = ", ".join(impl.framework.modes)
                raise OpgateError(f"{impl.name} has no mode {self.modes[0]}; it has {modes}")
        if self.framework and all(impl.kind != "contribution" for impl in impls.values()):
            raise OpgateError("--framework is for a contribution, given as --impl FILE.py:NAME")
        return [impl for impl in impls.values() if impl.modes_among(tuple(self.modes))]

    def policy(self, impl: Implementation) -> Policy:
        return Policy(impl.is_competitor, bool(self.impls), self.strict)

    def runner(self) -> Runner:
        return Runner(self.device, strict=self.strict, oracles=self.oracles)


def parse_dtype(name: str) -> str:
    try:
        return dtypes.canonical(name)
    except ValueError as error:
        raise OpgateError(str(error)) from None


def try_workers(
    runner: Runner, impls: Sequence[Implementation]
) -> tuple[list[Worker], dict[str, str]]:
    """The workers that started, and why each of the others did not."""

    def attempt(worker: Worker) -> str | None:
        try:
            worker.start()
        except Unavailable as reason:
            return str(reason)
        return None

    workers = [runner.worker(impl) for impl in impls]
    threads = ThreadPoolExecutor(max(len(workers), 1))
    try:
        reasons = dict(zip(workers, threads.map(attempt, workers), strict=True))
    finally:
        threads.shutdown(wait=False)
    unavailable = {worker.impl.name: reason for worker, reason in reasons.items() if reason}
    return [worker for worker in workers if not reasons[worker]], unavailable


def start_workers(runner: Runner, selection: Selection) -> tuple[list[Worker], dict[str, str]]:
    """As `try_workers`, but what was asked for by name must start, and something must."""
    workers, unavailable = try_workers(runner, selection.implementations())
    if unavailable and (selection.impls or not workers):
        reasons = "\n".join(f"  {name}: {reason}" for name, reason in unavailable.items())
        raise OpgateError(f"cannot run on {selection.device}:\n{reasons}")
    return workers, unavailable
