"""Runs an oracle over one call: member by member, forward or backward."""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array
from .broadcast import summed_to
from .differences import RememberedSlopes, gradient_by_differences, is_ours, output_at
from .directional import derivatives_along
from .further import Further
from .numbers import Complex, Conditioned, Marker, Numbers
from .settle import Piece, root_slack, settle
from .truth import Truth

_DIRECTION = "@direction"


@dataclass(frozen=True)
class Question:
    args: dict[str, Any]
    """Tensors come widened to float64 or complex128, which keeps their exact values."""
    core_dims: int | None
    outputs: dict[str, str]
    """The dtype of each answer wanted: the outputs, or the gradients by argument."""
    precisions: list[int]
    grad_out: list[float] | None = None
    roots: str | None = None
    further: Further | None = None


def answer(
    m: Numbers, forward: Callable[..., Any], backward: Callable[..., Any] | None, question: Question
) -> dict[str, Truth]:
    m.set_precision(question.precisions[0])
    batch, core, members = _members(question)
    names, output_dtypes = list(question.outputs), list(question.outputs.values())
    m.dtype = output_dtypes[0]
    further, weights = question.further, np.array(question.grad_out or [])
    output, imaginary = (further["output"], further["imaginary"]) if further else (0, False)

    by_differences = functools.partial(
        gradient_by_differences, forward, names, m, output=output, imaginary=imaginary
    )
    slopes = RememberedSlopes(m, by_differences)

    def as_answers(result: Any, several: bool) -> Sequence[Any]:
        return result if several else [result] * (len(names) if isinstance(result, Marker) else 1)

    def values(args: dict[str, Any]) -> Sequence[Any]:
        result = forward(m, **args)
        if further:
            return [output_at(result, output)]
        return as_answers(result, isinstance(result, tuple) and not isinstance(result, Complex))

    def gradients(index: int, args: dict[str, Any]) -> Sequence[Any]:
        if core == ():
            grad_out = weights.item(index % weights.size)
        else:
            shape = _shape_of(output_at(forward(m, **args), output)) if core is None else core
            size = math.prod(shape)
            grad_out = np.take(weights, np.arange(size) + index * size, mode="wrap").reshape(shape)
        if backward and (not further or further["by_hand"]):
            result = backward(m, grad_out, **args)
        elif core == ():
            result = slopes.weighted(grad_out, args)
        else:
            result = by_differences(grad_out, args)
        if isinstance(result, dict):
            return [result[name] for name in names]
        return as_answers(result, several=False)

    def compute(index: int, args: dict[str, Any]) -> Sequence[Any]:
        answers = values if question.grad_out is None else functools.partial(gradients, index)
        if not (further and (along := further["along"])):
            return answers(args)
        direction, args = args[_DIRECTION], {n: v for n, v in args.items() if n != _DIRECTION}
        return derivatives_along(
            m,
            lambda x: answers(args | {along: x}),
            args[along],
            direction,
            [dtype in dtypes.COMPLEX_PARTS for dtype in output_dtypes],
            order=1 + further["twice"],
            audits=not is_ours(forward),
        )

    def summed(name: str, full: tuple[int, ...]) -> list[Conditioned]:
        parts = [compute(index, args)[names.index(name)] for index, args in enumerate(members)]
        return [summed_to(m, parts, full, question.args[name].shape)]

    pieces = [
        settle(m, functools.partial(compute, index, args), output_dtypes, question.precisions)
        for index, args in enumerate(members)
    ]

    def slack(index: int, position: int) -> float:
        args, name = members[index], str(question.roots)
        return root_slack(
            m,
            lambda x: compute(index, args | {name: x})[position],
            args[name],
            output_dtypes[position],
        )

    truths = {}
    for position, (name, dtype) in enumerate(question.outputs.items()):
        slacks = None
        if question.grad_out and core is not None and question.args[name].shape != batch + core:
            total = functools.partial(summed, name, batch + core)
            whole = settle(m, total, [dtype], question.precisions)
            truths[name] = _assemble(whole, (), None, dtype, None)
            continue
        if question.roots and core == () and dtype in dtypes.FLOATS:
            slacks = np.reshape([slack(index, position) for index in range(len(members))], batch)
        column = [member[position] for member in pieces]
        truths[name] = _assemble(column, batch, core, dtype, slacks)
    return truths


