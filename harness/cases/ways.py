"""Other ways of making the structural calls. They follow from the signature and the domain."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from .. import dtypes
from ..spec.model import Spec
from .call import Call
from .case import Case, evenly
from .dimensions import read_call

Way: TypeAlias = Callable[[Spec, Call], Iterator[tuple[object, Call]]]
"""Each variant of a call, with what sets it apart from the others."""

_MOST_ELEMENTS = 1 << 16
_PAST_THE_END = 45


def in_other_ways(
    spec: Spec, ways: dict[str, Way], usual: Iterable[Case], per_variant: int
) -> dict[str, list[Case]]:
    """By way. Each variant meets the first usual call that allows it, and then others from the
    largest down. It answers only for what the usual call gets right."""
    plain = [replace(case, call=case.call.plainly()) for case in usual]
    cases = {}
    for name, way in ways.items():
        variants: dict[object, list[Case]] = {}
        for case in (one for one in plain if one.call.size <= _MOST_ELEMENTS):
            for variant, call in way(spec, case.call):
                if read_call(spec, call):
                    made = replace(case, call=call, original=case.call)
                    variants.setdefault(variant, []).append(made)
        picked = [
            one
            for first, *others in variants.values()
            for one in [first, *evenly(sorted(others, key=_size, reverse=True), per_variant - 1)]
        ]
        cases[name] = sorted(picked, key=_size)
    return {name: own for name, own in cases.items() if own}


def _size(case: Case) -> int:
    return case.call.size


def _alone_and_all_but(names: list[str]) -> list[tuple[str, ...]]:
    alone = [(name,) for name in names]
    all_but = [tuple(other for other in names if other != name) for name in names]
    return [some for some in dict.fromkeys(alone + all_but) if len(some) < len(names)]


def _frozen(spec: Spec, call: Call) -> Iterator[tuple[object, Call]]:
    """Each tensor alone needs a gradient, and each alone does not, as in fine-tuning."""
    for wanted in filter(None, _alone_and_all_but(list(call.needs_grad))):
        yield wanted, replace(call, needs_grad=wanted)


def _left_out(spec: Spec, call: Call) -> Iterator[tuple[object, Call]]:
    """Each optional tensor alone is given, and each alone is left out."""
    always, defaults = spec.domain.always_given if spec.domain else [], spec.promised.defaults
    optional = [n for n in call.tensors if defaults.get(n, 0) is None and n not in always]
    for given in _alone_and_all_but(optional):
        args = {n: value for n, value in call.args.items() if n in given or n not in optional}
        wanted = tuple(name for name in call.needs_grad if name in args)
        if wanted or not call.needs_grad:
            yield given, replace(call, args=args, needs_grad=wanted)


def _into_an_input(spec: Spec, call: Call) -> Iterator[tuple[object, Call]]:
    """`out=` is the first tensor, where that has the result's shape and dtype."""
    if spec.draws or spec.call or len(spec.outputs) > 1 or not call.tensors:
        return
    first, reading = next(iter(call.tensors.values())), read_call(spec, call)
    shapes = [call.batch_shape(0)] if spec.kind == "elementwise" else []
    shapes = shapes or [first.shape] * (spec.kind == "matrix")
    stated = reading.output_shapes() if reading else []
    if first.shape in (stated or shapes) and _output_dtypes(spec, call) == [first.dtype.name]:
        yield None, replace(call, form="out")


def _numbers_past_the_dtype(spec: Spec, call: Call) -> Iterator[tuple[object, Call]]:
    """Only a truth value is sure to have a right answer that its dtype can hold."""
    if not spec.domain or _output_dtypes(spec, call) != ["bool"] or len(call.tensors) < 2:
        return
    for name in spec.domain.scalars:
        dtype = call.tensors[name].dtype
        if dtype.name in dtypes.INTEGERS and dtype.itemsize < 8:
            limits = np.iinfo(dtype.name)
            for number in (limits.max + _PAST_THE_END, limits.min - _PAST_THE_END):
                yield (name, number), call.with_args({name: number})


def _output_dtypes(spec: Spec, call: Call) -> list[str]:
    return [spec.resolve_dtype(rule, call.dtype, call.args) for rule in spec.outputs.values()]


WAYS: dict[str, dict[str, Way]] = {
    "ways": {"frozen": _frozen, "left-out": _left_out},
    "unpromised-ways": {"number-too-large": _numbers_past_the_dtype, "out": _into_an_input},
}
"""By a clause's `derived`, and then by the region in which they are reported."""
