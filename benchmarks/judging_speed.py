"""What it costs to judge a kernel's result, beside computing it once in NumPy float64.

Prints the table in docs/performance.md. Exit status 1: a target was missed. Set OMP_NUM_THREADS
to compare on fewer threads.
"""

import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import opgate
from opgate import dtypes

KERNEL = Path(__file__).with_name("kernels") / "subjects.py"


def softmax(x):
    powers = np.exp(x - x.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


CASES = {"softmax": (softmax, [(64, 4096)]), "matmul": (np.matmul, [(256, 1024), (1024, 256)])}


def cost_of_judging(op, dtype):
    formula, shapes = CASES[op]
    rng = np.random.default_rng(0)
    args = [dtypes.cast(rng.normal(size=shape), dtype) for shape in shapes]
    computing = partial(formula, *map(dtypes.widen, args))
    judging = partial(opgate.assert_conforms, dtypes.cast(computing(), dtype), op, *args)
    times = [timeit.timeit(call, number=1) for call in [judging, computing] * 30]
    return min(times[::2]) / min(times[1::2])


def gigabytes_for_a_large_product():
    """The peak of a fresh process, with the operands and the result."""
    x, y = np.random.default_rng(0).standard_normal((2, 4096, 4096), np.float32)
    opgate.assert_conforms(x @ y, "matmul", x, y)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def seconds_of_a_cold_check(op, impl):
    with tempfile.TemporaryDirectory() as folder:
        command = ["check", op, "--impl", impl, "--dtype=bfloat16", "--exit-zero", "--out", folder]
        environment = os.environ | {"OPGATE_CACHE": f"{folder}/cache"}
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "opgate", *command],
            env=environment,
            check=True,
            capture_output=True,
        )
        return time.perf_counter() - started


def rows():
    for op in CASES:
        for dtype in ("bfloat16", "float32"):
            yield f"judging {op} in {dtype}", cost_of_judging(op, dtype), 10, "x"
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        peak = pool.submit(gigabytes_for_a_large_product).result()
    yield "judging every entry of a 4096³ matmul", peak, 2, "GB"
    for op in ("softmax", "layer_norm", "matmul"):
        seconds = seconds_of_a_cold_check(op, f"{KERNEL}:{op}_pairwise")
        yield f"a cold check of {op} on a NumPy contribution", seconds, 30, "s"
    for op in ("conv2d", "scaled_dot_product_attention"):
        yield f"a cold check of {op} on torch", seconds_of_a_cold_check(op, "torch"), 30, "s"


def main():
    print("| run | measured | target | ratio |\n|---|---|---|---|")
    worst = 0
    for what, value, target, unit in rows():
        print(
            f"| {what} | {value:.3g} {unit} | {target} {unit} | {value / target:.2f} |", flush=True
        )
        worst = max(worst, value / target)
    return int(worst > 1)


if __name__ == "__main__":
    sys.exit(main())
