"""Follows a tolerance outwards from the checker, through any helpers, to where it is written."""

import ast
import re
from collections.abc import Sequence
from types import FrameType
from typing import Any, NamedTuple

from .arguments import ATOL_OF_NO_DIGITS, Argument, arguments_of
from .helper_flow import Flow, assignments, flow_of, functions_around
from .records import Check, Origin, Place, Span
from .syntax import literal_number, running, source_file

_LIKE_A_TOLERANCE = re.compile("tol|err|decimal|places|delta|prec|digits|ulp", re.IGNORECASE)
_KEYWORD_ONLY = 1 << 30


class Signature(NamedTuple):
    """How the checker was called, which its source does not show if a wrapper stood between."""

    positional_names: Sequence[str]
    positional_count: int
    keywords: Sequence[str]
    tolerance_call: str | None


class _Slot(NamedTuple):
    """An argument of one call. `position` is None where a wrapper's `*args` hides it."""

    call: ast.Call
    name: str
    position: int | None

    def written(self) -> ast.expr | None:
        """What the call gives for it: possibly a `*args` or `**kwargs`, or the whole call."""
        keywords = {keyword.arg: keyword.value for keyword in self.call.keywords}
        if self.name in keywords:
            return keywords[self.name]
        if self.position != _KEYWORD_ONLY:
            for index, argument in enumerate(self.call.args):
                if isinstance(argument, ast.Starred):
                    return keywords.get(None, argument)
                if index == self.position:
                    return argument
        return keywords.get(None, self.call if self.position is None else None)


def find_origins(
    check: Check, signature: Signature, frames: Sequence[FrameType]
) -> tuple[Check, list[Origin]]:
    """`frames` run from the checker's caller to the line of the test.

    The check comes back in the test's own unit if a helper, like SciPy's, turns digits into `atol`.
    """
    arguments = arguments_of(check.tolerance, check.epsilon)
    origins = [_trace(argument, signature, frames, check.dtype) for argument in arguments]
    rtol, atol, unit = check.tolerance
    last = origins[-1]
    if unit == "rtol" and not rtol and last.name in ATOL_OF_NO_DIGITS and last.given is not None:
        in_digits = check.tolerance._replace(unit="decimal" if last.name == "decimal" else "places")
        if atol and arguments_of(in_digits, check.epsilon)[0].value == last.given:
            return check._replace(tolerance=in_digits), [Origin("atol", last.name, last.span)]
    return check, origins


def _trace(
    argument: Argument, signature: Signature, frames: Sequence[FrameType], dtype: str
) -> Origin:
    origin = Origin(argument.part, argument.name)
    slot = _slot_at_checker(argument, signature, frames[0])
    depth, default, given = 0, None, None
    while slot is not None and depth < len(frames) - 1:
        frame, written = frames[depth], slot.written()
        here = Place(frame.f_code.co_filename, frame.f_lineno)
        if written is None or literal_number(written) is not None:
            origin = origin._replace(set_at=here, span=_span(slot, frame))
            return _unless_given_in_vain(origin, argument, frames)
        flow = flow_of(written, frame, argument.value, dtype)
        if flow.constant_line:
            origin = origin._replace(set_at=here._replace(line=flow.constant_line))
            return _unless_given_in_vain(origin, argument, frames, flow.names)
        if flow.floor[0] > origin.floor:
            origin = origin._replace(
                floor=flow.floor[0], floor_at=here._replace(line=flow.floor[1])
            )
        if (source := _receiver(flow, slot.name, argument.value, frames, depth)) is None:
            in_vain = _unless_given_in_vain(origin._replace(set_at=here), argument, frames)
            return in_vain if in_vain.overwritten else origin._replace(name=argument.name)
        depth, parameter = source
        default, given = _received(frames[depth], parameter)
        slot = _slot_of(parameter, slot, frames[depth], frames[depth + 1])
        origin = origin._replace(name=slot.name if slot else origin.name)
        depth += 1

    if slot is None:
        return origin
    written = slot.written()
    given = default if written is None else _first_number(literal_number(written), given)
    origin = origin._replace(span=_span(slot, frames[-1]))
    if given is None or _same(given, argument.value):
        return origin
    if origin.floor == argument.value:
        return origin._replace(set_at=origin.floor_at, overwritten=True, given=given, span=None)
    # It may have been scaled, so the span stays: the patch must leave that number alone.
    at = Place(frames[0].f_code.co_filename, frames[0].f_lineno)
    return origin._replace(set_at=at, overwritten=True, given=given)


def _slot_at_checker(argument: Argument, signature: Signature, caller: FrameType) -> _Slot | None:
    names, name = list(signature.positional_names), argument.name
    if signature.tolerance_call:
        return _slot_in_statement(argument, signature.tolerance_call, caller)
    if not isinstance(call := running(caller), ast.Call):
        return None
    if name in signature.keywords:  # if the source does not say so, a wrapper added it
        return _Slot(call, name, None)
    is_unpacked = any(isinstance(each, ast.Starred) for each in call.args)
    # The `self` of a method is an argument that the source does not show.
    hidden = 0 if is_unpacked else signature.positional_count - len(call.args)
    return _Slot(call, name, names.index(name) - hidden if name in names else _KEYWORD_ONLY)


