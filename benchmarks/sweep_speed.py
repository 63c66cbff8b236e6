"""The speed and memory of `opgate sweep` on torch's float32 trigamma, as ratios within one run.

The inputs are every 16th positive binade. Start-up is left out, and the oracle's cache is empty.
Exits with 1 if a target is missed. Two cores against one needs a quiet machine.
"""

import os
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import mpmath
import numpy as np
import psutil
import torch
from opgate.engine.selection import Selection
from opgate.impls.worker.screening import CHUNK
from opgate.sweep.core import close_cores, core_for
from opgate.sweep.floats import Shard, shards_of
from opgate.sweep.job import Job
from opgate.sweep.library import screen_library
from opgate.sweep.shard import judge_shard

JOB = Job("polygamma", Selection(["torch"], dtypes=["float32"]), {"n": 1})
SHARDS = shards_of("float32", None)[7:255:16]
POINTS = sum(shard.count for shard in SHARDS)


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def cpu_seconds() -> float:
    return sum(sum(process.cpu_times()[:2]) for process in family())


def largest_child_mb() -> float:
    return max(process.memory_info().rss for process in family()[1:]) / 1e6


def torch_alone() -> float:
    torch.set_num_threads(1)
    seconds = 0.0
    for shard in SHARDS:
        chunks = torch.from_numpy(shard.inputs(np.arange(shard.count))).split(CHUNK)
        started = time.process_time()
        for chunk in chunks:
            torch.polygamma(1, chunk)
        seconds += time.process_time() - started
    return seconds


def mpmath_loop() -> float:
    """Seconds a point."""
    inputs = [float(x) for shard in SHARDS for x in shard.inputs(np.arange(0, shard.count, 2**17))]
    started = time.process_time()
    with mpmath.workdps(50):
        for x in inputs:
            mpmath.psi(1, x)
    return (time.process_time() - started) / len(inputs)


def sweep_on(cores: int) -> tuple[float, float, float, float]:
    """CPU seconds of all processes, wall seconds, and a worker's MB before and after."""
    run, together = uuid.uuid4().hex, Barrier(cores)

    def warm_up(thread: int) -> None:
        together.wait()
        # A binade each: one whose truth is in the cache would start no oracle.
        judge_shard(core_for(run, JOB), Shard("float32", (128 + thread) << 23, 1 << 23))

    with tempfile.TemporaryDirectory() as cache, ThreadPoolExecutor(cores) as threads:
        os.environ["OPGATE_CACHE"] = cache
        try:
            list(threads.map(warm_up, range(cores)))
            first_mb, cpu, wall = largest_child_mb(), cpu_seconds(), time.monotonic()
            tallies = list(threads.map(lambda s: judge_shard(core_for(run, JOB), s), SHARDS))
            wall, cpu, last_mb = time.monotonic() - wall, cpu_seconds() - cpu, largest_child_mb()
        finally:
            close_cores(run)
    if any(tally.status != "exhaustive" for tally in tallies):
        sys.exit("a shard was not exhausted, so its time says nothing")
    return cpu, wall, first_mb, last_mb


def main() -> None:
    screen_library()
    alone, loop = torch_alone(), mpmath_loop()
    cpu, one_core, first_mb, last_mb = sweep_on(1)
    two_cores = sweep_on(2)[1]
    rows = [
        ("CPU time, over torch's alone", cpu / alone, "at most", 2),
        ("points a CPU second, over the mpmath loop's", loop * POINTS / cpu, "at least", 10_000),
        ("speed on two cores, over one", one_core / two_cores, "at least", 1.7),
        ("a worker's memory, MB", last_mb, "at most", 1000),
        (
            f"its memory after {len(SHARDS)} more binades, over one",
            last_mb / first_mb,
            "at most",
            1.05,
        ),
    ]
    print("| measure | measured | target | met |\n|---|--:|---|---|")
    missed = False
    for name, value, relation, target in rows:
        met = value <= target if relation == "at most" else value >= target
        missed |= not met
        shown = f"{value:,.0f}" if value > 100 else f"{value:.2f}"
        print(f"| {name} | {shown} | {relation} {target:,} | {'yes' if met else 'no'} |")
    print(
        f"\nA point takes {cpu / POINTS * 1e9:.1f} ns in the sweep, {alone / POINTS * 1e9:.1f} ns "
        f"in torch alone and {loop * 1e6:.0f} µs in mpmath."
    )
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
