"""Owns the processes of a run."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from ..impls.implementation import Implementation
from ..impls.process import Worker
from ..ipc.usage import usable_cores
from ..oracle.array_oracle import ArrayOracle
from ..oracle.law_oracle import LawOracle
from ..oracle.oracle import Oracle
from ..oracle.pool import OraclePool
from ..oracle.source import locate_oracle
from ..spec.model import Spec
from .evaluator import Evaluator


class Runner:
    """Use it in a `with` block, which leaves no process behind."""

    def __init__(
        self,
        device: str = "cpu",
        *,
        strict: bool = False,
        oracles: Sequence[Path] = (),
        tf32: bool = False,
        cores: int | None = None,
    ) -> None:
        self.device, self.strict, self.tf32 = device, strict, tf32
        self.cores = cores or usable_cores()
        self._allowed_oracles = oracles
        self._pool = OraclePool(self.cores)
        self._workers: dict[Implementation, Worker] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in list(self._workers.values()):
            worker.close()
        self._pool.close()

    def worker(self, impl: Implementation) -> Worker:
        """Started on first use."""
        return self._workers.setdefault(impl, Worker(impl, self.device, self.tf32))

    def oracle(self, spec: Spec, *, for_one_call: bool = False) -> Oracle:
        """It keeps its truths in memory for as long as the caller keeps it."""
        source = locate_oracle(spec, self._allowed_oracles)
        if spec.draws:
            return LawOracle(spec, source, self._pool)
        if spec.accuracy.is_accumulated:
            return ArrayOracle(
                spec, source, self._pool, remembers=not for_one_call, strict=self.strict
            )
        return Oracle(spec, source, self._pool)

    def oracle_files(self) -> dict[str, str]:
        """The modules that the oracles have imported for the truths so far, with their digests."""
        return dict(self._pool.imports)

    def oracle_remarks(self) -> list[str]:
        return self._pool.remarks

    def oracle_imports(self) -> set[str]:
        return set(self.oracle_files().values())

    def evaluator(self, oracle: Oracle, impl: Implementation, mode: str | None = None) -> Evaluator:
        """One operator on one implementation, in the eager mode unless another is named."""
        return Evaluator(oracle, self.worker(impl), mode or impl.backend.modes[0], self.strict)
