"""An RFC's Markdown as blocks of text, each with its line and the part of the RFC it is in."""

import enum
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from markdown_it import MarkdownIt

Kind: TypeAlias = Literal["heading", "prose", "item", "row", "code"]


class Part(enum.Enum):
    """The chapters of Paddle's template, by the words in their headings. The first match wins."""

    TESTS = r"测试|验收|单测|\btest|\bacceptance"
    CLOSING = (
        r"可行性|排期|影响面|名词解释|附件|参考资料|参考文献"
        r"|feasibility|\bschedule\b|timeline|impact|glossary|appendix|references|attachments"
    )
    SURVEY = (
        r"业内|业界|调研|对比|竞品|现状|survey|industry|compar[ia]|prior art|related work"
        r"|alternatives|current (?:stat|situ)|status"
        r"|^\W*(?:py)?(?:torch|tensorflow|numpy|scipy|jax)\b"
    )
    KERNEL = r"底层|op ?设计|kernel|underlying|low.level|\bop design"
    INTERFACE = (
        r"命名|参数设计|参数说明|(?:api|接口|函数) ?(?:设计(?!文档|思路)|定义|签名|形式|原型)"
        r"|naming|signature|parameter design|(?:api|interface) (?:design(?! doc)|definition)"
        r"|proposed api|^\W*(?:api|interface|parameters|arguments)\W*$"
    )
    OVERVIEW = r"概述|背景|目标|意义|overview|background|goal|objective|motivation|summary"
    DESIGN = r"设计(?!文档)|方案|实现|design(?! doc)|implementation|proposal|solution"
    OTHER = ""


@dataclass(frozen=True)
class Block:
    kind: Kind
    line: int
    written: str
    """Without links and tags, but in the author's punctuation."""
    text: str
    """As `written`, in ASCII punctuation and without emphasis. It has the same line breaks."""
    part: Part
    section: str
    depth: int
    """How many lists are around it."""


_MARKDOWN = MarkdownIt("commonmark").enable("table").disable(["inline", "reference", "html_block"])
_CHAPTER = re.compile(r" {0,3}(#{1,2}) ?((?:[一二三四五六七八九十] ?[、.．]|命名与参数设计).*)")
_NUMBERING = re.compile(r"^(?:[\d.]++|[一二三四五六七八九十]++(?= ?[、.])|[IVX]++(?=\.))[ 、.)]*+")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LINK = re.compile(r"!?\[([^\[\]\n]*+)\]\((?:https?:|[#./])[^()\s]*+\)")
_TAG = re.compile(r"</?(?:br|input type|a|b|i|p|em|strong|code|span|font|div)\b[^<>\n]{0,200}+>")
_BOLD = re.compile(r"\*\*(?!kw)([^*\n]++)\*\*")
_ASCII = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)} | {
    ord(wide): plain
    for wides, plain in (("“”", '"'), ("‘’", "'"), ("\u3000\xa0\t", " "), ("−", "-"))
    for wide in wides
} | dict.fromkeys(map(ord, "\u200b\u200c\u200d\ufeff"), "")  # fmt: skip
# Headings inside these belong to them: a survey has its own "implementation" and "API design".
_CLOSED = (Part.SURVEY, Part.TESTS, Part.CLOSING)
_UNDERLINED = 7


def ascii_punctuation(text: str) -> str:
    return text.translate(_ASCII)


def section_name(heading: str) -> str:
    """A heading as a spec cites it: without its number."""
    return _NUMBERING.sub("", " ".join(ascii_punctuation(heading).split())).strip(" :*`")


def read_blocks(markdown: str) -> list[Block]:
    blocks: list[Block] = []
    around: list[tuple[int, Part, str]] = []
    for kind, line, source, level in _pieces(markdown):
        written = source if kind == "code" else _TAG.sub(" ", _LINK.sub(r"\1", source))
        text = ascii_punctuation(written)
        if kind != "code":
            text = _BOLD.sub(r"\1", text).replace("`", " ").replace("\\_", "_").replace("\\*", "*")
        if kind == "heading":
            _enter(around, text, level)
        _, part, section = around[-1] if around else (0, Part.OTHER, "")
        blocks.append(
            Block(kind, line, written, text, part, section, 0 if kind == "heading" else level)
        )
    return blocks


def _enter(around: list[tuple[int, Part, str]], heading: str, level: int) -> None:
    """Updates the level, part and name of each heading that the text is under."""
    name = section_name(heading)
    words = name[:200].lower()
    part = next(part for part in Part if re.search(part.value, words))
    if re.search(r"paddle\.|设计文档|design doc", words) or (not around and level == 1):
        part = Part.OTHER  # a title, or an API's name, which may hold any word
    is_stray = level == 1 and name == heading and bool(around) and around[-1][1] is Part.SURVEY
    if _CHAPTER.match(f"# {heading}") and part not in (Part.OTHER, Part.INTERFACE):
        level = 1
    elif part is Part.OTHER and is_stray:
        return  # a comment in code that lacks its fence
    elif part is Part.OTHER and around and level == _UNDERLINED:
        return
    while around and around[-1][0] >= level:
        around.pop()
    outer = around[-1][1] if around else Part.OTHER
    inherits = outer in _CLOSED or (outer, part) == (Part.INTERFACE, Part.DESIGN)
    if part is Part.OTHER or (inherits and level > 1 and not words.startswith("命名与参数")):
        part = outer
    around.append((level, part, name))


def _pieces(markdown: str) -> Iterator[tuple[Kind, int, str, int]]:
    """Each block's kind, line, text, and its level as a heading or depth in lists."""
    markdown = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), markdown)
    # Markdown takes only a plain space after a bullet, or as indentation.
    lines = re.split(r"\r\n?|\n", re.sub("[\xa0\u202f\u3000]", " ", markdown))
    # Chapters are parsed one by one, so that a fence left open swallows no later chapter.
    starts = [0]
    for number, line in enumerate(lines):
        if chapter := _CHAPTER.match(line):
            lines[number] = f"{chapter[1]} {chapter[2]}"
            starts.append(number)
    for start, end in itertools.pairwise([*starts, len(lines)]):
        tokens = _MARKDOWN.parse("\n".join(lines[start:end]))
        depth = 0
        for index, token in enumerate(tokens):
            line_number = start + 1 + (token.map[0] if token.map else 0)
            if token.type in ("list_item_open", "list_item_close"):
                depth += token.nesting
            elif token.type in ("fence", "code_block"):
                yield "code", line_number + (token.type == "fence"), token.content, depth
            elif token.type == "tr_open":
                yield "row", line_number, lines[line_number - 1].strip(), depth
            elif token.type == "heading_open":
                # An underlined heading is mostly pasted API documentation, inside a section.
                level = (
                    int(token.tag[1]) if token.markup[0] == "#" or len(starts) == 1 else _UNDERLINED
                )
                yield "heading", line_number, tokens[index + 1].content, level
            elif token.type == "paragraph_open":
                is_item = index > 0 and tokens[index - 1].type == "list_item_open"
                yield "item" if is_item else "prose", line_number, tokens[index + 1].content, depth
