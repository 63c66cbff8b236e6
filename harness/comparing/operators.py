"""The formula of each ATen operator that a trace may hold. torch takes the others apart into these.

Each takes the step, and then the operator's own arguments, with None for a dtype or a device."""

import functools
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..oracle.core.tensor import Tensor
from ..oracle.families import reductions, softmaxes
from . import layers
from .step import Step

Formula = Callable[..., Any]
Axes = Sequence[int] | int | None


def _function(name: str) -> Formula:
    return lambda s, x, **_: getattr(s.m, name)(x)


def _binary(compute: Callable[[Tensor, Tensor], Any]) -> Formula:
    return lambda s, x, y: compute(s.number(x), s.number(y))


def _logical(compute: Callable[..., Any]) -> Formula:
    def formula(s: Step, *operands: Tensor) -> Any:
        if any(((one.rough != 0) & (one.rough != 1)).any() for one in operands):
            raise ValueError("it works on the bits of its data, which opgate cannot follow")
        return compute(*map(s.condition, operands))

    return formula


def _add(s: Step, x: Any, y: Any, alpha: float = 1) -> Tensor:
    term = s.number(y)
    return s.number(x) + (term if alpha == 1 else -term if alpha == -1 else term * s.number(alpha))


def _divide(s: Step, x: Any, y: Any, rounding_mode: str | None = None) -> Any:
    quotient = s.number(x) / s.number(y)
    return getattr(s.m, rounding_mode)(s.stored(quotient)) if rounding_mode else quotient


def _power(s: Step, x: Any, y: Any) -> Any:
    if isinstance(y, Tensor):
        return s.m.exp(y * s.m.log(s.number(x)))
    # torch's own half types round the square on the way to a cube.
    return s.stored(x * x) * x if y == 3 else s.m.tensor(x) ** y


def _clamp(s: Step, x: Tensor, low: Any = None, high: Any = None) -> Tensor:
    x = x if low is None else _maximum(s, x, low)
    return x if high is None else -_maximum(s, -x, -high)


def _maximum(s: Step, x: Any, y: Any) -> Tensor:
    x, y = s.number(x), s.number(y)
    if x.error is None and y.error is None and not s.m.is_backward:
        return s.m.tensor(np.maximum(x.rough, y.rough))
    larger = s.m.where(s.reaches(x, y) | np.isnan(x.rough), x, y)
    # The smaller one may come out on top, as far as its error reaches past the other.
    gap = np.abs(x.rough - y.rough)
    reaches = [np.fmax(one.error - gap, 0) for one in (x, y) if one.error is not None]
    return larger.give_or_take(sum(reaches)) if reaches else larger


def _axes(axes: Axes) -> Axes:
    return None if axes == [] else axes


def _reduction(name: str) -> Formula:
    def formula(s: Step, x: Tensor, dim: Axes = None, keepdim: bool = False) -> Any:
        return getattr(x, name)(_axes(dim), keepdim)

    return formula


def _extreme(sign: int) -> Formula:
    """With its indices."""

    def formula(s: Step, x: Tensor, dim: int | None = None, keepdim: bool = False) -> Any:
        if not any(s.is_used[1:]):
            return x.max(dim, keepdim) if sign > 0 else x.min(dim, keepdim)
        lines, axis = (x.reshape(-1), 0) if dim is None else (x, dim)
        values, indices = _top(s, lines, 1, axis, sign > 0)
        return tuple(one if keepdim else one.moveaxis(axis, 0)[0] for one in (values, indices))

    return formula


def _place_of_the_extreme(sign: int) -> Formula:
    def formula(s: Step, *args: Any) -> Any:
        s.is_used = [False, True]
        return _extreme(sign)(s, *args)[1]

    return formula


def _top(
    s: Step, x: Tensor, k: int, dim: int = -1, largest: bool = True, ordered: bool = True
) -> tuple[Tensor, Tensor]:
    values, indices = s.largest(x if largest else -x, k, dim, ordered=ordered)
    return values if largest else -values, indices


def _sort(s: Step, x: Tensor, dim: int = -1, descending: bool = False, stable: bool = False) -> Any:
    return _top(s, x, x.shape[dim], dim, descending)


def _variance(
    s: Step, x: Tensor, dim: Axes = None, correction: float = 1, keepdim: bool = False
) -> Tensor:
    centred = x - x.mean(_axes(dim), keepdims=True)
    return (centred**2).sum(_axes(dim), keepdim) / (x.count(_axes(dim)) - correction)


