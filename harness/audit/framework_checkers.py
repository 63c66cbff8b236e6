"""The checkers of torch, Paddle, TensorFlow and JAX, and what each one really allows."""

import operator
import sys
from types import FrameType
from typing import Any

import numpy as np

from .checker import Arguments, Checker, Pair
from .numpy_checkers import read_allclose
from .records import Tolerance

_JAX_TEST_UTIL = "jax._src.public_test_util"


def _allclose(
    x: Any = None, y: Any = None, rtol: Any = 1e-5, atol: Any = 1e-8, *_: Any, **others: Any
) -> Pair:
    """torch calls the two sides `input` and `other`, and Paddle takes those names too."""
    return Pair(others.get("input", x), others.get("other", y), Tolerance(float(rtol), float(atol)))


def _torch_pair(pair: Any) -> Pair:
    return Pair(pair.actual, pair.expected, Tolerance(float(pair.rtol), float(pair.atol)))


def _torch_jacobians(a: Any, b: Any, rtol: Any, atol: Any, *, caller: FrameType) -> Pair:
    # The fast mode compares projections, and has scaled the `atol` of its caller to suit them.
    as_given = Tolerance(float(rtol), float(caller.f_locals.get("atol", atol)))
    return Pair(a, b, as_given, lambda _, numeric: float(atol) + as_given.rtol * abs(numeric))


def _evaluated(args: Arguments) -> Arguments:
    case, a, b, *rest = args
    return (case, *map(case._GetNdArray, case.evaluate_if_both_tensors(a, b)), *rest)


def _tensorflow_arrays(
    _case: Any, a: Any, b: Any, rtol: Any = 1e-6, atol: Any = 1e-6, **_: Any
) -> Pair:
    return read_allclose(a, b, rtol, atol)


def _jax_arrays(
    a: Any, b: Any, atol: Any = None, rtol: Any = None, err_msg: str = ""
) -> Pair | None:
    a, b = np.asarray(a), np.asarray(b)
    is_float0 = a.dtype.kind == "V" and not a.dtype.itemsize
    # The function's value is also compared with itself, which says nothing of its gradient.
    if is_float0 or (err_msg.endswith("primal") and np.array_equal(a, b)):
        return None
    for_dtype = sys.modules[_JAX_TEST_UTIL].tolerance
    rtol, atol = (float(max(for_dtype(x.dtype, given) for x in (a, b))) for given in (rtol, atol))
    # JAX multiplies both by the size, and leaves an rtol of zero to NumPy's default.
    applied = rtol * a.size or 1e-7
    return Pair(a, b, Tolerance(rtol, atol), lambda _, y: atol * a.size + applied * abs(y))


def _verdicts(framework: str) -> list[Checker]:
    return [
        Checker(f"{framework}.{name}", owner + name, _allclose, returns_verdict=True)
        for name in ("allclose", "isclose")
        for owner in ("", "Tensor.")
    ]


FRAMEWORK_CHECKERS = {
    "torch": _verdicts("torch"),
    # The pairs hold the tolerance after torch has chosen its defaults by dtype.
    "torch.testing._comparison": [
        Checker("torch.testing.assert_close", "assert_close", None, "torch"),
        Checker("torch.testing", "not_close_error_metas", None, "torch", passed=operator.not_),
        Checker("torch.testing", "TensorLikePair.compare", _torch_pair, "torch"),
        Checker("torch.testing", "NumberPair.compare", _torch_pair, "torch"),
    ],
    "torch.testing._internal.common_utils": [
        Checker(
            "torch.TestCase.assertEqual", "TestCase.assertEqual", None, "torch", ignores_exact=True
        ),
    ],
    "torch.autograd.gradcheck": [
        Checker("torch.autograd.gradcheck", "gradcheck", None, "gradcheck", passed=bool),
        Checker("torch.autograd.gradgradcheck", "gradgradcheck", None, "gradcheck", passed=bool),
        Checker(
            "torch.autograd.gradcheck",
            "_allclose_with_type_promotion",
            _torch_jacobians,
            "gradcheck",
            returns_verdict=True,
            reads_caller=True,
        ),
    ],
    "paddle": _verdicts("paddle"),
    "tensorflow.python.framework.test_util": [
        Checker("tensorflow.assertAllClose", "TensorFlowTestCase.assertAllClose", None, "tf"),
        Checker(
            "tensorflow.assertAllClose",
            "TensorFlowTestCase._assertArrayLikeAllClose",
            _tensorflow_arrays,
            "tf",
            convert=_evaluated,
            expected_may_come_first=True,
        ),
    ],
    "jax.numpy": [
        Checker(f"jax.numpy.{name}", name, read_allclose, returns_verdict=True, is_compiled=True)
        for name in ("allclose", "isclose")
    ],
    _JAX_TEST_UTIL: [
        *(
            Checker(f"jax.test_util.{name}", name, None, "jax")
            for name in ("check_grads", "check_jvp", "check_vjp", "check_close")
        ),
        Checker("jax.test_util.check_close", "_assert_numpy_close", _jax_arrays, "jax"),
    ],
}
