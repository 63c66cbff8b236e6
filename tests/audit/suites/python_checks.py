# ruff: noqa: PT009, PT027, SIM300

import cmath
import math
import pickle
import unittest
from fractions import Fraction
from math import isclose
from unittest import mock

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

X = np.linspace(1, 2, 7)
NEAR = X * (1 + 1e-15)
THIRD = 1 - 2 / 3


def test_approx():
    assert approx(1 / 3) == THIRD  # site: float64 loose
    assert approx(X, 1e-13, 0) == NEAR  # site: float64
    assert X.astype("float32") == approx(X, rel=1e-3)  # site: float32
    assert approx([1 / 3, None, "a"], abs=1e-13) == [THIRD, None, "a"]  # site: float64
    assert approx({"a": 1 / 3, "b": 2}, 1e-13, 0) == {"b": 2, "a": THIRD}  # site: float64
    assert THIRD * 1e-13 == approx(1e-13)  # site: float64 vacuous
    assert approx(0, abs=1e-13) == THIRD - 1 / 3  # site: float64
    assert approx(THIRD - 1 / 3, abs=1e-13) == 0  # site: float64
    assert 0 == approx(THIRD - 1 / 3, abs=1e-13)  # site: float64


def test_approx_takes_the_larger_part_and_not_the_sum():
    assert approx(1.0, rel=0.1, abs=0.1) == 1.06  # site: float64 fragile


def test_approx_compared_by_others():
    unittest.TestCase().assertEqual([THIRD], [approx(1 / 3, 1e-13, 0)])  # site: float64
    called = mock.Mock()
    called(THIRD)
    called.assert_called_with(approx(1 / 3))  # site: float64 loose


def test_isclose():
    assert isclose(THIRD, 1 / 3)  # site: float64
    assert math.isclose(Fraction(1, 3), THIRD, rel_tol=1e-3)  # site: float64 loose
    assert cmath.isclose(THIRD * 1j, 1j / 3, abs_tol=1)  # site: complex128 vacuous
    assert np.isclose(NEAR, X).all()  # site: float64 loose
    assert all(np.isclose(NEAR, X, 1e-13, 0))  # site: float64
    assert not np.any(~np.isclose(NEAR, X, rtol=0, atol=1e-13))  # site: float64


def test_isclose_that_only_selects():
    ones = np.isclose(X, X)
    assert X[ones].size == np.where(np.isclose(X, X), 1, 0).sum()
    assert [x for x in X if math.isclose(x, 1, abs_tol=9)]


def test_parts_that_agree_where_the_whole_must_differ():
    assert not all(np.allclose(a, b) for a, b in [(X, X), (X, X + 1)])
    assert not np.isclose([1e-9, 1], [1e-9, 2]).all()
    assert [approx(1e-13), approx(2)] != [1e-13, 1]
    unittest.TestCase().assertNotEqual([1e-13, 1], [approx(1e-13), approx(2)])
    with pytest.raises(AssertionError):
        [np.testing.assert_allclose(X, want) for want in (X, X + 1)]


def test_a_failure_is_explained_without_more_checks():
    def compare():
        assert approx([1e-13, 2]) == [1e-13, 1]

    with pytest.raises(Exception, match="Mismatched elements: 1 / 2"):
        compare()


class TestUnittest(unittest.TestCase):
    close = math.isclose

    def test_almost_equal(self):
        self.assertAlmostEqual(THIRD, 1 / 3)  # site: float64 loose
        self.assertAlmostEqual(THIRD, 1 / 3, 3)  # site: float64 loose
        self.assertAlmostEqual(np.float32(THIRD), 1 / 3, delta=0.01)  # site: float32
        self.assertAlmostEqual(1e-9, 2e-9)  # site: float64 vacuous
        self.assertAlmostEqual(1.04, 1.0, places=1)  # site: float64 fragile
        self.assertAlmostEqual([1e-9], [1e-9])

    def test_a_builtin_still_behaves_as_one(self):
        self.assertFalse(self.close(1.0, 2.0))
        self.assertIs(pickle.loads(pickle.dumps(isclose)), isclose)
        self.assertRaises(TypeError, isclose, 1.0, 1.0, 1e-3)