def _logsumexp(s: Step, x: Tensor, dim: Axes, keepdim: bool = False) -> Tensor:
    """torch's own is five steps, each in the tensor's dtype."""
    top = x.max(_axes(dim), keepdims=True)
    top = s.m.where(np.isfinite(top.rough), top.constant(), 0)
    total = s.stored(s.stored(s.m.exp(s.stored(x - top))).sum(_axes(dim), keepdim))
    result = s.stored(s.m.log(total)) + top.reshape(total.shape)
    if not s.m.is_backward:
        return result
    # The gradient is exp(x - result), from the result as it was stored.
    slack = s.m.exp(s.stored(result.constant().give_or_take(0)) - result.constant())
    return result.with_gradient(lambda g: g * slack)


def _log_softmax(s: Step, x: Tensor, dim: int, _: bool) -> Tensor:
    if s.m.is_backward:
        return softmaxes.log_softmax(s.m, x, dim, None).tensor
    shifted = x - x.max(dim, keepdims=True).constant()
    total = s.stored(s.m.exp(shifted).sum(dim, keepdims=True))
    return shifted - s.stored(s.m.log(total))


def _nll_loss(
    s: Step, x: Tensor, target: Tensor, weight: Tensor | None, reduction: int, ignored: int
) -> Tensor:
    counts = s.indices(target) != ignored
    classes = np.where(counts, s.indices(target), 0)
    weights = s.m.where(counts, 1 if weight is None else weight[classes], 0)
    loss = s.m.where(counts, -x[(*np.indices(classes.shape, sparse=True), classes)] * weights, 0)
    total = [loss, loss.sum() / weights.sum(), loss.sum()][reduction]
    return s.unless_in_doubt(total, target)


def _line_by_line(s: Step, index: Tensor, axis: int) -> tuple[Any, ...]:
    places = list(np.indices(index.shape, sparse=True))
    places[axis] = s.indices(index)
    return tuple(places)


def _gather(s: Step, x: Tensor, dim: int, index: Tensor, sparse_grad: bool = False) -> Tensor:
    return s.unless_in_doubt(x[_line_by_line(s, index, dim)], index, along=dim)


def _subscript(s: Step, indices: Sequence[Tensor | None]) -> tuple[Any, ...]:
    return tuple(slice(None) if one is None else s.indices(one) for one in indices)


def _index(s: Step, x: Tensor, indices: Sequence[Tensor | None]) -> Tensor:
    return s.unless_in_doubt(x[_subscript(s, indices)], *_given(indices))


def _given(indices: Sequence[Tensor | None]) -> list[Tensor]:
    return [one for one in indices if one is not None]


def _put(s: Step, x: Tensor, places: tuple[Any, ...], values: Any, adds: bool) -> Any:
    values = s.number(values).broadcast_to(np.broadcast_to(0, x.shape)[places].shape)
    counts = s.m.tensor(np.ones(values.shape)).scattered(x.shape, places).rough
    if adds:
        return x + values.scattered(x.shape, places)
    # Of several values for one place, any may be the last.
    put = s.m.where(counts > 0, values.scattered(x.shape, places) / np.maximum(counts, 1), x)
    return s.m.where(counts > 1, np.nan, put)


def _index_put(
    s: Step, x: Tensor, indices: Any, values: Tensor, accumulate: bool = False
) -> Tensor:
    result = _put(s, x, _subscript(s, indices), values, accumulate)
    return s.unless_in_doubt(result, *_given(indices))


def _scatter(
    s: Step, x: Tensor, dim: int, index: Tensor, source: Any, adds: bool = False
) -> Tensor:
    if isinstance(source, Tensor):
        source = source[tuple(map(slice, index.shape))]
    result = _put(s, x, _line_by_line(s, index, dim), source, adds)
    return s.unless_in_doubt(result, index, along=dim)


