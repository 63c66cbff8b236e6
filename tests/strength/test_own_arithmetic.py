"""The twin that computes in the dtype shows a bound that the rounded oracle would meet anyway."""

import json
import shutil
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "array_oracle"


@pytest.mark.parametrize(("mark", "is_attainable"), [("", True), (".constant()", False)])
def test_a_step_that_is_wrongly_called_exact_fails_it(run_opgate, tmp_path, mark, is_attainable):
    shutil.copy(EXAMPLE / "route.yaml", tmp_path)
    source = (EXAMPLE / "oracle.py").read_text("utf-8")
    shifted = f"(x @ weight + 5000){mark} - 5000"
    (tmp_path / "oracle.py").write_text(source.replace("x @ weight", shifted))
    done = run_opgate("strength", "route.yaml", "--oracle=oracle.py", "--effort=quick", "--json")
    [faults] = [one["twin_faults"] for one in json.loads(done.stdout)]
    assert all(fault.startswith("in the dtype's own arithmetic") for fault in faults)
    assert (not faults) == is_attainable
