"""How `opgate check` grows with ten times the points, and with ten times the specs.

    python benchmarks/scaling.py [points] [specs]

Each run starts from an empty cache, and writes a baseline and the reports. Exits with 1 if CPU
time or peak memory grows faster than the points judged. Needs Unix.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import yaml
from opgate.spec.loader import bundled_dir, find_spec, spec_files

FACTOR = 10


class Cost(NamedTuple):
    points: int
    seconds: float
    """CPU time of all the run's processes."""
    megabytes: float
    """Peak memory of the largest of them."""


def bundled(op):
    return yaml.safe_load(find_spec(op).document.path.read_text("utf-8"))


def more_points(factor):
    """digamma, with every region and sample `factor` times as large."""
    spec = bundled("digamma")
    for region in spec["regions"].values():
        region["repeat"] = factor * region.get("repeat", 1)
    for clause in spec["clauses"].values():
        if "sample" in clause:
            clause["sample"] *= factor
    return [spec]


def more_specs(factor):
    """Copies of a cheap spec, so that what is spent on each spec, and not on its truth, shows."""
    spec = bundled("isposinf")
    del spec["clauses"]["long-input"]
    count = factor * len(spec_files(bundled_dir()))
    return [spec | {"op": f"op{n}", "signature": f"op{n}(x, name=None)"} for n in range(count)]


def measure(specs):
    with tempfile.TemporaryDirectory() as folder:
        for spec in specs:
            text = yaml.safe_dump(spec, sort_keys=False)
            Path(folder, f"{spec['op']}.yaml").write_text(text, "utf-8")
        options = ["--impl=scipy", "--dtype=float32", "--baseline=out/b.yaml", "--update-baseline"]
        process = subprocess.Popen(
            [sys.executable, "-m", "opgate", "check", ".", "--out=out", *options],
            cwd=folder,
            env=os.environ | {"OPGATE_CACHE": f"{folder}/cache"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"opgate exited with {os.waitstatus_to_exitcode(status)}")
        cells = json.loads(Path(folder, "out/results.json").read_text("utf-8"))["cells"]
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    points = sum(cell["points"] for cell in cells)
    return Cost(points, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def main():
    workloads = {"points": more_points, "specs": more_specs}
    too_fast = False
    print("| more | specs | points judged | CPU time | peak memory |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or workloads:
        few, many = workloads[name](1), workloads[name](FACTOR)
        small, large = measure(few), measure(many)
        work, time, memory = (after / before for before, after in zip(small, large, strict=True))
        print(
            f"| {name} | {len(few)} to {len(many)} "
            f"| {small.points:,} to {large.points:,} (×{work:.1f}) "
            f"| {small.seconds:.1f} to {large.seconds:.1f} s (×{time:.1f}) "
            f"| {small.megabytes:.0f} to {large.megabytes:.0f} MB (×{memory:.1f}) |",
            flush=True,
        )
        too_fast |= max(time, memory) > work
    sys.exit(too_fast)


if __name__ == "__main__":
    main()
