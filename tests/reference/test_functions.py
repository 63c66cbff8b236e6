"""The references for clauses that no framework meets."""

import mpmath
import numpy as np
import opgate
import pytest
from opgate import reference_impls as reference

OPS = ["cdist", "gammainc", "gammaincc", "i0", "i0e", "i1", "i1e", "pdist", "sgn", "sinc"]


@pytest.mark.parametrize("op", OPS)
def test_it_meets_every_clause(op):
    results = opgate.check(op, impl="reference", strict=True)
    assert results.passed, results.gating
    # It lacks the complex numbers that an RFC does not promise, and the spec waives.
    promised = [cell for cell in results.cells if op == "sgn" or "complex" not in cell.dtype]
    assert {cell.status for cell in promised} == {"pass"}


def test_the_two_methods_of_the_incomplete_gamma_agree_where_they_meet():
    x = 1e6 + 1000 * np.linspace(-30, 30, 61)
    a = np.full_like(x, 1e6)
    for function in (reference.gammainc, reference.gammaincc):
        # One step in a moves the far tails by 30 / 1000 of that step.
        np.testing.assert_allclose(function(x, np.nextafter(a, 2e6)), function(x, a), rtol=5e-12)


def test_a_tiny_shape_keeps_the_upper_functions_digits():
    x = np.random.default_rng(0).uniform(0.01, 4, 20)
    want = [1e-200 * float(mpmath.e1(one)) for one in x]
    np.testing.assert_allclose(reference.gammaincc(x, np.array(1e-200)), want, rtol=1e-15)
