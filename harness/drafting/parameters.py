"""Parameters as RFCs write them: between a signature's brackets, or described one to a line."""

import ast
import keyword
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .outline import Block

MAX_PARAMETERS = 64
NAME = r"[A-Za-z_][A-Za-z0-9_]*+"


@dataclass(frozen=True)
class Parameter:
    name: str
    default: str | None = None
    """As Python source, so "None" is a default and None is the lack of one."""
    type: str = ""


@dataclass(frozen=True)
class Description:
    """One entry of a list or table of parameters."""

    parameter: Parameter
    line: int
    text: str


_TOKEN = re.compile(r"""'[^'\n]*+'|"[^"\n]*+"|\#[^\n]*+|[^'"\#,\n()\[\]{}]++|.|\n""")
_PARAMETER = re.compile(
    rf"(?:(?P<c_type>(?:Tensor|Scalar|IntArray|DataType|int|int64_t|float|double|bool|str)"
    rf"(?:\[\])?) ++(?=[A-Za-z]))?(?P<name>\*{{0,2}}{NAME}) *+"
    r"(?P<type>:(?!:)[^=]*+|\([^()]*+\) *+)?(?:=(?P<default>.++))?"
)
_IS_VALUE = re.compile(
    r"None|True|False|optional|const|[A-Z]\w*Tensor|(?:b?float|u?int|complex)\d+"
)
_PROSE = re.compile(r"""[^'"=\u4e00-\u9fff]*+[\u4e00-\u9fff]""")
_VALUE = r"""'[^'\n]*+'|"[^"\n]*+"|[\w.+-]++"""
_LINE_START = re.compile(
    rf" *+(?P<name>{NAME})(?![.])(?: *+:[\w\[\]|. ]*+= *+(?P<default>{_VALUE}))?", re.ASCII
)
_ASSIGNMENT = re.compile(rf"(?<!\w)(?<!: )(?<!:)({NAME}) *+= *+({_VALUE})", re.ASCII)
_DESCRIPTION = re.compile(
    rf"[ >*+-]*+(?:\d++[.、)] *+)?(?::param |参数 ?|输入 ?)?"
    rf"(?P<names>{NAME}(?: *+[,、和与] *+{NAME})*+)"
    r"\** *+(?P<rest>(?:[(:–—,为是]|-|表示|的).*+)"
)
_TYPE = re.compile(r":? *+\(([^()]*+)\)|: *+([A-Za-z][\w\[\]|. ]*+)|为 ?(张量|Tensor)", re.ASCII)
_DEFAULT = re.compile(
    r"(?:默认值?|缺省值?|\bdefault(?:s| value)?\b)(?: *+(?:[为是:=]|is\b|to\b))*+ *+"
    r"""('[^'\n]*+'|"[^"\n]*+"|[-+]?\d++(?:\.\d++)?(?:e[-+]?\d++)?(?![\w/-])|[A-Za-z]\w*+)""",
    re.IGNORECASE | re.ASCII,
)
_ENDS_PARAMETERS = re.compile(r"\W*+(?:返回|输出|returns?\b|outputs?\b|raises\b)", re.IGNORECASE)
_NOT_PARAMETERS = re.compile(
    r"args|arguments|parameters?|params|notes?|examples?|api|paddle|python|pytorch|numpy|cpu|gpu"
    r"|https?|tensor|step\d*|op|kernel",
    re.IGNORECASE,
)


def read_parameters(text: str) -> list[Parameter] | None:
    """None where the brackets hold something else: values, C++ or prose."""
    parameters = []
    for piece in _split(text.replace("[,", ",").replace("、", ",")):
        piece = re.sub(rf"^\*({NAME}(?:=[^*]++)?)\*$", r"\1", piece)
        if piece in ("", "*", "/"):
            continue
        if piece in ("...", "…"):
            parameters.append(Parameter("..."))
            continue
        match = _PARAMETER.fullmatch(piece)
        if not match or _IS_VALUE.fullmatch(match["name"]) or _PROSE.match(match["default"] or ""):
            return None
        annotation = (match["type"] or match["c_type"] or "").strip(":() ")
        default = match["default"] and match["default"].strip()
        parameters.append(Parameter(match["name"], default, annotation))
    return parameters if len(parameters) <= MAX_PARAMETERS else None