def _shape_of(output: Any) -> tuple[int, ...]:
    values = output.values if isinstance(output, Conditioned) else output
    return () if isinstance(values, Complex) else tuple(np.shape(values))


def _members(
    question: Question,
) -> tuple[tuple[int, ...], tuple[int, ...] | None, list[dict[str, Any]]]:
    """The batch's shape, the shape of one member, and the arguments of each member."""
    args, core_dims = question.args, question.core_dims
    if question.further and question.further["along"]:
        args = args | {_DIRECTION: question.further["direction"]}
    if core_dims is None:
        return (), None, [args]
    tensors = {name: value for name, value in args.items() if isinstance(value, np.ndarray)}
    shape = np.broadcast_shapes(*(tensor.shape for tensor in tensors.values()))
    if len(shape) < core_dims:
        raise ValueError(f"needs at least {core_dims} axes, and got shape {shape}")
    batch, core = shape[: len(shape) - core_dims], shape[len(shape) - core_dims :]
    columns = [np.broadcast_to(t, shape).reshape(math.prod(batch), *core) for t in tensors.values()]
    rows = zip(*(list(column) if core else column.tolist() for column in columns), strict=True)
    return batch, core, [args | dict(zip(tensors, row, strict=True)) for row in rows]


def _assemble(
    pieces: list[Piece],
    batch: tuple[int, ...],
    core: tuple[int, ...] | None,
    dtype: str,
    slacks: Array | None,
) -> Truth:
    pair = (2,) if dtype in dtypes.COMPLEX_PARTS else ()
    member = pieces[0].shape if core is None else core + pair
    size = math.prod(member)

    def gather(lists: list[list[Any]], kind: type) -> Array:
        # A bare marker stands for the whole of its member.
        items = [item for one in lists for item in (one if len(one) == size else one[:1] * size)]
        return np.array(items, dtype=kind).reshape(batch + member)

    def conditions(numbers: list[Any]) -> Array | None:
        if all(number is None for number in numbers):
            return None
        known = [1.0 if number is None else number for number in numbers]
        return np.array(known, float).reshape(batch + np.shape(known[0]))

    return Truth(
        value=gather([p.values for p in pieces], float if dtypes.is_inexact(dtype) else np.int64),
        residual=gather([piece.residuals for piece in pieces], float),
        state=gather([piece.states for piece in pieces], np.uint8),
        root_slack=slacks,
        normwise=conditions([piece.normwise for piece in pieces]),
        entrywise=conditions([piece.entrywise for piece in pieces]),
        allowed=_allowed(pieces, batch + member),
        sharing=_sharing(pieces, batch + member),
    )


def _sharing(pieces: list[Piece], shape: tuple[int, ...]) -> Array | None:
    groups = [(at, *one) for at, piece in enumerate(pieces) for one in piece.sharers.items()]
    if not groups:
        return None
    table = np.zeros(shape, np.int64).reshape(len(pieces), -1)
    for number, (member, (_, or_all), places) in enumerate(groups, 1):
        table[member, places] = -number if or_all else number
    return table.reshape(shape)


def _allowed(pieces: list[Piece], shape: tuple[int, ...]) -> Array | None:
    most = max((len(ranges) for piece in pieces for ranges in piece.allowed.values()), default=0)
    if not most:
        return None
    table = np.tile([math.inf, -math.inf], (len(pieces), math.prod(shape) // len(pieces), most, 1))
    for member, piece in enumerate(pieces):
        for place, ranges in piece.allowed.items():
            table[member, place, : len(ranges)] = ranges
    return table.reshape(*shape, most, 2)
