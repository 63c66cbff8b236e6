"""The scaled contract, for oracles that state no condition number."""

import numpy as np
import opgate
import pytest

SPEC = """\
op: shares
summary: The softmax of a vector.
signature: shares(x, name=None)
kind: array
tensors: [x]
dtypes: [float32]
oracle: oracle.py:shares
accuracy: {contract: scaled}
regions:
  typical: {x: "uniform(-1, 1)", shapes: [[12]]}
  spread: {x: "uniform(-35, 35)", shapes: [[12]], repeat: 8}
clauses:
  values: {says: It is exp over its sum., source: math, regions: [typical, spread]}
"""
ORACLE = """\
def shares(m, x):
    powers = [m.exp(one) for one in x.tolist()]
    return [one / sum(powers) for one in powers]
"""
KERNELS = """\
import numpy as np

def right(x, name=None):
    powers = np.exp(x - x.max())
    return powers / powers.sum()

def wrong(x, name=None):
    return right(x) * np.float32(1 + 1e-3 * (x.max() > 9))
"""


@pytest.mark.parametrize("name", ["right", "wrong"])
def test_a_missing_condition_is_derived(tmp_path, name):
    for file, text in {"shares.yaml": SPEC, "oracle.py": ORACLE, "kernels.py": KERNELS}.items():
        (tmp_path / file).write_text(text)
    impl, oracle = f"{tmp_path / 'kernels.py'}:{name}", tmp_path / "oracle.py"
    results = opgate.check(tmp_path / "shares.yaml", impl=impl, oracle=oracle)
    assert results.passed == (name == "right")


def test_a_spec_may_still_hold_our_array_code_to_the_scaled_contract(tmp_path):
    spec = SPEC.replace("shares(x,", "shares(x, axis=None, keepdim=False,")
    (tmp_path / "shares.yaml").write_text(spec.replace("oracle.py:shares", "sums:nanmean"))
    x = np.float32([1000, 0.3, np.nan, -1000])
    opgate.assert_conforms(np.nanmean(x), tmp_path / "shares.yaml", x)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(np.float32(0.11), tmp_path / "shares.yaml", x)
