"""Runs a formula over one call, forward or backward, in one number system."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..further import Further
from ..numbers import Numbers
from ..settle import SURE_TO_ULPS
from ..truth import BoundedTruth, State
from . import systems
from .backward import gradients, slope_along
from .kernel import Kernel, Ties
from .noise import Probe, sharpened
from .tensor import Tensor, finite_or_zero
from .toolbox import Partly, Toolbox

_STRAY_ROUNDINGS = 16
_LOOSE_SUM, _LOOSE_ROUNDINGS = 1500, 16


@dataclass(frozen=True)
class Task:
    args: dict[str, Any]
    """Tensors come widened to float64."""
    outputs: dict[str, str]
    """The dtype of each answer wanted: the outputs, or the gradients by argument."""
    grad_out: Any = None
    looks_closely: bool = False
    ties: Ties = "first"
    further: Further | None = None
    gives_conditions: bool = False
    """For the other contracts: condition numbers, in place of allowances."""
    to_the_last_bit: bool = False
    """Whether the value must be right even where far less would do beside its allowance."""
    is_strict: bool = False

    @property
    def dtype(self) -> str:
        return next((one for one in self.outputs.values() if one in dtypes.FLOATS), "float64")


def in_floats(formula: Callable[..., Any], task: Task) -> dict[str, BoundedTruth]:
    system = systems.Floats(systems.WIDEST_FLOAT if task.dtype == "float64" else np.float64)

    def run(probe: Probe) -> list[tuple[Array, Array]]:
        return [(one.tensor.value, _error(one)) for one in _results(formula, task, system, probe)]

    with np.errstate(all="ignore"):
        results = _results(formula, task, system)
        if results[0].tensor.kernel.has_nested_products and any(map(_is_loose, results)):
            for one, error in zip(results, sharpened(list(map(_error, results)), run), strict=True):
                one.tensor.error = error
        return _truths(results, task)


def in_high_precision(
    formula: Callable[..., Any], task: Task, library: Numbers, precisions: list[int]
) -> dict[str, BoundedTruth]:
    """Its allowances are worst cases."""
    for bits in precisions:
        library.set_precision(bits)
        with np.errstate(all="ignore"):
            truths = _truths(_results(formula, task, systems.HighPrecision(library)), task)
        if not any((truth.state == State.UNDECIDED).any() for truth in truths.values()):
            break
    return truths


def _results(
    formula: Callable[..., Any], task: Task, system: systems.System, probe: Probe | None = None
) -> list[Partly]:
    kernel = Kernel(system, task.dtype, task.looks_closely, task.ties, not task.gives_conditions)
    kernel.is_strict, kernel.probe = task.is_strict, probe
    if system.kind is np.longdouble and any(map(_is_huge, task.args.values())):
        kernel.rough_kind = np.longdouble
    along = task.further["along"] if task.further else ""
    kernel.differentiates_twice = bool(along)
    m = Toolbox(kernel, task.grad_out is not None or bool(along))
    args = {name: _argument(kernel, name, value) for name, value in task.args.items()}
    wanted = [args[name] for name in task.outputs] if task.grad_out is not None else []
    wanted = wanted or ([args[along]] if along else [])
    for tensor in wanted:
        tensor.is_tracked = True
    returned = formula(m, **args)
    results = [
        one if isinstance(one, Partly) else Partly(m.tensor(one), np.array(False))
        for one in (returned if isinstance(returned, tuple) else [returned])
    ]
    if task.further and along:
        results = _along(results[task.further["output"]], task, task.further, args, wanted)
    elif wanted:
        result = results[task.further["output"] if task.further else 0]
        results = _backward(result, task.grad_out, wanted)
    if len(results) != len(task.outputs):
        raise ValueError(f"gives {len(results)} tensors for {', '.join(task.outputs)}")
    return results


def _truths(results: list[Partly], task: Task) -> dict[str, BoundedTruth]:
    pairs = zip(task.outputs.items(), results, strict=True)
    return {name: _truth(one, dtype, task) for (name, dtype), one in pairs}


def _error(result: Partly) -> Array:
    error = 0 if result.tensor.error is None else result.tensor.error
    return np.broadcast_to(np.asarray(error, float), result.tensor.shape)


def _is_loose(result: Partly) -> bool:
    """Whether most allowances are well past that of one long product, or of a few roundings."""
    kernel, sizes = result.tensor.kernel, finite_or_zero(result.tensor.magnitude)
    share = max(_LOOSE_SUM * kernel.u, _LOOSE_ROUNDINGS * dtypes.unit_roundoff(kernel.dtype))
    return bool(2 * (_error(result) > share * sizes.sum() / sizes.size).sum() > sizes.size)


def _is_huge(value: Any) -> bool:
    return isinstance(value, np.ndarray) and bool(((abs(value) > 1e150) & np.isfinite(value)).any())


def _argument(kernel: Kernel, name: str, value: Any) -> Any:
    """Indices and masks stay plain arrays."""
    if not isinstance(value, np.ndarray) or value.dtype.kind in "iub":
        return value
    if value.dtype.kind == "c":
        raise ValueError(f"'{name}' is complex, and array code is for real numbers")
    return Tensor(kernel, value)


def _backward(result: Partly, grad_out: Any, wanted: list[Tensor]) -> list[Partly]:
    """A NaN marks all that depends on an output of which nothing is promised."""
    tensor = result.tensor
    weights = np.asarray(grad_out, float).reshape(-1)
    weights = np.tile(weights, -(-tensor.size // max(weights.size, 1)))[: tensor.size]
    is_void = result.is_free | np.isnan(tensor.rough)
    start = tensor.lift(np.where(is_void, np.nan, weights.reshape(tensor.shape)))
    return [Partly(one, ~np.isfinite(one.rough)) for one in gradients(tensor, start, wanted)]


def _along(
    result: Partly, task: Task, further: Further, args: dict[str, Any], wanted: list[Tensor]
) -> list[Partly]:
    moving, direction = args[further["along"]], result.tensor.lift(further["direction"])
    if task.grad_out is not None:
        [gradient] = _backward(result, task.grad_out, [moving])
        return _backward(gradient, further["direction"], wanted)
    slope = result.tensor
    for _ in range(1 + further["twice"]):
        slope = slope_along(slope, moving, direction)
    is_void = result.is_free | ~np.isfinite(result.tensor.rough) | ~np.isfinite(slope.rough)
    return [Partly(slope, is_void)]


def _truth(result: Partly, dtype: str, task: Task) -> BoundedTruth:
    tensor, kernel = result.tensor, result.tensor.kernel
    value, residual, radius = kernel.system.stored(tensor.value)
    allowance = _error(result)
    if value.size and task.further and (task.further["twice"] or _is_reverse_twice(task)):
        # Where ours is exactly 0, another formula's terms may only cancel.
        usual = np.median(np.nan_to_num(np.abs(value), posinf=0))
        allowance = allowance + (value == 0) * (_STRAY_ROUNDINGS * kernel.u * usual)
    state = np.broadcast_to(np.uint8(State.FREE) * result.is_free, value.shape)
    if radius is not None:
        in_ulps = np.fmax(1, allowance / dtypes.ulp(value, "float64"))
        is_sure = radius <= SURE_TO_ULPS * (1 if task.to_the_last_bit else in_ulps)
        state = np.where(is_sure | result.is_free, state, np.uint8(State.UNDECIDED))
    return BoundedTruth(
        value=value if dtype in dtypes.FLOATS else np.rint(value).astype(np.int64),
        residual=residual,
        state=state,
        normwise=_conditions(tensor, allowance) if task.gives_conditions else None,
        allowance=allowance,
        doubt=kernel.doubt,
        has_ties=kernel.has_ties,
        work=kernel.work,
    )


def _is_reverse_twice(task: Task) -> bool:
    return task.grad_out is not None and bool(task.further and task.further["along"])


def _conditions(tensor: Tensor, allowance: Array) -> Array:
    is_plain = (allowance == 0) | ~np.isfinite(tensor.rough)
    return np.where(is_plain, 1, allowance / (tensor.kernel.u * tensor.magnitude))