def read_annotated_parameters(text: str) -> list[Parameter] | None:
    """For a signature with a parameter to each line, and prose after it."""
    parameters = []
    for line in filter(str.strip, text.split("\n")):
        # Only the start of a line, or an equals sign, tells a parameter from a word.
        found = _LINE_START.match(line)
        names = [found["name"]] if found else []
        defaults = dict(_ASSIGNMENT.findall(line))
        if found and found["default"]:
            defaults[found["name"]] = found["default"]
        parameters += [
            Parameter(name, defaults.get(name))
            for name in dict.fromkeys([*names, *defaults])
            if not _IS_VALUE.fullmatch(name)
        ]
    return parameters if 1 < len(parameters) <= MAX_PARAMETERS else None


def _split(text: str) -> Iterator[str]:
    """At the commas outside brackets, and at line ends where the comma was forgotten."""
    piece, depth = "", 0
    for token in _TOKEN.findall(text):
        depth += (token in "([{") - (token in ")]}")
        if depth < 0:
            depth = 0  # closes the optional tail of `f(x[, axis])`
        elif depth == 0 and token in ",\n" and not piece.rstrip().endswith(("=", ":", "|")):
            yield piece.strip(" \\")
            piece = ""
        elif token[0] != "#":
            piece += token.replace("\n", " ")
    yield piece.strip(" \\")


def literal(source: str) -> Any:
    """The value of a default. Raises ValueError if it is not a plain Python literal."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(source)
    except (SyntaxError, TypeError, RecursionError, MemoryError):
        raise ValueError(source) from None


def is_python_name(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name)


def descriptions(blocks: list[Block]) -> Iterator[Description]:
    """The parameters that lists, tables and docstrings describe, up to the return value's."""
    header: list[str] = []
    results_depth: int | None = None
    for block in blocks:
        if block.kind == "heading" or (results_depth or 0) >= max(block.depth, 1):
            results_depth = None
        if block.kind != "row":
            header = []
        for offset, line in enumerate(block.text.split("\n")):
            line = line[:1000]
            if block.kind == "row":
                cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line.strip("|"))]
                header = header or [cell.lower() for cell in cells]
                line = _row_as_line(header, cells)
            if _ENDS_PARAMETERS.match(line) and len(line.partition(":")[0].strip()) < 12:
                results_depth = block.depth
            elif re.match(r"\W*+(?:输入)?(?:参数|args\b|parameters\b)", line, re.IGNORECASE):
                results_depth = None
            if results_depth is None and (
                block.kind != "code" or re.match(r" *\w+ ?\(.*\) ?:", line)
            ):
                yield from _described(line, block.line + offset)


def _row_as_line(header: list[str], cells: list[str]) -> str:
    if cells[0].lower() == header[0] or not re.search(r"参数|param|arg|^name$", header[0]):
        return ""
    columns = dict(zip(header, cells, strict=False))
    kind = next((cell for title, cell in columns.items() if re.search("类型|type", title)), "")
    default = next(
        (cell for title, cell in columns.items() if re.search("默认|default", title)), ""
    )
    return f"{cells[0]} ({kind}): default {default}; {'; '.join(cells[1:])}"


def _described(line: str, number: int) -> Iterator[Description]:
    match = _DESCRIPTION.match(line)
    if not match:
        return
    kind = _TYPE.match(match["rest"])
    annotation = next(filter(None, kind.groups()), "").strip() if kind else ""
    stated = _DEFAULT.search(match["rest"])
    default = stated and _as_source(stated[1])
    for name in re.findall(NAME, match["names"])[:MAX_PARAMETERS]:
        if not _NOT_PARAMETERS.fullmatch(name) or (name.islower() and kind and kind[1]):
            yield Description(Parameter(name, default, annotation), number, match["rest"])


def _as_source(word: str) -> str | None:
    """Prose drops the quotes of a dtype; any other bare word may be the start of a sentence."""
    if word.capitalize() in ("None", "True", "False"):
        return word.capitalize()
    if re.fullmatch(r"(?:int|float)\d+", word):
        return repr(word)
    return None if word[0].isalpha() else word
