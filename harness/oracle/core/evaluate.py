"""Runs a formula over one call: in one number system, for its values or for a derivative."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, cast

import numpy as np

from ... import dtypes
from ...cases.call import repeated
from ...dtypes import Array
from ..further import Further
from ..numbers import Numbers
from ..settle import SURE_TO_ULPS
from ..truth import BoundedTruth, State
from . import number_systems
from .complex_tensor import ComplexTensor, is_complex
from .derivatives import gradients, slope_along
from .error_model import ErrorModel
from .graph import Errors, Graph, Ties, error_of, finite_or_zero
from .joins import stack
from .noise import Probe, sharpened
from .roundings import Bounded, with_noise_averaged
from .tensor import Tensor
from .toolbox import PartlyPromised, Toolbox

Formula = Callable[..., Any]

_STRAY_ROUNDINGS = 16
_LOOSE_SUM, _LOOSE_ROUNDINGS = 1500, 16


@dataclass(frozen=True)
class Task:
    args: dict[str, Any]
    """Tensors come widened to float64 or complex128."""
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
    given: dict[str, Array] = field(default_factory=dict)
    """The implementation's outputs, if the formula has asked for them."""
    working_dtype: str | None = None
    """For a formula whose steps have formats of their own: the one that a kernel works in. Its
    many roundings are then taken as noise."""
    errors: Errors = "all"
    is_unpromoted: bool = False
    """For a diagnosis: whether every sum of float8 products may stay in its short accumulator."""

    @property
    def dtype(self) -> str:
        of_outputs = next(filter(dtypes.is_inexact, self.outputs.values()), "float64")
        return self.working_dtype or of_outputs

    @property
    def real_format(self) -> dtypes.Format:
        return dtypes.FORMATS[dtypes.FORMATS[self.dtype].parts]


def in_floats(formula: Formula, task: Task) -> dict[str, BoundedTruth]:
    is_double = task.real_format.name == "float64"
    system = number_systems.Floats(number_systems.WIDEST_FLOAT if is_double else np.float64)

    def run(probe: Probe) -> list[tuple[Array, Array]]:
        return [(one.tensor.value, _error(one)) for one in _results(formula, task, system, probe)]

    with np.errstate(all="ignore"):
        results = _results(formula, task, system)
        if task.working_dtype and results[0].tensor.model.has_stored:
            return _with_noise_averaged(formula, task, results)
        if results[0].tensor.graph.has_nested_products and any(map(_is_loose, results)):
            for one, error in zip(results, sharpened(list(map(_error, results)), run), strict=True):
                one.tensor.error = error
        return _truths(results, task)


def values_alone(formula: Formula, task: Task, system: number_systems.Floats) -> list[Array]:
    with np.errstate(all="ignore"):
        return [one.tensor.value for one in _results(formula, replace(task, errors="none"), system)]


def _with_noise_averaged(
    formula: Formula, task: Task, results: list[PartlyPromised]
) -> dict[str, BoundedTruth]:
    graph, truths = results[0].tensor.graph, _truths(results, task)

    def errors(which: Errors) -> list[Array]:
        return list(map(_error, _results(formula, replace(task, errors=which), graph.system)))

    worst = list(map(_error, results))
    steady = errors("no jumps") if graph.has_doubts else worst
    bounded = [
        Bounded(
            np.where(one.state, np.nan, one.value),
            dtype,
            most,
            own + (abs(most - less) if graph.has_doubts else 0),
        )
        for one, dtype, most, less, own in zip(
            truths.values(),
            task.outputs.values(),
            worst,
            steady,
            errors("accumulator"),
            strict=True,
        )
    ]
    allowed = with_noise_averaged(bounded, functools.partial(values_alone, formula, task))
    return {
        name: replace(truth, allowance=allowance, bias=bias)
        for (name, truth), (allowance, bias) in zip(truths.items(), allowed, strict=True)
    }


def in_high_precision(
    formula: Formula, task: Task, library: Numbers, precisions: list[int]
) -> dict[str, BoundedTruth]:
    """Its allowances are worst cases."""
    for bits in precisions:
        library.set_precision(bits)
        with np.errstate(all="ignore"):
            truths = _truths(_results(formula, task, number_systems.HighPrecision(library)), task)
        if not any((truth.state == State.UNDECIDED).any() for truth in truths.values()):
            break
    return truths


