"""Measures how much of the accumulated contract a GPU's products use, and writes results.json.

torch's half-precision products run on tensor cores. The figure is the worst error over what the
contract allows, so above 1 either the kernel or our bound is wrong. TF32 should be above 1.
Exit status 1: matmul, conv2d or one of our references breaks the contract.
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import opgate
from opgate.results.storage import write_results

PRODUCTS = ("matmul", "addmm", "conv2d", "scaled_dot_product_attention")
DTYPES = ("float32", "float16", "bfloat16")


def worst(results: opgate.Results, op: str, dtype: str) -> float | None:
    cells = [one for one in results.cells if (one.op, one.impl, one.dtype) == (op, "torch", dtype)]
    return cells[0].max_ulp


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda", help="cpu rehearses it")
    parser.add_argument("--out", type=Path, default=Path("opgate-gpu"))
    options = parser.parse_args()
    shared = {"device": options.device, "mode": "eager"}
    with ThreadPoolExecutor() as threads:
        # Long sums are what a tensor core could spoil, and the regions hold those.
        ops, impls = (*PRODUCTS, "softmax", "layer_norm"), ("torch", "reference")
        main_run = threads.submit(
            opgate.check, *ops, impl=impls, dtype=DTYPES, effort="quick", **shared
        )
        with_tf32 = None
        if options.device != "cpu":
            with_tf32 = opgate.check("matmul", impl="torch", dtype="float32", tf32=True, **shared)
        results = main_run.result()
    write_results(results, options.out / "results.json")
    print(f"| on {options.device} | {' | '.join(DTYPES)} |\n|---|{'--:|' * len(DTYPES)}")
    shares = {op: [worst(results, op, dtype) for dtype in DTYPES] for op in PRODUCTS}
    for op, row in shares.items():
        print(f"| {op} | {' | '.join('-' if one is None else f'{one:.3g}' for one in row)} |")
    has_failed = any(one is None or one > 1 for op in ("matmul", "conv2d") for one in shares[op])
    has_failed |= any(finding.impl == "reference" for finding in results.gating)
    if with_tf32:
        write_results(with_tf32, options.out / "results-tf32.json")
        share = worst(with_tf32, "matmul", "float32") or 0
        print(f"| matmul with TF32, which a card before Ampere lacks | {share:.3g} | | |")
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
