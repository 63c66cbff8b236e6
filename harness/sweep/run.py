"""A whole sweep: hands out the shards, keeps what is done, and adds it up."""

import math
import time
import uuid
from concurrent.futures import Executor, as_completed, wait
from pathlib import Path

from .. import dtypes
from ..cases.json_args import to_json
from ..errors import OpgateError
from ..files import write_atomically
from ..ipc.usage import usable_cores
from .checkpoint import Checkpoint
from .core import core_for
from .executors import on_cluster, on_threads
from .floats import Shard, ordinal_range, shards_of
from .job import Job, SweptFunction
from .library import visible_gpus
from .model import Sweep, Tally, Witness
from .progress import Progress
from .search import search
from .shard import judge_shard
from .summary import figures, merged


def sweep(
    job: Job,
    out: Path,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = lambda done, total: None,
) -> Sweep:
    """Writes sweep.json in `out`, which until then holds what a later run needs to resume."""
    subject, selection, run = SweptFunction(job), job.selection, uuid.uuid4().hex
    [impl] = selection.implementations()
    ordinal_range(subject.dtype, job.bounds)  # a bad range is refused before anything starts
    where = on_cluster(run, scheduler) if scheduler else on_threads(run, jobs or _width(job))
    with where as (executor, width):
        version, digest = executor.submit(_identity, run, job).result()
        checkpoint = Checkpoint(out, (job, digest))
        if subject.can_be_exhausted:
            tallies = _exhaust(executor, run, job, digest, checkpoint, progress)
        else:
            tallies = _search_on_all(executor, run, job, width, progress)
        if all(tally.status == "raised" and not tally.counts for tally in tallies):
            checkpoint.discard()
            raise OpgateError(
                f"{impl.name} cannot run {subject.spec.op} in {subject.dtype}: {tallies[0].reason}"
            )
        found = figures(tallies, 1 << dtypes.finfo(subject.dtype).nexp, selection.strict)
        confirmed = executor.submit(_confirm, run, job, found["worst"]).result()
    result = Sweep(
        op=subject.spec.op,
        impl=impl.name,
        version=version,
        device=selection.device,
        dtype=subject.dtype,
        mode=impl.modes_among(tuple(selection.modes))[0],
        output=subject.output,
        args=job.args,
        free=subject.free,
        range=job.bounds and to_json(job.bounds),
        strict=selection.strict,
        contract=subject.spec.accuracy.contract,
        budget=subject.spec.accuracy.budget,
        method="sweep" if subject.can_be_exhausted else "search",
        confirmed=confirmed,
        **found,
    )
    write_atomically(out / "sweep.json", result.model_dump_json(indent=1) + "\n")
    checkpoint.discard()
    return result


def _width(job: Job) -> int:
    """Each worker on an accelerator takes a context, and hundreds of megabytes there."""
    device = job.selection.device
    if device == "cpu":
        return usable_cores()
    return min(usable_cores(), max(len(visible_gpus()), 1)) if device == "cuda" else 1


def _exhaust(
    executor: Executor,
    run: str,
    job: Job,
    digest: str,
    checkpoint: Checkpoint,
    progress: Progress,
) -> list[Tally]:
    shards = shards_of(job.selection.dtypes[0], job.bounds)
    tallies = {shard: tally for shard in shards if (tally := checkpoint.load(shard))}
    # Neighbours cost alike, so a scattered order makes the time remaining a fair guess.
    waiting = sorted(set(shards) - set(tallies), key=lambda shard: f"{shard.binade:09b}"[::-1])
    futures = {executor.submit(_judge, run, job, digest, shard): shard for shard in waiting}
    progress(len(tallies), len(shards))
    for future in as_completed(futures):
        shard = futures[future]
        tallies[shard] = future.result()
        checkpoint.store(shard, tallies[shard])
        progress(len(tallies), len(shards))
    return [tallies[shard] for shard in shards]


def _search_on_all(
    executor: Executor, run: str, job: Job, width: int, progress: Progress
) -> list[Tally]:
    futures = [executor.submit(_search, run, job, stream) for stream in range(width)]
    started, seconds = time.monotonic(), math.ceil(job.search_seconds)
    progress(0, seconds)
    while wait(futures, timeout=1).not_done:
        progress(min(int(time.monotonic() - started), seconds - 1), seconds)
    tallies: dict[int, Tally] = {}
    for future in futures:
        for tally in future.result():
            known = tallies.get(tally.binade)
            tallies[tally.binade] = merged(known, tally) if known else tally
    return list(tallies.values())


def _search(run: str, job: Job, stream: int) -> list[Tally]:
    return search(core_for(run, job), stream, job.search_seconds)


def _identity(run: str, job: Job) -> tuple[str, str]:
    return core_for(run, job).identity


def _judge(run: str, job: Job, digest: str, shard: Shard) -> Tally:
    core = core_for(run, job)
    if core.identity[1] != digest:
        raise OpgateError("the workers differ in opgate, the spec or the implementation")
    return judge_shard(core, shard)


def _confirm(run: str, job: Job, worst: Witness | None) -> bool:
    if worst is None:
        return False
    core = core_for(run, job)
    columns = [dtypes.cast([float(value)], core.subject.dtype) for value in worst.inputs]
    return core.runner.oracle(core.spec).confirm(core.subject.call(*columns))
