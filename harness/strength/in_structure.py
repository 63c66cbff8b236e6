"""Mistakes that need a certain size, rank, axis, argument or layout to show."""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..cases.call import Call
from ..cases.off_domain import allows_length
from ..dtypes import Array
from ..spec import constraints
from ..spec.domain import RANK, Pattern, factors_of, is_group
from ..spec.model import Spec
from .mistake import Mistake, Trigger, misreading, numbered, with_outputs, wrong_at, wrong_if
from .twin import Twin

_VIEWS = ("stepped", "transposed", "padded", "broadcast", "reversed")


def mistakes_in_structure(twin: Twin, control: Call) -> Iterator[Mistake]:
    spec = twin.spec
    triggers = (
        _sizes(twin, control)
        | _ranks(spec, control)
        | _axes(spec)
        | _arguments(twin)
        | _layouts(spec)
    )
    for name, trigger in triggers.items():
        yield Mistake(f"wrong {name}", wrong_if(trigger))
    stated = [one.outputs for one in spec.domain.alternatives] if spec.domain else [()]
    has_axes = not all(outputs and not any(outputs) for outputs in stated)
    for width in (4, 16) if has_axes else ():
        if not all(outputs and _has_whole_vectors(outputs[0], width) for outputs in stated):
            tail = wrong_at(partial(_is_in_tail, width))
            yield Mistake(f"the tail after whole vectors of {width} is wrong", tail)
    yield Mistake("the last element is wrong", wrong_at(lambda _, y: numbered(y) == y.size - 1))
    yield Mistake("the result is in reverse order", with_outputs(lambda _, y: np.flip(y)))
    if has_axes and allows_length(spec, control, 1):
        squeezed = with_outputs(lambda _, y: y.squeeze() if 1 in y.shape else None)
        yield Mistake("axes of length 1 are dropped", squeezed)
    for name in _optional(spec):
        yield Mistake(f"'{name}' is ignored", misreading(partial(_without, name)))


def _has_whole_vectors(shape: Pattern, width: int) -> bool:
    factors = (one for item in shape for one in factors_of(item))
    return any(one.isdigit() and int(one) % width == 0 for one in factors)


def _is_in_tail(width: int, call: Call, output: Array) -> Any:
    return output.size > width and numbered(output) >= output.size // width * width


def _without(name: str, call: Call) -> Call:
    """A gradient by the tensor itself would be missing, which is another mistake."""
    kept = {key: value for key, value in call.args.items() if key != name or key in call.needs_grad}
    return replace(call, args=kept)


def _lengths(twin: Twin, call: Call) -> list[int]:
    """Of all axes, and of what size arguments or a shape ask for; or else those of the result."""
    spec = twin.spec
    sizes = spec.domain.derived("size") if spec.domain else {}
    asked = [call.args[name] for name in sizes if isinstance(call.args.get(name), int)]
    if not spec.tensors and isinstance(shape := call.args.get("shape"), list):
        asked += shape
    given = [length for tensor in call.tensors.values() for length in tensor.shape] + asked
    return given or [length for output in twin(call).outputs.values() for length in output.shape]


def _sizes(twin: Twin, control: Call) -> dict[str, Trigger]:
    def some_length(test: Callable[[int], bool]) -> Trigger:
        return lambda call: any(map(test, _lengths(twin, call)))

    def above(count: int) -> Trigger:
        return lambda call: max(call.size, *_lengths(twin, call), 0) > count

    return {
        **{
            f"if an axis has length {length}": some_length(length.__eq__)
            for length in (0, 1, 2)
            if allows_length(twin.spec, control, length)
        },
        "if a length is a multiple of 16": some_length(lambda n: n > 0 and n % 16 == 0),
        "if a length is one past a multiple of 16": some_length(lambda n: n > 1 and n % 16 == 1),
        "if a length is one short of a multiple of 16": some_length(lambda n: n % 16 == 15),
        "if a length is above 32": some_length(lambda n: n > 32),
        "if a length is above 128": some_length(lambda n: n > 128),
    } | {f"above {count:,} elements": above(count) for count in (64, 1024, 4096, 65536)}


def _ranks(spec: Spec, control: Call) -> dict[str, Trigger]:
    """Of the first tensor. With no domain to say which are legal, all may be."""
    if not control.tensors:
        return {}
    patterns = [one.inputs[0] for one in spec.domain.alternatives] if spec.domain else []
    least = spec.core_dims or 0
    rules = spec.domain.where if spec.domain else []

    def is_legal(rank: int) -> bool:
        named = [
            (sum(not is_group(item) for item in one), any(map(is_group, one))) for one in patterns
        ]
        fits = (rank == count or (has_batch and rank > count) for count, has_batch in named)
        is_allowed = all(constraints.holds(one, {RANK: rank}) for one in rules)
        return rank >= least and is_allowed and (not patterns or any(fits))

    def has_rank(rank: int, call: Call) -> bool:
        return any(tensor.ndim == rank for tensor in list(call.tensors.values())[:1])

    triggers: dict[str, Trigger] = {
        f"at rank {rank}": partial(has_rank, rank) for rank in range(6) if is_legal(rank)
    }
    if is_legal(2) or is_legal(3):
        triggers["if two axes are as long"] = lambda call: any(
            a == b > 1 for t in call.tensors.values() for a, b in itertools.combinations(t.shape, 2)
        )
        triggers["if two axes are above 16"] = lambda call: any(
            sum(n > 16 for n in tensor.shape) > 1 for tensor in call.tensors.values()
        )
    return triggers


