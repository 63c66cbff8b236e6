"""The dtypes that an RFC promises for an API's input."""

import itertools
import re
from dataclasses import dataclass

from .. import dtypes
from .apis import Api
from .outline import Block, Part

_MAX_LINES = 200
_DTYPE = re.compile(
    r"(?<![A-Za-z0-9_])(?:b?float16|float(?:32|64)|fp(?:16|32|64)|bf16|complex(?:64|128)"
    r"|int(?:8|16|32|64)|uint8|bool)(?![A-Za-z0-9_])",
    re.IGNORECASE,
)
_DEVICE = re.compile(r"(?<![a-z])(cpu|gpu|cuda)(?![a-z])", re.IGNORECASE)
_DENIES = re.compile(r"不支持|不包括|除了|not support|unsupported|except", re.IGNORECASE)
_OF_SOMETHING_ELSE = re.compile(
    r"索引|下标|返回|输出[^。,;]{0,12}类型|异常|报错|torch\.|\bind(?:ex|ices)\b|\breturn|\boutput",
    re.IGNORECASE,
)
_OPEN_ENDED = re.compile(r"(?:\d|bool) *+等(?![于价])|\betc\b|such as|例如|比如", re.IGNORECASE)


@dataclass(frozen=True)
class PromisedDtypes:
    by_device: dict[str, list[str]]
    line: int
    section: str
    is_open_ended: bool
    """Whether the list ends in "and so on"."""

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for names in self.by_device.values() for name in names))


def find_dtypes(api: Api) -> PromisedDtypes | None:
    """From the first line that lists any: among the parameters, else the tests, else the rest."""
    tensors_first = sorted(api.parameters, key=lambda p: "tensor" not in p.type.lower())
    later = {parameter.name for parameter in tensors_first[1:]}
    of_others = {entry.line for name, entry in api.described.items() if name in later}
    of_others -= {entry.line for name, entry in api.described.items() if name not in later}
    for part in (Part.INTERFACE, Part.TESTS, Part.OVERVIEW, Part.DESIGN, Part.KERNEL):
        found = (
            (block, block.line + offset, text[:1000])
            for block in api.blocks
            if block.part is part and (block.kind != "code" or part is Part.INTERFACE)
            for offset, text in enumerate(block.text.split("\n"))
            if block.line + offset not in of_others and _DTYPE.search(text)
        )
        lines = list(itertools.islice(found, _MAX_LINES))
        for index, (block, number, text) in enumerate(lines):
            if by_device := _listed(text, block):
                if len(by_device) == 1:  # the other device may have the next line
                    for other, _, more in lines[index + 1 : index + 2]:
                        by_device = _listed(more, other) | by_device
                is_open_ended = bool(_OPEN_ENDED.search(text))
                return PromisedDtypes(by_device, number, block.section, is_open_ended)
    return None


def names_a_dtype(text: str) -> bool:
    return bool(_DTYPE.search(text))


def _listed(text: str, block: Block) -> dict[str, list[str]]:
    if block.kind == "code" and not re.search(r"类型|data ?type", text, re.IGNORECASE):
        return {}
    found: dict[str, list[str]] = {}
    for sentence in re.split(r"[。;]|\. ", text):
        first = _DTYPE.search(sentence)
        if not first or _OF_SOMETHING_ELSE.search(sentence[: first.start()]):
            continue
        if re.search(r"= ?['\"]?(?:paddle\.)?$", sentence[: first.start()]):
            continue  # a default in a signature
        devices: list[str] = []
        was_used = False
        for index, piece in enumerate(_DEVICE.split(_DENIES.split(sentence)[0])):
            if index % 2:
                device = "cpu" if piece.lower() == "cpu" else "cuda"
                devices, was_used = [device] if was_used else [*devices, device], False
            elif names := [dtypes.canonical(name) for name in _DTYPE.findall(piece)]:
                was_used = True
                for device in devices or ("cpu", "cuda"):
                    found[device] = list(dict.fromkeys([*found.get(device, []), *names]))
    names = list({name for listed in found.values() for name in listed})
    # One dtype in passing, such as the `bool` of a flag, is no list.
    is_passing = len(names) == 1 and (names == ["bool"] or block.part is not Part.INTERFACE)
    return {} if is_passing else found
