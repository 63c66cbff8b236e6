"""The CUDA launchers of the functions in pairs of doubles give the CPU's bits."""

import numpy as np
import pytest
from opgate import reference_impls as reference

RNG = np.random.default_rng(0)
X = np.concatenate([np.exp(RNG.uniform(-9, 9, 297)), [0, np.inf, np.nan]])
A = np.concatenate([X[::-1][:200], X[200:] * RNG.uniform(0.9, 1.1, 100)])
ROWS = RNG.normal(size=(2, 17, 5))
CALLS = {
    **{op: [X * np.resize([1, -1], X.size)] for op in ("i0", "i0e", "i1", "i1e", "sinc")},
    "gammainc": [X, A],
    "gammaincc": [1e7 + X, 1e7 + A],
    "sgn": [ROWS[0] + 1j * ROWS[1]],
    "cdist": [ROWS, ROWS[:, :9], 1.5],
    "pdist": [ROWS[0]],
}


@pytest.mark.parametrize("op", CALLS)
def test_both_devices_agree(device, op):
    def results():
        value = getattr(reference, op)(*CALLS[op])
        backward = getattr(reference, f"{op}_grad", None)
        return [value, backward(np.full_like(value, -3), *CALLS[op])] if backward else [value]

    on_cpu = results()
    with reference.on_device(device):
        np.testing.assert_array_equal(results(), on_cpu)
