"""Errors that a budget made for float32 would hide in a half type, and their right twins."""

import opgate
import pytest

SUBJECTS = """\
import numpy as np
from scipy.special import erfc

np.seterr(all="ignore")

def in_float64(formula):
    return lambda x, *rest, **named: np.asarray(formula(x.astype(float), *rest)).astype(x.dtype)

def slope(formula):
    return lambda grad_out, x: np.asarray(grad_out * formula(x.astype(float))).astype(x.dtype)

def exact_gelu(x, approximate=False):
    inner = (2 / np.pi) ** 0.5 * (x + 0.044715 * x**3)
    share = 1 / (1 + np.exp(-2 * inner)) if approximate else erfc(-x / 2**0.5) / 2
    return np.where(x == -np.inf, 0, x * share)

exp = in_float64(np.exp)
large_exp = in_float64(lambda x: np.exp(x) * np.where((abs(x) > 0.01) & (x < 80), 1.025, 1))
gelu = in_float64(exact_gelu)
quick_gelu = in_float64(lambda x, approximate=False: x / (1 + np.exp(-1.702 * x)))
tanh = from_its_result = nan_slope = in_float64(np.tanh)
tanh_grad = slope(lambda x: np.cosh(x) ** -2.0)
nan_slope_grad = slope(lambda x: np.where(abs(x) > 0.81, np.nan, np.cosh(x) ** -2.0))

def from_its_result_grad(grad_out, x):
    y = tanh(x).astype("float32")
    return np.asarray(grad_out * (1 - y * y)).astype(x.dtype)
"""


@pytest.mark.parametrize(
    ("op", "name", "dtype", "clause"),
    [
        ("exp", "exp", "bfloat16", None),
        ("exp", "large_exp", "bfloat16", "values"),
        ("gelu", "gelu", "bfloat16", None),
        ("gelu", "quick_gelu", "bfloat16", "values"),
        ("tanh", "tanh", "float16", None),
        ("tanh", "from_its_result", "bfloat16", None),
        ("tanh", "nan_slope", "float16", "half-gradient"),
    ],
)
def test_a_visible_error_fails_and_rounding_passes(tmp_path, op, name, dtype, clause):
    (tmp_path / "half.py").write_text(SUBJECTS)
    results = opgate.check(op, impl=f"{tmp_path / 'half.py'}:{name}", dtype=dtype, effort="quick")
    broken = {one.clause for one in results.gating if one.kind != "signature"}
    assert clause in broken if clause else not broken and not results.incomplete
