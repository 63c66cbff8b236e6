"""YAML files that people edit, read into pydantic models with errors that name the line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import pydantic
import yaml

from .errors import OpgateError, unknown_name
from .files import read_text

MAX_DEPTH = 32
MAX_NODES_PER_BYTE = 4

_FULL_WIDTH = re.compile("[：，（）【】［］｛｝“”‘’＝\u3000\xa0]")
_EXPECTED = {
    "model_type": "expected keys and values, as in 'key: value'",
    "dict_type": "expected keys and values, as in 'key: value'",
    "list_type": "expected a list, as in [a, b]",
    "string_type": "expected text",
    "string_pattern_mismatch": "expected a name, with no spaces or punctuation",
}
_IN_PLAIN_WORDS = {
    "mapping values are not allowed": "unexpected ': '; check the indentation, and quote any text "
    "that holds a colon",
    "found character '\\t'": "found a tab; indent and separate with spaces",
    "found character '`'": "text that begins with ` needs quotes, and a ``` fence must go",
    "found character": "text that begins with @ or % needs quotes",
    "expected alphabetic or numeric": "text that begins with * or & needs quotes",
    "could not find expected ':'": "expected 'key: value', with a space after the colon",
    "but found another document": "a second document begins here; a file holds one",
    "expected <block end>": "the indentation does not match the lines above, or text follows "
    "a closing quote or bracket",
}

Place: TypeAlias = tuple[str | int, ...]
Model = TypeVar("Model", bound=pydantic.BaseModel)


class Strict(pydantic.BaseModel):
    """A model in which a misspelt key is an error, so that a typo cannot switch a check off."""

    model_config = pydantic.ConfigDict(extra="forbid", use_attribute_docstrings=True)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config.get("extra") == "forbid":
            for key in data:
                if key not in cls.model_fields:
                    raise PlacedError((key,), unknown_name("key", key, cls.model_fields))
        return data


class PlacedError(ValueError):
    """Raised by a validator to blame something below the value that it validates."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


class _Loader(yaml.SafeLoader):
    """Reads scalars as people mean them: `1e-5` and `inf` are numbers, `n` and `on` are names."""

    yaml_implicit_resolvers = {}
    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            problem = f"nested deeper than the limit of {MAX_DEPTH} levels"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.get_mark())
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if getattr(event, "tag", None):
            problem = "tags are not read; quote any text that begins with '!'"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        node = super().compose_node(parent, index)
        self.depth -= 1
        if isinstance(node, yaml.ScalarNode) and re.search("[\0\ud800-\udfff]", node.value):
            problem = "this escape is no character of text; write the character itself"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        is_key = isinstance(parent, yaml.MappingNode) and index is None
        if is_key and isinstance(node, yaml.ScalarNode) and node.value != "<<":
            node.tag = self.DEFAULT_SCALAR_TAG  # a key is a name, even if it reads `nan`
        return node


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|None|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9_]{0,40})",
    "float": r"[-+]?((\d+\.\d*|\.\d+)([eE][-+]?\d+)?|\d+[eE][-+]?\d+|\.?(?i:inf|infinity|nan))",
    "merge": r"<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^({_pattern})$"), None)


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Place, int]

    def error(self, place: Sequence[str | int], message: str) -> OpgateError:
        """An error at `place`, or at the nearest thing around it that the file holds."""
        known: Place = ()
        for step in place:
            if (*known, step) in self.lines:
                known = (*known, step)
        message += _full_width_hint(" ".join(re.findall(r"^unknown [\w ]+ '([^']*)'", message)))
        where = ".".join(map(str, known))
        return OpgateError(
            f"{self.path}:{self.lines.get(known, 1)}: {where + ': ' if where else ''}{message}"
        )

    def validate(self, model: type[Model], data: Any) -> Model:
        try:
            return model.model_validate(data)
        except pydantic.ValidationError as error:
            raise self.error(*explain(error)) from None


def settle_format(data: dict[str, Any], known: int) -> None:
    """Reads a quoted `format` as its number. Raises ValueError if that is not from 1 to `known`.

    Call it before the other keys are judged, since a newer format may well have new ones.
    """
    written = data["format"]
    number = re.fullmatch(r"\s*([0-9]{1,9})(?:\.0*)?\s*", str(written))
    if number and int(number[1]) > known:
        raise ValueError(
            f"has format {number[1]}, and this opgate reads format {known}; upgrade opgate"
        )
    if not number or int(number[1]) < 1:
        raise ValueError(f"has format {written!r:.40}, which no opgate writes; expected 1")
    data["format"] = int(number[1])


