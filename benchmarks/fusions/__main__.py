"""Judges right and wrong kernels of twenty fusions, by opgate and by three rules in wide use.

    python -m benchmarks.fusions [GLOB] [--seed N]

The other rules see the example inputs, with the gradients if those need them.
Exit status 1: opgate refuses a right kernel, or passes more than 2% of the wrong ones.
"""

import argparse
import fnmatch
import importlib
import itertools
import pkgutil
import resource
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import opgate
import torch
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves, tree_map

MODULES = [one.name for one in pkgutil.iter_modules([Path(__file__).parent]) if one.name[0] != "_"]
FUSIONS = {
    name: fusion
    for module in MODULES
    for name, fusion in vars(importlib.import_module(f".{module}", __package__))
    .get("FUSIONS", {})
    .items()
}


def widened(value):
    if torch.is_tensor(value) and value.is_floating_point():
        return value.detach().double().requires_grad_(value.requires_grad)
    return value


class InFloat64(TorchFunctionMode):
    """A reference's own casts to float32 must not cost its truth any digits."""

    def __torch_function__(self, call, types, args=(), options=None):
        call = torch.Tensor.double if call is torch.Tensor.float else call
        args, options = tree_map(
            lambda one: torch.float64 if one is torch.float32 else one, (args, options or {})
        )
        return call(*args, **options)


def results_of(function, inputs):
    outputs = [one for one in tree_leaves(function(*inputs)) if one.is_floating_point()]
    wanted = [one for one in inputs if torch.is_tensor(one) and one.requires_grad]
    if not wanted:
        return outputs
    seeded = torch.Generator().manual_seed(0)
    weights = [torch.randn(one.shape, generator=seeded).bfloat16().to(one.dtype) for one in outputs]
    return [one.detach() for one in (*outputs, *torch.autograd.grad(outputs, wanted, weights))]


def holds(assertion, *arguments, **options):
    try:
        assertion(*arguments, **options)
    except AssertionError:
        return False
    return True


def usual_verdicts(kernel, reference, inputs):
    got, want = results_of(kernel, inputs), results_of(reference, inputs)
    wide = list(map(widened, inputs))
    with InFloat64():
        truth = results_of(reference, wide)
    triples = list(zip(got, want, truth, strict=True))
    return {
        "allclose at 1e-2": all(torch.allclose(a.to(b), b, 1e-2, 1e-2) for a, b, _ in triples),
        "assert_close": holds(torch.testing.assert_close, got, want),
        "twice the reference": all(
            (a - exact).abs().max() <= 2 * (b - exact).abs().max() for a, b, exact in triples
        ),
    }


def trial(name, seed):
    torch.set_num_threads(1)
    fusion, rows = FUSIONS[name], []
    for kernel in (*fusion.right, *fusion.wrong):
        torch.manual_seed(seed)
        inputs, started, said = fusion.inputs(), time.perf_counter(), ""
        try:
            opgate.assert_matches(kernel, fusion.reference, *inputs, seed=seed)
        except (AssertionError, opgate.OpgateError) as error:
            said = str(error)
        seconds, is_right = time.perf_counter() - started, kernel in fusion.right
        verdicts = {"opgate": not said} | usual_verdicts(kernel, fusion.reference, inputs)
        rows.append((is_right, verdicts, seconds))
        words = said if is_right else " ".join(said.splitlines()[1:2])
        print(
            f"{'right' if is_right else 'wrong'} {name}/{kernel.__name__}: {words or 'PASSED'}",
            flush=True,
        )
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glob", nargs="?", default="*")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        done = pool.map(
            trial, fnmatch.filter(FUSIONS, options.glob), itertools.repeat(options.seed)
        )
        rows = [row for own in done for row in own]
    right, wrong = (
        [one for is_right, one, _ in rows if is_right == kind] for kind in (True, False)
    )
    print(f"\n| rule | right refused, of {len(right)} | wrong passed, of {len(wrong)} |")
    print("|---|--:|--:|")
    errors = {
        rule: (sum(not one[rule] for one in right), sum(one[rule] for one in wrong))
        for rule in rows[0][1]
    }
    print(
        "\n".join(
            f"| {rule} | {refused} | {passed} |" for rule, (refused, passed) in errors.items()
        )
    )
    seconds = [one for *_, one in rows]
    gigabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20
    print(f"\nA comparison takes {statistics.median(seconds):.1f} s at the median,")
    print(f"and at most {max(seconds):.0f} s and {gigabytes:.1f} GB.")
    return int(errors["opgate"][0] > 0 or errors["opgate"][1] > 0.02 * len(wrong))


if __name__ == "__main__":
    raise SystemExit(main())
