"""How much of its tolerance a passed comparison used."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .checker import Pair
from .operands import Precision, coarser, read_operand, same_memory
from .records import Measure, Tolerance

# Elements measured at a time: the temporaries stay in the cache, however large the arrays.
CHUNK = 1 << 14
_FLOAT32 = np.finfo(np.float32)


class Comparison(NamedTuple):
    """Flat arrays of one length. Without `allowed`, the tolerance gives the allowance."""

    actual: NDArray[Any]
    desired: NDArray[Any]
    allowed: NDArray[Any] | None = None
    with_itself: bool = False


def flatten(
    given: Pair, pair: Pair, expected_is_first: Callable[[], bool]
) -> tuple[Precision, Comparison]:
    """`given` is the pair as the test passed it, `pair` as the checker compared it."""
    actual, actual_precision = read_operand(given.actual, pair.actual)
    desired, desired_precision = read_operand(given.desired, pair.desired)
    precision = coarser(actual_precision, desired_precision)
    # Equal scalars are often one object by accident.
    with_itself = same_memory(actual, desired) or (
        given.actual is given.desired and not np.isscalar(given.actual)
    )
    if precision.dtype != "float64":
        # NumPy rounds a Python number to the dtype of the other side before it subtracts.
        if type(pair.desired) is float and actual.dtype.kind in "fc":
            desired = _rounded(desired, actual.dtype)
        elif type(pair.actual) is float and desired.dtype.kind in "fc":
            actual = _rounded(actual, desired.dtype)

    allowed = None
    if pair.allowance is not None:
        with np.errstate(all="ignore"):
            allowed = pair.allowance(np.asarray(actual), np.asarray(desired))
    # `assert_allclose(0, residual)` expects zero, so a result of zero is right to pass.
    if actual.size and not actual.item(0) and not np.count_nonzero(actual) and expected_is_first():
        actual, desired = desired, actual
        if allowed is None:
            with np.errstate(all="ignore"):
                allowed = _allowance(abs(np.asarray(actual, np.complex128)), pair.tolerance)

    plain = type(actual) is type(desired) is np.ndarray
    if plain and allowed is None and actual.shape == desired.shape:
        return precision, Comparison(_flat(actual), _flat(desired), None, with_itself)
    arrays = np.broadcast_arrays(actual, desired, *([] if allowed is None else [allowed]))
    if not plain:
        masked = np.ma.getmask(actual) | np.ma.getmask(desired)
        arrays = tuple(array[~np.broadcast_to(masked, array.shape)] for array in arrays)
    allowed = None if allowed is None else _flat(arrays[2])
    return precision, Comparison(_flat(arrays[0]), _flat(arrays[1]), allowed, with_itself)


def _rounded(values: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    with np.errstate(all="ignore"):
        return values.astype(dtype)


def _flat(values: NDArray[Any]) -> NDArray[Any]:
    """Small arrays wait for a batch while the test goes on, so they are copied."""
    return values.flatten() if values.size < CHUNK else values.reshape(-1)


def _allowance(size: NDArray[Any], tolerance: Tolerance) -> Any:
    return tolerance.atol + tolerance.rtol * size


def measure(comparisons: Sequence[Comparison], tolerance: Tolerance) -> Measure:
    filled = [each for each in comparisons if each.actual.size]
    real = [each for each in filled if not each.with_itself]
    total = Measure(len(comparisons), len(comparisons) - len(filled), len(filled) - len(real))
    with np.errstate(all="ignore"):
        for batch in (
            [each for each in real if each.allowed is None],
            [each for each in real if each.allowed is not None],
        ):
            if batch:
                total.add(_measure_batch(batch, tolerance))
    return total


def _joined(arrays: list[Any]) -> Any:
    return arrays[0] if len(arrays) == 1 or arrays[0] is None else np.concatenate(arrays)


def _measure_batch(batch: Sequence[Comparison], tolerance: Tolerance) -> Measure:
    actual = _joined([each.actual for each in batch])
    desired = _joined([each.desired for each in batch])
    allowed = _joined([each.allowed for each in batch])
    wide = np.result_type(actual, desired, np.float64)
    total = Measure()
    zero_fails = np.empty(actual.size, bool)
    for start in range(0, actual.size, CHUNK):
        part = slice(start, start + CHUNK)
        expected = desired[part].astype(wide, copy=False)
        error, size = abs(actual[part] - expected), abs(expected)
        # NaN and infinities had to match exactly. As NaN they drop out of every maximum.
        special = ~np.isfinite(size)
        if specials := int(np.count_nonzero(special)):
            error[special] = size[special] = np.nan
        allowance = _allowance(size, tolerance) if allowed is None else allowed[part]
        reach = size / allowance
        significant = reach > 1
        np.logical_or(significant, special, out=zero_fails[part])
        relative = error / size
        if (max_rel_error := _largest(relative)) == np.inf:
            max_rel_error = _largest(relative[size > 0])
        total.add(
            Measure(
                finite_elements=size.size - specials,
                max_abs_error=_largest(error),
                max_rel_error=max_rel_error,
                # The checker's own arithmetic may round a hair's breadth in the test's favour.
                used=min(1.0, _largest(error / allowance)),
                reach=_largest(reach),
                needs_float64_range=_largest(size) > float(_FLOAT32.max)
                or bool((significant & (size < _FLOAT32.smallest_normal)).any()),
            )
        )
    if len(batch) > 1 or not zero_fails.any():
        starts = np.cumsum([0] + [each.actual.size for each in batch[:-1]])
        expects_nonzero = np.logical_or.reduceat(desired != 0, starts)
        can_fail = np.logical_or.reduceat(zero_fails, starts)
        total.zero_would_pass = int(np.count_nonzero(expects_nonzero & ~can_fail))
    return total


def _largest(values: NDArray[Any]) -> float:
    """NaN is ignored, by the slower route only when there is one."""
    largest = float(values.max(initial=0.0))
    return float(np.fmax.reduce(values, initial=0.0)) if math.isnan(largest) else largest