def as_a_kernel(formula: Formula, task: Task) -> dict[str, BoundedTruth]:
    """No truth: what the same steps give in the dtype's own arithmetic."""
    system = number_systems.KernelFloats(dtypes.numpy_dtype(task.real_format.accumulator).type)
    with np.errstate(all="ignore"):
        return _truths(_results(formula, task, system), task)


IN_PLAIN_NUMBERS = {"floats": in_floats, "kernel": as_a_kernel}


def _results(
    formula: Formula, task: Task, system: number_systems.System, probe: Probe | None = None
) -> list[PartlyPromised]:
    """Complex arguments and results are real tensors here, with their parts on a last axis."""
    along = task.further["along"] if task.further else ""
    graph = _graph_for(task, system, probe, differentiates_twice=bool(along))
    m = Toolbox(graph, task.dtype, task.grad_out is not None or bool(along))
    inputs = {name: _input(graph, value) for name, value in task.args.items()}
    wanted = [inputs[name] for name in task.outputs] if task.grad_out is not None else []
    for tensor in [*wanted, inputs[along]] if along else wanted:
        tensor.is_tracked = True
    returned = formula(m, **{n: _argument(inputs[n], value) for n, value in task.args.items()})
    results = [
        replace(one, tensor=m.tensor(one.tensor))
        if isinstance(one, PartlyPromised)
        else PartlyPromised(m.tensor(one), np.array(False), _if_whole(one))
        for one in (returned if isinstance(returned, tuple) else [returned])
    ]
    if wanted or along:
        return _derivatives(results[task.further["output"] if task.further else 0], task, inputs)
    if len(results) != len(task.outputs):
        raise ValueError(f"gives {len(results)} tensors for {', '.join(task.outputs)}")
    return [
        _as_promised(one, *output)
        for one, output in zip(results, task.outputs.items(), strict=True)
    ]


def _if_whole(result: Any) -> Array | None:
    return result if isinstance(result, np.ndarray) and result.dtype.kind == "i" else None


def _graph_for(
    task: Task, system: number_systems.System, probe: Probe | None, *, differentiates_twice: bool
) -> Graph:
    model = ErrorModel(
        task.real_format.name,
        system.roundoff,
        looks_closely=task.looks_closely,
        counts_terms=not task.gives_conditions,
    )
    is_huge = system.kind is np.longdouble and any(map(_is_huge, task.args.values()))
    rough_kind = np.longdouble if is_huge else float
    return Graph(
        system,
        model,
        task.ties,
        task.is_strict,
        probe,
        rough_kind,
        task.given,
        differentiates_twice,
        task.errors,
        is_unpromoted=task.is_unpromoted,
    )


def _is_huge(value: Any) -> bool:
    return isinstance(value, np.ndarray) and bool(((abs(value) > 1e150) & np.isfinite(value)).any())


def _input(graph: Graph, value: Any) -> Any:
    """Indices and masks stay plain arrays."""
    is_tensor = isinstance(value, np.ndarray) and np.issubdtype(value.dtype, np.inexact)
    return Tensor(graph, dtypes.parts(value)) if is_tensor else value


def _argument(given: Any, value: Any) -> Any:
    is_a_pair = isinstance(given, Tensor) and is_complex(value)
    return ComplexTensor(given[..., 0], given[..., 1]) if is_a_pair else given


def _in_parts(result: PartlyPromised) -> PartlyPromised:
    whole = result.tensor
    return PartlyPromised(stack([whole.real, whole.imag], -1), result.is_free[..., None])


def _as_promised(result: PartlyPromised, name: str, dtype: str) -> PartlyPromised:
    if dtype in dtypes.COMPLEX_PARTS:
        return _in_parts(result)
    if is_complex(result.tensor):
        raise ValueError(f"gives complex numbers for '{name}', which the spec says is {dtype}")
    return result


