"""Compares each reference of KernelBench's levels 1 and 2 with itself.

    python -m benchmarks.kernelbench PATH/TO/KernelBench [GLOB] [--effort quick|normal]

PATH is the folder of a checkout that holds level1 and level2. A case on which the reference is
itself past the bound does not bind a kernel, so those problems are counted apart.
Exit status 1: fewer than 190 of the 200 pass in both dtypes.
"""

import argparse
import itertools
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from opgate import OpgateError
from opgate.comparing.comparison import compared, kernel_beside
from opgate.comparing.in_process import InProcessWorker
from opgate.engine.evaluator import REFERENCE_MISSES
from opgate.engine.gate import Gate
from opgate.engine.selection import Selection
from opgate.impls.worker.pairs import load_pair
from opgate.report.mismatch import describe_faults

DTYPES = ("float32", "bfloat16")
TARGET = 190


def verdict(model, dtype, effort):
    """In this process, since starting torch for each would take as long as all the rest."""
    worker = InProcessWorker(
        kernel_beside(model, model, None, None), "cpu", load_pair(model, model)
    )
    try:
        results = compared(worker, Selection(dtypes=[dtype], effort=effort), Gate(None), ())
    except OpgateError as error:
        return f"refused: {str(error).rpartition(':Model')[2]}"
    if not results.passed:
        return describe_faults(results)
    reasons = [one.reason or "" for one in results.cells[0].clauses.values()]
    return "passed, with cases past the bound" if REFERENCE_MISSES in str(reasons) else "passed"


def verdicts(path, effort):
    import torch

    torch.set_num_threads(1)
    started = time.process_time()
    found = [verdict(f"{path}:Model", dtype, effort) for dtype in DTYPES]
    load_pair.cache_clear()
    return found, time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("glob", nargs="?", default="level[12]/*.py")
    parser.add_argument("--effort", default="normal")
    options = parser.parse_args()
    paths, rows = sorted(options.folder.glob(options.glob)), []
    with ProcessPoolExecutor() as pool:
        done = pool.map(verdicts, paths, itertools.repeat(options.effort))
        for path, (found, seconds) in zip(paths, done, strict=True):
            rows.append(found)
            print(
                f"{path.parent.name}/{path.stem} ({seconds:.0f} s): {'; '.join(found)}", flush=True
            )
    passed = sum(all(one.startswith("passed") for one in row) for row in rows)
    clean = sum(set(row) == {"passed"} for row in rows)
    print(f"{passed} of {len(rows)} pass in both dtypes, and {clean} with no case past the bound.")
    return int(len(rows) - passed > 200 - TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
