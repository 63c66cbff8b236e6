"""Times `opgate check` against its targets, for docs/performance.md.

    python benchmarks/check_speed.py [founding] [warm] [every] [help]

`founding` starts from an empty cache, which the warm runs then use. `every` times each bundled
operator on Paddle; set OPGATE_CACHE to a full cache to spare it the runs that fill one.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from opgate.spec.loader import find_specs

FOUNDING = ["apply", "cummax", "cummin", "isin", "isneginf", "isposinf", "isreal"]
FOUNDING += ["matrix_exp", "polygamma"]
FRAMEWORKS = ["paddle", "torch", "tensorflow", "jax", "scipy"]
WARM_SECONDS = 15
PARTS = ["founding", "warm", "every", "help"]
CONTRIBUTIONS = """
import scipy.linalg, scipy.special
def polygamma(x, n, name=None):
    return scipy.special.polygamma(n, x).astype(x.dtype)
def matrix_exp(x, name=None):
    return scipy.linalg.expm(x)
"""


def measure(folder, *arguments):
    """Seconds, and the main process's peak memory in MB."""
    started = time.perf_counter()
    process = psutil.Popen(
        [sys.executable, "-m", "opgate", *arguments],
        cwd=folder,
        env={"OPGATE_CACHE": f"{folder}/cache"} | dict(os.environ),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    peak = 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        sys.exit(f"opgate {' '.join(arguments)} exited with {process.returncode}")
    return time.perf_counter() - started, peak / 1e6


def warm(folder, op, impl):
    """A run that misses the target may have filled the cache, so it is made again."""
    command = ["check", op, "--impl", impl, "--mode", "eager", "--exit-zero"]
    seconds = measure(folder, *command)[0]
    return seconds if seconds <= WARM_SECONDS else measure(folder, *command)[0]


def row(what, value, target, unit):
    print(f"| {what} | {value:.3g} {unit} | {target:g} {unit} | {value / target:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["founding", "warm", "help"])
    options = parser.parse_args()
    if unknown := set(parts := options.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()}; choose from {', '.join(PARTS)}")
    print("| run | measured | target | ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        if "founding" in parts:
            impls = [f"--impl={name}" for name in FRAMEWORKS]
            seconds, memory = measure(folder, "check", *FOUNDING, *impls, "--exit-zero")
            row("nine operators on five frameworks, cold", seconds, 480, "s")
            row("its main process's memory", memory, 1000, "MB")
            cells = json.loads(Path(folder, "opgate-out/results.json").read_text("utf-8"))["cells"]
            for op, target in (("polygamma", 20_000), ("matrix_exp", 1_000)):
                points = [c["points"] for c in cells if (c["op"], c["mode"]) == (op, "dynamic")]
                print(f"| {op}: points per dtype | {min(points):,} | at least {target:,} | |")
        if "warm" in parts:
            Path(folder, "mine.py").write_text(CONTRIBUTIONS)
            for op in FOUNDING:
                row(f"{op} on Paddle, eager, warm", warm(folder, op, "paddle"), WARM_SECONDS, "s")
            for op in ("polygamma", "matrix_exp"):
                seconds = warm(folder, op, f"mine.py:{op}")
                row(f"{op} on a contribution, warm", seconds, WARM_SECONDS, "s")
        if "every" in parts:
            times = []
            for spec in find_specs([]):
                times.append(warm(folder, spec.op, "paddle"))
                if times[-1] > WARM_SECONDS:
                    row(f"{spec.op} on Paddle, eager, warm", times[-1], WARM_SECONDS, "s")
            row(f"the median of {len(times)} operators", median(times), WARM_SECONDS, "s")
        if "help" in parts:
            row("`opgate --help`", min(measure(folder, "--help")[0] for _ in range(5)), 0.5, "s")


if __name__ == "__main__":
    main()
