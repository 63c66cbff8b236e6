"""The references that reduce rows."""

import numpy as np
import opgate
import pytest
from opgate import reference_impls as reference


@pytest.mark.parametrize(
    "op", ["sum", "softmax", "log_softmax", "cross_entropy", "layer_norm", "rms_norm"]
)
def test_it_meets_the_strict_clauses_too(op):
    results = opgate.check(op, impl="reference", strict=True)
    # These three square or add up unscaled terms, as docs/reference.md says.
    lacks = {"range-ends"} if op in ("cross_entropy", "layer_norm", "rms_norm") else set()
    assert ({one.clause for one in results.gating}, results.incomplete) == (lacks, [])
    real = [cell for cell in results.cells if not cell.dtype.startswith("complex")]
    assert [cell.clauses["values"].status for cell in real] == ["pass"] * 4


def test_every_half_is_loaded_and_stored_as_it_is():
    for dtype in ("float16", "bfloat16"):
        x = np.arange(1 << 16, dtype=np.uint16).view(dtype).reshape(1, -1)
        with np.errstate(invalid="ignore"):
            np.testing.assert_array_equal(reference.sum(x, 0).astype(float), x[0].astype(float))
