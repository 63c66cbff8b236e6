"""How a watched checker is described."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from .records import Tolerance

Arguments = tuple[Any, ...]


class Pair(NamedTuple):
    """Passes where |actual - desired| <= atol + rtol |desired|, unless `allowance` is given."""

    actual: Any
    desired: Any
    tolerance: Tolerance
    # Takes the actual and the desired values as arrays; gives the allowance of each element.
    allowance: Callable[[Any, Any], Any] | None = None


@dataclass(frozen=True)
class Checker:
    name: str
    # Where it is, from the module under which its table lists it.
    attribute: str
    # Takes the checker's own arguments, and returns None if they make no tolerance check.
    # It is None itself for a checker that leaves each comparison to another one of its family.
    read: Callable[..., Pair | None] | None
    family: str | None = None
    # Does the checker's first step for it, so that no lazy array or graph is evaluated twice.
    convert: Callable[[Arguments], Arguments] | None = None
    # It returns whether the values are close, so it is a check only where that is asserted.
    returns_verdict: bool = False
    # For a checker that may report a failure in its result.
    passed: Callable[[Any], bool] | None = None
    expected_may_come_first: bool = False
    # It serves for exact comparisons too, of shapes and counts, and those are left out.
    ignores_exact: bool = False
    # It is watched only when a function of this name calls it.
    called_from: str | None = None
    # `read` also gets the calling frame, as `caller`.
    reads_caller: bool = False
    # The call that holds the tolerance, where that is not the call that compares.
    tolerance_call: str | None = None
    # A compiled wrapper runs its Python code only to trace it, so the whole object is replaced.
    is_compiled: bool = False


class CheckerCall(NamedTuple):
    checker: Checker
    function: Callable[..., Any]
    args: Arguments
    # The same, after `Checker.convert`.
    converted: Arguments
    kwargs: dict[str, Any]
