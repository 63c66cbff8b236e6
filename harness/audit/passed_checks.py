"""Keeps the checks that passed in one test: their measures, and where their tolerances are from."""

import functools
import inspect
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any

from .batches import Batches
from .call_sites import Context, frames_to_site, locate
from .call_syntax import expects_failure, names_expected_first, repeats_its_argument
from .checker import CheckerCall
from .measuring import flatten
from .operands import declared_precision
from .origins import Signature, find_origins
from .records import Check, Measure, Origin


class PassedChecks:
    def __init__(self) -> None:
        self._batches = Batches()
        # By the instruction too, since a line may hold two calls.
        self._origins: dict[tuple[Check, int], tuple[Check, list[Origin]]] = {}

    def add(
        self, call: CheckerCall, leaves: Sequence[CheckerCall], caller: FrameType, context: Context
    ) -> None:
        """`call` is the test's own, and `leaves` are the comparisons that it made."""
        frames = frames_to_site(caller, context)
        site, via = locate(frames, context)
        if expects_failure(*site):  # what passed on the way to the failure proves nothing
            return
        for leaf in leaves:
            read = leaf.checker.read
            assert read is not None
            pair = read(*leaf.converted, **leaf.kwargs)
            if pair is None or (call.checker.ignores_exact and not any(pair.tolerance[:2])):
                continue
            given = pair if leaf.converted is leaf.args else read(*leaf.args, **leaf.kwargs) or pair
            is_reversed = functools.partial(_expected_is_first, leaf, caller)
            precision, comparison = flatten(given, pair, is_reversed)
            precision = declared_precision(context.instance, comparison.actual, precision)
            if given.actual is given.desired and repeats_its_argument(caller):
                comparison = comparison._replace(with_itself=True)
            check = Check(site, via, call.checker.name, *precision, pair.tolerance)
            if (key := (check, frames[-1].f_lasti)) not in self._origins:
                self._origins[key] = find_origins(check, _signature(call), frames)
            self._batches.add(self._origins[key][0], comparison)

    def take(self) -> list[tuple[Check, Measure]]:
        measures = self._batches.take()
        origins, self._origins = self._origins, {}
        for check, found in origins.values():
            measures[check].origins.update(found)
        return list(measures.items())


def _expected_is_first(call: CheckerCall, caller: FrameType) -> bool:
    return call.checker.expected_may_come_first or names_expected_first(caller)


def _signature(call: CheckerCall) -> Signature:
    names = _positional_names(call.checker.read or call.function)
    return Signature(names, len(call.args), list(call.kwargs), call.checker.tolerance_call)


@functools.cache
def _positional_names(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
