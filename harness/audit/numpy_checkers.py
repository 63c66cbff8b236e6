"""NumPy's checkers, and what each one really allows."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .checker import Arguments, Checker, Pair
from .records import Tolerance


def _as_arrays(args: Arguments) -> Arguments:
    if len(args) < 2 or type(args[0]) is type(args[1]) is np.ndarray:
        return args
    return (*map(np.asanyarray, args[:2]), *args[2:])


def _as_arrays_or_scalars(args: Arguments) -> Arguments:
    kept = (int, float, complex)
    return (*(x if isinstance(x, kept) else np.asanyarray(x) for x in args[:2]), *args[2:])


def _assert_allclose(
    actual: Any, desired: Any, rtol: Any = 1e-7, atol: Any = 0, *_: Any, **__: Any
) -> Pair:
    return Pair(actual, desired, Tolerance(float(rtol), float(atol)))


def read_allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, *_: Any, **__: Any) -> Pair:
    if isinstance(rtol, (int, float)) and isinstance(atol, (int, float)):
        return Pair(a, b, Tolerance(float(rtol), float(atol)))
    widest = Tolerance(float(np.max(rtol)), float(np.max(atol)))
    return Pair(a, b, widest, lambda _, desired: np.add(atol, np.multiply(rtol, abs(desired))))


def _assert_array_almost_equal(
    actual: Any, desired: Any, decimal: Any = 6, *_: Any, **__: Any
) -> Pair:
    return Pair(actual, desired, Tolerance(0.0, float(f"{1.5 * 10.0**-decimal:.15g}"), "decimal"))


def _assert_almost_equal(actual: Any, desired: Any, decimal: Any = 7, *_: Any, **__: Any) -> Pair:
    return _assert_array_almost_equal(actual, desired, decimal)


def _assert_approx_equal(
    actual: Any, desired: Any, significant: Any = 7, *_: Any, **__: Any
) -> Pair:
    rtol = float(10.0 ** (1 - significant))

    def allowance(actual: NDArray[Any], desired: NDArray[Any]) -> Any:
        return rtol * 10.0 ** np.floor(np.log10(0.5 * abs(actual) + 0.5 * abs(desired)))

    return Pair(actual, desired, Tolerance(rtol, 0.0, "significant"), allowance)


def _in_ulps(first: Any, second: Any, count: Any, unit: Any) -> Pair:
    def allowance(actual: NDArray[Any], desired: NDArray[Any]) -> Any:
        return float(count) * np.spacing(np.maximum(abs(actual), abs(desired))).astype(np.float64)

    epsilon = np.finfo(np.result_type(np.asarray(first), np.asarray(second), 1.0)).eps
    return Pair(first, second, Tolerance(float(count) * float(epsilon), 0.0, unit), allowance)


def _assert_nulp(x: Any, y: Any, nulp: Any = 1) -> Pair:
    return _in_ulps(x, y, nulp, "nulp")


def _assert_max_ulp(a: Any, b: Any, maxulp: Any = 1, dtype: Any = None) -> Pair:
    if dtype:
        a, b = np.asarray(a, dtype), np.asarray(b, dtype)
    return _in_ulps(a, b, maxulp, "maxulp")


def _numpy_testing(name: str, read: Callable[..., Pair], *, converts: bool = False) -> Checker:
    return Checker(f"numpy.testing.{name}", name, read, convert=_as_arrays if converts else None)


NUMPY_CHECKERS = {
    "numpy": [
        Checker(
            f"numpy.{name}",
            name,
            read_allclose,
            convert=_as_arrays_or_scalars,
            returns_verdict=True,
        )
        for name in ("allclose", "isclose")
    ],
    "numpy.testing": [
        _numpy_testing("assert_allclose", _assert_allclose, converts=True),
        _numpy_testing("assert_array_almost_equal", _assert_array_almost_equal, converts=True),
        _numpy_testing("assert_almost_equal", _assert_almost_equal),
        _numpy_testing("assert_approx_equal", _assert_approx_equal),
        _numpy_testing("assert_array_almost_equal_nulp", _assert_nulp),
        _numpy_testing("assert_array_max_ulp", _assert_max_ulp),
    ],
}
