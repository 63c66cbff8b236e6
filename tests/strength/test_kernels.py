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


def test_one_running_sum_fails_on_a_very_long_line_alone(tmp_path):
    (tmp_path / "mine.py").write_text(
        f"import runpy\nkernels = runpy.run_path({str(SUBJECTS)!r})\n"
        "def stalling(terms, dtype):\n"
        "    return terms.cumsum(-1)[..., -1] if terms.shape[-1] else terms.sum(-1)\n"
        "sum = kernels['BY_ADDER']['sum'](stalling)\n"
    )
    results = opgate.check("sum", impl=f"{tmp_path / 'mine.py'}:sum", dtype="float32")
    assert {one.region for one in results.gating} == {"long-line"}
