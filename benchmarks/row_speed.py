"""Times the references that reduce rows beside torch, on the same threads and inputs.

The two take turns in processes of their own, and the best time of each counts. torch's backward
time is that of autograd alone, which reads what the forward pass kept; ours starts from the input.
Prints our time over torch's. Exit status 1: a ratio on the CPU is over the target.

Our CUDA launchers copy from the host and back, so on a GPU torch is timed with the same copies, and
with its forward pass inside its backward one.
"""

import argparse
import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import Any

import ml_dtypes  # noqa: F401  (it teaches NumPy bfloat16)
import numpy as np

OPS = ("sum", "softmax", "log_softmax", "cross_entropy", "layer_norm", "rms_norm")
DTYPES = ("float64", "float32", "float16", "bfloat16")
ROWS, LENGTH, TARGET = 256, 4096, 2.0


def arguments(op: str, tensor: Callable[[np.ndarray], Any]) -> list[Any]:
    rng = np.random.default_rng(0)
    x, weight, bias = (tensor(rng.normal(size=size)) for size in ((ROWS, LENGTH), LENGTH, LENGTH))
    if op == "cross_entropy":
        return [x, tensor(rng.integers(0, LENGTH, ROWS))]
    rest = {"layer_norm": [[LENGTH], weight, bias], "rms_norm": [[LENGTH], weight]}
    return [x, *rest.get(op, [-1])]


@cache
def ours(op: str, dtype: str, is_backward: bool, device: str) -> Callable[[], object]:
    from opgate import reference_impls

    args = arguments(op, lambda array: array.astype(dtype) if array.dtype == float else array)
    forward = partial(getattr(reference_impls, op), *args)
    grad_out = np.ones_like(forward())
    backward = partial(getattr(reference_impls, f"{op}_grad"), grad_out, *args)
    return reference_impls.on_device(device)(backward if is_backward else forward)


@cache
def torchs(op: str, dtype: str, is_backward: bool, device: str) -> Callable[[], object]:
    import torch

    def tensor(array: np.ndarray) -> Any:
        if array.dtype != float:
            return torch.tensor(array)
        return torch.tensor(array, dtype=getattr(torch, dtype), requires_grad=is_backward)

    args = arguments(op, tensor)
    forward = partial(getattr(torch if op == "sum" else torch.nn.functional, op), *args)
    if device != "cpu":
        return partial(with_copies, forward, device, is_backward)
    if not is_backward:
        return forward
    result, inputs = forward(), [one for one in args if getattr(one, "requires_grad", False)]
    return partial(torch.autograd.grad, result, inputs, torch.ones_like(result), retain_graph=True)


def with_copies(forward: partial, device: str, is_backward: bool) -> object:
    import torch

    args = [one.to(device) if torch.is_tensor(one) else one for one in forward.args]
    results = [forward.func(*args)]
    if is_backward:
        inputs = [one for one in args if getattr(one, "requires_grad", False)]
        grad_out = torch.ones(results[0].shape, dtype=results[0].dtype, device="cpu").to(device)
        results = torch.autograd.grad(results, inputs, grad_out)
    return [one.cpu() for one in results]


def best_time(bind: Callable[..., Callable[[], object]], *case: object) -> float:
    call, best = bind(*case), float("inf")
    call()
    deadline = time.perf_counter() + 0.04
    while (start := time.perf_counter()) < deadline:
        call()
        best = min(best, time.perf_counter() - start)
    time.sleep(0.02)  # OpenMP's threads spin for a while after their work
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", default=OPS, help="only these operators")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--device", default="cpu", choices=("cpu", "cuda"))
    options = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = str(options.threads)
    spawn, worst = multiprocessing.get_context("spawn"), 0.0
    print(f"| forward, backward | {' | '.join(DTYPES)} |\n|---|{'--:|' * len(DTYPES)}")
    with ProcessPoolExecutor(1, spawn) as one, ProcessPoolExecutor(1, spawn) as other:

        def ratio(*case: object) -> float:
            turns = [(one, ours), (other, torchs)] * 4
            times = [
                pool.submit(best_time, bind, *case, options.device).result() for pool, bind in turns
            ]
            return min(times[::2]) / min(times[1::2])

        for op in options.ops:
            ratios = [[ratio(op, dtype, way) for way in (False, True)] for dtype in DTYPES]
            worst = max(worst, *map(max, ratios))
            cells = (f"{forward:.2f}, {backward:.2f}" for forward, backward in ratios)
            print(f"| {op} | {' | '.join(cells)} |", flush=True)
    return int(worst > TARGET and options.device == "cpu")


if __name__ == "__main__":
    sys.exit(main())