def _derivatives(
    result: PartlyPromised, task: Task, inputs: dict[str, Any]
) -> list[PartlyPromised]:
    further = task.further
    along = further["along"] if further else ""
    direction = dtypes.parts(_direction(task)) if along else None
    if task.grad_out is None:
        [(name, dtype)] = task.outputs.items()
        result = _as_promised(result, name, dtype)
        slope = result.tensor
        for _ in range(1 + bool(further and further["twice"])):
            slope = slope_along(slope, inputs[along], slope.lift(direction))
        is_void = result.is_free | ~np.isfinite(result.tensor.rough) | ~np.isfinite(slope.rough)
        return [PartlyPromised(slope, is_void)]
    part = result.tensor.imag if further and further["imaginary"] else result.tensor.real
    result, wanted = replace(result, tensor=part), [inputs[name] for name in task.outputs]
    if not along:
        return _backward(result, task.grad_out, wanted)
    [gradient] = _backward(result, task.grad_out, [inputs[along]])
    return _backward(gradient, direction, wanted)


def _direction(task: Task) -> Array:
    further = cast(Further, task.further)
    return np.asarray(further["direction"], task.args[further["along"]].dtype)


def _backward(result: PartlyPromised, grad_out: Any, wanted: list[Tensor]) -> list[PartlyPromised]:
    """A NaN marks all that depends on an output of which nothing is promised."""
    tensor = result.tensor
    weights = repeated(np.asarray(grad_out, float), tensor.shape)
    is_void = result.is_free | np.isnan(tensor.rough)
    start = tensor.lift(np.where(is_void, np.nan, weights))
    return [
        PartlyPromised(one, ~np.isfinite(one.rough)) for one in gradients(tensor, start, wanted)
    ]


def _error(result: PartlyPromised) -> Array:
    return np.asarray(error_of(result.tensor), float)


def _is_loose(result: PartlyPromised) -> bool:
    """Whether most allowances are well past that of one long product, or of a few roundings."""
    model, sizes = result.tensor.model, finite_or_zero(result.tensor.magnitude)
    share = max(_LOOSE_SUM * model.u, _LOOSE_ROUNDINGS * dtypes.unit_roundoff(model.format.name))
    return bool(2 * (_error(result) > share * sizes.sum() / sizes.size).sum() > sizes.size)


def _truths(results: list[PartlyPromised], task: Task) -> dict[str, BoundedTruth]:
    pairs = zip(task.outputs.items(), results, strict=True)
    return {name: _truth(one, dtype, task) for (name, dtype), one in pairs}


def _truth(result: PartlyPromised, dtype: str, task: Task) -> BoundedTruth:
    tensor, graph = result.tensor, result.tensor.graph
    value, residual, radius = graph.system.stored(tensor.value)
    allowance = _error(result)
    if value.size and _is_second_derivative(task):
        # Where ours is exactly 0, another formula's terms may only cancel.
        usual = np.median(np.nan_to_num(np.abs(value), posinf=0))
        allowance = allowance + (value == 0) * (_STRAY_ROUNDINGS * graph.model.u * usual)
    state = np.broadcast_to(np.uint8(State.FREE) * result.is_free, value.shape)
    if radius is not None:
        in_ulps = np.fmax(1, allowance / dtypes.ulp(value, "float64"))
        is_sure = radius <= SURE_TO_ULPS * (1 if task.to_the_last_bit else in_ulps)
        state = np.where(is_sure | result.is_free, state, np.uint8(State.UNDECIDED))
    if not dtypes.is_inexact(dtype):
        value = np.array(np.rint(value) if result.whole is None else result.whole, np.int64)
    return BoundedTruth(
        value=value,
        residual=residual,
        state=state,
        normwise=_conditions(tensor, allowance) if task.gives_conditions else None,
        allowance=allowance,
        uncertainty=graph.model.uncertainty,
        has_ties=graph.has_ties,
        follows_outputs=graph.asks_for_outputs,
        work=graph.work,
    )


def _is_second_derivative(task: Task) -> bool:
    further = task.further
    return bool(further and further["along"] and (further["twice"] or task.grad_out is not None))


def _conditions(tensor: Tensor, allowance: Array) -> Array:
    is_plain = (allowance == 0) | ~np.isfinite(tensor.rough)
    return np.where(is_plain, 1, allowance / (tensor.model.u * tensor.magnitude))
