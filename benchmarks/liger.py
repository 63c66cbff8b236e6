"""Compares ten of Liger's kernels with plain torch, in bfloat16, on Triton's interpreter.

    pip install --no-deps triton liger-kernel==0.8.7
    python -m benchmarks.liger [NAME...]

Exit status 1: one of them gets no verdict.
"""

import os
import sys
import time

import opgate


def main(names):
    os.environ["TRITON_INTERPRET"] = "1"
    import torch

    from .liger_kernels import KERNELS

    undecided = 0
    for name in names or KERNELS:
        kernel, reference, get_inputs = KERNELS[name]
        torch.manual_seed(0)
        started, verdict = time.perf_counter(), "PASSED"
        try:
            opgate.assert_matches(kernel, reference, *get_inputs())
        except (AssertionError, opgate.OpgateError) as error:
            verdict, undecided = error, undecided + isinstance(error, opgate.OpgateError)
        print(f"{name} ({time.perf_counter() - started:.0f} s): {verdict}", flush=True)
    return int(bool(undecided))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
