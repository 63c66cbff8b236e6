"""All that can be read from one RFC."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import OpgateError
from ..files import read_text
from .apis import Api, TooManyApis, find_apis
from .gaps import Gap, api_gaps, silent_topics
from .kinds import kind_of
from .outline import Block, Part, read_blocks
from .promised_dtypes import PromisedDtypes, find_dtypes
from .subjects import find_subjects

MAX_RFC_BYTES = 512 * 1024
MAX_RFC_LINES = 10_000
MAX_RFC_BRACKETS = 20_000

_NUMBERED = re.compile(r"\d+ ?[.、)）]\s*")


@dataclass(frozen=True)
class ListedTest:
    text: str
    line: int
    section: str


@dataclass(frozen=True)
class Proposal:
    path: Path
    blocks: list[Block]
    apis: list[Api]
    dtypes: dict[str, PromisedDtypes | None]
    gaps: list[Gap]

    def as_json(self) -> dict[str, Any]:
        return {
            "apis": [self._api_as_json(api) for api in self.apis],
            "gaps": [vars(gap) for gap in self.gaps],
        }

    def _api_as_json(self, api: Api) -> dict[str, Any]:
        promised = self.dtypes[api.name]
        return {
            "name": api.name,
            "kind": kind_of(api),
            "params": [{"name": p.name, "default": p.default} for p in api.parameters],
            "path": api.path,
            "line": api.signature and api.signature.line,
            "read_from": api.signature and api.signature.form,
            "method": api.method is not None,
            "inplace": api.inplace is not None,
            "dtypes": promised.by_device if promised else {},
            "tests": [{"text": test.text, "line": test.line} for test in listed_tests(api)],
        }


def read_rfc(path: Path) -> Proposal:
    return parse_rfc(read_text(path, MAX_RFC_BYTES), path)


def parse_rfc(markdown: str, path: Path) -> Proposal:
    if max(markdown.count("\n"), markdown.count("\r")) > MAX_RFC_LINES:
        raise OpgateError(f"{path}: longer than the limit of {MAX_RFC_LINES:,} lines")
    if markdown.count("(") + markdown.count("（") > MAX_RFC_BRACKETS:
        raise OpgateError(f"{path}: has more than the limit of {MAX_RFC_BRACKETS:,} round brackets")
    if not markdown.strip():
        raise OpgateError(f"{path}:1: the file is empty")
    blocks = read_blocks(markdown)
    try:
        apis = find_apis(blocks, find_subjects(blocks, path.name))
    except TooManyApis as error:
        raise OpgateError(f"{path}: {error}") from None
    dtypes = {api.name: find_dtypes(api) for api in apis}
    gaps = [gap for api in apis for gap in api_gaps(api, dtypes[api.name])]
    if not apis:
        gaps.append(Gap("no-signature", None, None, "names no API that can be read"))
    return Proposal(path, blocks, apis, dtypes, [*gaps, *silent_topics(blocks)])


def listed_tests(api: Api) -> list[ListedTest]:
    """The innermost items of the lists in the chapter on tests; with no list, its paragraphs."""
    blocks = [b for b in api.blocks if b.part is Part.TESTS and b.kind in ("item", "prose", "row")]
    items = [block for block in blocks if block.kind == "item"]
    tests = [
        ListedTest(" ".join(item.written.split()), item.line, item.section)
        for item, following in zip(items, [*items[1:], None], strict=False)
        if following is None or following.depth <= item.depth
    ]
    lines = [
        ListedTest(line.strip(), block.line + offset, block.section)
        for block in blocks
        if block.kind != "item"
        for offset, line in enumerate(block.written.split("\n"))
        # Markdown does not take "1、" for a list, but its author did.
        if _NUMBERED.match(line) or not (items or re.match(r"参考[:：]|.*[:：]\s*$", line))
    ]
    return sorted((test for test in tests + lines if test.text), key=lambda test: test.line)
