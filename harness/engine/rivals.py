"""Failures that a finding counts, but that its witness may not stand for."""

from collections.abc import Iterator, Sequence

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..faults.case_notes import gist
from ..faults.inputs import ORDINARY_DECADES, input_of
from ..spec.model import Clause, Spec
from .witness import Sighting

MOST_RIVALS = 4
_LARGEST = 4096


def rivals_among(
    spec: Spec, sightings: Sequence[Sighting], witness: Call
) -> list[tuple[Call, Clause | None]]:
    """The worst of each sort of input, the most ordinary first. Each has its case's own clause."""
    best: dict[tuple[object, ...], tuple[float, Call, Clause | None]] = {}
    for judgement, failure in sightings:
        if judgement.call.size > _LARGEST or judgement.unsteady:
            continue
        message = gist(failure.message) if failure.kind == "raises" else ""
        for excess, call in _failing_parts(spec, (judgement, failure)):
            sort = (*_sort_of(spec, call), message)
            if sort not in best or excess > best[sort][0]:
                best[sort] = excess, call, judgement.clause
    own = _sort_of(spec, witness)
    is_alone = len({sort[-1] for sort in best}) == 1
    others = [sort for sort in sorted(best, key=repr) if sort[:-1] != own or not is_alone]
    others.sort(key=lambda sort: not input_of(best[sort][1].tensors.values()).is_ordinary)
    return [best[sort][1:] for sort in others[:MOST_RIVALS]]


def _failing_parts(spec: Spec, seen: Sighting) -> Iterator[tuple[float, Call]]:
    judgement, failure = seen
    call, where = judgement.call, failure.where
    is_apart = spec.core_dims is not None and call.layout == "contiguous" and not call.unknown_dims
    is_apart &= bool(call.tensors)  # Python numbers have no members
    if where is None or not is_apart or where.shape != call.batch_shape(spec.core_dims or 0):
        yield failure.excess, call
        return
    excess = judgement.points[str(failure.output)].excess.reshape(-1)
    failing = np.flatnonzero(where)
    failing = failing[np.argsort(-excess[failing], kind="stable")]
    if spec.kind == "elementwise":
        classes = [
            _classes(np.broadcast_to(one, where.shape).reshape(-1)[failing])
            for one in call.tensors.values()
        ]
        failing = failing[np.unique(classes, axis=1, return_index=True)[1]]
    for index in failing[: 4 * MOST_RIVALS]:
        yield float(excess[index]), call.member(int(index), spec.core_dims or 0)


def _classes(values: dtypes.Array) -> dtypes.Array:
    """NaN, infinite, huge, tiny, and ordinary of either sign."""
    wide, limit = dtypes.widen(values), 10.0**ORDINARY_DECADES
    sizes = np.abs(wide.astype(complex))
    tests = [np.isnan(sizes), np.isinf(sizes), sizes > limit, sizes < 1 / limit, wide.real < 0]
    return np.select(tests, range(1, 6))


def _sort_of(spec: Spec, call: Call) -> tuple[object, ...]:
    if spec.kind == "elementwise" and all(one.size == 1 for one in call.tensors.values()):
        return tuple(int(_classes(tensor.reshape(-1))[0]) for tensor in call.tensors.values())
    whole, axis = input_of(call.tensors.values()), spec.domain and spec.domain.axis_parameter
    options = [
        name
        for name, default in spec.promised.defaults.items()
        if name not in (axis, *spec.tensors) and call.args.get(name, default) != default
    ]
    return whole.sort, whole.is_ordinary, tuple(options)
