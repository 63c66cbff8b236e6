"""Prints the table in docs/kernels.md. Exit status 1: opgate has misjudged a kernel.

A right kernel is accused if it fails on any seed. A wrong one is missed if it passes on any. The
guessed tolerances compare with torch's result in the same dtype, on normally distributed inputs.
"""

import argparse
import sys
from collections import Counter
from fnmatch import fnmatch

import numpy as np
import opgate
import torch
from opgate import dtypes

from .subjects import KERNELS, wide

ROWS, LENGTH = 64, 4096
JUDGES = ("opgate", "`assert_close`", "`allclose` at 1e-2")


def arguments(op, dtype, seed):
    rng = np.random.default_rng(seed)

    def normal(*shape):
        return dtypes.cast(rng.normal(size=shape), dtype)

    if op == "matmul":
        return [normal(256, 1024), normal(1024, 256)]
    rest = {
        "layer_norm": [[LENGTH], normal(LENGTH), normal(LENGTH)],
        "rms_norm": [[LENGTH], normal(LENGTH), 1e-5],
    }
    return [normal(ROWS, LENGTH), *rest.get(op, [-1])]


def in_torch(value):
    if not isinstance(value, np.ndarray):
        return value
    return torch.from_numpy(wide(value)).to(getattr(torch, value.dtype.name))


def passes_guesses(kernel, dtype, seed):
    args = arguments(kernel.op, dtype, seed)
    own = getattr(torch.nn.functional if kernel.op.endswith("norm") else torch, kernel.op)
    got, want = in_torch(kernel.function(*args)), own(*map(in_torch, args))
    try:
        torch.testing.assert_close(got, want)
    except AssertionError:
        return False, torch.allclose(got, want, rtol=1e-2, atol=1e-2)
    return True, torch.allclose(got, want, rtol=1e-2, atol=1e-2)


def misjudged(kernel, seeds):
    """For each judge, the dtypes in which it errs."""
    errs = {judge: set() for judge in JUDGES}
    for seed in range(seeds):
        impl = f"benchmarks.kernels.subjects:{kernel.name}"
        results = opgate.check(kernel.op, impl=impl, dtype=kernel.dtypes, seed=seed)
        for dtype in kernel.dtypes:
            findings = [one for one in results.gating if one.dtype == dtype]
            gaps = [gap for cell, gap in results.incomplete if cell.dtype == dtype]
            if kernel.wrong_in:
                passes = not any(one.kind == "accuracy" or one.kind == "value" for one in findings)
            else:
                passes = not (findings or gaps)
                for problem in findings + gaps:
                    print(
                        kernel.name, dtype, seed, problem.region, problem.message, file=sys.stderr
                    )
            verdicts = passes, *passes_guesses(kernel, dtype, seed)
            for judge, has_passed in zip(JUDGES, verdicts, strict=True):
                if has_passed == bool(kernel.wrong_in):
                    errs[judge].add(dtype)
    return errs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as 'softmax_*'")
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    torch.set_num_threads(1)
    totals = {"accuses": Counter(), "misses": Counter()}
    print(f"| kernel | error | {' | '.join(JUDGES)} |\n|---|---|---|---|---|")
    for kernel in KERNELS:
        if any(fnmatch(kernel.name, pattern) for pattern in options.patterns):
            error = "misses" if kernel.wrong_in else "accuses"
            errs = misjudged(kernel, options.seeds)
            totals[error].update(
                {judge: len(errs[judge]) for judge in JUDGES}, of=len(kernel.dtypes)
            )
            cells = (", ".join(sorted(errs[judge])) or "-" for judge in JUDGES)
            print(f"| {kernel.name} | {error} | {' | '.join(cells)} |", flush=True)
    for error, counts in totals.items():
        cells = (f"{counts[judge]} of {counts['of']}" for judge in JUDGES)
        print(f"| **all** | {error} | {' | '.join(cells)} |")
    return int(any(counts["opgate"] for counts in totals.values()))


if __name__ == "__main__":
    sys.exit(main())
