"""Other ways of making a legal call. They follow from the signature and the domain."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from .. import dtypes
from ..spec.domain import LENGTH
from ..spec.model import Spec
from . import other_dtypes
from .call import Call, repeated
from .case import Case, evenly
from .derivatives import differentiable, frozen_tensors
from .dimensions import read_call
from .variations import with_equal_rows

Variants: TypeAlias = Iterator[tuple[object, Call]]
"""Each with what sets it apart from the others."""

LONG_LINE = 30_000_000
"""Past 2^24 terms, at which a running sum in float32 stops growing."""
_MOST_ELEMENTS = 1 << 17
_PAST_THE_END = 45
_WITH_A_TAIL = 67
_SHORT_PATTERN = 7


@dataclass(frozen=True)
class Way:
    variants: Callable[[Spec, Call], Variants]
    original: Callable[[Spec, Call, Call], Call | None] = lambda spec, usual, varied: usual
    """The call whose faults are not this way's."""
    in_one_dtype: bool = False
    from_one_call: bool = False
    """Each variant is made of the first call that allows it, and of no other."""
    from_square_calls: bool = False
    for_frameworks: bool = False
    """Only a framework is known to mean something by such a call, or else to refuse it."""
    is_costly: bool = False
    """The lowest effort leaves it out."""


def in_this_way(spec: Spec, way: Way, usual: Iterable[Case], per_variant: int) -> list[Case]:
    """Each variant meets the first usual call that allows it, and then others from the largest
    down."""
    variants: dict[object, dict[object, Case]] = {}
    for case in (one for one in usual if one.call.size <= _MOST_ELEMENTS):
        plain = case.call.plainly()
        for variant, call in way.variants(spec, plain):
            if read_call(spec, call):
                made = replace(case, call=call, original=way.original(spec, plain, call))
                variants.setdefault(variant, {}).setdefault(call.key, made)
        if way.from_one_call and variants:
            break
    picked = [
        one
        for first, *others in map(dict.values, variants.values())
        for one in [first, *evenly(sorted(others, key=_size, reverse=True), per_variant - 1)]
    ]
    return sorted(picked, key=_size)


def _size(case: Case) -> int:
    return case.call.size


def _plainly(spec: Spec, usual: Call, varied: Call) -> Call:
    return varied.plainly()


def _alone_and_all_but(names: list[str]) -> list[tuple[str, ...]]:
    alone = [(name,) for name in names]
    all_but = [tuple(other for other in names if other != name) for name in names]
    return [some for some in dict.fromkeys(alone + all_but) if len(some) < len(names)]


def _frozen(spec: Spec, call: Call) -> Variants:
    """Each tensor alone needs a gradient, and each alone does not, as in fine-tuning."""
    for wanted in filter(None, _alone_and_all_but(list(call.needs_grad))):
        yield wanted, replace(call, needs_grad=wanted)


def optional_tensors(spec: Spec) -> list[str]:
    assert spec.domain is not None
    defaults, always = spec.promised.defaults, spec.domain.always_given
    return [name for name in spec.tensors if defaults.get(name, 0) is None and name not in always]


def _left_out(spec: Spec, call: Call) -> Variants:
    """Each optional tensor alone is given, and each alone is left out."""
    optional = [name for name in optional_tensors(spec) if name in call.tensors]
    for given in _alone_and_all_but(optional):
        args = {n: value for n, value in call.args.items() if n in given or n not in optional}
        wanted = tuple(name for name in call.needs_grad if name in args)
        if wanted or not call.needs_grad:
            yield given, replace(call, args=args, needs_grad=wanted)


def with_all_tensors(spec: Spec, call: Call) -> Call | None:
    """Ones for each optional tensor that is left out, if another that is given shows its shape."""
    given = [call.tensors[name] for name in optional_tensors(spec) if name in call.tensors]
    absent = [name for name in optional_tensors(spec) if name not in call.tensors]
    if not (given and absent):
        return None
    args = call.args | dict.fromkeys(absent, np.ones_like(given[0]))
    whole = replace(call, args={n: args[n] for n in spec.promised.parameters if n in args})
    return whole if read_call(spec, whole) else None


