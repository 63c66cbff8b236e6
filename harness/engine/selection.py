"""Which implementations, dtypes and modes a run covers."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from .. import dtypes
from ..backends import registry
from ..cases.at_dims import at_dims
from ..cases.corpus import Entry
from ..cases.plan import EFFORTS, Plan
from ..errors import OpgateError, unknown_name
from ..impls.implementation import Implementation, default_implementations, parse_implementation
from ..impls.process import Unavailable, Worker
from ..judge.policy import Policy
from ..oracle.source import locate_oracle
from ..spec.model import Spec
from .runner import Runner
from .sharding import dealt, weight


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
    like: str | None = None
    dims: Mapping[str, int] = field(default_factory=dict)
    tf32: bool = False
    shard: tuple[int, int] | None = None
    """Which part of the run to do, counted from 1, and how many parts there are."""
    without: Sequence[str] = ()
    """Implementations to leave out, where `impls` names none."""

    def __post_init__(self) -> None:
        try:
            registry.known_device(self.device)
        except ValueError as error:
            raise OpgateError(str(error)) from None
        if self.tf32 and self.device == "cpu":
            raise OpgateError("--tf32 is for a GPU's tensor cores; add --device cuda")
        for mode in self.modes:
            if mode not in registry.modes():
                raise OpgateError(unknown_name("mode", mode, registry.modes()))
        if self.without and self.impls:
            raise OpgateError("--without is for a run on all that is installed, so not with --impl")
        if self.effort not in EFFORTS:
            raise OpgateError(unknown_name("effort", self.effort, EFFORTS))
        for name, length in self.dims.items():
            if not isinstance(length, int) or length < 1:
                raise OpgateError(f"--dims: {name} must be a whole number from 1, not {length}")
        if self.seed < 0:
            raise OpgateError(f"the seed must not be negative, and is {self.seed}")
        object.__setattr__(self, "dtypes", tuple(map(parse_dtype, self.dtypes)))

    def implementations(self) -> list[Implementation]:
        impls: dict[str, Implementation] = {}
        left_out = {parse_implementation(text).name for text in self.without}
        installed = [name for name in default_implementations() if name not in left_out]
        for text in self.impls or installed:
            impl = parse_implementation(text, self.framework, self.python, self.like)
            if impls.setdefault(impl.name, impl) != impl:
                raise OpgateError(f"two implementations are both called {impl.name}; rename one")
            if self.impls and not impl.modes_among(tuple(self.modes)):
                modes = ", ".join(impl.backend.modes)
                raise OpgateError(f"{impl.name} has no mode {self.modes[0]}; it has {modes}")
        for option, value in (("--framework", self.framework), ("--like", self.like)):
            if value and all(impl.kind != "contribution" for impl in impls.values()):
                raise OpgateError(f"{option} is for a contribution, given as --impl FILE.py:NAME")
        return [impl for impl in impls.values() if impl.modes_among(tuple(self.modes))]

    def modes_of(self, impl: Implementation) -> list[str]:
        return impl.modes_among(tuple(self.modes), with_costly=self.effort == "deep")

    def policy(self, impl: Implementation) -> Policy:
        return Policy(
            impl.is_competitor, bool(self.impls), self.strict, impl.kind == "contribution"
        )

    def sized(self, specs: Sequence[Spec]) -> list[Spec]:
        """The specs, with their cases at the lengths of --dims."""
        return at_dims(specs, self.dims) if self.dims else list(specs)

    def plans(self, spec: Spec, corpus: Sequence[Entry] = ()) -> list[Plan]:
        return [
            Plan(spec, dtype, self.seed, self.effort, corpus)
            for dtype in spec.dtypes_on(self.device)
            if dtype in (self.dtypes or [dtype])
        ]

    def require_oracles(self, specs: Sequence[Spec]) -> None:
        for part in (part for spec in specs for part in spec.all_parts):
            locate_oracle(part, self.oracles)

    def in_shard(self, specs: Sequence[Spec]) -> list[Spec]:
        if self.shard is None:
            return list(specs)
        index, count = self.shard
        own = dealt({spec.op: weight(self.plans(spec)) for spec in specs}, count)[index - 1]
        return [spec for spec in specs if spec.op in own]

    def runner(self, cores: int | None = None) -> Runner:
        return Runner(
            self.device, strict=self.strict, oracles=self.oracles, tf32=self.tf32, cores=cores
        )


def parse_dtype(name: str) -> str:
    try:
        return dtypes.canonical(name)
    except ValueError as error:
        raise OpgateError(str(error)) from None


def parse_dims(text: str | None) -> dict[str, int]:
    dims: dict[str, int] = {}
    for item in filter(str.strip, (text or "").split(",")):
        name, _, length = (part.strip() for part in item.partition("="))
        if not (name and length.isdecimal() and len(length) < 10) or name in dims:
            raise OpgateError(
                f"--dims: cannot read '{item}'; give each name once, as in m=256,k=64"
            )
        dims[name] = int(length)
    return dims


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
