"""Prints the tables of reports/elementary.md: each function's worst error in each framework.

Name operators to measure only those. One process serves each framework throughout, and all share
one truth, which `opgate sweep` for each of the table's cells would compute anew.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
from opgate import dtypes
from opgate.cases.call import Call
from opgate.engine.evaluator import VALUES, Evaluator
from opgate.engine.selection import Selection, start_workers
from opgate.judge.contracts import assess
from opgate.spec.loader import bundled_dir, find_specs
from opgate.sweep.floats import from_bits, from_ordinals, ordinal_range, ordinals

MODES = {
    "paddle": ["dynamic", "to_static"],
    "torch": ["eager", "compile"],
    "tensorflow": ["eager", "tf.function"],
    "jax": ["eager", "jit"],
    "mlx": ["eager"],
    "scipy": ["eager"],
}
BATCH = 1 << 16
"""Every call has this length, so that each function is compiled once."""
DRAWN, ROUNDS, REFINED, LEADERS = 1 << 14, 2, 256, 8


@dataclass
class Worst:
    inputs: list[np.ndarray] = field(default_factory=list)
    errors: list[np.ndarray] = field(default_factory=list)
    has_false_values: bool = False

    def measure(self, evaluator: Evaluator, x: np.ndarray) -> bool:
        """False if the framework lacks the function in this dtype."""
        dtype, name = x.dtype.name, next(iter(evaluator.spec.tensors))
        padded = Call(dtype, {name: np.resize(x, BATCH)})
        outcome = evaluator.worker.run(evaluator.spec, padded, evaluator.mode, 120)
        if outcome.status != "ok" or outcome.outputs["out"].dtype != x.dtype:
            return False
        call = Call(dtype, {name: x})
        got = dtypes.widen(outcome.outputs["out"][: x.size])
        criteria, truth = evaluator.criteria(call, VALUES), evaluator.oracle.truths(call)["out"]
        points = assess(got, truth, dtype, criteria)
        is_flushed = dtypes.is_subnormal(x) & bool(criteria.flush_below)
        self.has_false_values |= bool((points.special & ~is_flushed).any())
        self.inputs.append(x)
        self.errors.append(np.where(is_flushed, 0, np.nan_to_num(points.error)))
        return True

    def around_the_leaders(self, chance: np.random.Generator) -> np.ndarray:
        x, errors = np.concatenate(self.inputs), np.concatenate(self.errors)
        centres = np.resize(ordinals(x[np.argsort(-errors)[:LEADERS]]), REFINED)
        steps = 2 ** chance.uniform(0, dtypes.finfo(x.dtype.name).nmant - 1, REFINED)
        places = centres + steps.astype(np.int64) * chance.choice([-1, 1], REFINED)
        return from_ordinals(np.clip(places, *ordinal_range(x.dtype.name, None)), x.dtype.name)

    def __str__(self) -> str:
        error = max(one.max() for one in self.errors)
        shown = f"{error:.2f}" if error < 10 else f"{error:.0f}" if error < 1e4 else f"{error:.0e}"
        return shown.replace("e+0", "e").replace("e+", "e") + "†" * self.has_false_values


def first_inputs(dtype: str) -> np.ndarray:
    if dtypes.finfo(dtype).bits == 16:
        return from_bits(np.arange(1 << 16), dtype)
    chance, part = np.random.default_rng(0), DRAWN // 4
    anywhere = from_ordinals(chance.integers(*ordinal_range(dtype, None), part), dtype)
    sizes = [
        2 ** chance.uniform(-12, 10, 2 * part),
        1 + 2 ** -chance.uniform(1, dtypes.finfo(dtype).nmant, part) * chance.choice([-1, 1], part),
    ]
    everyday = np.concatenate(sizes) * chance.choice([-1, 1], 3 * part)
    ends = [0, -0.0, 1, -1, np.inf, -np.inf, np.nan]
    return np.concatenate([anywhere, dtypes.cast([*everyday, *ends], dtype)])


def cell(evaluators: list[Evaluator], dtype: str) -> str:
    """The eager figure, and the compiled one if it differs."""
    shown = []
    for evaluator in evaluators:
        worst, chance = Worst(), np.random.default_rng(1)
        runs = worst.measure(evaluator, first_inputs(dtype))
        for _ in range(ROUNDS * (runs and dtypes.finfo(dtype).bits > 16)):
            worst.measure(evaluator, worst.around_the_leaders(chance))
        shown.append(str(worst) if runs else "–")
    return " / ".join(dict.fromkeys(shown))


def main() -> None:
    specs = find_specs(sys.argv[1:] or [bundled_dir() / "elementary"])
    selection, rows = Selection(impls=list(MODES)), {dtype: [] for dtype in dtypes.FLOATS}
    with selection.runner() as runner, ThreadPoolExecutor(2) as threads:
        workers = start_workers(runner, selection)[0]
        for spec in (one for one in specs if len(one.tensors) == 1):
            rootless = spec.accuracy.model_copy(update={"roots": None})
            oracle = runner.oracle(spec.model_copy(update={"accuracy": rootless}))
            calls = [Call(dtype, {"x": first_inputs(dtype)}) for dtype in rows]
            list(threads.map(oracle.truths, calls))
            columns = [
                [runner.evaluator(oracle, worker.impl, mode) for mode in MODES[worker.impl.name]]
                for worker in workers
            ]
            for dtype, own in rows.items():
                cells = threads.map(cell, columns, [dtype] * len(columns))
                own.append(f"| {spec.op} | {' | '.join(cells)} |")
            print(spec.op, file=sys.stderr)
        names = [worker.version for worker in workers]
    for dtype, own in rows.items():
        header = f"| | {' | '.join(names)} |", "|---|" + "--:|" * len(names)
        print(f"## {dtype}", "", *header, *own, "", sep="\n")


if __name__ == "__main__":
    main()
