"""Which parameters an RFC makes tensors, and which shapes and values it calls legal."""

import re
from dataclasses import dataclass

from .apis import Api, description_of
from .parameters import Parameter, is_python_name

_OPTIONAL = re.compile(r"(?i)optional|可选|none|paddle\.")
_TENSOR = re.compile(r"(?i)tensor|张量")
_DTYPE = re.compile(r"(?i)bool|u?int\d+|b?float\d+")
_ITEMS = r"(?: *[\w*.]{1,16} *,){0,5} *[\w*.]{1,16} *,? *"
_SHAPE = re.compile(rf"(?i)(?:形状|shape|维度)[^\[(。;]{{0,12}}[\[(]({_ITEMS})[\])]")
_WORD = re.compile(r"""['"]([A-Za-z][\w-]{0,30})['"]""")
_ANY = "(...)"


@dataclass(frozen=True)
class DraftDomain:
    tensors: dict[str, str]
    """Each with its dtype."""
    doubtful: list[str]
    """Parameters that may be tensors too."""
    shapes: str
    are_shapes_guessed: bool
    arguments: dict[str, str]
    """As YAML."""


def draft_domain(api: Api) -> DraftDomain:
    named = [one for one in api.parameters if is_python_name(one.name) and one.name != "name"]
    tensors = {one.name: _dtype(one) for one in named if _is_tensor(one)}
    doubtful = [one.name for one in named if one.name not in tensors and _may_be_a_tensor(one)]
    taken = {one.name for one in api.parameters}
    stated = [_shape(_text(api, name), taken) for name in tensors]
    patterns = [one or stated[0] or _ANY for one in stated]
    first = next(iter(tensors), None) if patterns[:1] == [_ANY] else None
    arguments = {
        one.name: choices
        for one in named
        if one.name not in tensors and (choices := _choices(one, _text(api, one.name), first))
    }
    is_guessed = len(tensors) != 1 and not (stated and all(stated))
    return DraftDomain(tensors, doubtful, ", ".join(patterns), is_guessed, arguments)


def _text(api: Api, name: str) -> str:
    entry = description_of(name, api.described)
    return entry.text if entry else ""


def _is_tensor(parameter: Parameter) -> bool:
    """Only where the RFC says so, and offers no other type. `Tensor, bool` offers none."""
    first, *others = [*re.findall(r"[^\W_]+", _OPTIONAL.sub("", parameter.type)), ""]
    is_alone = "|" not in _OPTIONAL.sub("", parameter.type).strip(" |")
    are_dtypes = all(_DTYPE.fullmatch(one) for one in others if one)
    return bool(_TENSOR.fullmatch(first)) and is_alone and are_dtypes


def _may_be_a_tensor(parameter: Parameter) -> bool:
    is_untyped = not parameter.type and parameter.default in (None, "None")
    return is_untyped or bool(_TENSOR.search(parameter.type))


def _dtype(parameter: Parameter) -> str:
    if stated := _DTYPE.search(parameter.type):
        return stated[0].lower()
    return {"index": "int64", "indices": "int64", "mask": "bool"}.get(parameter.name, "same")


def _shape(text: str, taken: set[str]) -> str | None:
    """`[*, M, N]` is `(..., m, n)`. A domain can have `...` only in front."""
    if not (found := _SHAPE.search(text)):
        return None
    items = [
        "..." if one in ("*", "...") else one.lower() for one in re.findall(r"[\w*.]+", found[1])
    ]
    are_plain = all(re.fullmatch(r"[a-z]\w*|\d{1,4}", one, re.ASCII) for one in items[1:])
    if not (are_plain and re.fullmatch(r"\.\.\.|[a-z]\w*|\d{1,4}", items[0], re.ASCII)):
        return _ANY
    reserved = {*taken, "rank", "length"}
    return f"({', '.join(f'{one}_size' if one in reserved else one for one in items)})"


def _choices(parameter: Parameter, text: str, tensor: str | None) -> str | None:
    if parameter.default in ("True", "False"):
        return "[false, true]"
    if parameter.name == "axis" and tensor:
        return f'"axis({tensor})"'
    words = (
        _WORD.findall(f"{parameter.default} {text}") if _WORD.match(parameter.default or "") else []
    )
    words = list(dict.fromkeys(words))[:32]
    return f"[{', '.join(map(repr, words))}]" if len(words) > 1 else None