def _on_a_long_line(spec: Spec, call: Call) -> Variants:
    """For a reduction, along a row and down columns, which kernels add in other ways. Only array
    code is quick enough to be its oracle."""
    axis = spec.domain and not spec.domain.fixed and spec.domain.axis_parameter
    is_a_reduction = "keepdim" in spec.promised.parameters and len(call.tensors) == 1
    is_judged = spec.accuracy.is_accumulated and call.derivative == "none"
    is_capped = spec.domain and LENGTH in spec.domain.longest
    if axis and is_a_reduction and is_judged and not is_capped and call.dtype == "float32":
        [(name, tensor)] = call.tensors.items()
        for shape in ([LONG_LINE], [LONG_LINE // 12, 3]):
            lines = repeated(np.abs(tensor.reshape(-1)[:_SHORT_PATTERN]), shape)
            yield len(shape), call.with_args({name: lines, axis: 0})


def _near_the_ends_of_the_range(spec: Spec, call: Call) -> Variants:
    """The first tensor, scaled by a power of two. Terms of both signs could overflow on the way to
    any sum, so array code, which is made of sums, gets only positive ones."""
    if spec.accuracy.is_accumulated:
        call = call.with_args(
            {n: np.abs(t) for n, t in call.tensors.items() if t.dtype.name == call.dtype}
        )
    for name, tensor in list(call.tensors.items())[:1]:
        values = dtypes.widen(tensor)
        if tensor.dtype.name in dtypes.FLOATS and 0 < np.abs(values).max(initial=0) < math.inf:
            info, (_, exponent) = dtypes.finfo(call.dtype), math.frexp(np.abs(values).max())
            for end in (info.maxexp - 1, info.minexp + info.nmant):
                scaled = dtypes.cast(np.ldexp(values, end - exponent), tensor.dtype.name)
                yield end, call.with_args({name: scaled})


def _all_alike(values: Sequence[float]) -> Callable[[Spec, Call], Variants]:
    """Each pair of them, for the first two tensors or the two parts of a complex one."""

    def variants(spec: Spec, call: Call) -> Variants:
        names = differentiable(call)[:2]
        alike = {n: repeated(t.reshape(-1)[:1], [_WITH_A_TAIL]) for n, t in call.tensors.items()}
        is_complex = call.dtype in dtypes.COMPLEX_PARTS
        pool = (
            [complex(*pair) for pair in itertools.product(values, repeat=2)]
            if is_complex
            else values
        )
        for picks in itertools.product(pool, repeat=len(names)) if names else ():
            for name, value in zip(names, picks, strict=True):
                alike[name] = dtypes.cast(np.full(_WITH_A_TAIL, value), alike[name].dtype.name)
            yield repr(picks), call.with_args(alike)

    return variants


def _with_gradients(forward: Callable[[Spec, Call], Variants]) -> Callable[[Spec, Call], Variants]:
    def variants(spec: Spec, call: Call) -> Variants:
        wanted = tuple(name for name in call.tensors if name in frozen_tensors(spec, call))
        for variant, one in forward(spec, call):
            yield variant, one
            if wanted and call.dtype in dtypes.FLOATS:
                yield (variant, wanted), replace(one, needs_grad=wanted, grad_out=(1.0,))

    return variants


def _fits_its_first_tensor(spec: Spec, call: Call) -> bool:
    if spec.draws or spec.call or len(spec.outputs) > 1 or not call.tensors:
        return False
    first, reading = next(iter(call.tensors.values())), read_call(spec, call)
    shapes = [call.batch_shape(0)] if spec.kind == "elementwise" else []
    shapes = shapes or [first.shape] * (spec.kind == "matrix")
    stated = reading.output_shapes() if reading else []
    return first.shape in (stated or shapes) and _output_dtypes(spec, call) == [first.dtype.name]


def _into_an_input(spec: Spec, call: Call) -> Variants:
    if _fits_its_first_tensor(spec, call):
        yield None, replace(call, form="out")


def _in_place(spec: Spec, call: Call) -> list[Call]:
    return [replace(call, form="inplace")] * _fits_its_first_tensor(spec, call)


def _pairs_of_one_shape(spec: Spec, call: Call) -> Iterator[tuple[str, str]]:
    names = [n for n in call.tensors if spec.tensors[n] == "same" and n not in spec.updates]
    for first, second in itertools.combinations(names, 2):
        one, other = call.tensors[first], call.tensors[second]
        if (one.shape, one.dtype) == (other.shape, other.dtype) and one.size > 1:
            yield first, second


def _twice(spec: Spec, call: Call) -> Variants:
    """One tensor as two arguments."""
    for pair in _pairs_of_one_shape(spec, call):
        equal = call.with_args({pair[1]: call.tensors[pair[0]]})
        for one in [equal, *_in_place(spec, equal)]:
            yield (pair, one.form), replace(one, layout="twice", views=pair)


def _in_place_on_shared_memory(spec: Spec, call: Call) -> Variants:
    """The target is expanded from one row, or lies one element past another argument."""
    for one in _in_place(spec, call):
        name, target = next(iter(call.tensors.items()))
        if target.ndim and target.shape[0] > 1:
            yield None, replace(with_equal_rows(one), layout="broadcast", views=(name,))
        for pair in (pair for pair in _pairs_of_one_shape(spec, call) if pair[0] == name):
            behind = one.with_args({pair[1]: np.roll(target, 1, -1)})
            yield pair, replace(behind, layout="overlapping", views=pair)


def _numbers_past_the_dtype(spec: Spec, call: Call) -> Variants:
    """Only a truth value is sure to have a right answer that its dtype can hold."""
    assert spec.domain is not None
    if _output_dtypes(spec, call) != ["bool"] or len(call.tensors) < 2:
        return
    for name in spec.domain.scalars:
        dtype = call.tensors[name].dtype
        if dtype.name in dtypes.INTEGERS and dtype.itemsize < 8:
            limits = dtypes.iinfo(dtype.name)
            for number in (limits.max + _PAST_THE_END, limits.min - _PAST_THE_END):
                yield (name, number), call.with_args({name: number})


def _output_dtypes(spec: Spec, call: Call) -> list[str]:
    return [spec.resolve_dtype(rule, call.dtype, call.args) for rule in spec.outputs.values()]


def _in_other_dtypes(variants: Callable[[Spec, Call], Variants]) -> Way:
    def original(spec: Spec, usual: Call, varied: Call) -> Call:
        return other_dtypes.in_own_dtype(spec, varied)

    return Way(variants, original, in_one_dtype=True, from_one_call=True, for_frameworks=True)


WAYS: dict[str, dict[str, Way]] = {
    "ways": {
        "frozen": Way(_frozen),
        "left-out": Way(_left_out),
        "long-line": Way(_on_a_long_line, from_one_call=True, is_costly=True),
    },
    "unpromised-ways": {
        "number-too-large": Way(_numbers_past_the_dtype),
        "out": Way(_into_an_input, from_square_calls=True, for_frameworks=True),
        "twice": Way(_twice, _plainly, in_one_dtype=True, from_square_calls=True),
        "shared-memory": Way(
            _in_place_on_shared_memory, _plainly, in_one_dtype=True, for_frameworks=True
        ),
        "integers": _in_other_dtypes(other_dtypes.in_integers),
        "other-floats": _in_other_dtypes(other_dtypes.in_other_floats),
        "large-in-other-dtypes": replace(
            _in_other_dtypes(other_dtypes.large_in_other_dtypes),
            from_one_call=False,
            is_costly=True,
        ),
    },
    "range-ends": {
        "scaled": Way(_near_the_ends_of_the_range, in_one_dtype=True, from_one_call=True)
    },
    "equal-elements": {
        "zeros": Way(_all_alike([0.0, -0.0]), lambda *_: None, from_one_call=True),
        "special": Way(
            _with_gradients(_all_alike([1, math.inf, math.nan])),
            lambda *_: None,
            is_costly=True,
        ),
    },
}
"""By a clause's `derived`, and then by the region in which they are reported."""

IN_OTHER_DTYPES = ("integers", "other-floats", "large-in-other-dtypes")
"""The regions whose tensors lack the dtype of their cell."""
