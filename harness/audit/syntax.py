"""The source of a running frame, as a tree. Each file is read once."""

import ast
import dis
import functools
import itertools
import linecache
import warnings
from collections.abc import Iterator
from types import CodeType, FrameType

_COMPARING = {dis.opmap["COMPARE_OP"], dis.opmap["CONTAINS_OP"]}


class SourceFile:
    def __init__(self, path: str) -> None:
        self.lines = linecache.getlines(path)
        try:
            with warnings.catch_warnings(action="ignore"):  # a test may be recording them
                self._tree = ast.parse("".join(self.lines))
        except (SyntaxError, ValueError):
            self._tree = ast.Module([], [])
        self._parents: dict[ast.AST, ast.AST] = {}
        self._by_end: dict[tuple[type, int | None, int | None], ast.Call | ast.Compare] = {}

    def ending_at(
        self, kind: type, line: int | None, column: int | None
    ) -> ast.Call | ast.Compare | None:
        self.statement_at(line or 0)
        return self._by_end.get((kind, line, column))

    def statement_at(self, line: int) -> ast.AST:
        """The innermost one. Only the definitions that are asked about get indexed."""
        scope: ast.AST = self._tree
        while inner := _child_at(scope, line):
            self._parents[inner] = scope
            if isinstance(scope, ast.Module | ast.ClassDef) and not isinstance(inner, ast.ClassDef):
                self._index(inner)
            scope = inner
        return scope

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def _index(self, top: ast.AST) -> None:
        if next(ast.iter_child_nodes(top), top) in self._parents:
            return
        pending = [top]
        for node in pending:
            for child in ast.iter_child_nodes(node):
                self._parents[child] = node
                pending.append(child)
            if isinstance(node, ast.Call | ast.Compare):
                self._by_end[type(node), node.end_lineno, node.end_col_offset] = node


def _child_at(scope: ast.AST, line: int) -> ast.AST | None:
    for field in ("body", "orelse", "handlers", "finalbody"):
        for child in getattr(scope, field, ()):
            if child.lineno <= line <= child.end_lineno:
                return child  # type: ignore[no-any-return]
    return None


source_file = functools.cache(SourceFile)


def running(frame: FrameType) -> ast.Call | ast.Compare | None:
    """The call or comparison that the frame is in the middle of."""
    return _node_at(frame.f_code.co_filename, frame.f_code, frame.f_lasti)


# Code objects from different files can be equal, so the file is part of the key.
@functools.cache
def _node_at(file: str, code: CodeType, offset: int) -> ast.Call | ast.Compare | None:
    _, line, _, column = next(itertools.islice(code.co_positions(), offset // 2, None))
    kind = ast.Compare if code.co_code[offset] in _COMPARING else ast.Call
    return source_file(file).ending_at(kind, line, column)


def literal_number(node: ast.AST | None) -> float | None:
    match node:
        case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
            return float(value)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as value)):
            return -float(value)
    return None
