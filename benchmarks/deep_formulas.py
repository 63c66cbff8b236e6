"""Judges 1 to 8 float32 products of width 512, with ReLUs between, for docs/verdicts.md.

    python -m benchmarks.deep_formulas [SEEDS]

Exit status 1: NumPy or torch fails, or a result that is 0.01% too large passes.
"""

import sys
import time

import numpy as np
import torch
from opgate.judge.accumulated import assess_accumulated
from opgate.judge.contracts import Criteria
from opgate.oracle.core.evaluate import Task, in_floats
from opgate.spec.model import Accuracy

ROWS, WIDTH = 16, 512
CRITERIA = Criteria(Accuracy(contract="accumulated"))


def network(m, x, **weights):
    for at, weight in enumerate(weights.values()):
        x = (m.where(x > 0, x, 0) if at else x) @ weight
    return x


def draw(depth, seed):
    rng = np.random.default_rng([depth, seed])
    weights = {f"w{at}": rng.normal(0, (2 / WIDTH) ** 0.5, (WIDTH, WIDTH)) for at in range(depth)}
    args = {"x": rng.normal(size=(ROWS, WIDTH))} | weights
    return {name: one.astype("float32") for name, one in args.items()}


def shares(depth, seed):
    """Of the allowance, at the worst element: NumPy's, torch's and the spoilt result's."""
    args = draw(depth, seed)
    task = Task({name: one.astype(float) for name, one in args.items()}, {"out": "float32"})
    started = time.process_time()
    truth = in_floats(network, task)["out"]
    judged = time.process_time()
    network(np, **task.args)
    cost = (judged - started) / (time.process_time() - judged)
    ours = network(np, **args)
    theirs = network(torch, **{name: torch.from_numpy(one) for name, one in args.items()}).numpy()
    results = ours, theirs, ours * np.float32(1.0001)
    points = [assess_accumulated(one, truth, "float32", CRITERIA) for one in results]
    assert points[0].judged.all()
    return [*(one.excess.max() for one in points), cost]


def main(seeds="100"):
    print("| products | NumPy, at most | torch, at most | 0.01% off, at least | cost |")
    print("|--:|--:|--:|--:|--:|")
    has_failed = False
    for depth in range(1, 9):
        table = np.array([shares(depth, seed) for seed in range(int(seeds))])
        (ours, theirs), spoilt = table[:, :2].max(0), table[:, 2].min()
        cost = np.median(table[:, 3])
        print(f"| {depth} | {ours:.2g} | {theirs:.2g} | {spoilt:.2g} | {cost:.0f} |", flush=True)
        has_failed |= max(ours, theirs) > 1 or spoilt <= 1
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
