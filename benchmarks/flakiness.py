"""Whether unchanged code passes against its baseline every time. Exits 1 if a run does not.

The baseline is recorded with one thread. The runs take turns with other thread counts, while busy
processes compete for every core.
"""

import argparse
import contextlib
import difflib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import psutil

# Known findings of several kinds, graph modes, a threaded BLAS, and a hang.
CHECKS = (
    "digamma isposinf --impl paddle --dtype float32 --mode dynamic --mode static",
    "matrix_exp --impl paddle --dtype float32 --mode dynamic",
    "matrix_exp polygamma --impl scipy --dtype float64",
)
THREADS = (2, 4, 1, 3, 8)
THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


@contextlib.contextmanager
def busy(processes: int) -> Iterator[None]:
    spinners = [subprocess.Popen([sys.executable, "-c", "while 1: pass"]) for _ in range(processes)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def check(arguments: str, threads: int, folder: Path, *more: str) -> tuple[int, dict]:
    """The exit status and the results."""
    results = folder / "results.json"
    results.unlink(missing_ok=True)
    command = [sys.executable, "-m", "opgate", "check", *arguments.split(), *more]
    command += ["--baseline", str(folder / "baseline.yaml"), "--out", str(folder)]
    environment = os.environ | dict.fromkeys(THREAD_VARIABLES, str(threads))
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        print(done.stdout, done.stderr, sep="")
    if done.returncode not in (0, 1) or not results.exists():
        sys.exit(f"could not run: opgate check {arguments}")
    return done.returncode, json.loads(results.read_text(encoding="utf-8"))


def lines_changed_by_recording_again(checks: Iterable[str], folder: Path) -> list[str]:
    baseline = folder / "baseline.yaml"
    before = baseline.read_text(encoding="utf-8").splitlines()
    for arguments in checks:
        check(arguments, 1, folder, "--update-baseline")
    after = baseline.read_text(encoding="utf-8").splitlines()
    return list(difflib.unified_diff(before, after, lineterm="", n=0))[2:]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--load", type=int, default=os.cpu_count(), help="busy processes")
    parser.add_argument("--check", action="append", help="arguments of `opgate check`, quoted")
    options = parser.parse_args()
    checks, passed = options.check or CHECKS, 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for arguments in checks:
            check(arguments, 1, folder, "--update-baseline")
        print("run  threads  load average  seconds  known findings  regions  changes  verdict")
        with busy(options.load):
            for run in range(options.runs):
                threads, start = THREADS[run % len(THREADS)], time.perf_counter()
                statuses, runs = zip(*(check(one, threads, folder) for one in checks), strict=True)
                known = sum(len(one["baseline"]["known"]) for one in runs)
                changes = sum(len(one["baseline"]["changes"]) for one in runs)
                stats = [r for one in runs for cell in one["cells"] for r in cell["regions"]]
                regions = sum(region["max"] is not None for region in stats)
                passed += not any(statuses)
                print(
                    f"{run + 1:3}  {threads:7}  {psutil.getloadavg()[0]:12.1f}  "
                    f"{time.perf_counter() - start:7.0f}  {known:14}  {regions:7}  {changes:7}  "
                    f"{'FAILED' if any(statuses) else 'passed'}",
                    flush=True,
                )
        changed = lines_changed_by_recording_again(checks, folder)
    print(f"{passed} of {options.runs} runs passed, on {os.cpu_count()} cores")
    print(f"Recording again changed {len(changed)} lines", *changed, sep="\n")
    return int(passed < options.runs or bool(changed))


if __name__ == "__main__":
    sys.exit(main())
