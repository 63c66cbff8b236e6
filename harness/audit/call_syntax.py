"""Reads the source of a call, for what its values cannot tell.

`allclose` only returns a verdict. In `assert allclose(...)` it is a check; in a library's
`if allclose(a, a.T):` it is not, and flagging it would blame the test. Nor is it one in
`assert not all(map(allclose, xs, ys))`, where some of the pairs may well be close.
"""

import ast
import functools
import re
from enum import IntEnum
from types import FrameType

from .call_sites import Context, in_test_file
from .syntax import SourceFile, running, source_file

_ASSERTING = re.compile(r"assert|expect|require|check", re.IGNORECASE)
_DENYING = re.compile(r"assert_?(false|not_?(equal|in))", re.IGNORECASE)
_EXPECTED = re.compile(r"[-+0.,j()\[\] ]+|(self\.)?(expect|desired|correct|want|ref)\w*")
_FAILING = re.compile(r"AssertionError|failureException|\bfail\(|\bassert")
_EXPECTING_FAILURE = re.compile(r"(?i:raises)\w*\(.*(AssertionError|failureException)")


class _Use(IntEnum):
    """Of several uses of one value, the highest counts."""

    BRANCHED_ON = 0
    UNKNOWN = 1
    RETURNED = 2
    ASSERTED = 3


# A use, and whether the verdict has been negated on its way there.
_Usage = tuple[_Use, bool]


def asserted_verdict(frame: FrameType | None, context: Context) -> bool | None:
    """The verdict that the test demands of this call, or None if it demands none."""
    negated = False
    # Inside a graph that torch has traced, the call is a computation and no check.
    while frame is not None and not frame.f_code.co_filename.startswith("<eval_with_key>"):
        use, negated = _use_of(frame.f_code.co_filename, running(frame), negated)
        if use is _Use.ASSERTED or (use is _Use.UNKNOWN and in_test_file(frame, context)):
            return not negated
        if use is not _Use.RETURNED:
            break
        frame = frame.f_back
    return None


@functools.cache
def expects_failure(file: str, line: int) -> bool:
    """Whether the line stands under `with pytest.raises(AssertionError):` or the like."""
    source = source_file(file)
    return any(
        _EXPECTING_FAILURE.search(ast.unparse(item))
        for node in source.ancestors(source.statement_at(line))
        if isinstance(node, ast.With)
        for item in node.items
    )


def repeats_its_argument(caller: FrameType) -> bool:
    """Whether the call reads `checker(x, x, ...)` or `x == approx(x)`."""
    match running(caller):
        case (
            ast.Call(args=[first, second, *_])
            | ast.Compare(left=first, comparators=[ast.Call(args=[second, *_])])
        ):
            return ast.dump(first) == ast.dump(second)
    return False


def names_expected_first(caller: FrameType) -> bool:
    """Whether the call reads `checker(0, x)`, `checker(expected, x)` or `0 == approx(x)`."""
    match running(caller):
        case (
            ast.Call(args=[first, *_])
            | ast.Compare(left=first, comparators=[ast.Call()])
            | ast.Compare(comparators=[first])
        ):
            return _EXPECTED.fullmatch(ast.unparse(first)) is not None
    return False


@functools.cache
def _use_of(file: str, node: ast.AST | None, negated: bool) -> _Usage:
    match node:
        case None:
            return _Use.UNKNOWN, negated
        case ast.Compare(ops=[ast.NotEq() | ast.NotIn()]):
            negated = not negated
        # `assertEqual(x, approx(y))` makes the comparison itself.
        case ast.Call(func=func) if "assert" in (name := ast.unparse(func)):
            return _Use.ASSERTED, negated != bool(_DENYING.search(name))
    return _use(node, source_file(file), negated)


def _use(node: ast.AST, source: SourceFile, negated: bool, *, follow_names: bool = True) -> _Usage:
    # `~isclose(a, b)` marks the wrong elements, and a test can demand in many ways that none is.
    inverted = False
    for parent in source.ancestors(node):
        match parent:
            case ast.UnaryOp(op=ast.Not()):
                negated = not negated
            case ast.UnaryOp(op=ast.Invert()) | ast.Call(func=ast.Attribute(attr="logical_not")):
                inverted = True
            case ast.Assert():
                return _Use.ASSERTED, negated and not inverted
            case ast.Call(func=func) if func is not node and _ASSERTING.search(ast.unparse(func)):
                denied = bool(_DENYING.search(ast.unparse(func)))
                return _Use.ASSERTED, negated != denied and not inverted
            case ast.If(body=body, orelse=orelse):
                when_apart = "\n".join(map(ast.unparse, body if negated or inverted else orelse))
                return _Use.ASSERTED if _FAILING.search(when_apart) else _Use.BRANCHED_ON, False
            case ast.While() | ast.comprehension(ifs=[_, *_]):
                return _Use.BRANCHED_ON, False
            case (
                ast.IfExp(test=operand)
                | ast.Subscript(slice=operand)
                | ast.Attribute(value=operand, attr="shape" | "dtype" | "ndim" | "size")
                | ast.Call(func=ast.Attribute(attr="where"), args=[operand, _, _])
            ) if operand is node:
                return _Use.BRANCHED_ON, False
            case ast.Return() | ast.Lambda():
                return _Use.RETURNED, negated
            case (
                ast.Assign(targets=[ast.Name(id=name)]) | ast.AugAssign(target=ast.Name(id=name))
            ) if follow_names:
                use, negated = _use_of_name(name, parent, source, negated)
                return use, negated and not inverted
            case ast.stmt():
                break
        node = parent
    return _Use.UNKNOWN, negated


def _use_of_name(name: str, assignment: ast.AST, source: SourceFile, negated: bool) -> _Usage:
    scopes = list(source.ancestors(assignment))
    functions = (
        each for each in scopes if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)
    )
    usages = (
        _use(node, source, negated, follow_names=False)
        for node in ast.walk(next(functions, scopes[-1]))
        if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load)
    )
    return max(usages, key=lambda usage: (usage[0], not usage[1]), default=(_Use.UNKNOWN, negated))
