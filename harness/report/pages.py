"""Renders templates. In both formats, whatever a template prints is escaped unless marked safe."""

import base64
import functools
import hashlib
import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..errors import printable
from ..judge.digits import short

_MARKDOWN_SYNTAX = re.compile(
    r"""[\\`*\[\]<>|~$]
    | &(?=\#?\w+;)                          # an entity
    | (?<![^\W_])_ | _(?![^\W_])            # emphasis; inside a word it is a letter
    | :(?=//) | (?<=www)\. | @              # automatic links
    | ^\# | \#$ | ^[-+=](?=[-=\s]|$)        # headings, lists and rules
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?:\s|$))")


def render_html(template: str, /, **values: object) -> str:
    return _environment(html=True).get_template(template).render(values)


def render_markdown(template: str, /, **values: object) -> str:
    text = _environment(html=False).get_template(template).render(values)
    return text.rstrip("\n") + "\n"


def inline_script(template: str) -> dict[str, Markup]:
    """Its source, and the digest by which a page's policy lets it run, and no other."""
    source = render_html(template)
    digest = base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
    return {"source": Markup(source), "digest": Markup(digest)}


def markdown_text(value: object) -> str:
    """`value` on one line, where it can start no link, tag, emphasis or table cell."""
    if isinstance(value, Markup):
        return value
    escaped = _MARKDOWN_SYNTAX.sub(r"\\\g<0>", _one_line(value))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def markdown_code(value: object) -> Markup:
    text = _one_line(value)
    fence = "`" * (_longest_fence(text) + 1)
    padding = " " if "`" in text else ""
    return Markup(f"{fence}{padding}{text}{padding}{fence}" if text else "")


def markdown_cell_code(value: object) -> Markup:
    """Inside a table, even code must escape its bars."""
    return markdown_code(str(value).replace("|", r"\|"))


def markdown_block(value: object, language: str = "") -> Markup:
    text = printable(str(value)).rstrip("\n")
    fence = "`" * max(3, _longest_fence(text) + 1)
    return Markup(f"{fence}{language}\n{text}\n{fence}")


def number(value: float | None, digits: int = 2) -> str:
    return "–" if value is None else short(value, digits)


def _one_line(value: object) -> str:
    return " ".join(printable(str(value)).split())


def _longest_fence(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _html_text(value: object) -> object:
    return value if isinstance(value, Markup) else printable(str(value))


@functools.cache
def _environment(*, html: bool) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=html,
        finalize=_html_text if html else markdown_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["number"] = number
    if not html:
        environment.filters.update(
            code=markdown_code, cell_code=markdown_cell_code, block=markdown_block
        )
    return environment
