"""What a helper does to a tolerance between receiving it and passing it on.

Values cannot tell: a base class that overwrites 1e-5 with 1e-5 looks as if it passed it on. So the
helper's assignments are read, leaving out those that the value in force or the dtype rules out.
"""

import ast
import functools
import inspect
import re
from collections import defaultdict
from dataclasses import dataclass, field
from types import FrameType

from .syntax import SourceFile, literal_number, source_file

# Paddle keeps bfloat16 in arrays of uint16.
_DTYPE_WORDS = {
    "bfloat16": re.compile("bfloat16|bf16|uint16"),
    "float16": re.compile("(?<!b)float16|fp16"),
    "float32": re.compile("float32|fp32"),
    "float64": re.compile("float64|fp64"),
    "complex64": re.compile("complex64"),
    "complex128": re.compile("complex128"),
}
Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass
class Flow:
    # The variables that the value may come from.
    names: list[str] = field(default_factory=list)
    # The line that assigns the very value in force, whatever was given.
    constant_line: int | None = None
    # A smaller value would be raised to this, on that line.
    floor: tuple[float, int] = (0.0, 0)


def functions_around(frame: FrameType) -> list[Function]:
    """The frame's own function first."""
    source = source_file(frame.f_code.co_filename)
    statement = source.statement_at(frame.f_lineno)
    return [
        node for node in (statement, *source.ancestors(statement)) if isinstance(node, Function)
    ]


@functools.cache
def assignments(function: Function) -> dict[str, list[ast.Assign | ast.AnnAssign | ast.AugAssign]]:
    """By target, such as `atol` or `self.rtol`. Those of nested functions are included."""
    found = defaultdict(list)
    for node in ast.walk(function):
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                for each in target.elts if isinstance(target, ast.Tuple) else [target]:
                    found[ast.unparse(each)].append(node)
    return dict(found)


def flow_of(expression: ast.expr, frame: FrameType, value: float, dtype: str) -> Flow:
    """`expression` is an argument of the call that `frame` is making, and came to `value`."""
    source, functions = source_file(frame.f_code.co_filename), functions_around(frame)
    assigned = assignments(functions[-1]) if functions else {}
    flow = Flow()

    def note_floor(floor: float, line: int) -> None:
        if floor <= value:  # or else that line did not run
            flow.floor = max(flow.floor, (floor, line))

    def follow_variable(name: str) -> None:
        flow.names.append(name)
        for statement in assigned.get(name, ()):
            guards = _guards(statement, source)
            if statement.value is None or not all(_may_hold(*guard, dtype) for guard in guards):
                continue
            own = [test for test, _ in guards if name in map(ast.unparse, ast.walk(test))]
            constant = literal_number(statement.value)
            if constant is None:
                follow(statement.value)
            elif any(_is_ordering(test) for test in own):  # if atol < 1e-3: atol = 1e-3
                note_floor(constant, statement.lineno)
            elif constant == value and not own:  # `if atol is None:` only supplies a default
                flow.constant_line = flow.constant_line or statement.lineno

    def follow(node: ast.AST) -> None:
        if floored := _as_floor(node):
            note_floor(floored[1], floored[0].lineno)
            follow(floored[0])
        elif chosen := _chosen_by_hasattr(node, frame):
            follow(chosen)
        elif isinstance(node, ast.Name | ast.Attribute):
            if (name := ast.unparse(node)) not in flow.names:
                follow_variable(name)
        else:
            for child in ast.iter_child_nodes(node):
                follow(child)

    follow(expression)
    return flow


def _as_floor(node: ast.AST) -> tuple[ast.expr, float] | None:
    """Reads `max(atol, 1e-3)` and `1e-3 if atol < 1e-3 else atol`."""
    match node:
        case ast.Call(func=ast.Name(id="max"), args=[first, second]):
            pass
        case ast.IfExp(test=test, body=first, orelse=second) if _is_ordering(test):
            pass
        case _:
            return None
    for inner, bound in ((first, second), (second, first)):
        if (floor := literal_number(bound)) is not None and literal_number(inner) is None:
            return inner, floor
    return None


def _is_ordering(test: ast.expr) -> bool:
    return any(isinstance(node, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for node in ast.walk(test))


def _chosen_by_hasattr(node: ast.AST, frame: FrameType) -> ast.expr | None:
    """The branch taken in `self.rtol if hasattr(self, "rtol") else rtol`, or by `getattr`."""
    match node:
        case (
            ast.IfExp(
                test=ast.Call(func=ast.Name(id="hasattr"), args=[owner, attribute]), orelse=fallback
            )
            | ast.Call(func=ast.Name(id="getattr"), args=[owner, attribute, fallback])
        ):
            match owner, attribute:
                case ast.Name(id=variable), ast.Constant(value=str(name)):
                    found = inspect.getattr_static(frame.f_locals.get(variable), name, None)
                    return fallback if found is None else ast.Attribute(owner, name, ast.Load())
    return None


def _guards(statement: ast.AST, source: SourceFile) -> list[tuple[ast.expr, bool]]:
    """The tests of the `if`s around it, and how each must come out for it to run."""
    guards = []
    for parent in source.ancestors(statement):
        if isinstance(parent, ast.If):
            guards.append((parent.test, statement in parent.body))
        statement = parent
    return guards


def _may_hold(test: ast.expr, outcome: bool, dtype: str) -> bool:
    """Whether `test` can come out so for this dtype. One that names no dtype always can."""
    match test:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return _may_hold(operand, not outcome, dtype)
        case ast.BoolOp(op=op, values=parts):
            needs_all = isinstance(op, ast.And) == outcome
            return (all if needs_all else any)(_may_hold(part, outcome, dtype) for part in parts)
        case ast.Compare(ops=[ast.NotEq() | ast.NotIn() | ast.IsNot()]):
            outcome = not outcome
    text = ast.unparse(test)
    named = {name for name, words in _DTYPE_WORDS.items() if words.search(text)}
    return not named or (dtype in named) == outcome