def explain(error: pydantic.ValidationError) -> tuple[Place, str]:
    """The place and cause of the first thing that a validation found wrong."""
    first = error.errors()[0]
    cause = first.get("ctx", {}).get("error")
    if isinstance(cause, PlacedError):
        return (*first["loc"], *cause.place), str(cause)
    if first["type"] == "missing":
        return first["loc"][:-1], f"'{first['loc'][-1]}' is missing"
    if first["type"] == "literal_error":
        choices = re.findall(r"'([^']*)'", first["ctx"]["expected"])
        if choices:
            return first["loc"], unknown_name("value", first["input"], choices)
    if first["type"] == "string_type" and isinstance(first["input"], dict):
        return first["loc"], "expected text; text that holds ': ' needs quotes"
    if first["type"] in _EXPECTED:
        text = first["input"] if isinstance(first["input"], str) else ""
        return first["loc"], _EXPECTED[first["type"]] + _full_width_hint(text)
    return first["loc"], str(cause or first["msg"])


def _full_width_hint(text: str) -> str:
    """A Chinese input method types punctuation that looks right, and that YAML takes as text."""
    found = _FULL_WIDTH.search(text)
    return f" (note the non-ASCII '{found[0]}', U+{ord(found[0]):04X})" if found else ""


def _explain_syntax(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    problem, mark = str(error.problem), error.problem_mark
    context, start = error.context or "", error.context_mark
    cause = next((words for key, words in _IN_PLAIN_WORDS.items() if key in problem), problem)
    # PyYAML marks where it noticed, which can be far below where the mistake is.
    if "simple key" in context:
        mark = start
    elif "quoted scalar" in context and problem.startswith("found unexpected"):
        mark, cause = start, "this quote is never closed"
    elif "flow" in context and start and mark and start.line < mark.line:
        cause = f"{cause}; is the bracket on line {start.line + 1} closed?"
    if mark is None:
        return 1, cause
    lines = text.split("\n")
    nearby = lines[max(mark.line - 1, 0) : mark.line + 1]
    for offset, line in enumerate(nearby, mark.line + 2 - len(nearby)):
        if re.match(r"[ -]*[\w.-]+(?: ?：|:?[\u3000\xa0])| *[\u3000\xa0]", line):
            return offset, f"expected 'key: value'{_full_width_hint(line)}"
    return mark.line + 1, cause


def read_document(path: Path, limit: int) -> Document:
    text = read_text(path, limit)
    try:
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            raise OpgateError(f"{path}:1: the file is empty")
        lines = _lines_of(root, path, MAX_NODES_PER_BYTE * len(text) + 1000)
        return Document(path, loader.construct_document(root), lines)
    except yaml.MarkedYAMLError as error:
        line, cause = _explain_syntax(error, text)
        raise OpgateError(f"{path}:{line}: {cause}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        message = f"holds the control character U+{error.character:04X}; is it UTF-8 text?"
        raise OpgateError(f"{path}:{line}: {message}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise OpgateError(f"{path}: {error}") from None


def _lines_of(root: yaml.Node, path: Path, limit: int) -> dict[Place, int]:
    """Walks the document with its aliases expanded, refusing duplicate and empty keys."""
    lines: dict[Place, int] = {}
    pending: list[tuple[Place, yaml.Node]] = [((), root)]
    while pending:
        place, node = pending.pop()
        if len(lines) > limit or len(place) > MAX_DEPTH:
            raise OpgateError(
                f"{path}:{node.start_mark.line + 1}: aliases expand past the limit of "
                f"{limit:,} values or {MAX_DEPTH} levels"
            )
        children: list[tuple[str | int, yaml.Node, yaml.Node]] = []
        if isinstance(node, yaml.MappingNode):
            children = [(str(key.value), key, value) for key, value in node.value]
        elif isinstance(node, yaml.SequenceNode):
            children = [(index, item, item) for index, item in enumerate(node.value)]
        for step, start, child in children:
            line, below = start.start_mark.line + 1, (*place, step)
            if below in lines:
                raise OpgateError(
                    f"{path}:{line}: duplicate key '{step}', first given on line {lines[below]}"
                )
            if cause := _lost_value(node, step, child):
                raise OpgateError(f"{path}:{line}: {cause}")
            lines[below] = line
            pending.append((below, child))
    return lines


def _lost_value(parent: yaml.Node, step: str | int, node: yaml.Node) -> str | None:
    """YAML reads a missing value as null, which would quietly mean "the default"."""
    if not isinstance(node, yaml.ScalarNode) or node.style:
        return None
    in_brackets = getattr(parent, "flow_style", False)
    if in_brackets and node.value.count("(") > node.value.count(")"):
        return f"'{node.value}' is cut at a comma; inside brackets, such text needs quotes"
    if node.value:
        return None
    if isinstance(step, int):
        return "this item of the list is empty"
    remedy = "put a space after ':', and quote text with commas" if in_brackets else "give one"
    return f"'{step}' has no value; {remedy}{_full_width_hint(step)}"


def _construct_float(loader: _Loader, node: yaml.ScalarNode) -> float:
    return float(re.sub(r"\.(?=[iInN])", "", node.value))


_Loader.add_constructor("tag:yaml.org,2002:float", _construct_float)