def _slot_in_statement(argument: Argument, function: str, caller: FrameType) -> _Slot | None:
    """In `approx(expected, rel, abs)`, if the comparison holds just one such call."""
    calls = [
        node
        for node in ast.walk(running(caller) or ast.Pass())
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == function
    ]
    position = 1 if argument.part == "rtol" else 2
    return _Slot(calls[0], argument.name, position) if len(calls) == 1 else None


def _receiver(
    flow: Flow, name: str, value: float, frames: Sequence[FrameType], depth: int
) -> tuple[int, str] | None:
    """The frame and the parameter through which the value came in. A closure's is further out."""
    functions = functions_around(frames[depth])
    for index in range(depth, len(frames) - 1):
        own = functions_around(frames[index])[:1]
        if not own or own[0] not in functions:
            continue
        arguments, variables = own[0].args, frames[index].f_locals
        named = [each for each in _parameters(arguments) if each in flow.names]
        fitting = [each for each in named if _same(variables.get(each), value)]
        if candidates := fitting or list(filter(_LIKE_A_TOLERANCE.search, named)):
            return index, name if name in candidates else candidates[0]
        if arguments.kwarg and arguments.kwarg.arg in flow.names:
            return index, arguments.kwarg.arg
    return None


def _parameters(arguments: ast.arguments) -> list[str]:
    return [each.arg for each in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs)]


def _received(helper: FrameType, parameter: str) -> tuple[float | None, float | None]:
    """The parameter's default, and its value if the helper never assigns to it."""
    function = functions_around(helper)[0]
    arguments = function.args
    positional = [*arguments.posonlyargs, *arguments.args]
    pairs = [
        *zip(reversed(positional), reversed(arguments.defaults), strict=False),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    default = next((literal_number(node) for name, node in pairs if name.arg == parameter), None)
    is_intact = parameter not in assignments(function)
    return default, _first_number(helper.f_locals.get(parameter)) if is_intact else None


def _slot_of(parameter: str, inner: _Slot, helper: FrameType, caller: FrameType) -> _Slot | None:
    function = functions_around(helper)[0]
    if not isinstance(call := running(caller), ast.Call):
        return None
    arguments = function.args
    if arguments.kwarg and parameter == arguments.kwarg.arg:
        return _Slot(call, inner.name, None if arguments.vararg else _KEYWORD_ONLY)
    # A partial, a thread or `map` may have made the call, with other arguments than these.
    is_direct = ast.unparse(call.func).split(".")[-1] == function.name
    positional = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
    if positional[:1] in (["self"], ["cls"]) and "self" not in map(ast.unparse, call.args[:1]):
        del positional[0]
    position = positional.index(parameter) if parameter in positional else _KEYWORD_ONLY
    return _Slot(call, parameter, position if is_direct else None)


def _unless_given_in_vain(
    origin: Origin, argument: Argument, frames: Sequence[FrameType], aliases: Sequence[str] = ()
) -> Origin:
    """A helper chose the value. That overwrites the test's, if the test's call takes one."""
    helper, site = frames[-2:]
    functions, call = functions_around(helper), running(site)
    if not functions or not isinstance(call, ast.Call):
        return origin
    taken = {*_parameters(functions[0].args), *(keyword.arg for keyword in call.keywords)}
    names = (origin.name, argument.name, *aliases)
    if (name := next((each for each in names if each in taken), None)) is None:
        return origin
    slot = _slot_of(name, _Slot(call, name, None), helper, site)
    written = slot and slot.written()
    default, received = _received(helper, name)
    given = default if written is None else _first_number(literal_number(written), received)
    if written is None and default is None:  # as with `rtol=None`: the helper was asked to choose
        return origin
    return origin._replace(name=name, overwritten=True, given=given, span=None)


def _span(slot: _Slot, frame: FrameType) -> Span | None:
    """The literal in the slot or, if the slot is empty, where a keyword can be added."""
    file, call, written = frame.f_code.co_filename, slot.call, slot.written()
    last = (call.keywords or call.args or [None])[-1] if written is None else written
    if last is None or last.end_lineno is None or last.end_col_offset is None:
        return None
    line, end = last.end_lineno, last.end_col_offset
    where = (call.end_lineno or 0, call.end_col_offset or 0)
    text = source_file(file).lines[line - 1].encode()
    if written is None:
        # After `(a + b)`, which ends inside its brackets, there is no telling where to add it.
        is_bracketed = (
            not call.keywords
            and text[end:].lstrip().startswith(b")")
            and (where != (line, text.index(b")", end) + 1))
        )
        return None if is_bracketed else Span(file, line, end, "", slot.name, where)
    if literal_number(written) is None or written.lineno != line:
        return None
    literal = text[written.col_offset : end].decode()
    return Span(file, line, written.col_offset, literal, "", where)


def _first_number(*values: Any) -> float | None:
    numbers = (each for each in values if isinstance(each, int | float))
    return next((float(each) for each in numbers if not isinstance(each, bool)), None)


def _same(given: Any, value: float) -> bool:
    number = _first_number(given)
    return number is not None and (number == value or abs(number - value) < 1e-6 * abs(value))