def _axes(spec: Spec) -> dict[str, Trigger]:
    parameter = (spec.domain and spec.domain.axis_parameter) or "axis"
    is_held = parameter in spec.promised.defaults and parameter not in _optional(spec)
    if spec.domain and not spec.domain.axis_parameter:
        listed = (*spec.domain.arguments, *spec.domain.given_with_shapes)
        is_held |= parameter in listed  # to the few values that are listed
    if parameter not in spec.promised.parameters or is_held or not spec.tensors:
        return {}

    def on_axis(test: Callable[[int, tuple[int, ...]], bool]) -> Trigger:
        def trigger(call: Call) -> bool:
            axis, shape = call.args.get(parameter), next(iter(call.tensors.values())).shape
            return isinstance(axis, int) and len(shape) > 1 and test(axis, shape)

        return trigger

    triggers = {
        "along the first axis": on_axis(lambda axis, shape: axis == 0),
        "along a middle axis": on_axis(lambda axis, shape: 0 < axis % len(shape) < len(shape) - 1),
        "for axis -2": on_axis(lambda axis, shape: axis == -2),
        "for the first axis counted from the end": on_axis(lambda axis, shape: axis == -len(shape)),
        "for axis 3": on_axis(lambda axis, shape: axis == 3),
        "along a long axis that is not the last": on_axis(
            lambda axis, shape: shape[axis] > 256 and axis % len(shape) < len(shape) - 1
        ),
        "for many lines": on_axis(lambda axis, shape: math.prod(shape) > 256 * max(shape[axis], 1)),
        "along an axis of length 1": on_axis(lambda axis, shape: shape[axis] == 1),
    }
    if spec.domain and spec.domain.derived("axes"):
        triggers["for several axes out of order"] = lambda call: (
            isinstance(axes := call.args.get(parameter), list | tuple)
            and list(axes) != sorted(axes)
        )
    return triggers


def _optional(spec: Spec) -> list[str]:
    """But for those that the domain holds to their defaults."""
    listed = spec.domain.arguments if spec.domain else {}
    defaults = spec.promised.defaults.items()
    return [
        name
        for name, default in defaults
        if name in spec.operands and listed.get(name) != [default]
    ]


def _arguments(twin: Twin) -> dict[str, Trigger]:
    spec, defaults = twin.spec, twin.spec.promised.defaults

    def is_set(names: tuple[str, ...], least_size: int, call: Call) -> bool:
        given = [(call.args.get(name, defaults[name]), defaults[name]) for name in names]
        is_large = max(call.size, *_lengths(twin, call), 0) >= least_size
        return is_large and all(isinstance(a, np.ndarray) or a != b for a, b in given)

    triggers: dict[str, Trigger] = {}
    for name in _optional(spec):
        triggers[f"if '{name}' is left out"] = partial(
            lambda name, call: name not in call.args, name
        )
        triggers[f"if '{name}' is set, above 256 elements"] = partial(is_set, (name,), 257)
    for pair in itertools.combinations(_optional(spec), 2):
        # A pair of which one is a tensor may well be two ways to say the same thing.
        if not set(pair) & set(spec.tensors):
            triggers["if '{}' and '{}' are both set".format(*pair)] = partial(is_set, pair, 0)
            large = "if '{}' and '{}' are both set, above 256 elements".format(*pair)
            triggers[large] = partial(is_set, pair, 257)
    return triggers


def _layouts(spec: Spec) -> dict[str, Trigger]:
    names, domain = list(spec.tensors), spec.domain
    if not names or (domain and domain.contiguous):
        return {}
    if domain and not any(
        pattern not in ((), ("1",)) for one in domain.alternatives for pattern in one.inputs
    ):
        return {}
    triggers: dict[str, Trigger] = {
        f"on a {view} view": partial(lambda view, call: call.layout == view, view)
        for view in _VIEWS
        if not (view == "broadcast" and spec.updates_all)
    }
    triggers["on a large view"] = lambda call: call.layout != "contiguous" and call.size > 1024
    if len(names) > 1:
        triggers["if only some tensors are views"] = lambda c: c.layout != "contiguous" and c.views
    is_binary = spec.kind == "elementwise" and len(names) > 1
    for name in domain.broadcast if domain else names * is_binary:
        triggers[f"if '{name}' is broadcast"] = partial(_is_broadcast, name, False)
        triggers[f"if '{name}' is broadcast along an inner axis"] = partial(
            _is_broadcast, name, True
        )
    if is_binary and len(set(spec.tensors.values())) == 1:
        triggers["if the tensors are equal"] = lambda call: (
            call.size > 4
            and all(np.array_equal(call.args[names[0]], call.args[name]) for name in names[1:])
        )
    return triggers


def _is_broadcast(name: str, only_inside: bool, call: Call) -> bool:
    if call.args.get(name) is None:
        return False
    own = np.shape(call.args[name])
    for other in (tensor.shape for tensor in call.tensors.values()):
        stretched = [a == 1 < b for a, b in zip(own[::-1], other[::-1], strict=False)]
        if any(stretched[1:-1]) if only_inside else any(stretched) or len(own) < len(other):
            return True
    return False
