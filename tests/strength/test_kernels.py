"""Right ways to accumulate pass, and wrong ones fail. The benchmark tries more seeds and dtypes."""

import runpy
from pathlib import Path

import opgate
import pytest

SUBJECTS = Path(__file__).parents[2] / "benchmarks" / "kernels" / "subjects.py"
KERNELS = runpy.run_path(str(SUBJECTS))["KERNELS"]


@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: kernel.name)
def test_the_verdict_is_right(kernel):
    results = opgate.check(kernel.op, impl=f"{SUBJECTS}:{kernel.name}", dtype=kernel.dtypes[0])
    if kernel.wrong_in:
        assert {"accuracy", "value"} & {one.kind for one in results.gating}
    else:
        assert results.passed, results.gating
