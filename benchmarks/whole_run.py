"""Times `make report` or `make publish` from an empty cache, for docs/performance.md.

    python benchmarks/whole_run.py report [OUT]

Exits with 1 if a target is missed. `publish` rewrites reports/, as it always does.
"""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import opgate
import psutil

ROOT = Path(__file__).parents[1]
MINUTES = {"report": 20, "publish": 75}


def watch_memory(process, peaks):
    """In bytes. The last word of a child's command is the module that it serves. Each new peak
    goes to the log, where the lines around it say which operators were being checked."""
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            for one in process.children(recursive=True):
                kind = "workers" if one.cmdline()[-1:] == ["impls.worker.server"] else "others"
                status, before = Path(f"/proc/{one.pid}/status"), peaks[kind]
                with contextlib.suppress(OSError, TypeError):  # Linux keeps the true peak
                    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]
                    peaks[kind] = max(peaks[kind], 1024 * int(peak))
                peaks[kind] = max(peaks[kind], one.memory_info().rss)
                if peaks[kind] > max(1.1 * before, 5e8):
                    print(f"{peaks[kind] / 1e9:.2f} GB in {one.cmdline()[:4]}", file=sys.stderr)
        time.sleep(1)


def main(target, out=None):
    with tempfile.TemporaryDirectory() as scratch:
        results = Path(out or scratch, "results.json").absolute()
        before, started = os.times(), time.perf_counter()
        process = psutil.Popen(
            ["make", target, f"OUT={results.parent}"],
            cwd=ROOT,
            env=os.environ | {"OPGATE_CACHE": f"{scratch}/cache"},
            stdout=sys.stderr,
            stderr=subprocess.PIPE,
            text=True,
        )
        peaks, first_verdict, in_calls = {"workers": 0, "others": 0}, None, 0
        threading.Thread(target=watch_memory, args=(process, peaks), daemon=True).start()
        for line in process.stderr:
            seconds = time.perf_counter() - started
            print(f"{seconds:5.0f} s {line}", end="", file=sys.stderr, flush=True)
            if first_verdict is None and line.startswith("[1/"):
                first_verdict = seconds
            if own := re.search(r"own calls took (\d+) s", line):
                in_calls = int(own[1])
        if process.wait():
            sys.exit(f"make {target} failed")
        minutes, after = (time.perf_counter() - started) / 60, os.times()
        size, run = results.stat().st_size, opgate.read_results(results)
    cpu = sum(after[2:4]) - sum(before[2:4])
    rows = [
        ("minutes", minutes, MINUTES[target]),
        ("seconds to the first verdict", first_verdict, 60),
        ("GB in the largest worker", peaks["workers"] / 1e9, 1.5),
        ("GB in the largest other process", peaks["others"] / 1e9, 1.5),
        ("MB of results.json", size / 1e6, 30),
    ]
    if target == "publish":  # it has no limit on memory, since compilers keep what they build
        rows = [row for row in rows if not row[0].startswith("GB")]
        print(f"{peaks['workers'] / 1e9:.3g} GB in the largest worker")
    incomplete = sum(bool(cell.gaps) or cell.broken for cell in run.cells)
    print(f"{len(run.operators)} operators, and {incomplete} cells with a gap")
    print(f"{cpu:.0f} s of CPU time, {in_calls / cpu:.0%} of it in the implementations' own calls")
    print("\n| what | measured | target | ratio |\n|---|--:|--:|--:|")
    for what, value, limit in rows:
        print(f"| {what} | {value:.3g} | {limit:g} | {value / limit:.2f} |")
    return int(bool(incomplete) or any(value > limit for _, value, limit in rows))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or sys.argv[1] not in MINUTES:
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
