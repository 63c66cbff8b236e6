"""Recovers the comparison behind the one number that Paddle's `OpTest.check_grad` asserts on.

Its `_assert_is_close(numeric_grads, analytic_grads, ...)` loops over the inputs. For each it
divides the error by the numeric gradient's size, enlarged where that is small, and asserts only
that the largest quotient is at most `max_relative_error`.
"""

from types import FrameType
from typing import Any

import numpy as np

from .checker import Pair
from .records import Tolerance


def read_gradients(frame: FrameType, max_diff: float, max_relative_error: float) -> Pair | None:
    variables = frame.f_locals
    if not {"numeric_grads", "analytic_grads"} <= variables.keys():
        return None
    pairs = list(zip(variables["numeric_grads"], variables["analytic_grads"], strict=False))
    held = {id(value) for value in variables.values()}
    current = [pair for pair in pairs if held.issuperset(map(id, pair))] or pairs
    numeric, analytic = (
        side[0] if len(side) == 1 else np.concatenate(side, axis=None)
        for side in zip(*current, strict=True)
    )
    allowed = max_relative_error * _divisor(numeric, analytic, max_diff, list(variables.values()))
    tolerance = Tolerance(max_relative_error, 0.0, "max_relative_error")
    return Pair(analytic, numeric, tolerance, lambda *_: allowed)


def _divisor(numeric: Any, analytic: Any, max_diff: float, variables: list[Any]) -> Any:
    """How small gradients are enlarged depends on the operator, so it is taken from the frame."""
    numeric = np.asarray(numeric)
    with np.errstate(all="ignore"):
        size = abs(numeric).astype(np.float64)
        error = abs(numeric.astype(np.result_type(numeric, np.float64)) - np.asarray(analytic))
        precision = np.finfo(np.result_type(numeric, np.float16)).eps
        fitting = [
            np.asarray(each, np.float64)
            for each in variables
            if isinstance(each, np.ndarray | np.floating | float | int)
            and np.shape(each) == size.shape
            and np.asarray(each).dtype.kind in "fi"
            and np.all(each >= size)
            # A gradient of rank 0 has company, such as the tolerance: only 1 enlarges it for sure.
            and (size.ndim or max_diff or each == size or (each == 1 and size < 1e-3))
            and abs(np.max(error / each) - max_diff) <= 4 * precision * max_diff
        ]
        # Failing that, the least divisor that explains `max_diff`.
        return max(fitting, key=np.sum) if fitting else np.fmax(size, error / (max_diff or np.inf))
