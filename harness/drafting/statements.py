"""Everything in an RFC that is written like a signature, whoever's it is."""

import bisect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from .outline import Block, Part
from .parameters import NAME, Parameter, read_annotated_parameters, read_parameters

Form: TypeAlias = Literal["signature", "definition", "parameter list", "operator YAML", "example"]

MAX_SIGNATURE_LENGTH = 4000
PATH = rf"(?<![A-Za-z0-9_\]])(?<![A-Za-z_)\]]\.){NAME}(?:\.(?:\[Tensor\.\])?{NAME}){{0,8}}+"

_BRACKETS = r"\((?P<inside>(?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+)\)"
_CALL = re.compile(
    rf"(?:\b(?P<keyword>def|class) {{1,3}})?(?P<path>{PATH})(?P<gap> {{0,2}})(?={_BRACKETS}|:)",
    re.ASCII,
)
_OPERATOR_YAML = re.compile(rf"- ?(?:op|api) ?: ?(?P<path>{NAME})\s{{1,20}}args ?: ?{_BRACKETS}")
_RECEIVERS = ("Tensor", "tensor", "x", "self", "input")
_OTHERS = re.compile(r"(?:py)?torch|tf[pa]?|tensorflow|np|numpy|scipy|jax|jnp|_C_ops|_legacy_C_ops")


@dataclass(frozen=True)
class Statement:
    path: str
    parameters: tuple[Parameter, ...]
    form: Form
    line: int
    part: Part
    section: str
    is_method: bool = False
    lead: str = ""
    """What precedes it on its line."""
    has_prose: bool = False
    """Whether its parameters had to be picked out of remarks between the brackets."""

    @property
    def name(self) -> str:
        return last_name(self.path)

    @property
    def names(self) -> list[str]:
        return [parameter.name for parameter in self.parameters]

    def __str__(self) -> str:
        written = (
            p.name if p.default is None else f"{p.name}={p.default}" for p in self.parameters
        )
        return f"{self.name}({', '.join(written)})"


def last_name(path: str) -> str:
    return path.rpartition(".")[2]


def tidy_path(path: str) -> str:
    """Undoes `APIpaddle.sum`, `Paddle.sum`, `padde.sum` and `paddle.[Tensor.]sum`."""
    return re.sub(r"^(?:API)?[Pp]ad[dle]{2,4}\.", "paddle.", path).replace("[Tensor.]", "")


def is_method_path(path: str) -> bool:
    owner = path.rpartition(".")[0]
    return owner in _RECEIVERS or owner.endswith(".Tensor")


def is_competitor(path: str) -> bool:
    return "." in path and bool(_OTHERS.fullmatch(path.partition(".")[0].lower()))


def find_statements(blocks: list[Block]) -> Iterator[Statement]:
    # One text for all blocks: a signature spread over lines may look like several paragraphs.
    lines = [
        (block, block.line + offset, line)
        for block in blocks
        for offset, line in enumerate(block.text.split("\n"))
    ]
    text = "\n".join(line for _, _, line in lines)
    starts = [0, *(match.end() for match in re.finditer("\n", text))]
    owner: tuple[str, str] | None = None
    for match in (*_CALL.finditer(text), *_OPERATOR_YAML.finditer(text)):
        index = bisect.bisect(starts, match.start()) - 1
        block, line, _ = lines[index]
        lead = text[max(starts[index], match.start() - 80) : match.start()]
        path, keyword = tidy_path(match["path"][:200]), match.groupdict().get("keyword")
        if keyword == "class":
            owner = (path, block.section)
        if match["inside"] is None or len(match["inside"]) > MAX_SIGNATURE_LENGTH:
            continue
        parameters = read_parameters(match["inside"])
        has_prose = parameters is None
        if (
            has_prose
            and block.part is Part.INTERFACE
            and path.startswith("paddle.")
            and "=" not in lead
        ):
            parameters = read_annotated_parameters(match["inside"])
        if parameters is None or is_competitor(path):
            continue
        if keyword == "class" and _are_base_classes(parameters):
            continue
        form = _form(match, path, block, lead)
        if form is None:
            continue
        has_self = bool(parameters) and parameters[0].name in ("self", "cls")
        is_method = has_self or is_method_path(path)
        if last_name(path) == "__init__":
            known = owner[0] if owner and owner[1] == block.section else path
            path, is_method = known.removesuffix(".__init__"), False
        elif last_name(path)[0].isupper():
            is_method = False
        own = tuple(parameters[has_self:])
        yield Statement(
            path, own, form, line, block.part, block.section, is_method, lead, has_prose
        )


def _are_base_classes(parameters: list[Parameter]) -> bool:
    return all(
        parameter.default is None and (parameter.name[0].isupper() or parameter.name == "object")
        for parameter in parameters
    )


def _form(match: re.Match[str], path: str, block: Block, lead: str) -> Form | None:
    if match.re is _OPERATOR_YAML or re.search(r"forward ?: ?$", lead):
        return "operator YAML"
    if match["keyword"]:
        return "definition"
    if match["gap"] and not re.search("[,=]", match["inside"]) and block.kind != "code":
        return "example" if "." in path else None  # a remark in brackets, or `x (Tensor)`
    if match["gap"] and "." not in path and "=" not in match["inside"]:
        return None  # `axis (int, optional)`
    in_expression = lead.rstrip().endswith(("=", ">>>", "return", "@"))
    is_call = in_expression or (block.kind == "code" and lead.rstrip().endswith(("(", ",")))
    passes_on = re.search(rf"\b({NAME})=(?:self\.\w|\1\b)", match["inside"], re.ASCII)
    return "example" if is_call or passes_on else "signature"
