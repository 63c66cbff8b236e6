"""Observes calls of the checkers. Nothing that goes wrong here may reach the test."""

import functools
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterable
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from .call_sites import Context, caller_of_checker
from .call_syntax import asserted_verdict
from .checker import Arguments, Checker, CheckerCall
from .interception import intercept
from .records import Record, Unmeasurable

if TYPE_CHECKING:
    from .passed_checks import PassedChecks

# torch's own ways of saying that values differ.
_FAILURES = ("ErrorMeta", "GradcheckError")


class _Nesting(threading.local):
    # Inside a checker that makes a comparison itself: what it calls is not another check.
    comparing = False
    # Inside a checker that leaves its comparisons to its family: they count only if it passes.
    family: str | None = None
    leaves: list[CheckerCall] | None = None


class Recorder:
    def __init__(self, context: Callable[[], Context | None]) -> None:
        self._context = context
        self._nesting = _Nesting()
        self._passed: PassedChecks | None = None
        self._unmeasured: Counter[str] = Counter()
        self._rejected = 0

    def watch(self, module: ModuleType, checkers: Iterable[Checker]) -> None:
        for checker in checkers:
            *path, name = checker.attribute.split(".")
            try:
                owner = functools.reduce(getattr, path, module)
                observer = functools.partial(self._observe, checker)
                intercept(module.__name__, owner, name, observer, whole=checker.is_compiled)
            except Exception as error:
                self._unmeasured[f"{checker.name} cannot be watched: {error}"] += 1

    def take(self) -> Record:
        """Everything seen since the last call."""
        measures = self._passed.take() if self._passed else []
        unmeasured, self._unmeasured = self._unmeasured, Counter()
        rejected, self._rejected = self._rejected, 0
        return Record(None, None, measures, rejected, dict(unmeasured))

    def _observe(
        self,
        checker: Checker,
        original: Callable[..., Any],
        args: Arguments,
        kwargs: dict[str, Any],
    ) -> Any:
        __tracebackhide__ = True
        nesting = self._nesting
        if nesting.comparing or (
            checker.called_from and sys._getframe(2).f_code.co_name != checker.called_from
        ):
            return original(*args, **kwargs)
        enclosing = nesting.family, nesting.leaves
        is_outermost = checker.family is None or checker.family != nesting.family
        leaves = [] if is_outermost or nesting.leaves is None else nesting.leaves
        nesting.family, nesting.leaves = checker.family, leaves
        nesting.comparing = checker.read is not None
        try:
            converted = checker.convert(args) if checker.convert else args
            result = original(*converted, **kwargs)
        except Exception as error:
            is_failure = isinstance(error, AssertionError) or type(error).__name__ in _FAILURES
            self._rejected += is_failure and is_outermost
            raise
        finally:
            nesting.comparing = False
            nesting.family, nesting.leaves = enclosing
        if checker.reads_caller:
            kwargs = kwargs | {"caller": sys._getframe(2)}
        call = CheckerCall(checker, original, args, converted, kwargs)
        if checker.read is not None:
            leaves.append(call)
        if is_outermost and (context := self._context()) is not None:
            self._record(call, leaves, result, caller_of_checker(sys._getframe(2)), context)
        return result

    def _record(
        self,
        call: CheckerCall,
        leaves: list[CheckerCall],
        result: Any,
        caller: FrameType,
        context: Context,
    ) -> None:
        checker = call.checker
        self._nesting.comparing = True
        try:
            demanded = asserted_verdict(caller, context) if checker.returns_verdict else True
            if demanded is None:
                return
            if not _has_passed(checker, result):
                self._rejected += 1
            elif demanded:
                if self._passed is None:
                    from .passed_checks import PassedChecks  # this imports NumPy

                    self._passed = PassedChecks()
                self._passed.add(call, leaves, caller, context)
        except Unmeasurable as reason:
            self._unmeasured[f"{checker.name}: {reason}"] += 1
        except Exception as error:
            self._unmeasured[f"{checker.name}: {type(error).__name__} while reading"] += 1
        finally:
            self._nesting.comparing = False


def _has_passed(checker: Checker, result: Any) -> bool:
    if not checker.returns_verdict:
        return checker.passed is None or checker.passed(result)
    if isinstance(result, bool):
        return result
    from .operands import all_true

    return all_true(result)