def _concatenate(s: Step, tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    return s.m.concatenate([one for one in tensors if one.shape != (0,)], dim)


def _where(s: Step, condition: Tensor, x: Any, y: Any) -> Tensor:
    return s.m.where(s.condition(condition), s.number(x), s.number(y))


def _flip(s: Step, x: Tensor, dims: Sequence[int]) -> Tensor:
    return x[tuple(slice(None, None, -1 if at in x.axes(dims) else 1) for at in range(x.ndim))]


SELECTING: dict[str, Formula] = {
    **dict.fromkeys(("copy", "clone", "_to_copy", "lift_fresh_copy"), lambda s, x, **_: x),
    "neg": lambda s, x: -x,
    "abs": lambda s, x: abs(x),
    "relu": lambda s, x: _maximum(s, x, 0),
    "maximum": _maximum,
    "minimum": lambda s, x, y: -_maximum(s, -x, -y),
    "clamp": _clamp,
    "clamp_min": _clamp,
    "clamp_max": lambda s, x, high: _clamp(s, x, None, high),
    "hardtanh": lambda s, x, low=-1, high=1: _clamp(s, x, low, high),
    "where": _where,
    "masked_fill": lambda s, x, condition, value: _where(s, condition, value, x),
    "fill": lambda s, x, value: s.number(value),
    "zero": lambda s, x: 0,
    "cat": _concatenate,
    "flip": _flip,
    "gather": _gather,
    "index": _index,
    "_unsafe_index": _index,
    "index_select": lambda s, x, dim, index: _index(s, x, [None] * (dim % x.ndim) + [index]),
    "scatter": _scatter,
    "amax": _reduction("max"),
    "amin": _reduction("min"),
    "max": _extreme(1),
    "min": _extreme(-1),
    "topk": _top,
    "sort": _sort,
    "max_pool2d_with_indices": layers.max_pool(2),
    "max_pool3d_with_indices": layers.max_pool(3),
}
"""Their results are among their arguments, and so need no rounding of their own."""

_FUNCTIONS = "exp expm1 log log1p sqrt rsqrt sigmoid tanh erfc sin cos atan floor ceil trunc"
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
_LOGICAL: dict[str, Formula] = {"and": operator.and_, "or": operator.or_, "not": operator.invert}

OPERATORS: dict[str, Formula] = {
    **SELECTING,
    **{name: _function(name) for name in _FUNCTIONS.split()},
    **{name: _binary(getattr(operator, name)) for name in _COMPARISONS},
    **{f"bitwise_{name}": _logical(one) for name, one in _LOGICAL.items()},
    **{
        f"logical_{name}": lambda s, *operands, one=one: one(*map(s.condition, operands))
        for name, one in _LOGICAL.items()
    },
    "isnan": lambda s, x: np.isnan(x.rough),
    "any": lambda s, x, *axes: _reduction("max")(s, s.m.tensor(s.condition(x)), *axes),
    "all": lambda s, x, *axes: _reduction("min")(s, s.m.tensor(s.condition(x)), *axes),
    "add": _add,
    "sub": lambda s, x, y, alpha=1: _add(s, x, y, -alpha),
    "rsub": lambda s, x, y, alpha=1: _add(s, y, x, -alpha),
    "mul": _binary(operator.mul),
    "div": _divide,
    "reciprocal": lambda s, x: 1 / x,
    "pow": _power,
    # Vector libraries fit it for GELU, to a few roundings of 1 and not of its own size.
    "erf": lambda s, x: s.m.erf(x).give_or_take(np.full(x.shape, 8 * x.model.u)),
    "round": lambda s, x: s.m.round(x),
    "sign": lambda s, x: s.m.tensor(x > 0) - s.m.tensor(x < 0),
    "exp2": lambda s, x: s.m.exp(x * math.log(2)),
    "log2": lambda s, x: s.m.log(x) / math.log(2),
    "log10": lambda s, x: s.m.log(x) / math.log(10),
    "sum": _reduction("sum"),
    "mean": _reduction("mean"),
    "prod": _reduction("prod"),
    "var": _variance,
    "std": lambda s, *args, **options: s.m.sqrt(_variance(s, *args, **options)),
    "cumsum": lambda s, x, dim: x.cumsum(dim),
    "cumprod": lambda s, x, dim: reductions.cumprod(s.m, x, dim),
    "logcumsumexp": lambda s, x, dim: s.m.logcumsumexp(x, dim),
    "logsumexp": _logsumexp,
    "_softmax": lambda s, x, dim, _: softmaxes.softmax(s.m, x, dim, None).tensor,
    "_log_softmax": _log_softmax,
    "nll_loss_forward": _nll_loss,
    "argmax": _place_of_the_extreme(1),
    "argmin": _place_of_the_extreme(-1),
    "index_put": _index_put,
    "scatter_add": functools.partial(_scatter, adds=True),
    **layers.LAYERS,
}
