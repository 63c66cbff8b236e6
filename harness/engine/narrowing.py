"""Finds the members of a batch that make the whole call hang, crash or raise."""

import time

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.case import evenly
from ..cases.slices import Members
from ..dtypes import Array
from .caller import COMPILING_SECONDS, LARGE, Caller

POINT_SECONDS = 1
_LADDER_FROM = 4096
_LADDER_RUNGS = (1, 0.75, 0.5, 0.25)
_MOST_BISECTIONS = 600


def too_slow_point(caller: Caller, call: Call) -> Call | None:
    """Tries a few large inputs alone, so that a slow range costs one second and not a whole
    call's limit. The largest goes first: it makes the plainest witness."""
    spec = caller.spec
    if spec.kind != "elementwise" or not 1 < call.size < LARGE:
        return None
    sizes = np.max(
        np.broadcast_arrays(*(np.abs(dtypes.widen(t)) for t in call.tensors.values())), axis=0
    ).reshape(-1)
    order = [int(index) for index in np.argsort(sizes) if np.isfinite(sizes[index])]
    if not order or sizes[order[-1]] < _LADDER_FROM or spec.accuracy.contract == "exact":
        return None
    rungs = [order[int(share * (len(order) - 1))] for share in _LADDER_RUNGS]
    return _first_fatal(caller, [call.member(index, 0) for index in [order[0], *rungs]])


def fatal_member(caller: Caller, call: Call) -> Call | None:
    """One that is fatal alone, if there is one. This costs one restart at most."""
    core_dims = caller.spec.core_dims
    if core_dims is None or not 1 < call.members(core_dims) <= LARGE:
        return None
    members = [call.member(index, core_dims) for index in range(call.members(core_dims))]
    return _first_fatal(caller, members)


def _first_fatal(caller: Caller, members: list[Call]) -> Call | None:
    """The first member has the usual limit, since it may compile; the rest a short one."""
    deadline = time.monotonic() + COMPILING_SECONDS
    for position, member in enumerate(members):
        if caller.run(member, POINT_SECONDS if position else None).is_fatal:
            return member
        if time.monotonic() > deadline:
            break
    return None


def without_raising(caller: Caller, call: Call) -> tuple[Call, Array] | None:
    """The call with harmless members in place of those that make it raise, and which those are.

    Every trial has the call's own shape, so that none is compiled anew.
    """
    members = Members(caller.spec, call)
    count = len(members)
    if not 1 < count <= LARGE:
        return None

    def is_harmless(indices: Array) -> bool:
        return caller.run(members.rearranged(np.resize(indices, count))).status == "ok"

    harmless = next((at for at in evenly(range(count), 32) if is_harmless(np.array([at]))), None)
    if harmless is None:
        return None
    raising, suspects = np.arange(count) != harmless, [np.arange(count)]
    for _ in range(_MOST_BISECTIONS):
        if not suspects:
            break
        indices = suspects.pop(0)
        if is_harmless(indices):
            raising[indices] = False
        elif indices.size > 1:
            suspects += np.array_split(indices, 2)
    return members.rearranged(np.where(raising, harmless, np.arange(count))), raising
