"""Writes what an RFC says as a spec, with a to-do wherever it says nothing."""

import functools
import math
import re
from pathlib import Path

import jinja2
import yaml

from ..spec.signature import parse_signature
from .apis import Api
from .domains import draft_domain
from .kinds import kind_of, layer_of, methods_of, owner_of
from .parameters import is_python_name, literal
from .proposal import Proposal, listed_tests

_READS_AS_TEXT = re.compile(r"(?!(?i:none|null|true|false|inf|nan|on|off|yes|no)$)[A-Za-z][\w.]*")
_TEMPLATES = {"distribution": "distribution", "optimiser": "stepping", "scheduler": "stepping"}


@functools.cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"text": _scalar, "comment": _comment, "signature": _signature}
    return environment


def draft_spec(proposal: Proposal, api: Api) -> str:
    api = owner_of(api, proposal.apis)
    kind, layer = kind_of(api), layer_of(api, proposal.apis)
    template = _templates().get_template(f"{_TEMPLATES.get(kind, 'function')}.yaml.jinja")
    named = [one for one in api.parameters if is_python_name(one.name) and one.name != "name"]
    return template.render(
        rfc=proposal.path.name,
        api=api,
        kind=kind,
        layer=layer,
        domain=draft_domain(api),
        methods=methods_of(api),
        names=[one.name for one in named],
        required=[one.name for one in named if one.default is None],
        dtypes=proposal.dtypes[api.name],
        tests=listed_tests(api),
        gaps=[gap for gap in proposal.gaps if gap.api in (None, api.name, layer and layer.name)],
    )


def _scalar(text: str) -> str:
    """The RFC's words as one YAML scalar on one line, whatever they hold."""
    if _READS_AS_TEXT.fullmatch(text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def _comment(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _signature(api: Api) -> str:
    if api.signature is None:
        return "TODO: the RFC gives none that can be read"
    written = (p.name if p.default is None else f"{p.name}={p.default}" for p in api.parameters)
    text = f"{api.name}({', '.join(written)})"
    doubt = _doubt(api, text)
    return f"TODO: {doubt}: {text}" if doubt else text


def _doubt(api: Api, text: str) -> str | None:
    assert api.signature
    if api.signature.is_method:
        return "put the tensor that the method is called on first"
    if api.signature.form not in ("signature", "definition"):
        return f"confirm this, read from the RFC's {api.signature.form}"
    if api.signature.has_prose:
        return "confirm this, read from among the RFC's remarks"
    for parameter in api.parameters:
        if not is_python_name(parameter.name):
            return f"replace '{parameter.name}' with named parameters"
        try:
            literal(parameter.default or "None")
        except ValueError:
            return f"write the default of '{parameter.name}' as a plain value"
    try:
        parse_signature(text)
    except ValueError:
        return "make this a valid Python signature"
    return None
