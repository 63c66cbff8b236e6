"""The checkers of Python and pytest. A suite may use them without NumPy, so none is imported."""

import inspect
from collections.abc import Mapping
from numbers import Number
from types import FrameType
from typing import Any

import pytest

from .checker import Checker, Pair
from .records import Tolerance


def _math_isclose(a: Any, b: Any, *, rel_tol: Any = 1e-9, abs_tol: Any = 0.0) -> Pair:
    # It takes whatever converts to a float, such as a Fraction, but a dtype is worth keeping.
    a, b = (x if hasattr(x, "dtype") or isinstance(x, int | complex) else float(x) for x in (a, b))
    tolerance = Tolerance(float(rel_tol), float(abs_tol), "rel_tol")

    def allowance(actual: Any, desired: Any) -> Any:
        size = max(abs(complex(actual.item())), abs(complex(desired.item())))
        return max(tolerance.rtol * size, tolerance.atol)

    return Pair(a, b, tolerance, allowance)


def _assert_almost_equal(
    self: Any, first: Any, second: Any, places: Any = None, msg: Any = None, delta: Any = None
) -> Pair | None:
    if not (_is_numeric(first) and _is_numeric(second)):  # lists pass only if they are equal
        return None
    if delta is not None:
        return Pair(first, second, Tolerance(0.0, float(delta), "delta"))
    half_a_unit = float(f"0.5e{-(7 if places is None else places)}")
    return Pair(first, second, Tolerance(0.0, half_a_unit, "places"))


def _gradients_of_op_test(
    self: Any, max_diff: Any, max_relative_error: Any, msg: Any = None, *, caller: FrameType
) -> Pair | None:
    from .op_test_gradients import read_gradients

    return read_gradients(caller, float(max_diff), float(max_relative_error))


def _approx(self: Any, actual: Any) -> Pair | None:
    expected = self.expected
    if isinstance(expected, Mapping):
        actual, expected = [actual[key] for key in expected], list(expected.values())
    if not _is_numeric(expected):
        if isinstance(expected, str | bytes) or not hasattr(expected, "__len__"):
            return None
        if not all(map(_is_numeric, expected)):  # strings and None among them had to be equal
            numbers = [pair for pair in zip(actual, expected, strict=True) if _is_numeric(pair[1])]
            if not numbers:
                return None
            actual, expected = zip(*numbers, strict=True)
    default_rel = 1e-6 if self.abs is None else 0.0
    rtol = default_rel if self.rel is None else float(self.rel)
    atol = 1e-12 if self.abs is None else float(self.abs)

    def allowance(_: Any, desired: Any) -> Any:
        import numpy as np

        return np.maximum(np.float64(rtol) * abs(desired), atol)

    return Pair(actual, expected, Tolerance(rtol, atol, "rel"), allowance)


def _is_numeric(value: Any) -> bool:
    return hasattr(value, "dtype") or (isinstance(value, Number) and not isinstance(value, bool))


PYTHON_CHECKERS = {
    "math": [Checker("math.isclose", "isclose", _math_isclose, returns_verdict=True)],
    "cmath": [Checker("cmath.isclose", "isclose", _math_isclose, returns_verdict=True)],
    "unittest.case": [
        Checker("unittest.assertAlmostEqual", "TestCase.assertAlmostEqual", _assert_almost_equal),
        Checker(
            "OpTest.check_grad",
            "TestCase.assertLessEqual",
            _gradients_of_op_test,
            called_from="_assert_is_close",
            reads_caller=True,
        ),
    ],
    # The module's name depends on the version of pytest.
    inspect.unwrap(pytest.approx).__globals__["__name__"]: [
        Checker(
            "pytest.approx",
            f"Approx{kind}.__eq__",
            _approx,
            returns_verdict=True,
            tolerance_call="approx",
        )
        for kind in ("Scalar", "Numpy", "Mapping", "SequenceLike")
    ],
}
